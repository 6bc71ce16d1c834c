//! Circles, ellipses, arcs and rounded rectangles with hard edges. Their pixels are those that the
//! midpoint algorithms choose, found by solving each algorithm's inequality for one row.

use super::{Corners, Pen, Point};
use crate::studio::graphics::area::Area;
use std::{
    f64::consts::{PI, TAU},
    ops::Range,
};

/// The pixels in row `row` of a quarter of a disc, counting rows from 1 at the centre. The pixel
/// that is `far` along one axis and `near` along the other is in if near² + far² − far < radius².
fn disc_width(radius: i64, row: i64) -> i64 {
    if row > radius || radius == 1 {
        return i64::from(row == 1 && radius == 1);
    }
    let room = radius * radius - row * row;
    let mut wide = (room as f64).sqrt() as i64 + 1;
    while wide > 0 && wide * wide - wide >= room {
        wide -= 1;
    }
    if wide >= row { wide } else { (((room + row - 1) as f64).sqrt() as i64).min(row) }
}

/// The first and last pixel in that row of a quarter of a ring, counting from 1 at the centre.
fn ring_span(radius: i64, width: i64, row: i64) -> (i64, i64) {
    let last = disc_width(radius, row);
    match width {
        0 => (1, last),
        1 => ((disc_width(radius, row + 1) + 1).min(last), last),
        // A hole with a radius of 1 holds no whole pixel.
        _ if radius - width < 2 => (1, last),
        _ => (disc_width(radius - width, row) + 1, last),
    }
}

/// Draws the quarter with this index in [`Corners`].
fn quarter(pen: &mut Pen, [x, y]: [i64; 2], radius: i64, width: i64, index: usize) {
    let (is_left, is_top) = (index.is_multiple_of(2), index < 2);
    // In pygame, a filled upper quarter reaches one row below the centre.
    let overhang = i64::from(width == 0 && radius > 1);
    let rows = if is_top { y - radius..=y - 1 + overhang } else { y..=y + radius - 1 };
    for row in pen.rows(rows) {
        let distance = if is_top { (y - row).max(1) } else { row - y + 1 };
        let (first, last) = ring_span(radius, width, distance);
        if is_left {
            pen.span(row, x - last, x - first);
        } else {
            pen.span(row, x + first - 1, x + last - 1);
        }
    }
}

pub fn circle(pen: &mut Pen, center: Point, radius: i32, width: i32, quarters: Corners<bool>) {
    let ([x, y], radius) = (center.map(i64::from), i64::from(radius));
    let width = i64::from(width).min(radius);
    if quarters.contains(&true) {
        for index in (0..4).filter(|&index| quarters[index]) {
            quarter(pen, [x, y], radius, width, index);
        }
    } else if 1 < width && width < radius {
        let edge = |radius| EllipseEdge::new([radius; 2], true);
        oval(pen, [x, y], [1, 1], &edge(radius), Some(&edge(radius - width + 1)));
    } else {
        for row in pen.rows(y - radius..=y + radius - 1) {
            let (first, last) = ring_span(radius, width % radius, (y - row).max(row - y + 1));
            both_sides(pen, row, [x, x - 1], first, last);
        }
    }
}

/// Draws the pixels that are from `first` to `last` away, left of `left` and right of `right`.
fn both_sides(pen: &mut Pen, y: i64, [left, right]: [i64; 2], first: i64, last: i64) {
    if right + first <= left - first + 1 {
        pen.span(y, (left - last).min(right + last), (right + last).max(left - last));
    } else {
        pen.span(y, left - last, left - first);
        pen.span(y, right + first, right + last);
    }
}

pub fn rect(pen: &mut Pen, area: Area, width: i32, radii: Corners<i32>) {
    let (Range { start: left, end: right }, Range { start: top, end: bottom }) =
        (area.columns(), area.rows());
    let radii = fitted(radii, area);
    let [top_left, top_right, bottom_left, bottom_right] = radii;
    let width = i64::from(width);
    let mut block = |columns: Range<i64>, rows: Range<i64>| {
        for y in pen.rows(rows.start..=rows.end - 1) {
            // Where two corners meet, the side between them is still drawn.
            pen.span(y, columns.start.min(columns.end - 1), columns.start.max(columns.end - 1));
        }
    };
    if width == 0 {
        for y in pen.rows(top..=bottom - 1) {
            let inset = |upper: i64, lower: i64| {
                let cut = |radius: i64, depth: i64| {
                    if depth < radius { radius - disc_width(radius, radius - depth) } else { 0 }
                };
                cut(upper, y - top).max(cut(lower, bottom - 1 - y))
            };
            let last = right - 1 - inset(top_right, bottom_right);
            pen.span(y, left + inset(top_left, bottom_left), last);
        }
        return;
    }
    let ordered = |first: i64, last: i64| first.min(last)..first.max(last) + 1;
    block(left + top_left..right - top_right, top..top + width);
    block(left + bottom_left..right - bottom_right, bottom - width..bottom);
    block(left..left + width, ordered(top + top_left, bottom - 1 - bottom_left));
    block(right - width..right, ordered(top + top_right, bottom - 1 - bottom_right));
    for (index, radius) in radii.into_iter().enumerate() {
        let x = if index % 2 == 0 { left + radius } else { right - radius };
        let y = if index < 2 { top + radius } else { bottom - radius };
        quarter(pen, [x, y], radius, width, index);
    }
}

/// The radii, all scaled by one factor so that no two corners overlap, as in CSS.
fn fitted(radii: Corners<i32>, area: Area) -> Corners<i64> {
    let [a, b, c, d] = radii.map(|radius| radius.max(0) as f32);
    let (width, height) = (area.width as f32, area.height as f32);
    let room = [width / (a + b), width / (c + d), height / (a + c), height / (b + d)];
    let factor = room.into_iter().fold(1.0, f32::min);
    [a, b, c, d].map(|radius| ((radius * factor) as i32).into())
}

