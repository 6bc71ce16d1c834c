//! Selecting with the mouse and with a finger.

use super::{grid::Grid, text_id};
use crate::{
    base::quantity::Role,
    studio::editing::{Document, Selection},
    ui::kit::theme::Palette,
};
use egui::{CursorIcon, Rect, Response, Sense, Ui, Vec2, vec2};

const HANDLE_RADIUS: f32 = 7.0;
const HANDLE_REACH: f32 = 44.0;

/// Whether the pointer puts the cursor somewhere in this frame: the mouse as it is pressed, and a
/// finger as it lifts, since until then it may be scrolling.
pub fn is_placing(response: &Response) -> bool {
    if response.sense.senses_drag() {
        response.hovered() && response.ctx.input(|input| input.pointer.primary_pressed())
    } else {
        response.clicked() && response.interact_pointer_pos().is_some() || response.long_touched()
    }
}

/// Moves the selection with the pointer. Returns whether the view should follow the cursor.
pub fn select(ui: &Ui, response: &Response, grid: &Grid, document: &mut Document) -> bool {
    let Some(pos) = ui.pointer_interact_pos() else { return false };
    if response.hovered() {
        ui.set_cursor_icon(CursorIcon::Text);
        ui.output_mut(|output| output.mutable_text_under_cursor = true);
    }
    let (is_placing, is_dragging) = (is_placing(response), response.dragged());
    if !is_placing && !is_dragging && !response.clicked() {
        return false;
    }
    let cursor = grid.offset_at(document, pos);
    let whole = |span: std::ops::Range<usize>| Selection { anchor: span.start, cursor: span.end };
    document.select(match () {
        () if response.triple_clicked() => whole(document.line_span(document.line_of(cursor))),
        () if response.double_clicked() || response.long_touched() => {
            whole(document.word_at(cursor))
        }
        () if is_placing && !ui.input(|input| input.modifiers.shift) => Selection::at(cursor),
        () if is_placing || is_dragging => Selection { cursor, ..document.selection() },
        () => return false,
    });
    is_dragging || !response.sense.senses_drag()
}

/// Shows a handle under each end of the selection. Returns whether one is being dragged.
pub fn drag_handles(ui: &Ui, palette: &Palette, grid: &Grid, document: &mut Document) -> bool {
    // The end that is dragged becomes the cursor, so the handles keep their ids by side.
    let span = document.selection().span();
    let ids = ["start", "end"].map(|side| text_id().with(side));
    if let Some(pos) =
        ui.pointer_interact_pos().filter(|_| ids.iter().any(|id| ui.is_being_dragged(*id)))
    {
        let is_new = ids.iter().any(|id| ui.drag_started_id() == Some(*id));
        let anchor = match is_new {
            true if ui.is_being_dragged(ids[0]) => span.end,
            true => span.start,
            false => document.selection().anchor,
        };
        let cursor =
            grid.offset_at(document, pos - vec2(0.0, grid.cell.y / 2.0 + HANDLE_RADIUS * 2.0));
        document.select(Selection { anchor, cursor });
    } else if span.is_empty() {
        return false;
    }
    let mut is_dragged = false;
    for (id, (offset, outward)) in ids.into_iter().zip([(span.start, -1.0), (span.end, 1.0)]) {
        let foot = grid.caret(document, offset).center_bottom();
        ui.painter().circle_filled(
            foot + vec2(0.0, HANDLE_RADIUS),
            HANDLE_RADIUS,
            palette.role(Role::X),
        );
        // The two reach away from each other, so that both can be taken around a short word.
        let reach = Rect::from_center_size(
            foot + vec2(outward * 12.0, HANDLE_REACH / 2.0 - 4.0),
            Vec2::splat(HANDLE_REACH),
        );
        is_dragged |= ui.interact(reach, id, Sense::DRAG).dragged();
    }
    is_dragged
}
