//! The X-ray: the lessons' maths, found in the trace of a student's own program.
//!
//! Each kind is found by the shape of its calculation, and then placed by the things that the same
//! numbers were drawn as. What needs several frames, such as a jump, is found over those that the
//! X-ray has seen in a row.

mod advice;
mod boxes;
mod circles;
mod direction;
mod finding;
mod focus;
mod jump;
mod placing;
mod report;
mod scene;
mod scroll;
mod sides;
mod step;
#[cfg(test)]
pub mod tests;
mod thing;
mod tracker;

pub use advice::{Advice, Mistake};
pub use finding::{Finding, Kind, Shape};
pub use focus::{Focus, Selection};
pub use report::Report;
pub use thing::{Thing, ThingId};
pub use tracker::TRAIL_LENGTH;

use super::{
    graphics::Picture,
    run::{Input, Run},
    trace::{Recorder, Trace},
};
use crate::base::{
    math::{Vec2, vec2},
    text::Catalog,
};
use advice::Advisor;
use scroll::Cameras;
use tracker::Tracker;

/// The words of the X-ray, of its advice and of stepping by lines.
pub static TEXT: Catalog = Catalog::new([
    include_str!("../../../assets/text/xray.en.ftl"),
    include_str!("../../../assets/text/xray.ja.ftl"),
]);

/// A frame's findings of one kind end here.
const MAX_FINDINGS: usize = 2_000;

/// Looks at frames, one after another.
#[derive(Default)]
pub struct Xray {
    pub recorder: Recorder,
    cameras: Cameras,
    tracker: Tracker,
    advisor: Advisor,
    pointer: Option<Vec2>,
    is_steered_down: bool,
    /// The size of the window, which a program closes as it ends.
    window: Vec2,
    stretch: u32,
}

impl Xray {
    /// Reports on the frame that the recorder has just observed, which had this input.
    pub fn end_frame(&mut self, run: &Run, input: &[Input]) -> Report {
        let (trace, frame) = (run.finish_recording(&mut self.recorder), run.frame());
        self.note_input(input);
        if let Some([width, height]) = run.picture().map(Picture::size) {
            self.window = vec2(width.into(), height.into());
        }
        let (window, stretch) = (self.window, self.stretch);
        let mut scene = self.cameras.scene(&trace, window);
        (scene.pointer, scene.is_steered_down) = (self.pointer, self.is_steered_down);
        let scrolls = self.cameras.find(&scene);
        scene.things = self.tracker.follow(&scene);
        let mut findings = Vec::new();
        for find in [direction::find, step::find, circles::find, boxes::find, jump::find] {
            findings.extend(find(&scene).into_iter().take(MAX_FINDINGS));
        }
        placing::share_views(&mut findings);
        findings.extend(scrolls);
        findings.retain(|finding| finding.origin.line.number > 0 && finding.is_drawable());
        self.advisor.look(&scene, &findings, frame);
        let (things, Trace { steps, files, is_cut, drawn, .. }) = (scene.things, trace);
        Report {
            frame,
            stretch,
            steps,
            is_cut,
            has_drawn: drawn.is_some(),
            findings,
            things,
            window,
            files,
        }
    }

    /// The lines that have run so far in a frame that has not ended.
    pub fn unfinished_frame(&self, run: &Run) -> Report {
        let (steps, files, is_cut) = self.recorder.so_far();
        let (findings, things, window) = Default::default();
        Report {
            frame: run.frame(),
            stretch: self.stretch,
            steps,
            is_cut,
            has_drawn: false,
            findings,
            things,
            window,
            files,
        }
    }

    /// Forgets the frames that it has seen, to go on from another, which has had this input before it.
    pub fn start_again(&mut self, earlier: &[Input]) {
        self.recorder.discard();
        self.tracker.forget();
        self.stretch += 1;
        (self.cameras, self.advisor, self.pointer, self.is_steered_down) = Default::default();
        self.note_input(earlier);
    }

    fn note_input(&mut self, input: &[Input]) {
        for event in input {
            if let Input::Pointer { x, y } | Input::ButtonDown { x, y, .. } = *event {
                self.pointer = Some(vec2(x.into(), y.into()));
            }
            self.is_steered_down |=
                matches!(event, Input::KeyDown { name, .. } if name == "down" || name == "s");
            self.advisor.note_input(event);
        }
    }

    /// The mistakes that the frames so far have shown, the earliest first.
    pub fn advice(&self) -> &[Advice] {
        self.advisor.advice()
    }
}
