//! The order of one frame's work in a lesson: input, time, drawing, commands.

use super::{
    Look,
    keeper::Keeper,
    keys,
    layout::{Screen, Tab},
    panels::{Canvas, Controls, Shown},
    session::{Command, Session},
    shell::Intent,
    study::{Ask, Study},
    widgets::region,
};
use crate::{
    lesson::Input,
    progress::Place,
    quantity::{Key, Span, SteadyWidths},
};
use egui::{Rect, Ui};

/// A lesson's page and its questions, and the state of the panels that show them.
pub struct Desk {
    pub session: Session,
    pub study: Study,
    /// The user has done something since its place was last noted.
    pub is_unsaved: bool,
    canvas: Canvas,
    controls: Controls,
    tab: Tab,
    widths: SteadyWidths,
}

impl Desk {
    pub fn new(session: Session) -> Self {
        let (study, canvas, controls, widths) = Default::default();
        Self { session, study, is_unsaved: false, canvas, controls, tab: Tab::Learn, widths }
    }

    pub fn place(&self) -> Option<Place> {
        Some(self.session.place()?.asking(self.study.asked()))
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
        self.forget_scene();
    }

    /// Call when another screen takes its place.
    pub fn leave(&mut self) {
        self.session.timeline.shelve();
        self.canvas = Canvas::default();
    }

    fn forget_scene(&mut self) {
        self.controls = Controls::default();
        self.canvas.zoom_out();
    }

    /// The session that is on the screen: a question's, or else the page's.
    pub fn shown_session(&mut self) -> &mut Session {
        self.study.quiz_mut().map_or(&mut self.session, |quiz| &mut quiz.session)
    }

    pub fn is_veiled(&self) -> bool {
        self.study.quiz().is_some_and(|quiz| quiz.attempt.is_veiled())
    }

    /// Which step, task and numbers are showing.
    fn scene(&self) -> (usize, Option<u32>) {
        (self.session.step, self.study.quiz().map(|quiz| quiz.attempt.question.seed))
    }

    /// Returns what the user asked of the app as a whole.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        look: &mut Look,
        seconds: f64,
        takes_keys: bool,
        keeper: &mut Keeper,
    ) -> Vec<Intent> {
        let has_player = !self.session.lesson.info.actions.is_empty() && !self.is_veiled();
        let keys = match takes_keys {
            true => keys::lesson(ui, self.session.step, has_player, Canvas::has_keys(ui)),
            false => Default::default(),
        };
        let held = if self.is_veiled() { Input::default() } else { keys.held.or(self.canvas.held) };
        let scene_before = self.scene();

        // Input that is known before drawing takes effect in this very frame.
        let mut intents = self.obey_all(keys.commands, held, keeper);
        let is_moving = self.pass_time(seconds, held, look);
        let dragged = match self.study.quiz() {
            Some(quiz) => self.canvas.drag(ui, &quiz.dragged_params()),
            None => self.canvas.drag(ui, self.session.timeline.frame().params()),
        };
        self.obey_all(dragged.into_iter().collect(), held, keeper);
        let is_handling = self.canvas.is_touched()
            || ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if !is_handling && !is_moving && !self.canvas.is_following {
            self.widths.clear();
        }

        let Self { study, canvas, controls, tab, widths, .. } = self;
        let session = study.quiz().map_or(&self.session, |quiz| &quiz.session);
        let hidden = study
            .quiz()
            .filter(|quiz| quiz.attempt.is_veiled())
            .map(|quiz| quiz.attempt.question.hidden());
        let values = session.timeline.frame().values(look.lang).with_widths(std::mem::take(widths));
        let values = values.hiding(hidden.unwrap_or_default());
        let context = session.timeline.context(&values, &session.layers, look.lang);
        let shown = Shown { session, context: &context, study, progress: &keeper.progress };
        let mut screen =
            Screen { shown, look, canvas, controls, tab, nudge: keys.nudge, commands: Vec::new() };
        screen.show(&mut region(ui, session.lesson.info.id, rect));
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
        intents.extend(self.obey_all(commands, held, keeper));
        if !is_handling {
            self.shown_session().timeline.end_gesture();
        }
        if self.scene() != scene_before {
            self.forget_scene();
        }
        if self.scene() != scene_before || keys.escape {
            look.light.unpin();
        }
        intents
    }

    /// Returns whether anything is still moving.
    fn pass_time(&mut self, seconds: f64, held: Input, look: &Look) -> bool {
        let is_playing_out = self.study.quiz_mut().is_some_and(|quiz| quiz.advance(seconds));
        let session = self.shown_session();
        if let (true, Some(tilt), Some(number)) =
            (look.tilt.is_on, look.tilt.reading, session.tilted())
        {
            let edit = session.setup.params.nearest(number, tilt);
            session.obey(Command::Follow(vec![edit]), held);
        }
        let was_running = session.timeline.is_running();
        session.timeline.advance(seconds, held);
        let is_moving = session.layers.animate(seconds.min(0.1)) || session.timeline.is_running();
        self.is_unsaved |= was_running;
        is_moving || is_playing_out
    }

    fn obey_all(
        &mut self,
        commands: Vec<Command>,
        held: Input,
        keeper: &mut Keeper,
    ) -> Vec<Intent> {
        self.is_unsaved |= !commands.is_empty();
        commands.into_iter().filter_map(|command| self.obey(command, held, keeper)).collect()
    }

    fn obey(&mut self, command: Command, held: Input, keeper: &mut Keeper) -> Option<Intent> {
        match (command, self.study.quiz_mut()) {
            (Command::Study(ask), _) => return self.study.obey(ask, &self.session, keeper),
            (Command::GoToStep(step), _) => return self.turn_page(step, keeper),
            (command, Some(quiz)) => quiz.obey(command, held),
            (command, None) => self.session.obey(command, held),
        }
        None
    }

    /// A prediction stands in front of its step, and Practice comes after the last step.
    fn turn_page(&mut self, step: usize, keeper: &mut Keeper) -> Option<Intent> {
        let Self { session, study, .. } = self;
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
        } else if is_forward {
            keeper.note_step(session.lesson.info.id, session.step);
        }
        if step == session.step_count() {
            self.tab = Tab::Learn;
            return study.obey(Ask::Practise, session, keeper);
        }
        session.go_to(step);
        if is_forward {
            study.arrive(session, keeper);
        }
        if study.quiz().is_some() {
            self.tab = Tab::Learn;
        }
        None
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
