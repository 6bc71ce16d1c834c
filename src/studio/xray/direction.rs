//! Finds the direction from one point to another: `atan2`, `angle_to` and `as_polar`.

use super::{Finding, Shape, placing::Body, scene::Scene};
use crate::{
    base::math::{Vec2, vec2},
    studio::trace::{Angle, Form, Id},
};

pub fn find(scene: &Scene) -> Vec<Finding> {
    let real = scene.trace.angles.iter().filter(|angle| !angle.origin.is_tried);
    real.filter_map(|angle| between_points(scene, angle).or_else(|| of_velocity(scene, angle)))
        .collect()
}

/// A vector that was made shorter still points the same way.
fn unscaled(scene: &Scene, id: Id) -> Id {
    match *scene.numbers.form(scene.numbers.bare(id)) {
        Form::Divide(part, by) if scene.numbers.value(by) > 0.0 => part,
        _ => id,
    }
}

fn between_points(scene: &Scene, angle: &Angle) -> Option<Finding> {
    let [first, second] = angle.arguments.map(|id| scene.difference(unscaled(scene, id)));
    let (first, second) = (first?, second?);
    let is_swapped = scene.is_down_first(&second, &first);
    let (xs, ys) = if is_swapped { (first, second) } else { (second, first) };
    // Programs often turn y over, to get an angle for `rotate`, so x says which end is which.
    let ([to, from], _) =
        scene.pair_up(xs.each_ref(), ys.each_ref(), |x, y| Body::at(&xs[x], &ys[y]));
    let (&Angle { origin, result, is_in_degrees, .. }, bodies) = (angle, [from, to]);
    let (placed, [from, to]) = (scene.place(&bodies), bodies.map(|body| body.rect.min));
    let shape = Shape::Direction { from, to, result, is_in_degrees, is_swapped };
    Some(Finding { origin, shape, view: placed.view, things: scene.ids(placed) })
}

/// The heading of something that moves. It is placed on the thing that has just moved by that much.
fn of_velocity(scene: &Scene, angle: &Angle) -> Option<Finding> {
    let numbers = scene.numbers;
    // A fixed vector, as in `angle_to((1, 0))`, is only what the angle is measured from.
    let is_fixed = |id| numbers.value(id) == 0.0 || numbers.value(id).abs() == 1.0;
    if angle.arguments.into_iter().all(is_fixed) {
        return None;
    }
    let [down, across] = angle.arguments.map(|id| numbers.value(id));
    let moves_so = |by: Vec2| {
        let mut matches = scene
            .things
            .iter()
            .filter(|thing| (thing.motion - by).length() < 1.0 && by.length() >= 1.0);
        matches.next().filter(|_| matches.next().is_none()).map(|thing| (thing, by))
    };
    let found = moves_so(vec2(across, down)).or_else(|| moves_so(vec2(across, -down)));
    let (from, by) =
        found.map_or((Vec2::ZERO, vec2(across, down)), |(thing, by)| (thing.position, by));
    let &Angle { origin, result, is_in_degrees, .. } = angle;
    let shape = Shape::Direction { from, to: from + by, result, is_in_degrees, is_swapped: false };
    let thing = found.map(|(thing, _)| thing);
    Some(Finding {
        origin,
        shape,
        view: thing.map(|thing| thing.view),
        things: [thing.map(|thing| thing.id), None],
    })
}
