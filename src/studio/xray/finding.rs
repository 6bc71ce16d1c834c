//! One piece of the lessons' maths in a frame.

use super::ThingId;
use crate::{
    base::math::{Rect, Vec2},
    studio::trace::{Line, Origin, View},
};
use serde_json::{Value, json};

/// Each kind is the subject of the core lesson with the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Boxes,
    Circles,
    Direction,
    Jump,
    Scroll,
    Step,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Direction => "direction",
            Self::Step => "step",
            Self::Circles => "circles",
            Self::Boxes => "boxes",
            Self::Jump => "jump",
            Self::Scroll => "scroll",
        }
    }
}

/// The numbers of a finding, in the coordinates that its code uses.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `result` is what the call gave. It is swapped if that call was given dx first.
    Direction { from: Vec2, to: Vec2, result: f64, is_in_degrees: bool, is_swapped: bool },
    /// It is polar if it was made of cos and sin, or of a unit vector. `middle` is the middle of
    /// its picture, since its own position may be a corner.
    Step { from: Vec2, to: Vec2, middle: Vec2, is_polar: bool },
    /// A reach that is not a sum is all one radius. `result` is the comparison's own value.
    Circles { centres: [Vec2; 2], radii: [f64; 2], is_hit: bool, result: bool },
    /// A test such as `abs(ax - bx) < 30` knows no widths, but only a `reach` along x or y. Along
    /// that axis, one box is a point, and the other is the reach on each side of a point.
    Boxes { boxes: [Rect; 2], reach: [Option<f64>; 2], is_hit: bool },
    /// From the take-off to this frame.
    Jump { path: Vec<Vec2> },
    /// What is taken from `count` positions, and where one of those was drawn.
    Scroll { offset: Vec2, count: usize, example: Vec2 },
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub origin: Origin,
    pub shape: Shape,
    /// The way to the screen, or `None` if that is not known.
    pub view: Option<View>,
    /// The things that its two ends or bodies were drawn as.
    pub things: [Option<ThingId>; 2],
}

impl Finding {
    pub fn kind(&self) -> Kind {
        match self.shape {
            Shape::Direction { .. } => Kind::Direction,
            Shape::Step { .. } => Kind::Step,
            Shape::Circles { .. } => Kind::Circles,
            Shape::Boxes { .. } => Kind::Boxes,
            Shape::Jump { .. } => Kind::Jump,
            Shape::Scroll { .. } => Kind::Scroll,
        }
    }

    /// Its line and its kind, which many findings of a frame may share.
    pub fn topic(&self) -> (Line, Kind) {
        (self.origin.line, self.kind())
    }

    /// Its points in the coordinates of its code.
    pub fn own_points(&self) -> Vec<Vec2> {
        match &self.shape {
            Shape::Direction { from, to, .. } | Shape::Step { from, to, .. } => vec![*from, *to],
            Shape::Circles { centres, .. } => centres.to_vec(),
            Shape::Boxes { boxes: [a, b], .. } => vec![a.min, a.max, b.min, b.max],
            Shape::Jump { path } => path.clone(),
            Shape::Scroll { offset, .. } => vec![*offset],
        }
    }

    /// Its points on the screen. There are none if it could not be placed.
    pub fn points(&self) -> Vec<Vec2> {
        let place = |view: View| self.own_points().into_iter().map(move |point| view.point(point));
        self.view.into_iter().flat_map(place).collect()
    }

    /// Whether its numbers are small enough to draw.
    pub(super) fn is_drawable(&self) -> bool {
        let are_small =
            |points: &[Vec2]| points.iter().all(|point| point.x.abs() + point.y.abs() < 1e7);
        let has_view =
            self.view.is_none_or(|view| are_small(&[view.shift, Vec2::splat(view.zoom)]));
        has_view
            && match self.shape {
                Shape::Boxes { boxes: [a, b], .. } => are_small(&[a.min, a.max, b.min, b.max]),
                Shape::Circles { centres: [a, b], radii: [x, y], .. } => {
                    are_small(&[a, b, Vec2 { x, y }])
                }
                _ => are_small(&self.own_points()),
            }
    }

    /// For a test, whether it hit.
    pub fn is_hit(&self) -> bool {
        matches!(
            self.shape,
            Shape::Circles { is_hit: true, .. } | Shape::Boxes { is_hit: true, .. }
        )
    }

    /// For a test, how far the two are from touching. It is negative where they overlap.
    pub fn gap(&self) -> Option<f64> {
        match self.shape {
            Shape::Circles { centres: [a, b], radii, .. } => {
                Some((b - a).length() - radii[0] - radii[1])
            }
            Shape::Boxes { boxes: [a, b], .. } => {
                let apart =
                    |low: [f64; 2], high: [f64; 2]| (low[0] - high[1]).max(low[1] - high[0]);
                let across = apart([a.min.x, b.min.x], [a.max.x, b.max.x]);
                let down = apart([a.min.y, b.min.y], [a.max.y, b.max.y]);
                Some(if across > 0.0 && down > 0.0 {
                    libm::hypot(across, down)
                } else {
                    across.max(down)
                })
            }
            _ => None,
        }
    }

    /// As `ugoki run --xray` prints it.
    pub fn to_json(&self, file: &str) -> Value {
        let pair = |point: Vec2| json!([point.x, point.y]);
        let result = match &self.shape {
            Shape::Direction { result, .. } => json!(result),
            Shape::Step { from, to, .. } => pair(*to - *from),
            Shape::Circles { result, .. } | Shape::Boxes { is_hit: result, .. } => json!(result),
            Shape::Jump { path } => json!(path[0].y - path[path.len() - 1].y),
            Shape::Scroll { offset, .. } => pair(*offset),
        };
        let points: Vec<_> = self.points().into_iter().map(pair).collect();
        let (kind, line) = (self.kind().id(), self.origin.line.number);
        json!({"kind": kind, "file": file, "line": line, "points": points, "result": result})
    }
}
