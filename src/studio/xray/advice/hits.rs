//! Two things that pass through each other, and a tested shape that is far from its picture.

use super::{Memory, Mistake, Mistakes};
use crate::{
    base::math::{Rect, Vec2},
    studio::{
        trace::Line,
        xray::{Finding, Shape, Thing, ThingId, scene::Scene},
    },
};
use rustc_hash::FxHashMap;

/// A shape must be misplaced for this many frames in a row.
const MISPLACED_FRAMES: u32 = 4;

/// One of a test's two bodies: the thing that it was drawn as, or else where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum BodyKey {
    Thing(ThingId),
    Place([u64; 2]),
}

/// The second body as the first saw it, in a test that missed, and how that had just changed.
#[derive(Clone, Copy)]
struct Miss {
    apart: Vec2,
    change: Option<Vec2>,
}

#[derive(Default)]
pub struct Hits {
    misses: Memory<(Line, [BodyKey; 2]), Miss>,
    misplaced: Memory<(Line, ThingId), u32>,
    /// The thing that a box at some place belonged to, for when the picture leaves it behind.
    owners: Memory<(Line, BodyKey), ThingId>,
}

fn place(point: Vec2) -> BodyKey {
    BodyKey::Place([point.x, point.y].map(f64::to_bits))
}

impl Hits {
    pub fn look(&mut self, scene: &Scene, findings: &[Finding], shown: &mut Mistakes) {
        let tests: Vec<_> = findings
            .iter()
            .filter(|finding| finding.gap().is_some() && finding.view.is_some())
            .collect();
        let things =
            scene.things.iter().filter(|_| !tests.is_empty()).map(|thing| (thing.id, thing));
        let things: FxHashMap<_, _> = things.collect();
        for test in tests {
            let own = test.things.map(|id| things.get(&id?).copied());
            if self.has_tunnelled(test, findings) {
                shown.push((Mistake::Tunnels, test.origin.line));
            }
            let misplaced = match test.shape {
                Shape::Boxes { boxes, reach: [None, None], .. } => (0..2)
                    .filter_map(|at| self.misplaced_box(test, boxes[at], own[at], &things))
                    .last(),
                Shape::Boxes { boxes, reach: [Some(x), Some(y)], .. } => {
                    misplaced_points(test, boxes.map(Rect::centre), x.max(y), own)
                }
                Shape::Circles { centres, radii, .. } => {
                    misplaced_points(test, centres, radii[0] + radii[1], own)
                }
                _ => None,
            };
            if let Some(id) = misplaced {
                let count = *self
                    .misplaced
                    .renew((test.origin.line, id), |count| count.map_or(1, |count| count + 1));
                shown.extend(
                    (count >= MISPLACED_FRAMES).then_some((Mistake::HitBox, test.origin.line)),
                );
            }
        }
        self.misses.end_frame();
        self.misplaced.end_frame();
        self.owners.end_frame();
    }

