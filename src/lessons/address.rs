//! The part of a link after `#`, which names a lesson and a step: `direction` or `direction/radians`.

use crate::{
    base::text::{self, Lang, quote},
    lessons,
    model::lesson::StepId,
};
use std::fmt;

/// One step of a built-in lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    /// The lesson's index in `lessons::ALL`.
    pub lesson: usize,
    /// The step's index.
    pub step: usize,
}

/// Why a link names no lesson, no step or no task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AddressError {
    UnknownLesson(String),
    NoStep { lesson: usize, typed: String },
    NoTask { lesson: usize, typed: String, count: usize },
}

impl AddressError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::UnknownLesson(typed) => {
                text::unknown(lang, "unknown-lesson", typed, &lessons::ids())
            }
            Self::NoStep { lesson, typed } => {
                let info = lessons::ALL[*lesson].info;
                no_such_step(lang, info.id, typed, info.content.step_names())
            }
            Self::NoTask { lesson, typed, count } => lang.format(
                "unknown-task",
                &[
                    ("lesson", lessons::ALL[*lesson].info.id),
                    ("name", typed),
                    ("count", &count.to_string()),
                ],
            ),
        }
    }
}

pub fn no_such_step<'a>(
    lang: Lang,
    lesson: &str,
    typed: &str,
    names: impl Iterator<Item = &'a str>,
) -> String {
    let names = names.collect::<Vec<_>>().join(", ");
    lang.format("unknown-step", &[("lesson", lesson), ("name", typed), ("names", &names)])
}

/// A fragment in small ASCII letters, without the marks around it. A link in a sentence often takes
/// the full stop with it.
pub fn plain(fragment: &str) -> String {
    let plain = text::number::to_ascii(&quote(fragment)).to_lowercase();
    plain.trim_matches(['#', '/', ' ', '.', ',', ')', '、']).to_owned()
}

impl Address {
    /// Returns `None` for an empty fragment, which names the home screen.
    pub fn parse(fragment: &str) -> Result<Option<Self>, AddressError> {
        let plain = &*plain(fragment);
        if plain.is_empty() {
            return Ok(None);
        }
        let (id, typed) =
            plain.split_once('/').map_or((plain, None), |(id, typed)| (id, Some(typed)));
        let lesson = lessons::find(id).ok_or_else(|| AddressError::UnknownLesson(id.to_owned()))?;
        typed.map_or(Ok(Self { lesson, step: 0 }), |typed| Self::in_lesson(lesson, typed)).map(Some)
    }

    /// The step that has the name or the bare number `typed`, in the lesson with this index.
    pub fn in_lesson(lesson: usize, typed: &str) -> Result<Self, AddressError> {
        let step = lessons::ALL[lesson].info.find_step(&StepId::parse(typed));
        Ok(Self {
            lesson,
            step: step.ok_or_else(|| AddressError::NoStep { lesson, typed: quote(typed) })?,
        })
    }

    pub fn step_name(self) -> &'static str {
        lessons::ALL[self.lesson].info.step_name(self.step)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(lessons::ALL[self.lesson].info.id)?;
        if self.step > 0 { write!(out, "/{}", self.step_name()) } else { Ok(()) }
    }
}

/// Whether `typed` is a whole address, rather than a path from the page that has the link.
pub fn is_absolute(typed: &str) -> bool {
    ["http://", "https://", "file://", "/"].iter().any(|start| typed.starts_with(start))
}

/// Whether a copy of Ugoki could be at `typed`. This rules out `javascript:` and its like.
pub fn is_app(typed: &str) -> bool {
    let is_odd = |c: char| c.is_control() || c == '#' || c == '?';
    typed.len() <= 2_000 && !typed.contains(is_odd) && (is_absolute(typed) || !typed.contains(':'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_links_as_they_are_pasted() {
        let jump = |step| Ok(Some(Address { lesson: 4, step }));
        for typed in ["jump/3", "#jump/3", "#/Jump/3/", "jump/3.", "ｊｕｍｐ／３。"] {
            assert_eq!(Address::parse(typed), jump(2), "{typed}");
        }
        assert_eq!(Address::parse("#jump"), jump(0));
        assert_eq!(Address::parse("#"), Ok(None));
        assert_eq!(
            [0, 2].map(|step| Address { lesson: 4, step }.to_string()),
            ["jump", "jump/up-and-down"]
        );
        assert_eq!(Address::parse("#Jump/Up-And-Down"), jump(2));
    }

    #[test]
    fn says_what_is_wrong_with_a_link() {
        let message = |typed: &str| Address::parse(typed).unwrap_err().message(Lang::En);
        assert!(message("jmup").contains("Did you mean jump?"));
        for typed in ["jump/0", "jump/99", "jump/-1", "jump/1/2", "jump/99999999999999999999999"] {
            assert!(message(typed).contains("has no step"), "{typed}");
        }
        assert!(message(&"x".repeat(1_000_000)).len() < 300);
    }
}
