//! The two languages, their messages, and numbers as people read and type them.

mod catalog;
mod decode;
mod lang;
pub mod number;

pub use catalog::{Catalog, INTERFACE};
pub use decode::{DecodeError, Origin, decode, decode_verbatim, normalise, normalise_bytes};
pub use lang::Lang;

/// The valid name that `typed` most resembles, if one is close enough to be a typing mistake.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = quote(typed).to_lowercase();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    let close = scored.filter(|(score, _)| *score > 0.75);
    close.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

/// Whether `text` is JSON whose first field gives this `format`.
pub fn names_format(text: &str, format: &str) -> bool {
    let mut start = text.chars().filter(|c| !c.is_whitespace());
    format!("{{\"format\":\"{format}\"").chars().all(|c| start.next() == Some(c))
}

/// Says that a file is over `limit` bytes.
pub fn too_large(lang: Lang, limit: usize) -> String {
    let limit = if limit < 1_000_000 {
        format!("{} kB", limit / 1_000)
    } else {
        format!("{} MB", limit / 1_000_000)
    };
    lang.format("file-too-large", &[("limit", &limit)])
}

/// A user's text, made short and printable enough to repeat in a message.
pub fn quote(typed: &str) -> String {
    shortened(typed, 40)
}

/// Like [`quote`], for a library's message, which may repeat any amount of a user's text.
pub fn quote_message(message: &str) -> String {
    shortened(message, 300)
}

fn shortened(typed: &str, max_chars: usize) -> String {
    let printable = |c: char| if c.is_control() { '?' } else { c };
    let mut short: String = typed.chars().take(max_chars).map(printable).collect();
    if typed.chars().nth(max_chars).is_some() {
        short.push('…');
    }
    short
}

/// Keeps a spreadsheet from running a user's text as a formula.
pub fn as_cell(text: &str) -> String {
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_run { format!("'{text}") } else { text.to_owned() }
}

/// Says that `typed` is not one of `names`, with the nearest of them and the whole list.
pub fn unknown(lang: Lang, message: &str, typed: &str, names: &[&str]) -> String {
    let problem = lang.format(message, &[("name", &quote(typed))]);
    let known = lang.format("known-names", &[("names", &names.join(", "))]);
    match nearest(typed, names.iter().copied()) {
        Some(name) => {
            lang.sentences(&[&problem, &lang.format("did-you-mean", &[("name", name)]), &known])
        }
        None => lang.sentences(&[&problem, &known]),
    }
}
