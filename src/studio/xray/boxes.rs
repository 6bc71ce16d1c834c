//! Finds tests of two boxes: the libraries' own, and those that are written as comparisons.

use super::{
    Finding, MAX_FINDINGS, Shape,
    placing::{Body, Placed},
    scene::Scene,
    sides::Side,
};
use crate::{
    base::math::{Rect, Vec2, vec2},
    studio::trace::{Axis, BoxTest, Compared, Form, Id, Line, Origin},
};
use rustc_hash::FxHashMap;

/// No test of two boxes has more comparisons than this.
const MAX_CHAIN: usize = 40;
/// A frame's later comparisons are not looked at, so that no frame takes long.
const MAX_COMPARISONS: usize = 30_000;
/// How thick an edge is drawn that a test has only one side of, as in `y > 540`.
const OPEN_SIDE: f64 = 24.0;

pub fn find(scene: &Scene) -> Vec<Finding> {
    let comparisons =
        &scene.trace.comparisons[..scene.trace.comparisons.len().min(MAX_COMPARISONS)];
    let chains = comparisons.chunk_by(|a, b| a.chain == b.chain).filter(|chain| chain.len() > 1);
    let parts = chains.flat_map(|chain| chain.chunks(MAX_CHAIN));
    let written: Vec<_> =
        parts.flat_map(|chain| in_chain(scene, chain)).take(MAX_FINDINGS).collect();
    let native = nearest(scene, MAX_FINDINGS - written.len().min(MAX_FINDINGS / 2));
    native.into_iter().map(|test| of_call(scene, test)).chain(written).collect()
}

/// At most `count` of the libraries' tests, in order. Each line keeps its hits and its nearest misses.
fn nearest<'a>(scene: &Scene<'a>, count: usize) -> Vec<&'a BoxTest> {
    let real = scene.trace.box_tests.iter().filter(|test| !test.origin.is_tried);
    let mut tests: Vec<_> = real.enumerate().map(|(index, test)| (0, index, test)).collect();
    if tests.len() > count {
        tests.sort_by_cached_key(|(.., test)| {
            let [a, b] = test.boxes.map(|ids| rect_of(scene, ids));
            (!test.is_hit, (a.nearest(b.centre()) - b.nearest(a.centre())).length() as u32)
        });
        let mut counts = FxHashMap::<Line, usize>::default();
        for (rank, _, test) in &mut tests {
            *rank = *counts.entry(test.origin.line).and_modify(|count| *count += 1).or_default();
        }
        tests.select_nth_unstable_by_key(count, |(rank, ..)| *rank);
        tests.truncate(count);
        tests.sort_unstable_by_key(|(_, index, _)| *index);
    }
    tests.into_iter().map(|(.., test)| test).collect()
}

fn rect_of(scene: &Scene, ids: [Id; 4]) -> Rect {
    let [x, y, width, height] = ids.map(|id| scene.numbers.value(id));
    Rect::spanning(vec2(x, y), vec2(x + width, y + height))
}

fn of_call(scene: &Scene, &BoxTest { origin, boxes, is_hit }: &BoxTest) -> Finding {
    let bodies = boxes.map(|ids| Body {
        rect: rect_of(scene, ids),
        terms: [0, 1].map(|axis| scene.numbers.terms(ids[axis])),
    });
    let placed = scene.place(&bodies);
    let shape = Shape::Boxes { boxes: bodies.map(|body| body.rect), reach: [None; 2], is_hit };
    Finding { origin, shape, view: placed.view, things: scene.ids(placed) }
}

/// The comparisons of the same two things along one axis.
struct Edges<'a> {
    axis: Axis,
    /// All that is known of each thing, and the least and the greatest of its values.
    sides: [Side; 2],
    ranges: [[f64; 2]; 2],
    /// What the distance between the two is compared with, in a test by `abs`.
    reach: Option<f64>,
    compared: Vec<&'a Compared>,
    is_used: bool,
}

