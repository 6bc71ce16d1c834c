//! Which question a lesson is asking, if any: a prediction before a step, or a task in Practice.

use super::{autosave::Autosave, quiz::Quiz, session::Session};
use crate::{
    classroom::Homework,
    learn::{
        practice::{Attempt, Kind, Question, SOLUTION, Template},
        progress::{Progress, SavedPlace, SavedQuestion, answer_name},
        study::Study,
    },
    lessons, platform,
    share::SharedQuestion,
    ui::action::{AppAction, LessonSlot, PracticeAction},
};
use std::sync::Arc;

/// The question that a lesson is asking, if any, and the tasks that wait as they were left.
#[derive(Default)]
pub struct PracticeState {
    prediction: Option<Quiz>,
    /// The open task stays while the student goes back to read the page.
    task: Option<Quiz>,
    /// The other tasks that have been opened, with the latest last.
    waiting: Vec<SavedQuestion>,
    /// The question that a link opened, and the teacher's note that came with it.
    linked: Option<(SharedQuestion, String)>,
    pub is_practising: bool,
    /// In a review, Next leads to the next missed task, whichever lesson it is in.
    pub is_reviewing: bool,
    /// In an assignment, this chooses the question and keeps the answers, in place of the progress.
    pub homework: Option<Homework>,
}

fn fresh_seed() -> u32 {
    platform::now() as u32
}

impl PracticeState {
    /// Asks the question of the homework's item, if that is one.
    pub fn of_homework(mut homework: Homework, session: &Session) -> Self {
        let attempt = homework.attempt(platform::now());
        let mut practice = Self { homework: Some(homework), ..Self::default() };
        if let Some(attempt) = attempt {
            practice.show(attempt, session);
        }
        practice
    }

    /// Copies the question's state into the homework. Returns whether that has changed.
    pub fn note_answer(&mut self) -> bool {
        let quiz = self.task.as_ref().or(self.prediction.as_ref());
        let Some((homework, quiz)) = self.homework.as_mut().zip(quiz) else { return false };
        let answer = homework.answer_mut(platform::now());
        let before = answer.clone();
        answer.follow(&quiz.attempt);
        *answer != before
    }

    /// False on an item of an assignment that is only words.
    pub fn has_figure(&self) -> bool {
        self.homework.as_ref().is_none_or(|homework| homework.item().has_figure)
    }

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

    /// The question that is showing, as a link names it.
    pub fn shared(&self) -> Option<SharedQuestion> {
        let question = &self.quiz()?.attempt.question;
        Some(SharedQuestion { id: question.template.id.clone(), seed: question.seed })
    }

    /// The teacher's note on the question that is showing.
    pub fn note(&self) -> Option<&str> {
        let (question, note) = self.linked.as_ref().filter(|(_, note)| !note.is_empty())?;
        (self.shared().as_ref() == Some(question)).then_some(note)
    }

    /// Adds the questions to the place that is to be saved.
    pub fn save_in(&self, place: &mut SavedPlace) {
        let saved = |quiz: &Quiz| SavedQuestion::of(&quiz.attempt);
        let behind = self.task.as_ref().filter(|_| !self.is_practising).map(saved);
        place.question = self.quiz().map(saved);
        place.tasks = self.waiting.iter().cloned().chain(behind).collect();
        place.review = self.is_reviewing && self.is_practising;
    }

    /// Takes over the saved tasks that this screen has not opened, so that saving keeps them.
    pub fn adopt_tasks(&mut self, place: &SavedPlace, session: &Session) {
        let tasks = &Study::of(session.lesson).tasks;
        let open = self.task.as_ref().map(|quiz| &quiz.attempt.question.template.id);
        for saved in place.tasks.iter().chain(&place.question).rev() {
            if open != Some(&saved.id)
                && tasks.iter().any(|task| task.id == saved.id)
                && self.waiting.iter().all(|known| known.id != saved.id)
            {
                self.waiting.insert(0, saved.clone());
            }
        }
    }

    /// Shows the question that a saved place was left at, if it has one.
    pub fn return_to(&mut self, place: &SavedPlace, session: &Session, autosave: &Autosave) {
        self.adopt_tasks(place, session);
        if let Some(saved) = &place.question {
            self.resume(saved, session, &autosave.progress);
            self.is_reviewing = place.review && self.is_practising;
        }
    }

    /// Shows the question of a link, as the student left it if they have opened this link before.
    pub fn follow_link(&mut self, link: &SharedQuestion, session: &Session, autosave: &Autosave) {
        self.linked = Some((link.clone(), session.scene().note.clone()));
        if self.shared().as_ref() != Some(link) {
            self.set_task_aside();
            let saved = self.waiting.iter().find(|saved| saved.id == link.id).cloned();
            let saved = saved.unwrap_or_else(|| SavedQuestion::blank(&link.id, link.seed));
            self.resume(&saved, session, &autosave.progress);
        }
    }

