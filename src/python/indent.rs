//! How a Python editor indents as one types.

use super::token::{TokenKind, indent_of, is_in_word, logical_lines, tokens};

pub const FOUR_SPACES: &str = "    ";

fn first_word(line: &str) -> &str {
    line.trim_start().split(|c| !is_in_word(c)).next().unwrap_or_default()
}

/// One level of indent as `source` writes it, or `None` if it has no indented block.
pub fn unit_of(source: &str) -> Option<&str> {
    // It is asked at a keystroke, so a long list of data at the top is not read to its end.
    let source = &source[..source.floor_char_boundary(20_000)];
    let mut lines = logical_lines(source).skip_while(|line| line[line.len() - 1].text != ":");
    let start = lines.nth(1)?[0].at.start;
    let indent = indent_of(source[..start].rsplit('\n').next()?);
    Some(indent).filter(|indent| matches!(*indent, "\t" | "  " | "   " | FOUR_SPACES))
}

/// The indent of the line that follows `line`, which is deeper if that opens a block or a bracket.
pub fn after(line: &str, unit: &str) -> String {
    let last = tokens(line).filter(|token| token.kind != TokenKind::Comment).last();
    let is_open = last.is_some_and(|last| matches!(last.text, ":" | "(" | "[" | "{"));
    format!("{}{}", indent_of(line), if is_open { unit } else { "" })
}

/// Whether nothing can follow `line` in its block.
pub fn ends_block(line: &str) -> bool {
    let count = |brackets: [char; 3]| line.matches(brackets).count();
    matches!(first_word(line), "return" | "pass" | "break" | "continue" | "raise")
        && count(['(', '[', '{']) == count([')', ']', '}'])
}

/// How many bytes of indent the last line of `text` must lose to line up with the `if` or `try`
/// that it continues.
pub fn excess(text: &str) -> Option<usize> {
    let mut lines = text.rsplit('\n');
    let last = lines.next()?;
    let partners: &[&str] = match first_word(last) {
        "elif" => &["if", "elif"],
        "else" => &["if", "elif", "except"],
        "except" | "finally" => &["try", "except"],
        _ => return None,
    };
    let indent = indent_of(last).len();
    let mut enclosing = indent + 1;
    for line in lines.filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#')) {
        // Any other statement ends the `if`s that are indented as far as it is.
        if indent_of(line).len() < enclosing {
            enclosing = indent_of(line).len();
            let is_own_loop = enclosing == indent && matches!(first_word(line), "for" | "while");
            if partners.contains(&first_word(line)) || (is_own_loop && first_word(last) == "else") {
                return Some(indent - enclosing);
            }
        }
    }
    None
}

/// How many characters Backspace removes after `before`, the start of a line. In an indent, it
/// goes back a whole level.
pub fn backspace_count(before: &str, unit: &str) -> usize {
    let is_indent = !before.is_empty() && before.bytes().all(|byte| byte == b' ');
    if is_indent { (before.len() - 1) % unit.len() + 1 } else { 1 }
}
