//! The errors of the command line. Each of them exits with code 2.

use super::syntax::SyntaxError;
use crate::{
    base::text::{Lang, quote},
    classroom::lesson_folder::LessonError,
    learn::lab::Program,
    lessons::{self, address::AddressError},
    model::{page::LineError, param::ParamError, tilemap::MapError, timeline::TimedInputError},
    platform::{ProgramError, ReadError},
    python::{Notation, PythonError},
    share::SharedError,
    studio::{numbers::SetError, run::ScriptError},
};
use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

pub type Result<T> = std::result::Result<T, CliError>;

/// What is wrong with the arguments, or with a file that they name.
pub enum CliError {
    Syntax(SyntaxError),
    BadValue {
        option: &'static str,
        typed: String,
        allowed: Allowed,
    },
    /// A teacher's page cannot be changed by this option.
    NotForAPage {
        option: &'static str,
    },
    NotForAProgram {
        option: &'static str,
    },
    PlayNeedsProgram,
    /// The command needs a lesson with sliders, and was given this one.
    LessonIsInStudio(&'static str),
    /// A page has no such step. These are its steps' names or numbers.
    NoStep {
        typed: String,
        known: Vec<String>,
    },
    Address(AddressError),
    Param(ParamError),
    TimedInput(TimedInputError),
    Script(ScriptError),
    Set(SetError),
    NotAProgram,
    Directive(LineError),
    Shared(SharedError),
    CannotOpen(PathBuf, FileError),
    CannotReadMap(PathBuf, FileError),
    TakesNoMap {
        lesson: &'static str,
    },
    LayerWithoutMap,
    EmptyLink,
    LinkTooLong,
    /// The command needs one scene, and was given a page.
    NotAScene,
    /// `--step` was given with a scene, which names its own.
    SceneHasStep,
    NotAWindow,
    ProgramNotIn(Program, Notation),
    /// The student's code has an error. `file` is that of `--rule`, or `None` if the code came from a
    /// scene.
    Code {
        file: Option<PathBuf>,
        error: CodeError,
    },
    /// The code fails in this frame of a trace.
    InFrame(u32, Box<Self>),
}

/// The values that an option accepts.
pub enum Allowed {
    OneOf(Vec<&'static str>),
    Whole(RangeInclusive<u32>),
    WindowSize(RangeInclusive<u32>),
    PictureFile,
    PngFile,
    Seed,
    SchoolAddress,
    AppAddress,
}

/// What is wrong with a file that an argument names.
pub enum FileError {
    Read(ReadError),
    Shared(SharedError),
    Map(MapError),
    Program(ProgramError),
    Lesson(LessonError),
}

/// What is wrong with a student's code.
pub enum CodeError {
    Python {
        error: Box<PythonError>,
        source: String,
    },
    /// The game takes a function with any of these headings, and the code has none.
    FitsNoRule {
        headings: Vec<String>,
    },
}

impl CliError {
    pub fn message(&self, lang: Lang) -> String {
        let plain = |id| lang.text(id).into_owned();
        match self {
            Self::Syntax(error) => error.message(lang),
            Self::BadValue { option, typed, allowed } => lang.format(
                "refuse-value",
                &[
                    ("key", &format!("--{option}")),
                    ("typed", &quote(typed)),
                    ("allowed", &allowed.message(lang)),
                ],
            ),
            Self::NotForAProgram { option } => {
                lang.format("not-for-a-program", &[("option", &format!("--{option}"))])
            }
            Self::LessonIsInStudio(id) => lang.format("lesson-is-in-studio", &[("lesson", id)]),
            Self::NoStep { typed, known } => lang.format(
                "page-has-no-step",
                &[("name", &quote(typed)), ("names", &known.join(", "))],
            ),
            Self::PlayNeedsProgram => lang.text("play-needs-program").into_owned(),
            Self::NotForAPage { option } => {
                lang.format("bad-argument", &[("name", &format!("--{option}"))])
            }
            Self::Address(error) => error.message(lang),
            Self::Param(error) => error.message(lang),
            Self::TimedInput(error) => error.message(lang),
            Self::Script(error) => error.message(lang),
            Self::Set(error) => error.message(lang),
            Self::NotAProgram => plain("not-a-program"),
            Self::Directive(error) => error.message(lang),
            Self::Shared(error) => error.message(lang),
            Self::CannotOpen(path, error) => lang.format(
                "cannot-open",
                &[("file", &name_of(path)), ("cause", &error.message(lang))],
            ),
            Self::CannotReadMap(path, error) => lang.format(
                "map-unreadable",
                &[("file", &path.display().to_string()), ("cause", &error.message(lang))],
            ),
            Self::TakesNoMap { lesson } => {
                let with_maps =
                    lessons::ALL.iter().filter(|lesson| lesson.info.map_support.is_some());
                let ids: Vec<_> = with_maps.map(|lesson| lesson.info.id).collect();
                lang.format("map-not-taken", &[("lesson", lesson), ("names", &ids.join(", "))])
            }
            Self::LayerWithoutMap => plain("layer-needs-map"),
            Self::EmptyLink => plain("link-has-nothing"),
            Self::LinkTooLong => plain("link-needs-file"),
            Self::NotAScene => plain("not-a-scene"),
            Self::SceneHasStep => plain("scene-has-step"),
            Self::NotAWindow => plain("not-a-window"),
            Self::ProgramNotIn(program, notation) => lang.format(
                "program-not-in",
                &[("program", program.name()), ("notation", notation.name())],
            ),
            Self::Code { file: None, error } => error.message(lang),
            Self::Code { file: Some(path), error } => lang.format(
                "rule-unusable",
                &[("file", &name_of(path)), ("problem", &error.message(lang))],
            ),
            Self::InFrame(frame, error) => lang.format(
                "trace-fault",
                &[("frame", &frame.to_string()), ("problem", &error.message(lang))],
            ),
        }
    }
}

fn name_of(path: &Path) -> String {
    quote(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

impl Allowed {
    fn message(&self, lang: Lang) -> String {
        let between = |id, range: &RangeInclusive<u32>| {
            lang.format(
                id,
                &[("low", &range.start().to_string()), ("high", &range.end().to_string())],
            )
        };
        match self {
            Self::OneOf(names) => lang.format("allowed-choice", &[("names", &names.join(", "))]),
            Self::Whole(range) => between("allowed-whole", range),
            Self::WindowSize(range) => between("allowed-size", range),
            Self::PictureFile => lang.text("allowed-picture").into_owned(),
            Self::PngFile => lang.text("allowed-png").into_owned(),
            Self::Seed => lang.text("allowed-seed").into_owned(),
            Self::SchoolAddress => lang.text("allowed-school").into_owned(),
            Self::AppAddress => lang.text("allowed-app").into_owned(),
        }
    }
}

impl FileError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Read(error) => error.message(lang),
            Self::Shared(error) => error.message(lang),
            Self::Map(error) => error.message(lang),
            Self::Program(error) => error.message(lang),
            Self::Lesson(error) => error.message(lang),
        }
    }
}

impl CodeError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Python { error, source } => error.report(source, lang),
            Self::FitsNoRule { headings } => {
                format!("{}\n  {}", lang.text("rule-fits-none"), headings.join("\n  "))
            }
        }
    }
}
