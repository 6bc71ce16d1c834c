//! Cameras, which map a lesson's world coordinates onto the canvas.

use super::Lens;
use crate::base::math::{Rect, Vec2, vec2};

/// What a camera is asked to show.
#[derive(Clone, Debug)]
pub struct Framing {
    world: Rect,
    /// Canvas space left free around the world, for axes and labels.
    margin: f64,
    keep: Vec<Vec2>,
    y_up: bool,
}

impl Framing {
    pub fn new(world: Rect, margin: f64) -> Self {
        Self { world, margin, keep: Vec::new(), y_up: false }
    }

    /// Zooms out as far as it takes to keep these points in sight.
    pub fn keeping(mut self, points: impl IntoIterator<Item = Vec2>) -> Self {
        self.keep.extend(points);
        self
    }

    /// Also keeps in sight those of `points` that are near the world. A framing that keeps no
    /// points of its own never zooms out, and is left as it is.
    pub(super) fn with_nearby(&self, points: &[Vec2]) -> Self {
        let near = self.world.expanded(self.world.width() * 0.6);
        self.clone().keeping(
            points.iter().copied().filter(|point| !self.keep.is_empty() && near.contains(*point)),
        )
    }

    pub fn y_up(self, y_up: bool) -> Self {
        Self { y_up, ..self }
    }
}

/// Maps a world onto part of the canvas. This is the only place where y is flipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub area: Rect,
    /// The canvas length of one world unit.
    pub zoom: f64,
    /// The world point in the middle of `area`.
    centre: Vec2,
    y_sign: f64,
    /// Whether the user has zoomed in, so that points which the lesson keeps in sight may be
    /// hidden.
    pub is_magnified: bool,
}

/// How near to the edge a handle may go, on the canvas, so that all of its ring stays in sight.
const EDGE: f64 = 16.0;

impl Camera {
    pub(super) fn identity(area: Rect) -> Self {
        Self { area, zoom: 1.0, centre: area.centre(), y_sign: 1.0, is_magnified: false }
    }

    pub fn fit(area: Rect, framing: &Framing) -> Self {
        let showing = |world: Rect, margin: f64| {
            let room = area.expanded(-margin).size();
            let zoom = |room: f64, span: f64| room.max(1.0) / span.max(1e-6);
            let zoom = zoom(room.x, world.width()).min(zoom(room.y, world.height()));
            let y_sign = if framing.y_up { -1.0 } else { 1.0 };
            Self { area, zoom, centre: world.centre(), y_sign, is_magnified: false }
        };
        let usual = showing(framing.world, framing.margin);
        let reach = usual.reachable();
        if framing.keep.iter().all(|point| reach.expanded(1.0).contains(*point)) {
            return usual;
        }
        // Growing from what is in sight makes the zoom continuous as a point leaves.
        showing(framing.keep.iter().fold(reach, |all, point| all.including(*point)), EDGE)
    }

    /// This camera with the user's zoom applied.
    pub fn through(self, lens: Lens) -> Self {
        if lens == Lens::NONE {
            return self;
        }
        let centre = self.to_world(self.area.centre() + lens.shift.scaled(self.area.size()));
        Self { zoom: self.zoom * lens.magnification, centre, is_magnified: true, ..self }
    }

    pub fn to_canvas(self, world: Vec2) -> Vec2 {
        self.area.centre() + self.direction_to_canvas(world - self.centre) * self.zoom
    }

    pub fn to_world(self, canvas: Vec2) -> Vec2 {
        self.centre + self.direction_to_canvas(canvas - self.area.centre()) / self.zoom
    }

    pub fn rect_to_canvas(self, world: Rect) -> Rect {
        Rect::spanning(self.to_canvas(world.min), self.to_canvas(world.max))
    }

    /// A world direction as it looks on the canvas.
    pub fn direction_to_canvas(self, direction: Vec2) -> Vec2 {
        vec2(direction.x, direction.y * self.y_sign)
    }

    /// A world angle as it looks on the canvas.
    pub fn turn_angle(self, radians: f64) -> f64 {
        radians * self.y_sign
    }

    /// The part of the world that is in sight.
    pub fn visible(self) -> Rect {
        Rect::around(self.centre, self.area.size() / self.zoom)
    }

    /// The part of the world that a handle can be dragged to.
    pub fn reachable(self) -> Rect {
        self.visible().expanded(-EDGE / self.zoom)
    }
}
