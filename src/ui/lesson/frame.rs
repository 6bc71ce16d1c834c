//! One frame of a lesson's screen: its keys and drags, its clock, and then its drawing.

use super::{
    keys::{self, LessonKeys},
    layout::Layout,
    panels::{Canvas, ShownFrame},
    presenter::Presenter,
    screen::{LessonContext, LessonScreen, OutsideInputs, SceneId},
};
use crate::{
    base::{
        quantity::{Key, Span},
        sound::Sound,
    },
    model::lesson::Input,
    ui::{
        action::{AppAction, LessonAction, PracticeAction},
        kit::{
            context::{FrameInput, UiContext},
            widgets::region,
        },
        state::{autosave::Autosave, session::Author},
    },
};
use egui::{Rect, Ui};

/// What [`LessonScreen::update`] did, which [`LessonScreen::draw`] goes on from.
pub struct Tick {
    /// The sounds of the frames that were computed.
    pub sounds: Vec<Sound>,
    keys: LessonKeys,
    /// The game's keys that are down, on the keyboard or on the canvas.
    held: Input,
    scene_before: SceneId,
    is_moving: bool,
    has_dialog: bool,
    /// A pointer or a key is down, so a gesture may still be going on.
    is_interacting: bool,
    /// What the keys asked of the app as a whole.
    app_actions: Vec<AppAction>,
}

impl LessonScreen {
    /// Applies the keys, advances the clock, and follows a drag, so that all three show in this frame.
    pub fn update(
        &mut self,
        ui: &Ui,
        input: FrameInput,
        outside: OutsideInputs,
        lesson_cx: &mut LessonContext,
    ) -> Tick {
        let saved = lesson_cx.autosave.progress.places.get(self.session.lesson.info.id);
        if let Some(place) = saved.filter(|_| outside.is_own) {
            self.practice.adopt_tasks(place, &self.session);
        }
        let mut keys = if input.takes_keys {
            self.read_keys(ui, lesson_cx.presenter.as_deref_mut())
        } else {
            LessonKeys::default()
        };
        let held =
            if self.is_answer_hidden() { Input::default() } else { keys.held.or(self.canvas.held) };
        let scene_before = self.scene_id();
        let app_actions = self.apply_all(std::mem::take(&mut keys.actions), held, lesson_cx);
        if self.scene_id() != scene_before {
            self.canvas.release();
        }

        self.use_assets(outside, lesson_cx.autosave);
        let is_checking = self.sync_code(lesson_cx);
        self.note_answer();
        let mut sounds = Vec::new();
        let is_moving = (!input.has_dialog
            && self.advance(input.seconds, held, outside.tilt, &mut sounds))
            || is_checking;
        if let Some(presenter) = &mut lesson_cx.presenter {
            presenter.has_played |= self.session.timeline.is_playing();
        }

        let params = match self.practice.quiz() {
            Some(quiz) => quiz.dragged_params(),
            None => self.unasked_session().timeline.frame().params().clone(),
        };
        let dragged = self.canvas.drag(ui, &params);
        self.apply_all(dragged.into_iter().collect(), held, lesson_cx);
        self.tick_task(ui, lesson_cx.autosave);
        let is_interacting = self.canvas.is_touched()
            || ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if !is_interacting && !is_moving && !self.canvas.is_following {
            self.widths.clear();
        }
        let has_dialog = input.has_dialog;
        Tick {
            sounds,
            keys,
            held,
            scene_before,
            is_moving,
            has_dialog,
            is_interacting,
            app_actions,
        }
    }

