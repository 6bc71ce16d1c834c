//! The values of a watched expression, frame by frame.

use crate::{
    base::text,
    studio::{
        project::Project,
        run::Reading,
        trace::{Shown, Step, StepKind},
        xray::Report,
    },
};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// Only the frames that have been run since the watch began have a reading.
pub struct Track {
    pub expression: String,
    pub readings: BTreeMap<u32, Reading>,
    /// Whether a function assigns to it. It may then be gone when a frame ends, so frames are recorded.
    pub is_local: bool,
}

/// Whether an indented line begins by assigning to `target`, and no line at the margin does.
fn assigns_in_block(project: &Project, target: &str) -> bool {
    let assigns = |line: &str, target: &str| {
        let rest = line
            .strip_prefix(target)
            .map(|rest| rest.trim_start_matches([' ', '+', '-', '*', '/']));
        rest.is_some_and(|rest| rest.starts_with('=') && !rest.starts_with("=="))
    };
    let lines = || project.sources().flat_map(|(_, source)| source.lines());
    let root = target.split(['.', '[']).next().unwrap_or(target);
    lines().any(|line| assigns(line.trim_start(), target))
        && !lines().any(|line| assigns(line, root))
}

impl Track {
    pub fn new(expression: &str, project: &Project) -> Self {
        let is_local = assigns_in_block(project, expression);
        Self { expression: expression.to_owned(), readings: BTreeMap::new(), is_local }
    }

    /// The first value that a frame assigned to the expression.
    pub fn assigned_in(&self, report: &Report) -> Reading {
        let is_own =
            |step: &&Step| step.kind == StepKind::Assign && report.name_in(step) == self.expression;
        let number = |shown: &Shown| match *shown {
            Shown::Integer(integer) => Some(integer as f64),
            Shown::Float(float) => Some(float).filter(|float| float.abs() < 1e15),
            _ => None,
        };
        let reading = match report.steps.iter().find(is_own).and_then(|step| step.value.as_ref()) {
            Some(Shown::Flag(flag)) => Some(Reading::Flag(*flag)),
            Some(Shown::Items(items, 2, _)) => {
                number(&items[0]).zip(number(&items[1])).map(|(x, y)| Reading::Pair(x, y))
            }
            value => value.and_then(number).map(Reading::Number),
        };
        reading.unwrap_or(Reading::Nothing)
    }

    pub fn first_unread(&self, mut frames: RangeInclusive<u32>) -> Option<u32> {
        frames.find(|frame| !self.readings.contains_key(frame))
    }

    /// The next frame after `frame` in which a condition becomes true, going round to the start.
    pub fn next_true(&self, frame: u32) -> Option<u32> {
        let is_true = |frame: u32| self.readings.get(&frame) == Some(&Reading::Flag(true));
        let frames = self.readings.range(frame + 1..).chain(self.readings.range(..=frame));
        frames.map(|(frame, _)| *frame).find(|frame| is_true(*frame) && !is_true(frame - 1))
    }

    /// A heading, and a row for each frame. A pair has two columns.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let has_pair = self.readings.values().any(|reading| matches!(reading, Reading::Pair(..)));
        let name = &self.expression;
        let names = if has_pair {
            vec![format!("({name})[0]"), format!("({name})[1]")]
        } else {
            vec![name.clone()]
        };
        let heading =
            ["frame".to_owned()].into_iter().chain(names.iter().map(|name| text::as_cell(name)));
        let rows = self.readings.iter().map(|(frame, reading)| {
            let mut row = vec![frame.to_string()];
            match *reading {
                Reading::Number(number) => row.push(number.to_string()),
                Reading::Pair(x, y) => row.extend([x, y].map(|number| number.to_string())),
                Reading::Flag(flag) => row.push(if flag { "True" } else { "False" }.to_owned()),
                Reading::Nothing => {}
            }
            row.resize(1 + names.len(), String::new());
            row
        });
        [heading.collect()].into_iter().chain(rows).collect()
    }
}