    fn resume(&mut self, saved: &SavedQuestion, session: &Session, progress: &Progress) {
        let mut known = Study::of(session.lesson).tasks.iter().chain(session.prediction());
        let Some(template) = known.find(|template| template.id == saved.id) else { return };
        let mut attempt = Attempt::new(Question::new(Arc::clone(template), saved.seed));
        let record = progress.answers.get(&answer_name(template, saved.seed));
        attempt.resume(&saved.entries, &saved.checks, record.cloned().unwrap_or_default());
        self.show(attempt, session);
    }

    /// Shows a task as it was left, or with new numbers if it has never been opened.
    fn open(&mut self, template: &Arc<Template>, session: &Session, autosave: &Autosave) {
        self.set_task_aside();
        let progress = &autosave.progress;
        // Work that was begun on another device or in a shared scene has left only its record.
        let is_unfinished = |seed: &u32| {
            let record = progress.answers.get(&answer_name(template, *seed));
            record.is_some_and(|record| !record.solved && record.help < SOLUTION)
        };
        let begun = || progress.latest_seed(template).filter(is_unfinished);
        let saved = self.waiting.iter().find(|saved| saved.id == template.id).cloned();
        match saved.or_else(|| Some(SavedQuestion::blank(&template.id, begun()?))) {
            Some(saved) => self.resume(&saved, session, progress),
            None => self.begin(template, session, autosave),
        }
    }

    /// Opens a missed task. One that is half done is finished first, with the numbers that it has.
    pub fn review(&mut self, template: &Arc<Template>, session: &Session, autosave: &Autosave) {
        self.open(template, session, autosave);
        self.renew_if_over(session, autosave);
        self.is_reviewing = true;
    }

    /// Gives the open task new numbers if its answer is already out.
    pub fn renew_if_over(&mut self, session: &Session, autosave: &Autosave) {
        if let Some(quiz) = self
            .quiz()
            .filter(|quiz| self.is_practising && quiz.attempt.is_over() && self.homework.is_none())
        {
            self.begin(&Arc::clone(&quiz.attempt.question.template), session, autosave);
        }
    }

    fn set_task_aside(&mut self) {
        self.waiting.extend(self.task.take().map(|quiz| SavedQuestion::of(&quiz.attempt)));
    }

    /// Asks a question, with numbers that the student has not had.
    fn begin(&mut self, template: &Arc<Template>, session: &Session, autosave: &Autosave) {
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
        if self.is_practising {
            self.set_task_aside();
            self.waiting.retain(|saved| saved.id != attempt.question.template.id);
        }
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
        let is_answering = matches!(
            action,
            PracticeAction::Enter(..)
                | PracticeAction::Check
                | PracticeAction::Help
                | PracticeAction::Reveal
        );
        let is_homework = self.homework.is_some();
        match action {
            _ if is_homework && !is_answering => {}
            PracticeAction::ShowPage => (self.is_practising, self.is_reviewing) = (false, false),
            PracticeAction::CloseAll => {
                (self.is_practising, self.is_reviewing, self.prediction) = (false, false, None);
            }
            PracticeAction::ShowTasks if self.task.is_some() => self.is_practising = true,
            PracticeAction::ShowTasks => {
                let mut unsolved = tasks.iter().filter(|task| !task.solved);
                let latest = self.waiting.last().map(|saved| &saved.id);
                let left_at = unsolved.clone().find(|task| Some(&task.template.id) == latest);
                let task = left_at.or_else(|| unsolved.next()).or(tasks.first())?;
                self.open(&task.template, session, autosave);
            }
            PracticeAction::Predict => self.begin(session.prediction()?, session, autosave),
            PracticeAction::OpenTask(index) if self.task_index() == Some(index) => {
                self.is_practising = true;
            }
            PracticeAction::OpenTask(index) => {
                self.is_reviewing = false;
                self.open(&tasks.get(index)?.template, session, autosave);
            }
            PracticeAction::NewNumbers => {
                self.begin(&Arc::clone(&self.quiz()?.attempt.question.template), session, autosave);
            }
            PracticeAction::NextTask if self.is_reviewing => return Some(AppAction::Review),
            PracticeAction::NextTask => match tasks.get(self.task_index()? + 1) {
                Some(next) => self.open(&next.template, session, autosave),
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
                if !is_homework {
                    autosave.record_attempt(&quiz.attempt);
                }
            }
        }
        None
    }
}
