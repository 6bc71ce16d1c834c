//! A line of the presenter's pen, which stays on what it was drawn on.

use crate::{base::math::Vec2, ui::lesson::panels::CanvasView};
use egui::{Pos2, Rect};

fn fraction_of(rect: Rect, at: Pos2) -> Vec2 {
    let fraction = (at - rect.min) / rect.size();
    Vec2 { x: fraction.x.into(), y: fraction.y.into() }
}

fn point_in(rect: Rect, fraction: Vec2) -> Pos2 {
    rect.lerp_inside(egui::vec2(fraction.x as f32, fraction.y as f32))
}

/// The pictures under the pen, each of which carries its lines along.
#[derive(Clone, Copy)]
pub enum Backdrop<'a> {
    /// A lesson's figure, which has a picture for each camera.
    Figure(&'a CanvasView),
    /// A program's one picture, if it has one.
    Picture(Option<Rect>),
}

impl Backdrop<'_> {
    /// Where each picture is on the screen, the one in front last.
    fn pictures(self) -> Vec<Rect> {
        match self {
            Self::Figure(CanvasView { figure_painter, cameras }) => {
                cameras.iter().map(|camera| figure_painter.rect_to_screen(camera.area)).collect()
            }
            Self::Picture(rect) => rect.into_iter().collect(),
        }
    }

    fn to_picture(self, index: usize, at: Pos2) -> Option<Vec2> {
        Some(match self {
            Self::Figure(view) => {
                view.cameras.get(index)?.to_world(view.figure_painter.to_canvas(at))
            }
            Self::Picture(rect) => fraction_of(rect?, at),
        })
    }

    fn to_screen(self, index: usize, point: Vec2) -> Option<Pos2> {
        Some(match self {
            Self::Figure(view) => {
                view.figure_painter.to_screen(view.cameras.get(index)?.to_canvas(point))
            }
            Self::Picture(rect) => point_in(rect?, point),
        })
    }
}

/// What the pen draws on in one frame.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    /// The pictures and the panel beside them.
    pub rect: Rect,
    pub backdrop: Backdrop<'a>,
}

/// One line, from where the pen came down to where it lifted.
pub struct Stroke {
    /// The index of the picture that holds the whole line, if one does. The line then goes with
    /// that picture when it zooms, pans or changes size.
    picture: Option<usize>,
    /// The points in that picture's own units, or else as fractions of the surface.
    points: Vec<Vec2>,
}

impl Stroke {
    pub fn new(at: Pos2, surface: Surface) -> Self {
        let picture = surface.backdrop.pictures().iter().rposition(|picture| picture.contains(at));
        let mut stroke = Self { picture, points: Vec::new() };
        stroke.extend_to(at, surface);
        stroke
    }

    pub fn is_on_figure(&self) -> bool {
        self.picture.is_some()
    }

    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    pub fn extend_to(&mut self, at: Pos2, surface: Surface) {
        let (drawn, clip) = self.on_screen(surface);
        if drawn.last().is_some_and(|last| last.distance(at) <= 2.0) {
            return;
        }
        if !clip.contains(at) && self.picture.take().is_some() {
            self.points = drawn.into_iter().map(|at| fraction_of(surface.rect, at)).collect();
        }
        let in_picture = self.picture.and_then(|index| surface.backdrop.to_picture(index, at));
        self.points.push(in_picture.unwrap_or_else(|| fraction_of(surface.rect, at)));
    }

    /// The line's points as they are now, and the rectangle that it is clipped to.
    pub fn on_screen(&self, Surface { rect, backdrop }: Surface) -> (Vec<Pos2>, Rect) {
        let points = self.points.iter().copied();
        let Some(index) = self.picture else {
            return (points.map(|point| point_in(rect, point)).collect(), rect);
        };
        let clip = backdrop.pictures().get(index).copied().unwrap_or(Rect::NOTHING);
        (points.filter_map(|point| backdrop.to_screen(index, point)).collect(), clip)
    }
}
