//! What can be wrong with a page or with a scene's directives.

use crate::{
    base::text::{self, Lang, quote},
    model::{param::ParamError, tilemap::MapError, timeline::TimedInputError},
};

/// Why a page, or the directives of a scene's file, could not be read.
#[derive(Clone, Debug, PartialEq)]
pub enum PageError {
    NoSteps,
    /// A later version of Ugoki wrote it.
    Newer,
    /// The line counts from 1.
    AtLine(usize, LineError),
}

impl PageError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::NoSteps => lang.text("no-steps").into_owned(),
            Self::Newer => lang.text("import-newer").into_owned(),
            Self::AtLine(line, error) => at_line(lang, *line, &error.message(lang)),
        }
    }
}

/// Puts a line's number in front of a message.
pub fn at_line(lang: Lang, line: usize, problem: &str) -> String {
    lang.format("page-error", &[("line", &line.to_string()), ("problem", problem)])
}

/// What is wrong with one directive, heading or link.
#[derive(Clone, Debug, PartialEq)]
pub enum LineError {
    UnknownName {
        typed: String,
        known: Vec<String>,
    },
    UnknownLesson {
        typed: String,
        known: Vec<&'static str>,
    },
    NoLesson,
    /// The step names its lesson after it has used another lesson's names.
    LessonTooLate,
    BadVersion {
        typed: String,
    },
    BadFrames {
        typed: String,
        max: u32,
    },
    BadStepName {
        typed: String,
    },
    RepeatedStepName {
        typed: String,
    },
    BadGoal {
        typed: String,
    },
    /// A step of a lesson in the studio names no program, and no step before it does.
    NoProgram,
    UnclosedComment,
    StepTooLong,
    TooManySteps {
        max: usize,
    },
    TooManyWords {
        max: usize,
    },
    NoteTooLong {
        max_chars: usize,
    },
    CodeTooLarge {
        max_bytes: usize,
    },
    /// The scene has a map, but this lesson takes none.
    TakesNoMap {
        lesson: &'static str,
    },
    Map(MapError),
    Param(ParamError),
    TimedInput(TimedInputError),
}

impl LineError {
    pub fn unknown_name(typed: &str, known: &[&str]) -> Self {
        Self::UnknownName {
            typed: quote(typed),
            known: known.iter().map(|name| (*name).to_owned()).collect(),
        }
    }

    pub(super) fn at(self, line: usize) -> PageError {
        PageError::AtLine(line, self)
    }

    pub fn message(&self, lang: Lang) -> String {
        let plain = |id| lang.text(id).into_owned();
        let over = |id, limit: &usize| lang.format(id, &[("limit", &limit.to_string())]);
        match self {
            Self::UnknownName { typed, known } => {
                let known: Vec<_> = known.iter().map(String::as_str).collect();
                text::unknown(lang, "unknown-name", typed, &known)
            }
            Self::UnknownLesson { typed, known } => {
                text::unknown(lang, "unknown-lesson", typed, known)
            }
            Self::NoLesson => plain("no-lesson"),
            Self::LessonTooLate => plain("lesson-too-late"),
            Self::BadVersion { typed } => lang.format("bad-version", &[("typed", typed)]),
            Self::BadFrames { typed, max } => {
                lang.format("page-frames", &[("typed", typed), ("most", &max.to_string())])
            }
            Self::BadStepName { typed } => lang.format("bad-step-name", &[("typed", typed)]),
            Self::RepeatedStepName { typed } => {
                lang.format("repeated-step-name", &[("typed", typed)])
            }
            Self::BadGoal { typed } => lang.format("bad-goal", &[("typed", typed)]),
            Self::NoProgram => plain("step-has-no-program"),
            Self::UnclosedComment => plain("comment-unclosed"),
            Self::StepTooLong => plain("step-too-long"),
            Self::TooManySteps { max } => over("too-many-steps", max),
            Self::TooManyWords { max } => over("too-many-words", max),
            Self::NoteTooLong { max_chars } => over("text-too-long", max_chars),
            Self::CodeTooLarge { max_bytes } => text::too_large(lang, *max_bytes),
            Self::TakesNoMap { lesson } => lang.format("has-no-map", &[("lesson", lesson)]),
            Self::Map(error) => lang.format("in-the-map", &[("cause", &error.message(lang))]),
            Self::Param(error) => error.message(lang),
            Self::TimedInput(error) => error.message(lang),
        }
    }
}
