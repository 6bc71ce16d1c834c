//! The order of one frame's work in a lesson: input, time, drawing, commands.

use super::{
    keys,
    layout::{Layout, Tab},
    panels::{Canvas, CodePanel, Controls, ShownFrame},
    presenter::Presenter,
};
use crate::{
    base::{
        quantity::{Key, Span, SteadyWidths},
        sound::Sound,
    },
    learn::{practice::Form, progress::SavedPlace},
    model::{
        lesson::Input,
        tilemap::{MapWarning, TileMap},
    },
    ui::{
        action::{AppAction, LessonAction, PracticeAction, SidePanel},
        kit::{context::UiContext, widgets::region},
        state::{
            autosave::Autosave,
            code_drafts::{CodeDrafts, Subject},
            practice::PracticeState,
            session::{Author, Session},
        },
    },
};
use egui::{Rect, Ui};
use std::rc::Rc;

/// A lesson's page and its questions, and the state of the panels that show them.
pub struct LessonScreen {
    pub session: Session,
    pub practice: PracticeState,
    /// The user has done something since its place was last noted.
    pub is_unsaved: bool,
    pub(super) canvas: Canvas,
    pub(super) controls: Controls,
    pub(super) code_drafts: CodeDrafts,
    pub(super) code: CodePanel,
    pub(super) tab: Tab,
    pub(super) widths: SteadyWidths,
    pub(super) was_presented: bool,
}

/// What a desk is lent for one frame.
pub struct LessonContext<'a> {
    pub autosave: &'a mut Autosave,
    pub presenter: Option<&'a mut Presenter>,
    /// It is the student's own, so that their map and their code for other lessons apply.
    pub is_own: bool,
    pub map: Option<&'a Rc<TileMap>>,
    /// Those of this frame are added.
    pub sounds: Vec<Sound>,
}

impl LessonScreen {
    pub fn new(session: Session) -> Self {
        let (practice, canvas, controls, code_drafts, code, widths) = Default::default();
        // A scene that comes with code is about that code.
        let has_code = session.author == Author::Ugoki && !session.scene().code.is_empty();
        let tab = if has_code { Tab::Code } else { Tab::Learn };
        Self {
            session,
            practice,
            is_unsaved: false,
            canvas,
            controls,
            code_drafts,
            code,
            tab,
            widths,
            was_presented: false,
        }
    }

    pub fn place(&self) -> SavedPlace {
        self.session.place().asking(self.practice.asked())
    }

    /// To the last step, and from the start. Returns what is to be said of that start.
    pub fn play(&mut self, map: &Rc<TileMap>) -> Option<MapWarning> {
        self.go_to(self.session.step_count() - 1);
        (self.tab, self.is_unsaved) = (Tab::Learn, true);
        self.session.start_on(map)
    }

    pub fn return_to(&mut self, place: &SavedPlace, autosave: &Autosave) {
        self.go_to(place.step.saturating_sub(1));
        self.session.return_to(place);
        place
            .question
            .iter()
            .for_each(|asked| self.practice.resume(asked, &self.session, autosave));
    }

    /// Straight to the step's own text.
    pub fn go_to(&mut self, step: usize) {
        self.session.go_to(step);
        self.practice.close_prediction();
        self.practice.is_practising = false;
        self.code_drafts.mistake = None;
        self.forget_scene();
    }

    /// Call when another screen takes its place.
    pub fn leave(&mut self) {
        self.session.timeline.shelve();
        self.canvas = Canvas::default();
    }

