//! The work of each egui frame: reading the shortcuts, reloading files and moving the run on.

use super::{
    Focus, Listening, StudioScreen, Tab,
    origin::{Origin, Reloaded},
    panels::some_of,
    play::{Player, State},
    replay::Change,
};
use crate::{
    platform::Speaker,
    ui::{
        action::{AppAction, StudioAction},
        kit::context::FrameInput,
        state::autosave::Autosave,
    },
};
use egui::{Context, Event, Key, Modifiers, Ui};

impl StudioScreen {
    /// Takes the keys of the screen, before the editor or the program can see them. No plain key
    /// is a shortcut here, as a game may want any of them.
    pub fn shortcuts(ctx: &Context) -> Option<AppAction> {
        let is_pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let pasted = |event: &Event| match event {
            Event::Paste(text) => Some(AppAction::Paste(text.clone())),
            _ => None,
        };
        if is_pressed(Key::Enter) {
            Some(StudioAction::Run.into())
        } else if is_pressed(Key::P) {
            Some(StudioAction::TogglePlay.into())
        } else if ctx.memory(|memory| memory.focused().is_none()) {
            ctx.input(|input| input.events.iter().find_map(pasted))
        } else {
            None
        }
    }

    /// There is no `speaker` while the sound is off.
    pub fn update(
        &mut self,
        ui: &Ui,
        input: FrameInput,
        mut speaker: Option<&mut Speaker>,
        autosave: &mut Autosave,
    ) {
        if ui.current_pass_index() > 0 {
            return;
        }
        self.reload(ui, autosave);
        if self.program.is_unsaved() {
            self.tell_if_ahead_of_origin();
        }
        self.listening.take_if(|Listening { channel, stream, .. }| {
            ui.request_repaint();
            let channels = std::slice::from_ref(channel);
            speaker.as_deref_mut().is_none_or(|speaker| !stream.feed(ui, speaker, channels, 0.0))
        });
        self.replay_change(ui);
        let is_at_title = self.is_at_title();
        self.follow_inspection();
        let inputs = self.controls.read(ui, !input.has_dialog && !is_at_title);
        let Some(player) = &mut self.player else { return self.update_lesson(ui, autosave) };
        let before = player.state();
        player.send(inputs);
        // Someone who only came to play would rather go on.
        player.pauses_at_callback_error &= !self.is_full_window;
        if !input.has_dialog {
            player.advance(ui, input.seconds, self.speed);
        }
        if is_at_title {
            return;
        }
        // Sound keeps its own pace, so at any other speed it would drift from the picture.
        let is_heard = !input.has_dialog && self.speed == 1.0 && self.listening.is_none();
        player.sound(ui, speaker.filter(|_| is_heard));
        match player.state() {
            state if state == before => {}
            State::Asking if !ui.text_edit_focused() && !ui.egui_is_using_pointer() => {
                self.wanted_focus = Some(Focus::Stage);
            }
            State::Failed | State::Paused if player.is_at_error() => self.show_failure(ui),
            _ => {}
        }
        self.keep_what_run_has_made();
        self.follow_question();
        self.finish_request();
        self.follow_inspection();
        self.update_lesson(ui, autosave);
    }

    fn keep_what_run_has_made(&mut self) {
        let Some(player) = &mut self.player else { return };
        // Neither looking at the past nor changing it takes a high score back.
        if player.run().frame() >= *player.span().end() && !player.is_replay() {
            self.program.set_written(player.run().written());
        }
        let files = player.run().project().files().clone();
        if player.revision == self.program.revision && self.origin.is_some() {
            for (path, bytes) in files.iter() {
                if self.program.project().files().get(path).is_none() {
                    // It came from a lone file's folder, where it stays if there is no room.
                    let _ = self.program.add_file(path, bytes);
                }
            }
            player.revision = self.program.revision;
        }
        let notices = player.run().notices()[player.notices_told..].to_vec();
        player.notices_told += notices.len();
        for notice in notices {
            self.tell(|lang| notice.message(lang));
        }
    }

    fn show_failure(&mut self, ctx: &Context) {
        // Someone who only came to play is not dropped into another person's code.
        if self.program.guest.is_none() {
            self.set_full_window(ctx, false);
        }
        self.wanted_focus = None;
        self.look_for_missing();
        // The tab is not taken from under someone who is typing, or moving a slider.
        let place =
            self.player.as_ref().filter(|player| !player.is_replay()).and_then(Player::place);
        if let Some(place) = place.filter(|_| !ctx.text_edit_focused() && !self.is_run_stale()) {
            self.tab = Tab::File(place.file.clone());
        }
    }

    fn reload(&mut self, ctx: &Context, autosave: &mut Autosave) {
        let Some(origin) = self.origin.as_mut().filter(|origin| origin.is_due(ctx)) else { return };
        let name = origin.name();
        match origin.reload(ctx, &mut self.program, autosave) {
            Ok(Reloaded { paths, .. }) if paths.is_empty() => {}
            Ok(Reloaded { paths, copies }) => {
                self.look_for_missing();
                if self.player.as_ref().is_some_and(|player| !player.is_playing()) {
                    self.note_change(Change::Finished);
                }
                let (files, kept) = (some_of(&paths), some_of(&copies));
                let id = if copies.is_empty() { "studio-reloaded" } else { "studio-reloaded.both" };
                self.tell(|lang| lang.format(id, &[("files", &files), ("copies", &kept)]));
            }
            // The program is whole here, so its file may be moved or deleted.
            Err(_) if !origin.path().exists() => {}
            Err(error) => self.tell(|lang| {
                lang.format(
                    "studio-cannot-reload",
                    &[("file", &name), ("cause", &error.message(lang))],
                )
            }),
        }
    }

    /// A program that came from a lone file takes in its whole folder, once that is opened.
    pub fn widen_origin(&mut self, ctx: &Context, opened: Origin, autosave: &mut Autosave) {
        if let Some(origin) = &mut self.origin {
            origin.widen_to(opened);
            self.reload(ctx, autosave);
        }
    }

    /// Takes in what has been saved at the origin.
    pub fn catch_up_with_origin(&mut self, ctx: &Context, autosave: &mut Autosave) {
        self.reload(ctx, autosave);
        self.tell_if_ahead_of_origin();
    }

    /// Says, once a visit, that the studio has edits which the user's own file lacks.
    fn tell_if_ahead_of_origin(&mut self) {
        let origin = self.origin.as_mut().filter(|origin| !origin.has_told_of_edits);
        if let Some(origin) = origin.filter(|origin| origin.is_behind(&self.program)) {
            origin.has_told_of_edits = true;
            let name = origin.name();
            self.tell(|lang| lang.format("studio-ahead-of-file", &[("file", &name)]));
        }
    }
}
