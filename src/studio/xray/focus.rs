//! Which of a frame's many findings are shown.

use super::{Finding, Kind, Report, Shape, ThingId};
use crate::{
    base::math::{Rect, Vec2},
    studio::trace::Line,
};

const MAX_HITS: usize = 6;
const MAX_MISSES: usize = 3;
const MAX_OTHERS: usize = 3;

/// What the person has pointed at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Focus {
    pub line: Option<Line>,
    pub kind: Option<Kind>,
    pub thing: Option<ThingId>,
}

/// The finding that gets the whole figure, and those that get only their outlines.
pub struct Selection<'a> {
    pub main: &'a Finding,
    pub others: Vec<&'a Finding>,
}

/// Less is more worth seeing. A near miss says more than a direction, and a far one less.
fn rank(finding: &Finding, window: Vec2) -> (u8, u8, f64) {
    /// In pixels.
    const NEAR: f64 = 30.0;
    let class = match (finding.kind(), finding.gap()) {
        _ if finding.is_hit() => 0,
        (_, Some(gap)) if gap < NEAR => 1,
        (Kind::Direction, _) => 2,
        (Kind::Jump, _) => 3,
        (_, Some(_)) => 4,
        (Kind::Scroll, _) => 5,
        _ => 6,
    };
    (sight(finding, window), class, finding.gap().unwrap_or(0.0))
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
    fn sort(&self, findings: &mut [&Finding]) {
        findings.sort_by(|a, b| {
            let [a, b] = [a, b].map(|each| rank(each, self.window));
            (a.0, a.1).cmp(&(b.0, b.1)).then(a.2.total_cmp(&b.2))
        });
    }

    /// The lines that have findings, each with a kind, in the order of the source.
    pub fn topics(&self) -> Vec<(Line, Kind)> {
        let mut topics: Vec<_> =
            self.findings.iter().map(|each| (each.origin.line, each.kind())).collect();
        topics.sort_unstable();
        topics.dedup();
        topics
    }

    /// Whether a finding is about a thing, or about one that is drawn over it as part of the same character.
    fn is_about(&self, finding: &Finding, id: ThingId) -> bool {
        let is_part = |other: ThingId| {
            let (Some(own), Some(other)) = (self.thing(id), self.thing(other)) else {
                return false;
            };
            other.bounds.contains(own.bounds.centre()) && other.motion == own.motion
        };
        finding.things.contains(&Some(id))
            || self.things.len() < 300 && finding.things.into_iter().flatten().any(is_part)
    }

    /// What the statement of one step found.
    pub fn select_at_step(&self, index: usize) -> Option<Selection<'_>> {
        let is_near = |each: &&Finding| {
            each.origin.step as usize <= index
                && each.origin.line.number >= self.steps[index].line.number
        };
        let mut own: Vec<_> = self
            .findings
            .iter()
            .filter(is_near)
            .filter(|each| {
                index - (each.origin.step as usize) < 200
                    && self.step_of(each.origin) == Some(index)
            })
            .collect();
        self.sort(&mut own);
        let (main, others) = own.split_first()?;
        Some(Selection { main, others: others.iter().copied().take(MAX_MISSES).collect() })
    }

    pub fn select(&self, focus: Focus) -> Option<Selection<'_>> {
        let mut all: Vec<_> = self.findings.iter().collect();
        let is_on_line = |each: &&Finding| {
            Some(each.origin.line) == focus.line
                && focus.kind.is_none_or(|kind| kind == each.kind())
        };
        if let Some(id) = focus.thing.filter(|id| self.thing(*id).is_some()) {
            let about: Vec<_> =
                all.iter().copied().filter(|each| self.is_about(each, id)).collect();
            if about.iter().any(is_on_line) || !all.iter().any(is_on_line) {
                all = about;
            }
        }
        self.sort(&mut all);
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
        Some(Selection { main, others: hits.chain(misses).chain(rest).collect() })
    }
}