    fn has_tunnelled(&mut self, test: &Finding, findings: &[Finding]) -> bool {
        let (centres, reach) = match test.shape {
            Shape::Boxes { boxes: [a, b], is_hit: false, .. } => {
                ([a.centre(), b.centre()], (a.size() + b.size()) / 2.0)
            }
            Shape::Circles { centres, radii, is_hit: false, .. } => {
                (centres, Vec2::splat(radii[0] + radii[1]))
            }
            _ => return false,
        };
        let bodies = [0, 1].map(|at| test.things[at].map_or(place(centres[at]), BodyKey::Thing));
        let (key, apart) = ((test.origin.line, bodies), centres[1] - centres[0]);
        let last = self.misses.last.get(&key).copied();
        self.misses.renew(key, |_| Miss { apart, change: last.map(|last| apart - last.apart) });
        let Some(last) = last else { return false };
        let change = apart - last.apart;
        let passes = |unit: Vec2| {
            let ([before, after], across) =
                ([last.apart, apart].map(|each| each.dot(unit)), unit.perpendicular());
            let is_beyond =
                before * after < 0.0 && before.abs().min(after.abs()) >= reach.dot(unit);
            is_beyond
                && [last.apart, apart]
                    .iter()
                    .all(|each| each.dot(across).abs() < reach.dot(across).abs())
        };
        // Clipping a corner or a rim between two frames is normal, and nobody sees it.
        let is_through = match test.shape {
            Shape::Boxes { .. } => passes(Vec2::RIGHT) || passes(Vec2::DOWN),
            _ => Vec2::ZERO.distance_to_segment(last.apart, apart) < 0.7 * reach.x,
        };
        // A thing that is put somewhere else has not passed through anything.
        let is_like = |other: Vec2| (other - change).length() <= 0.35 * change.length();
        let is_step = |step: &Finding| match step.shape {
            Shape::Step { from, to, .. } => {
                test.things.contains(&step.things[0]) && (is_like(to - from) || is_like(from - to))
            }
            _ => false,
        };
        is_through && (last.change.is_some_and(is_like) || findings.iter().any(is_step))
    }

    /// Boxes that feel ahead or for the ground are meant to be elsewhere, but have another size, or are
    /// off along one axis alone.
    fn misplaced_box(
        &mut self,
        test: &Finding,
        rect: Rect,
        own: Option<&Thing>,
        things: &FxHashMap<ThingId, &Thing>,
    ) -> Option<ThingId> {
        let (key, tested) = ((test.origin.line, place(rect.min)), test.view?.rect(rect));
        let left_behind = || {
            things
                .get(self.owners.last.get(&key)?)
                .copied()
                .filter(|thing| thing.motion.length() < 30.0)
        };
        let thing = own.or_else(left_behind)?;
        self.owners.renew(key, |_| thing.id);
        let (size, off) = (thing.bounds.size(), tested.centre() - thing.bounds.centre());
        let ratios = [tested.width() / size.x, tested.height() / size.y];
        let shares = [(off.x, thing.motion.x, size.x), (off.y, thing.motion.y, size.y)]
            .map(|(off, motion, side)| (off.abs() - motion.abs()) / side);
        let is_same_size = ratios.iter().all(|ratio| (0.75..=1.34).contains(ratio));
        let is_off =
            shares.iter().all(|share| *share >= 0.3) || shares.iter().any(|share| *share >= 1.2);
        // A short health bar is drawn from the same numbers, but lies outside the box.
        let is_oversized = tested.contains(thing.bounds.centre())
            && ratios.iter().all(|ratio| *ratio >= 1.9)
            && own.is_some()
            && size.x.min(size.y) >= 8.0;
        (is_same_size && is_off || is_oversized).then_some(thing.id)
    }
}

/// Measuring from the corners of both pictures does no harm while they are about the same size.
fn misplaced_points(
    test: &Finding,
    centres: [Vec2; 2],
    reach: f64,
    own: [Option<&Thing>; 2],
) -> Option<ThingId> {
    let (a, b, view) = (own[0]?, own[1]?, test.view?);
    let offs = [(0, a), (1, b)].map(|(at, thing)| view.point(centres[at]) - thing.bounds.centre());
    let error = (offs[0] - offs[1]).length() - a.motion.length() - b.motion.length();
    let reach = reach * view.zoom;
    // A box's nearest point is off its centre on purpose, and the reach is then the circle's alone.
    let halves = [a, b].map(|thing| thing.bounds.width().min(thing.bounds.height()) / 2.0);
    let takes_in_both = reach
        > halves[0].min(halves[1]) * 0.4 + halves[usize::from(offs[0].length() > offs[1].length())];
    let are_corners =
        (0..2).all(|at| (offs[at] + [a, b][at].bounds.size() / 2.0).length() <= [a, b][at].slack());
    (error > (0.5 * reach).max(10.0) && (takes_in_both || are_corners)).then_some(a.id)
}
