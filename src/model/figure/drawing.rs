//! A finished drawing, and the primitives that it is made of.

use super::{Button, Camera, CanvasLink, Follow, Font, Handle};
use crate::base::{
    math::{Rect, Vec2},
    picture::Bitmap,
    quantity::{Key, Role},
};
use std::rc::Rc;

/// All that a painter must know how to draw, in canvas coordinates.
#[derive(Clone, Debug)]
pub enum Primitive {
    Line {
        points: Vec<Vec2>,
        closed: bool,
        width: f64,
    },
    Segments {
        segments: Vec<[Vec2; 2]>,
        width: f64,
    },
    /// A filled convex polygon.
    Polygon(Vec<Vec2>),
    /// Filled triangles that share the first point, without smoothed edges.
    Fan(Vec<Vec2>),
    Disc {
        centre: Vec2,
        radius: f64,
    },
    Ring {
        centre: Vec2,
        radius: f64,
        width: f64,
    },
    /// A rounded rectangle, which is filled if `width` is 0, and otherwise outlined.
    Rounded {
        rect: Rect,
        radius: f64,
        width: f64,
    },
    /// Rectangles that are filled without smoothed edges, which would show as seams.
    Blocks(Vec<Rect>),
    /// A bitmap's opaque pixels, drawn as squares in the role's colour.
    Stencil {
        rect: Rect,
        bitmap: Rc<Bitmap>,
    },
    /// A bitmap in its own colours, rotated about its middle by `turn` radians.
    Picture {
        rect: Rect,
        turn: f64,
        bitmap: Rc<Bitmap>,
    },
    Text {
        rect: Rect,
        text: String,
        font: Font,
    },
}

/// A primitive, with all that a painter needs to colour and clip it.
#[derive(Clone, Debug)]
pub struct Item {
    pub primitive: Primitive,
    pub role: Role,
    pub opacity: f64,
    /// The quantity that the item is highlighted with.
    pub link: Option<Key>,
    pub clip: Rect,
}

/// A lowered figure.
#[derive(Debug)]
pub struct Drawing {
    /// The items, from back to front.
    pub items: Vec<Item>,
    pub handles: Vec<Handle>,
    pub buttons: Vec<Button>,
    pub canvas_links: Vec<CanvasLink>,
    pub follow: Option<Follow>,
    pub tap: Option<super::GameKey>,
    pub cameras: Vec<Camera>,
    /// The text of each label that is not optional but found no room.
    #[cfg(test)]
    pub unplaced: Vec<String>,
}

impl Drawing {
    /// The text of each label that names a quantity.
    pub fn quantity_labels(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| match &item.primitive {
            Primitive::Text { text, .. } if item.link.is_some() => Some(text.as_str()),
            _ => None,
        })
    }

    /// The quantity whose label or line is under `point`.
    pub fn link_at(&self, point: Vec2) -> Option<Key> {
        const NEAR: f64 = 9.0;
        let linked = self.items.iter().rev().filter(|item| item.clip.contains(point));
        let distances =
            linked.filter_map(|item| Some((item.link?, item.primitive.distance(point))));
        let near = distances.filter(|(_, distance)| *distance < NEAR);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(link, _)| link)
    }
}

impl Primitive {
    /// Calls `visit` with each straight piece of a line.
    pub(super) fn for_each_segment(&self, mut visit: impl FnMut(Vec2, Vec2)) {
        match self {
            Self::Line { points, closed, .. } => {
                for [a, b] in points.array_windows() {
                    visit(*a, *b);
                }
                if let (true, [first, .., last]) = (closed, points.as_slice()) {
                    visit(*last, *first);
                }
            }
            Self::Segments { segments, .. } => segments.iter().for_each(|[a, b]| visit(*a, *b)),
            _ => {}
        }
    }

    /// The distance from `point`. Filled shapes are too large to point at, and count as far away.
    fn distance(&self, point: Vec2) -> f64 {
        match self {
            Self::Text { rect, .. } | Self::Rounded { rect, .. } => {
                (rect.nearest(point) - point).length()
            }
            Self::Ring { centre, radius, .. } => ((point - *centre).length() - radius).abs(),
            _ => {
                let mut nearest = f64::INFINITY;
                self.for_each_segment(|a, b| {
                    nearest = nearest.min(point.distance_to_segment(a, b));
                });
                nearest
            }
        }
    }
}
