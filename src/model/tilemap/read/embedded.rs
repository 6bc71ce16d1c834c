//! Takes a map's rows out of what they were copied with: a fence, a pair of tags, or a program.

use super::MapWarning;

/// Comments and imports above a map take no more than this.
const MAX_PREFIX_BYTES: usize = 2_000;

/// Returns the rows, one to a line, and what to say of them. Returns `None` if nothing surrounds them.
pub fn extract(text: &str) -> Option<(String, MapWarning)> {
    let inside = fenced(text).or_else(|| tagged(text));
    let from_program = in_program(inside.unwrap_or(text)).map(|rows| (rows, MapWarning::InProgram));
    from_program.or(inside.map(|rows| (rows.to_owned(), MapWarning::InMarkup)))
}

/// The first block between lines of three backquotes, as chat programs and Markdown write it.
fn fenced(text: &str) -> Option<&str> {
    let (before, rest) = text.split_once("```")?;
    let (language, rest) = rest.split_once('\n')?;
    let starts_a_line = before.trim_end_matches(' ').chars().last().is_none_or(|c| c == '\n');
    let (inside, _) = rest.split_once("```")?;
    (starts_a_line && language.trim().chars().all(char::is_alphanumeric))
        .then_some(inside.trim_end_matches(' '))
}

/// The inside of a single element, such as the `<data>` of a Tiled layer.
fn tagged(text: &str) -> Option<&str> {
    let (tag, rest) = text.trim().strip_prefix('<')?.split_once('>')?;
    let inside = rest.strip_suffix(&format!("</{}>", tag.split_whitespace().next()?))?;
    let is_rows = inside.trim().contains('\n') && !inside.contains('<');
    is_rows.then_some(inside.trim_end_matches([' ', '\t']))
}

/// The rows of a list or of a long string, alone or assigned to a name.
fn in_program(text: &str) -> Option<String> {
    let Some(value) = assigned_value(text) else {
        // Without a name, only a list that is the whole text counts.
        let (rows, rest) = list(text.trim_start())?;
        return rest
            .trim_matches(|c: char| c.is_whitespace() || ",;".contains(c))
            .is_empty()
            .then_some(rows);
    };
    for quotes in ["\"\"\"", "'''", "`"] {
        if let Some(rest) = value.strip_prefix(quotes) {
            let (rows, _) = rest.split_once(quotes)?;
            return Some(rows.trim_start_matches('\\').trim_end_matches([' ', '\t']).to_owned());
        }
    }
    list(value).map(|(rows, _)| rows)
}

/// What follows the first `name =` that a list or a long string follows.
fn assigned_value(text: &str) -> Option<&str> {
    let mut signs = text.match_indices('=').take_while(|(at, _)| *at < MAX_PREFIX_BYTES);
    signs.find_map(|(at, _)| {
        let name = text[..at].rsplit('\n').next()?.trim();
        let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || " _.:[]".contains(c));
        let value = text[at + 1..].trim_start();
        // Java writes `new int[][] {`.
        let value = match value.strip_prefix("new ") {
            Some(rest) => &rest[rest.find('{')?..],
            None => value,
        };
        let is_value =
            ["[", "{", "(", "\"\"\"", "'''", "`"].iter().any(|start| value.starts_with(start));
        (is_name && is_value).then_some(value)
    })
}

/// Reads the list that `text` starts with, and returns its rows and the text after it. A row is a
/// string, an inner list, or else a line of the list.
fn list(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix(['[', '{', '('])?;
    let (mut rows, mut row, mut depth) = (String::new(), String::new(), 1);
    let mut end_row = |row: &mut String| {
        let cells = row.trim_matches(',');
        if !cells.is_empty() {
            rows.extend([cells, "\n"]);
        }
        row.clear();
    };
    while depth > 0 {
        let sign = rest.chars().next()?;
        rest = &rest[sign.len_utf8()..];
        match sign {
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => {
                depth -= 1;
                end_row(&mut row);
            }
            '"' | '\'' => {
                let (string, after) = rest.split_once(sign)?;
                row.push_str(string);
                rest = after;
                if depth == 1 {
                    end_row(&mut row);
                }
            }
            '#' | '/' => rest = &rest[rest.find('\n')?..],
            '\n' if depth == 1 => end_row(&mut row),
            _ if sign.is_whitespace() => {}
            _ => row.push(sign),
        }
    }
    (!rows.is_empty()).then_some((rows, rest))
}
