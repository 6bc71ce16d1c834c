//! The order of one frame's work in a lesson: input, time, drawing, commands.

use super::{
    Look, keys,
    layout::{Screen, Tab},
    panels::{Canvas, Controls, Shown},
    session::{Command, Session},
    widgets::region,
};
use crate::quantity::{Key, Span, SteadyWidths};
use egui::{Rect, Ui};

/// A session, and the state of the panels that show it.
pub struct Desk {
    pub session: Session,
    /// The user has done something since its place was last noted.
    pub is_unsaved: bool,
    canvas: Canvas,
    controls: Controls,
    tab: Tab,
    widths: SteadyWidths,
}

impl Desk {
    pub fn new(session: Session) -> Self {
        let (canvas, controls, widths) = Default::default();
        Self { session, is_unsaved: false, canvas, controls, tab: Tab::Learn, widths }
    }

    /// Call when another screen takes its place.
    pub fn leave(&mut self) {
        self.session.timeline.shelve();
        self.canvas = Canvas::default();
    }

    /// Call when the step has changed.
    pub fn forget_step(&mut self) {
        self.controls = Controls::default();
        self.canvas.zoom_out();
    }

    /// Returns whether the user asked for the next lesson.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        look: &mut Look,
        seconds: f64,
        takes_keys: bool,
    ) -> bool {
        let Self { session, is_unsaved, canvas, controls, tab, widths } = self;
        let keys = if takes_keys {
            keys::lesson(ui, session, Canvas::has_keys(ui))
        } else {
            Default::default()
        };
        let held = keys.held.or(canvas.held);
        let step_before = session.step;

        // Input that is known before drawing takes effect in this very frame.
        *is_unsaved |= !keys.commands.is_empty() || session.timeline.is_running();
        keys.commands.into_iter().for_each(|command| session.obey(command, held));
        if let (true, Some(tilt), Some(number)) =
            (look.tilt.is_on, look.tilt.reading, session.tilted())
        {
            let edit = session.setup.params.nearest(number, tilt);
            session.obey(Command::Follow(vec![edit]), held);
        }
        session.timeline.advance(seconds, held);
        if let Some(edit) = canvas.drag(ui, session) {
            *is_unsaved = true;
            session.obey(edit, held);
        }
        let is_revealing = session.layers.animate(seconds.min(0.1));
        let is_handling = canvas.is_touched()
            || ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if !is_handling && !session.timeline.is_running() && !canvas.is_following {
            widths.clear();
        }

        let values = session.timeline.frame().values(look.lang).with_widths(std::mem::take(widths));
        let context = session.timeline.context(&values, &session.layers, look.lang);
        let shown = Shown { session, context: &context };
        let mut screen =
            Screen { shown, look, canvas, controls, tab, nudge: keys.nudge, commands: Vec::new() };
        screen.show(&mut region(ui, session.lesson.info.id, rect));
        let mut commands = screen.commands;
        // Text left in a field belongs to the step that is being left.
        commands.sort_by_key(|command| matches!(command, Command::GoToStep(_)));

        if keys.light_next {
            look.light.pin_next(&links(&context.formula()));
        }
        *widths = values.into_widths();
        let finished = commands.contains(&Command::GoToStep(session.steps(look.lang).len()));
        if !commands.is_empty() || is_revealing || session.timeline.is_running() {
            ui.request_repaint();
        }
        *is_unsaved |= !commands.is_empty();
        commands.into_iter().for_each(|command| session.obey(command, held));
        if !is_handling {
            session.timeline.end_gesture();
        }
        let is_new_step = session.step != step_before;
        if is_new_step {
            self.forget_step();
        }
        if is_new_step || keys.escape {
            look.light.unpin();
        }
        finished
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
