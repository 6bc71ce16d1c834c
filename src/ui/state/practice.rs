//! Which question a lesson is asking, if any: a prediction before a step, or a task in Practice.

use super::{autosave::Keeper, quiz::Quiz, session::Session};
use crate::{
    learn::{
        practice::{Attempt, Kind, Question, Template},
        progress::{Asked, answer_name},
    },
    lessons, platform,
    ui::action::{Ask, Intent, Open},
};

#[derive(Default)]
pub struct Study {
    prediction: Option<Quiz>,
    /// Kept while the page is read.
    task: Option<Quiz>,
    pub is_practising: bool,
    /// Next leads to the next missed task, in whichever lesson.
    pub is_reviewing: bool,
}

fn fresh_seed() -> u32 {
    platform::now() as u32
}

impl Study {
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
    pub fn arrive(&mut self, session: &Session, keeper: &mut Keeper) {
        if session
            .prediction()
            .is_some_and(|template| keeper.progress.tally(template).attempts == 0)
        {
            self.obey(Ask::Predict, session, keeper);
        }
    }

    pub fn asked(&self) -> Option<Asked> {
        let Attempt { question, entries, .. } = &self.quiz()?.attempt;
        Some(Asked {
            id: question.template.id.to_owned(),
            seed: question.seed,
            entries: entries.clone(),
        })
    }

    pub fn resume(&mut self, asked: &Asked, session: &Session, keeper: &Keeper) {
        let mut known = Template::all(session.lesson, Kind::Task).chain(session.prediction());
        let Some(template) = known.find(|template| template.id == asked.id) else { return };
        let mut attempt = Attempt::new(Question::new(template, asked.seed));
        let record = keeper.progress.answers.get(&answer_name(template, asked.seed));
        attempt.resume(&asked.entries, record.cloned().unwrap_or_default());
        self.show(attempt, session);
    }

    /// With new numbers.
    pub fn begin(&mut self, template: Template, session: &Session, keeper: &Keeper) {
        let is_unused =
            |seed: &u32| keeper.progress.answers.get(&answer_name(template, *seed)).is_none();
        let seed =
            (0..).map(|more| fresh_seed().wrapping_add(more)).find(is_unused).unwrap_or_default();
        let last = self
            .task
            .as_ref()
            .map(|quiz| &quiz.attempt.question)
            .filter(|last| last.template.id == template.id);
        let question = match (last, keeper.progress.latest_seed(template)) {
            (Some(last), _) => last.another(seed),
            (None, Some(last)) => Question::new(template, last).another(seed),
            (None, None) => Question::new(template, seed),
        };
        self.show(Attempt::new(question), session);
    }

    fn show(&mut self, attempt: Attempt, session: &Session) {
        self.is_practising = attempt.question.template.kind == Kind::Task;
        let place = if self.is_practising { &mut self.task } else { &mut self.prediction };
        *place = Some(Quiz::new(attempt, session));
    }

    /// The place in its lesson of the task that is open.
    pub fn task_place(&self) -> Option<usize> {
        let open = self.task.as_ref()?.attempt.question.template;
        Template::all(open.lesson, Kind::Task).position(|task| task.id == open.id)
    }

    pub fn obey(&mut self, ask: Ask, session: &Session, keeper: &mut Keeper) -> Option<Intent> {
        let tasks = keeper.progress.tallies(session.lesson, Kind::Task);
        match ask {
            Ask::Learn => (self.is_practising, self.is_reviewing) = (false, false),
            Ask::Nothing => {
                (self.is_practising, self.is_reviewing, self.prediction) = (false, false, None)
            }
            Ask::Practise if self.task.is_some() => self.is_practising = true,
            Ask::Practise => {
                let unsolved = tasks.iter().position(|task| !task.solved);
                return self.obey(Ask::Task(unsolved.unwrap_or(0)), session, keeper);
            }
            Ask::Predict => self.begin(session.prediction()?, session, keeper),
            Ask::Task(place) if self.task_place() == Some(place) => {}
            Ask::Task(place) => {
                self.is_reviewing = false;
                self.begin(tasks.get(place)?.template, session, keeper);
            }
            Ask::Another => self.begin(self.quiz()?.attempt.question.template, session, keeper),
            Ask::NextTask if self.is_reviewing => return Some(Intent::Review),
            Ask::NextTask => match tasks.get(self.task_place()? + 1) {
                Some(next) => self.begin(next.template, session, keeper),
                None => {
                    let next = lessons::find(session.lesson.info.id)? + 1;
                    return Some(Intent::Open(if next < lessons::ALL.len() {
                        Open::Lesson(next)
                    } else {
                        Open::Home
                    }));
                }
            },
            Ask::Enter(place, text) => {
                let attempt = &mut self.quiz_mut().filter(|quiz| !quiz.attempt.is_over())?.attempt;
                (*attempt.entries.get_mut(place)?, attempt.unread) = (text, None);
            }
            Ask::Reveal => self.quiz_mut()?.ask(Attempt::reveal),
            Ask::Check | Ask::Help => {
                let quiz = self.quiz_mut()?;
                quiz.ask(if ask == Ask::Check { Attempt::check } else { Attempt::ask_for_help });
                keeper.note_attempt(&quiz.attempt);
            }
        }
        None
    }
}
