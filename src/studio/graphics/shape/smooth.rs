//! Antialiased lines and ellipses. As in Wu's algorithms, an edge is shared between the two pixels
//! that it passes between.

use super::{Corners, Pen, Point};

pub fn line(pen: &mut Pen, from: [f32; 2], to: [f32; 2], width: i32) {
    let limited = |point: [f32; 2]| point.map(|number| f64::from(number).clamp(-1e12, 1e12));
    let (mut from, mut to) = (limited(from), limited(to));
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
    if (dx + dy).is_nan() {
        return;
    }
    if dx.max(dy) < 1e-4 {
        let [x, y] = from.map(|number| (number + 0.5).floor() as i64);
        return pen.dot(x, y, 1.0);
    }
    let is_steep = dx < dy;
    let (along, across) = if is_steep { (1, 0) } else { (0, 1) };
    if from[along] > to[along] {
        (from, to) = (to, from);
    }
    let slope = (to[across] - from[across]) / (to[along] - from[along]);
    let steps = from[along].floor() as i64..=to[along].ceil() as i64;
    let (before, after) = (i64::from(width.max(1) - 1) / 2, i64::from(width.max(1)) / 2);
    for step in if is_steep { pen.rows(steps) } else { pen.columns(steps) } {
        let place = step as f64;
        let middle = from[across] + slope * (place - from[along]);
        let (whole, fraction) = (middle.floor() as i64, (middle - middle.floor()) as f32);
        // An end between two pixels is fainter.
        let past_end = (from[along] - place).max(place - to[along]).max(0.0);
        let strength = if width > 1 { 1.0 } else { 1.0 - past_end as f32 };
        let mut dot = |side: i64, share: f32| {
            let (x, y) = if is_steep { (side, step) } else { (step, side) };
            pen.dot(x, y, share * strength);
        };
        dot(whole - before, 1.0 - fraction);
        if fraction > 0.0 {
            dot(whole + after + 1, fraction);
        }
        if is_steep {
            pen.span(step, whole - before + 1, whole + after);
        } else {
            pen.column(step, whole - before + 1, whole + after);
        }
    }
}

/// How far the pixel at (`x`, `y`) is outside an ellipse about the origin: along its row where the
/// edge is steep, and along its column where the edge is flat.
fn distance_outside([a, b]: [f64; 2], x: f64, y: f64) -> f64 {
    if a <= 0.0 || b <= 0.0 {
        return (x - a).max(y - b);
    }
    if b * b * x > a * a * y { x - reach([a, b], y) } else { y - reach([b, a], x) }
}

/// Half the width of an ellipse at height `y`, or 0 beyond it.
fn reach([a, b]: [f64; 2], y: f64) -> f64 {
    if a > 0.0 && y < b { a / b * (b * b - y * y).sqrt() } else { 0.0 }
}

pub fn ellipse(pen: &mut Pen, center: Point, radii: [i32; 2], width: i32, quarters: Corners<bool>) {
    let ([x, y], outer) = (center.map(i64::from), radii.map(f64::from));
    let is_ring = width > 0 && width < radii[0].min(radii[1]);
    let inner = outer.map(|radius| radius - f64::from(width - 1));
    let grown = |radii: [f64; 2], amount: f64| radii.map(|radius| radius + amount);
    let quarters = if quarters.contains(&true) { quarters } else { [true; 4] };
    for row in pen.rows(y - i64::from(radii[1])..=y + i64::from(radii[1])) {
        let dy = (row - y).abs() as f64;
        let has_side = |side: usize| row <= y && quarters[side] || row >= y && quarters[side + 2];
        // Pixels are tested one by one only near an edge.
        let far = reach(grown(outer, 1.5), dy) as i64;
        let near = if is_ring { reach(grown(inner, -1.5), dy) as i64 } else { 0 };
        let solid_from = if is_ring { reach(grown(inner, 1.0), dy) as i64 + 1 } else { 1 };
        let solid_to = (reach(grown(outer, -1.0), dy) as i64).max(solid_from - 1);
        for sign in [-1, 1].into_iter().filter(|&sign| has_side(usize::from(sign > 0))) {
            let columns = |first: i64, last: i64| {
                if sign > 0 { x + first..=x + last } else { x - last..=x - first }
            };
            let solid = columns(solid_from, solid_to);
            pen.span(row, *solid.start(), *solid.end());
            let near = near.max(i64::from(sign > 0 && has_side(0)));
            let edges = [columns(near, solid_from - 1), columns(solid_to + 1, far)];
            for column in edges.map(|edge| pen.columns(edge)).into_iter().flatten() {
                let dx = (column - x).abs() as f64;
                let in_hole = if is_ring { -distance_outside(inner, dx, dy) } else { 0.0 };
                let share = 1.0 - distance_outside(outer, dx, dy).max(in_hole).max(0.0);
                if share > 0.0 {
                    pen.dot(column, row, share as f32);
                }
            }
        }
    }
}
