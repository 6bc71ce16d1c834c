//! Straight lines with hard edges.

use super::{Pen, Point};

/// Bresenham's line: one pixel for each step along its longer axis. A wide line is a stack of
/// those, so its ends are level or upright.
pub fn trace(pen: &mut Pen, from: Point, to: Point, width: i32) {
    let [[x, y], [to_x, to_y]] = [from, to].map(|point| point.map(i64::from));
    let (before, after) = (i64::from(width - 1) / 2, i64::from(width) / 2);
    if y == to_y && x != to_x {
        for row in pen.rows(y - before..=y + after) {
            pen.span(row, x.min(to_x), x.max(to_x));
        }
    } else if (to_x - x).abs() <= (to_y - y).abs() {
        for row in pen.rows(y.min(to_y)..=y.max(to_y)) {
            let middle = x + offset((row - y).abs(), to_x - x, (to_y - y).abs());
            pen.span(row, middle - before, middle + after);
        }
    } else {
        for column in pen.columns(x.min(to_x)..=x.max(to_x)) {
            let middle = y + offset((column - x).abs(), to_y - y, (to_x - x).abs());
            pen.column(column, middle - before, middle + after);
        }
    }
}

/// How far a line has gone sideways after `steps` of its `length`, when it goes `sideways` in all.
fn offset(steps: i64, sideways: i64, length: i64) -> i64 {
    if length == 0 {
        return 0;
    }
    // Each factor is below 2³², so this fits.
    let sum = steps as u64 * sideways.unsigned_abs() + (length as u64 - 1) / 2;
    (sum / length as u64) as i64 * sideways.signum()
}

/// The steps that it takes to go round `points`, when no side takes more than `longest`.
pub fn steps(points: impl Iterator<Item = Point> + Clone, longest: u64) -> u64 {
    let side = |(a, b): (Point, Point)| u64::from(a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])));
    points.clone().zip(points.cycle().skip(1)).map(|ends| side(ends).min(longest) + 1).sum()
}
