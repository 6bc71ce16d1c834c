//! Finds a distance, or its square, that is compared with a length.

use super::{
    Finding, MAX_FINDINGS, Shape,
    placing::{Body, Placed},
    scene::Scene,
};
use crate::studio::trace::{Compared, Form, Id, Numbers};

/// A distance that is compared with less than this is only being kept from a division by zero.
const MIN_REACH: f64 = 1.5;

pub fn find(scene: &Scene) -> Vec<Finding> {
    let real = scene.trace.comparisons.iter().filter(|compared| !compared.origin.is_tried);
    real.filter_map(|compared| test(scene, compared, true).or_else(|| test(scene, compared, false)))
        .take(MAX_FINDINGS)
        .collect()
}

/// The two legs of a distance, and whether it is still squared.
pub fn legs(numbers: &Numbers, id: Id) -> Option<([Id; 2], bool)> {
    let form = |id| numbers.form(numbers.bare(id));
    let squares = |id| match *form(id) {
        Form::Add(a, b) if let (&Form::Square(a), &Form::Square(b)) = (form(a), form(b)) => {
            Some([a, b])
        }
        _ => None,
    };
    match *form(id) {
        Form::Hypot(a, b) => Some(([a, b], false)),
        Form::Root(sum) => Some((squares(sum)?, false)),
        _ => Some((squares(id)?, true)),
    }
}

/// Whether a reach that is one number is just the size of the first body's picture.
fn is_first_round(scene: &Scene, bodies: &[Body; 2], placed: Placed, reach: f64) -> bool {
    let fits = |at: usize| {
        let (thing, view) = (&scene.things[placed.things[at]?], placed.view?);
        let off = (view.point(bodies[at].rect.min) - thing.bounds.centre()).length();
        Some(off <= thing.slack() && (thing.bounds.width() / 2.0 - reach * view.zoom).abs() <= 2.0)
    };
    fits(0) == Some(true) && fits(1) != Some(true)
}

fn test(scene: &Scene, compared: &Compared, is_distance_lesser: bool) -> Option<Finding> {
    let (numbers, &Compared { origin, lesser, greater, holds, .. }) = (scene.numbers, compared);
    let (distance, mut limit) =
        if is_distance_lesser { (lesser, greater) } else { (greater, lesser) };
    let ([first, second], is_squared) = legs(numbers, distance)?;
    let reach = if is_squared { numbers.value(limit).sqrt() } else { numbers.value(limit) };
    // Looking for the nearest of many compares one distance with another.
    if reach.is_nan() || reach < MIN_REACH || legs(numbers, limit).is_some() {
        return None;
    }
    if let (true, &Form::Square(length)) = (is_squared, numbers.form(numbers.bare(limit))) {
        limit = length;
    }
    let (first, second) = (scene.difference(first)?, scene.difference(second)?);
    let (xs, ys) =
        if scene.is_down_first(&first, &second) { (second, first) } else { (first, second) };
    let ([to, from], _) =
        scene.pair_up(xs.each_ref(), ys.each_ref(), |x, y| Body::at(&xs[x], &ys[y]));
    let bodies = [from, to];
    let placed = scene.place(&bodies);
    let radii = match *numbers.form(numbers.bare(limit)) {
        Form::Add(a, b)
            if numbers.value(limit) == reach && numbers.value(a).min(numbers.value(b)) > 0.0 =>
        {
            let [a, b] = [a, b].map(|id| numbers.value(id));
            let sizes = placed
                .things
                .map(|index| Some(scene.things[index?].bounds.size().length() / 8f64.sqrt()));
            let misfit = |radii: [f64; 2]| {
                (0..2).filter_map(|at| Some((sizes[at]? - radii[at]).abs())).sum::<f64>()
            };
            if misfit([a, b]) < misfit([b, a]) { [a, b] } else { [b, a] }
        }
        _ if is_first_round(scene, &bodies, placed, reach) => [reach, 0.0],
        _ => [0.0, reach],
    };
    let (centres, is_hit) = (bodies.map(|body| body.rect.min), holds == is_distance_lesser);
    let shape = Shape::Circles { centres, radii, is_hit, result: holds };
    Some(Finding { origin, shape, view: placed.view, things: scene.ids(placed) })
}
