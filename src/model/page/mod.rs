//! A page of steps: Markdown read into a small tree. `docs/pages-and-scenes.md` gives the format.

mod comment;
mod directives;
pub mod draft;
mod error;
mod goal;
mod markdown;
mod repair;
mod scene;
mod settings;

pub use comment::FORMAT;
pub use directives::{Directive, MAX_NOTE_CHARS};
pub use error::{LineError, PageError, at_line};
pub use goal::Goal;
pub use markdown::{MAX_BYTES, has_steps};
pub use scene::{Control, Scene, Tools};
pub use settings::{Start, StepSettings};

use super::lesson::{LessonEntry, StepId};
use crate::base::quantity::{Face, Key, Rich, Span, Values};

/// A lesson's text or a teacher's, as a list of steps.
#[derive(Clone, Debug)]
pub struct Page {
    pub title: String,
    /// What the thumbnail on the home screen shows.
    pub cover: Scene,
    pub steps: Vec<Step>,
}

/// One `##` section: its words, and the scene that it opens with.
#[derive(Clone, Debug)]
pub struct Step {
    pub title: String,
    pub lesson: &'static LessonEntry,
    pub scene: Scene,
    pub settings: StepSettings,
    pub blocks: Vec<Block>,
}

impl Step {
    pub fn new(title: String, lesson: &'static LessonEntry, blocks: Vec<Block>) -> Self {
        Self { title, lesson, scene: Scene::default(), settings: StepSettings::default(), blocks }
    }
}

impl Page {
    /// The index of a step, by its name or its place. A built-in lesson's numbers are in its `Info`.
    pub fn find_step(&self, id: &StepId) -> Option<usize> {
        match id {
            StepId::Number(number) => {
                number.checked_sub(1).filter(|index| *index < self.steps.len())
            }
            StepId::Name(name) => {
                self.steps.iter().position(|step| !name.is_empty() && step.settings.name == *name)
            }
        }
    }

    /// The step's name, or its place if it has none.
    pub fn step_id(&self, index: usize) -> StepId {
        match &self.steps[index].settings.name {
            name if name.is_empty() => StepId::Number(index + 1),
            name => StepId::Name(name.clone()),
        }
    }

    /// Takes each step's scene and settings from the same page in another language.
    pub fn with_scenes_of(mut self, other: &Self) -> Self {
        for (step, other) in self.steps.iter_mut().zip(&other.steps) {
            (step.scene, step.settings) = (other.scene.clone(), other.settings.clone());
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Paragraph,
    /// An item of a list, with its number if it has one.
    Item(Option<u64>),
    /// What the reader is asked to do; a quotation in the Markdown.
    Task,
    /// The task's answer, which is folded away.
    Answer,
    /// A paragraph with a button that leads elsewhere in Ugoki.
    Link,
    Code,
}

/// A paragraph, an item of a list, a task or a listing.
#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub inlines: Vec<Inline>,
    /// The button of a [`BlockKind::Link`].
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub words: String,
    pub target: LinkTo,
}

/// Where a page's button leads. The names are looked up when it is pressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkTo {
    /// `#studio`: the step's lesson, as a program.
    OwnProgram,
    /// `#studio/chaser`
    Starter(String),
    /// `#lesson/jump`, or `#lesson/jump/ceiling`
    Lesson(String),
    /// `#homework/jump`: a ready assignment.
    Homework(String),
    /// `#notes/jump`: the teacher's notes.
    Notes(String),
}

impl LinkTo {
    fn parse(target: &str) -> Option<Self> {
        Some(match target.split_once('/') {
            None if target == "studio" => Self::OwnProgram,
            Some(("studio", name)) => Self::Starter(name.to_owned()),
            Some(("lesson", address)) => Self::Lesson(address.to_owned()),
            Some(("homework", id)) => Self::Homework(id.to_owned()),
            Some(("notes", id)) => Self::Notes(id.to_owned()),
            _ => return None,
        })
    }
}

/// A run of text within a block.
#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    Text(String, Face),
    /// Words that the glossary explains.
    Term {
        words: String,
        face: Face,
        term: Key,
    },
    /// `[words](#key)`: the words name a quantity, and take its colour.
    Name {
        words: String,
        key: Key,
    },
    /// `[dx = 320](#=dx)`: the live value replaces what follows the last `= `, or else all of it.
    Live {
        written: String,
        key: Key,
    },
}

/// Splits `dx = 320` into `dx = ` and `320`.
pub fn split_sample(written: &str) -> (&str, &str) {
    written.split_at(written.rfind("= ").map_or(0, |index| index + 2))
}

impl Inline {
    fn written(&self) -> &str {
        match self {
            Self::Text(words, _) | Self::Term { words, .. } | Self::Name { words, .. } => words,
            Self::Live { written, .. } => written,
        }
    }
}

impl Block {
    pub fn new(kind: BlockKind, inlines: Vec<Inline>) -> Self {
        Self { kind, inlines, link: None }
    }

    /// The text as the file has it.
    pub fn written(&self) -> String {
        self.inlines.iter().map(Inline::written).collect()
    }

    /// The text with this frame's values in it.
    pub fn fill(&self, values: &Values) -> Rich {
        let span = |inline: &Inline| match inline {
            Inline::Text(text, face) => Some(Span { face: *face, ..Span::plain(text) }),
            Inline::Term { words, face, term } => {
                Some(Span { face: *face, term: Some(term), ..Span::plain(words) })
            }
            Inline::Name { words, key } => Some(Span::naming(values.get(key)?.0, words)),
            Inline::Live { written, key } => {
                let mut span = values.show(key)?;
                span.text.insert_str(0, split_sample(written).0);
                Some(span)
            }
        };
        // A preface may name a quantity that its step's lesson lacks.
        let or_plain = |inline| span(inline).unwrap_or_else(|| Span::plain(inline.written()));
        self.inlines.iter().map(or_plain).collect()
    }
}