/// The edge of a quarter of an ellipse, in rows and columns from 0 at the centre.
struct EllipseEdge {
    radii: [i64; 2],
    /// The pixel at which the edge turns from flat to steep.
    turn: [i64; 2],
}

impl EllipseEdge {
    /// With `turns_between_rows`, the flat part finishes the row in which the slope passes 1.
    fn new(radii: [i64; 2], turns_between_rows: bool) -> Self {
        let mut edge = Self { radii, turn: [0, 0] };
        let [a, b] = radii.map(|radius| (radius * radius) as f64);
        let is_steep = |x: i64, y: i64| b * x as f64 >= a * y as f64;
        let (mut steep, mut flat) = (0, radii[1] + 1);
        while flat - steep > 1 {
            let y = steep.midpoint(flat);
            *(if is_steep(edge.flat_last(y + 1) + 1, y) { &mut steep } else { &mut flat }) = y;
        }
        let last = edge.flat_last(flat);
        edge.turn = if !turns_between_rows && is_steep(last, flat) {
            [(a * flat as f64 / b).ceil() as i64, flat]
        } else {
            [last + 1, steep]
        };
        edge
    }

    /// The last x for which the point half a pixel nearer to the centre than row `y` is inside.
    fn flat_last(&self, y: i64) -> i64 {
        if y > self.radii[1] {
            return -1;
        }
        let ([a, b], y) = (self.radii.map(|radius| radius as f64), y as f64 - 0.5);
        ((a * a * (b * b - y * y) / (b * b)).sqrt().ceil() as i64 - 1).max(0)
    }

    fn last(&self, y: i64) -> i64 {
        let [turn_x, turn_y] = self.turn;
        if y > turn_y {
            return self.flat_last(y);
        }
        let [a, b] = self.radii.map(|radius| radius as f64);
        let x = ((a * a * (b * b - (y * y) as f64) / (b * b)).sqrt() + 0.5) as i64;
        x.clamp(turn_x, turn_x + turn_y - y)
    }

    fn first(&self, y: i64) -> i64 {
        if y >= self.turn[1] { self.flat_last(y + 1) + 1 } else { self.last(y) }
    }
}

/// `overlap` is 1 along an axis of even length, whose halves are mirrored about a pixel's edge.
fn oval(
    pen: &mut Pen,
    [x, y]: [i64; 2],
    overlap: [i64; 2],
    outer: &EllipseEdge,
    inner: Option<&EllipseEdge>,
) {
    let height = outer.radii[1];
    for row in pen.rows(y - height..=y + height - overlap[1]) {
        let distance = (y - row).max(row - y + overlap[1]);
        // With an even height, the middle rows are also those of distance 0.
        let nearest = if distance == 1 { 1 - overlap[1] } else { distance };
        let first = inner.map_or(0, |inner| inner.first(distance));
        let (least, most) = (outer.last(distance), outer.last(nearest));
        let widest = most.max(inner.map_or(0, |inner| inner.first(nearest)));
        both_sides(pen, row, [x, x - overlap[0]], first.min(least), widest);
    }
}

pub fn ellipse(pen: &mut Pen, area: Area, width: i32) {
    if area.is_empty() {
        return;
    }
    if area.width == 1 || area.height == 1 {
        return rect(pen, area, 0, [0; 4]);
    }
    let (size, width) = (area.size().map(i64::from), i64::from(width));
    let radii = size.map(|side| side / 2);
    let center = [i64::from(area.x) + radii[0], i64::from(area.y) + radii[1]];
    let is_ring = width > 0 && width < (size[0].min(size[1]) + 1) / 2;
    let inner = is_ring.then(|| EllipseEdge::new(radii.map(|radius| radius - width + 1), true));
    let overlap = size.map(|side| 1 - side % 2);
    oval(pen, center, overlap, &EllipseEdge::new(radii, false), inner.as_ref());
}

/// The pixels between two ellipses whose direction from the centre is among `angles`.
pub fn arc(pen: &mut Pen, area: Area, angles: Range<f64>, width: i32) {
    let radii = area.size().map(|side| i64::from(side / 2));
    let (x, y) = (i64::from(area.x) + radii[0], i64::from(area.y) + radii[1]);
    let width = i64::from(width).min(radii[0]).min(radii[1]);
    let mut stop = angles.end;
    for _ in 0..2 {
        stop += if stop < angles.start { TAU } else { 0.0 };
    }
    if width <= 0 || (angles.start..stop).is_empty() {
        return;
    }
    let middle = 0.5 * (angles.start + stop);
    let (sin, cos) = libm::sincos(middle);
    let spread = middle - angles.start;
    let least_cosine = if spread < PI { libm::cos(spread) } else { -2.0 };
    let reach = |[a, b]: [i64; 2], dy: i64| {
        (a as f64 * (1.0 - (dy * dy) as f64 * (1.0 / (b * b) as f64)).sqrt()) as i64
    };
    let hole = radii.map(|radius| radius - width);
    for row in pen.rows(y - radii[1]..=y + radii[1]) {
        let dy = row - y;
        let (near, far) = (if dy.abs() < hole[1] { reach(hole, dy) } else { 0 }, reach(radii, dy));
        for column in pen.columns(x - far..=x - near).chain(pen.columns(x + near.max(1)..=x + far))
        {
            let (dx, dy) = ((column - x) as f64, dy as f64);
            pen.work += Pen::STEP;
            if dx * cos - dy * sin >= least_cosine * (dx * dx + dy * dy).sqrt() {
                pen.span(row, column, column);
            }
        }
    }
}
