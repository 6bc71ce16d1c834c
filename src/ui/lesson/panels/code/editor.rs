//! The code editor: its text field, its line numbers, and the values beside its lines.

use super::{
    DraftRun,
    buffer::Buffer,
    line_notes::{self, LineNotes},
    paint::{self, TextPositions},
};
use crate::{
    base::quantity::{Face, Role},
    python::{self, ErrorKind, PythonError, TokenKind},
    ui::{
        action::CodeAction,
        kit::{
            code::{self, HistoryStep, Typing},
            context::UiContext,
            fonts::font,
            number_drag::{self, NumberDrag},
            widgets,
        },
    },
};
use egui::{
    CursorIcon, Event, Frame, Margin, Rect, ScrollArea, Sense, Shape, Stroke, TextBuffer, TextEdit,
    Ui, pos2,
    text::{CCursor, CCursorRange},
    text_edit::TextEditOutput,
    vec2,
};

const GUTTER_WIDTH: f32 = 28.0;
/// The width of a character of code, as a fraction of the font's size.
const CHAR_WIDTH_IN_EMS: f32 = 0.6;
/// How far to either side of a `?` a tap still selects it.
const BLANK_REACH: f32 = 8.0;

/// The state of the code editor. The text itself belongs to the draft.
#[derive(Default)]
pub struct Editor {
    drag: Option<NumberDrag>,
    typing: Typing,
    /// The event that stepping had reached in the previous frame. The editor scrolls when it
    /// changes.
    stepped_to: Option<usize>,
}

/// Returns the largest font size that leaves room for the lesson's own code and its values.
fn text_size(ui: &Ui, run: &DraftRun, max_height: f32) -> f32 {
    let listing = run.shown.session.lesson.info.rule.file("rule.py");
    let longest = listing.lines().map(str::len).max().unwrap_or(0);
    let by_width = (ui.available_width() - GUTTER_WIDTH - 16.0)
        / (longest + 12).max(68) as f32
        / CHAR_WIDTH_IN_EMS;
    let by_height = (max_height / (listing.lines().count() + 12) as f32 / 1.45).max(14.0);
    by_width.min(by_height).floor().clamp(12.0, 19.0)
}

fn scroll_frame(
    ui: &mut Ui,
    edge: egui::Color32,
    name: &str,
    max_height: f32,
    content: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new()
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(1, 5));
    frame.show(ui, |ui| {
        ScrollArea::both()
            .id_salt(name)
            .max_height(max_height)
            .min_scrolled_height(max_height)
            .auto_shrink([false, true])
            .show(ui, content)
    });
}

/// Shows the code translated into another language, which cannot be edited.
pub fn read_only(ui: &mut Ui, cx: &UiContext, run: &DraftRun, text: &str, max_height: f32) {
    let job = paint::layout_job(text.trim_end(), text_size(ui, run, max_height), cx, run, &[]);
    scroll_frame(ui, cx.palette.outline, "printed", max_height, |ui| {
        widgets::scroll_by_keys(ui, &cx.lang.text("tab-code"), cx.palette);
        let galley = ui.painter().layout_job(job);
        let (id, rect) = ui.allocate_space(galley.size() + vec2(20.0, 0.0));
        widgets::describe(ui, id, rect, egui::Role::Label, || text.to_owned());
        ui.painter().galley(rect.min + vec2(10.0, 0.0), galley, cx.palette.ink);
    });
}

/// Takes the keys for undo and redo from the text field, whose own history knows nothing of the
/// Original button or of a dragged number.
fn history_keys(ui: &Ui) -> Option<CodeAction> {
    let mut found = None;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Key { key, modifiers, pressed: true, .. } = *event else { return true };
            let step = HistoryStep::of_key(key, modifiers);
            found = found.or(step);
            step.is_none()
        });
    });
    found.map(|step| match step {
        HistoryStep::Undo => CodeAction::Undo,
        HistoryStep::Redo => CodeAction::Redo,
    })
}

