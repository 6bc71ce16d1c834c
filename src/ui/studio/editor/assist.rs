//! The list of names that could complete a word, and the help under the text.

use super::{keys::Input, text_id};
use crate::{
    base::quantity::{Face, Span},
    python::{
        is_in_word,
        names::{Help, Index, NameKind, Sources, Suggestion},
    },
    studio::editing::{Command, Document, Motion, Selection},
    ui::kit::{
        code::with_code,
        context::UiContext,
        fonts::font,
        touch,
        widgets::{Text, TextStyle},
    },
};
use egui::{Align2, Area, Frame, Order, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

const LARGE_FILE_BYTES: usize = 20_000;
const MAX_ROWS: usize = 7;
const LIST_WIDTH: f32 = 270.0;

/// Why names are being suggested.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Typing,
    Asked,
}

#[derive(Default)]
pub struct Assist {
    pub hides_help: bool,
    index: Index,
    /// The revision that the index was read from, with the cursor's line and the count of lines.
    indexed: Option<(u64, usize, usize)>,
    /// The request, and the cursor that it was made at. It lapses when the cursor leaves.
    request: Option<(Request, Selection)>,
    suggestions: Vec<Suggestion>,
    /// The suggestion that the arrow keys have picked. Until they do, Enter starts a new line.
    picked: Option<usize>,
    help: Option<Help>,
    /// The revision and the selection that `suggestions` and `help` are for.
    refreshed: Option<(u64, Selection)>,
}

/// The word before the cursor.
fn typed_word(document: &Document) -> crate::python::Span {
    let cursor = document.selection().cursor;
    document.word_at(cursor).start..cursor
}

impl Assist {
    pub fn change_file(&mut self) {
        self.index.forget_project();
        (self.indexed, self.request, self.refreshed) = (None, None, None);
    }

    pub fn is_suggesting(&self) -> bool {
        !self.suggestions.is_empty()
    }

    pub fn ask(&mut self, document: &Document) {
        (self.request, self.refreshed) = (Some((Request::Asked, document.selection())), None);
    }

    /// Starts, keeps or ends the suggestions after `command` has been applied.
    pub fn follow(&mut self, command: &Command, document: &Document) {
        let request = match command {
            Command::Type(text) if text.ends_with(|c| is_in_word(c) || c == '.') => {
                Some(Request::Typing)
            }
            Command::Delete(Motion::Left) if self.request.is_some() => Some(Request::Typing),
            _ => None,
        };
        self.request = request.map(|request| (request, document.selection()));
    }

    fn close(&mut self) {
        (self.request, self.refreshed) = (None, None);
        self.suggestions.clear();
    }

    /// Works the suggestions and the help out again, if the text or the cursor has changed.
    pub fn refresh(&mut self, document: &Document, sources: Sources) {
        let (revision, selection) = (document.revision(), document.selection());
        if self.refreshed.replace((revision, selection)) == Some((revision, selection)) {
            return;
        }
        self.request.take_if(|(_, at)| *at != selection);
        (self.suggestions, self.picked, self.help) = (Vec::new(), None, None);
        let Some(start) = document
            .context_start(selection.cursor)
            .filter(|_| self.request.is_some() || !self.hides_help)
        else {
            return;
        };
        let line = document.line_of(selection.cursor);
        // Typing within one line changes little that the index knows, and a large file is slow to read.
        let is_large = document.text().len() > LARGE_FILE_BYTES;
        let is_current = |(read, at, count)| {
            read == revision || (is_large && (at, count) == (line, document.line_count()))
        };
        if !self.indexed.is_some_and(is_current) {
            self.index.read(document.text(), sources);
            self.indexed = Some((revision, line, document.line_count()));
        }
        let (before, word) = (&document.text()[start..selection.cursor], typed_word(document));
        let is_wanted = match self.request {
            Some((Request::Typing, _)) => {
                word.len() >= 2 || document.text()[..word.start].ends_with('.')
            }
            request => request.is_some(),
        };
        if is_wanted {
            self.suggestions = self.index.complete(before, line);
            // A word that is complete needs no list, which would only take over the arrow keys.
            if self.suggestions.first().is_some_and(|first| first.name == document.text()[word])
                && self.request.is_some_and(|(request, _)| request == Request::Typing)
            {
                self.suggestions.clear();
            }
        }
        self.find_help(document);
    }

