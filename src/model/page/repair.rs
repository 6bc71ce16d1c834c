//! Undoes what a word processor or Japanese input does to a page's Markdown.

/// A word processor turns `--` into a dash, and `-->` into an arrow.
const OPENERS: [&str; 4] = ["<!—", "<!–", "<!―", "<!−"];
const CLOSERS: [&str; 6] = ["—>", "–>", "―>", "−>", "→", "\u{F0E0}"];

/// Restores the marks of comments and headings. Every line keeps its number, and code, notes and
/// maps are left as they are.
pub fn repair(source: &str) -> String {
    let (mut repaired, mut in_comment, mut in_fence) =
        (String::with_capacity(source.len()), false, false);
    for line in source.lines() {
        let bare = line.trim();
        in_fence ^= !in_comment && (bare.starts_with("```") || bare.starts_with("~~~"));
        let mut line = line.to_owned();
        if !in_fence && !in_comment {
            if let Some(rest) = OPENERS.iter().find_map(|opener| line.strip_prefix(opener)) {
                line = format!("<!--{rest}");
            } else if let Some(title) = after_wide_space(&line) {
                line = format!(
                    "{} {title}",
                    "#".repeat(line.bytes().take_while(|byte| *byte == b'#').count())
                );
            }
            in_comment = line.trim_start().starts_with("<!--");
        }
        if in_comment
            && !bare.starts_with('|')
            && !line.contains("-->")
            && let Some(rest) = before_closer(&line)
        {
            line = format!("{rest}-->");
        }
        in_comment &= !line.contains("-->");
        repaired.extend([&line, "\n"]);
    }
    repaired
}

/// The title of a heading whose `#` signs are followed by a full-width or a no-break space.
pub fn after_wide_space(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(['\u{3000}', '\u{A0}'])
}

/// An arrow may also end a note, so it closes a comment only alone or on the comment's first line.
fn before_closer(line: &str) -> Option<&str> {
    let (closer, rest) =
        CLOSERS.iter().find_map(|closer| Some((closer, line.trim_end().strip_suffix(closer)?)))?;
    (closer.ends_with('>') || rest.trim().is_empty() || rest.starts_with("<!--")).then_some(rest)
}