    fn forget_scene(&mut self) {
        self.controls = Controls::default();
        self.canvas.let_go();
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

    /// Returns whether there is more to do in the next frame.
    pub(super) fn attend_to_code(&mut self, lesson_cx: &mut LessonContext) -> bool {
        let Self { session, practice, code_drafts, tab, was_presented, .. } = self;
        let is_newly_presented = !std::mem::replace(was_presented, lesson_cx.presenter.is_some());
        match lesson_cx.presenter.as_mut().filter(|_| is_newly_presented) {
            Some(presenter) if *tab == Tab::Code => presenter.side_panel = SidePanel::Code,
            // A teacher's page is presented for its words.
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
        let (session, subject) = match (practice.quiz_mut(), &mut mistake) {
            (Some(quiz), _) if quiz.attempt.question.form == Form::Code => {
                (&mut quiz.session, Subject::Task(&mut quiz.attempt))
            }
            (Some(quiz), _) => (&mut quiz.session, Subject::Nobody),
            (None, Some((_, session))) => (session, Subject::Scene),
            (None, None) => (session, if is_open { Subject::Scene } else { Subject::Nobody }),
        };
        let is_checking = code_drafts.attend(session, subject, lesson_cx.autosave);
        code_drafts.mistake = mistake;
        is_checking
    }

    pub fn is_answer_hidden(&self) -> bool {
        self.practice.quiz().is_some_and(|quiz| quiz.attempt.is_answer_hidden())
    }

    /// Which step, task, numbers and mistake are showing.
    fn scene(&self) -> (usize, Option<u32>, Option<&'static str>) {
        let mistake = self.code_drafts.mistake.as_ref().map(|(mistake, _)| mistake.id());
        (self.session.step, self.practice.quiz().map(|quiz| quiz.attempt.question.seed), mistake)
    }

    /// Returns what the user asked of the app as a whole.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        seconds: f64,
        takes_keys: bool,
        lesson_cx: &mut LessonContext,
    ) -> Vec<AppAction> {
        let has_player = !self.session.lesson.info.actions.is_empty() && !self.is_answer_hidden();
        let cues = lesson_cx.presenter.as_ref().filter(|_| takes_keys).map(|_| keys::presenter(ui));
        let mut keys = if takes_keys {
            keys::lesson(ui, self.session.step, has_player, Canvas::has_keys(ui))
        } else {
            Default::default()
        };
        keys.actions.extend(cues.into_iter().flatten().map(LessonAction::Presenter));
        let held =
            if self.is_answer_hidden() { Input::default() } else { keys.held.or(self.canvas.held) };
        let scene_before = self.scene();

        // Input that is known before drawing takes effect in this very frame.
        let mut app_actions = self.apply_all(keys.actions, held, lesson_cx);
        if self.scene() != scene_before {
            self.canvas.let_go();
        }
        if lesson_cx.is_own {
            lesson_cx.map.into_iter().for_each(|map| self.session.take_up(map));
            self.code_drafts.lend_drafts(&mut self.session, lesson_cx.autosave);
        }
        if !self.is_answer_hidden() {
            self.session
                .timeline
                .set_player_image(cx.player_image.map(|player_image| &player_image.bitmap));
        }
        let is_checking = self.attend_to_code(lesson_cx);
        let is_moving = self.pass_time(seconds, held, cx, lesson_cx) || is_checking;
        let dragged = match self.practice.quiz() {
            Some(quiz) => self.canvas.drag(ui, &quiz.dragged_params()),
            None => {
                let params = self.unasked_session().timeline.frame().params().clone();
                self.canvas.drag(ui, &params)
            }
        };
        self.apply_all(dragged.into_iter().collect(), held, lesson_cx);
        let is_handling = self.canvas.is_touched()
            || ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if !is_handling && !is_moving && !self.canvas.is_following {
            self.widths.clear();
        }

        let Self { practice, canvas, controls, code_drafts, code, tab, widths, .. } = self;
        let unasked = code_drafts.mistake.as_ref().map_or(&self.session, |(_, session)| session);
        let session = practice.quiz().map_or(unasked, |quiz| &quiz.session);
        let hidden = practice
            .quiz()
            .filter(|quiz| quiz.attempt.is_answer_hidden())
            .map(|quiz| quiz.attempt.question.hidden());
        let values = session.timeline.frame().values(cx.lang).with_widths(std::mem::take(widths));
        let mut values = values.hiding(hidden.unwrap_or_default());
        if let Some(presenter) = &mut lesson_cx.presenter {
            // A question does its own hiding.
            values = presenter.mask.cover(values, session, practice.quiz().is_none(), cx.lang);
        }
        let context = session.timeline.context(&values, &session.layers, cx.lang);
        let shown = ShownFrame {
            session,
            context: &context,
            practice,
            code_drafts,
            progress: &lesson_cx.autosave.progress,
        };
        let mut layout = Layout {
            shown,
            cx,
            canvas,
            controls,
            code,
            tab,
            nudge: keys.nudge,
            actions: Vec::new(),
        };
        let area = &mut region(ui, session.lesson.info.id, rect);
        match &mut lesson_cx.presenter {
            Some(presenter) => layout.present(area, presenter),
            None => layout.show(area),
        }
        let mut actions = layout.actions;
        // Text left in a field belongs to the scene that is being left, or the answer being checked.
        actions.sort_by_key(|action| {
            !matches!(
                action,
                LessonAction::Edit(_) | LessonAction::Practice(PracticeAction::Enter(..))
            )
        });

        if keys.light_next {
            cx.highlight.pin_next(&links(&context.formula()));
        }
        *widths = values.into_widths();
        if !actions.is_empty() || is_moving || session.timeline.is_running() {
            ui.request_repaint();
        }
        self.practice.quiz_mut().into_iter().for_each(|quiz| quiz.has_news = false);
        app_actions.extend(self.apply_all(actions, held, lesson_cx));
        if !is_handling {
            self.shown_session().timeline.end_gesture();
        }
        if self.scene() != scene_before {
            self.forget_scene();
            lesson_cx.presenter.iter_mut().for_each(|presenter| presenter.forget_scene());
        }
        if self.scene() != scene_before || keys.escape {
            cx.highlight.unpin();
        }
        app_actions
    }

    /// Returns whether anything is still moving.
    fn pass_time(
        &mut self,
        seconds: f64,
        held: Input,
        cx: &UiContext,
        lesson_cx: &mut LessonContext,
    ) -> bool {
        let is_playing_out = self.practice.quiz_mut().is_some_and(|quiz| quiz.advance(seconds));
        let session = self.shown_session();
        if let (true, Some(tilt), Some(number)) = (cx.tilt.is_on, cx.tilt.reading, session.tilted())
        {
            let edit = session.setup.params.nearest(number, tilt);
            session.apply(LessonAction::Follow(vec![edit]), held);
        }
        let was_running = session.timeline.is_running();
        lesson_cx.sounds.extend(session.timeline.advance(seconds, held));
        let is_moving = session.layers.animate(seconds.min(0.1)) || session.timeline.is_running();
        self.is_unsaved |= was_running;
        is_moving || is_playing_out
    }
}

/// The quantities in a formula, each once.
fn links(formula: &[Vec<Span>]) -> Vec<Key> {
    let mut links = Vec::new();
    for link in formula.iter().flatten().filter_map(Span::link) {
        if !links.contains(&link) {
            links.push(link);
        }
    }
    links
}
