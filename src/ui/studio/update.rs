//! Applies each [`StudioAction`], and moves the run on in each frame.

use super::{
    Focus, Listening, NameField, StudioScreen, Tab,
    origin::Reloaded,
    panels::some_of,
    play::{Controls, Player, SoundStream, State},
    replay::Change,
    watch::Request,
};
use crate::{
    base::text::quote,
    platform::{self, Speaker},
    studio::{
        project::{Files, ProjectError, path},
        run::Notice,
        sound::{Channel, Recording},
    },
    ui::{
        action::{AppAction, Naming, StudioAction},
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
            State::Failed => self.show_failure(ui),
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

    /// Takes in what has been saved at the origin, and says if the studio has edits that it lacks.
    pub fn catch_up_with_origin(&mut self, ctx: &Context, autosave: &mut Autosave) {
        self.reload(ctx, autosave);
        if let Some(origin) = self.origin.as_ref().filter(|origin| origin.is_behind(&self.program))
        {
            let name = origin.name();
            self.tell(|lang| lang.format("studio-ahead-of-file", &[("file", &name)]));
        }
    }

    /// Pauses, as another screen is about to show.
    pub fn leave(&mut self, ctx: &Context) {
        self.set_full_window(ctx, false);
        self.listening = None;
        self.pause();
    }

    pub fn pause(&mut self) {
        if let Some(player) = &mut self.player {
            player.pause();
        }
    }

    pub(super) fn run(&mut self) {
        self.start_player();
        self.give_keys_to_program();
    }

    pub(super) fn start_player(&mut self) {
        let project = &self.project_to_run();
        self.missing = project.missing_files();
        let folder =
            self.origin.as_ref().and_then(|origin| platform::folder_of_lone_file(origin.path()));
        // The last run's history goes first, to make room.
        self.player = None;
        self.player = Some(Player::new(project, self.program.revision, folder));
        (self.controls, self.change, self.is_error_folded) = (Controls::default(), None, false);
        self.leave_title();
        self.drop_question();
        self.inspector.start_again();
        self.start_watching();
    }

    pub(super) fn give_keys_to_program(&mut self) {
        (self.wanted_focus, self.is_code_expanded) = (Some(Focus::Stage), false);
    }

    pub fn set_full_window(&mut self, ctx: &Context, is_on: bool) {
        if !is_on {
            self.leave_title();
        }
        if std::mem::replace(&mut self.is_full_window, is_on) != is_on {
            platform::set_full_screen(ctx, is_on);
        }
    }

    pub fn apply(&mut self, ctx: &Context, action: StudioAction) {
        let (revision, was_expanded) = (self.program.revision, self.is_code_expanded);
        self.watch.request = None;
        if let Err(error) = self.try_to_apply(ctx, action) {
            self.tell(|lang| error.message(lang));
        }
        if matches!(&self.tab, Tab::File(path) if self.program.project().files().get(path).is_none())
        {
            self.tab = Tab::File(self.program.project().main().to_owned());
        }
        if was_expanded && !self.is_code_expanded {
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        if revision != self.program.revision && self.tab == Tab::Assets {
            self.look_for_missing();
        }
    }

    fn try_to_apply(&mut self, ctx: &Context, action: StudioAction) -> Result<(), ProjectError> {
        match action {
            StudioAction::Run => self.run(),
            StudioAction::Stop => {
                self.player = None;
                self.drop_question();
                self.inspector.start_again();
                self.set_full_window(ctx, false);
            }
            StudioAction::TogglePlay => match &mut self.player {
                Some(player) if player.is_playing() => {
                    player.pause();
                    self.note_pause();
                }
                Some(player) if player.can_go_on() => {
                    player.play();
                    self.inspector.play_on();
                    self.change.take_if(|change| *change != Change::Finished);
                    self.give_keys_to_program();
                }
                _ => self.run(),
            },
            StudioAction::Seek(frame) => {
                self.with_player(|player| player.seek(frame));
                self.note_pause();
            }
            StudioAction::StepBack => self.step_back(),
            StudioAction::StepForward => self.step_forward(),
            StudioAction::Pause => self.pause(),
            StudioAction::Inspect(action) => self.inspect(action),
            StudioAction::SetSpeed(speed) => {
                self.speed = speed;
                self.give_keys_to_program();
            }
            StudioAction::Answer(line) => {
                self.with_player(|player| player.answer(&line));
                self.give_keys_to_program();
            }
            StudioAction::SetFullWindow(is_on) => {
                // With nobody at its keys, a game whose code is being read would go on to a loss.
                let leaves_game = self.shows_game() && !is_on;
                self.set_full_window(ctx, is_on);
                if is_on && self.player.is_none() {
                    self.run();
                } else if leaves_game {
                    self.pause();
                } else if self.shows_game() && !self.is_run_stale() {
                    self.with_player(Player::play);
                }
                self.give_keys_to_program();
            }
            StudioAction::SetFullScreen(is_on) => platform::set_full_screen(ctx, is_on),
            StudioAction::ShowStage => self.give_keys_to_program(),

            StudioAction::ShowFile(path) => self.tab = Tab::File(path),
            StudioAction::ShowAssets => self.tab = Tab::Assets,
            StudioAction::ShowSliders => self.tab = Tab::Sliders,
            StudioAction::ShowPage => self.tab = Tab::Page,
            StudioAction::GoToStep(index) => self.go_to_lesson_step(index),
            StudioAction::RestoreStep => {
                self.restore_step()?;
                self.note_change(Change::Finished);
            }
            StudioAction::GoToLine(path, line) => {
                self.is_error_folded = false;
                self.set_full_window(ctx, false);
                self.editor.go_to(&path, line as usize);
                (self.tab, self.wanted_focus) = (Tab::File(path), Some(Focus::Editor));
            }
            StudioAction::Write { path, text } => {
                self.program.change(|project| project.insert(&path, text.as_bytes()))?;
                let (is_dragged, time) = ctx.input(|input| (input.pointer.any_down(), input.time));
                self.note_change(if is_dragged { Change::Finished } else { Change::Typed(time) });
                self.wanted_focus = None;
            }
            StudioAction::Slide { path, text, joins_undo } => {
                let old = self.program.project().source(&path).unwrap_or_default().to_owned();
                self.program.change(|project| project.insert(&path, text.as_bytes()))?;
                self.editor.rewrite(&path, [&old, &text], joins_undo);
                self.note_change(Change::Finished);
            }
            StudioAction::WatchTyped => self.start_watching(),
            StudioAction::WatchTapped(name) => self.watch_tapped(name),
            StudioAction::FindWatched => self.request(Request::Find),
            StudioAction::SaveWatched => self.request(Request::Save),
            StudioAction::RemoveGhost => self.with_player(Player::remove_ghost),
            StudioAction::AskName(purpose) => {
                let text = match &purpose {
                    Naming::NewFile => self.program.free_path("new.py"),
                    Naming::Rename(path) => path.clone(),
                };
                self.name_field = Some(NameField { purpose, text, needs_focus: true });
            }
            StudioAction::Name(purpose, name) => {
                self.name_file(purpose, name.trim())?;
                self.name_field = None;
            }
            StudioAction::SetMain(path) => {
                self.program.change(|project| project.set_main(&path))?;
            }
            StudioAction::Delete(path) => {
                self.program.delete(&path)?;
                self.tell(|lang| lang.format("studio-was-deleted", &[("file", &quote(&path))]));
            }
            StudioAction::PutBack(index) => {
                if let Some(path) =
                    self.program.put_back(index)?.filter(|path| path::is_source(path))
                {
                    self.tab = Tab::File(path);
                }
            }
            StudioAction::ResetWritten => {
                // A run that went on would write them all again.
                self.player = None;
                self.program.set_written(&Files::default());
            }
            StudioAction::Listen(path) => self.listen(path),
        }
        Ok(())
    }

    fn listen(&mut self, path: String) {
        let bytes = self.program.project().files().get(&path).cloned();
        if self.listening.take().is_some_and(|sound| sound.path == path) {
            return;
        }
        let Some(recording) = bytes.and_then(|bytes| Recording::open(bytes, false)) else {
            let notice = Notice::SilentSound { path };
            return self.tell(|lang| notice.message(lang));
        };
        let channel = Channel {
            number: 0,
            serial: 0,
            recording,
            repeats: Some(0),
            volume: 1.0,
            began_at: 0.0,
            paused_at: None,
        };
        self.listening = Some(Listening { path, channel, stream: SoundStream::default() });
    }

    pub(super) fn with_player(&mut self, change: impl FnOnce(&mut Player)) {
        if let Some(player) = &mut self.player {
            change(player);
        }
    }

    fn name_file(&mut self, purpose: Naming, typed: &str) -> Result<(), ProjectError> {
        let old = match &purpose {
            Naming::NewFile => "new.py",
            Naming::Rename(old) => old,
        };
        // A name that is typed with no extension keeps the one that it had.
        let name = path::checked(typed)?;
        let name = match path::file_name(old).rsplit_once('.') {
            Some((_, extension)) if !path::file_name(&name).contains('.') => {
                format!("{name}.{extension}")
            }
            _ => name,
        };
        if path::is_ignored(&name) {
            return Err(ProjectError::BadPath { path: name });
        }
        match purpose {
            Naming::NewFile if self.program.project().files().find(&name).is_some() => {
                return Err(ProjectError::PathTaken { path: name });
            }
            Naming::NewFile => {
                self.tab = Tab::File(self.program.change(|project| project.insert(&name, b""))?);
                self.wanted_focus = Some(Focus::Editor);
            }
            Naming::Rename(old) if old == name => {}
            Naming::Rename(old) => {
                let new = self.program.change(|project| project.rename(&old, &name))?;
                self.editor.rename(&old, &new);
                if self.tab == Tab::File(old) {
                    self.tab = Tab::File(new);
                }
            }
        }
        Ok(())
    }
}
