//! A drawing's items as the values of SVG elements, rounded to keep the markup short.

use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        picture::Bitmap,
        quantity::{Face, Role},
        style::{
            LIGHT,
            typeface::{outline, text_width},
        },
        text::number::round,
    },
    model::figure::{Font, Item, Primitive},
    share::export::colours,
};

/// Where the SVG goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A page, whose style sheet gives the colours and the fonts.
    Page,
    /// A file that stands alone: on white, in the light colours, with letters as outlines.
    File,
}

/// What `svg/element.svg` shows.
pub struct Element {
    pub shape: Shape,
    /// `None` for a filled shape.
    pub stroke_width: Option<f64>,
    /// `None` for an opaque shape.
    pub opacity: Option<f64>,
    role: Role,
}

/// An element's geometry. Path data is in the syntax of the `d` attribute.
pub enum Shape {
    Path(String),
    Circle { centre: Vec2, radius: f64 },
    Rect { bounds: Bounds, radius: f64 },
    OutlinedText { text: String, data: String },
    Text { text: String, start: Vec2, font: Font, length: f64 },
}

/// A rectangle as SVG's attributes give one.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Bounds {
    pub fn new(rect: Rect) -> Self {
        Self {
            x: rounded(rect.min.x),
            y: rounded(rect.min.y),
            width: rounded(rect.width()),
            height: rounded(rect.height()),
        }
    }

    pub fn view_box(&self) -> String {
        format!("{} {} {} {}", self.x, self.y, self.width, self.height)
    }
}

impl Element {
    pub fn new(item: &Item, target: Target) -> Self {
        let stroke_width = match item.primitive {
            Primitive::Line { width, .. }
            | Primitive::Segments { width, .. }
            | Primitive::Ring { width, .. } => Some(width),
            Primitive::Rounded { width, .. } if width > 0.0 => Some(width),
            _ => None,
        };
        Self {
            shape: Shape::new(&item.primitive, target),
            stroke_width: stroke_width.map(rounded),
            opacity: (item.opacity < 1.0).then(|| round(item.opacity, 2)),
            role: item.role,
        }
    }

    /// The CSS class that colours the element in a page.
    pub fn class(&self) -> &'static str {
        colours::class(self.role)
    }

    /// The element's colour in a file.
    pub fn colour(&self) -> String {
        colours::hex(LIGHT.role(self.role))
    }
}

impl Shape {
    fn new(primitive: &Primitive, target: Target) -> Self {
        match primitive {
            Primitive::Line { points, closed: false, .. } => Self::Path(open_path(points)),
            Primitive::Line { points, closed: true, .. }
            | Primitive::Polygon(points)
            | Primitive::Fan(points) => Self::Path(open_path(points) + "z"),
            Primitive::Segments { segments, .. } => {
                Self::Path(segments.iter().map(|ends| open_path(ends)).collect())
            }
            Primitive::Blocks(blocks) => Self::Path(blocks.iter().map(rect_path).collect()),
            Primitive::Stencil { rect, bitmap } | Primitive::Picture { rect, bitmap, .. } => {
                Self::Path(opaque_runs(*rect, bitmap).iter().map(rect_path).collect())
            }
            Primitive::Disc { centre, radius } | Primitive::Ring { centre, radius, .. } => {
                Self::Circle { centre: rounded_point(*centre), radius: rounded(*radius) }
            }
            Primitive::Rounded { rect, radius, .. } => Self::Rect {
                bounds: Bounds::new(*rect),
                radius: rounded(radius.min(rect.height() / 2.0)),
            },
            Primitive::Text { rect, text, font } => {
                let baseline_start = vec2(rect.min.x, rect.centre().y + font.size * 0.36);
                match target {
                    Target::Page => Self::Text {
                        text: text.clone(),
                        start: rounded_point(baseline_start),
                        font: *font,
                        length: rounded(rect.width()),
                    },
                    Target::File => Self::OutlinedText {
                        text: text.clone(),
                        data: outline(text, face(*font), font.size, baseline_start),
                    },
                }
            }
        }
    }
}

/// The width of the text in the bundled fonts.
pub fn measure(text: &str, font: Font) -> f64 {
    text_width(text, face(font), font.size)
}

fn face(font: Font) -> Face {
    if font.bold { Face::Bold } else { Face::Regular }
}

/// Rounds to a tenth of a pixel.
fn rounded(value: f64) -> f64 {
    round(value, 1)
}

fn rounded_point(point: Vec2) -> Vec2 {
    vec2(rounded(point.x), rounded(point.y))
}

fn open_path(points: &[Vec2]) -> String {
    let pair = |point: &Vec2| format!("{} {}", rounded(point.x), rounded(point.y));
    format!("M{}", points.iter().map(pair).collect::<Vec<_>>().join(" "))
}

fn rect_path(rect: &Rect) -> String {
    let (min, max) = (rounded_point(rect.min), rounded_point(rect.max));
    format!("M{} {}H{}V{}H{}z", min.x, min.y, max.x, max.y, min.x)
}

/// A rectangle for each horizontal run of opaque pixels, when the bitmap fills `rect`.
fn opaque_runs(rect: Rect, bitmap: &Bitmap) -> Vec<Rect> {
    let corner = |x: usize, y: usize| {
        rect.point(x as f64 / bitmap.width as f64, y as f64 / bitmap.height as f64)
    };
    let columns: Vec<_> = (0..bitmap.width).collect();
    let row = |y| {
        let is_opaque = move |x: &usize| bitmap.alpha(*x, y) >= 128;
        let runs = columns
            .chunk_by(move |a, b| is_opaque(a) == is_opaque(b))
            .filter(move |run| is_opaque(&run[0]));
        runs.map(move |run| Rect::spanning(corner(run[0], y), corner(run[0] + run.len(), y + 1)))
    };
    (0..bitmap.height).flat_map(row).collect()
}