impl Editor {
    /// Shows the editor, and returns the edit that the user made. `stepped_to` is the index of the
    /// last event that has happened, and `error` is underlined.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        run: &DraftRun,
        stepped_to: Option<usize>,
        error: Option<&PythonError>,
        max_height: f32,
    ) -> Option<CodeAction> {
        let (id, size) = (ui.scope_id().with("editor"), text_size(ui, run, max_height));
        let lines = line_notes::lines(run, stepped_to);
        let mut action =
            ui.memory(|memory| memory.has_focus(id)).then(|| history_keys(ui)).flatten();
        let mut buffer =
            Buffer { text: run.draft.text().to_owned(), is_composing: code::is_composing(ui) };
        let (top, mut cursor) = (ui.cursor().top(), None);
        scroll_frame(ui, cx.palette.outline, "listing", max_height, |ui| {
            let behind = ui.painter().add(Shape::Noop);
            let visible_x = ui.clip_rect().x_range();
            let layouter = &mut |ui: &Ui, text: &dyn TextBuffer, _| {
                ui.painter().layout_job(paint::layout_job(text.as_str(), size, cx, run, &lines))
            };
            // The field is wide enough for each line and its value, so that scrolling can reach
            // them all.
            let ends = buffer.text.split('\n').zip(&lines).map(|(text, line)| {
                text.chars().count() + line.notes.last().map_or(0, |note| note.len() + 2)
            });
            let width = (ends.max().unwrap_or(0) as f32 * size * CHAR_WIDTH_IN_EMS)
                .max(layouter(ui, &buffer, 0.0).size().x)
                + GUTTER_WIDTH
                + 8.0;
            let output = TextEdit::multiline(&mut buffer)
                .id(id)
                .font(font(Face::Code, size))
                .frame(
                    Frame::new().inner_margin(Margin { left: GUTTER_WIDTH as i8, ..Margin::ZERO }),
                )
                .min_size(vec2(width.max(ui.available_width()), 0.0))
                .desired_rows(8)
                .lock_focus(true)
                .char_limit(python::MAX_EDITED)
                .layouter(layouter)
                .show(ui);
            widgets::place_cursor_at_tap(ui, &output);
            cursor = widgets::cursor_to_reveal(ui, &output);
            widgets::reveal(ui, cursor);
            ui.accesskit_node_builder(id, |node| node.set_label(cx.lang.text("editor")));

            let positions = TextPositions::new(&buffer.text, &output.galley, output.galley_pos);
            let mut shapes = gutter(ui, cx, &positions, &lines, output.response.rect);
            if buffer.text == run.draft.text() {
                show_values(
                    ui,
                    cx,
                    &positions,
                    &lines,
                    size,
                    visible_x.max.max(output.response.rect.right()) - 8.0,
                );
                if let Some(error) = error
                    && error.kind != ErrorKind::UnfilledBlank
                {
                    code::mark_error(ui, cx.palette, positions.rect_of(&error.at));
                }
            }
            action = action.take().or(self.interact_with_tokens(
                ui,
                cx,
                run,
                &positions,
                &output,
                &mut shapes,
            ));
            ui.painter().set(behind, shapes);
            if std::mem::replace(&mut self.stepped_to, stepped_to) != stepped_to
                && let Some(line) = lines.iter().position(|line| line.is_current)
            {
                let row = positions.row(line);
                ui.scroll_to_rect(row.with_max_x(row.left()), None);
            }
        });
        // The panel around the listing scrolls no further than to the listing's edge.
        let in_frame = |cursor: Rect| {
            let y = cursor.center().y.min(ui.cursor().top() - cursor.height() / 2.0).max(top);
            Rect::from_center_size(pos2(ui.cursor().left(), y), cursor.size())
        };
        widgets::reveal(ui, cursor.map(in_frame));
        if buffer.text == run.draft.text() {
            if action.is_some() {
                self.typing = Typing::default();
            }
            return action;
        }
        Some(CodeAction::Write {
            text: buffer.text,
            continues: self.typing.continues(ui) && run.draft.is_edited(),
        })
    }

    /// Links the visible names to the figure's quantities, and lets the numbers be dragged.
    fn interact_with_tokens(
        &mut self,
        ui: &Ui,
        cx: &mut UiContext,
        run: &DraftRun,
        positions: &TextPositions,
        output: &TextEditOutput,
        behind: &mut Vec<Shape>,
    ) -> Option<CodeAction> {
        let id = output.response.id;
        for (index, (token, rect)) in positions.visible_tokens(ui).into_iter().enumerate() {
            if let Some(quantity) =
                (token.kind == TokenKind::Name).then(|| run.quantity(token.text)).flatten()
            {
                if cx.highlight.is_on(Some(quantity.link)) {
                    behind.push(Shape::rect_filled(
                        rect.expand2(vec2(2.0, -1.0)),
                        4.0,
                        cx.palette.glow(quantity.role),
                    ));
                }
                if ui.rect_contains_pointer(rect) {
                    cx.highlight.hover(quantity.link);
                }
            } else if token.text == "?" {
                behind.push(Shape::rect_filled(
                    rect.expand2(vec2(3.0, -1.0)),
                    4.0,
                    cx.palette.role(Role::Hero).gamma_multiply(0.6),
                ));
                // A blank is selected, so that what is typed takes its place.
                let clicked_at =
                    output.response.interact_pointer_pos().filter(|_| output.response.clicked());
                if clicked_at.is_some_and(|at| rect.expand2(vec2(BLANK_REACH, 0.0)).contains(at)) {
                    let start = CCursor::new(positions.source[..token.at.start].chars().count());
                    widgets::select_text(ui, id, CCursorRange::two(start, start + 1));
                }
            } else if number_drag::is_draggable(&token) {
                number_drag::mark_draggable(ui, rect.shrink2(vec2(0.0, 2.0)), cx.palette.guide);
                let response = ui.interact(
                    rect.expand2(vec2(2.0, 0.0)),
                    id.with(index),
                    Sense::CLICK | Sense::DRAG,
                );
                let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
                if response.drag_started() {
                    self.drag = NumberDrag::new(positions.source, &token);
                } else if let Some(at) =
                    response.interact_pointer_pos().filter(|_| response.clicked())
                {
                    let cursor = output.galley.cursor_from_pos(at - output.galley_pos);
                    widgets::select_text(ui, id, CCursorRange::one(cursor));
                }
            }
        }
        let moved = ui
            .input(|input| Some(input.pointer.interact_pos()?.x - input.pointer.press_origin()?.x));
        self.drag.take_if(|_| moved.is_none());
        let drag = self.drag.as_mut()?;
        let text = Some(drag.dragged(moved?)).filter(|text| text != positions.source)?;
        Some(CodeAction::Write { text, continues: std::mem::replace(&mut drag.has_edited, true) })
    }
}

