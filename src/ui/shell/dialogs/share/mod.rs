//! The Share dialog: this scene, the teacher's own page, exports, and the teacher's notes.

mod adding;
mod address;
mod export;
mod link_panel;
mod opening;
mod program;
mod scene;

use super::notes::Notes;
use crate::{
    base::quantity::Role,
    classroom::TEXT,
    learn::progress::{Content, Progress, Slot},
    model::{page::Control, param::Param},
    share::{SceneFile, Shared},
    ui::{
        action::{AppAction, Dialog, Target},
        kit::{
            context::UiContext,
            widgets::{Button, label},
        },
    },
};
pub use address::school_field;
use egui::Ui;
pub use link_panel::{Document, LinkPanel, link_line};
pub use program::ProgramShareDialog;
use std::rc::Rc;

/// A tab of the Share dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Scene,
    Page,
    Export,
    Notes,
}

/// The teacher's page or assignment that is open behind the dialog.
struct OpenPage {
    shared: Rc<Shared>,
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
    adding: adding::Adding,
    /// The number that the item got which was added last.
    added: Option<usize>,
    /// How many versions of the worksheet to make.
    versions: u32,
    notes: Notes,
}

impl ShareDialog {
    /// Takes the note, sliders and locks from the scene that was `saved` for this step, and the
    /// other choices from the dialog `before`.
    pub fn new(
        mut file: SceneFile,
        (saved, slot): (Option<Content>, Slot),
        page: Option<Rc<Shared>>,
        is_answer_hidden: bool,
        before: Option<Self>,
    ) -> Self {
        let (mut tab, mut adding, mut versions) = (Tab::Scene, adding::Adding::default(), 1);
        if let Some(before) = before {
            (tab, adding, versions) = (before.tab, before.adding, before.versions);
        }
        if let Some(Ok(Shared::Scene(kept))) = saved.as_deref().map(Shared::read)
            && kept.lesson == file.lesson
        {
            file.scene.note = kept.scene.note;
            file.scene.controls = kept.scene.controls;
            file.scene.locked = kept.scene.locked;
        }
        let open_page = page.map(|shared| OpenPage { shared, shares_whole: true });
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
            adding,
            added: None,
            versions,
            notes: Notes::default(),
        }
    }

    /// What is added next goes to the same work.
    pub fn note_added(&mut self, target: Option<Target>, number: usize) {
        (self.adding.target, self.added) = (target, Some(number));
    }

    pub fn tabs(&mut self, ui: &mut Ui, cx: &UiContext) {
        let tabs = [
            (Tab::Scene, "share-scene"),
            (Tab::Page, "my-page"),
            (Tab::Export, "handouts"),
            (Tab::Notes, "teachers-notes"),
        ];
        // An assignment's question is not to be taken apart, nor its lesson's answers printed.
        if self.open_page.as_ref().is_some_and(|page| matches!(*page.shared, Shared::Assignment(_)))
        {
            self.tab = Tab::Scene;
            return;
        }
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
                self.adding.show(ui, cx, &self.file, progress, actions);
                if let Some(number) = self.added {
                    let words =
                        TEXT.format(cx.lang, "added-as", &[("number", &number.to_string())]);
                    label(ui, cx, &words, super::form::HEADING, cx.palette.role(Role::Reach));
                }
            }
            Tab::Export => {
                export::show(ui, &mut self.versions, self.is_answer_hidden, cx, actions);
            }
            Tab::Notes => self.notes.show(ui, cx, self.file.lesson.info.id, actions),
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
            Some(page) => Document::Whole(&page.shared),
            None => Document::Scene(&self.file),
        };
        self.tab = Tab::Scene;
        self.skipped_to_qr = self.link_panel.make(document, progress);
        if self.skipped_to_qr { Dialog::Qr } else { Dialog::Share }
    }
}
