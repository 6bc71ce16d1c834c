//! "I meant it": a comment line by which code says that it differs from the rule on purpose. Being
//! part of the text, it is saved, shared and undone with the code.

use crate::{
    base::text::Lang,
    python::{TokenKind, tokens},
};
use std::ops::Range;

/// Saved drafts and links hold these words, so they never change.
fn marker(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "# I meant it",
        Lang::Ja => "# わざとです",
    }
}

/// The lines that hold nothing but a marker of either language, each with its line end.
fn marker_lines(source: &str) -> impl Iterator<Item = Range<usize>> {
    let comments = tokens(source).filter(|token| token.kind == TokenKind::Comment);
    comments.filter_map(|comment| {
        let before = source[..comment.at.start].trim_end_matches([' ', '\t']);
        let is_marker = Lang::ALL.map(marker).contains(&comment.text.trim_end());
        (is_marker && (before.is_empty() || before.ends_with('\n')))
            .then(|| before.len()..source.len().min(comment.at.end + 1))
    })
}

pub fn is_meant(source: &str) -> bool {
    // The window asks in every frame, and most code is ruled out without reading its tokens.
    Lang::ALL.iter().any(|lang| source.contains(marker(*lang)))
        && marker_lines(source).next().is_some()
}

pub fn with_marker(source: &str, lang: Lang) -> String {
    format!("{}\n{source}", marker(lang))
}

pub fn without_marker(source: &str) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for line in marker_lines(source) {
        kept.push_str(&source[from..line.start]);
        from = line.end;
    }
    kept + &source[from..]
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "def f():\n    return 1\n";

    #[test]
    fn a_marker_of_either_language_comes_off_and_leaves_the_code_as_it_was() {
        for lang in Lang::ALL {
            let marked = with_marker(CODE, lang);
            assert!(is_meant(&marked) && !is_meant(CODE));
            assert_eq!(without_marker(&marked), CODE);
        }
        let moved = "def f():\n    # わざとです \n    return 1\n# I meant it";
        assert_eq!(without_marker(moved), CODE);
    }

    #[test]
    fn the_words_count_only_as_a_comment_on_a_line_of_their_own() {
        for source in ["x = 1  # I meant it\n", "'''\n# I meant it\n'''\n", "# I meant it to\n"] {
            assert!(!is_meant(source) && without_marker(source) == source, "{source}");
        }
    }
}
