//! The studio's code editor.
//!
//! It does not use egui's `TextEdit`, which lays out and copies the whole text in every frame. The
//! text is set on a grid, and only the lines in view are painted.

mod assist;
mod find;
mod grid;
mod keys;
mod mark;
mod notes;
mod numbers;
mod paint;
mod pointer;
mod text_area;
mod tools;

pub use notes::{Note, Notes};

use crate::{
    python::{explain::Explanation, is_in_word, names::Sources},
    studio::{
        editing::{Command, Document},
        project::MAX_SOURCE_BYTES,
    },
    ui::kit::{code::Typing, context::UiContext},
};
use assist::Assist;
use egui::{Context, Id, Key, Modifiers, Rect, Ui};
use find::FindBar;
use keys::Input;
use std::collections::HashMap;
use text_area::{Reveal, TextArea};
use tools::{Tool, Tools};

/// The file that the editor shows in this frame. The text belongs to the project.
pub struct EditedFile<'a> {
    /// Each path has its own cursor, scroll position and undo history.
    pub path: &'a str,
    /// If it is not what the editor last returned, as after a reload, that is one more undo step.
    pub text: &'a str,
    /// A new mark is scrolled to, and then follows its line through edits.
    pub mark: Option<&'a Mark>,
    pub notes: &'a Notes,
    /// The project's other files, for completing imported names.
    pub sources: Sources<'a>,
}

/// A place in the file that the run points at.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Underlined, with its explanation, values and Python's own line in a box under the line.
    Error(Explanation),
    /// Where a long loop is running. Lines count from 1.
    Running { line: usize },
}

/// The state of the editor, for all the files of one project.
#[derive(Default)]
pub struct Editor {
    files: HashMap<String, TextArea>,
    /// The path that was shown last.
    shown: String,
    /// The path and the line that [`Self::go_to`] asked for.
    wanted: Option<(String, usize)>,
    /// The same for [`Self::reveal`].
    revealed: Option<(String, usize)>,
    wants_focus: bool,
    typing: Typing,
    assist: Assist,
    find: FindBar,
    tools: Tools,
    /// The name that has just been tapped, with what leads up to it, as in `ball.x`.
    pub tapped: Option<String>,
    /// The line that has just been tapped, counted from 1.
    pub tapped_line: Option<usize>,
    /// Whether the text is to be read from across a room.
    pub is_projected: bool,
}

/// The id of the text, which has the focus while one types.
fn text_id() -> Id {
    Id::unique("studio-text")
}

/// Whether the text, or a field of its search, has the focus.
pub fn has_keyboard(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    focused.is_some_and(|id| id == text_id() || find::is_field(id))
}

fn focus_text(ui: &Ui) {
    ui.memory_mut(|memory| memory.request_focus(text_id()));
}

/// The word at the cursor, and the names and dots before it.
fn dotted_name(document: &Document) -> String {
    let line = document.line_before(document.word_at(document.selection().cursor).end);
    line[line.trim_end_matches(|c| is_in_word(c) || c == '.').len()..].to_owned()
}

/// Cuts a strip off the top of `rest`.
fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let strip = rest.with_max_y(rest.top() + height);
    rest.min.y = strip.bottom().min(rest.bottom());
    strip
}

impl Editor {
    /// Fills `ui` with the text and its tools. Returns the new text if the user changed it.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, file: &EditedFile) -> Option<String> {
        let mut area = self
            .files
            .remove(file.path)
            .unwrap_or_else(|| TextArea::new(file.text, MAX_SOURCE_BYTES));
        if self.shown != file.path {
            file.path.clone_into(&mut self.shown);
            self.assist.change_file();
            self.find.change_file();
        }
        area.document.adopt(file.text);
        area.set_mark(file.mark);
        area.is_projected = self.is_projected;
        if let Some((_, line)) = self.wanted.take_if(|(path, _)| path == file.path) {
            area.go_to(line.saturating_sub(1));
        }
        if let Some((_, line)) = self.revealed.take_if(|(path, _)| path == file.path) {
            area.reveal = area.reveal.or(Some(Reveal::Line(line.saturating_sub(1))));
        }
        if std::mem::take(&mut self.wants_focus) {
            focus_text(ui);
        }
        let revision = area.document.revision();
        self.read_keys(ui, &mut area, file);