    fn find_help(&mut self, document: &Document) {
        let cursor = document.selection().cursor;
        let Some(start) = document.context_start(cursor) else { return };
        let (text, line, word) =
            (document.text(), document.line_of(cursor), document.word_at(cursor));
        let name = self
            .suggestions
            .get(self.picked.unwrap_or(0))
            .map_or(&text[word.clone()], |suggestion| &suggestion.name);
        let on_name = self
            .index
            .help_on_name(&format!("{}{name}", &text[start.min(word.start)..word.start]), line);
        self.help = on_name
            .filter(|_| !name.is_empty())
            .or_else(|| self.index.help_on_call(&text[start..cursor], line));
    }

    fn accept(&mut self, index: usize, document: &mut Document) {
        document.end_step();
        document.replace(typed_word(document), &self.suggestions[index].name);
        self.close();
    }

    /// Handles a key that belongs to the list. Returns whether it did.
    pub fn take_key(&mut self, input: &Input, document: &mut Document, sources: Sources) -> bool {
        if self.request.is_none() || matches!(input, Input::Edit(Command::Type(_))) {
            return false;
        }
        self.refresh(document, sources);
        let (count, current) = (self.suggestions.len(), self.picked.unwrap_or(0));
        match input {
            _ if count == 0 => return false,
            Input::Edit(Command::Tab) => self.accept(current, document),
            Input::Edit(Command::NewLine) if self.picked.is_some() => {
                self.accept(current, document);
            }
            Input::Edit(Command::Move(Motion::Lines(step @ (1 | -1)))) => {
                self.picked = Some((current + count).saturating_add_signed(*step) % count);
                self.find_help(document);
            }
            Input::Escape => self.close(),
            Input::Composing => {
                self.close();
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Shows the list beside `cursor`. Returns whether a name was chosen from it.
    pub fn show_suggestions(
        &mut self,
        ui: &Ui,
        cx: &UiContext,
        cursor: Option<Rect>,
        document: &mut Document,
    ) -> bool {
        let Some(cursor) = cursor.filter(|_| {
            self.is_suggesting()
                && self.refreshed == Some((document.revision(), document.selection()))
        }) else {
            return false;
        };
        let is_touch = touch::is_in_use(ui);
        let (rows, height) = if is_touch { (4, 40.0) } else { (MAX_ROWS, 25.0) };
        let (rows, current) = (rows.min(self.suggestions.len()), self.picked.unwrap_or(0));
        let first = (current + 1).saturating_sub(rows);
        let left = cursor.left() - 8.4 * typed_word(document).len().min(20) as f32 - 13.0;
        let (pivot, corner) =
            if cursor.bottom() + rows as f32 * height + 90.0 < ui.max_rect().bottom() {
                (Align2::LEFT_TOP, pos2(left, cursor.bottom() + 2.0))
            } else {
                (Align2::LEFT_BOTTOM, pos2(left, cursor.top() - 2.0))
            };
        let mut chosen = None;
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, Suggestion { name, kind }) in
                self.suggestions.iter().enumerate().skip(first).take(rows)
            {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(LIST_WIDTH, height), Sense::CLICK);
                response.widget_info(|| {
                    WidgetInfo::selected(Role::ListBoxOption, true, index == current, name)
                });
                chosen = chosen.or(response.clicked().then_some(index));
                if index == current || response.hovered() {
                    let fill = if index == current {
                        ui.visuals().selection.bg_fill.gamma_multiply(0.6)
                    } else {
                        cx.palette.hover
                    };
                    ui.painter().rect_filled(rect, 6.0, fill);
                }
                let color = match kind {
                    NameKind::Keyword => cx.palette.keyword,
                    NameKind::Function | NameKind::Class => cx.palette.function,
                    _ => cx.palette.ink,
                };
                let (inner, note) = (
                    rect.shrink2(vec2(8.0, 0.0)),
                    if index == current && !is_touch { "edit-accept-key" } else { kind_id(*kind) },
                );
                let note = ui.painter().text(
                    inner.right_center(),
                    Align2::RIGHT_CENTER,
                    cx.lang.text(note),
                    font(Face::Regular, 12.0),
                    cx.palette.guide,
                );
                ui.painter_at(rect.with_max_x(note.left() - 4.0)).text(
                    inner.left_center(),
                    Align2::LEFT_CENTER,
                    name,
                    font(Face::Code, 14.0),
                    color,
                );
            }
        };
        let area = Area::new(text_id().with("suggestions"))
            .order(Order::Foreground)
            .fade_in(false)
            .pivot(pivot)
            .fixed_pos(corner);
        area.show(ui, |ui| Frame::popup(ui.style()).inner_margin(4).show(ui, list));
        chosen.map(|index| self.accept(index, document)).is_some()
    }

