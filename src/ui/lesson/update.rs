//! What a desk does with each command.

use super::{
    layout::Tab,
    screen::{Desk, Turn},
};
use crate::{
    learn::{
        lab::{Draft, Finding},
        practice::Form,
    },
    model::{figure::Leads, lesson::Input},
    ui::{
        action::{Ask, Command, Cue, Handout, Intent, Work},
        state::{autosave::Keeper, practice::Study, session::Author},
    },
};

impl Desk {
    pub(super) fn obey_all(
        &mut self,
        commands: Vec<Command>,
        held: Input,
        turn: &mut Turn,
    ) -> Vec<Intent> {
        self.is_unsaved |= !commands.is_empty();
        commands.into_iter().filter_map(|command| self.obey(command, held, turn)).collect()
    }

    fn obey(&mut self, command: Command, held: Input, turn: &mut Turn) -> Option<Intent> {
        let is_for_code = self.workshop.is_latest && self.workshop.draft().is_some();
        self.workshop.is_latest &=
            !matches!(command, Command::Edit(_) | Command::Reset | Command::Restart);
        match (command, self.study.quiz_mut()) {
            (Command::Study(ask), _) => return self.ask(ask, turn),
            (Command::Leave(Leads::Lesson(id, values)), _) => {
                return Some(Intent::Visit(id, values));
            }
            (Command::Leave(_), _) => return Some(Intent::EditMap),
            (Command::Code(work), _) => return self.work(work, turn.keeper),
            (Command::UndoLatest, _) => {
                return self.obey(
                    if is_for_code { Command::Code(Work::Undo) } else { Command::Undo },
                    held,
                    turn,
                );
            }
            (Command::RedoLatest, _) => {
                return self.obey(
                    if is_for_code { Command::Code(Work::Redo) } else { Command::Redo },
                    held,
                    turn,
                );
            }
            (Command::GoToStep(step), _) => return self.turn_page(step, turn),
            (Command::Present(cue), _) => return self.take_cue(cue, turn),
            (command, Some(quiz)) => quiz.obey(command, held),
            (command, None) => self.shown_session().obey(command, held),
        }
        None
    }

    fn ask(&mut self, ask: Ask, turn: &mut Turn) -> Option<Intent> {
        let is_judged = matches!(ask, Ask::Check | Ask::Help | Ask::Reveal);
        if is_judged {
            // What was typed in this very frame is part of the answer.
            self.attend_to_code(turn);
        }
        let intent = self.study.obey(ask, &self.session, turn.keeper);
        let ended = self
            .study
            .quiz()
            .map(|quiz| &quiz.attempt)
            .filter(|attempt| is_judged && attempt.is_over());
        if let Some(attempt) = ended.filter(|attempt| attempt.question.form == Form::Code) {
            if !attempt.record.solved {
                self.workshop.change(turn.keeper, |draft| {
                    draft.write(attempt.question.template.solution_code(), false)
                });
            }
            self.workshop.forget_saved(turn.keeper);
        }
        intent
    }

    fn work(&mut self, work: Work, keeper: &mut Keeper) -> Option<Intent> {
        match work {
            Work::Write(text, continues) => {
                self.workshop.change(keeper, |draft| draft.write(text, continues))
            }
            Work::Undo => self.workshop.change(keeper, Draft::undo),
            Work::Redo => self.workshop.change(keeper, Draft::redo),
            Work::Restore => self.workshop.change(keeper, Draft::restore),
            Work::Open(mistake) => {
                self.workshop.mistake =
                    mistake.map(|mistake| (mistake, self.session.asking(mistake.scene())))
            }
            Work::ShowCounterexample => {
                let Some(Finding::Wrong(found)) = self.workshop.finding.clone() else {
                    return None;
                };
                self.shown_session().stage(&found.scene);
                self.workshop.is_latest = false;
                self.canvas.zoom_out();
            }
            Work::Save(program) => {
                let code = self.workshop.draft()?.sound()?.clone();
                return Some(Intent::HandOut(Handout::Program(program, code)));
            }
        }
        None
    }

    /// Forward reveals what is still hidden before it turns the page, and Back hides it again.
    fn take_cue(&mut self, cue: Cue, turn: &mut Turn) -> Option<Intent> {
        let (presenter, step) = (turn.presenter.as_mut()?, self.session.step);
        let is_asking = self.study.quiz().is_some_and(|quiz| !quiz.attempt.is_over());
        match cue {
            Cue::Forward if is_asking => self.ask(Ask::Reveal, turn),
            Cue::Forward if !presenter.mask.reveal_next() => self.turn_page(step + 1, turn),
            Cue::Back if !presenter.mask.cover_last() => {
                self.turn_page(step.saturating_sub(1), turn)
            }
            cue => presenter.obey(cue),
        }
    }

    /// A prediction stands in front of its step, and Practice comes after a lesson's last step.
    fn turn_page(
        &mut self,
        step: usize,
        Turn { keeper, presenter, .. }: &mut Turn,
    ) -> Option<Intent> {
        self.workshop.mistake = None;
        let Self { session, study, .. } = self;
        let is_lesson = session.author == Author::Ugoki;
        let is_forward = step > session.step;
        if study.is_practising {
            let back = study
                .task_place()
                .and_then(|place| place.checked_sub(1))
                .map_or(Ask::Learn, Ask::Task);
            return study.obey(if is_forward { Ask::NextTask } else { back }, session, keeper);
        }
        if study.close_prediction() {
            if step == session.step + 1 {
                return None;
            }
        } else if is_forward && is_lesson {
            keeper.note_step(session.lesson.info.id, session.step);
        }
        if step == session.step_count() && is_lesson {
            self.tab = Tab::Learn;
            return study.obey(Ask::Practise, session, keeper);
        }
        let lesson = session.lesson;
        session.go_to(step);
        if session.lesson != lesson {
            *study = Study::default();
        }
        if is_forward && presenter.is_some() {
            // Each class gets its turn to predict.
            study.obey(Ask::Predict, session, keeper);
        } else if is_forward {
            study.arrive(session, keeper);
        }
        if study.quiz().is_some() {
            self.tab = Tab::Learn;
        }
        None
    }
}
