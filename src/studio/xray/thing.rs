//! Something on the screen, with the lines that drew it and moved it.

use crate::{
    base::math::{Rect, Vec2},
    python::data::Ref,
    studio::trace::{Label, Line, Origin, View},
};
use std::rc::Rc;

pub type ThingId = u32;

/// The line that last changed a coordinate.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// How that line wrote it, unless a library did.
    pub label: Option<Rc<Label>>,
    pub value: f64,
}

#[derive(Clone, Debug)]
pub struct Thing {
    pub id: ThingId,
    pub bounds: Rect,
    pub drawn_by: Line,
    pub drawn_at: Origin,
    /// From the world to the screen, with any camera.
    pub view: View,
    /// Its centre in the world, and how far that has moved since the last picture.
    pub position: Vec2,
    pub motion: Vec2,
    /// Its positions in the latest pictures, ending with this one. It is empty if it has kept still.
    pub trail: Rc<[Vec2]>,
    /// For its x and its y.
    pub sources: [Option<Source>; 2],
    /// The object that keeps its position, if one does.
    pub(super) owner: Option<Ref>,
    /// Whether this is its first picture.
    pub(super) is_new: bool,
}
