//! The state of a lesson's screen. `frame.rs` runs and draws it, and `update.rs` applies its actions.

use super::{
    layout::Tab,
    panels::{Canvas, CodePanel, Controls},
    presenter::Presenter,
};
use crate::{
    base::quantity::SteadyWidths,
    learn::{
        lab::Mistake,
        practice::{Form, Location},
        progress::SavedPlace,
        study::Study,
    },
    model::{
        figure::PlayerImage,
        tilemap::{MapWarning, TileMap},
    },
    share::SharedQuestion,
    ui::{
        action::{PracticeAction, SidePanel},
        state::{
            autosave::Autosave,
            code_drafts::{CodeDrafts, CodeOwner},
            practice::PracticeState,
            session::{Author, Session},
        },
    },
};
use std::rc::Rc;

/// A lesson's page and its questions, and the state of the panels that show them.
pub struct LessonScreen {
    pub session: Session,
    pub practice: PracticeState,
    /// The user has done something since the place was last recorded for saving.
    pub is_unsaved: bool,
    pub(super) canvas: Canvas,
    pub(super) controls: Controls,
    pub(super) code_drafts: CodeDrafts,
    pub(super) code: CodePanel,
    pub(super) tab: Tab,
    pub(super) widths: SteadyWidths,
    pub(super) was_presented: bool,
}

/// What a lesson's screen borrows from the app for one frame.
pub struct LessonContext<'a> {
    pub autosave: &'a mut Autosave,
    pub presenter: Option<&'a mut Presenter>,
}

/// What the run takes from outside the lesson.
#[derive(Clone, Copy)]
pub struct OutsideInputs<'a> {
    /// True for the student's own lesson, where their map and their code for other lessons apply.
    pub is_own: bool,
    /// The student's own map.
    pub map: Option<&'a Rc<TileMap>>,
    pub player_image: Option<&'a PlayerImage>,
    /// The tilt sensor's reading, while it is switched on.
    pub tilt: Option<f64>,
}

impl LessonScreen {
    pub fn new(session: Session) -> Self {
        // A scene that comes with code is about that code.
        let has_code = session.author == Author::Ugoki && !session.scene().code.is_empty();
        let tab = if has_code { Tab::Code } else { Tab::Learn };
        Self {
            session,
            practice: PracticeState::default(),
            is_unsaved: false,
            canvas: Canvas::default(),
            controls: Controls::default(),
            code_drafts: CodeDrafts::default(),
            code: CodePanel::default(),
            tab,
            widths: SteadyWidths::default(),
            was_presented: false,
        }
    }

    pub fn place(&self) -> SavedPlace {
        let mut place = self.session.place();
        self.practice.save_in(&mut place);
        place
    }

    /// The step or the question that is showing, as an address names it.
    #[cfg(target_arch = "wasm32")]
    pub fn location(&self, lesson: usize) -> Location {
        let address = crate::lessons::address::Address { lesson, step: self.session.step };
        match self.practice.task_index().filter(|_| self.practice.is_practising) {
            Some(index) => Location::Task { lesson, index },
            None if self.practice.quiz().is_some() => Location::Prediction(address),
            None => Location::Step(address),
        }
    }

    /// Shows what an address names. A question that is open already stays as it is.
    pub fn show_location(&mut self, location: Location, autosave: &mut Autosave) {
        let action = match location {
            Location::Step(address) => return self.go_to(address.step),
            Location::Task { index, .. } => PracticeAction::OpenTask(index),
            Location::Prediction(address) => {
                self.practice.apply(PracticeAction::ShowPage, &self.session, autosave);
                if self.session.step == address.step && self.practice.quiz().is_some() {
                    return;
                }
                self.go_to(address.step);
                PracticeAction::Predict
            }
        };
        self.practice.apply(action, &self.session, autosave);
        (self.tab, self.is_unsaved) = (Tab::Learn, true);
        self.forget_scene();
    }

    /// Starts the last step on `map`. Returns a warning if the player had to start somewhere else.
    pub fn play(&mut self, map: &Rc<TileMap>) -> Option<MapWarning> {
        self.go_to(self.session.step_count() - 1);
        (self.tab, self.is_unsaved) = (Tab::Learn, true);
        self.session.start_on(map)
    }

    pub fn return_to(&mut self, place: &SavedPlace, autosave: &Autosave) {
        self.go_to(self.session.find_step(&place.step).unwrap_or_default());
        self.session.return_to(place);
        self.practice.return_to(place, &self.session, autosave);
    }

