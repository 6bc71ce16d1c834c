//! Puts rules that were written separately into one file with a program, so that no name clashes.

use super::{
    Code,
    token::{Token, TokenKind, is_in_word, tokens},
};
use crate::base::text::number::to_ascii;
use std::collections::BTreeSet;

/// A rule's source as it goes into the file.
pub struct Part {
    pub source: String,
    /// Each name that had to change, with what it became. The rule's own function is not listed.
    pub renamed: Vec<(String, String)>,
}

/// The tokens between the curly brackets of an f-string.
fn fields<'a>(text: &Token<'a>) -> Vec<Token<'a>> {
    let (mut found, mut rest) = (Vec::new(), text.text);
    while let Some((_, after)) = rest.split_once('{') {
        if let Some(literal) = after.strip_prefix('{') {
            rest = literal;
            continue;
        }
        let start = text.at.end - after.len();
        let field = after.split(['{', '}']).next().unwrap_or_default();
        let mut depth = 0;
        let expression = tokens(field).take_while(|token| {
            depth += i32::from(matches!(token.text, "(" | "["));
            depth -= i32::from(matches!(token.text, ")" | "]"));
            depth > 0 || !matches!(token.text, ":" | "!")
        });
        let moved =
            |token: Token<'a>| Token { at: start + token.at.start..start + token.at.end, ..token };
        found.extend(expression.map(moved));
        rest = after;
    }
    found
}

/// The names in `source`, but for those after a dot. Python reads `ｘ` as `x`.
fn names(source: &str) -> impl Iterator<Item = (String, Token<'_>)> {
    let mut all: Vec<Token> = Vec::new();
    for token in tokens(source) {
        let is_formatted = token.kind == TokenKind::Text
            && all.last().is_some_and(|prefix| {
                prefix.at.end == token.at.start
                    && matches!(&*prefix.text.to_lowercase(), "f" | "fr" | "rf")
            });
        if is_formatted {
            all.pop();
            all.extend(fields(&token));
        } else {
            all.push(token);
        }
    }
    let mut before = "";
    all.into_iter().filter_map(move |token| {
        let is_member = std::mem::replace(&mut before, token.text) == ".";
        (token.kind == TokenKind::Name && !is_member).then(|| (to_ascii(token.text), token))
    })
}

/// Changes a name wherever it appears. What an import takes from its module keeps its name.
fn rename(source: &str, changes: &[(String, String)]) -> String {
    let (mut renamed, mut copied) = (String::new(), 0);
    for (name, Token { at, .. }) in names(source) {
        let Some((_, new)) = changes.iter().find(|(old, _)| *old == name) else { continue };
        let before = &source[..at.start];
        let statement = before.rsplit(['\n', ';']).next().unwrap_or_default().trim_start();
        let is_import = statement.starts_with("import ") || statement.starts_with("from ");
        if !is_import || statement.trim_end().ends_with(" as") {
            renamed.extend([&source[copied..at.start], new]);
            copied = at.end;
        }
    }
    renamed + &source[copied..]
}

/// Renames whatever a rule defines that another rule, the `program` or its `window` also uses. Each
/// rule comes with the name that the program calls it by. Only `window` need not be Python.
pub fn join(rules: &[(&Code, String)], program: &str, window: &str) -> Vec<Part> {
    let words = window.split(|c| !is_in_word(c)).map(str::to_owned);
    let around: BTreeSet<_> = names(program).map(|(name, _)| name).chain(words).collect();
    let names_in = |source: &str| names(source).map(|(name, _)| name).collect::<BTreeSet<_>>();
    let mut used: Vec<_> = rules.iter().map(|(code, _)| names_in(&code.source)).collect();
    let mut parts = Vec::new();
    for (index, (code, called)) in rules.iter().enumerate() {
        let mut own = std::mem::take(&mut used[index]);
        let is_taken =
            |name: &str| around.contains(name) || used.iter().any(|other| other.contains(name));
        let mut defined: BTreeSet<_> =
            code.top_level_names.iter().map(|name| to_ascii(name)).collect();
        // A local variable would hide the rule's function from a call of itself.
        defined.extend(own.get(called).cloned());
        defined.remove(code.signature.name);
        let mut renamed = Vec::new();
        for old in defined.into_iter().filter(|name| is_taken(name)) {
            let mut new = old.clone();
            while is_taken(&new) || !own.insert(new.clone()) {
                new.push('_');
            }
            renamed.push((old, new));
        }
        let entry = (code.signature.name.to_owned(), called.clone());
        let source = rename(&code.source, &[&renamed[..], &[entry]].concat());
        used[index] = names_in(&source);
        parts.push(Part { source, renamed });
    }
    parts
}