impl<'a> Edges<'a> {
    /// The lesser side comes first.
    fn of(scene: &Scene, compared: &'a Compared) -> Option<Self> {
        let (numbers, ids) = (scene.numbers, [compared.lesser, compared.greater]);
        let [lesser, greater] = ids.map(|id| scene.side(id));
        let distance =
            ids.iter().position(|id| matches!(numbers.form(numbers.bare(*id)), Form::Abs(_)));
        let apart = |at: usize, other: &Side| {
            scene.difference_of_positions(ids[at]).filter(|_| !scene.is_position(other))
        };
        let (sides, reach) = match (distance, apart(0, &greater), apart(1, &lesser)) {
            (Some(at), ..) => (scene.difference(ids[at])?, Some(numbers.value(ids[1 - at]))),
            (_, Some([to, from]), _) => ([to, from.plus(&greater)], None),
            (_, _, Some([to, from])) => ([from.plus(&lesser), to], None),
            _ => ([lesser, greater], None),
        };
        let axis = sides.iter().find_map(|side| scene.axis(side))?;
        let ranges = [0, 1].map(|at| [sides[at].value; 2]);
        Some(Self { axis, sides, ranges, reach, compared: vec![compared], is_used: false })
    }

    /// Whether it says both where a hit begins and where it ends.
    fn is_closed(&self) -> bool {
        self.reach.is_some_and(|reach| reach > 0.0)
            || self.ranges.iter().any(|[low, high]| low < high)
    }

    /// Takes in another comparison if it is about the same two things.
    fn join(&mut self, scene: &Scene, other: &Self) -> bool {
        let is_over = self.is_closed()
            && self
                .compared
                .last()
                .is_some_and(|last| last.statement != other.compared[0].statement);
        if self.axis != other.axis || is_over || self.reach.or(other.reach).is_some() {
            return false;
        }
        let score = |is_crossed: usize| {
            let [a, b] = [0, 1]
                .map(|at| scene.same_thing_score(&self.sides[at], &other.sides[at ^ is_crossed]));
            // In `low < x and x < high`, the two ends need have nothing else in common.
            let is_range = is_crossed == 1
                && a.max(b) >= 4
                && matches!(self.compared[..], [first] if first.statement == other.compared[0].statement);
            if a.min(b) > 0 || is_range { a + b } else { 0 }
        };
        // In `a < B and A > b`, each thing is the lesser once, so that is the choice in a tie.
        let is_crossed = usize::from(score(1) >= score(0));
        if score(is_crossed) == 0 {
            return false;
        }
        for at in 0..2 {
            let (side, [low, high]) = (&other.sides[at ^ is_crossed], self.ranges[at]);
            self.ranges[at] = [low.min(side.value), high.max(side.value)];
            self.sides[at].include(side);
        }
        self.compared.extend(&other.compared);
        true
    }

    /// Whether this can be the other axis of `closed`. A lone `speed > 0` is no edge.
    fn completes(&self, scene: &Scene, closed: &Self) -> bool {
        let mut pairs =
            self.sides.iter().flat_map(|own| closed.sides.iter().map(move |other| (own, other)));
        let mut is_edge = || {
            self.sides.iter().all(|side| side.value != 0.0)
                && pairs.any(|(a, b)| scene.pairing_score(a, b) > 1)
        };
        // One test of y is often followed by several of x, for the parts of a paddle.
        let has_both =
            |own: &Side| closed.sides.iter().any(|other| scene.pairing_score(own, other) > 1);
        let is_outer = self.is_closed()
            && self.compared[0].statement < closed.compared[0].statement
            && self.sides.iter().all(has_both);
        (!self.is_used || is_outer) && self.axis != closed.axis && (self.is_closed() || is_edge())
    }
}

fn in_chain(scene: &Scene, chain: &[Compared]) -> Vec<Finding> {
    let mut all: Vec<Edges> = Vec::new();
    for edges in chain.iter().filter_map(|compared| Edges::of(scene, compared)) {
        if !all.iter_mut().rev().any(|known| known.join(scene, &edges)) {
            all.push(edges);
        }
    }
    let mut findings = Vec::new();
    for first in 0..all.len() {
        let partners = (0..all.len()).filter(|other| all[*other].completes(scene, &all[first]));
        let second = partners.min_by_key(|other| {
            (all[*other].is_used, !all[*other].is_closed(), other.abs_diff(first))
        });
        if let Some(second) = second.filter(|_| all[first].is_closed() && !all[first].is_used) {
            let origin =
                all[if all[second].is_used { first } else { first.min(second) }].compared[0].origin;
            (all[first].is_used, all[second].is_used) = (true, true);
            let [a, b] = [first.min(second), first.max(second)].map(|index| &all[index]);
            findings.extend((!origin.is_tried).then(|| of_edges(scene, origin, a, b)).flatten());
        }
    }
    findings
}

