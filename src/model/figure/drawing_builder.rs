//! Builds a list of primitives from shapes: arrowheads, dashes, hatching and sectors.

use super::{Item, Primitive, Style};
use crate::base::math::{Rect, Vec2, convex, scale::multiples, vec2};
use std::f64::consts::TAU;

/// The items of a drawing so far.
pub(super) struct DrawingBuilder {
    pub items: Vec<Item>,
    /// The area that the next items are clipped to.
    pub clip: Rect,
}

/// Whether a line returns to its first point.
#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Open,
    Joined,
}

impl DrawingBuilder {
    pub fn push(&mut self, primitive: Primitive, style: Style) {
        let Style { role, opacity, link, .. } = style;
        self.items.push(Item { primitive, role, opacity, link, clip: self.clip });
    }

    fn fill(&mut self, primitive: impl FnOnce() -> Primitive, style: Style) {
        if style.fill > 0.0 {
            self.push(primitive(), style.faded(style.opacity * style.fill));
        }
    }

    /// Draws an open line through `points`.
    pub fn stroke(&mut self, points: Vec<Vec2>, style: Style) {
        self.line(points, Ends::Open, style);
    }

    /// Draws a line through `corners` and back to the first.
    pub fn outline(&mut self, corners: Vec<Vec2>, style: Style) {
        self.line(corners, Ends::Joined, style);
    }

    fn line(&mut self, mut points: Vec<Vec2>, ends: Ends, style: Style) {
        points.dedup_by(|a, b| (*a - *b).length() < 0.05);
        if style.width == 0.0 || points.len() < 2 {
            return;
        }
        let line = Primitive::Line { points, closed: ends == Ends::Joined, width: style.width };
        if style.dashed {
            let segments = dashes(&line, self.clip);
            self.push(Primitive::Segments { segments, width: style.width }, style);
        } else {
            self.push(line, style);
        }
    }

    pub fn polygon(&mut self, mut corners: Vec<Vec2>, style: Style) {
        let twice_area: f64 = convex::sides(&corners).map(|(a, b)| a.perpendicular().dot(b)).sum();
        if twice_area < 0.0 {
            corners.reverse();
        }
        let around: f64 = convex::sides(&corners).map(|(a, b)| (b - a).length()).sum();
        // Smoothing the edges of a sliver throws spikes far beyond its ends.
        if twice_area.abs() > around {
            let smooth = style.fill == 1.0;
            let shape = if smooth { Primitive::Polygon } else { Primitive::Fan };
            self.fill(|| shape(corners.clone()), style);
            if style.hatched {
                let segments = hatching(&corners, self.clip);
                self.push(Primitive::Segments { segments, width: 1.3 }, style);
            }
        }
        self.outline(corners, style);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, style: Style) {
        self.fill(|| Primitive::Rounded { rect, radius, width: 0.0 }, style);
        if style.width > 0.0 {
            self.push(Primitive::Rounded { rect, radius, width: style.width }, style);
        }
    }

    pub fn circle(&mut self, centre: Vec2, radius: f64, style: Style) {
        self.fill(|| Primitive::Disc { centre, radius }, style);
        if style.dashed {
            self.stroke(arc(centre, radius, TAU), style);
        } else if style.width > 0.0 {
            self.push(Primitive::Ring { centre, radius, width: style.width }, style);
        }
    }

    pub fn sector(&mut self, centre: Vec2, radius: f64, sweep: f64, style: Style) {
        let arc = arc(centre, radius, sweep);
        self.fill(|| Primitive::Fan([&[centre], &arc[..]].concat()), style);
        self.stroke(arc, style);
    }

    pub fn arrow(&mut self, mut points: Vec<Vec2>, style: Style) {
        let [.., before, tip] = points[..] else { return };
        let Some(forward) = (tip - before).unit() else { return };
        let length: f64 = points.array_windows().map(|[a, b]| (*b - *a).length()).sum();
        let head = (5.0 + style.width * 3.0).min(length * 0.7);
        let base = tip - forward * head;
        let wing = forward.perpendicular() * (head * 0.44);
        // The shaft stops inside the head, so that its square end does not blunt the tip.
        while points.len() > 1 && points.last().is_some_and(|last| (*last - tip).length() < head) {
            points.pop();
        }
        points.push(base + forward * (head * 0.1));
        self.stroke(points, style);
        self.polygon(vec![tip, base + wing, base - wing], style.wash(1.0));
    }
}

fn arc(centre: Vec2, radius: f64, sweep: f64) -> Vec<Vec2> {
    let pieces = (sweep.abs() * radius.sqrt()).ceil().clamp(2.0, 160.0);
    (0..=pieces as u32)
        .map(|i| centre + Vec2::polar(radius, sweep * f64::from(i) / pieces))
        .collect()
}

/// Cuts a line into dashes. Only those inside `clip` are made, however long the line is.
fn dashes(line: &Primitive, clip: Rect) -> Vec<[Vec2; 2]> {
    const DASH: f64 = 8.0;
    const PERIOD: f64 = 14.0;
    let window = clip.corners();
    let mut dashes = Vec::with_capacity(32);
    let mut travelled = 0.0;
    line.for_each_segment(|a, b| {
        let length = (b - a).length();
        if let Some(seen) = convex::clip_segment(a, b, &window).filter(|_| length > 0.0) {
            let [low, high] = seen.map(|end| travelled + (end - a).length());
            let point = |distance: f64| a.lerp(b, (distance - travelled) / length);
            for start in multiples(PERIOD, low - DASH, high) {
                dashes.push([point(start.max(low)), point((start + DASH).min(high))]);
            }
        }
        travelled += length;
    });
    dashes
}

fn hatching(polygon: &[Vec2], clip: Rect) -> Vec<[Vec2; 2]> {
    let first = Rect::spanning(polygon[0], polygon[0]);
    let Rect { min, max } = polygon.iter().fold(first, |all, p| all.including(*p)).within(clip);
    // Each line is x + y = sum.
    multiples(11.0, min.x + min.y, max.x + max.y)
        .filter_map(|sum| {
            convex::clip_segment(vec2(sum - min.y, min.y), vec2(sum - max.y, max.y), polygon)
        })
        .collect()
}
