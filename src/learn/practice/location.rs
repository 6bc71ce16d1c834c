//! What the part of a link after `#` can name: `jump/top`, `jump/predict-top` or `jump/task-3`.

use crate::{
    learn::study::Study,
    lessons::{
        self,
        address::{self, Address, AddressError},
    },
};
use std::fmt;

/// A step of a built-in lesson, or one of its questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// The step's own text.
    Step(Address),
    /// The prediction that comes before the step.
    Prediction(Address),
    /// A task, by its index, in the lesson with this index. Links count from 1.
    Task { lesson: usize, index: usize },
}

impl Location {
    /// Returns `None` for an empty fragment, which names the home screen.
    pub fn parse(fragment: &str) -> Result<Option<Self>, AddressError> {
        let plain = address::plain(fragment);
        if let Some((id, step)) = plain.split_once("/predict-") {
            return Ok(Address::parse(&format!("{id}/{step}"))?.map(Self::Prediction));
        }
        let Some((id, typed)) = plain.split_once("/task-") else {
            return Ok(Address::parse(fragment)?.map(Self::Step));
        };
        let lesson = lessons::find(id).ok_or_else(|| AddressError::UnknownLesson(id.to_owned()))?;
        let count = Study::of(&lessons::ALL[lesson]).tasks.len();
        match typed.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => {
                Ok(Some(Self::Task { lesson, index: number - 1 }))
            }
            _ => Err(AddressError::NoTask { lesson, typed: typed.to_owned(), count }),
        }
    }

    /// The step that is named, or that teaches the task.
    pub fn address(self) -> Address {
        match self {
            Self::Step(address) | Self::Prediction(address) => address,
            Self::Task { lesson, index } => {
                Address { lesson, step: Study::of(&lessons::ALL[lesson]).tasks[index].step }
            }
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let id = lessons::ALL[self.address().lesson].info.id;
        match self {
            Self::Step(address) => address.fmt(out),
            Self::Prediction(address) => write!(out, "{id}/predict-{}", address.step_name()),
            Self::Task { index, .. } => write!(out, "{id}/task-{}", index + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Lang;

    #[test]
    fn a_step_a_prediction_and_a_task_each_have_an_address() {
        let top = Address::in_lesson(4, "top").unwrap();
        assert_eq!(Location::parse("jump/predict-4"), Ok(Some(Location::Prediction(top))));
        for (typed, location) in [
            ("jump/top", Location::Step(top)),
            ("jump/predict-top", Location::Prediction(top)),
            ("jump/task-3", Location::Task { lesson: 4, index: 2 }),
        ] {
            assert_eq!(location.to_string(), typed);
            assert_eq!(Location::parse(&format!("#{}.", typed.to_uppercase())), Ok(Some(location)));
        }
        for (typed, words) in [
            ("jump/task-0", "has no task “0”. Its tasks are 1 to 8."),
            ("jump/task-9", "has no task"),
            ("jump/predict-99", "has no step"),
            ("jmup/task-1", "Did you mean jump?"),
        ] {
            let message = Location::parse(typed).unwrap_err().message(Lang::En);
            assert!(message.contains(words), "{message}");
        }
    }
}
