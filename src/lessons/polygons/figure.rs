//! Draws the two shapes, the axis and their shadows on it.

use super::*;
use crate::{
    base::math::{Rect, convex},
    lessons::common::{drawing, quantities},
    model::figure::{Bind, Figure, Framing, Knob, Label, Pen, Style},
};

/// The origin is in the middle, so that the axis can turn all the way round it.
const STAGE: Rect = Rect::new(-260.0, -190.0, 520.0, 380.0);
const COLOURS: [Role; 2] = [Role::Hero, Role::Enemy];

pub fn draw(view: &View<Polygons>, figure: &mut Figure) {
    let (params, area) = (view.params, figure.area());
    let (shapes, axis) = (shapes(params), view.state.axis(params));
    let framing = if figure.is_thumbnail() {
        Framing::new(Rect::new(-170.0, -190.0, 380.0, 280.0), 6.0)
    } else {
        Framing::new(STAGE, 20.0).keeping(shapes.into_iter().flatten())
    };
    let pen = &mut figure.stage(area, &framing);
    pen.grid();
    // Beside the shadows, a second pair of axes would only confuse.
    if !view.shows(SHADOW) && !view.shows(BOTH) {
        pen.axes();
    }
    if view.shows(BOUNDS) {
        bounds(pen, shapes);
    }
    if shows_rock(view) {
        bodies(view, pen, shapes);
    }
    if view.shows(RULER) {
        ruler(view, pen, axis);
    }
    if view.shows(SHADOW) || view.shows(BOTH) {
        shadows(view, pen, shapes, axis);
    }
    if view.shows(NORMALS) {
        normals(view, pen, shapes);
    }
    if view.shows(CORNER) {
        one_corner(view, pen, shapes[1][0], axis);
    }
    for (i, dent) in rule::dents(shapes[1]).into_iter().filter(|_| shows_rock(view)).enumerate() {
        let style = Style::role(Role::Hit).linked(CONVEX);
        pen.circle(dent, pen.world_length(17.0), style.width(3.0).filled(0.2));
        if i == 0 {
            pen.label(Label::near(view.say("label-dent"), style, dent, Vec2::UP, 22.0).small());
        }
    }

    let corners = ["corner-1", "corner-2", "corner-3", "corner-4"].into_iter().zip(CORNERS);
    for (name, corner) in corners.take(if shows_rock(view) { 4 } else { 1 }) {
        pen.handle(name, params.point(corner), Bind::point(corner)).knob(Knob::Small);
    }
    if view.shows(RULER) && !params.choice(BEST) {
        pen.handle("beam", axis * 185.0, Bind::Angle(BEAM, Vec2::ZERO));
    }
    if shows_box(view) {
        let centre = params.point(CENTRE);
        let arm = rule::unit_vector(params[ANGLE]) * (params[W] / 2.0).max(pen.world_length(34.0));
        pen.line(centre, centre + arm, Style::of(ANGLE.quantity).width(1.5));
        pen.handle("turn", centre + arm, Bind::Angle(ANGLE, centre)).knob(Knob::Small);
        pen.handle("box", centre, Bind::point(CENTRE));
        drawing::hit_badge(view, figure, area, area.max.y, hit(params));
    }
}

fn bounds(pen: &mut Pen, shapes: [rule::Corners; 2]) {
    let [a, b] = shapes.map(|[a, b, c, d]| Rect::spanning(a, b).including(c).including(d));
    pen.rect(a, Style::GUIDE.dashed());
    pen.rect(b, Style::GUIDE.dashed());
    if a.overlaps(b) {
        pen.rect(a.within(b), Style::GUIDE.filled(0.2).hatched());
    }
}

fn bodies(view: &View<Polygons>, pen: &mut Pen, [turned, mut free]: [rule::Corners; 2]) {
    let is_hit = shows_box(view) && hit(view.params);
    let edge = drawing::hit_outline(view, is_hit);
    if shows_box(view) {
        pen.polygon(turned, Style::role(COLOURS[0]).wash(0.45));
        pen.polygon(turned, edge);
    }
    // Only a convex shape can be filled or cut, so a dented one is filled in two halves.
    if is_convex(view.params) {
        if !rule::is_clockwise(free) {
            free.reverse();
        }
        pen.polygon(free, Style::role(COLOURS[1]).wash(0.3));
        let shared = convex::intersection(&free, &turned);
        if is_hit && shared.len() > 2 && !view.masks(quantities::HIT) {
            pen.polygon(shared, drawing::OVERLAP);
        }
    } else if let [dent] = rule::dents(free)[..] {
        let first = free.iter().position(|corner| *corner == dent).unwrap_or_default();
        free.rotate_left(first);
        for half in [[free[0], free[1], free[2]], [free[0], free[2], free[3]]] {
            pen.polygon(half, Style::role(COLOURS[1]).wash(0.3));
        }
    }
    for (from, to) in convex::sides(&free) {
        pen.line(from, to, edge);
    }
}

/// Returns a distance from the origin that is out of view in every direction.
fn distance_out_of_view(pen: &Pen) -> f64 {
    pen.camera.visible().corners().into_iter().map(Vec2::length).fold(0.0, f64::max)
}

