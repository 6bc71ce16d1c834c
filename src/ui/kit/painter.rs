//! Paints a figure's primitives with egui.

use super::{
    fonts::font,
    highlight::Highlight,
    rounded_rect::rounded,
    textures::{WHOLE_TEXTURE, texture},
    theme::Palette,
};
use crate::{
    base::{
        math::{self, Vec2},
        quantity::Face,
    },
    model::figure::{Camera, Canvas, Drawing, Figure, Font, Item, Lens, Primitive},
};
use egui::{
    Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureFilter, TextureId,
    emath::GuiRounding, epaint::text::FontsView,
};

/// The size that figures are designed for; on other canvases the whole figure is scaled a little.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(620.0, 520.0);
const MIN_TEXT_SIZE: f32 = 12.5;
const THUMBNAIL_SCALE: f32 = 0.72;

/// Paints a figure into a rectangle of the screen, and converts points between the figure's canvas
/// and the screen.
#[derive(Clone, Copy, Debug)]
pub struct FigurePainter {
    pub rect: Rect,
    /// The number of screen points to one unit of the canvas.
    pub scale: f32,
    thumbnail: bool,
}

impl FigurePainter {
    pub fn new(rect: Rect) -> Self {
        // The scale moves in steps of 0.1, because each new text size adds glyphs to the font
        // atlas.
        let scale = ((rect.size() / DESIGN_SIZE).min_elem() * 10.0).round() / 10.0;
        Self { rect, scale: scale.clamp(0.75, 1.3), thumbnail: false }
    }

    /// Makes a painter for presenter mode, which lays the figure out as for a phone and enlarges it
    /// to fill `rect`.
    pub fn projected(rect: Rect) -> Self {
        let scale = ((rect.size() / egui::vec2(490.0, 410.0)).min_elem() * 10.0).round() / 10.0;
        Self { rect, scale: scale.clamp(0.75, 1.6), thumbnail: false }
    }

    /// Makes a painter for a figure over a program's picture, which is smaller on a small one.
    pub fn over_picture(rect: Rect) -> Self {
        Self { rect, scale: if rect.width() < 420.0 { 0.8 } else { 1.0 }, thumbnail: false }
    }

    /// Makes a painter that does not scale the figure.
    pub fn plain(rect: Rect) -> Self {
        Self { rect, scale: 1.0, thumbnail: false }
    }

    pub fn thumbnail(rect: Rect) -> Self {
        Self { rect, scale: THUMBNAIL_SCALE, thumbnail: true }
    }

    pub fn to_screen(self, point: Vec2) -> Pos2 {
        self.rect.min + egui::vec2(point.x as f32, point.y as f32) * self.scale
    }

