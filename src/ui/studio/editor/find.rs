//! The bar for finding and replacing.

use super::{cut_top, focus_text};
use crate::{
    base::quantity::Face,
    python::Span,
    studio::editing::{Document, Selection, search::Query},
    ui::kit::{
        code,
        context::UiContext,
        fonts::font,
        widgets::{self, Button, Icon, Row},
    },
};
use egui::{
    Align2, Id, Key, Rect, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    vec2,
};

const MAX_CHARS: usize = 200;
const ROW_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub struct FindBar {
    pub is_open: bool,
    wants_focus: bool,
    query: Query,
    replacement: String,
    matches: Vec<Span>,
    /// The query and the document's revision that `matches` belongs to.
    searched: Option<(Query, u64)>,
}

pub fn is_field(id: Id) -> bool {
    ["edit-find-field", "edit-replace-field"].map(field_id).contains(&id)
}

fn field_id(name: &str) -> Id {
    Id::unique(("studio-find", name))
}

fn field(ui: &mut Ui, cx: &UiContext, name: &str, text: &mut String, rect: Rect) -> Response {
    let label = cx.lang.text(name);
    let field = TextEdit::singleline(text)
        .id(field_id(name))
        .font(font(Face::Code, 14.0))
        .hint_text(&*label)
        .char_limit(MAX_CHARS);
    // Enter keeps the focus here, so that it can be pressed again.
    let field = field.return_key(None).margin(vec2(8.0, 4.0)).align(Align2::LEFT_CENTER);
    ui.place(rect, widgets::tappable(field)).accessible_name(label)
}

impl FindBar {
    /// Opens the bar, looking for what is selected if that is a short piece of one line.
    pub fn open(&mut self, document: &Document) {
        let selected = document.selected();
        if (1..=MAX_CHARS).contains(&selected.len()) && !selected.contains('\n') {
            selected.clone_into(&mut self.query.text);
        }
        (self.is_open, self.wants_focus) = (true, true);
    }

    pub fn change_file(&mut self) {
        self.searched = None;
    }

    /// What the open bar finds in `document`.
    pub fn matches(&mut self, document: &Document) -> &[Span] {
        if !self.is_open {
            return &[];
        }
        let search = Some((self.query.clone(), document.revision()));
        if self.searched != search {
            (self.matches, self.searched) = (self.query.matches(document.text()), search);
        }
        &self.matches
    }

    /// Selects the first match that starts at or after `offset`, or the one before that.
    fn select_from(&mut self, document: &mut Document, offset: usize, is_backward: bool) {
        let matches = self.matches(document);
        let index = matches.partition_point(|span| span.start < offset) + matches.len()
            - usize::from(is_backward && !matches.is_empty());
        if let Some(span) = index.checked_rem(matches.len()).map(|index| &matches[index]) {
            document.select(Selection { anchor: span.start, cursor: span.end });
        }
    }

    /// Selects the next match or the one before, going round at the ends of the file.
    pub fn step(&mut self, document: &mut Document, is_backward: bool) {
        let span = document.selection().span();
        self.is_open |= !self.query.text.is_empty();
        self.select_from(document, if is_backward { span.start } else { span.end }, is_backward);
    }

    /// The index of the match that is selected.
    fn current(&mut self, document: &Document) -> Option<usize> {
        let (span, matches) = (document.selection().span(), self.matches(document));
        matches
            .binary_search_by_key(&span.start, |found| found.start)
            .ok()
            .filter(|index| matches[*index] == span)
    }

