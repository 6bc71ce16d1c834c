//! Applies each [`StudioAction`].

use super::{
    Focus, Listening, NameField, StudioScreen, Tab,
    play::{Controls, Player, SoundStream},
    replay::Change,
    watch::Request,
};
use crate::{
    base::text::quote,
    platform,
    studio::{
        project::{Files, ProjectError, path},
        run::Notice,
        sound::{Channel, Recording},
    },
    ui::action::{Naming, StudioAction},
};
use egui::Context;

impl StudioScreen {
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
