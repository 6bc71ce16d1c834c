//! Presenter mode in the studio: large code and picture, a clicker, and "What happens next?".

mod keys;
mod layout;

use super::{
    StudioScreen,
    play::{Player, State},
};
use crate::ui::{
    action::{AppAction, PresenterAction},
    lesson::presenter::Presenter,
};
use egui::Context;

/// Each press of Forward shows this much of a question's answer, on the run's clock.
const ANSWER_MILLISECONDS: f64 = 1000.0;
/// A frame counts as at least this long, as a program that never waits reports no time.
const MIN_FRAME_MILLISECONDS: f64 = 4.0;

/// What the studio keeps for presenter mode. The pen and the spotlight are in [`Presenter`].
#[derive(Default)]
pub struct Presenting {
    question: Option<Question>,
}

/// The class has been asked what happens after a frame.
#[derive(Clone, Copy)]
struct Question {
    frame: u32,
    /// The frame at which the answer stops, while it is being played.
    stop: Option<u32>,
}

impl StudioScreen {
    /// Call this in each frame, with whether presenter mode is on.
    pub fn follow_presenter(&mut self, is_on: bool) {
        if !is_on {
            self.presenting = None;
            return;
        }
        self.presenting.get_or_insert_default();
        // The screen stays full, as presenter mode has it.
        (self.is_full_window, self.is_code_expanded) = (false, false);
        self.leave_title();
    }

    fn question(&self) -> Option<Question> {
        self.presenting.as_ref()?.question
    }

    /// Call this when the run that a question was asked of is over.
    pub(super) fn drop_question(&mut self) {
        self.set_question(None);
    }

    fn set_question(&mut self, question: Option<Question>) {
        if let Some(presenting) = &mut self.presenting {
            presenting.question = question;
        }
    }

    /// The id of the message that presenter mode has for the caption, if it has one.
    pub(super) fn presenter_caption(&self, player: &Player) -> Option<&'static str> {
        let question = self.presenting.as_ref()?.question;
        match (player.state(), question) {
            (State::Paused, Some(question)) if player.frame() <= question.frame => {
                Some("present-question")
            }
            (State::Paused | State::Playing, Some(_)) => Some("present-question.answer"),
            (State::Paused, None) if !player.has_ghost() && !self.inspector.is_in_use() => {
                Some("present-paused")
            }
            _ => None,
        }
    }

    /// A question is for the whole room, and so is larger than the other captions.
    pub(super) fn presenter_caption_size(&self) -> Option<u8> {
        Some(if self.presenting.as_ref()?.question.is_some() { 28 } else { 19 })
    }

    pub fn apply_presenter_action(
        &mut self,
        ctx: &Context,
        action: PresenterAction,
        presenter: &mut Presenter,
    ) -> Option<AppAction> {
        match action {
            PresenterAction::Forward | PresenterAction::Back => {
                ctx.memory_mut(|memory| memory.stop_text_input());
                if action == PresenterAction::Forward { self.go_forward() } else { self.go_back() }
            }
            PresenterAction::ToggleMask => {
                self.pause();
                let frame =
                    self.player.as_ref().map(Player::frame).filter(|_| self.question().is_none());
                self.set_question(frame.map(|frame| Question { frame, stop: None }));
            }
            PresenterAction::Blank => {
                self.pause();
                return presenter.apply(action);
            }
            action => return presenter.apply(action),
        }
        None
    }

    fn go_forward(&mut self) {
        let question = self.question();
        match (&mut self.player, question) {
            (None, _) => self.run(),
            (Some(player), _) if player.is_playing() => player.pause(),
            (Some(_), _) if self.inspector.is_stepping() => self.step_forward(),
            (Some(player), _) if !player.can_go_on() => {}
            (Some(player), None) => player.step_forward(),
            (Some(player), Some(question)) => {
                let duration = player.run().duration().max(MIN_FRAME_MILLISECONDS);
                let stop = player.frame() + (ANSWER_MILLISECONDS / duration).ceil() as u32;
                player.play();
                self.set_question(Some(Question { stop: Some(stop), ..question }));
                self.give_keys_to_program();
            }
        }
    }

    fn go_back(&mut self) {
        if self.inspector.is_stepping() {
            return self.step_back();
        }
        let question = self.question();
        self.with_player(|player| match question {
            Some(question) if player.frame() > question.frame => player.seek(question.frame),
            _ if player.is_playing() => player.pause(),
            _ => player.step_back(),
        });
        if let Some((question, player)) = question.zip(self.player.as_ref()) {
            self.set_question(Some(Question {
                frame: question.frame.min(player.frame()),
                stop: None,
            }));
        }
    }

    /// Stops an answer where it should. A question is over once the run is played on in any other way.
    pub(super) fn follow_question(&mut self) {
        let (Some(question), Some(player)) = (self.question(), &mut self.player) else { return };
        match question.stop {
            Some(stop) if player.frame() >= stop => player.seek(stop),
            None if player.is_playing() => return self.set_question(None),
            _ => {}
        }
        if !player.is_playing() {
            self.set_question(Some(Question { stop: None, ..question }));
        }
    }
}
