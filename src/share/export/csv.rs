//! CSV that Excel opens correctly.

/// The byte order mark is what tells Excel that it is UTF-8.
pub fn table(rows: &[Vec<String>]) -> String {
    let field = |text: &String| {
        if text.contains([',', '"', '\n', '\r']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.clone()
        }
    };
    let line = |row: &Vec<String>| row.iter().map(field).collect::<Vec<_>>().join(",") + "\r\n";
    format!("\u{feff}{}", rows.iter().map(line).collect::<String>())
}

/// Keeps a spreadsheet from running a user's text as a formula.
pub fn as_text(text: &str) -> String {
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_run { format!("'{text}") } else { text.to_owned() }
}
