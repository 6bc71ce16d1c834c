//! The order of one frame's work in a lesson: input, time, drawing, commands.

use super::{
    keys,
    layout::{Screen, Tab},
    panels::{Canvas, CodePanel, Controls, Shown},
    presenter::Presenter,
};
use crate::{
    base::{
        quantity::{Key, Span, SteadyWidths},
        sound::Sound,
    },
    learn::{practice::Form, progress::Place},
    model::{
        lesson::Input,
        tilemap::{Remark, TileMap},
    },
    ui::{
        action::{Ask, Beside, Command, Intent},
        kit::{context::Look, widgets::region},
        state::{
            autosave::Keeper,
            code_drafts::{Subject, Workshop},
            practice::Study,
            session::{Author, Session},
        },
    },
};
use egui::{Rect, Ui};
use std::rc::Rc;

/// A lesson's page and its questions, and the state of the panels that show them.
pub struct Desk {
    pub session: Session,
    pub study: Study,
    /// The user has done something since its place was last noted.
    pub is_unsaved: bool,
    pub(super) canvas: Canvas,
    pub(super) controls: Controls,
    pub(super) workshop: Workshop,
    pub(super) code: CodePanel,
    pub(super) tab: Tab,
    pub(super) widths: SteadyWidths,
    pub(super) was_presented: bool,
}

/// What a desk is lent for one frame.
pub struct Turn<'a> {
    pub keeper: &'a mut Keeper,
    pub presenter: Option<&'a mut Presenter>,
    /// It is the student's own, so that their map and their code for other lessons apply.
    pub is_own: bool,
    pub map: Option<&'a Rc<TileMap>>,
    /// Those of this frame are added.
    pub sounds: Vec<Sound>,
}

impl Desk {
    pub fn new(session: Session) -> Self {
        let (study, canvas, controls, workshop, code, widths) = Default::default();
        // A scene that comes with code is about that code.
        let has_code = session.author == Author::Ugoki && !session.scene().code.is_empty();
        let tab = if has_code { Tab::Code } else { Tab::Learn };
        Self {
            session,
            study,
            is_unsaved: false,
            canvas,
            controls,
            workshop,
            code,
            tab,
            widths,
            was_presented: false,
        }
    }

    pub fn place(&self) -> Place {
        self.session.place().asking(self.study.asked())
    }

    /// To the last step, and from the start. Returns what is to be said of that start.
    pub fn play(&mut self, map: &Rc<TileMap>) -> Option<Remark> {
        self.go_to(self.session.step_count() - 1);
        (self.tab, self.is_unsaved) = (Tab::Learn, true);
        self.session.start_on(map)
    }

    pub fn return_to(&mut self, place: &Place, keeper: &Keeper) {
        self.go_to(place.step.saturating_sub(1));
        self.session.return_to(place);
        place.question.iter().for_each(|asked| self.study.resume(asked, &self.session, keeper));
    }

    /// Straight to the step's own text.
    pub fn go_to(&mut self, step: usize) {
        self.session.go_to(step);
        self.study.close_prediction();
        self.study.is_practising = false;
        self.workshop.mistake = None;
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
            self.workshop.mistake.as_mut().map_or(&mut self.session, |(_, session)| session);
        self.study.quiz_mut().map_or(unasked, |quiz| &mut quiz.session)
    }

    /// The session that is on the screen, leaving questions aside.
    pub fn unasked_session(&self) -> &Session {
        self.workshop.mistake.as_ref().map_or(&self.session, |(_, session)| session)
    }

    /// Returns whether there is more to do in the next frame.
    pub(super) fn attend_to_code(&mut self, turn: &mut Turn) -> bool {
        let Self { session, study, workshop, tab, was_presented, .. } = self;
        let is_newly_presented = !std::mem::replace(was_presented, turn.presenter.is_some());
        match turn.presenter.as_mut().filter(|_| is_newly_presented) {
            Some(presenter) if *tab == Tab::Code => presenter.beside = Beside::Code,
            // A teacher's page is presented for its words.
            Some(presenter) if session.author == Author::Teacher => presenter.beside = Beside::Text,
            _ => {}
        }
        let is_open = turn
            .presenter
            .as_ref()
            .map_or(*tab == Tab::Code, |presenter| presenter.beside == Beside::Code);
        let mut mistake = workshop.mistake.take().filter(|_| is_open);
        let (session, subject) = match (study.quiz_mut(), &mut mistake) {
            (Some(quiz), _) if quiz.attempt.question.form == Form::Code => {
                (&mut quiz.session, Subject::Task(&mut quiz.attempt))
            }
            (Some(quiz), _) => (&mut quiz.session, Subject::Nobody),
            (None, Some((_, session))) => (session, Subject::Scene),
            (None, None) => (session, if is_open { Subject::Scene } else { Subject::Nobody }),
        };
        let is_checking = workshop.attend(session, subject, turn.keeper);
        workshop.mistake = mistake;
        is_checking
    }

    pub fn is_veiled(&self) -> bool {
        self.study.quiz().is_some_and(|quiz| quiz.attempt.is_veiled())
    }