    /// Shows the step's own text, passing over its prediction.
    pub fn go_to(&mut self, step: usize) {
        self.session.go_to(step);
        self.practice.close_prediction();
        (self.practice.is_practising, self.practice.is_reviewing) = (false, false);
        self.code_drafts.mistake = None;
        self.forget_scene();
    }

    /// Shows the Code tab, or the code task with this id.
    pub fn show_code(&mut self, task: Option<&str>, autosave: &mut Autosave) {
        let tasks = &Study::of(self.session.lesson).tasks;
        let index = tasks.iter().position(|template| Some(&*template.id) == task);
        let action = index.map_or(PracticeAction::CloseAll, PracticeAction::OpenTask);
        self.practice.apply(action, &self.session, autosave);
        self.tab = if index.is_some() { Tab::Learn } else { Tab::Code };
        self.code_drafts.mistake = None;
    }

    /// Opens the Code tab on one of this lesson's classic mistakes.
    pub fn show_mistake(&mut self, mistake: Mistake, autosave: &mut Autosave) {
        self.show_code(None, autosave);
        self.code_drafts.mistake = Some((mistake, self.session.with_scene(mistake.scene())));
    }

    /// Call when another screen takes the place of this one.
    pub fn leave(&mut self) {
        self.session.timeline.drop_frames();
        self.code_drafts.unload();
        self.canvas = Canvas::default();
    }

    /// Clears what the panels hold of the scene that has just been left.
    pub(super) fn forget_scene(&mut self) {
        self.controls = Controls::default();
        self.canvas.release();
        self.canvas.zoom_out();
        self.widths.clear();
    }

    /// The session that is on the screen: a question's, or else a mistake's or the page's.
    pub fn shown_session(&mut self) -> &mut Session {
        let unasked =
            self.code_drafts.mistake.as_mut().map_or(&mut self.session, |(_, session)| session);
        self.practice.quiz_mut().map_or(unasked, |quiz| &mut quiz.session)
    }

    /// The session that is on the screen, leaving questions aside.
    pub fn unasked_session(&self) -> &Session {
        self.code_drafts.mistake.as_ref().map_or(&self.session, |(_, session)| session)
    }

    /// Brings the run and the check into step with the code that shows. Returns whether the check
    /// needs another frame.
    pub(super) fn sync_code(&mut self, lesson_cx: &mut LessonContext) -> bool {
        let Self { session, practice, code_drafts, tab, was_presented, .. } = self;
        let is_newly_presented = !std::mem::replace(was_presented, lesson_cx.presenter.is_some());
        match lesson_cx.presenter.as_mut().filter(|_| is_newly_presented) {
            Some(presenter) if *tab == Tab::Code => presenter.side_panel = SidePanel::Code,
            // A teacher's page is presented with its text in view.
            Some(presenter) if session.author == Author::Teacher => {
                presenter.side_panel = SidePanel::Text;
            }
            _ => {}
        }
        let is_open = lesson_cx
            .presenter
            .as_ref()
            .map_or(*tab == Tab::Code, |presenter| presenter.side_panel == SidePanel::Code);
        let mut mistake = code_drafts.mistake.take().filter(|_| is_open);
        let (session, owner) = match (practice.quiz_mut(), &mut mistake) {
            (Some(quiz), _) if quiz.attempt.question.form() == Form::Code => {
                (&mut quiz.session, CodeOwner::Task(&mut quiz.attempt))
            }
            (Some(quiz), _) => (&mut quiz.session, CodeOwner::Nobody),
            (None, Some((_, session))) => (session, CodeOwner::Scene),
            (None, None) => {
                (session, if is_open { CodeOwner::Scene } else { CodeOwner::HiddenScene })
            }
        };
        let is_checking = code_drafts.sync(session, owner, lesson_cx.autosave);
        code_drafts.mistake = mistake;
        is_checking
    }

    pub fn is_answer_hidden(&self) -> bool {
        self.practice.quiz().is_some_and(|quiz| quiz.attempt.is_answer_hidden())
    }

    pub(super) fn scene_id(&self) -> SceneId {
        SceneId {
            step: self.session.step,
            question: self.practice.shared(),
            mistake: self.code_drafts.mistake.as_ref().map(|(mistake, _)| *mistake),
        }
    }
}

/// Tells whether another step, question or classic mistake has taken the screen.
#[derive(PartialEq)]
pub(super) struct SceneId {
    step: usize,
    question: Option<SharedQuestion>,
    mistake: Option<Mistake>,
}
