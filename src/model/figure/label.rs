//! Text on a figure, and where it asks to go. `label_layout` decides where it does go.

use super::Style;
use crate::base::{
    math::{Rect, Vec2},
    quantity::Rich,
};

/// The size and weight of a label's text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

/// How a label is positioned relative to its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    /// The label is part of a diagram, so it never moves, and shrinks if it is wider than `room`.
    /// `align` is the point of the text that sits on the anchor, as fractions of its size.
    Fixed { align: Vec2, room: f64 },
    /// The label goes wherever there is space, preferably `gap` away in the direction `side`. Its
    /// anchor may move by `slide` either way.
    Free { side: Vec2, gap: f64, slide: Vec2 },
}

/// Text on a figure. The anchor is in the pen's coordinates; sides and gaps are on the canvas.
#[derive(Clone, Debug)]
pub struct Label {
    pub(super) text: Rich,
    pub(super) style: Style,
    pub(super) font: Font,
    pub(super) anchor: Vec2,
    pub(super) placement: Placement,
    /// Whether the label is left out, rather than moved far, when there is no room.
    pub(super) optional: bool,
    pub(super) clip: Rect,
}

impl Label {
    fn new(text: Rich, style: Style, anchor: Vec2, placement: Placement) -> Self {
        let font = Font { size: 18.0, bold: true };
        Self { text, style, font, anchor, placement, optional: false, clip: Rect::default() }
    }

    /// A label that moves to find space, preferably `gap` from `point` in the direction `side`.
    pub fn near(text: Rich, style: Style, point: Vec2, side: Vec2, gap: f64) -> Self {
        let side = side.unit().unwrap_or(Vec2::DOWN);
        Self::new(text, style, point, Placement::Free { side, gap, slide: Vec2::ZERO })
    }

    /// A label that never moves. `align` is the point of the text that sits on `point`, as
    /// fractions of its size.
    pub fn fixed(text: Rich, style: Style, point: Vec2, align: Vec2) -> Self {
        Self::new(text, style, point, Placement::Fixed { align, room: f64::INFINITY }).small()
    }

    /// A label that fits in `cell`, which is in canvas coordinates. `across` puts it at the left
    /// (0), the middle (0.5) or the right (1).
    pub fn inside(text: Rich, style: Style, cell: Rect, across: f64) -> Self {
        let placement = Placement::Fixed { align: Vec2 { x: across, y: 0.5 }, room: cell.width() };
        Self::new(text, style, cell.point(across, 0.5), placement).small()
    }

    pub fn size(mut self, size: f64) -> Self {
        self.font.size = size;
        self
    }

    pub fn small(self) -> Self {
        self.size(15.0)
    }

    pub fn light(mut self) -> Self {
        self.font.bold = false;
        self
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}
