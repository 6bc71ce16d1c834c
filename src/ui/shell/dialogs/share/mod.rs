//! The Share dialog: this scene, the teacher's own page, exports, and the teacher's notes.

mod export;
mod link_panel;
mod opening;
mod page_builder;
mod program;
mod scene;

use super::form::buttons;
use crate::{
    base::text::Lang,
    learn::progress::{Content, Progress, Slot},
    model::{
        page::{Control, Page},
        param::Param,
    },
    share::{SceneFile, Shared},
    ui::{
        action::{AppAction, Dialog, LessonExport},
        kit::{
            context::UiContext,
            widgets::{self, Button, TextStyle, label},
        },
        lesson::panels,
    },
};
use egui::Ui;
pub use link_panel::school_field;
use link_panel::{Document, LinkPanel};
pub use program::ProgramShareDialog;

/// A tab of the Share dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Scene,
    Page,
    Export,
    Notes,
}

/// The teacher's page that is open behind the dialog.
struct OpenPage {
    /// The page's Markdown.
    source: String,
    /// Whether the whole page is shared, rather than only the scene that is showing.
    shares_whole: bool,
}

/// The state of the Share dialog, some of which is kept after it closes.
pub struct ShareDialog {
    file: SceneFile,
    /// Where the scene's note, sliders and locks are saved, and what was last saved there.
    slot: Slot,
    saved: Option<Content>,
    open_page: Option<OpenPage>,
    /// Whether a question is hiding what the figure and the run would show.
    is_answer_hidden: bool,
    /// Whether the QR code was opened directly, so that closing it closes the whole dialog.
    skipped_to_qr: bool,
    /// The lesson's parameters. Those whose sliders were showing when the dialog opened come first.
    params: Vec<&'static Param>,
    pub tab: Tab,
    link_panel: LinkPanel,
    builder: page_builder::PageBuilder,
    /// How many versions of the worksheet to make.
    versions: u32,
    /// The teacher's notes, cached with their language.
    notes: Option<(Lang, Page)>,
}

impl ShareDialog {
    /// Takes the note, sliders and locks from the scene that was `saved` for this step, and the
    /// other choices from the dialog `before`.
    pub fn new(
        mut file: SceneFile,
        (saved, slot): (Option<Content>, Slot),
        page: Option<String>,
        is_answer_hidden: bool,
        before: Option<Self>,
    ) -> Self {
        let (mut tab, mut builder, mut versions) =
            (Tab::Scene, page_builder::PageBuilder::default(), 1);
        if let Some(before) = before {
            (tab, builder, versions) = (before.tab, before.builder, before.versions);
        }
        if let Some(Ok(Shared::Scene(kept))) = saved.as_deref().map(Shared::read)
            && kept.lesson == file.lesson
        {
            file.scene.note = kept.scene.note;
            file.scene.controls = kept.scene.controls;
            file.scene.locked = kept.scene.locked;
        }
        let open_page = page.map(|source| OpenPage { source, shares_whole: true });
        let mut params: Vec<_> = file.lesson.info.params.iter().collect();
        params.sort_by_key(|param| !file.scene.controls.contains(&Control::Param(param)));
        Self {
            skipped_to_qr: false,
            params,
            file,
            slot,
            saved,
            open_page,
            is_answer_hidden,
            tab,
            link_panel: LinkPanel::default(),
            builder,
            versions,
            notes: None,
        }
    }

    pub fn show_page_tab(&mut self) {
        self.tab = Tab::Page;
    }

    /// Call when the page that is open behind the dialog has changed.
    pub fn replace_open_page(&mut self, source: &str) {
        if let Some(page) = &mut self.open_page {
            source.clone_into(&mut page.source);
        }
    }

    pub fn tabs(&mut self, ui: &mut Ui, cx: &UiContext) {
        let tabs = [
            (Tab::Scene, "share-scene"),
            (Tab::Page, "my-page"),
            (Tab::Export, "handouts"),
            (Tab::Notes, "teachers-notes"),
        ];
        ui.horizontal_wrapped(|ui| {
            for (tab, name) in tabs {
                let button = Button::new(cx.lang.text(name)).selected(tab == self.tab);
                if button.show(ui, cx.palette).clicked() {
                    self.tab = tab;
                    self.link_panel = LinkPanel::default();
                    ui.request_repaint();
                }
            }
        });
        ui.add_space(4.0);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        match self.tab {
            Tab::Scene => self.scene(ui, cx, progress, actions),
            Tab::Page => {
                self.builder.show(ui, cx, &self.file, &mut self.link_panel, progress, actions);
            }
            Tab::Export => {
                export::show(ui, &mut self.versions, self.is_answer_hidden, cx, actions);
            }
            Tab::Notes => self.notes(ui, cx, actions),
        }
    }

    /// Shows the QR code alone, as large as the window.
    pub fn show_qr(&self, ctx: &egui::Context, cx: &UiContext, actions: &mut Vec<AppAction>) {
        if self.link_panel.show_qr(ctx, cx) {
            actions.push(if self.skipped_to_qr {
                AppAction::CloseDialog
            } else {
                AppAction::ShowDialog(Dialog::Share)
            });
        }
    }

    /// Skips the form if there is a QR code to show. Returns the dialog to open.
    pub fn straight_to_qr(&mut self, progress: &Progress) -> Dialog {
        let document = match &self.open_page {
            Some(page) => Document::Page(&page.source),
            None => Document::Scene(&self.file),
        };
        self.tab = Tab::Scene;
        self.skipped_to_qr = self.link_panel.make(document, progress);
        if self.skipped_to_qr { Dialog::Qr } else { Dialog::Share }
    }

    fn notes(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, lesson) = (cx.lang, self.file.lesson);
        self.notes.take_if(|(of, _)| *of != lang);
        let (_, notes) = self.notes.get_or_insert_with(|| (lang, Page::notes(lesson, lang)));
        let values = lesson.vocabulary();
        buttons(ui, cx, [("print-notes", AppAction::Export(LessonExport::Notes))], actions);
        for section in &notes.steps {
            label(ui, cx, &section.title, TextStyle::prose(19, 27).bold(), cx.palette.ink);
            for block in &section.blocks {
                panels::block(ui, cx, block, &block.fill(&values));
            }
            ui.add_space(10.0);
        }
        widgets::scroll_with_arrows(ui);
    }
}
