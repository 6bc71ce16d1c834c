//! The studio's Share dialog: a program's title and author, the ways to send it, and what is sent.

use super::{Document, LinkPanel, school_field};
use crate::{
    base::{quantity::Role, text::Lang},
    learn::progress::{MAX_NAME_CHARS, Progress, tidy_name},
    platform,
    studio::project::{Files, Project},
    ui::{
        action::{AppAction, Dialog, ProgramExport, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, label},
        },
        shell::dialogs::form::{HEADING, NOTE, field, section},
        studio::{Program, end_of, size_in_words, some_of},
    },
};
use egui::{Context, ScrollArea, Ui};
use std::collections::BTreeSet;

/// The field that keeps the author's name for the next time.
const AUTHOR: &str = "author";
const MAX_PATH_CHARS: usize = 26;
/// Three and a half rows, so that a longer list is seen to go on.
const LIST_HEIGHT: f32 = 132.0;

/// The state of the studio's Share dialog.
pub struct ProgramShareDialog {
    /// The program as it was when the dialog opened.
    whole: Project,
    /// The id of its work. Someone else's program has none, and keeps its title and author.
    id: Option<String>,
    title: String,
    author: String,
    left_out: BTreeSet<String>,
    sends_written: bool,
    /// What the choices above come to.
    sent: Project,
    /// The files that the sources name and `sent` lacks.
    missing: Vec<String>,
    can_make_html: bool,
    link_panel: LinkPanel,
    /// Whether the QR code was opened directly, so that closing it closes the whole dialog.
    skipped_to_qr: bool,
}

impl ProgramShareDialog {
    /// What was left out of the same program `before` is left out again.
    pub fn new(program: &Program, progress: &Progress, lang: Lang, before: Option<Self>) -> Self {
        let (whole, id) =
            (program.project().clone(), program.guest.is_none().then(|| program.id.clone()));
        let own_name = || progress.fields.get(AUTHOR).cloned().unwrap_or_default();
        let before = before.filter(|before| id.is_some() && before.id == id);
        let mut dialog = Self {
            title: program.title(lang),
            author: if id.is_some() { own_name() } else { whole.author.clone() },
            left_out: before.map(|before| before.left_out).unwrap_or_default(),
            sends_written: false,
            sent: whole.clone(),
            whole,
            id,
            missing: Vec::new(),
            can_make_html: platform::has_single_file(),
            link_panel: LinkPanel::default(),
            skipped_to_qr: false,
        };
        dialog.left_out.remove(dialog.whole.main());
        dialog.choose_files();
        dialog
    }

    pub fn sent(&self) -> &Project {
        &self.sent
    }

    fn choose_files(&mut self) {
        self.sent = self.whole.clone();
        self.left_out.retain(|path| self.sent.remove(path).is_ok());
        if !self.sends_written {
            self.sent.written = Files::default();
        }
        self.missing = self.sent.missing_files();
        self.apply_title_and_author();
    }

    fn apply_title_and_author(&mut self) {
        (self.sent.name, self.sent.author) = (tidy_name(&self.title), tidy_name(&self.author));
        self.link_panel = LinkPanel::default();
    }

    /// Skips the form if there is a QR code to show. Returns the dialog to open.
    pub fn straight_to_qr(&mut self, progress: &Progress) -> Dialog {
        self.skipped_to_qr = self.link_panel.make(Document::Program(&self.sent), progress);
        if self.skipped_to_qr { Dialog::ProgramQr } else { Dialog::ShareProgram }
    }

