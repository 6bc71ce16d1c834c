//! Which question a lesson is asking, if any: a prediction before a step, or a task in Practice.

use super::{autosave::Autosave, quiz::Quiz, session::Session};
use crate::{
    learn::{
        practice::{Attempt, Kind, Question, Template},
        progress::{SavedQuestion, answer_name},
        study::Study,
    },
    lessons, platform,
    ui::action::{AppAction, LessonSlot, PracticeAction},
};
use std::sync::Arc;

/// The question that a lesson is asking, if any.
#[derive(Default)]
pub struct PracticeState {
    prediction: Option<Quiz>,
    /// The open task stays while the student goes back to read the page.
    task: Option<Quiz>,
    pub is_practising: bool,
    /// In a review, Next leads to the next missed task, whichever lesson it is in.
    pub is_reviewing: bool,
}

fn fresh_seed() -> u32 {
    platform::now() as u32
}

impl PracticeState {
    pub fn quiz(&self) -> Option<&Quiz> {
        if self.is_practising { self.task.as_ref() } else { self.prediction.as_ref() }
    }

    pub fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        if self.is_practising { self.task.as_mut() } else { self.prediction.as_mut() }
    }

    /// Returns whether a prediction was showing.
    pub fn close_prediction(&mut self) -> bool {
        self.prediction.take().is_some()
    }

    /// The student has come forward to a step: its prediction comes first, unless it has been made.
    pub fn arrive(&mut self, session: &Session, autosave: &mut Autosave) {
        if session
            .prediction()
            .is_some_and(|template| autosave.progress.tally(template).attempts == 0)
        {
            self.apply(PracticeAction::Predict, session, autosave);
        }
    }

    pub fn asked(&self) -> Option<SavedQuestion> {
        let Attempt { question, entries, .. } = &self.quiz()?.attempt;
        Some(SavedQuestion {
            id: question.template.id.clone(),
            seed: question.seed,
            entries: entries.clone(),
        })
    }

    pub fn resume(&mut self, asked: &SavedQuestion, session: &Session, autosave: &Autosave) {
        let mut known = Study::of(session.lesson).tasks.iter().chain(session.prediction());
        let Some(template) = known.find(|template| template.id == asked.id) else { return };
        let mut attempt = Attempt::new(Question::new(Arc::clone(template), asked.seed));
        let record = autosave.progress.answers.get(&answer_name(template, asked.seed));
        attempt.resume(&asked.entries, record.cloned().unwrap_or_default());
        self.show(attempt, session);
    }

    /// Asks a question, with numbers that the student has not had.
    pub fn begin(&mut self, template: &Arc<Template>, session: &Session, autosave: &Autosave) {
        let is_unused =
            |seed: &u32| autosave.progress.answers.get(&answer_name(template, *seed)).is_none();
        let seed =
            (0..).map(|more| fresh_seed().wrapping_add(more)).find(is_unused).unwrap_or_default();
        let last = self
            .task
            .as_ref()
            .map(|quiz| &quiz.attempt.question)
            .filter(|last| last.template.id == template.id);
        let question = match (last, autosave.progress.latest_seed(template)) {
            (Some(last), _) => last.another(seed),
            (None, Some(last)) => Question::new(Arc::clone(template), last).another(seed),
            (None, None) => Question::new(Arc::clone(template), seed),
        };
        self.show(Attempt::new(question), session);
    }

    fn show(&mut self, attempt: Attempt, session: &Session) {
        self.is_practising = attempt.question.template.kind == Kind::Task;
        let slot = if self.is_practising { &mut self.task } else { &mut self.prediction };
        *slot = Some(Quiz::new(attempt, session));
    }

    /// The index in its lesson of the task that is open.
    pub fn task_index(&self) -> Option<usize> {
        let open = &self.task.as_ref()?.attempt.question.template;
        Study::of(open.lesson).tasks.iter().position(|task| task.id == open.id)
    }

    pub fn apply(
        &mut self,
        action: PracticeAction,
        session: &Session,
        autosave: &mut Autosave,
    ) -> Option<AppAction> {
        let tasks = autosave.progress.task_tallies(session.lesson);
        match action {
            PracticeAction::ShowPage => (self.is_practising, self.is_reviewing) = (false, false),
            PracticeAction::CloseAll => {
                (self.is_practising, self.is_reviewing, self.prediction) = (false, false, None);
            }
            PracticeAction::ShowTasks if self.task.is_some() => self.is_practising = true,
            PracticeAction::ShowTasks => {
                let unsolved = tasks.iter().position(|task| !task.solved);
                return self.apply(
                    PracticeAction::OpenTask(unsolved.unwrap_or(0)),
                    session,
                    autosave,
                );
            }
            PracticeAction::Predict => self.begin(session.prediction()?, session, autosave),
            PracticeAction::OpenTask(index) if self.task_index() == Some(index) => {}
            PracticeAction::OpenTask(index) => {
                self.is_reviewing = false;
                self.begin(&tasks.get(index)?.template, session, autosave);
            }
            PracticeAction::NewNumbers => {
                self.begin(&Arc::clone(&self.quiz()?.attempt.question.template), session, autosave);
            }
            PracticeAction::NextTask if self.is_reviewing => return Some(AppAction::Review),
            PracticeAction::NextTask => match tasks.get(self.task_index()? + 1) {
                Some(next) => self.begin(&next.template, session, autosave),
                None => {
                    let next = lessons::find(session.lesson.info.id)? + 1;
                    return Some(if next < lessons::ALL.len() {
                        AppAction::OpenLesson(LessonSlot::Own(next))
                    } else {
                        AppAction::GoHome
                    });
                }
            },
            PracticeAction::Enter(index, text) => {
                let attempt = &mut self.quiz_mut().filter(|quiz| !quiz.attempt.is_over())?.attempt;
                (*attempt.entries.get_mut(index)?, attempt.unread) = (text, None);
            }
            PracticeAction::Reveal => self.quiz_mut()?.mark_with(Attempt::reveal),
            PracticeAction::Check | PracticeAction::Help => {
                let quiz = self.quiz_mut()?;
                quiz.mark_with(if action == PracticeAction::Check {
                    Attempt::check
                } else {
                    Attempt::ask_for_help
                });
                autosave.record_attempt(&quiz.attempt);
            }
        }
        None
    }
}
