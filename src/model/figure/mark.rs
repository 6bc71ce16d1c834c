use super::{Primitive, Sprite, Style};
use crate::base::math::{Rect, Vec2};

/// In canvas coordinates.
pub(super) enum Shape {
    Path(Vec<Vec2>),
    Segments(Vec<[Vec2; 2]>),
    /// A path with a head on its last point.
    Arrow(Vec<Vec2>),
    /// Convex, if it is filled.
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
    /// One that needs no lowering.
    Ready(Primitive),
    Sprite {
        sprite: Sprite,
        rect: Rect,
    },
}

pub(super) struct Mark {
    pub shape: Shape,
    pub style: Style,
    pub clip: Rect,
}
