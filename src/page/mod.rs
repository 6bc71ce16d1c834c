//! A lesson's page: Markdown read into a small tree. `docs/adding-a-lesson.md` gives the format.

mod markdown;
mod scene;

pub use scene::{Control, Scene};

use crate::quantity::{Face, Key, Rich, Span, Values};

#[derive(Debug)]
pub struct Page {
    /// What the thumbnail on the home screen shows.
    pub cover: Scene,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub title: String,
    pub scene: Scene,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Paragraph,
    /// An item of a list.
    Item,
    /// What the reader is asked to do; a quotation in the Markdown.
    Task,
    Code,
}

#[derive(Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub inlines: Vec<Inline>,
}

#[derive(Debug, PartialEq)]
pub enum Inline {
    Text(String, Face),
    /// Words that the glossary explains.
    Term {
        words: String,
        face: Face,
        term: Key,
    },
    /// `[words](#key)`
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
    written.split_at(written.rfind("= ").map_or(0, |place| place + 2))
}

impl Block {
    /// The text as the file has it.
    pub fn written(&self) -> String {
        let words = self.inlines.iter().map(|inline| match inline {
            Inline::Text(words, _) | Inline::Term { words, .. } | Inline::Name { words, .. } => {
                words.as_str()
            }
            Inline::Live { written, .. } => written,
        });
        words.collect()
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
        self.inlines.iter().filter_map(span).collect()
    }
}
