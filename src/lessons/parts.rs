//! Names and drawings that several lessons share.

use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Quantity, Role, Unit, plain_text},
        text::number::equals_sign,
    },
    model::{
        figure::{Figure, Framing, Label, LinkTarget, Pen, Style},
        lesson::{Axis, Band, Input, Lesson, View},
        param::{Choice, Params},
    },
};

pub const DX: Quantity = Quantity::pixels("dx", Role::X);
pub const DY: Quantity = Quantity::pixels("dy", Role::Y);
pub const DISTANCE: Quantity = Quantity::pixels("distance", Role::Length);
pub const DEGREES: Quantity = Quantity::new("degrees", Role::Angle, Unit::Degrees).written("θ");
pub const RADIANS: Quantity =
    Quantity::new("radians", Role::Angle, Unit::Radians).written("θ").linked_to("degrees");
pub const HIT: Quantity = Quantity::new("hit", Role::Hit, Unit::None);

/// Whether the lesson's main point follows the pointer without being dragged.
pub const FOLLOW: Choice<bool> = Choice::switch("follow", false);

/// The part that two shapes share.
pub const OVERLAP: Style = Style::of(HIT).width(2.0).filled(0.2).hatched();

/// Ends a line of working that is a comparison. A word, as ✗ after a number reads as "times".
pub fn outcome(holds: bool) -> &'static str {
    if holds { "→ [true]" } else { "→ [false]" }
}

/// `[key] = [a] − [b] = [=key]`, with `≈` if the rounded numbers do not add up.
pub fn difference(key: &str, (a, first): (&str, f64), (b, second): (&str, f64)) -> String {
    let is = equals_sign([first, second], |[a, b]| a - b);
    format!("[{key}] = [={a}] − [({b})] {is} [={key}]")
}

/// A sight that leaves the point itself clear.
pub fn crosshair(pen: &mut Pen, at: Vec2, style: Style) {
    let unit = pen.world_length(1.0);
    pen.circle(at, 11.0 * unit, style.width(2.5));
    for arm in [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP] {
        pen.line(at + arm * (7.0 * unit), at + arm * (17.0 * unit), style.width(2.5));
    }
}

/// "Hit" or "miss", at the right edge of `area` and `y` down the canvas.
pub fn verdict<L: Lesson>(view: &View<L>, figure: &mut Figure, area: Rect, y: f64, hit: bool) {
    if figure.is_thumbnail() || view.masks(HIT) {
        return;
    }
    let centre = area.expanded(-28.0).nearest(vec2(area.max.x, y)) - vec2(40.0, 0.0);
    let badge = Rect::around(centre, vec2(114.0, 34.0));
    let style = if hit { Style::of(HIT).filled(0.08) } else { Style::GUIDE.linked(HIT) };
    let mut pen = figure.overlay(area);
    pen.card(badge, 17.0, style.width(2.0));
    pen.reserve(badge);
    let text = view.say_shared(if hit { "verdict-hit" } else { "verdict-miss" });
    pen.label(Label::inside(text, style, badge.expanded(-6.0), 0.5).size(17.0));
}

/// A strip under the stage or to its right, ruled off from it.
pub fn dock<'a>(figure: &'a mut Figure, area: Rect) -> Pen<'a> {
    let mut pen = figure.overlay(area.expanded(1.0).within(figure.area()));
    let end = if area.min.y > 0.0 { area.point(1.0, 0.0) } else { area.point(0.0, 1.0) };
    pen.line(area.min, end, Style::role(Role::Grid).width(2.0));
    pen
}

/// The way into the map editor, with this top-right corner.
pub fn editor_link<L: Lesson>(view: &View<L>, pen: &mut Pen, corner: Vec2) {
    // A tablet's canvas is wide but drawn small, and the button's words do not shrink with it.
    let width = if pen.camera.area.width() > 900.0 { 176.0 } else { 132.0 };
    pen.canvas_link(
        Rect::spanning(corner, corner + vec2(-width, 36.0)),
        &view.say_shared("edit-map"),
        LinkTarget::Editor,
    );
}

/// Shades the frames that are hits.
pub fn hit_bands<L: Lesson>(
    view: &View<L>,
    axis: &Axis,
    hit: fn(&L, &Params) -> bool,
) -> Vec<Band> {
    let name = plain_text(&view.say_shared("verdict-hit"));
    view.bands(axis, |state, params| hit(state, params).then_some((Role::Hit, name.as_str())))
}

/// There and back between −1 and 1, once in `period` frames.
pub fn sway(frame: u32, period: f64) -> f64 {
    libm::sin(f64::from(frame) / period * std::f64::consts::TAU)
}

/// The part of the world that most lessons play in.
pub const PLANE: Rect = Rect::new(0.0, 0.0, 600.0, 400.0);

/// A pen for [`PLANE`], with its grid and axes drawn and these points in sight.
pub fn plane(figure: &mut Figure, area: Rect, kept: impl IntoIterator<Item = Vec2>) -> Pen<'_> {
    let framing = if figure.is_thumbnail() {
        Framing::new(PLANE.expanded(-40.0), 6.0)
    } else {
        Framing::new(PLANE.including(vec2(-14.0, 0.0)), 30.0).keeping(kept)
    };
    let mut pen = figure.stage(area, &framing);
    pen.grid();
    pen.axes();
    pen
}

/// Labels a point with a quantity's symbol and value.
pub fn tag<L: Lesson>(view: &View<L>, pen: &mut Pen, of: Quantity, at: Vec2, side: Vec2, gap: f64) {
    let text = view.fill(&format!("[{0}] = [={0}]", of.key));
    pen.label(Label::near(text, Style::of(of), at, side, gap).size(16.0));
}

/// For shapes that are tested for a hit.
pub fn outline<L: Lesson>(view: &View<L>, hit: bool) -> Style {
    if hit && !view.masks(HIT) { Style::of(HIT) } else { Style::INK.width(2.5) }
}

/// Whether a frame with no input leaves the state as it is.
pub fn stays<L: Lesson + PartialEq>(state: &L, params: &Params) -> bool {
    let mut next = state.clone();
    next.step(params, Input::default());
    next == *state
}
