//! Draws the ship, the target and the right triangle between them.

use super::*;
use crate::{
    base::{math::Rect, quantity::Span, text::number},
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Framing, Knob, Label, Pen, RightTriangle, Snap, Sprite, Style},
};

const STAGE: Vec2 = vec2(560.0, 460.0);
/// With the ship at the origin there has to be room on every side of it.
const SHIFTED_STAGE: Vec2 = vec2(660.0, 520.0);

pub fn draw(view: &View<Direction>, figure: &mut Figure) {
    let params = view.params;
    let shifted = view.amount(ORIGIN);
    let shift = params.point(SHIP) * shifted;
    let (ship, target) = (params.point(SHIP) - shift, params.point(TARGET) - shift);
    let theta = theta(params);

    let world = Rect::around(STAGE / 2.0 * (1.0 - shifted), STAGE.lerp(SHIFTED_STAGE, shifted));
    let margin = if figure.is_thumbnail() { 20.0 } else { 42.0 };
    let framing = Framing::new(world, margin).keeping([ship, target]).y_up(params.choice(Y_UP));
    let pen = &mut figure.stage(figure.area(), &framing);
    pen.grid();
    pen.axes();

    let mut notes = Vec::new();
    if view.shows(QUADRANTS) {
        quadrants(view, pen, ship, &mut notes);
    }
    if view.shows(SEAM) {
        seam(view, pen, ship, &mut notes);
    }
    if view.shows(ATAN_ARROW) {
        atan_arrow(view, pen, ship, &mut notes);
    }
    let shows_target = !view.hides(TARGET_X.quantity);
    if shows_target {
        triangle(view, pen, RightTriangle::new(ship, target).ending_at_knob());
    }
    if let Some((_, pinned)) = view.pinned() {
        pen.line(pinned.point(SHIP) - shift, pinned.point(TARGET) - shift, Style::GHOST);
        pen.ship(pinned.point(SHIP) - shift, super::theta(pinned), Style::GHOST);
        let around = Rect::around(pinned.point(TARGET) - shift, Vec2::splat(pen.world_length(8.0)));
        drawing::pinned_label(view, pen, around, &[DEGREES.key]);
    }
    if params.code.is_some() {
        headings(view, pen, ship);
    }
    if view.hides(DEGREES) {
        pen.sprite(
            Sprite::Ball,
            Rect::around(ship, Vec2::splat(pen.world_length(34.0))),
            Style::INK,
        );
    } else {
        pen.ship(ship, theta, Style::INK);
    }

    if view.shows(COORDINATES) {
        let (at_ship, at_target) = match shifted {
            0.0 => ("label-ship", "label-target"),
            1.0 => ("label-ship-shifted", "label-target-shifted"),
            _ => ("label-ship-moving", "label-target-moving"),
        };
        let below = if shows_target && pen.camera.direction_to_canvas(target - ship).y < 0.0 {
            Vec2::UP
        } else {
            Vec2::DOWN
        };
        if shows_target {
            pen.label(Label::near(view.say(at_target), Style::GUIDE, target, below, 24.0).small());
        }
        pen.label(Label::near(view.say(at_ship), Style::GUIDE, ship, -below, 34.0).small());
    }
    for note in notes {
        pen.label(note);
    }

    let snap = match params.choice(SNAP) {
        Snapping::Off => Snap::Grid(1.0),
        Snapping::Grid => Snap::Grid(50.0),
        Snapping::Angles => Snap::Angles(params.point(SHIP)),
    };
    let bind = Bind::Point { point: TARGET, origin: -shift, snap };
    if shows_target {
        pen.handle("target", target, bind);
    }
    if params.choice(FOLLOW) {
        pen.follow_pointer(bind);
    }
    // The ship cannot be dragged while the origin is shifted to it.
    if shifted == 0.0 {
        let snap = if matches!(snap, Snap::Grid(_)) { snap } else { Snap::Grid(1.0) };
        pen.handle("ship", ship, Bind::Point { point: SHIP, origin: Vec2::ZERO, snap })
            .knob(Knob::Ring(28.0));
    }
}

/// Draws where a student's code points, and where it should point.
fn headings(view: &View<Direction>, pen: &mut Pen, ship: Vec2) {
    let length = pen.world_length(130.0);
    let tip = |params| ship + Vec2::polar(length, theta(params));
    if let Some((_, right)) = view.ghost().filter(|_| view.differs()) {
        pen.ship(tip(right), theta(right), Style::GHOST);
        code_overlay::label_ghost(view, pen, tip(right), Vec2::DOWN, 26.0);
    }
    pen.arrow(ship, tip(view.params), Style::of(DEGREES).width(4.0));
}

fn triangle(view: &View<Direction>, pen: &mut Pen, triangle: RightTriangle) {
    let RightTriangle { from: ship, to: target, .. } = triangle;
    let theta = theta(view.params);
    if view.shows(ARC) && ship != target {
        let zero = ship + Vec2::RIGHT * pen.world_length(120.0);
        pen.line(ship, zero, Style::GUIDE.dashed());
        let unit = view.params.choice(ANGLE_UNIT);
        let text = view.fill(&format!("θ = [={}]", unit.key));
        let label = if view.shows(RULER) {
            ruler(view, pen, ship, text)
        } else {
            triangle.draw_angle(pen, theta, text, Style::of(DEGREES))
        };
        pen.label(label);
    }
    if view.shows(LEGS) {
        triangle.draw_legs(pen, Style::of(DX), Style::of(DY));
        pen.label(triangle.across_label(pen, view.fill("dx = [=dx]"), Style::of(DX)));
        pen.label(triangle.down_label(pen, view.fill("dy = [=dy]"), Style::of(DY)));
    }
    if view.shows(HYPOTENUSE) {
        triangle.draw_slant(pen, Style::of(DISTANCE));
        pen.label(triangle.slant_label(pen, view.say("label-distance"), Style::of(DISTANCE)));
    } else {
        pen.line(ship, target, Style::GUIDE.width(2.0).dashed());
    }
}

