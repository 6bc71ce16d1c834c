//! A drawing as data.
//!
//! A lesson draws marks with a [`Pen`], in its own world coordinates. [`Figure::lower`] then turns
//! the marks into a few kinds of [`Primitive`] that any painter can show, and places the labels.
//! Canvas coordinates have their origin at the top left, and y grows downward.

mod axes;
mod camera;
mod controls;
mod crop;
mod drawing;
mod drawing_builder;
mod label;
mod label_layout;
mod lower;
mod map_drawing;
mod mark;
mod pen;
mod region;
mod right_triangle;
mod sprite;
mod style;
mod zoom;

pub use camera::{Camera, Framing};
pub use controls::{Bind, Button, CanvasLink, Follow, GameKey, Handle, Knob, LinkTarget, Snap};
pub use drawing::{Drawing, Item, Primitive};
pub use label::{Font, Label};
pub use map_drawing::Level;
pub use pen::Pen;
pub use region::Region;
pub use right_triangle::RightTriangle;
pub use sprite::Sprite;
pub use style::Style;
pub use zoom::Lens;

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
    /// The previous frame's cameras, which are used again so that the world holds still under a
    /// drag.
    pub held: Vec<Camera>,
    /// The user's zoom for each camera, in the order in which the lesson makes the cameras.
    pub lenses: Vec<Lens>,
    /// Whether the figure is a small picture, with no labels, axes or controls.
    pub thumbnail: bool,
    /// Whether the figure goes into a page or a file, where nothing can be pressed.
    pub exported: bool,
}

/// The student's own picture, which stands in for the character.
#[derive(Clone, Debug)]
pub struct PlayerImage {
    pub bitmap: Rc<Bitmap>,
    /// The side of the square that the image is fitted into, in pixels.
    pub side: f64,
}

/// The marks, labels and controls that a lesson has drawn for one frame.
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
    /// Extra points that the first camera keeps in sight, unless they are far off.
    extra_points: Vec<Vec2>,
    /// What a tap anywhere on the canvas does.
    pub tap: Option<GameKey>,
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
            extra_points: Vec::new(),
            tap: None,
        }
    }

    pub fn area(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.canvas.size)
    }

    /// Draws this image in place of the character. Call it before the lesson draws.
    pub fn set_player_image(&mut self, player_image: Option<&PlayerImage>) {
        self.player_image = player_image.cloned();
    }

    pub fn is_exported(&self) -> bool {
        self.canvas.exported
    }

    pub fn is_thumbnail(&self) -> bool {
        self.canvas.thumbnail
    }

    /// Adds a camera that shows `framing` in `area`, and returns a pen for its world coordinates.
    pub fn stage(&mut self, area: Rect, framing: &Framing) -> Pen<'_> {
        let extra_points = std::mem::take(&mut self.extra_points);
        let held = self.canvas.held.get(self.cameras.len()).filter(|held| held.area == area);
        let lens = self.canvas.lenses.get(self.cameras.len()).copied().unwrap_or(Lens::NONE);
        let camera = held.copied().unwrap_or_else(|| {
            Camera::fit(area, &framing.with_nearby(&extra_points)).through(lens)
        });
        self.cameras.push(camera);
        self.pen(camera)
    }

    /// Asks the first camera to keep `points` in sight, unless they are far off. Call it before the
    /// lesson draws.
    pub fn keep_in_sight(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.extra_points.extend(points);
    }

    pub fn main_camera(&self) -> Option<Camera> {
        self.cameras.first().copied()
    }

    /// Keeps only the handles whose parameters are all free. A point that was a knob becomes a dot.
    pub fn keep_free_handles(&mut self, is_free: impl Fn(Key) -> bool) {
        self.follow = None;
        self.keep_handles(|keys| keys.iter().copied().all(&is_free));
    }

    /// Removes the handles that set only `locked` parameters.
    pub fn remove_locked_handles(&mut self, locked: &[Key]) {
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