    pub fn rect_to_screen(self, rect: math::Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn to_canvas(self, point: Pos2) -> Vec2 {
        let point = (point - self.rect.min) / self.scale;
        math::vec2(point.x.into(), point.y.into())
    }

    fn font(self, Font { size, bold }: Font) -> FontId {
        font(if bold { Face::Bold } else { Face::Regular }, size as f32 * self.scale)
    }

    /// Builds a figure of this painter's size with `draw`, and turns it into primitives to paint.
    pub fn lower(
        self,
        fonts: &mut FontsView,
        held_cameras: Vec<Camera>,
        lenses: Vec<Lens>,
        draw: impl FnOnce(&mut Figure),
    ) -> Drawing {
        let smallest_text = f64::from(MIN_TEXT_SIZE / self.scale).ceil();
        let mut figure = Figure::new(Canvas {
            size: self.to_canvas(self.rect.max),
            smallest_text,
            held: held_cameras,
            lenses,
            thumbnail: self.thumbnail,
            exported: false,
        });
        draw(&mut figure);
        figure.lower(&mut |text, font| {
            let galley =
                fonts.layout_no_wrap(text.to_owned(), self.font(font), Color32::PLACEHOLDER);
            f64::from(galley.size().x / self.scale)
        })
    }

    pub fn paint(
        self,
        painter: &Painter,
        drawing: &Drawing,
        palette: &Palette,
        highlight: &Highlight,
    ) {
        for items in drawing.items.chunk_by(|a, b| a.clip == b.clip) {
            let mut shapes = Vec::with_capacity(items.len() * 2);
            for item in items {
                if highlight.is_on(item.link) {
                    self.add_glow(item, palette.glow(item.role), &mut shapes);
                }
                let color = palette.role(item.role).gamma_multiply(item.opacity as f32);
                self.add_primitive(painter, &item.primitive, color, &mut shapes);
            }
            painter.with_clip_rect(self.rect_to_screen(items[0].clip)).extend(shapes);
        }
    }

    /// Paints with a dark edge behind each line and each label, so that they show over any picture.
    pub fn paint_outlined(self, painter: &Painter, drawing: &Drawing, palette: &Palette) {
        let (mut edges, mut shapes) = (Vec::new(), Vec::new());
        for item in &drawing.items {
            let edge = palette.background.gamma_multiply(0.8 * item.opacity as f32);
            let clip = self.rect_to_screen(item.clip);
            let mut own = Vec::new();
            match &item.primitive {
                Primitive::Text { rect, .. } => {
                    own.push(Shape::rect_filled(
                        self.rect_to_screen(*rect).expand2(egui::vec2(3.0, 0.0)),
                        5.0,
                        edge,
                    ));
                }
                Primitive::Disc { centre, radius } if *radius < 6.0 => {
                    own.push(Shape::circle_filled(
                        self.to_screen(*centre),
                        *radius as f32 * self.scale + 1.2,
                        edge,
                    ));
                }
                Primitive::Rounded { rect, radius, .. }
                    if rect.width().min(rect.height()) < 12.0 =>
                {
                    own.push(Shape::rect_filled(
                        self.rect_to_screen(*rect).expand(2.0),
                        *radius as f32 + 2.0,
                        edge,
                    ));
                }
                outline => self.add_outline(outline, edge, 2.5, &mut own),
            }
            // A label's backing also hides the lines under it.
            let is_text = matches!(item.primitive, Primitive::Text { .. });
            if is_text { &mut shapes } else { &mut edges }
                .extend(own.drain(..).map(|shape| (clip, shape)));
            let color = palette.role(item.role).gamma_multiply(item.opacity as f32);
            self.add_primitive(painter, &item.primitive, color, &mut own);
            shapes.extend(own.into_iter().map(|shape| (clip, shape)));
        }
        for (clip, shape) in edges.into_iter().chain(shapes) {
            painter.with_clip_rect(clip).add(shape);
        }
    }

    /// Adds the highlight that goes behind `item`.
    fn add_glow(self, item: &Item, color: Color32, shapes: &mut Vec<Shape>) {
        const SPREAD: f32 = 11.0;
        match &item.primitive {
            Primitive::Text { rect, .. } => {
                shapes.push(Shape::rect_filled(
                    self.rect_to_screen(*rect).expand2(egui::vec2(4.0, 1.0)),
                    5.0,
                    color,
                ));
            }
            Primitive::Rounded { rect, radius, .. } => {
                let grown = self.rect_to_screen(*rect).expand(SPREAD / 2.0);
                shapes.push(Shape::rect_filled(grown, *radius as f32 + SPREAD / 2.0, color));
            }
            Primitive::Disc { centre, radius } if *radius < 12.0 => {
                shapes.push(Shape::circle_filled(
                    self.to_screen(*centre),
                    *radius as f32 * self.scale + 3.0,
                    color,
                ));
            }
            outline => self.add_outline(outline, color.gamma_multiply(1.4), SPREAD, shapes),
        }
    }

    fn add_outline(
        self,
        primitive: &Primitive,
        color: Color32,
        extra_width: f32,
        shapes: &mut Vec<Shape>,
    ) {
        let stroke =
            |width: &f64| Stroke::new((*width as f32 * self.scale).max(1.0) + extra_width, color);
        match primitive {
            Primitive::Line { points, closed: true, width } => {
                shapes.push(Shape::closed_line(self.points(points), stroke(width)));
            }
            Primitive::Line { points, width, .. } => {
                shapes.push(Shape::line(self.points(points), stroke(width)));
            }
            Primitive::Segments { segments, width } => {
                let segment = |ends: &[Vec2; 2]| {
                    Shape::line_segment(ends.map(|end| self.to_screen(end)), stroke(width))
                };
                shapes.extend(segments.iter().map(segment));
            }
            Primitive::Ring { centre, radius, width } => {
                // egui strokes a circle on its outside, and the maths is at the middle of the line.
                let radius = *radius as f32 * self.scale - stroke(width).width / 2.0;
                shapes.push(Shape::circle_stroke(self.to_screen(*centre), radius, stroke(width)));
            }
            _ => {}
        }
    }

    fn image(self, texture: TextureId, rect: math::Rect, turn: f32, tint: Color32) -> Shape {
        let (rect, mut mesh) = (self.rect_to_screen(rect), Mesh::with_texture(texture));
        mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, tint);
        mesh.rotate(egui::emath::Rot2::from_angle(turn), rect.center());
        Shape::mesh(mesh)
    }

