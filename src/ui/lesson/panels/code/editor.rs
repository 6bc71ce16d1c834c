//! The text of a listing: typing in it, and the marks in and around it.

use super::{
    Working,
    buffer::Buffer,
    margin::{self, Line},
    numbers::{self, Grabbed},
    paint::{self, Places},
};
use crate::{
    base::quantity::{Face, Role},
    python::{self, ErrorKind, PythonError, TokenKind},
    ui::{
        action::CodeAction,
        kit::{context::UiContext, fonts::font, widgets},
    },
};
use egui::{
    Align2, CursorIcon, Frame, Id, Key, Margin, Modifiers, Rect, ScrollArea, Sense, Shape, Stroke,
    TextBuffer, TextEdit, Ui, pos2,
    text::{CCursor, CCursorRange},
    text_edit::TextEditOutput,
    vec2,
};

const GUTTER: f32 = 28.0;
/// Of a character, to its font's size.
const ADVANCE: f32 = 0.6;
/// Typing that goes on within this time is undone in one go.
const PAUSE_SECONDS: f64 = 0.8;

#[derive(Default)]
pub struct Editor {
    /// With whether the drag has changed anything yet.
    grabbed: Option<(Grabbed, bool)>,
    typed_at: f64,
    /// Stepping was here in the last frame.
    stepped: Option<usize>,
}

/// As large as leaves room for the lesson's own lines and their values.
fn text_size(ui: &Ui, working: &Working, most_height: f32) -> f32 {
    let listing = working.shown.session.lesson.info.rule.file("rule.py");
    let longest = listing.lines().map(str::len).max().unwrap_or(0);
    let by_width = (ui.available_width() - GUTTER - 16.0) / (longest + 12).max(68) as f32 / ADVANCE;
    let by_height = (most_height / (listing.lines().count() + 12) as f32 / 1.45).max(14.0);
    by_width.min(by_height).floor().clamp(12.0, 19.0)
}

fn scrolled(
    ui: &mut Ui,
    edge: egui::Color32,
    name: &str,
    most_height: f32,
    content: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new()
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(1, 5));
    frame.show(ui, |ui| {
        ScrollArea::both()
            .id_salt(name)
            .max_height(most_height)
            .min_scrolled_height(most_height)
            .auto_shrink([false, true])
            .show(ui, content)
    });
}

/// The rule in another language.
pub fn read_only(ui: &mut Ui, cx: &UiContext, working: &Working, text: &str, most_height: f32) {
    let job = paint::job(text.trim_end(), text_size(ui, working, most_height), cx, working, &[]);
    scrolled(ui, cx.palette.outline, "printed", most_height, |ui| {
        widgets::scroll_by_keys(ui, &cx.lang.text("tab-code"), cx.palette);
        let galley = ui.painter().layout_job(job);
        let (id, rect) = ui.allocate_space(galley.size() + vec2(20.0, 0.0));
        widgets::describe(ui, id, rect, egui::Role::Label, || text.to_owned());
        ui.painter().galley(rect.min + vec2(10.0, 0.0), galley, cx.palette.ink);
    });
}

/// Takes the keys for undo and redo from the text field, whose own history knows nothing of
/// Original or of a drag.
fn history_keys(ui: &Ui) -> Option<CodeAction> {
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, CodeAction::Redo),
        (Modifiers::COMMAND, Key::Y, CodeAction::Redo),
        (Modifiers::COMMAND, Key::Z, CodeAction::Undo),
    ];
    ui.input_mut(|input| {
        keys.into_iter().find(|(modifiers, key, _)| input.consume_key(*modifiers, *key))
    })
    .map(|(_, _, work)| work)
}

