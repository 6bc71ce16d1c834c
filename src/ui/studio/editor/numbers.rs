//! Dragging a number in the text: any number by mouse, and by finger the one that has the cursor.

use super::{grid::Grid, text_id};
use crate::{
    python::{Token, tokens},
    studio::editing::Document,
    ui::kit::{
        number_drag::{NumberDrag, is_draggable, mark_draggable},
        theme::Palette,
        touch,
    },
};
use egui::{CursorIcon, Pos2, Rect, Response, Sense, Ui, vec2};

/// A longer line is not read, as that would be done in every frame.
const MAX_LINE_BYTES: usize = 2_000;

/// The number that touches `offset`, and where it is on the screen.
fn number_at<'a>(document: &'a Document, grid: &Grid, offset: usize) -> Option<(Token<'a>, Rect)> {
    let line = document.line_of(offset);
    let span = document.line_span(line);
    if span.len() > MAX_LINE_BYTES || document.long_string_at(span.start).is_some() {
        return None;
    }
    let placed = |token: Token<'a>| Token {
        at: span.start + token.at.start..span.start + token.at.end,
        ..token
    };
    let mut numbers = tokens(document.line(line)).filter(is_draggable).map(placed);
    let token = numbers.find(|token| (token.at.start..=token.at.end).contains(&offset))?;
    let rect =
        grid.rect(line, document.column_of(token.at.start)..document.column_of(token.at.end));
    Some((token, rect))
}

/// `text` is the response of the whole text. Returns whether a number is being dragged.
pub fn drag(
    ui: &Ui,
    palette: &Palette,
    (text, grid): (&Response, &Grid),
    document: &mut Document,
    drag: &mut Option<NumberDrag>,
) -> bool {
    let (origin, is_extending) =
        ui.input(|input| (input.pointer.press_origin(), input.modifiers.shift));
    let under = |pos: Pos2| {
        number_at(document, grid, grid.offset_at(document, pos))
            .filter(|(_, rect)| rect.contains(pos))
    };
    let (number, handle) = if touch::is_in_use(ui) {
        let selection = document.selection();
        let number = number_at(document, grid, selection.cursor)
            .filter(|_| text.has_focus() && selection.is_empty());
        let reach =
            number.as_ref().map_or(Rect::NOTHING, |(_, rect)| rect.expand2(vec2(10.0, 4.0)));
        (number, ui.interact(reach, text_id().with("number"), Sense::DRAG))
    } else {
        (origin.or(text.hover_pos()).filter(|_| !is_extending).and_then(under), text.clone())
    };
    if let Some((token, rect)) = number.filter(|_| text.contains_pointer() || touch::is_in_use(ui))
    {
        mark_draggable(ui, rect.shrink2(vec2(0.0, 2.0)), palette.guide);
        if handle.drag_started() {
            *drag = NumberDrag::new(document.text(), &token);
        }
    }
    let moved = handle.interact_pointer_pos().zip(origin).filter(|_| handle.dragged());
    let was_dragging = drag.take_if(|_| moved.is_none()).is_some();
    if let Some((drag, (now, origin))) = drag.as_mut().zip(moved) {
        let changed = drag.dragged(now.x - origin.x);
        if changed != document.text() {
            document.rewrite(&changed, std::mem::replace(&mut drag.has_edited, true));
        }
        ui.set_cursor_icon(CursorIcon::ResizeHorizontal);
    }
    was_dragging || drag.is_some()
}
