//! The X-ray: the lessons' maths, found in the trace of a student's own program.
//!
//! Each kind is found by the shape of its calculation, and then placed by the things that the same
//! numbers were drawn as. What needs several frames, such as a jump, is found over those that the
//! X-ray has seen in a row.

mod advice;
mod boxes;
mod circles;
mod direction;
mod figure;
mod finding;
mod focus;
mod jump;
mod placing;
mod scene;
mod scroll;
mod sides;
mod step;
#[cfg(test)]
pub mod tests;
mod things;
mod words;

pub use advice::{Advice, Mistake};
pub use figure::Overlay;
pub use finding::{Finding, Kind, Shape};
pub use focus::Focus;
pub use things::{Source, TRAIL_LENGTH, Thing, ThingId};
pub use words::place_words;

use super::{
    run::{Input, Run},
    trace::{Line, Recorder, Step, Steps, Trace},
};
use crate::{
    base::{
        math::{Vec2, vec2},
        text::Catalog,
    },
    python::data::SourceFile,
};
use advice::Advisor;
use scene::Scene;
use scroll::Cameras;
use std::rc::Rc;
use things::Tracker;

/// The words of the X-ray, of its advice and of stepping by lines.
pub static TEXT: Catalog = Catalog::new([
    include_str!("../../../assets/text/xray.en.ftl"),
    include_str!("../../../assets/text/xray.ja.ftl"),
]);

/// A frame's findings of one kind end here.
const MAX_FINDINGS: usize = 2_000;

/// All that is known of one frame.
pub struct Report {
    pub frame: u32,
    pub steps: Steps,
    /// Whether the frame was too long to record to its end.
    pub is_cut: bool,
    /// Whether it showed a new picture.
    pub has_drawn: bool,
    pub findings: Vec<Finding>,
    /// What is on the screen, from the back to the front.
    pub things: Rc<[Thing]>,
    /// The size of the program's window.
    pub window: Vec2,
    files: Vec<Rc<SourceFile>>,
}

/// As the project has it.
fn path_of(file: &SourceFile) -> &str {
    file.path.trim_start_matches('/')
}

impl Report {
    pub fn file(&self, line: Line) -> Option<&SourceFile> {
        self.files.get(usize::from(line.file)).map(|file| &**file).filter(|_| line.number > 0)
    }

    pub fn path(&self, line: Line) -> &str {
        self.file(line).map_or("", path_of)
    }

    /// What a step assigned to or called, as it is written.
    pub fn name_in(&self, step: &Step) -> &str {
        self.file(step.line).and_then(|file| file.text.get(step.name.clone())).unwrap_or_default()
    }

    /// The line with this number in the file at `path`, if any of that file has run.
    pub fn line(&self, path: &str, number: u32) -> Option<Line> {
        Some(Line {
            file: self.files.iter().position(|file| path_of(file) == path)? as u16,
            number,
        })
    }

    /// The thing at a point of the screen, or within `reach` of it. A small one is preferred, as it
    /// is the harder to hit.
    pub fn thing_at(&self, point: Vec2, reach: f64) -> Option<&Thing> {
        let is_backdrop = |thing: &Thing| {
            thing.bounds.width() * thing.bounds.height() > 0.3 * self.window.x * self.window.y
        };
        let front = |reach: f64| {
            self.things
                .iter()
                .rev()
                .filter(move |thing| thing.bounds.expanded(reach).contains(point))
        };
        let is_small = |thing: &&Thing| {
            thing.bounds.width().min(thing.bounds.height()) < 2.0 * reach && !thing.trail.is_empty()
        };
        let direct = front(0.0).find(|thing| !is_backdrop(thing));
        let moving = direct.filter(|thing| !thing.trail.is_empty());
        moving
            .or_else(|| front(reach).find(is_small))
            .or(direct)
            .or_else(|| front(reach).find(|thing| !is_backdrop(thing)))
            .or_else(|| front(0.0).next())
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }
}

/// Looks at frames, one after another.
#[derive(Default)]
pub struct Xray {
    pub recorder: Recorder,
    cameras: Cameras,
    tracker: Tracker,
    advisor: Advisor,
    pointer: Option<Vec2>,
    is_steered_down: bool,
}

impl Xray {
    /// Reports on the frame that the recorder has just observed, which had this input.
    pub fn end_frame(&mut self, run: &Run, input: &[Input]) -> Report {
        let (trace, frame) = (run.finish_recording(&mut self.recorder), run.frame());
        self.note_input(input);
        let [width, height] = run.picture().map_or([0, 0], |picture| picture.size());
        let window = vec2(width.into(), height.into());
        let mut scene = Scene::new(&trace, window);
        (scene.pointer, scene.is_steered_down) = (self.pointer, self.is_steered_down);
        let scrolls = self.cameras.find(&mut scene);
        scene.things = self.tracker.follow(&scene);
        let mut findings = Vec::new();
        for find in [direction::find, step::find, circles::find, boxes::find, jump::find] {
            findings.extend(find(&scene).into_iter().take(MAX_FINDINGS));
        }
        placing::share_views(&mut findings);
        findings.extend(scrolls);
        findings.retain(|finding| finding.origin.line.number > 0 && finding.is_finite());
        self.advisor.look(&scene, &findings, frame);
        let (things, Trace { steps, files, is_cut, drawn, .. }) = (scene.things, trace);
        Report { frame, steps, is_cut, has_drawn: drawn.is_some(), findings, things, window, files }
    }

    /// The lines that have run so far in a frame that has not ended.
    pub fn unfinished_frame(&self, run: &Run) -> Report {
        let (steps, files, is_cut) = self.recorder.so_far();
        let (findings, things, window) = Default::default();
        Report {
            frame: run.frame(),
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
