//! A line of the presenter's pen, which stays on what it was drawn on.

use crate::{base::math::Vec2, ui::lesson::panels::CanvasView};
use egui::{Pos2, Rect};

/// What the pen draws on in one frame.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    /// The figure and the panel beside it.
    pub rect: Rect,
    pub view: &'a CanvasView,
}

/// One line, from where the pen came down to where it lifted.
pub struct Stroke {
    /// The index of the camera whose picture holds the whole line, if one does. The line then goes
    /// with that picture when it zooms, pans or changes size.
    camera: Option<usize>,
    /// The points in that camera's world, or else as fractions of the surface.
    points: Vec<Vec2>,
}

impl Stroke {
    pub fn new(at: Pos2, surface: Surface) -> Self {
        let CanvasView { figure_painter, cameras } = surface.view;
        let on_canvas = figure_painter.to_canvas(at);
        let camera = cameras.iter().rposition(|camera| camera.area.contains(on_canvas));
        let mut stroke = Self { camera, points: Vec::new() };
        stroke.extend_to(at, surface);
        stroke
    }

    pub fn is_on_figure(&self) -> bool {
        self.camera.is_some()
    }

    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    pub fn extend_to(&mut self, at: Pos2, surface: Surface) {
        let fraction = |at: Pos2| {
            let fraction = (at - surface.rect.min) / surface.rect.size();
            Vec2 { x: fraction.x.into(), y: fraction.y.into() }
        };
        let (drawn, clip) = self.on_screen(surface);
        if drawn.last().is_some_and(|last| last.distance(at) <= 2.0) {
            return;
        }
        if !clip.contains(at) && self.camera.take().is_some() {
            self.points = drawn.into_iter().map(fraction).collect();
        }
        self.points.push(match self.camera.and_then(|index| surface.view.cameras.get(index)) {
            Some(camera) => camera.to_world(surface.view.figure_painter.to_canvas(at)),
            None => fraction(at),
        });
    }

    /// The line's points as they are now, and the rectangle that it is clipped to.
    pub fn on_screen(&self, Surface { rect, view }: Surface) -> (Vec<Pos2>, Rect) {
        let Some(index) = self.camera else {
            let at = |point: &Vec2| rect.lerp_inside(egui::vec2(point.x as f32, point.y as f32));
            return (self.points.iter().map(at).collect(), rect);
        };
        let Some(camera) = view.cameras.get(index) else { return (Vec::new(), Rect::NOTHING) };
        let at = |point: &Vec2| view.figure_painter.to_screen(camera.to_canvas(*point));
        (self.points.iter().map(at).collect(), view.figure_painter.rect_to_screen(camera.area))
    }
}