    pub fn show_qr(&self, ctx: &Context, cx: &UiContext, actions: &mut Vec<AppAction>) {
        if self.link_panel.show_qr(ctx, cx) {
            let form = AppAction::ShowDialog(Dialog::ShareProgram);
            actions.push(if self.skipped_to_qr { AppAction::CloseDialog } else { form });
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        self.names(ui, cx, actions);
        if !self.missing.is_empty() {
            let words = cx.lang.format("game-lacks", &[("files", &some_of(&self.missing))]);
            label(ui, cx, &words, NOTE, cx.palette.role(Role::Hit));
        }
        ui.add_space(4.0);
        self.file_list(ui, cx);
        label(ui, cx, &cx.lang.text("game-link"), HEADING, cx.palette.ink);
        let document = Document::Program(&self.sent);
        self.link_panel.show(ui, cx, document, Dialog::ProgramQr, progress, actions);
        self.other_files(ui, cx, actions);
        school_field(ui, cx, progress, actions);
    }

    fn names(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let Some(id) = self.id.clone() else {
            return label(ui, cx, &cx.lang.text("game-passed-on"), NOTE, cx.palette.ink);
        };
        let count = actions.len();
        let columns = if ui.available_width() < 440.0 { 1 } else { 2 };
        ui.columns(columns, |columns| {
            if field(&mut columns[0], cx, "game-title", &mut self.title, 1, MAX_NAME_CHARS)
                .changed()
            {
                actions.push(AppAction::Work(WorkAction::Rename(id, self.title.clone())));
            }
            let ui = &mut columns[columns.len() - 1];
            if field(ui, cx, "game-author", &mut self.author, 1, MAX_NAME_CHARS).changed() {
                actions.push(AppAction::SetField(AUTHOR, self.author.clone()));
            }
        });
        if actions.len() > count {
            self.apply_title_and_author();
        }
    }

    fn file_list(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (lang, palette) = (cx.lang, cx.palette);
        let sent = self.sent.files().iter().chain(self.sent.written.iter());
        let size = size_in_words(sent.map(|(_, bytes)| bytes.len()).sum(), lang);
        let heading = lang.format("game-files", &[("size", &size)]);
        label(ui, cx, &heading, HEADING, palette.ink);
        // A project may have hundreds of files, which must not push the link out of sight.
        let list = ScrollArea::vertical().id_salt("files").max_height(LIST_HEIGHT);
        if list.min_scrolled_height(LIST_HEIGHT).show(ui, |ui| self.file_switches(ui, cx)).inner {
            self.choose_files();
        }
        ui.add_space(8.0);
    }

    /// Returns whether one was pressed.
    fn file_switches(&mut self, ui: &mut Ui, cx: &UiContext) -> bool {
        let (lang, palette) = (cx.lang, cx.palette);
        let (mut flow, mut is_changed) = (Flow::new(34.0), false);
        ui.spacing_mut().item_spacing.y = Flow::GAP;
        let main = self.whole.main();
        for path in
            [main].into_iter().chain(self.whole.files().paths().filter(|path| *path != main))
        {
            let switch =
                Button::switch(end_of(path, MAX_PATH_CHARS), !self.left_out.contains(path));
            let hint = lang.text(if path == main { "game-files.main" } else { "game-files.hint" });
            let switch = switch.filled(false).spoken(path).hint(hint);
            if flow.button(ui, path, switch, palette) && path != main {
                if !self.left_out.remove(path) {
                    self.left_out.insert(path.to_owned());
                }
                is_changed = true;
            }
        }
        if !self.whole.written.is_empty() {
            let paths: Vec<_> = self.whole.written.paths().map(str::to_owned).collect();
            let switch =
                Button::switch(lang.text("studio-written"), self.sends_written).filled(false);
            if flow.button(ui, "/written", switch.hint(some_of(&paths)), palette) {
                (self.sends_written, is_changed) = (!self.sends_written, true);
            }
        }
        is_changed
    }

    fn other_files(&self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette) = (cx.lang, cx.palette);
        section(ui, cx, "game-without");
        ui.horizontal_wrapped(|ui| {
            let html = Button::new(lang.text("game-html")).enabled(self.can_make_html);
            let zip = Button::new(lang.text("game-zip"));
            for (button, export) in [(html, ProgramExport::Html), (zip, ProgramExport::Zip)] {
                if button.show(ui, palette).clicked() {
                    actions.push(AppAction::ExportProgram(export));
                }
            }
        });
        if !self.can_make_html {
            label(ui, cx, &lang.text("game-html.needs"), NOTE, palette.guide);
        }
        ui.add_space(8.0);
    }
}
