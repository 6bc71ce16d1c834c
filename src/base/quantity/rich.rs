//! Styled text in which words can name quantities.

use super::{Key, Quantity, Role};

/// Which font a span is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Code,
}

/// A stretch of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub text: String,
    pub face: Face,
    /// The colour and the link, if the text names a quantity.
    pub names: Option<(Role, Key)>,
    /// The glossary's term, if the text is one.
    pub term: Option<Key>,
}

/// Text in several styles.
pub type Rich = Vec<Span>;

impl Span {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), face: Face::Regular, names: None, term: None }
    }

    pub fn naming(quantity: &Quantity, text: impl Into<String>) -> Self {
        Self { face: Face::Bold, names: Some((quantity.role, quantity.link)), ..Self::plain(text) }
    }

    pub fn link(&self) -> Option<Key> {
        self.names.map(|(_, link)| link)
    }
}

/// The words alone, without the padding that holds changing numbers still.
pub fn plain_text(rich: &[Span]) -> String {
    rich.iter().flat_map(|span| span.text.split(super::steady_widths::PADDING)).collect()
}
