//! Why a run stopped before its end.

use crate::{
    base::text::Lang,
    python::{
        data::SourceFile,
        explain::{self, Explanation},
        machine::{self, Location, Machine},
    },
    studio::project::Project,
};
use std::ops::Range;

/// A place in one of the project's sources.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    /// It counts from 1.
    pub line: u32,
    /// The bytes of the expression in the file's text.
    pub span: Range<usize>,
}

impl Place {
    pub(super) fn of(location: &Location) -> Self {
        Self::in_file(&location.file, location.span.clone())
    }

    pub(super) fn in_file(source: &SourceFile, span: Range<usize>) -> Self {
        let file = source.path.trim_start_matches('/').to_owned();
        Self { file, line: source.line_at(span.start) as u32, span }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// The program raised an exception, and did not catch it.
    Raised,
    /// A source is not Python 3.
    Syntax,
    /// The program uses something that Ugoki lacks.
    Unsupported,
    /// The program passed one of Ugoki's limits.
    Limit,
}

/// An error that ended a run.
#[derive(Clone, Debug)]
pub struct Failure {
    pub kind: FailureKind,
    /// The innermost place in the project's own code.
    pub place: Option<Place>,
    /// What CPython would print. For an error that is Ugoki's own, it has only the calls.
    pub traceback: String,
    /// It is `None` for a frame that does not end.
    pub explanation: Option<Explanation>,
}

impl Failure {
    pub(super) fn new(
        failure: &machine::Failure,
        machine: &mut Machine,
        project: &Project,
    ) -> Self {
        let paths: Vec<_> = project.files().paths().collect();
        let (explanation, mut failure) =
            (explain::failure(machine, failure, &paths), failure.clone());
        // The compiler raises only `SyntaxError`, where CPython has `IndentationError` too.
        if failure.kind == machine::FailureKind::Syntax
            && let Some((class, _)) = explanation.python.split_once(':')
        {
            class.clone_into(&mut failure.class);
        }
        // The cause may be on another line than the one at which Python noticed it.
        let cause = Some(explanation.error.at.clone()).filter(|span| !span.is_empty());
        let place = failure.traceback.last().map(|last| {
            Place::of(&Location {
                span: cause.unwrap_or_else(|| last.span.clone()),
                ..last.clone()
            })
        });
        Self { place, explanation: Some(explanation), ..Self::unexplained(&failure) }
    }

    pub(super) fn unexplained(failure: &machine::Failure) -> Self {
        let (kind, is_pythons) = match failure.kind {
            machine::FailureKind::Unsupported => (FailureKind::Unsupported, false),
            machine::FailureKind::Limit(_) => (FailureKind::Limit, false),
            machine::FailureKind::Syntax => (FailureKind::Syntax, true),
            _ if failure.class == "RecursionError" => (FailureKind::Limit, true),
            _ => (FailureKind::Raised, true),
        };
        let only_calls =
            machine::Failure { class: String::new(), message: String::new(), ..failure.clone() };
        let text = if is_pythons { failure } else { &only_calls }.to_string();
        // To a program, the project is at the top of a disk.
        let traceback = text.trim_end().replace("  File \"/", "  File \"");
        Self { kind, place: failure.traceback.last().map(Place::of), traceback, explanation: None }
    }

    /// The error in plain words, with code between backquotes.
    pub fn message(&self, lang: Lang) -> String {
        let endless = || lang.text("run-endless-frame").into_owned();
        self.explanation.as_ref().map_or_else(endless, |explanation| explanation.text(lang))
    }

    /// The message, after its file and line.
    pub fn located_message(&self, lang: Lang) -> String {
        let message = self.message(lang);
        let Some(Place { file, line, .. }) = &self.place else { return message };
        lang.format(
            "run-at-line",
            &[("file", file), ("line", &line.to_string()), ("problem", &message)],
        )
    }
}
