//! Draws the triangle of one step enlarged, with hypotenuse r or with hypotenuse 1.

use super::*;
use crate::{
    base::math::{Rect, vec2},
    model::figure::{Bind, Framing, Label, RightTriangle, Style},
};

/// `ship` is where the ship is on the canvas, if the stage is showing.
pub fn draw(view: &View<Step>, figure: &mut Figure, area: Rect, layer: Layer, ship: Option<Vec2>) {
    let is_unit = layer == UNIT_CIRCLE;
    let radius = if is_unit { 1.0 } else { view.params[SPEED] };
    let theta = angle::wrap(view.state.theta);
    let tip = Vec2::polar(radius, theta);
    let (frame, framing) = match ship {
        // Beside the stage there is room only for the part of the circle that the triangle is in.
        Some(_) => {
            let world = Rect::around(tip / 2.0, Vec2::splat(radius.max(0.5)));
            (area.expanded(-7.0), Framing::new(world, area.width().min(area.height()) * 0.2))
        }
        // Without the stage, the zoom stays fixed over a range of r, so that r visibly stretches
        // the triangle.
        None => {
            let across = if is_unit { 2.0 } else { 2.0 * radius.max(5.0) };
            (area, Framing::new(Rect::around(Vec2::ZERO, Vec2::splat(across)), 44.0))
        }
    };
    if let Some(ship) = ship {
        let mut pen = figure.overlay(figure.area());
        if !is_unit && !view.shows(TRIANGLE) {
            pen.line(ship, frame.point(0.0, 0.5), Style::GUIDE.width(1.0).dashed().faded(0.5));
        }
        pen.card(frame, 12.0, Style::GUIDE);
    }
    let pen = &mut figure.stage(frame.expanded(-2.0), &framing);
    if ship.is_none() {
        pen.grid();
        pen.axes();
    }

    let (across, down, slant, texts) = if is_unit {
        let texts = match ship {
            Some(_) => ["cos θ", "sin θ", "1"],
            None => ["cos θ = [=cos]", "sin θ = [=sin]", "1"],
        };
        (Style::of(COS), Style::of(SIN), Style::INK, texts)
    } else {
        let texts = match ship {
            Some(_) => ["vx = [=step_x]", "vy = [=step_y]", "r = [=speed]"],
            None => ["r·cos θ = [=step_x]", "r·sin θ = [=step_y]", "r = [=speed]"],
        };
        (Style::of(VX), Style::of(VY), Style::of(SPEED.quantity), texts)
    };
    let has_dial = view.params.choice(BY_DIAL) && ship.is_none();
    let triangle = RightTriangle::new(Vec2::ZERO, tip);
    let triangle = if has_dial { triangle.ending_at_knob() } else { triangle };
    pen.circle(Vec2::ZERO, radius, slant.width(1.5).faded(0.5));
    pen.line(Vec2::ZERO, Vec2::RIGHT * radius, Style::GUIDE.faded(0.5));
    let angle_text = if ship.is_some() { "θ" } else { "θ = [=degrees]" };
    let angle = triangle.draw_angle(pen, theta, view.fill(angle_text), Style::of(DEGREES));
    triangle.draw_legs(pen, across, down);
    triangle.draw_slant(pen, slant);

    let size = if ship.is_some() { 16.0 } else { 18.0 };
    pen.label(triangle.across_label(pen, view.fill(texts[0]), across).size(size));
    pen.label(triangle.slant_label(pen, view.fill(texts[2]), slant).size(size));
    pen.label(triangle.down_label(pen, view.fill(texts[1]), down).size(size));
    pen.label(if ship.is_some() { angle.size(size).optional() } else { angle });
    if has_dial {
        pen.handle("dial", triangle.to, Bind::Angle(ANGLE, Vec2::ZERO));
    }

    let title = view.say(if is_unit { "inset-unit" } else { "inset-step" });
    let corner = Rect::at(frame.min + vec2(10.0, 4.0), vec2(frame.width() - 20.0, 22.0));
    figure.overlay(frame).label(Label::inside(title, Style::GUIDE, corner, 0.0).size(14.0).light());
}
