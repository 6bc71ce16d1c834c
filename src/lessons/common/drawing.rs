//! Styles and drawings that several lessons share.

use super::quantities::HIT;
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Key, Quantity, Role, plain_text},
    },
    model::{
        figure::{Figure, Framing, Label, LinkTarget, Pen, Style},
        lesson::{Axis, Band, Lesson, View},
        param::Params,
    },
};

/// The style of the area where two shapes overlap.
pub const OVERLAP: Style = Style::of(HIT).width(2.0).filled(0.2).hatched();

/// Draws a crosshair whose arms leave the point itself clear.
pub fn crosshair(pen: &mut Pen, at: Vec2, style: Style) {
    let unit = pen.world_length(1.0);
    pen.circle(at, 11.0 * unit, style.width(2.5));
    for arm in [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP] {
        pen.line(at + arm * (7.0 * unit), at + arm * (17.0 * unit), style.width(2.5));
    }
}

/// Draws a "hit" or "miss" badge at the right edge of `area`, `y` down the canvas.
pub fn hit_badge<L: Lesson>(view: &View<L>, figure: &mut Figure, area: Rect, y: f64, hit: bool) {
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

/// Returns a pen for a strip under the stage or to its right, and draws the line between the two.
pub fn dock<'a>(figure: &'a mut Figure, area: Rect) -> Pen<'a> {
    let mut pen = figure.overlay(area.expanded(1.0).within(figure.area()));
    let end = if area.min.y > 0.0 { area.point(1.0, 0.0) } else { area.point(0.0, 1.0) };
    pen.line(area.min, end, Style::role(Role::Grid).width(2.0));
    pen
}

/// Draws the button that opens the map editor. `corner` is its top-right corner.
pub fn editor_link<L: Lesson>(view: &View<L>, pen: &mut Pen, corner: Vec2) {
    // A tablet's canvas is wide but drawn small, and the button's words do not shrink with it.
    let width = if pen.camera.area.width() > 900.0 { 176.0 } else { 132.0 };
    pen.canvas_link(
        Rect::spanning(corner, corner + vec2(-width, 36.0)),
        &view.say_shared("edit-map"),
        LinkTarget::Editor,
    );
}

/// Returns the bands that shade a plot over the frames that are hits.
pub fn hit_bands<L: Lesson>(
    view: &View<L>,
    axis: &Axis,
    hit: fn(&L, &Params) -> bool,
) -> Vec<Band> {
    let name = plain_text(&view.say_shared("verdict-hit"));
    view.bands(axis, |state, params| hit(state, params).then_some((Role::Hit, name.as_str())))
}

/// The part of the world that most lessons play in.
pub const PLANE: Rect = Rect::new(0.0, 0.0, 600.0, 400.0);

/// Returns a pen for [`PLANE`], with the grid and axes drawn and the points `kept` in view.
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
pub fn value_label<L: Lesson>(
    view: &View<L>,
    pen: &mut Pen,
    of: Quantity,
    at: Vec2,
    side: Vec2,
    gap: f64,
) {
    let text = view.fill(&format!("[{0}] = [={0}]", of.key));
    pen.label(Label::near(text, Style::of(of), at, side, gap).size(16.0));
}

/// Labels the pinned ghost, which fills `around`, with its changed settings and its `results`.
pub fn pinned_label<L: Lesson>(view: &View<L>, pen: &mut Pen, around: Rect, results: &[Key]) {
    let top = pen.camera.to_world(pen.camera.rect_to_canvas(around).point(0.5, 0.0));
    if let Some(text) = view.pinned_numbers(results)
        && pen.camera.visible().overlaps(around)
    {
        let at = pen.camera.visible().nearest(top);
        pen.label(Label::near(text, Style::GUIDE, at, Vec2::UP, 6.0).small());
    }
}

/// Returns the outline style of a shape that is tested for a hit. It never gives away a hidden
/// answer.
pub fn hit_outline<L: Lesson>(view: &View<L>, hit: bool) -> Style {
    if hit && !view.masks(HIT) { Style::of(HIT) } else { Style::INK.width(2.5) }
}
