//! Which of a frame's many findings are shown.

use super::{Finding, Kind, Report, Shape, Thing, ThingId};
use crate::{
    base::math::{Rect, Vec2},
    studio::trace::Line,
};
use std::collections::BTreeSet;

const MAX_HITS: usize = 6;
const MAX_MISSES: usize = 3;
const MAX_OTHERS: usize = 3;

/// What the person has pointed at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Focus {
    pub line: Option<Line>,
    pub kind: Option<Kind>,
    pub thing: Option<ThingId>,
    /// The index of a step. With one, only what its statement found is shown.
    pub step: Option<usize>,
}

/// The finding that gets the whole figure, and those that get only their outlines.
pub struct Selection {
    pub main: Finding,
    pub others: Vec<Finding>,
}

/// A lower rank is shown first. A near miss comes before a direction, and a far miss after it.
fn rank(finding: &Finding, window: Vec2) -> (u8, u8, i64) {
    /// In pixels.
    const NEAR: f64 = 30.0;
    let length = match finding.shape {
        Shape::Direction { from, to, .. } | Shape::Step { from, to, .. } => (to - from).length(),
        _ => 0.0,
    };
    let class = match (finding.kind(), finding.gap()) {
        _ if finding.is_hit() => 0,
        (_, Some(gap)) if gap < NEAR => 1,
        (Kind::Direction, _) if length >= NEAR => 2,
        (Kind::Jump, _) => 3,
        (_, Some(_)) => 4,
        (Kind::Scroll, _) => 5,
        _ => 6,
    };
    (sight(finding, window), class, (finding.gap().unwrap_or(-length) * 100.0) as i64)
}

/// 0 for a finding that is on the screen, 1 for one that is partly off it, and 2 for one with no place.
fn sight(finding: &Finding, window: Vec2) -> u8 {
    let (screen, Some(view)) = (Rect::at(Vec2::ZERO, window), finding.view) else { return 2 };
    let is_in_sight = match finding.shape {
        Shape::Boxes { boxes, .. } => {
            boxes.iter().all(|each| view.rect(*each).expanded(1.0).overlaps(screen))
        }
        Shape::Direction { from, to, .. } | Shape::Circles { centres: [from, to], .. } => {
            [from, to].iter().all(|end| screen.expanded(20.0).contains(view.point(*end)))
        }
        Shape::Step { to, .. } => screen.contains(view.point(to)),
        Shape::Jump { .. } | Shape::Scroll { .. } => true,
    };
    u8::from(!is_in_sight)
}

impl Report {
    /// The lines that have findings, each with a kind, in the order of the source.
    pub fn topics(&self) -> BTreeSet<(Line, Kind)> {
        self.findings.iter().map(Finding::topic).collect()
    }

    /// A thing, and those under it that move with it as parts of the same character.
    fn parts(&self, own: &Thing) -> Vec<ThingId> {
        let is_part = |other: &&Thing| {
            other.bounds.contains(own.bounds.centre())
                && other.motion == own.motion
                && !self.is_backdrop(other)
        };
        self.things.iter().filter(is_part).map(|other| other.id).chain([own.id]).collect()
    }

    pub fn select(&self, focus: Focus) -> Option<Selection> {
        /// The steps of the calls in a statement come before its own, but seldom more than these.
        const MAX_STEPS_BEFORE: usize = 200;
        let mut all: Vec<_> = self.findings.iter().collect();
        let is_on_line = |each: &&Finding| {
            Some(each.origin.line) == focus.line
                && focus.kind.is_none_or(|kind| kind == each.kind())
        };
        if let Some(index) = focus.step {
            let is_near = |each: &Finding| {
                index
                    .checked_sub(each.origin.step as usize)
                    .is_some_and(|ago| ago < MAX_STEPS_BEFORE)
            };
            all.retain(|each| is_near(each) && self.step_of(each.origin) == Some(index));
        } else if let Some(parts) =
            focus.thing.and_then(|id| self.thing(id)).map(|thing| self.parts(thing))
        {
            let is_about =
                |each: &&Finding| each.things.iter().flatten().any(|id| parts.contains(id));
            let about: Vec<_> = all.iter().copied().filter(is_about).collect();
            if about.iter().any(is_on_line) || !all.iter().any(is_on_line) {
                all = about;
            }
        }
        all.sort_by_cached_key(|each| rank(each, self.window));
        let index = all.iter().position(is_on_line).unwrap_or(0);
        let main = *all.get(index)?;
        all.remove(index);
        let is_line_chosen = is_on_line(&main) && focus.thing.is_none();
        all.retain(|each| sight(each, self.window) == 0 && (!is_line_chosen || is_on_line(each)));
        let some = |is_wanted: fn(&Finding) -> bool, count| {
            all.iter().copied().filter(move |each| is_wanted(each)).take(count)
        };
        let hits = some(Finding::is_hit, MAX_HITS);
        let misses = some(|each| each.gap().is_some() && !each.is_hit(), MAX_MISSES);
        let rest = some(|each| matches!(each.kind(), Kind::Direction | Kind::Jump), MAX_OTHERS);
        Some(Selection {
            main: main.clone(),
            others: hits.chain(misses).chain(rest).cloned().collect(),
        })
    }
}
