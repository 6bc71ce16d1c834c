//! From marks to primitives: arrowheads, dashes, hatching and sectors.

use super::{
    Drawing, Figure, Font, Item, Knob, Primitive, Style,
    mark::{Mark, Shape},
    place::Placer,
};
use crate::math::{Rect, Vec2, convex, scale::multiples, vec2};
use std::f64::consts::TAU;

impl Figure {
    /// `measure` gives the width of a text.
    pub fn lower(mut self, measure: &mut dyn FnMut(&str, Font) -> f64) -> Drawing {
        let mut out = Lowering { items: Vec::with_capacity(320), clip: self.area() };
        self.backdrop.into_iter().for_each(|mark| out.mark(mark));
        let backdrop = out.items.len();

        if self.canvas.thumbnail {
            self.handles.clear();
            self.buttons.clear();
        }
        let knobs = self.handles.iter().map(|handle| {
            Rect::around(
                handle.at,
                Vec2::splat(if handle.knob == Knob::Small { 16.0 } else { 30.0 }),
            )
        });
        let solid_sprites = self.marks.iter().filter_map(|mark| match mark.shape {
            Shape::Sprite { rect, .. } | Shape::Ready(Primitive::Picture { rect, .. })
                if mark.style.opacity == 1.0 =>
            {
                Some(rect.expanded(-rect.width().min(rect.height()) * 0.1))
            }
            _ => None,
        });
        let solids = knobs.chain(solid_sprites).collect();
        self.marks.into_iter().for_each(|mark| out.mark(mark));

        let (backdrop, marks) = out.items.split_at(backdrop);
        let mut placer = Placer::new(backdrop, marks, solids, self.reserved);
        placer.place_all(self.labels, self.canvas.smallest_text, measure, &mut out);
        Drawing {
            items: out.items,
            handles: self.handles,
            buttons: self.buttons,
            doors: self.doors,
            follow: self.follow,
            tap: self.tap,
            cameras: self.cameras,
            #[cfg(test)]
            unplaced: placer.unplaced,
        }
    }
}

pub(super) struct Lowering {
    items: Vec<Item>,
    pub clip: Rect,
}

impl Lowering {
    pub fn push(&mut self, primitive: Primitive, style: Style) {
        let Style { role, opacity, link, .. } = style;
        self.items.push(Item { primitive, role, opacity, link, clip: self.clip });
    }

    fn fill(&mut self, primitive: impl FnOnce() -> Primitive, style: Style) {
        if style.fill > 0.0 {
            self.push(primitive(), style.faded(style.opacity * style.fill));
        }
    }

    fn mark(&mut self, Mark { shape, style, clip }: Mark) {
        self.clip = clip;
        match shape {
            Shape::Path(points) => self.stroke(points, false, style),
            Shape::Segments(segments) => {
                self.push(Primitive::Segments { segments, width: style.width }, style);
            }
            Shape::Arrow(points) => self.arrow(points, style),
            Shape::Polygon(corners) => self.polygon(corners, style),
            Shape::Circle { centre, radius } => self.circle(centre, radius, style),
            Shape::Rounded { rect, radius } => self.rounded(rect, radius, style),
            Shape::Sector { centre, radius, sweep } => {
                let arc = arc(centre, radius, sweep);
                self.fill(|| Primitive::Fan([&[centre], &arc[..]].concat()), style);
                self.stroke(arc, false, style);
            }
            Shape::Dots { centres, radius } => {
                for centre in centres.into_iter().filter(|centre| clip.contains(*centre)) {
                    self.push(Primitive::Disc { centre, radius }, style);
                }
            }
            Shape::Blocks(blocks) => self.push(Primitive::Blocks(blocks), style),
            Shape::Sprite { sprite, rect } if rect.overlaps(clip) => {
                sprite.lower(rect, style, self)
            }
            Shape::Sprite { .. } => {}
            Shape::Ready(primitive) => self.push(primitive, style),
        }
    }

    pub fn stroke(&mut self, mut points: Vec<Vec2>, closed: bool, style: Style) {
        points.dedup_by(|a, b| (*a - *b).length() < 0.05);
        if style.width == 0.0 || points.len() < 2 {
            return;
        }
        let line = Primitive::Line { points, closed, width: style.width };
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
        self.stroke(corners, true, style);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, style: Style) {
        self.fill(|| Primitive::Rounded { rect, radius, width: 0.0 }, style);
        if style.width > 0.0 {
            self.push(Primitive::Rounded { rect, radius, width: style.width }, style);
        }
    }

    fn circle(&mut self, centre: Vec2, radius: f64, style: Style) {
        self.fill(|| Primitive::Disc { centre, radius }, style);
        if style.dashed {
            self.stroke(arc(centre, radius, TAU), false, style);
        } else if style.width > 0.0 {
            self.push(Primitive::Ring { centre, radius, width: style.width }, style);
        }
    }

    fn arrow(&mut self, mut points: Vec<Vec2>, style: Style) {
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
        self.stroke(points, false, style);
        self.polygon(vec![tip, base + wing, base - wing], style.wash(1.0));
    }
}

fn arc(centre: Vec2, radius: f64, sweep: f64) -> Vec<Vec2> {
    let pieces = (sweep.abs() * radius.sqrt()).ceil().clamp(2.0, 160.0);
    (0..=pieces as u32)
        .map(|i| centre + Vec2::polar(radius, sweep * f64::from(i) / pieces))
        .collect()
}

/// Only the dashes in sight are made, however long the line is.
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
