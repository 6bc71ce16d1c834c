//! Finding and replacing text.

use super::document::Document;
use crate::python::{Span, is_in_word};

/// What to look for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub text: String,
    /// Whether only whole words with the same capitals count, as when renaming a variable.
    pub is_exact: bool,
}

impl Query {
    /// Every place in `text` that matches, in order.
    pub fn matches(&self, text: &str) -> Vec<Span> {
        if self.text.is_empty() {
            return Vec::new();
        }
        let span = |(start, found): (usize, &str)| start..start + found.len();
        if !self.is_exact {
            return text
                .to_ascii_lowercase()
                .match_indices(&self.text.to_ascii_lowercase())
                .map(span)
                .collect();
        }
        let splits_word =
            |at: usize| text[..at].ends_with(is_in_word) && text[at..].starts_with(is_in_word);
        let spans = text.match_indices(&self.text).map(span);
        spans.filter(|span| !splits_word(span.start) && !splits_word(span.end)).collect()
    }
}

impl Document {
    /// Replaces each of `spans`, which are in order, as one step of undo.
    pub fn replace_all(&mut self, spans: &[Span], new: &str) {
        let (Some(first), Some(last)) = (spans.first(), spans.last()) else { return };
        let mut text = new.to_owned();
        for [before, span] in spans.array_windows() {
            // Past the limit it will be refused, so there is no need to build the rest.
            if text.len() <= self.max_bytes().max(self.text().len()) {
                text.extend([&self.text()[before.end..span.start], new]);
            }
        }
        self.end_step();
        self.replace(first.start..last.end, &text);
        self.end_step();
    }
}
