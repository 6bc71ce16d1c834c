//! Finds the part of the canvas where a test holds, when nothing is known of its shape. A coarse
//! scan finds its borders and each is then followed, so the work is proportional to their length.

use crate::base::math::{Rect, Vec2, vec2};

/// The canvas length between the points that are tested.
const SPACING: f64 = 3.0;
/// The coarse scan tests one in this many of those points.
const STRIDE: usize = 8;
/// How many times the gap between a point inside and its neighbour outside is halved.
const HALVINGS: u32 = 3;
/// Borders longer than this in total, in points, are noise and not a shape.
const MAX_LENGTH: usize = 6_000;

const KNOWN: u8 = 1;
const INSIDE: u8 = 2;
/// A border that passes between this point and the next in its row has been followed.
const FOLLOWED: u8 = 4;

/// The column and row of a point that can be tested.
type GridPoint = (isize, isize);

/// The part of the canvas where a test holds.
pub struct Region {
    pub borders: Vec<Vec<Vec2>>,
    top: f64,
    /// For each row, the x of each border that it crosses, from left to right.
    rows: Vec<Vec<f64>>,
}

/// The state of one search for a region's borders.
struct Tracer<'a> {
    test: &'a mut dyn FnMut(Vec2) -> Option<bool>,
    corner: Vec2,
    /// The last column and row. Points on the rim count as outside, so that every border closes.
    last: GridPoint,
    /// The flags [`KNOWN`], [`INSIDE`] and [`FOLLOWED`] of each point, row by row.
    points: Vec<u8>,
    length: usize,
    region: Region,
}

impl Region {
    /// Finds the region in `area`. The scan passes through each of `seeds`, so that even a speck is
    /// found there. Returns `None` if `test` does, or if the borders are too long.
    pub fn find(
        area: Rect,
        seeds: &[Vec2],
        test: &mut dyn FnMut(Vec2) -> Option<bool>,
    ) -> Option<Self> {
        let area = area.expanded(3.0 * SPACING);
        let last = ((area.width() / SPACING) as isize + 1, (area.height() / SPACING) as isize + 1);
        let (columns, rows) = (last.0 as usize + 1, last.1 as usize + 1);
        let region = Self { borders: Vec::new(), top: area.min.y, rows: vec![Vec::new(); rows] };
        let mut tracer = Tracer {
            test,
            corner: area.min,
            last,
            points: vec![0; columns * rows],
            length: 0,
            region,
        };
        for row in (1..last.1).step_by(STRIDE) {
            tracer.scan((1, row))?;
        }
        for seed in seeds.iter().filter(|seed| area.contains(**seed)) {
            let spot = (*seed - area.min) / SPACING;
            tracer.scan((spot.x.round() as isize, spot.y.round() as isize))?;
        }
        tracer.region.rows.iter_mut().for_each(|row| row.sort_by(f64::total_cmp));
        Some(tracer.region)
    }

    /// Rectangles that cover the points for which `keep(is in self, is in other)` holds. Both
    /// regions must have been found in the same area.
    pub fn blocks(&self, other: &Self, keep: fn(bool, bool) -> bool) -> Vec<Rect> {
        let mut blocks: Vec<Rect> = Vec::new();
        // The indices of the blocks that reach the previous row, which this row may extend.
        let mut above: Vec<usize> = Vec::new();
        for (row, (ours, theirs)) in self.rows.iter().zip(&other.rows).enumerate() {
            let y = self.top + (row as f64 - 0.5) * SPACING;
            let mut crossings: Vec<_> =
                ours.iter().map(|x| (*x, 0)).chain(theirs.iter().map(|x| (*x, 1))).collect();
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (mut inside, mut here) = ([false; 2], Vec::new());
            for pair in crossings.windows(2) {
                let ((left, whose), (right, _)) = (pair[0], pair[1]);
                inside[whose] ^= true;
                if keep(inside[0], inside[1]) && left < right {
                    let same = above.iter().copied().find(|index| {
                        (blocks[*index].min.x, blocks[*index].max.x) == (left, right)
                    });
                    let index = same.unwrap_or_else(|| {
                        blocks.push(Rect::spanning(vec2(left, y), vec2(right, y)));
                        blocks.len() - 1
                    });
                    blocks[index].max.y = y + SPACING;
                    here.push(index);
                }
            }
            above = here;
        }
        blocks
    }
}