    /// Shows the bar at the top of `rest` if it is open. Returns whether it moved the selection.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        rest: &mut Rect,
        document: &mut Document,
    ) -> bool {
        if !self.is_open {
            return false;
        }
        if std::mem::take(&mut self.wants_focus) {
            let end = CCursor::new(self.query.text.chars().count());
            widgets::select_text(
                ui,
                field_id("edit-find-field"),
                CCursorRange::two(CCursor::new(0), end),
            );
        }
        let before = document.selection();
        cut_top(rest, 3.0);
        let mut row = || Row { rest: cut_top(rest, ROW_HEIGHT).shrink2(vec2(8.0, 3.0)), gap: 4.0 };
        let has_left =
            self.find_row(ui, cx, row(), document) | self.replace_row(ui, cx, row(), document);
        cut_top(rest, 3.0);
        ui.painter().hline(rest.x_range(), cut_top(rest, 1.0).top(), (1.0, cx.palette.border));
        if has_left && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.is_open = false;
        }
        if !self.is_open {
            focus_text(ui);
            ui.request_repaint();
        }
        document.selection() != before
    }

    /// Returns whether the field has just lost the focus, as does [`Self::replace_row`].
    fn find_row(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        mut row: Row,
        document: &mut Document,
    ) -> bool {
        let (lang, palette) = (cx.lang, cx.palette);
        let [close, next, previous, count] = [32.0, 32.0, 32.0, 72.0].map(|width| row.right(width));
        let response = field(ui, cx, "edit-find-field", &mut self.query.text, row.rest);
        if response.changed() && !code::is_composing(ui) {
            self.select_from(document, document.selection().span().start, false);
        }
        if response.has_focus() && (is_pressed(ui, Key::Enter) || is_pressed(ui, Key::F3)) {
            self.step(document, ui.input(|input| input.modifiers.shift));
        }
        let total = self.matches(document).len();
        for (id, icon, rect) in
            [("edit-previous", Icon::Up, previous), ("edit-next", Icon::Down, next)]
        {
            if Button::new(lang.text(id))
                .icon_only(icon)
                .quiet()
                .enabled(total > 0)
                .put(ui, id, rect, palette)
                .clicked()
            {
                self.step(document, icon == Icon::Up);
            }
        }
        let words = match self.current(document) {
            _ if self.query.text.is_empty() => String::new(),
            Some(index) => format!("{} / {total}", index + 1),
            None => lang.format("edit-found", &[("count", &total.to_string())]),
        };
        ui.painter().text(
            count.center(),
            Align2::CENTER_CENTER,
            &words,
            font(Face::Regular, 13.0),
            palette.guide,
        );
        widgets::describe(ui, field_id("count"), count, egui::Role::Label, || words.clone());
        self.is_open = !Button::new(lang.text("edit-close-find"))
            .icon_only(Icon::Close)
            .quiet()
            .put(ui, "close-find", close, palette)
            .clicked();
        response.lost_focus()
    }

    fn replace_row(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        mut row: Row,
        document: &mut Document,
    ) -> bool {
        let (lang, has_matches) = (cx.lang, !self.matches(document).is_empty());
        let exact = Button::new(lang.text("edit-exact"))
            .selected(self.query.is_exact)
            .hint(lang.text("edit-exact-hint"));
        let [all, one] = ["edit-replace-all", "edit-replace"]
            .map(|id| Button::new(lang.text(id)).enabled(has_matches));
        let [exact, all, one] = [exact, all, one].map(|button| {
            let button = button.small();
            (row.right(button.width(ui)), button)
        });
        let response = field(ui, cx, "edit-replace-field", &mut self.replacement, row.rest);
        let [one, all, exact] = [("one", one), ("all", all), ("exact", exact)]
            .map(|(key, (rect, button))| button.put(ui, key, rect, cx.palette).clicked());
        self.query.is_exact ^= exact;
        if all {
            self.matches(document);
            document.replace_all(&self.matches, &self.replacement);
        } else if one || (response.has_focus() && is_pressed(ui, Key::Enter)) {
            // The first press only shows what would be replaced.
            if let Some(index) = self.current(document) {
                document.replace_all(&self.matches[index..=index], &self.replacement);
            }
            self.step(document, false);
        }
        response.lost_focus()
    }
}

/// Whether `key` was pressed, and not for an input method.
fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| {
        input.key_pressed(key)
            && !input.events.iter().any(|event| matches!(event, egui::Event::Ime(_)))
    })
}
