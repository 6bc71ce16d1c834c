//! How a link or a saved file names a step.

use crate::base::text::number;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StepId {
    /// In a lesson, see [`super::Info::numbered_steps`]. In a teacher's page it counts from 1.
    Number(usize),
    Name(String),
}

impl Default for StepId {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl StepId {
    /// Takes any case and width.
    pub fn parse(typed: &str) -> Self {
        let plain = number::to_ascii(typed).trim().to_ascii_lowercase();
        plain.parse().map_or(Self::Name(plain), Self::Number)
    }
}

impl fmt::Display for StepId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Name(name) => name.fmt(out),
        }
    }
}