fn long_line(pen: &mut Pen, through: Vec2, along: Vec2, style: Style) {
    let (reach, visible) = (along * distance_out_of_view(pen), pen.camera.visible().corners());
    if let Some([from, to]) = convex::clip_segment(through - reach, through + reach, &visible) {
        pen.line(from, to, style);
    }
}

fn ruler(view: &View<Polygons>, pen: &mut Pen, axis: Vec2) {
    let (style, tick) =
        (Style::of(BEAM.quantity).width(2.0), axis.perpendicular() * pen.world_length(5.0));
    long_line(pen, Vec2::ZERO, axis, style);
    for i in -6..=6 {
        let at = axis * (f64::from(i) * 50.0);
        pen.line(at - tick, at + tick, style);
    }
    pen.arrow(Vec2::ZERO, axis * (185.0 + pen.world_length(38.0)), style);
    pen.dots([Vec2::ZERO], 4.0, style.wash(1.0));
    pen.label(Label::near(view.fill("0"), style, Vec2::ZERO, tick, 14.0).small().optional());
    if !view.shows(BOTH) {
        pen.line(Vec2::ZERO, Vec2::RIGHT * pen.world_length(44.0), Style::GUIDE);
        pen.angle(Vec2::ZERO, axis.angle(), 30.0, style.filled(0.12));
    }
}

fn one_corner(view: &View<Polygons>, pen: &mut Pen, corner: Vec2, axis: Vec2) {
    let text = view.fill("([=x1], [=y1])");
    pen.label(Label::near(text, Style::INK, corner, vec2(1.0, -1.0), 14.0).size(16.0));
    if view.hides(DOT) {
        return;
    }
    let (foot, style) = (axis * corner.dot(axis), Style::of(DOT));
    pen.line(corner, foot, style.width(2.0).dashed());
    if let (Some(up), Some(back)) = ((corner - foot).unit(), (-foot).unit()) {
        let size = pen.world_length(11.0);
        pen.path([up, up + back, back].map(|arm| foot + arm * size), style.width(1.5));
    }
    if !view.shows(SHADOW) {
        pen.line(Vec2::ZERO, corner, Style::INK.width(2.5));
        pen.line(Vec2::ZERO, foot, style.width(5.0));
    }
    pen.dots([foot], 6.0, style.wash(1.0));
    drawing::value_label(view, pen, DOT, foot, foot - corner, 14.0);
}

fn shadows(view: &View<Polygons>, pen: &mut Pen, shapes: [rule::Corners; 2], axis: Vec2) {
    let ends = shapes.map(|shape| code::shadow(shape, axis, view.params));
    let side = axis.perpendicular();
    for i in usize::from(!view.shows(BOTH))..2 {
        let style = Style::role(COLOURS[i]).linked([BOX_HIGH, LOW][i]);
        for corner in shapes[i] {
            pen.line(corner, axis * corner.dot(axis), style.width(1.2));
        }
        // One shadow lies on each side of the axis, so that neither hides the other.
        let lift = side * pen.world_length([5.0, -5.0][i]);
        let [from, to] = ends[i].map(|end| axis * end + lift);
        pen.line(from, to, style.width(9.0));
        if view.differs() {
            let [from, to] = rule::shadow(shapes[i], axis).map(|end| axis * end + lift * 3.0);
            pen.line(from, to, Style::GHOST);
        }
    }
    let [[box_low, box_high], [low, high]] = ends;
    if !view.shows(BOTH) {
        drawing::value_label(view, pen, LOW, axis * low, side - axis, 14.0);
        drawing::value_label(view, pen, HIGH, axis * high, side, 14.0);
        return;
    }
    let [from, to] =
        if low - box_high >= box_low - high { [box_high, low] } else { [high, box_low] };
    let (middle, is_overlap) = (axis * from.midpoint(to), rule::overlaps(to - from));
    if !is_overlap {
        long_line(pen, middle, side, Style::of(GAP).width(2.5).dashed());
    }
    let style = if is_overlap { Style::role(Role::Hit).linked(GAP) } else { Style::of(GAP) };
    let lift = side * pen.world_length(if is_overlap { 15.0 } else { 0.0 });
    pen.line(axis * from + lift, axis * to + lift, style.width(5.0));
    pen.label(Label::near(view.fill("[gap] = [=gap]"), style, middle, side, 24.0).size(16.0));
}

/// Draws an arrow out of each side, in bold if its axis shows a gap.
fn normals(view: &View<Polygons>, pen: &mut Pen, shapes: [rule::Corners; 2]) {
    for shape in shapes {
        let out = pen.world_length(if rule::is_clockwise(shape) { -26.0 } else { 26.0 });
        for (a, b) in convex::sides(&shape) {
            let Some(normal) = (b - a).perpendicular().unit() else { continue };
            let is_open = !rule::overlaps(gap(view.params, normal));
            let style = if is_open { Style::of(GAP).width(3.0) } else { Style::GUIDE };
            // The arrow avoids the middle of the side, where the box has its handle.
            let foot = a.lerp(b, 0.3);
            pen.arrow(foot, foot + normal * out, style);
        }
    }
}