/// Draws a circle that is marked off in lengths of its own radius, which is what a radian is.
/// Returns the angle's label.
fn ruler(view: &View<Direction>, pen: &mut Pen, centre: Vec2, text: Rich) -> Label {
    let is_the_subject = !view.shows(LEGS);
    let size = if is_the_subject { 150.0 * pen.camera.zoom.clamp(0.7, 1.3) } else { 76.0 };
    let (radius, tick) = (pen.world_length(size), pen.world_length(7.0));
    let (style, theta) = (Style::of(DEGREES), theta(view.params));
    pen.circle(centre, radius, style.width(1.5).faded(0.5));
    pen.angle(centre, theta, size, style.width(4.0).filled(0.13));
    if is_the_subject {
        // This shows the radius, and the same length bent along the rim.
        let (measure, rim) = (Style::role(Role::Reach).width(5.0), centre + Vec2::RIGHT * radius);
        pen.line(centre, rim, measure);
        pen.angle(centre, 1.0, size + 8.0, measure);
        pen.label(
            pen.beside(view.say("label-radius"), measure, [centre, rim], centre + Vec2::DOWN)
                .size(16.0),
        );
        let side = pen.camera.direction_to_canvas(Vec2::polar(1.0, 0.4));
        pen.label(
            Label::near(view.say("label-bent-radius"), measure, centre, side, size + 18.0)
                .size(16.0),
        );
    }
    for radians in [1.0, 2.0, 3.0, -1.0, -2.0, -3.0] {
        let out = Vec2::polar(1.0, radians);
        pen.line(centre + out * (radius - tick), centre + out * (radius + tick), style.width(2.0));
        if is_the_subject {
            let text = vec![Span::plain(number::show(radians, 0) + " rad")];
            pen.label(
                Label::near(text, style, centre, pen.camera.direction_to_canvas(out), size + 14.0)
                    .small()
                    .light(),
            );
        }
    }
    let (along, gap) = if is_the_subject { (0.8, size + 34.0) } else { (0.5, size + 10.0) };
    Label::near(
        text,
        style,
        centre,
        pen.camera.direction_to_canvas(Vec2::polar(1.0, theta * along)),
        gap,
    )
}

/// Draws where plain atan points, which is backwards for a target on the left.
fn atan_arrow(view: &View<Direction>, pen: &mut Pen, ship: Vec2, notes: &mut Vec<Label>) {
    let Some(slope) = slope(view.params) else { return };
    let heading = Vec2::polar(1.0, libm::atan(slope));
    let tip = ship + heading * pen.world_length(176.0);
    let style = Style::of(ATAN).width(3.0);
    pen.arrow(ship, tip, style.dashed());
    let side = pen.camera.direction_to_canvas(heading.perpendicular() * -slope.signum());
    notes.push(Label::near(view.say("label-atan"), style, tip, side, 12.0).small());
}

fn quadrants(view: &View<Direction>, pen: &mut Pen, ship: Vec2, notes: &mut Vec<Label>) {
    let visible = pen.camera.visible();
    if view.amount(ORIGIN) < 1.0 {
        pen.line(vec2(visible.min.x, ship.y), vec2(visible.max.x, ship.y), Style::GUIDE.dashed());
        pen.line(vec2(ship.x, visible.min.y), vec2(ship.x, visible.max.y), Style::GUIDE.dashed());
    }
    let offset = offset(view.params);
    for corner in visible.corners() {
        let out = corner - ship;
        if out.x * offset.x > 0.0 && out.y * offset.y > 0.0 {
            pen.rect(Rect::spanning(ship, corner), Style::role(Role::Angle).wash(0.05));
        }
        if out.x.abs() > pen.world_length(130.0) && out.y.abs() > pen.world_length(40.0) {
            let sign = |part: f64| if part > 0.0 { '>' } else { '<' };
            let text = view.fill(&format!("[dx {} 0|dx], [dy {} 0|dy]", sign(out.x), sign(out.y)));
            let inward = pen.camera.direction_to_canvas(vec2(-out.x.signum(), -out.y.signum()));
            notes.push(Label::near(text, Style::GUIDE, corner, inward, 16.0).small().light());
        }
    }
}

/// Draws the line where the angle jumps between +180° and −180°.
fn seam(view: &View<Direction>, pen: &mut Pen, ship: Vec2, notes: &mut Vec<Label>) {
    let end = vec2(pen.camera.visible().min.x, ship.y);
    let style = Style::of(DEGREES);
    pen.line(ship, end, style.dashed());
    let in_degrees = view.params.choice(ANGLE_UNIT) == DEGREES;
    let (plus, minus) = if in_degrees { ("+180°", "−180°") } else { ("+π", "−π") };
    for (text, side) in [(plus, Vec2::DOWN), (minus, Vec2::UP)] {
        let at = end + Vec2::RIGHT * pen.world_length(36.0);
        notes.push(
            Label::near(view.fill(text), style, at, pen.camera.direction_to_canvas(side), 7.0)
                .small(),
        );
    }
}
