//! Turns a figure's marks and labels into a [`Drawing`] of primitives.

use super::{
    Drawing, Figure, Font, Knob, Primitive,
    drawing_builder::DrawingBuilder,
    label_layout::Placer,
    mark::{Mark, Shape},
};
use crate::base::math::{Rect, Vec2};

impl Figure {
    /// Makes the finished drawing. `measure` must return the width of a text in a font.
    pub fn lower(mut self, measure: &mut dyn FnMut(&str, Font) -> f64) -> Drawing {
        let mut out = DrawingBuilder { items: Vec::with_capacity(320), clip: self.area() };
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
            canvas_links: self.canvas_links,
            follow: self.follow,
            tap: self.tap,
            cameras: self.cameras,
            #[cfg(test)]
            unplaced: placer.unplaced,
        }
    }
}

impl DrawingBuilder {
    fn mark(&mut self, Mark { shape, style, clip }: Mark) {
        self.clip = clip;
        match shape {
            Shape::Path(points) => self.stroke(points, style),
            Shape::Segments(segments) => {
                self.push(Primitive::Segments { segments, width: style.width }, style);
            }
            Shape::Arrow(points) => self.arrow(points, style),
            Shape::Polygon(corners) => self.polygon(corners, style),
            Shape::Circle { centre, radius } => self.circle(centre, radius, style),
            Shape::Rounded { rect, radius } => self.rounded(rect, radius, style),
            Shape::Sector { centre, radius, sweep } => self.sector(centre, radius, sweep, style),
            Shape::Dots { centres, radius } => {
                for centre in centres.into_iter().filter(|centre| clip.contains(*centre)) {
                    self.push(Primitive::Disc { centre, radius }, style);
                }
            }
            Shape::Blocks(blocks) => self.push(Primitive::Blocks(blocks), style),
            Shape::Sprite { sprite, rect } if rect.overlaps(clip) => {
                sprite.lower(rect, style, self);
            }
            Shape::Sprite { .. } => {}
            Shape::Ready(primitive) => self.push(primitive, style),
        }
    }
}