/// `first` was compared before `second`.
fn of_edges(scene: &Scene, origin: Origin, first: &Edges, second: &Edges) -> Option<Finding> {
    let (xs, ys) = if first.axis == Axis::X { (first, second) } else { (second, first) };
    let (mut bodies, is_crossed) =
        scene.pair_up(xs.sides.each_ref(), ys.sides.each_ref(), |x, y| {
            let ([left, right], [top, bottom]) = (xs.ranges[x], ys.ranges[y]);
            Body {
                rect: Rect::spanning(vec2(left, top), vec2(right, bottom)),
                ..Body::at(&xs.sides[x], &ys.sides[y])
            }
        });
    let placed = scene.place(&bodies);
    let is_fixed = [0, 1].map(|at| {
        !scene.is_position(&xs.sides[at])
            && !scene.is_position(&ys.sides[at ^ usize::from(is_crossed)])
    });
    if !is_about_two_things(scene, &bodies, placed, is_fixed) {
        return None;
    }
    let is_wide = bodies.each_ref().map(|body| body.rect.size() != Vec2::ZERO);
    let wider = wider_body(scene, is_wide, placed);
    for (edges, unit, is_crossed) in [(xs, Vec2::RIGHT, false), (ys, Vec2::DOWN, is_crossed)] {
        if let Some(reach) = edges.reach {
            let (Rect { min, max }, margin) = (bodies[wider].rect, unit * reach.max(0.0));
            bodies[wider].rect = Rect { min: min - margin, max: max + margin };
        } else if !edges.is_closed() {
            for at in (0..2).filter(|at| is_wide[*at] || *at == wider) {
                // The lesser side is where a thing begins, and the greater is where it ends.
                let inward = if (at == 0) != is_crossed { unit } else { -unit };
                let drawn =
                    placed.things[at].map(|index| scene.things[index].bounds.size().dot(unit));
                bodies[at].rect = bodies[at]
                    .rect
                    .including(bodies[at].rect.min + inward * drawn.unwrap_or(OPEN_SIDE));
            }
        }
    }
    let boxes = bodies.map(|body| body.rect);
    let all = || first.compared.iter().chain(&second.compared);
    let touches = boxes[0].expanded(1e-9).overlaps(boxes[1].expanded(1e-9));
    // The program's own verdict counts where it is plain: every comparison ran, with one outcome.
    let is_plain = first.compared.len().max(second.compared.len()) <= 2;
    let ran_alike =
        all().all(|each| !each.origin.is_tried && each.holds == first.compared[0].holds);
    let is_hit = if is_plain { ran_alike && (first.compared[0].holds || touches) } else { touches };
    Some(Finding {
        origin,
        shape: Shape::Boxes { boxes, reach: [xs.reach, ys.reach], is_hit },
        view: placed.view,
        things: scene.ids(placed),
    })
}

/// Keeping a thing within the window or the board is no hit test, and nor is a thing against itself.
fn is_about_two_things(
    scene: &Scene,
    bodies: &[Body; 2],
    placed: Placed,
    is_fixed: [bool; 2],
) -> bool {
    let is_room = |at: usize| {
        let size = bodies[at].rect.size();
        let spans = |own: f64, window: f64| own == 0.0 || own >= 0.7 * window;
        let is_large =
            size != Vec2::ZERO && spans(size.x, scene.window.x) && spans(size.y, scene.window.y);
        scene.is_background(bodies[at].rect) || is_fixed[at] && (is_large || placed.view.is_none())
    };
    let is_itself = placed.things[0].is_some() && placed.things[0] == placed.things[1] && {
        let [a, b] = bodies.each_ref().map(|body| body.rect);
        (a.min - b.min).length() + (a.max - b.max).length() < 8.0
    };
    !is_room(0) && !is_room(1) && !is_itself && !placed.is_scaled
}

/// The body that a reach is drawn round: the one that the test gives a size along the other axis, or
/// else the one with the larger picture, or else the one that is subtracted.
fn wider_body(scene: &Scene, is_wide: [bool; 2], placed: Placed) -> usize {
    let sizes = placed.things.map(|index| Some(scene.things[index?].bounds.size().length()));
    match (is_wide, sizes) {
        ([true, false], _) => 0,
        ([false, false], [Some(first), Some(second)]) if first > second => 0,
        _ => 1,
    }
}
