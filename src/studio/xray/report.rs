//! What the X-ray knows of one frame.

use super::{Finding, Thing, ThingId};
use crate::{
    base::math::Vec2,
    python::data::{SourceFile, Span},
    studio::trace::{Line, Origin, Shown, Step, Steps},
};
use std::rc::Rc;

pub struct Report {
    pub frame: u32,
    /// Which stretch of frames in a row it is from. A thing keeps its id only within one.
    pub stretch: u32,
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
    pub(super) files: Vec<Rc<SourceFile>>,
}

/// As the project has it.
pub fn path_of(file: &SourceFile) -> &str {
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
        self.text(step.line, &step.name)
    }

    /// The name and the value of each collection that a step changed in place.
    pub fn changes_in<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = (&'a str, &'a Shown)> {
        step.changed.iter().map(|each| (self.text(step.line, &each.name), &each.value))
    }

    fn text(&self, line: Line, span: &Span) -> &str {
        self.file(line).and_then(|file| file.text.get(span.clone())).unwrap_or_default()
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
        let front = |reach: f64| {
            self.things
                .iter()
                .rev()
                .filter(move |thing| thing.bounds.expanded(reach).contains(point))
        };
        let is_small = |thing: &&Thing| {
            thing.bounds.width().min(thing.bounds.height()) < 2.0 * reach && !thing.trail.is_empty()
        };
        let direct = front(0.0).find(|thing| !self.is_backdrop(thing));
        let moving = direct.filter(|thing| !thing.trail.is_empty());
        moving
            .or_else(|| front(reach).find(is_small))
            .or(direct)
            .or_else(|| front(reach).find(|thing| !self.is_backdrop(thing)))
            .or_else(|| front(0.0).next())
    }

    pub fn is_backdrop(&self, thing: &Thing) -> bool {
        thing.bounds.width() * thing.bounds.height() > 0.3 * self.window.x * self.window.y
    }

    /// The index of the step in which something happened. It may have been in an earlier frame.
    pub fn step_of(&self, origin: Origin) -> Option<usize> {
        /// A statement's own step comes after those of what it calls, and it may begin lines earlier.
        const LINES_BEFORE: u32 = 6;
        let is_on = |before: u32| {
            move |index: &usize| {
                let line = self.steps[*index].line;
                line.file == origin.line.file
                    && (line.number..=line.number + before).contains(&origin.line.number)
            }
        };
        let later = origin.step as usize..self.steps.len();
        later
            .clone()
            .take(1)
            .find(is_on(LINES_BEFORE))
            .or_else(|| later.clone().find(is_on(0)))
            .or_else(|| (0..self.steps.len()).find(is_on(0)))
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == id)
    }
}
