//! The handles of a figure: finding the one under the pointer, and drawing their knobs.

use super::{ShownFrame, id};
use crate::{
    base::math,
    model::figure::{Drawing, Handle, Knob},
    ui::kit::{context::UiContext, painter::FigurePainter, widgets::describe},
};
use egui::{Pos2, Rect, Role, Ui};

/// The side of the square in which a finger can grab a handle.
pub const TOUCH_SIZE: f32 = 44.0;

/// Returns the handle whose knob is nearest within a finger's reach, or else the first whose body
/// is under the pointer.
pub fn handle_at(
    drawing: &Drawing,
    figure_painter: FigurePainter,
    pointer: Pos2,
) -> Option<&Handle> {
    let distance =
        |handle: &Handle| (figure_painter.to_screen(handle.at) - pointer).abs().max_elem();
    // Where knobs coincide, as when a size is 0, the one that moves wins over the one that resizes.
    let rank =
        |handle: &Handle| distance(handle) + if handle.knob == Knob::Small { 4.0 } else { 0.0 };
    let reach = |handle: &Handle| match handle.knob {
        Knob::Ring(radius) => (radius as f32 * figure_painter.scale).max(TOUCH_SIZE / 2.0),
        _ => TOUCH_SIZE / 2.0,
    };
    let at = figure_painter.to_canvas(pointer);
    let mut visible =
        drawing.handles.iter().filter(|handle| handle.camera.area.expanded(12.0).contains(at));
    let near = visible.clone().filter(|handle| distance(handle) <= reach(handle));
    let contains_pointer = |body: math::Rect| body.contains(at);
    near.min_by(|a, b| rank(a).total_cmp(&rank(b)))
        .or_else(|| visible.find(|handle| handle.body.is_some_and(contains_pointer)))
}

pub fn show_knob(
    ui: &Ui,
    figure_painter: FigurePainter,
    handle: &Handle,
    is_active: bool,
    cx: &UiContext,
    shown: ShownFrame,
    index: usize,
) {
    if !handle.camera.area.contains(handle.at) {
        return;
    }
    let (centre, palette) = (figure_painter.to_screen(handle.at), cx.palette);
    let reach = Rect::from_center_size(centre, egui::Vec2::splat(TOUCH_SIZE));
    describe(ui, id().with(index), reach, Role::GraphicsSymbol, || {
        let id = format!("handle-{}", handle.name);
        if handle.name.starts_with("answer") { cx.lang.text(&id) } else { shown.text(&id) }.into()
    });

    let painter = ui.painter_at(figure_painter.rect);
    let is_highlighted = handle.bind.keys().into_iter().any(|key| cx.highlight.is_on(Some(key)));
    let strength = if is_active || is_highlighted { 0.22 } else { 0.1 };
    let shade = palette.ink.gamma_multiply(strength);
    if let Some((halo, dot)) = handle.knob.radii() {
        painter.circle_filled(centre, halo as f32, shade);
        painter.circle_filled(centre, dot as f32 + 2.5, palette.ink);
        painter.circle_filled(centre, dot as f32 - 0.3, palette.paper);
    } else if let Knob::Ring(radius) = handle.knob {
        painter.circle_stroke(centre, radius as f32 * figure_painter.scale, (5.0, shade));
    }
}
