//! The labelled right triangle that shows a vector's two components.

use super::{Label, Pen, Style};
use crate::base::{
    math::{Vec2, vec2},
    quantity::{Rich, Role},
};

/// The right triangle that goes across from `from`, and then down or up to `to`.
#[derive(Clone, Copy, Debug)]
pub struct RightTriangle {
    pub from: Vec2,
    pub to: Vec2,
    /// How far short of `to` its arrows stop, on the canvas, to leave a knob there clear.
    clearance: f64,
}

impl RightTriangle {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to, clearance: 0.0 }
    }

    pub fn ending_at_knob(self) -> Self {
        Self { clearance: 9.0, ..self }
    }

    fn arrow_to_end(self, pen: &mut Pen, from: Vec2, style: Style) {
        let length = (self.to - from).length();
        if length > pen.world_length(self.clearance) {
            pen.arrow(from, self.to.lerp(from, pen.world_length(self.clearance) / length), style);
        }
    }

    pub fn draw_slant(self, pen: &mut Pen, style: Style) {
        self.arrow_to_end(pen, self.from, style);
    }

    fn corner(self) -> Vec2 {
        vec2(self.to.x, self.from.y)
    }

    /// Draws the two short sides as arrows, with the square that marks the right angle.
    pub fn draw_legs(self, pen: &mut Pen, across: Style, down: Style) {
        let corner = self.corner();
        pen.polygon([self.from, corner, self.to], Style::role(Role::X).wash(0.05));
        let side = pen.world_length(13.0);
        let span = self.to - self.from;
        if span.x.abs().min(span.y.abs()) > 2.5 * side {
            let (back, on) = (vec2(-side.copysign(span.x), 0.0), vec2(0.0, side.copysign(span.y)));
            pen.path([corner + back, corner + back + on, corner + on], Style::GUIDE);
        }
        pen.arrow(self.from, corner, across);
        self.arrow_to_end(pen, corner, down);
    }

    pub fn across_label(self, pen: &Pen, text: Rich, style: Style) -> Label {
        pen.beside(text, style, [self.from, self.corner()], self.inside())
    }

    pub fn down_label(self, pen: &Pen, text: Rich, style: Style) -> Label {
        pen.beside(text, style, [self.corner(), self.to], self.inside())
    }

    pub fn slant_label(self, pen: &Pen, text: Rich, style: Style) -> Label {
        let away = self.corner() + vec2(1e-3, -1e-3);
        pen.beside(text, style, [self.from, self.to], away)
    }

    /// A point inside the triangle. If the triangle is flat, it is on the side where the slant's
    /// label goes.
    fn inside(self) -> Vec2 {
        self.from.lerp(self.to, 0.5) + vec2(-1e-3, 1e-3)
    }

    /// Draws the arc from +x to the slant, and returns a label for it.
    pub fn draw_angle(self, pen: &mut Pen, radians: f64, text: Rich, style: Style) -> Label {
        let slant = (self.to - self.from).length() * pen.camera.zoom;
        let size = (slant * 0.36).clamp(30.0, 64.0);
        pen.angle(self.from, radians, size, style.width(3.0).filled(0.13));
        let side = pen.camera.direction_to_canvas(Vec2::polar(1.0, radians / 2.0));
        Label::near(text, style, self.from, side, size + 7.0)
    }
}
