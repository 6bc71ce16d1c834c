//! A page of steps: Markdown read into a small tree. `docs/pages-and-scenes.md` gives the format.

mod comment;
mod directives;
pub mod draft;
mod error;
mod markdown;
mod repair;
mod scene;

pub use directives::{Directive, MAX_NOTE_CHARS};
pub use error::{LineError, PageError, at_line};
pub use markdown::{MAX_BYTES, has_steps};
pub use scene::{Control, Scene};

use super::lesson::LessonEntry;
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
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Paragraph,
    /// An item of a list, with its number if it has one.
    Item(Option<u64>),
    /// What the reader is asked to do; a quotation in the Markdown.
    Task,
    Code,
}

/// A paragraph, an item of a list, a task or a listing.
#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub inlines: Vec<Inline>,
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
