use super::Style;
use crate::base::{
    math::{Rect, Vec2},
    quantity::Rich,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// Part of a diagram: exactly here, shrunk if it is wider than `room`. `align` is the point of
    /// the text that sits on the anchor, as fractions of its size.
    Fixed { align: Vec2, room: f64 },
    /// Wherever there is space, by choice `gap` away in the direction `side`. It may move by
    /// `slide` either way.
    Free { side: Vec2, gap: f64, slide: Vec2 },
}

/// Text on a figure. The anchor is in the pen's coordinates; sides and gaps are on the canvas.
#[derive(Clone, Debug)]
pub struct Label {
    pub(super) text: Rich,
    pub(super) style: Style,
    pub(super) font: Font,
    pub(super) anchor: Vec2,
    pub(super) place: Place,
    /// Left out, rather than moved far, when there is no room.
    pub(super) optional: bool,
    pub(super) clip: Rect,
}

impl Label {
    fn new(text: Rich, style: Style, anchor: Vec2, place: Place) -> Self {
        let font = Font { size: 18.0, bold: true };
        Self { text, style, font, anchor, place, optional: false, clip: Rect::default() }
    }

    pub fn near(text: Rich, style: Style, point: Vec2, side: Vec2, gap: f64) -> Self {
        let side = side.unit().unwrap_or(Vec2::DOWN);
        Self::new(text, style, point, Place::Free { side, gap, slide: Vec2::ZERO })
    }

    pub fn fixed(text: Rich, style: Style, point: Vec2, align: Vec2) -> Self {
        Self::new(text, style, point, Place::Fixed { align, room: f64::INFINITY }).small()
    }

    /// In a box of canvas coordinates: at its left (0), middle (0.5) or right (1).
    pub fn inside(text: Rich, style: Style, cell: Rect, across: f64) -> Self {
        let place = Place::Fixed { align: Vec2 { x: across, y: 0.5 }, room: cell.width() };
        Self::new(text, style, cell.point(across, 0.5), place).small()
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