/// Paints the line numbers. Returns the bands to paint behind the current line and the branches
/// that were taken.
fn gutter(
    ui: &Ui,
    cx: &mut UiContext,
    positions: &TextPositions,
    lines: &[LineNotes],
    whole: Rect,
) -> Vec<Shape> {
    let (palette, mut bands) = (cx.palette, Vec::new());
    for number in 0..positions.source.split('\n').count() {
        let band = Rect::from_x_y_ranges(whole.x_range(), positions.row(number).y_range());
        if !ui.is_rect_visible(band) {
            continue;
        }
        let line = lines.get(number).cloned().unwrap_or_default();
        let at = pos2(band.left() + GUTTER_WIDTH - 9.0, band.center().y);
        if line.is_current {
            bands.push(Shape::rect_filled(band, 0.0, palette.role(Role::Hero).gamma_multiply(0.4)));
            widgets::Icon::Play.paint(ui.painter(), at - vec2(4.0, 0.0), 11.0, palette.ink);
            if let Some(link) = line.link {
                cx.highlight.hover(link);
            }
            continue;
        }
        if line.is_taken {
            bands.push(Shape::rect_filled(
                band,
                0.0,
                palette.glow(Role::Reach).gamma_multiply(0.55),
            ));
            bands.push(Shape::rect_filled(
                band.with_max_x(band.left() + 3.0),
                0.0,
                palette.role(Role::Reach),
            ));
        }
        code::paint_line_number(ui, at, number, palette.guide);
    }
    bands
}

/// Shows each line's value, in the fullest form that fits between the line's end and `right`.
fn show_values(
    ui: &Ui,
    cx: &mut UiContext,
    positions: &TextPositions,
    lines: &[LineNotes],
    size: f32,
    right: f32,
) {
    let size = size.min(15.0) - 0.5;
    for (number, line) in lines.iter().enumerate() {
        let row = positions.row(number);
        if !ui.clip_rect().y_range().intersects(row.y_range()) {
            continue;
        }
        let role = line.role.unwrap_or(Role::Length);
        let lay_out = |note: &String| {
            ui.painter().layout_no_wrap(note.clone(), font(Face::Code, size), cx.palette.role(role))
        };
        let visible_right = right.min(ui.clip_rect().right() - 8.0);
        let fitting = line
            .notes
            .iter()
            .map(lay_out)
            .find(|galley| row.right() + 14.0 + galley.size().x <= visible_right);
        let Some(galley) = fitting.or_else(|| line.notes.last().map(lay_out)) else { continue };
        let left = (visible_right - galley.size().x).max(row.right() + 14.0);
        let rect =
            Rect::from_min_size(pos2(left, row.center().y - galley.size().y / 2.0), galley.size());
        let fill = if cx.highlight.is_on(line.link) {
            cx.palette.glow(role)
        } else {
            cx.palette.ink.gamma_multiply(0.055)
        };
        ui.painter().rect_filled(rect.expand2(vec2(4.0, 0.5)), 5.0, fill);
        widgets::describe(
            ui,
            ui.scope_id().with(("value", number)),
            rect,
            egui::Role::Label,
            || galley.text().to_owned(),
        );
        ui.painter().galley(rect.min, galley, cx.palette.ink);
        if let Some(link) = line.link
            && ui.rect_contains_pointer(rect)
        {
            cx.highlight.hover(link);
        }
    }
}
