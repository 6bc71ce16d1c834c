//! One HTML file that opens by itself: the single-file build, with a project, a scene, a page or an assignment put into it.

use crate::{base::text, studio::project::MAX_STORED_BYTES};
use html_escape::{decode_html_entities, encode_text};

/// `web/page.html` has this element, empty, and `web/game.js` plays what it holds.
const HOLDER: [&str; 2] = ["<div id=\"game\">", "</div>"];
const TITLE: [&str; 2] = ["<title>", "</title>"];

/// Splits `page` into what is before an element's content, that content, and what is after it.
fn split_at<'a>(page: &'a str, [open, close]: [&str; 2]) -> Option<[&'a str; 3]> {
    let (before, rest) = page.split_at(page.find(open)? + open.len());
    let (content, after) = rest.split_at(rest.find(close).unwrap_or(rest.len()));
    Some([before, content, after])
}

/// Returns `None` if `single_file` is not a build that can hold a game.
pub fn page(single_file: &str, title: &str, stored: &str) -> Option<String> {
    let [start, _, rest] = split_at(single_file, TITLE)?;
    let [middle, _, end] = split_at(rest, HOLDER)?;
    end.contains("id=\"payload\"")
        .then(|| [start, &encode_text(title), middle, &encode_text(stored), end].concat())
}

pub fn is_page(bytes: &[u8]) -> bool {
    text::normalise_bytes(&bytes[..bytes.len().min(200)]).starts_with("<!doctype html>")
}

/// The text that a file holds, if the file is such a page and no larger than a project can be.
pub fn stored_in_file(bytes: &[u8]) -> Option<String> {
    if !is_page(bytes) || bytes.len() > MAX_STORED_BYTES {
        return None;
    }
    stored_in(&text::normalise_bytes(bytes))
}

/// The text that a page holds, if it holds any.
pub fn stored_in(page: &str) -> Option<String> {
    let [_, content, _] = split_at(page, HOLDER)?;
    Some(decode_html_entities(content).into_owned()).filter(|stored| !stored.is_empty())
}
