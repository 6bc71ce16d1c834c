//! The Share dialog: this scene, the teacher's own page, exports, and the teacher's notes.

mod export;
mod link;
mod page_builder;
mod scene;

use super::form::buttons;
use crate::{
    base::text::Lang,
    learn::progress::Progress,
    model::{
        page::{Control, Page},
        param::Param,
    },
    share::SceneFile,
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
use link::LinkPanel;
pub use link::school_field;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Scene,
    Page,
    Export,
    Notes,
}

pub struct ShareDialog {
    file: SceneFile,
    /// Whether its note, sliders and locks are carried over when the dialog opens on its step again.
    is_kept: bool,
    /// The Markdown of the teacher's page that is open, and whether that is what is shared.
    open_page: Option<(String, bool)>,
    /// A question is hiding what the figure and the run would show.
    is_answer_hidden: bool,
    is_only_qr: bool,
    /// The lesson's, with those first that were shown when the dialog opened.
    params: Vec<&'static Param>,
    pub tab: Tab,
    link_panel: LinkPanel,
    builder: page_builder::PageBuilder,
    versions: u32,
    notes: Option<(Lang, Page)>,
}

impl ShareDialog {
    /// What was typed and chosen `before` is not lost by closing the dialog to move a slider.
    pub fn new(
        mut file: SceneFile,
        page: Option<String>,
        is_answer_hidden: bool,
        before: Option<Self>,
    ) -> Self {
        let (mut tab, mut builder, mut versions) =
            (Tab::Scene, page_builder::PageBuilder::default(), 1);
        if let Some(before) = before {
            (tab, builder, versions) = (before.tab, before.builder, before.versions);
            let SceneFile { lesson, step, scene } = before.file;
            if before.is_kept && page.is_none() && (lesson, step) == (file.lesson, file.step) {
                (file.scene.note, file.scene.controls, file.scene.locked) =
                    (scene.note, scene.controls, scene.locked);
            }
        }
        let (is_kept, open_page) = (page.is_none(), page.map(|source| (source, true)));
        let mut params: Vec<_> = file.lesson.info.params.iter().collect();
        params.sort_by_key(|param| !file.scene.controls.contains(&Control::Param(param)));
        Self {
            is_only_qr: false,
            params,
            file,
            is_kept,
            open_page,
            is_answer_hidden,
            tab,
            link_panel: LinkPanel::default(),
            builder,
            versions,
            notes: None,
        }
    }

    /// Call when another scene has been opened, with a note and locks of its own.
    pub fn forget_scene(&mut self) {
        self.is_kept = false;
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
                    (self.tab, self.link_panel) = (tab, LinkPanel::default());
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
                export::handouts(ui, &mut self.versions, !self.is_answer_hidden, cx, actions);
            }
            Tab::Notes => self.notes(ui, cx, actions),
        }
    }

    /// The QR code alone, as large as the window.
    pub fn show_qr(&self, ctx: &egui::Context, cx: &UiContext, actions: &mut Vec<AppAction>) {
        if self.link_panel.fill_window(ctx, cx) {
            actions.push(if self.is_only_qr {
                AppAction::CloseDialog
            } else {
                AppAction::ShowDialog(Dialog::Share)
            });
        }
    }

    /// Passes over the form, if there is a QR code to show. Returns the dialog to open.
    pub fn straight_to_qr(&mut self, progress: &Progress) -> Dialog {
        let page = self.open_page.as_ref().map(|(source, _)| source.clone());
        self.tab = Tab::Scene;
        self.is_only_qr =
            self.link_panel.make(|| page.unwrap_or_else(|| self.file.write()), progress);
        if self.is_only_qr { Dialog::Qr } else { Dialog::Share }
    }

    fn notes(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, lesson) = (cx.lang, self.file.lesson);
        self.notes.take_if(|(of, _)| *of != lang);
        let (_, notes) = self.notes.get_or_insert_with(|| (lang, Page::notes(lesson, lang)));
        let values = lesson.vocabulary();
        buttons(ui, cx, [("print-notes", AppAction::Export(LessonExport::Notes))], actions);
        for section in &notes.steps {
            label(ui, cx, &section.title, TextStyle::prose(19, 27).bold(), cx.palette.ink);
            section
                .blocks
                .iter()
                .for_each(|block| panels::block(ui, cx, block, &block.fill(&values)));
            ui.add_space(10.0);
        }
        widgets::scroll_with_arrows(ui);
    }
}
