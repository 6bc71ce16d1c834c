//! Follows what is drawn from one frame to the next, so that each thing has a trail.

use super::{Thing, ThingId, scene::Scene, thing::Source};
use crate::{
    base::math::Vec2,
    studio::trace::{Id, Line, Move, Slot},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

/// The pictures that a trail goes back over.
pub const TRAIL_LENGTH: usize = 90;
/// A thing that is farther than this from where it was expected is another thing.
const MAX_DISTANCE: f64 = 64.0;
/// With more pairs than this to compare, things that nothing else identifies begin anew.
const MAX_PAIRS: usize = 100_000;

#[derive(Default)]
pub struct Tracker {
    things: Rc<[Thing]>,
    count: ThingId,
}

/// Things with the same key are taken to be the same.
type Key = (Line, [u64; 2]);

fn exact_key(thing: &Thing) -> Key {
    (
        thing.drawn_by,
        [thing.position.x, thing.position.y].map(|place| (place * 16.0).round().to_bits()),
    )
}

impl Tracker {
    /// No later thing gets the id of an earlier one.
    pub fn forget(&mut self) {
        self.things = Rc::default();
    }

    /// The things of this frame's picture.
    pub fn follow(&mut self, scene: &Scene) -> Rc<[Thing]> {
        if scene.trace.drawn.is_none() {
            return Rc::clone(&self.things);
        }
        let mut things: Vec<_> =
            (0..scene.drawn.len()).map(|index| new_thing(scene, index)).collect();
        let earlier = self.matches(&things);
        let olds = |change: &Move| {
            scene
                .numbers
                .terms(change.old)
                .into_iter()
                .map(|term| term.id)
                .zip(std::iter::repeat(change.new))
        };
        let later_moves: FxHashMap<Id, Id> = scene.trace.moves.iter().flat_map(olds).collect();
        for (index, (thing, earlier)) in things.iter_mut().zip(earlier).enumerate() {
            match earlier {
                Some(earlier) => thing.continue_from(&self.things[earlier]),
                None => (thing.id, self.count) = (self.count, self.count.wrapping_add(1)),
            }
            for (axis, has_moved) in
                [thing.motion.x != 0.0, thing.motion.y != 0.0].into_iter().enumerate()
            {
                if has_moved || earlier.is_none() {
                    let source = source(scene, index, axis, &later_moves, has_moved);
                    thing.sources[axis] = source.or(thing.sources[axis].take());
                }
            }
        }
        self.things = things.into();
        Rc::clone(&self.things)
    }

    /// For each new thing, the index of the old one that it is.
    fn matches(&self, things: &[Thing]) -> Vec<Option<usize>> {
        let (mut found, mut is_taken) = (vec![None; things.len()], vec![false; self.things.len()]);
        let mut by_key = |key: &dyn Fn(&Thing) -> Option<Key>| {
            let mut old = FxHashMap::<_, SmallVec<[usize; 1]>>::default();
            for (index, thing) in
                self.things.iter().enumerate().rev().filter(|(index, _)| !is_taken[*index])
            {
                if let Some(key) = key(thing) {
                    old.entry(key).or_default().push(index);
                }
            }
            for (found, thing) in found.iter_mut().zip(things).filter(|(found, _)| found.is_none())
            {
                // An object's index is used again once it is collected.
                let is_near = |index: &usize| {
                    (self.things[*index].position - thing.position).length() < 4.0 * MAX_DISTANCE
                };
                *found = key(thing).and_then(|key| old.get_mut(&key)?.pop()).filter(is_near);
                if let Some(index) = *found {
                    is_taken[index] = true;
                }
            }
        };
        by_key(&|thing| Some((thing.drawn_by, [thing.owner?.index() as u64, 0])));
        by_key(&|thing| Some(exact_key(thing)));
        let new: Vec<_> = (0..things.len()).filter(|index| found[*index].is_none()).collect();
        let old: Vec<_> = (0..self.things.len()).filter(|index| !is_taken[*index]).collect();
        let mut pairs = Vec::new();
        for &index in new.iter().filter(|_| new.len() * old.len() <= MAX_PAIRS) {
            let is_alone = old
                .iter()
                .filter(|old| self.things[**old].drawn_by == things[index].drawn_by)
                .count()
                == 1;
            pairs.extend(old.iter().filter_map(|old| {
                Some((mismatch(&self.things[*old], &things[index], is_alone)?, index, *old))
            }));
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, index, old) in pairs {
            if found[index].is_none() && !std::mem::replace(&mut is_taken[old], true) {
                found[index] = Some(old);
            }
        }
        found
    }
}

/// How unlike its old self a thing would be, or `None` if it cannot be that.
fn mismatch(old: &Thing, new: &Thing, is_alone: bool) -> Option<f64> {
    let distance = (new.position - old.position - old.motion)
        .length()
        .min((new.position - old.position).length() + 2.0);
    let growth = (new.bounds.size() - old.bounds.size()).length() / old.bounds.size().length();
    // A character that faces the other way is often drawn by another line.
    let (limit, penalty) = match old.drawn_by == new.drawn_by {
        true if is_alone => (3.0 * MAX_DISTANCE, 0.0),
        true => (MAX_DISTANCE, 0.0),
        false => (MAX_DISTANCE / 3.0, 20.0),
    };
    (distance <= limit && growth <= 0.5).then_some(distance + penalty + 20.0 * growth)
}

fn new_thing(scene: &Scene, index: usize) -> Thing {
    let drawn = &scene.drawn[index];
    let view = drawn.view.after(scene.scroll_of(index, &Default::default()));
    let own = scene.terms[index][0].iter().filter(|term| !scene.drawn_with(term.id).is_empty());
    // Only what was there before the frame outlasts it.
    let lasting =
        own.filter_map(|term| scene.numbers.named(term.id)).filter(|named| named.from.is_none());
    let owner = lasting
        .filter(|named| matches!(named.slot, Slot::Field(..)))
        .find_map(|named| named.owner());
    Thing {
        id: 0,
        bounds: drawn.bounds,
        drawn_by: drawn.origin.line,
        drawn_at: drawn.origin,
        view,
        position: (drawn.bounds.centre() - view.shift) / view.zoom,
        motion: Vec2::ZERO,
        trail: Rc::default(),
        sources: [None, None],
        owner,
        is_new: true,
    }
}

impl Thing {
    fn continue_from(&mut self, old: &Self) {
        (self.id, self.sources, self.is_new) = (old.id, old.sources.clone(), false);
        // A camera at a fraction makes what stands still seem to tremble.
        let motion = self.position - old.position;
        let is_still = motion.length() < 1e-6
            || motion.length() < 1.0 && old.trail.is_empty() && self.view != old.view;
        self.motion = if is_still { Vec2::ZERO } else { motion };
        let kept = &old.trail[old.trail.len().saturating_sub(TRAIL_LENGTH)..];
        if !is_still && kept.is_empty() {
            self.trail =
                [old.position, old.position, self.position][usize::from(old.is_new)..].into();
        } else if !is_still || kept.iter().any(|point| *point != self.position) {
            self.trail = kept.iter().copied().chain([self.position]).collect();
        }
    }
}

/// What set a coordinate of a drawn thing in this frame. A program may draw first and move afterwards.
fn source(
    scene: &Scene,
    index: usize,
    axis: usize,
    later_moves: &FxHashMap<Id, Id>,
    has_moved: bool,
) -> Option<Source> {
    let numbers = scene.numbers;
    let own = || {
        scene.terms[index][axis]
            .iter()
            .map(|term| term.id)
            .filter(|id| !scene.drawn_with(*id).is_empty())
    };
    let moved = own().find(|id| numbers.named(*id).is_some_and(|named| named.old.is_some()));
    let is_set = |id: &Id| {
        let is_copy = numbers.named(numbers.bare(*id)).is_some();
        let is_passing = |slot| numbers.origin(*id).is_library && matches!(slot, Slot::Local(_));
        numbers.named(*id).is_some_and(|named| named.is_written && !is_passing(named.slot))
            && (has_moved || !is_copy)
    };
    let id = moved
        .or_else(|| own().find_map(|id| later_moves.get(&id).copied()))
        .or_else(|| own().rfind(is_set))?;
    let origin = numbers.origin(id);
    let label = numbers.named(id)?.label.clone().filter(|_| !origin.is_library);
    Some(Source { origin, label, value: numbers.value(id) })
}
