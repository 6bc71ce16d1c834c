//! Rounded rectangles that are cheaper to draw than egui's own.

use super::mesh_cache::cached_mesh;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, emath::GuiRounding, vec2};

/// A quarter circle as five points. From radius 5 up, egui's own corners have nine, which makes the
/// window's many buttons and cards slower to tessellate without looking any rounder.
const QUARTER: [(f32, f32); 5] =
    [(1.0, 0.0), (0.924, 0.383), (0.707, 0.707), (0.383, 0.924), (0.0, 1.0)];

/// A rounded rectangle, with its outline inside `rect` and on whole pixels.
pub fn rounded(
    painter: &Painter,
    rect: Rect,
    radius: f32,
    fill: Color32,
    outline: Stroke,
) -> Shape {
    let rect = rect.round_to_pixels(painter.pixels_per_point()).shrink(outline.width / 2.0);
    if rect.size().min_elem() <= 2.0 * radius + 1.0 || radius > 12.0 {
        let rect = rect.expand(outline.width / 2.0);
        return egui::epaint::RectShape::new(rect, radius, fill, outline, egui::StrokeKind::Inside)
            .into();
    }
    let sizes = [rect.min.x, rect.min.y, rect.max.x, rect.max.y, radius, outline.width];
    cached_mesh(painter, (sizes.map(f32::to_bits), fill, outline.color), || {
        [Shape::convex_polygon(corners(rect, radius), fill, outline)]
    })
}

fn corners(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let mut points = Vec::with_capacity(4 * QUARTER.len());
    let mut axes = (vec2(radius, 0.0), vec2(0.0, radius));
    for centre in [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()] {
        points.extend(QUARTER.map(|(cos, sin)| centre + axes.0 * cos + axes.1 * sin));
        axes = (axes.1, -axes.0);
    }
    points
}
