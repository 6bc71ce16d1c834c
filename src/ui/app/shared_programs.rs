//! Programs that are passed on: opening one beside the user's own, and saving one for someone else.

use super::App;
use crate::{
    learn::progress::tidy_name,
    share,
    studio::project::Project,
    ui::{
        action::{Dialog, ProgramExport},
        shell::dialogs::ProgramShareDialog,
        studio::{self, Guest, Program, StudioScreen},
    },
};
use egui::Context;

impl App {
    /// Shows a shared program as a game, and saves nothing. With no `address`, its code is its address.
    pub(super) fn open_shared_program(
        &mut self,
        ctx: &Context,
        project: Project,
        address: Option<&str>,
    ) {
        let code = || share::link(&share::program::link_text(&project)?, None);
        let address = address.map(str::to_owned).or_else(code);
        self.show_programs(ctx);
        let is_same = |screen: &mut Box<StudioScreen>| {
            screen
                .program
                .guest
                .as_ref()
                .is_some_and(|guest| Some(&guest.address) == address.as_ref())
        };
        // A browser's Back leads to the game as it was left.
        if let Some(mut screen) = self.screens.studio.take_if(is_same) {
            screen.return_to_game();
            return self.show_program(ctx, *screen);
        }
        self.set_own_program_aside();
        let (lang, Project { name, author, .. }) = (self.settings.lang, &project);
        let title =
            if name.is_empty() { &lang.text("work-received.unnamed") } else { name.as_str() };
        let message = if author.is_empty() { "game-copy" } else { "game-copy.by" };
        let guest = Guest {
            address: address.unwrap_or_else(|| studio::ADDRESS.to_owned()),
            copy_name: tidy_name(&lang.format(message, &[("title", title), ("author", author)])),
        };
        let mut screen = StudioScreen::new(Program::new(project, Some(guest)), None);
        screen.follow_lesson(&self.autosave.progress);
        if !screen.is_lesson() {
            screen.show_title();
        }
        self.show_program(ctx, screen);
    }

    pub(super) fn set_own_program_aside(&mut self) {
        if let Some(own) = self.screens.studio.take_if(|screen| screen.program.guest.is_none()) {
            self.screens.displaced_studio = Some(own);
        }
    }

    /// Adds a copy of the open program to the works, if it is someone else's.
    pub(super) fn keep_shared_program(&mut self) {
        let Some(screen) =
            self.screens.studio.as_mut().filter(|screen| screen.program.guest.is_some())
        else {
            return;
        };
        screen.program.keep(&mut self.autosave);
        if screen.built_in_lesson().is_none() {
            let name = &screen.program.project().name;
            self.notices.post(|lang| lang.format("game-kept", &[("title", name)]));
        }
    }

    pub(super) fn open_program_share_dialog(&mut self, skips_to_qr: bool) {
        let Some(screen) = self.screens.shown_studio() else { return };
        let (progress, before) = (&self.autosave.progress, self.dialogs.program_share.take());
        let mut dialog =
            ProgramShareDialog::new(&screen.program, progress, self.settings.lang, before);
        self.dialogs.shown =
            Some(if skips_to_qr { dialog.straight_to_qr(progress) } else { Dialog::ShareProgram });
        self.dialogs.program_share = Some(dialog);
    }

    pub(super) fn export_program(&mut self, export: ProgramExport) {
        let Some(project) = self.dialogs.program_share.as_ref().map(ProgramShareDialog::sent)
        else {
            return;
        };
        let (ending, bytes) = match export {
            ProgramExport::File => ("ugoki.json", project.write().into_bytes()),
            ProgramExport::Zip => ("zip", project.to_zip(self.settings.lang)),
            ProgramExport::Html => return self.save_in_html(project.name.clone(), project.write()),
        };
        self.file_dialogs.save(&format!("{}.{ending}", project.file_stem()), bytes);
    }
}
