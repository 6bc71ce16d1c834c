//! Whether an answer is right and, if not, which classic mistake it behaves like.

use super::{Form, Question};
use crate::{
    base::{
        quantity::{Unit, Values},
        text::Lang,
    },
    learn::study::Scope,
    model::timeline::TimedInput,
};

/// A goal that is not reached in twenty seconds is never reached.
const MAX_RUN_FRAMES: usize = 1_200;

/// How an answer was marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Whether each number of the answer is right or, in a goal, each thing that is measured.
    pub parts: Vec<bool>,
    /// The mistake that gives this answer. Its message is `mistake-<name>`.
    pub mistake: Option<String>,
    /// The values that were compared: the answer, or what a goal's run measured.
    pub measured: Vec<f64>,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        !self.parts.contains(&false)
    }
}

impl Question {
    pub fn mark(&self, answer: &[f64]) -> Verdict {
        let measured = self.behaviour(answer);
        let agrees =
            |other: &[f64]| self.agreement(&measured, &self.behaviour(other), self.template.within);
        let parts = agrees(&self.answer);
        // A slider worked out by the wrong sum, and then rounded, may miss that sum's frame by one.
        let is_rounded = |theirs: &[f64]| {
            self.form() == Form::Goal
                && answer.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 0.051)
        };
        let is_like = |theirs: &[f64]| {
            parts.contains(&false) && (is_rounded(theirs) || !agrees(theirs).contains(&false))
        };
        let like = self.mistakes.iter().find(|(_, theirs)| is_like(theirs));
        Verdict { mistake: like.map(|(name, _)| name.clone()), parts, measured }
    }

    /// Whether an answer is right, without looking for its mistake.
    pub fn accepts(&self, answer: &[f64]) -> bool {
        let [given, right] = [answer, &self.answer].map(|answer| self.behaviour(answer));
        !self.agreement(&given, &right, self.template.within).contains(&false)
    }

    /// Leaves out a mistake that, with these numbers, could be taken for the answer or for another.
    pub(super) fn add_mistake(&mut self, name: &str, answer: Vec<f64>) {
        let behaviour = self.behaviour(&answer);
        let differs = |other: &Vec<f64>| {
            self.agreement(&behaviour, &self.behaviour(other), 2.0 * self.template.within)
                .contains(&false)
        };
        let is_new =
            self.mistakes.iter().map(|(_, theirs)| theirs).chain([&self.answer]).all(differs);
        if is_new && answer.iter().all(|part| part.is_finite()) {
            self.mistakes.push((name.to_owned(), answer));
        }
    }

    /// What is compared. For a goal that is not the sliders, but what the lesson does with them.
    fn behaviour(&self, answer: &[f64]) -> Vec<f64> {
        match (self.form(), answer) {
            (Form::Rect, &[x1, y1, x2, y2]) => vec![x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)],
            (Form::Goal, _) => {
                let measure = &self.template.measure;
                let run = self.run(
                    answer,
                    if measure.calls("first") {
                        self.scene.stop.map_or(MAX_RUN_FRAMES, |stop| stop as usize)
                    } else {
                        0
                    },
                );
                measure.values(Scope { run: &run, ..self.scope() })
            }
            _ => answer.to_vec(),
        }
    }

    fn run(&self, sliders: &[f64], last: usize) -> Vec<Values> {
        let lesson = self.template.lesson;
        let start =
            lesson.start(&lesson.setup(&self.scene.edits, &self.slider_edits(sliders), None));
        let mut run = Vec::new();
        for frame in TimedInput::play(&[], &self.scene.timed_inputs, start).take(last + 1) {
            run.push(frame.values(Lang::En));
            if frame.is_still() && self.scene.timed_inputs.is_empty() {
                break;
            }
        }
        run
    }

    fn agreement(&self, ours: &[f64], theirs: &[f64], within: f64) -> Vec<bool> {
        let is_close = |(a, b): (&f64, &f64)| {
            // 270° and −90° point the same way.
            let apart = if self.template.unit == Unit::Degrees {
                (a - b + 180.0).rem_euclid(360.0) - 180.0
            } else {
                a - b
            };
            a == b || apart.abs() <= within + 1e-9
        };
        ours.iter().zip(theirs).map(is_close).collect()
    }

    /// The answer as the lesson's own rule gives it while the question plays out.
    #[cfg(test)]
    pub fn by_the_rule(&self) -> Option<Vec<f64>> {
        let (lesson, formulas) = (self.template.lesson, self.template.agrees.as_ref()?);
        let sliders =
            if self.form() == Form::Goal { self.slider_edits(&self.answer) } else { Vec::new() };
        let mut timeline =
            self.scene.timeline(lesson, &lesson.setup(&self.scene.edits, &sliders, None));
        self.scene.play_on(&mut timeline, &self.playing_out());
        let read = |frame| {
            timeline.seek(frame);
            timeline.frame().values(Lang::En)
        };
        let last = self.scene.frame + self.playing_out().len() as u32;
        let run: Vec<_> = (0..=last).map(read).collect();
        let frames = if self.form() == Form::Table { self.frames.clone() } else { vec![last] };
        Some(
            frames
                .iter()
                .flat_map(|n| {
                    formulas.values(Scope { run: &run, frame: *n as usize, ..self.scope() })
                })
                .collect(),
        )
    }
}
