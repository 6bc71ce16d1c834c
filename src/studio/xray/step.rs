//! Finds a position plus a velocity, a scaled unit vector, or r·cos and r·sin.

use super::{Finding, MAX_FINDINGS, Shape, circles, placing::Body, scene::Scene, sides::Side};
use crate::{
    base::math::{Rect, Vec2, vec2},
    studio::trace::{Axis, Form, Id, Move, Numbers, Origin},
};

/// A longer move is a thing being put somewhere else, as when it wraps round the screen.
const MAX_STEP: f64 = 200.0;
/// The move along the other axis comes within this many of the first.
const NEARBY: usize = 4;

pub fn find(scene: &Scene) -> Vec<Finding> {
    let mut findings = of_moves(scene);
    findings.extend(round_a_point(scene));
    findings
}

fn is_polar(numbers: &Numbers, id: Id) -> bool {
    let is_direction = |id| match *numbers.form(id) {
        Form::Cos(_) | Form::Sin(_) => true,
        Form::Divide(_, length) => circles::legs(numbers, length).is_some(),
        _ => false,
    };
    numbers.find(id, is_direction).is_some()
}

/// The axis of a move of something that is drawn, or that has the name of a position and an angle.
pub fn axis_of(scene: &Scene, change: &Move) -> Option<Axis> {
    let named =
        || scene.numbers.named(change.new)?.axis.filter(|_| is_polar(scene.numbers, change.new));
    let side = scene.side(change.new);
    let is_drawn = side.terms.iter().any(|term| !scene.drawn_with(term.id).is_empty());
    if is_drawn { scene.axis(&side) } else { named() }
}

fn of_moves(scene: &Scene) -> Vec<Finding> {
    let with_axis = |change| Some((change, axis_of(scene, change)?, scene.side(change.new)));
    let mut moves: Vec<_> =
        scene.trace.moves.iter().take(4 * MAX_FINDINGS).map(with_axis).collect();
    let mut findings = Vec::new();
    for index in 0..moves.len() {
        let Some((first, axis, side)) = moves[index].take() else { continue };
        let is_partner = |(other, other_axis, other_side): &mut (&Move, Axis, Side)| {
            let are_polar =
                || is_polar(scene.numbers, first.new) && is_polar(scene.numbers, other.new);
            *other_axis != axis
                && match scene.pairing_score(&side, other_side) {
                    8.. => true,
                    2.. => are_polar(),
                    _ => false,
                }
        };
        let mut later = moves[index + 1..].iter_mut().take(NEARBY);
        let second =
            later.find_map(|other| other.take_if(is_partner)).map(|(other, _, side)| (other, side));
        let both = if axis == Axis::X {
            [Some((first, side)), second]
        } else {
            [second, Some((first, side))]
        };
        findings.extend(of_pair(scene, first.origin, both));
    }
    findings
}

fn of_pair(scene: &Scene, origin: Origin, both: [Option<(&Move, Side)>; 2]) -> Option<Finding> {
    let numbers = scene.numbers;
    let [dx, dy] = both.each_ref().map(|each| {
        each.as_ref()
            .map_or(0.0, |(change, _)| numbers.value(change.new) - numbers.value(change.old))
    });
    let by = Some(vec2(dx, dy)).filter(|by| *by != Vec2::ZERO && by.length() <= MAX_STEP)?;
    let is_polar = both.iter().flatten().any(|(change, _)| is_polar(numbers, change.new));
    // `y = 200` and then `y += 30` for each line of a list only lays the list out.
    let is_set_afresh = |(_, side): &(&Move, Side)| {
        let mut names = side.terms.iter().filter_map(|term| numbers.named(term.id));
        names.any(|named| named.is_written && named.old.is_none())
    };
    let may_be_layout = both.iter().flatten().all(is_set_afresh);
    let is_whole = both.iter().all(Option::is_some);
    let [x, y] = both.map(|each| each.map(|(_, side)| side).unwrap_or_default());
    let mut body = Body::at(&x, &y);
    if !is_whole {
        // The other coordinate is taken from the picture: its middle if this one is, or else its corner.
        let (index, _) = scene.thing_of(&body)?;
        let (thing, unit) =
            (&scene.things[index], if dx == 0.0 { Vec2::DOWN } else { Vec2::RIGHT });
        let corner = thing.position - thing.bounds.size() / (2.0 * thing.view.zoom);
        let off = |point: Vec2| (point - body.rect.min).dot(unit).abs();
        let like = if off(corner) < off(thing.position) { corner } else { thing.position };
        body.rect = Rect::at(like + unit * (body.rect.min - like).dot(unit), Vec2::ZERO);
    }
    let (placed, to) = (scene.place(std::slice::from_ref(&body)), body.rect.min);
    if may_be_layout
        && placed.things[0].is_some_and(|index| scene.things[index].motion == Vec2::ZERO)
    {
        return None;
    }
    let from = to - by;
    let has_same_view = |index: &usize| Some(scene.things[*index].view) == placed.view;
    let middle =
        placed.things[0].filter(has_same_view).map_or(from, |index| scene.things[index].position);
    let shape = Shape::Step { from, to, middle, is_polar };
    (placed.view.is_some() || is_polar).then(|| Finding {
        origin,
        shape,
        view: placed.view,
        things: scene.ids(placed),
    })
}

