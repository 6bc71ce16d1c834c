//! What a pen records, before it is lowered to primitives.

use super::{Primitive, Sprite, Style};
use crate::base::math::{Rect, Vec2};

/// The geometry of a mark, in canvas coordinates.
pub(super) enum Shape {
    Path(Vec<Vec2>),
    Segments(Vec<[Vec2; 2]>),
    /// A path with a head on its last point.
    Arrow(Vec<Vec2>),
    /// A polygon, which must be convex if it is filled.
    Polygon(Vec<Vec2>),
    Circle {
        centre: Vec2,
        radius: f64,
    },
    Rounded {
        rect: Rect,
        radius: f64,
    },
    Sector {
        centre: Vec2,
        radius: f64,
        sweep: f64,
    },
    Dots {
        centres: Vec<Vec2>,
        radius: f64,
    },
    Blocks(Vec<Rect>),
    /// A primitive, which needs no lowering.
    Ready(Primitive),
    Sprite {
        sprite: Sprite,
        rect: Rect,
    },
}

/// A shape with its style, and the area that it is clipped to.
pub(super) struct Mark {
    pub shape: Shape,
    pub style: Style,
    pub clip: Rect,
}
