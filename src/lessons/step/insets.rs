//! The triangle of one step, drawn large: with hypotenuse r, or with hypotenuse 1.

use super::*;
use crate::{
    figure::{Bind, Framing, Label, RightTriangle, Style},
    math::{Rect, vec2},
    text::number,
};

/// `ship` is where the ship is on the canvas, if the stage is showing.
pub fn draw(view: &View<Step>, figure: &mut Figure, area: Rect, layer: Layer, ship: Option<Vec2>) {
    let is_unit = layer == UNIT_CIRCLE;
    let radius = if is_unit { 1.0 } else { view.params[SPEED] };
    // Standing alone, the inset keeps its zoom over a range of r, so that r is seen to stretch it.
    let framed = match (is_unit, ship) {
        (false, None) => radius.max(5.0),
        _ => radius.max(0.5),
    };
    let mut frame = area;
    if let Some(ship) = ship {
        let size = vec2(area.width(), area.height().min(area.width() + 70.0));
        frame = Rect::around(area.centre(), size).expanded(-7.0);
        let mut pen = figure.overlay(figure.area());
        if !is_unit {
            pen.line(ship, frame.point(0.0, 0.5), Style::GUIDE.width(1.0).dashed().faded(0.5));
        }
        pen.card(frame, 12.0, Style::GUIDE);
    }
    let margin = if ship.is_some() { 24.0 } else { 44.0 };
    let world = Rect::around(Vec2::ZERO, Vec2::splat(2.0 * framed));
    let pen = &mut figure.stage(frame.expanded(-2.0), &Framing::new(world, margin));
    if ship.is_none() {
        pen.grid();
        pen.axes();
    }

    let (across, down, slant, texts) = if is_unit {
        (Style::of(COS), Style::of(SIN), Style::INK, ["cos θ = [=cos]", "sin θ = [=sin]", "1"])
    } else {
        let texts = ["r·cos θ = [=step_x]", "r·sin θ = [=step_y]", "r = [=speed]"];
        (Style::of(VX), Style::of(VY), Style::of(SPEED.quantity), texts)
    };
    let theta = angle::wrap(view.state.theta);
    let triangle = RightTriangle { from: Vec2::ZERO, to: Vec2::polar(radius, theta) };
    pen.circle(Vec2::ZERO, radius, slant.width(1.5).faded(0.5));
    pen.line(Vec2::ZERO, Vec2::RIGHT * radius, Style::GUIDE.faded(0.5));
    let angle_text = if ship.is_some() { "θ" } else { "θ = [=degrees]" };
    let angle = triangle.draw_angle(pen, theta, view.fill(angle_text), Style::of(DEGREES));
    triangle.draw_legs(pen, across, down);
    pen.arrow(triangle.from, triangle.to, slant);

    let size = if ship.is_some() { 15.0 } else { 18.0 };
    pen.label(triangle.across_label(pen, view.fill(texts[0]), across).size(size));
    pen.label(triangle.slant_label(pen, view.fill(texts[2]), slant).size(size));
    pen.label(triangle.down_label(pen, view.fill(texts[1]), down).size(size));
    pen.label(if ship.is_some() { angle.size(size).optional() } else { angle });
    if view.params.choice(BY_DIAL) {
        pen.handle("dial", triangle.to, Bind::Angle(ANGLE, Vec2::ZERO));
    }

    let title = match is_unit {
        true => view.text("inset-unit").into_owned(),
        false => {
            format!("{} ×{}", view.text("inset-step"), number::show(pen.camera.zoom.round(), 0))
        }
    };
    let corner = Rect::at(frame.min + vec2(10.0, 4.0), vec2(frame.width() / 2.0, 22.0));
    figure
        .overlay(frame)
        .label(Label::inside(view.fill(&title), Style::GUIDE, corner, 0.0).size(14.0).light());
}