impl Tracer<'_> {
    fn at(&self, (column, row): GridPoint) -> Vec2 {
        self.corner + vec2(column as f64, row as f64) * SPACING
    }

    fn is_on_rim(&self, (column, row): GridPoint) -> bool {
        column <= 0 || row <= 0 || column >= self.last.0 || row >= self.last.1
    }

    fn point(&mut self, (column, row): GridPoint) -> &mut u8 {
        &mut self.points[(row * (self.last.0 + 1) + column) as usize]
    }

    fn is_inside(&mut self, spot: GridPoint) -> Option<bool> {
        if self.is_on_rim(spot) {
            return Some(false);
        }
        if *self.point(spot) & KNOWN == 0 {
            let at = self.at(spot);
            *self.point(spot) |= if (self.test)(at)? { KNOWN | INSIDE } else { KNOWN };
        }
        Some(*self.point(spot) & INSIDE != 0)
    }

    /// Scans the row of the given point, in strides that land on it, and follows each new border.
    fn scan(&mut self, (through, row): GridPoint) -> Option<()> {
        let mut before = 0;
        for column in (through % STRIDE as isize..self.last.0).step_by(STRIDE).chain([self.last.0])
        {
            let (mut left, mut right) = (std::mem::replace(&mut before, column), column);
            let starts_inside = self.is_inside((left, row))?;
            if starts_inside == self.is_inside((right, row))? {
                continue;
            }
            while right - left > 1 {
                let middle = left.midpoint(right);
                if self.is_inside((middle, row))? == starts_inside {
                    left = middle;
                } else {
                    right = middle;
                }
            }
            if *self.point((left, row)) & FOLLOWED == 0 {
                let (inner, outer) = if starts_inside { (left, right) } else { (right, left) };
                self.follow(((inner, row), (outer, row)))?;
            }
        }
        Some(())
    }

    /// Walks a border with one foot inside and one outside, until it is back at the start.
    fn follow(&mut self, start: (GridPoint, GridPoint)) -> Option<()> {
        let ((mut inner, mut outer), mut border) = (start, Vec::new());
        loop {
            let crossing = self.crossing(inner, outer)?;
            border.push(crossing);
            if inner.1 == outer.1 {
                *self.point(inner.min(outer)) |= FOLLOWED;
                self.region.rows[inner.1 as usize].push(crossing.x);
            }
            let ahead =
                |(column, row): GridPoint| (column + inner.1 - outer.1, row + outer.0 - inner.0);
            let (next_inner, next_outer) = (ahead(inner), ahead(outer));
            (inner, outer) = if !self.is_inside(next_inner)? {
                (inner, next_inner)
            } else if self.is_inside(next_outer)? {
                (next_outer, outer)
            } else {
                (next_inner, next_outer)
            };
            self.length += 1;
            if self.length > MAX_LENGTH {
                return None;
            }
            if (inner, outer) == start {
                border.push(border[0]);
                self.region.borders.push(simplified(&border));
                return Some(());
            }
        }
    }

    fn crossing(&mut self, inner: GridPoint, outer: GridPoint) -> Option<Vec2> {
        let halvings = if self.is_on_rim(outer) { 0 } else { HALVINGS };
        let (mut inner, mut outer) = (self.at(inner), self.at(outer));
        for _ in 0..halvings {
            let middle = inner.lerp(outer, 0.5);
            if (self.test)(middle)? {
                inner = middle;
            } else {
                outer = middle;
            }
        }
        Some(inner.lerp(outer, 0.5))
    }
}

/// Leaves out the points that no eye would miss (Douglas and Peucker's method).
fn simplified(points: &[Vec2]) -> Vec<Vec2> {
    let (mut kept, mut from, mut ends) = (vec![points[0]], 0, vec![points.len() - 1]);
    while let Some(&to) = ends.last() {
        let across = (points[to] - points[from]).perpendicular().unit();
        let away = |index: usize| {
            let out = points[index] - points[from];
            across.map_or(out.length(), |across| out.dot(across).abs())
        };
        match (from + 1..to).map(|index| (index, away(index))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, 0.4..)) => ends.push(farthest),
            _ => {
                kept.push(points[to]);
                from = to;
                ends.pop();
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::PI;

    const AREA: Rect = Rect { min: Vec2::ZERO, max: vec2(600.0, 400.0) };
    const CENTRE: Vec2 = vec2(301.0, 187.0);

    fn between(low: f64, high: f64) -> Region {
        let test = &mut |at: Vec2| Some((low..high).contains(&(at - CENTRE).length()));
        Region::find(AREA, &[CENTRE], test).unwrap()
    }

    fn total_area(blocks: &[Rect]) -> f64 {
        blocks.iter().map(|block| block.width() * block.height()).sum()
    }

    #[test]
    fn a_ring_has_its_area_and_two_borders_at_its_radii() {
        let (ring, disc) = (between(60.0, 150.0), between(0.0, 100.0));
        let near = |found: f64, squares: f64| (found / (PI * squares) - 1.0).abs() < 0.01;
        assert!(near(total_area(&ring.blocks(&disc, |a, _| a)), 150.0 * 150.0 - 60.0 * 60.0));
        assert!(near(total_area(&ring.blocks(&disc, |a, b| a && b)), 100.0 * 100.0 - 60.0 * 60.0));
        assert!(near(total_area(&ring.blocks(&disc, |a, b| !a && b)), 60.0 * 60.0));
        assert_eq!(ring.borders.len(), 2);
        let off = |at: &Vec2| (((*at - CENTRE).length() - 105.0).abs() - 45.0).abs();
        assert!(ring.borders.iter().flatten().all(|at| off(at) < 0.25));
    }

    #[test]
    fn a_speck_on_a_seed_is_found() {
        assert_eq!(between(0.0, 4.0).borders.len(), 1);
    }

    #[test]
    fn noise_is_given_up_on() {
        let test =
            &mut |at: Vec2| Some(((at.x / 24.0).floor() + (at.y / 24.0).floor()) % 2.0 == 0.0);
        assert!(Region::find(AREA, &[], test).is_none());
    }
}