/// The cos or the sin that a number is a multiple of.
fn cos_or_sin(numbers: &Numbers, id: Id, levels: u8) -> Option<Id> {
    let (id, levels) = (numbers.bare(id), levels.checked_sub(1)?);
    match *numbers.form(id) {
        Form::Cos(_) | Form::Sin(_) => Some(id),
        Form::Multiply(a, b) => {
            cos_or_sin(numbers, a, levels).or_else(|| cos_or_sin(numbers, b, levels))
        }
        Form::Negate(a) | Form::Divide(a, _) => cos_or_sin(numbers, a, levels),
        _ => None,
    }
}

/// `cx + r * cos(a)` with `cy + r * sin(a)`, where the centre itself stays.
fn round_a_point(scene: &Scene) -> Vec<Finding> {
    let numbers = scene.numbers;
    let is_own_cos =
        |id| matches!(numbers.form(id), Form::Cos(_)) && !numbers.origin(id).is_library;
    if !numbers.ids().any(is_own_cos) {
        return Vec::new();
    }
    let moved: rustc_hash::FxHashSet<_> =
        scene.trace.moves.iter().map(|change| change.old).collect();
    let sum = |id| {
        let (Form::Add(a, b) | Form::Subtract(a, b)) = *numbers.form(id) else { return None };
        let (centre, cos_or_sin) = match (cos_or_sin(numbers, a, 4), cos_or_sin(numbers, b, 4)) {
            (None, Some(cos_or_sin)) => (a, cos_or_sin),
            (Some(cos_or_sin), None) => (b, cos_or_sin),
            _ => return None,
        };
        let (Form::Cos(angle) | Form::Sin(angle)) = *numbers.form(cos_or_sin) else { return None };
        let (origin, is_cos) =
            (numbers.origin(id), matches!(numbers.form(cos_or_sin), Form::Cos(_)));
        (!origin.is_library && !origin.is_tried && !moved.contains(&centre))
            .then(|| (id, centre, numbers.value(angle), is_cos))
    };
    let mut sums = numbers.ids().filter_map(sum).take(2 * MAX_FINDINGS).peekable();
    let mut findings = Vec::new();
    while let Some((first, centre, angle, is_cos)) = sums.next() {
        let Some((second, other_centre, ..)) =
            sums.next_if(|other| other.2 == angle && other.3 != is_cos)
        else {
            continue;
        };
        let mut ends =
            [[centre, first], [other_centre, second]].map(|ids| ids.map(|id| scene.side(id)));
        if scene.axis(&ends[0][0]).map_or(!is_cos, |axis| axis == Axis::Y) {
            ends.reverse();
        }
        let bodies = [0, 1].map(|end| Body::at(&ends[0][end], &ends[1][end]));
        let (placed, [from, to]) = (scene.place(&bodies), bodies.map(|body| body.rect.min));
        let shape = Shape::Step { from, to, middle: from, is_polar: true };
        findings.push(Finding {
            origin: numbers.origin(first),
            shape,
            view: placed.view,
            things: scene.ids(placed),
        });
    }
    findings
}
