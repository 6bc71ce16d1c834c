//! The parts of a figure that can be dragged or pressed.

use super::Camera;
use crate::{
    base::{
        math::{Rect, Vec2, angle, scale::snap},
        quantity::Key,
    },
    model::param::{Edit, Number, Params, Point},
};

/// A key of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKey {
    Left,
    Right,
    Jump,
}

impl GameKey {
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Jump => "jump",
        }
    }
}

/// What a dragged point is rounded to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Snap {
    /// Each coordinate snaps to a multiple of this length.
    Grid(f64),
    /// The direction from this centre snaps to a multiple of 30° or 45°, and the distance to one of
    /// 10.
    Angles(Vec2),
}

impl Snap {
    fn apply(self, point: Vec2) -> Vec2 {
        match self {
            Self::Grid(step) => Vec2 { x: snap(point.x, step), y: snap(point.y, step) },
            Self::Angles(centre) => {
                let arm = point - centre;
                let degrees = arm.angle().to_degrees();
                let (a, b) = (snap(degrees, 30.0), snap(degrees, 45.0));
                let special = if (a - degrees).abs() < (b - degrees).abs() { a } else { b };
                let arm = Vec2::polar(snap(arm.length(), 10.0), special.to_radians());
                // cos 90° is not quite 0 in binary, and the caption would notice.
                let clean = |part: f64| if part.abs() < 1e-9 { 0.0 } else { part };
                centre + Vec2 { x: clean(arm.x), y: clean(arm.y) }
            }
        }
    }
}

/// How a handle's position in the world sets parameters.
#[derive(Clone, Copy, Debug)]
pub enum Bind {
    /// Sets a point to the handle's position, measured from `origin`.
    Point { point: Point, origin: Vec2, snap: Snap },
    /// Sets a number to the handle's x.
    Across(Number),
    /// Sets a number to the handle's y.
    Height(Number),
    /// Sets a number to the handle's distance from a centre.
    Radius(Number, Vec2),
    /// Sets a number to the handle's direction from a centre, in degrees.
    Angle(Number, Vec2),
}

impl Bind {
    pub fn point(point: Point) -> Self {
        Self::measured_from(Vec2::ZERO, point)
    }

    pub fn measured_from(origin: Vec2, point: Point) -> Self {
        Self::Point { point, origin, snap: Snap::Grid(1.0) }
    }

    /// The parameters that it sets.
    pub fn keys(&self) -> Vec<Key> {
        match self {
            Self::Point { point: Point(x, y), .. } => vec![x.key(), y.key()],
            Self::Across(number)
            | Self::Height(number)
            | Self::Radius(number, _)
            | Self::Angle(number, _) => {
                vec![number.key()]
            }
        }
    }

    pub fn edits(&self, world: Vec2, params: &Params) -> Vec<Edit> {
        let snapped =
            |number: &Number, value: f64| params.nearest(number, snap(value, number.step));
        match self {
            Self::Point { point: Point(x, y), origin, snap } => {
                let at = snap.apply(world - *origin);
                vec![params.nearest(x, at.x), params.nearest(y, at.y)]
            }
            Self::Across(number) => vec![snapped(number, world.x)],
            Self::Height(number) => vec![snapped(number, world.y)],
            Self::Radius(number, centre) => vec![snapped(number, (world - *centre).length())],
            Self::Angle(number, centre) => {
                let degrees = snap(angle::degrees((world - *centre).angle()), number.step);
                vec![snapped(number, if degrees == -180.0 { 180.0 } else { degrees })]
            }
        }
    }
}

/// How a handle is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Knob {
    Large,
    /// A smaller dot, for a handle that resizes rather than moves.
    Small,
    /// A ring of this canvas radius, around a thing that is plain to see.
    Ring(f64),
    /// Nothing is drawn: the thing is dragged by its body.
    Hidden,
}

impl Knob {
    /// The radius of the halo and of the dot, for a knob that is a dot.
    pub fn radii(self) -> Option<(f64, f64)> {
        match self {
            Self::Large => Some((20.0, 7.5)),
            Self::Small => Some((13.0, 5.0)),
            Self::Ring(_) | Self::Hidden => None,
        }
    }
}

/// A point of the figure that can be dragged to set parameters.
#[derive(Clone, Debug)]
pub struct Handle {
    /// The lesson's message `handle-<name>` describes the handle.
    pub name: &'static str,
    /// The handle's position on the canvas.
    pub at: Vec2,
    /// An area of the canvas that can be grabbed to drag the handle too.
    pub body: Option<Rect>,
    pub knob: Knob,
    /// Whether a press anywhere in its camera's area brings the handle there.
    pub goes_to_a_tap: bool,
    pub bind: Bind,
    pub camera: Camera,
}

impl Handle {
    pub fn knob(&mut self, knob: Knob) -> &mut Self {
        self.knob = knob;
        self
    }

    /// Lets this world rectangle be grabbed too.
    pub fn with_body(&mut self, body: Rect) {
        self.body = Some(self.camera.rect_to_canvas(body));
    }

    /// The edits that bring the handle to a point on the canvas, or as near as stays in sight.
    pub fn edits(&self, canvas: Vec2, params: &Params) -> Vec<Edit> {
        self.bind.edits(self.camera.reachable().nearest(self.camera.to_world(canvas)), params)
    }

    /// The edits that move it by `push` world units, as the push looks on the canvas.
    pub fn nudged(&self, push: Vec2, params: &Params) -> Vec<Edit> {
        let at = self.camera.to_world(self.at);
        match self.bind {
            Bind::Angle(_, centre) => {
                let turned = (at - centre).angle() + (push.x + push.y).to_radians();
                self.bind.edits(centre + Vec2::polar(1.0, turned), params)
            }
            // A push smaller than the snap would be snapped straight back.
            Bind::Point { point, origin, .. } => Bind::measured_from(origin, point)
                .edits(at + self.camera.direction_to_canvas(push), params),
            bind => bind.edits(at + self.camera.direction_to_canvas(push), params),
        }
    }
}

/// Parameters that follow the pointer while it is over a camera's area.
#[derive(Clone, Copy, Debug)]
pub struct Follow {
    pub bind: Bind,
    pub camera: Camera,
}

/// An area of the canvas that acts as a key of the game.
#[derive(Clone, Copy, Debug)]
pub struct Button {
    pub rect: Rect,
    pub action: GameKey,
}

/// Where a [`CanvasLink`] goes.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkTarget {
    Editor,
    Start,
    /// The lesson with this id, with these of its parameters set.
    Lesson(Key, Vec<(Key, f64)>),
}

/// A button on the canvas that leads to another screen.
#[derive(Clone, Debug)]
pub struct CanvasLink {
    pub rect: Rect,
    pub words: String,
    pub target: LinkTarget,
}
