//! A question on the screen: the attempt, and the scene that it is about.

use super::session::Session;
use crate::{
    base::text::Lang,
    learn::practice::{Attempt, Form, guess_params},
    model::{lesson::Input, param::Params},
    ui::action::LessonAction,
};
use egui::{Context, Event};

/// A run that is playing out, at a pace of its own.
struct Playing {
    frame: f64,
    last: f64,
    frames_a_second: f64,
}

/// A question has a session of its own, so the page's run is left as it was.
pub struct Quiz {
    pub attempt: Attempt,
    pub session: Session,
    playing: Option<Playing>,
    /// Something was added to the panel in the last frame, and should be scrolled to.
    pub has_new_feedback: bool,
}

impl Quiz {
    /// `page` is the session that the question stands in front of.
    pub fn new(attempt: Attempt, page: &Session) -> Self {
        let session = page.with_scene(attempt.question.scene.clone());
        let mut quiz = Self { attempt, session, playing: None, has_new_feedback: false };
        if quiz.attempt.is_over() {
            quiz.play_out();
        } else if quiz.attempt.question.form() != Form::Code {
            quiz.restart_run();
        }
        quiz
    }

    /// Whether the start of a number is typed while no field has the focus, and so is meant as the answer.
    pub fn is_answer_begun(&self, ctx: &Context) -> bool {
        let question = &self.attempt.question;
        let is_number = |event: &Event| match event {
            Event::Text(text) => text.starts_with(|c: char| c.is_ascii_digit() || c == '-'),
            _ => false,
        };
        matches!(question.form(), Form::Value | Form::Table)
            && question.template.options.is_empty()
            && !self.attempt.is_over()
            && !ctx.text_edit_focused()
            && ctx.memory(|memory| memory.top_modal_layer().is_none())
            && ctx.input(|input| input.events.iter().any(is_number))
    }

    /// What the figure's handles edit.
    pub fn dragged_params(&self) -> Params {
        if self.attempt.is_answer_hidden() {
            guess_params()
        } else {
            self.session.timeline.frame().params().clone()
        }
    }

    fn restart_run(&mut self) {
        let Attempt { question, record, .. } = &self.attempt;
        let shows_solution = self.attempt.is_over() && !record.solved;
        let sliders = if shows_solution {
            question.answer.clone()
        } else {
            self.attempt.answer().unwrap_or_default()
        };
        let setup = self.session.lesson.setup(
            &question.scene.edits,
            &question.slider_edits(&sliders),
            None,
        );
        self.session.timeline = question.scene.timeline(self.session.lesson, &setup);
    }

    fn play_out(&mut self) {
        if self.attempt.question.form() == Form::Code {
            return;
        }
        self.restart_run();
        let (question, timeline) = (&self.attempt.question, &mut self.session.timeline);
        let frames = question.playing_out();
        question.scene.play_on(timeline, &frames);
        timeline.seek(question.scene.frame);
        self.session.layers.show_only(&question.revealed_layers());
        // A few frames are shown one by one, and many at about their own speed.
        let (first, count) = (f64::from(question.scene.frame), frames.len() as f64);
        let seconds = if count <= 6.0 { 0.6 * count } else { (count / 45.0).clamp(1.2, 3.0) };
        self.playing = (count > 0.0).then_some(Playing {
            frame: first,
            last: first + count,
            frames_a_second: count / seconds,
        });
    }

    /// Returns whether it is still playing.
    pub fn advance(&mut self, seconds: f64) -> bool {
        if let Some(Playing { frame, last, frames_a_second }) = &mut self.playing {
            *frame = (*frame + seconds.min(0.1) * *frames_a_second).min(*last);
            self.session.timeline.seek(*frame as u32);
        }
        self.playing.take_if(|playing| playing.frame == playing.last);
        self.playing.is_some()
    }

    /// Checks, helps or reveals by `change`, and plays the result out if the answer is now known.
    pub fn mark_with(&mut self, change: fn(&mut Attempt)) {
        self.read_sliders();
        let was_over = self.attempt.is_over();
        let before = self.attempt.marked.clone();
        change(&mut self.attempt);
        let is_new_try =
            self.attempt.question.form() == Form::Goal && self.attempt.marked != before;
        if (self.attempt.is_over() && !was_over) || is_new_try {
            self.play_out();
        }
        self.has_new_feedback = true;
    }

    /// While the result is hidden, nothing but the answer can be moved.
    pub fn apply(&mut self, action: LessonAction, held: Input) {
        if self.attempt.is_answer_hidden() {
            match action {
                LessonAction::Edit(edits) => self.attempt.place(&edits),
                // The arrow keys move the first corner, so Space swaps the two corners.
                LessonAction::TogglePlay if self.attempt.question.form() == Form::Rect => {
                    self.attempt.entries.rotate_left(2);
                }
                _ => {}
            }
            return;
        }
        self.playing = None;
        let is_open_edit = !self.attempt.is_over() && matches!(action, LessonAction::Edit(_));
        if is_open_edit && self.attempt.question.playing_out().len() > 1 {
            // The goal is about the whole run, so a slider acts from its start.
            self.session.timeline.seek(0);
        }
        self.session.apply(action, held);
        self.read_sliders();
    }

    /// A goal's answer is whatever its sliders show, which for a position is where the thing is.
    fn read_sliders(&mut self) {
        if self.attempt.question.form() == Form::Goal && !self.attempt.is_over() {
            let values = self.session.timeline.frame().values(Lang::En);
            let shown =
                self.attempt.question.sliders().filter_map(|slider| values.number(slider.key()));
            self.attempt.entries = shown.map(|value| value.to_string()).collect();
        }
    }
}