impl Editor {
    /// `stepped` is the last event that has happened, and `error` is to be marked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        working: &Working,
        (stepped, error): (Option<usize>, Option<&PythonError>),
        most_height: f32,
    ) -> Option<CodeAction> {
        let (id, size) = (ui.scope_id().with("editor"), text_size(ui, working, most_height));
        let lines = margin::lines(working, stepped);
        let mut work = ui.memory(|memory| memory.has_focus(id)).then(|| history_keys(ui)).flatten();
        let mut buffer = Buffer(working.draft.text().to_owned());
        scrolled(ui, cx.palette.outline, "listing", most_height, |ui| {
            let behind = ui.painter().add(Shape::Noop);
            let seen = ui.clip_rect().x_range();
            let layouter = &mut |ui: &Ui, text: &dyn TextBuffer, _| {
                ui.painter().layout_job(paint::job(text.as_str(), size, cx, working, &lines))
            };
            // A line too long for its value to fit can be scrolled on to it.
            let ends = buffer.0.split('\n').zip(&lines).map(|(text, line)| {
                text.chars().count() + line.notes.last().map_or(0, |note| note.len() + 2)
            });
            let width = (ends.max().unwrap_or(0) as f32 * size * ADVANCE)
                .max(layouter(ui, &buffer, 0.0).size().x)
                + GUTTER
                + 8.0;
            let output = TextEdit::multiline(&mut buffer)
                .id(id)
                .font(font(Face::Code, size))
                .frame(Frame::new().inner_margin(Margin { left: GUTTER as i8, ..Margin::ZERO }))
                .min_size(vec2(width.max(ui.available_width()), 0.0))
                .desired_rows(8)
                .lock_focus(true)
                .char_limit(python::MAX_EDITED)
                .layouter(layouter)
                .show(ui);
            ui.accesskit_node_builder(id, |node| node.set_label(cx.lang.text("editor")));

            let places = Places::new(&buffer.0, &output.galley, output.galley_pos);
            let mut shapes = gutter(ui, cx, &places, &lines, output.response.rect);
            if buffer.0 == working.draft.text() {
                values(
                    ui,
                    cx,
                    &places,
                    &lines,
                    size,
                    seen.max.max(output.response.rect.right()) - 8.0,
                );
                error
                    .into_iter()
                    .filter(|error| error.kind != ErrorKind::UnfilledBlank)
                    .for_each(|error| paint::mark_error(ui, cx, places.of(&error.at)));
            }
            work = work.take().or(self.tokens(ui, cx, working, &places, &output, &mut shapes));
            ui.painter().set(behind, shapes);
            if std::mem::replace(&mut self.stepped, stepped) != stepped {
                let current =
                    lines.iter().position(|line| line.is_current).map(|line| places.row(line));
                current
                    .into_iter()
                    .for_each(|row| ui.scroll_to_rect(row.with_max_x(row.left()), None));
            }
        });
        if buffer.0 == working.draft.text() {
            self.typed_at = if work.is_some() { f64::MIN } else { self.typed_at };
            return work;
        }
        let now = ui.input(|input| input.time);
        let is_next = now - std::mem::replace(&mut self.typed_at, now) < PAUSE_SECONDS;
        Some(CodeAction::Write { text: buffer.0, continues: is_next && working.draft.is_edited() })
    }

    /// Links the names in sight to the figure, and lets the numbers be dragged.
    fn tokens(
        &mut self,
        ui: &Ui,
        cx: &mut UiContext,
        working: &Working,
        places: &Places,
        output: &TextEditOutput,
        behind: &mut Vec<Shape>,
    ) -> Option<CodeAction> {
        let id = output.response.id;
        for (place, (token, rect)) in places.in_sight(ui).into_iter().enumerate() {
            if let Some(quantity) =
                (token.class == TokenKind::Name).then(|| working.quantity(token.text)).flatten()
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
            } else if numbers::is_draggable(&token) {
                paint::mark_draggable(ui, rect.shrink2(vec2(0.0, 2.0)), cx.palette.guide);
                let response = ui.interact(
                    rect.expand2(vec2(2.0, 0.0)),
                    id.with(place),
                    Sense::CLICK | Sense::DRAG,
                );
                let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
                if response.drag_started() {
                    self.grabbed =
                        Grabbed::new(places.source, &token).map(|grabbed| (grabbed, false));
                } else if let Some(at) =
                    response.interact_pointer_pos().filter(|_| response.clicked())
                {
                    put_cursor(ui, id, output.galley.cursor_from_pos(at - output.galley_pos));
                }
            }
        }
        let moved = ui
            .input(|input| Some(input.pointer.interact_pos()?.x - input.pointer.press_origin()?.x));
        self.grabbed.take_if(|_| moved.is_none());
        let (grabbed, has_changed) = self.grabbed.as_mut()?;
        let text = Some(grabbed.dragged(moved?)).filter(|text| text != places.source)?;
        Some(CodeAction::Write { text, continues: std::mem::replace(has_changed, true) })
    }
}

fn put_cursor(ui: &Ui, id: Id, cursor: CCursor) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
    state.store(ui, id);
    ui.memory_mut(|memory| memory.request_focus(id));
}

/// Numbers the lines. Returns the bands that go behind those that are lit.
fn gutter(ui: &Ui, cx: &mut UiContext, places: &Places, lines: &[Line], whole: Rect) -> Vec<Shape> {
    let (palette, mut bands) = (cx.palette, Vec::new());
    for number in 0..places.source.split('\n').count() {
        let band = Rect::from_x_y_ranges(whole.x_range(), places.row(number).y_range());
        if !ui.is_rect_visible(band) {
            continue;
        }
        let line = lines.get(number).cloned().unwrap_or_default();
        let at = pos2(band.left() + GUTTER - 9.0, band.center().y);
        if line.is_current {
            bands.push(Shape::rect_filled(band, 0.0, palette.role(Role::Hero).gamma_multiply(0.4)));
            widgets::Icon::Play.paint(ui.painter(), at - vec2(4.0, 0.0), 11.0, palette.ink);
            line.link.into_iter().for_each(|link| cx.highlight.hover(link));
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
        ui.painter().text(
            at,
            Align2::RIGHT_CENTER,
            number + 1,
            font(Face::Code, 11.0),
            palette.guide,
        );
    }
    bands
}

/// Each line's value, as fully as there is room for between its end and `right`.
fn values(ui: &Ui, cx: &mut UiContext, places: &Places, lines: &[Line], size: f32, right: f32) {
    let size = size.min(15.0) - 0.5;
    for (number, line) in lines.iter().enumerate() {
        let row = places.row(number);
        if !ui.clip_rect().y_range().intersects(row.y_range()) {
            continue;
        }
        let role = line.role.unwrap_or(Role::Length);
        let laid = |note: &String| {
            ui.painter().layout_no_wrap(note.clone(), font(Face::Code, size), cx.palette.role(role))
        };
        let seen = right.min(ui.clip_rect().right() - 8.0);
        let fitting =
            line.notes.iter().map(laid).find(|galley| row.right() + 14.0 + galley.size().x <= seen);
        let Some(galley) = fitting.or_else(|| line.notes.last().map(laid)) else { continue };
        let left = (seen - galley.size().x).max(row.right() + 14.0);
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
        line.link
            .filter(|_| ui.rect_contains_pointer(rect))
            .into_iter()
            .for_each(|link| cx.highlight.hover(link));
    }
}
