//! Finds a thing whose height rises and falls, from its trail.

use super::{Finding, Shape, TRAIL_LENGTH, Thing, scene::Scene};
use crate::{base::math::Vec2, studio::trace::Origin};
use smallvec::SmallVec;

/// A jump at a steady speed rises for no more frames than this, and rests on top for no more than that.
const MAX_RISE: usize = 60;
const MAX_HOVER: usize = 4;
const MIN_HEIGHT: f64 = 8.0;

pub fn find(scene: &Scene) -> Vec<Finding> {
    // Up and down at one speed is also what a ball does, and a player who is steered with Down.
    let highest = if scene.is_steered_down { 0.0 } else { scene.window.y / 2.0 };
    let mut jumps: Vec<(&Thing, &[Vec2])> = Vec::new();
    let moving = scene.things.iter().filter(|_| scene.trace.drawn.is_some());
    for (thing, path) in
        moving.filter_map(|thing| Some((thing, path_of(&thing.trail, highest)?))).take(200)
    {
        // A character may be drawn as several shapes, and the largest stands for it.
        let area = |thing: &Thing| thing.bounds.width() * thing.bounds.height();
        let is_part = |other: &Thing| {
            other.bounds.expanded(2.0).overlaps(thing.bounds)
                && (other.motion - thing.motion).length() < 2.0
        };
        match jumps.iter_mut().find(|(other, _)| is_part(other)) {
            Some(known) if area(known.0) < area(thing) => *known = (thing, path),
            Some(_) => {}
            None => jumps.push((thing, path)),
        }
    }
    let describe = |(thing, path): (&Thing, &[Vec2])| {
        let origin = thing.sources[1]
            .as_ref()
            .map_or(Origin { line: thing.drawn_by, ..Origin::default() }, |source| source.origin);
        Finding {
            origin,
            shape: Shape::Jump { path: path.to_vec() },
            view: Some(thing.view),
            things: [Some(thing.id), None],
        }
    };
    jumps.into_iter().map(describe).collect()
}

/// The end of a trail from its take-off, if it is in a jump. One at a steady speed is no higher than `highest`.
fn path_of(trail: &[Vec2], highest: f64) -> Option<&[Vec2]> {
    let mut rises = trail.windows(2).rev().map(|pair| pair[0].y - pair[1].y).peekable();
    let mut count = |is_wanted: fn(f64) -> bool| {
        std::iter::from_fn(|| rises.next_if(|rise| is_wanted(*rise))).count()
    };
    let (falling, hovering) = (count(|rise| rise < 0.0), count(|rise| rise == 0.0));
    let rising: SmallVec<[f64; TRAIL_LENGTH]> =
        std::iter::from_fn(|| rises.next_if(|rise| *rise > 0.0)).collect();
    let (before, &[last, .., first]) = (rises.next(), &rising[..]) else { return None };
    // Positions are often whole numbers, so a speed that falls steadily may seem to gain one.
    let slows = rising.windows(2).all(|pair| pair[0] <= pair[1] + 1.0) && first >= last + 1.5;
    let is_steady =
        rising.iter().all(|rise| (rise - first).abs() <= 1.0) && rising.len() <= MAX_RISE;
    let height: f64 = rising.iter().sum();
    let is_jump = match falling {
        // Gliding to a stop also slows, but by a share of the speed, which is no straight line.
        0 => {
            slows
                && before.is_some()
                && rising.len() >= 3
                && (rising[rising.len() / 2] - (first + last) / 2.0).abs() <= 0.15 * first + 0.5
        }
        _ => slows || is_steady && before == Some(0.0) && height <= highest,
    };
    let count = falling + hovering + rising.len();
    (is_jump && height >= MIN_HEIGHT && hovering <= MAX_HOVER)
        .then(|| &trail[trail.len() - count - 1..])
}