    fn points(self, points: &[Vec2]) -> Vec<Pos2> {
        points.iter().map(|point| self.to_screen(*point)).collect()
    }

    fn add_primitive(
        self,
        painter: &Painter,
        primitive: &Primitive,
        color: Color32,
        shapes: &mut Vec<Shape>,
    ) {
        let shape = match primitive {
            // These are grid lines, which are sharper and far cheaper as plain strips on whole
            // pixels.
            Primitive::Segments { segments, width: 1.0 }
                if segments.iter().all(|[a, b]| a.x == b.x || a.y == b.y) =>
            {
                let pixels_per_point = painter.pixels_per_point();
                let thickness =
                    egui::Vec2::splat(pixels_per_point.round().max(1.0) / pixels_per_point);
                let strip = |[a, b]: &[Vec2; 2]| {
                    let line = Rect::from_two_pos(self.to_screen(*a), self.to_screen(*b))
                        .round_to_pixels(pixels_per_point);
                    Rect::from_min_max(line.min, line.max + thickness)
                };
                solid_rects(segments.iter().map(strip), color)
            }
            Primitive::Line { .. } | Primitive::Segments { .. } | Primitive::Ring { .. } => {
                return self.add_outline(primitive, color, 0.0, shapes);
            }
            Primitive::Polygon(corners) => {
                Shape::convex_polygon(self.points(corners), color, Stroke::NONE)
            }
            Primitive::Fan(points) => {
                let mut mesh = Mesh::default();
                mesh.reserve_vertices(points.len());
                mesh.reserve_triangles(points.len());
                for point in points {
                    mesh.colored_vertex(self.to_screen(*point), color);
                }
                for last in 2..points.len() as u32 {
                    mesh.add_triangle(0, last - 1, last);
                }
                Shape::mesh(mesh)
            }
            Primitive::Disc { centre, radius } => {
                Shape::circle_filled(self.to_screen(*centre), *radius as f32 * self.scale, color)
            }
            Primitive::Rounded { rect, radius, width } => {
                let (rect, radius) = (self.rect_to_screen(*rect), *radius as f32 * self.scale);
                let width = *width as f32 * self.scale;
                let fill = if width == 0.0 { color } else { Color32::TRANSPARENT };
                rounded(painter, rect.expand(width / 2.0), radius, fill, Stroke::new(width, color))
            }
            Primitive::Blocks(blocks) => {
                solid_rects(blocks.iter().map(|block| self.rect_to_screen(*block)), color)
            }
            Primitive::Stencil { rect, bitmap } => self.image(
                texture(painter.ctx(), bitmap, TextureFilter::Nearest),
                *rect,
                0.0,
                color,
            ),
            Primitive::Picture { rect, turn, bitmap } => {
                // A small picture is taken to be pixel art, and is enlarged without smoothing.
                let is_pixel_art = bitmap.width.max(bitmap.height) <= 64;
                let filter =
                    if is_pixel_art { TextureFilter::Nearest } else { TextureFilter::Linear };
                let id = texture(painter.ctx(), bitmap, filter);
                self.image(id, *rect, *turn as f32, Color32::from_white_alpha(color.a()))
            }
            Primitive::Text { rect, text, font } => {
                let galley =
                    painter.layout_no_wrap(text.clone(), self.font(*font), Color32::PLACEHOLDER);
                let corner = self.rect_to_screen(*rect).left_center()
                    - egui::vec2(0.0, galley.size().y / 2.0);
                Shape::galley(corner, galley, color)
            }
        };
        shapes.push(shape);
    }
}

/// Returns one mesh of rectangles without anti-aliasing, so that neighbours show no seam.
fn solid_rects(rects: impl ExactSizeIterator<Item = Rect>, color: Color32) -> Shape {
    let mut mesh = Mesh::default();
    mesh.reserve_vertices(4 * rects.len());
    mesh.reserve_triangles(2 * rects.len());
    for rect in rects {
        mesh.add_colored_rect(rect, color);
    }
    Shape::mesh(mesh)
}