        let mut rest = ui.max_rect();
        let had_focus = ui.memory(|memory| memory.has_focus(text_id()));
        let state = tools::State {
            document: &area.document,
            is_finding: self.find.is_open,
            shows_help: !self.assist.hides_help,
        };
        let tool = self.tools.show(ui, cx, &mut rest, &state);
        if let Some(tool) = &tool {
            self.use_tool(ui, &mut area, tool);
        }
        if self.find.show(ui, cx, &mut rest, &mut area.document) {
            area.reveal = Some(Reveal::Found);
        }
        if area.document.is_full {
            let limit = (MAX_SOURCE_BYTES / 1_000).to_string();
            assist::show_strip(
                ui,
                cx,
                &mut rest,
                "",
                &cx.lang.format("edit-refused", &[("limit", &limit)]),
            );
        } else if had_focus {
            self.assist.refresh(&area.document, file.sources);
            self.assist.show_help(ui, cx, &mut rest);
        }
        let matches = self.find.matches(&area.document);
        let cursor = area.show(ui, cx, rest, file, matches);
        self.tapped_line =
            area.tap.map(|_| area.document.line_of(area.document.selection().cursor) + 1);
        self.tapped = (area.tap.take() == Some(text_area::Tap::OnText))
            .then(|| dotted_name(&area.document))
            .filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'));
        let chosen =
            self.assist.show_suggestions(ui, cx, cursor.filter(|_| had_focus), &mut area.document);
        // egui takes the focus away at any click elsewhere, which would close a device's keyboard.
        if chosen || tool.is_some_and(|tool| tool != Tool::Find) {
            focus_text(ui);
            ui.request_repaint();
        }
        let text = (area.document.revision() != revision).then(|| area.document.text().to_owned());
        self.files.insert(file.path.to_owned(), area);
        text
    }

    /// Notes a change that a slider makes to a file, so that it can be undone.
    pub fn rewrite(&mut self, path: &str, [old, new]: [&str; 2], joins_undo: bool) {
        let new_area = || TextArea::new(old, MAX_SOURCE_BYTES);
        let document = &mut self.files.entry(path.to_owned()).or_insert_with(new_area).document;
        document.adopt(old);
        document.rewrite(new, joins_undo);
    }

    /// Scrolls to a line of a file, counted from 1, and puts the cursor there when it is next shown.
    pub fn go_to(&mut self, path: &str, line: usize) {
        self.wanted = Some((path.to_owned(), line));
    }

    /// Like [`Self::go_to`], but the cursor stays where it is.
    pub fn reveal(&mut self, path: &str, line: usize) {
        self.revealed = Some((path.to_owned(), line));
    }

    /// Gives the text the keyboard when it is next shown.
    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    /// Keeps a file's history under its new path.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(area) = self.files.remove(old) {
            self.files.insert(new.to_owned(), area);
        }
    }

    fn read_keys(&mut self, ui: &Ui, area: &mut TextArea, file: &EditedFile) {
        let is_free =
            ui.memory(|memory| memory.top_modal_layer().is_none()) && area.preedit.is_empty();
        let pressed =
            |key| is_free && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if pressed(Key::F) {
            self.find.open(&area.document);
        }
        if !ui.memory(|memory| memory.has_focus(text_id())) {
            return area.finish_composing();
        }
        let page_lines = area.page_lines();
        for input in keys::read(ui, &mut area.preedit, page_lines) {
            if self.assist.take_key(&input, &mut area.document, file.sources) {
                continue;
            }
            match input {
                Input::Edit(command) => self.apply(ui, area, &command),
                Input::Composing if area.document.selection().is_empty() => {}
                Input::Composing => area.document.apply(&Command::Insert(String::new())),
                Input::Copy => self.use_tool(ui, area, &Tool::Copy),
                Input::Cut => self.use_tool(ui, area, &Tool::Cut),
                Input::Help => self.use_tool(ui, area, &Tool::Help),
                Input::Suggest => self.assist.ask(&area.document),
                Input::FindNext { is_backward } => self.find.step(&mut area.document, is_backward),
                Input::Escape => self.find.is_open = false,
            }
            area.reveal = Some(Reveal::Cursor);
        }
        // Escape closes what is open, and with nothing open leaves the editor, as Tab cannot.
        area.keeps_escape =
            self.find.is_open || self.assist.is_suggesting() || !area.preedit.is_empty();
    }

    fn apply(&mut self, ui: &Ui, area: &mut TextArea, command: &Command) {
        if !self.typing.continues(ui) {
            area.document.end_step();
        }
        area.document.apply(command);
        self.assist.follow(command, &area.document);
        area.reveal = Some(Reveal::Cursor);
    }

    fn use_tool(&mut self, ui: &Ui, area: &mut TextArea, tool: &Tool) {
        if !area.preedit.is_empty() {
            area.finish_composing();
            ui.memory_mut(|memory| memory.interrupt_ime());
        }
        match tool {
            Tool::Edit(command) => self.apply(ui, area, command),
            Tool::Copy | Tool::Cut if area.document.selection().is_empty() => {}
            Tool::Copy | Tool::Cut => {
                area.document.selected().clone_into(&mut self.tools.copied);
                ui.copy_text(self.tools.copied.clone());
                if *tool == Tool::Cut {
                    self.apply(ui, area, &Command::Insert(String::new()));
                }
            }
            Tool::Find if self.find.is_open => self.find.is_open = false,
            Tool::Find => self.find.open(&area.document),
            Tool::Help => self.assist.hides_help ^= true,
        }
    }
}
