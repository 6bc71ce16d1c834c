//! Something that was drawn, and the way from its coordinates to the window.

use super::{Id, Origin};
use crate::base::math::{Rect, Vec2};

/// Takes a point of the coordinates that a program thinks in to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub zoom: f64,
    pub shift: Vec2,
}

impl View {
    pub const PLAIN: Self = Self { zoom: 1.0, shift: Vec2::ZERO };

    pub fn point(self, point: Vec2) -> Vec2 {
        point * self.zoom + self.shift
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::spanning(self.point(rect.min), self.point(rect.max))
    }

    /// The view of coordinates to which `offset` is added first.
    pub fn after(self, offset: Vec2) -> Self {
        Self { shift: self.point(offset), ..self }
    }
}

/// One picture or shape.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub origin: Origin,
    /// On the window.
    pub bounds: Rect,
    /// The x and y that it was drawn at, such as a picture's corner or a circle's centre.
    pub anchor: Option<[Id; 2]>,
    /// From the surface or the canvas that it was drawn on.
    pub view: View,
}