    /// Shows the help, if there is any, at the bottom of `rest`.
    pub fn show_help(&self, ui: &Ui, cx: &mut UiContext, rest: &mut Rect) {
        if let Some(help) = self.help.as_ref().filter(|_| !self.hides_help) {
            show_strip(ui, cx, rest, &help.signature, &help.sentence(cx.lang).unwrap_or_default());
        }
    }
}

fn kind_id(kind: NameKind) -> &'static str {
    match kind {
        NameKind::Keyword => "edit-kind-keyword",
        NameKind::Module => "edit-kind-module",
        NameKind::Class => "edit-kind-class",
        NameKind::Function => "edit-kind-function",
        NameKind::Variable => "edit-kind-variable",
        NameKind::Argument => "edit-kind-argument",
    }
}

/// Cuts a strip off the bottom of `rest`, and shows a line of code and a sentence in it.
pub fn show_strip(ui: &Ui, cx: &mut UiContext, rest: &mut Rect, code: &str, words: &str) {
    const MAX_CODE_CHARS: usize = 140;
    let (palette, width) = (cx.palette, rest.width() - 28.0);
    let cut = code.char_indices().nth(MAX_CODE_CHARS).and_then(|(end, _)| code[..end].rfind(", "));
    let (code_spans, word_spans) = (
        [Span::plain(cut.map_or(code.to_owned(), |end| format!("{}, …)", &code[..end])))],
        with_code(words),
    );
    let parts = [
        (code, Text::new(ui, cx, &code_spans, TextStyle::code(13, 19), width), palette.function),
        (words, Text::new(ui, cx, &word_spans, TextStyle::prose(14, 21), width), palette.ink),
    ];
    let parts: Vec<_> = parts.iter().filter(|(text, ..)| !text.is_empty()).collect();
    let height = parts.iter().map(|(_, text, _)| text.height()).sum::<f32>() + 20.0;
    // The text matters more than help on it.
    if height > rest.height() / 2.0 && !code.is_empty() {
        return;
    }
    let strip = rest.with_min_y(rest.bottom() - height);
    rest.max.y = strip.top().max(rest.top());
    ui.painter().rect_filled(strip.shrink2(vec2(5.0, 4.0)), 8.0, palette.hover);
    let mut corner = strip.min + vec2(14.0, 10.0);
    for (index, (_, text, color)) in parts.into_iter().enumerate() {
        text.put(ui, cx, text_id().with(("strip", index)), corner, *color);
        corner.y += text.height();
    }
}