    /// Draws the panels, and applies what their controls ask of the lesson. Returns what they and
    /// the keys ask of the app as a whole.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        lesson_cx: &mut LessonContext,
        tick: Tick,
    ) -> Vec<AppAction> {
        let mut actions = self.draw_panels(ui, rect, cx, lesson_cx, &tick.keys);
        let is_running = !tick.has_dialog && self.shown_session().timeline.is_running();
        if !actions.is_empty() || tick.is_moving || is_running {
            ui.request_repaint();
        }
        if let Some(quiz) = self.practice.quiz_mut() {
            quiz.has_new_feedback = false;
        }

        // Text left in a field goes first: it belongs to the scene that is being left, or to the
        // answer that is being checked.
        actions.sort_by_key(|action| {
            !matches!(
                action,
                LessonAction::Edit(_) | LessonAction::Practice(PracticeAction::Enter(..))
            )
        });
        let mut app_actions = tick.app_actions;
        app_actions.extend(self.apply_all(actions, tick.held, lesson_cx));
        if !tick.is_interacting {
            self.shown_session().timeline.end_gesture();
        }
        let is_new_scene = self.scene_id() != tick.scene_before;
        if is_new_scene {
            self.forget_scene();
            if let Some(presenter) = &mut lesson_cx.presenter {
                presenter.forget_scene();
            }
        }
        if is_new_scene || tick.keys.escape {
            cx.highlight.unpin();
        }
        app_actions
    }

    fn tick_task(&mut self, ui: &Ui, autosave: &mut Autosave) {
        let Self { session, practice, .. } = self;
        if practice.quiz().is_none() && session.try_goal() && session.author == Author::Ugoki {
            autosave.record_turn(session.lesson.info.id, &session.step_id());
            autosave.save_soon(ui);
        }
    }

    fn read_keys(&self, ui: &Ui, presenter: Option<&mut Presenter>) -> LessonKeys {
        let (mut presenter_actions, mut is_clicker) = (Vec::new(), false);
        if let Some(presenter) = presenter {
            presenter_actions = keys::presenter(ui, presenter.arrows_turn_page);
            presenter_actions.extend(presenter.deferred.take());
            is_clicker = presenter.arrows_turn_page && !ui.input(|input| input.modifiers.shift);
        }
        let has_player = !self.session.lesson.info.actions.is_empty() && !self.is_answer_hidden();
        let mut keys = keys::lesson(ui, self.session.step, has_player, Canvas::has_keys(ui));
        if is_clicker {
            keys.held = Input::default();
        }
        keys.actions.extend(presenter_actions.into_iter().map(LessonAction::Presenter));
        keys
    }

    /// Puts the student's own map, picture and code for other lessons into the run.
    fn use_assets(&mut self, outside: OutsideInputs, autosave: &Autosave) {
        self.code_drafts.is_own_lesson = outside.is_own;
        if outside.is_own {
            if let Some(map) = outside.map {
                self.session.use_own_map(map);
            }
            self.code_drafts.lend_drafts(&mut self.session, autosave);
        }
        if !self.is_answer_hidden() {
            let bitmap = outside.player_image.map(|image| &image.bitmap);
            self.session.timeline.set_player_image(bitmap);
        }
    }

    /// Moves the clock on. Returns whether anything is still moving.
    fn advance(
        &mut self,
        seconds: f64,
        held: Input,
        tilt: Option<f64>,
        sounds: &mut Vec<Sound>,
    ) -> bool {
        let is_playing_out = self.practice.quiz_mut().is_some_and(|quiz| quiz.advance(seconds));
        let session = self.shown_session();
        if let Some((tilt, number)) = tilt.zip(session.tilted()) {
            let edit = session.setup.params.nearest(number, tilt);
            session.apply(LessonAction::Follow(vec![edit]), held);
        }
        let was_running = session.timeline.is_running();
        sounds.extend(session.timeline.advance(seconds, held));
        let is_moving = session.layers.animate(seconds.min(0.1)) || session.timeline.is_running();
        self.is_unsaved |= was_running;
        is_moving || is_playing_out
    }

    /// Reads the shown frame's values once, and gives them to every panel.
    fn draw_panels(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        lesson_cx: &mut LessonContext,
        keys: &LessonKeys,
    ) -> Vec<LessonAction> {
        let Self { practice, canvas, controls, code_drafts, code, tab, widths, .. } = self;
        let unasked = code_drafts.mistake.as_ref().map_or(&self.session, |(_, session)| session);
        let session = practice.quiz().map_or(unasked, |quiz| &quiz.session);
        let hidden = practice
            .quiz()
            .filter(|quiz| quiz.attempt.is_answer_hidden())
            .map(|quiz| quiz.attempt.question.template.hide.clone());
        let values = session.timeline.frame().values(cx.lang).with_widths(std::mem::take(widths));
        let mut values = values.hiding(hidden.unwrap_or_default());
        if let Some(presenter) = &mut lesson_cx.presenter {
            // A question hides its own results, so the presenter's mask stays off it.
            values = presenter.mask.cover(values, session, practice.quiz().is_none(), cx.lang);
        }
        let context = session.timeline.context(&values, &session.layers, cx.lang);
        let progress = &lesson_cx.autosave.progress;
        let shown = ShownFrame { session, context: &context, practice, code_drafts, progress };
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
        let actions = layout.actions;
        if keys.highlight_next {
            cx.highlight.pin_next(&links(&context.formula()));
        }
        *widths = values.into_widths();
        actions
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