    /// Which step, task, numbers and mistake are showing.
    fn scene(&self) -> (usize, Option<u32>, Option<&'static str>) {
        let mistake = self.workshop.mistake.as_ref().map(|(mistake, _)| mistake.id());
        (self.session.step, self.study.quiz().map(|quiz| quiz.attempt.question.seed), mistake)
    }

    /// Returns what the user asked of the app as a whole.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        look: &mut Look,
        seconds: f64,
        takes_keys: bool,
        turn: &mut Turn,
    ) -> Vec<Intent> {
        let has_player = !self.session.lesson.info.actions.is_empty() && !self.is_veiled();
        let cues = turn.presenter.as_ref().filter(|_| takes_keys).map(|_| keys::presenter(ui));
        let mut keys = match takes_keys {
            true => keys::lesson(ui, self.session.step, has_player, Canvas::has_keys(ui)),
            false => Default::default(),
        };
        keys.commands.extend(cues.into_iter().flatten().map(Command::Present));
        let held = if self.is_veiled() { Input::default() } else { keys.held.or(self.canvas.held) };
        let scene_before = self.scene();

        // Input that is known before drawing takes effect in this very frame.
        let mut intents = self.obey_all(keys.commands, held, turn);
        if self.scene() != scene_before {
            self.canvas.let_go();
        }
        if turn.is_own {
            turn.map.into_iter().for_each(|map| self.session.take_up(map));
            self.workshop.lend_drafts(&mut self.session, turn.keeper);
        }
        if !self.is_veiled() {
            self.session.timeline.cast(look.portrait.map(|portrait| &portrait.bitmap));
        }
        let is_checking = self.attend_to_code(turn);
        let is_moving = self.pass_time(seconds, held, look, turn) || is_checking;
        let dragged = match self.study.quiz() {
            Some(quiz) => self.canvas.drag(ui, &quiz.dragged_params()),
            None => {
                let params = self.unasked_session().timeline.frame().params().clone();
                self.canvas.drag(ui, &params)
            }
        };
        self.obey_all(dragged.into_iter().collect(), held, turn);
        let is_handling = self.canvas.is_touched()
            || ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if !is_handling && !is_moving && !self.canvas.is_following {
            self.widths.clear();
        }

        let Self { study, canvas, controls, workshop, code, tab, widths, .. } = self;
        let unasked = workshop.mistake.as_ref().map_or(&self.session, |(_, session)| session);
        let session = study.quiz().map_or(unasked, |quiz| &quiz.session);
        let hidden = study
            .quiz()
            .filter(|quiz| quiz.attempt.is_veiled())
            .map(|quiz| quiz.attempt.question.hidden());
        let values = session.timeline.frame().values(look.lang).with_widths(std::mem::take(widths));
        let mut values = values.hiding(hidden.unwrap_or_default());
        if let Some(presenter) = &mut turn.presenter {
            // A question does its own hiding.
            values = presenter.mask.cover(values, session, study.quiz().is_none(), look.lang);
        }
        let context = session.timeline.context(&values, &session.layers, look.lang);
        let shown =
            Shown { session, context: &context, study, workshop, progress: &turn.keeper.progress };
        let mut screen = Screen {
            shown,
            look,
            canvas,
            controls,
            code,
            tab,
            nudge: keys.nudge,
            commands: Vec::new(),
        };
        let area = &mut region(ui, session.lesson.info.id, rect);
        match &mut turn.presenter {
            Some(presenter) => screen.present(area, presenter),
            None => screen.show(area),
        }
        let mut commands = screen.commands;
        // Text left in a field belongs to the scene that is being left, or the answer being checked.
        commands.sort_by_key(|command| {
            !matches!(command, Command::Edit(_) | Command::Study(Ask::Enter(..)))
        });

        if keys.light_next {
            look.light.pin_next(&links(&context.formula()));
        }
        *widths = values.into_widths();
        if !commands.is_empty() || is_moving || session.timeline.is_running() {
            ui.request_repaint();
        }
        self.study.quiz_mut().into_iter().for_each(|quiz| quiz.has_news = false);
        intents.extend(self.obey_all(commands, held, turn));
        if !is_handling {
            self.shown_session().timeline.end_gesture();
        }
        if self.scene() != scene_before {
            self.forget_scene();
            turn.presenter.iter_mut().for_each(|presenter| presenter.forget_scene());
        }
        if self.scene() != scene_before || keys.escape {
            look.light.unpin();
        }
        intents
    }

    /// Returns whether anything is still moving.
    fn pass_time(&mut self, seconds: f64, held: Input, look: &Look, turn: &mut Turn) -> bool {
        let is_playing_out = self.study.quiz_mut().is_some_and(|quiz| quiz.advance(seconds));
        let session = self.shown_session();
        if let (true, Some(tilt), Some(number)) =
            (look.tilt.is_on, look.tilt.reading, session.tilted())
        {
            let edit = session.setup.params.nearest(number, tilt);
            session.obey(Command::Follow(vec![edit]), held);
        }
        let was_running = session.timeline.is_running();
        turn.sounds.extend(session.timeline.advance(seconds, held));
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
