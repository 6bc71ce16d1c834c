//! A drawing as data.
//!
//! A lesson draws marks with a [`Pen`], in its own world coordinates. [`Figure::lower`] then turns
//! the marks into a few kinds of [`Primitive`] that any painter can show, and places the labels.
//! Canvas coordinates have their origin at the top left, and y grows downward.

mod axes;
mod builder;
mod camera;
mod controls;
mod label;
mod label_layout;
mod lens;
mod level;
mod lower;
mod mark;
mod pen;
mod primitive;
mod region;
mod sprite;
mod style;
mod triangle;

pub use camera::{Camera, Framing};
pub use controls::{Action, Bind, Button, CanvasLink, Follow, Handle, Knob, LinkTarget, Snap};
pub use label::{Font, Label};
pub use lens::Lens;
pub use level::Level;
pub use pen::Pen;
pub use primitive::{Drawing, Item, Primitive};
pub use region::Region;
pub use sprite::Sprite;
pub use style::Style;
pub use triangle::RightTriangle;

use crate::base::{
    math::{Rect, Vec2},
    picture::Bitmap,
    quantity::Key,
};
use mark::Mark;
use std::rc::Rc;

/// What a figure is drawn on.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub size: Vec2,
    /// No label is set smaller than this.
    pub smallest_text: f64,
    /// Cameras to use again, so that the world holds still under a drag.
    pub held: Vec<Camera>,
    /// For each camera in turn.
    pub lenses: Vec<Lens>,
    /// A small picture, with no labels, axes or controls.
    pub thumbnail: bool,
    /// For a page or a file, where nothing can be pressed.
    pub exported: bool,
}

/// The student's own picture, which stands in for the character.
#[derive(Clone, Debug)]
pub struct PlayerImage {
    pub bitmap: Rc<Bitmap>,
    /// Of the square that it is fitted into, in pixels.
    pub side: f64,
}

pub struct Figure {
    canvas: Canvas,
    cameras: Vec<Camera>,
    /// Grids and axes, which go under the marks and which labels may cross.
    backdrop: Vec<Mark>,
    marks: Vec<Mark>,
    labels: Vec<Label>,
    /// Areas that free labels keep out of.
    reserved: Vec<Rect>,
    handles: Vec<Handle>,
    buttons: Vec<Button>,
    canvas_links: Vec<CanvasLink>,
    player_image: Option<PlayerImage>,
    follow: Option<Follow>,
    /// Points that the first camera also has in sight, if they are not far off.
    wanted: Vec<Vec2>,
    /// What a tap anywhere on the canvas does.
    pub tap: Option<Action>,
}

impl Figure {
    pub fn new(canvas: Canvas) -> Self {
        Self {
            canvas,
            cameras: Vec::new(),
            backdrop: Vec::new(),
            marks: Vec::with_capacity(96),
            labels: Vec::with_capacity(48),
            reserved: Vec::new(),
            handles: Vec::new(),
            buttons: Vec::new(),
            canvas_links: Vec::new(),
            player_image: None,
            follow: None,
            wanted: Vec::new(),
            tap: None,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.canvas.size)
    }

    /// Call before the lesson draws.
    pub fn set_player_image(&mut self, player_image: Option<&PlayerImage>) {
        self.player_image = player_image.cloned();
    }

    pub fn is_exported(&self) -> bool {
        self.canvas.exported
    }

    pub fn is_thumbnail(&self) -> bool {
        self.canvas.thumbnail
    }

    /// A pen for world coordinates, which shows `framing` in `area`.
    pub fn stage(&mut self, area: Rect, framing: &Framing) -> Pen<'_> {
        let wanted = std::mem::take(&mut self.wanted);
        let held = self.canvas.held.get(self.cameras.len()).filter(|held| held.area == area);
        let lens = self.canvas.lenses.get(self.cameras.len()).copied().unwrap_or(Lens::NONE);
        let camera = held
            .copied()
            .unwrap_or_else(|| Camera::fit(area, &framing.with_nearby(&wanted)).through(lens));
        self.cameras.push(camera);
        self.pen(camera)
    }

    /// Call before the lesson draws.
    pub fn try_to_keep(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.wanted.extend(points);
    }

    pub fn main_camera(&self) -> Option<Camera> {
        self.cameras.first().copied()
    }

    /// Keeps only the handles whose parameters are all free. A point that was a knob becomes a dot.
    pub fn lock(&mut self, is_free: impl Fn(Key) -> bool) {
        self.follow = None;
        self.keep_handles(|keys| keys.iter().copied().all(&is_free));
    }

    /// Takes away the handles that could change nothing but these parameters.
    pub fn pin(&mut self, locked: &[Key]) {
        self.keep_handles(|keys| keys.iter().any(|key| !locked.contains(key)));
    }

    fn keep_handles(&mut self, is_kept: impl Fn(&[Key]) -> bool) {
        for handle in std::mem::take(&mut self.handles) {
            if is_kept(&handle.bind.keys()) {
                self.handles.push(handle);
            } else if handle.knob == Knob::Large && matches!(handle.bind, Bind::Point { .. }) {
                self.overlay(handle.camera.area).dots([handle.at], 6.0, Style::INK);
            }
        }
    }

    pub fn remove_canvas_links(&mut self) {
        self.canvas_links.clear();
    }

    pub fn remove_buttons(&mut self) {
        self.buttons.clear();
        self.tap = None;
    }

    /// A pen for canvas coordinates, which draws only inside `area`.
    pub fn overlay(&mut self, area: Rect) -> Pen<'_> {
        self.pen(Camera::identity(area))
    }

    pub fn pen(&mut self, camera: Camera) -> Pen<'_> {
        Pen { figure: self, camera }
    }
}
