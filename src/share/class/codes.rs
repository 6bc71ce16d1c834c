//! Finds the codes in a pasted column, a form's CSV or any other text.

use crate::base::text::{number, quote};

/// A code, or a row of a table that has none.
pub struct Found {
    /// The row's number and its other cells, if the text has several rows.
    pub row: Option<(usize, String)>,
    pub code: Option<String>,
}

/// Each stretch of `text` from the start of one code to the start of the next.
pub fn codes_in(text: &str) -> Vec<String> {
    let plain = number::to_ascii(text).to_ascii_uppercase();
    let is_start = |at: &usize| plain.as_bytes().get(at + 5).is_some_and(u8::is_ascii_digit);
    let starts: Vec<_> = plain.match_indices("UGOKI").map(|(at, _)| at).filter(is_start).collect();
    let ends = starts.iter().skip(1).copied().chain([plain.len()]);
    starts.iter().zip(ends).map(|(start, end)| plain[*start..end].replace('#', " ")).collect()
}

/// The cells that may tell whose row it is. A form's first is the time, which does not.
fn label<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let is_time =
        |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(':');
    let telling = cells.map(str::trim).filter(|cell| !cell.is_empty() && !is_time(cell));
    telling.take(4).map(quote).collect::<Vec<_>>().join(" ")
}

/// At most `limit` of them.
pub fn find(text: &str, limit: usize) -> Vec<Found> {
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let delimiter = [b'\t', b',', b';'].into_iter().find(|each| first.as_bytes().contains(each));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(b'\t'))
        .from_reader(text.as_bytes());
    let mut found: Vec<Found> = Vec::new();
    for (index, record) in reader.records().flatten().enumerate() {
        let (with_codes, others): (Vec<_>, Vec<_>) = record
            .iter()
            .map(|cell| (cell, codes_in(cell)))
            .partition(|(_, codes)| !codes.is_empty());
        let row = Some((index + 1, label(others.iter().map(|(cell, _)| *cell))));
        let is_letters = |cell: &str| {
            cell.bytes().all(|byte| byte.is_ascii_uppercase() || b"234567> ".contains(&byte))
        };
        match (found.last_mut().and_then(|last| last.code.as_mut()), with_codes.is_empty()) {
            // A mail program has broken the code over several lines.
            (Some(code), true) if record.len() == 1 && is_letters(&record[0]) => {
                *code += &record[0];
            }
            // The first row may be a heading, and a message may have words round its code.
            (_, true)
                if index == 0
                    || delimiter.is_none()
                    || record.iter().all(|cell| cell.trim().is_empty()) => {}
            (_, true) => found.push(Found { row, code: None }),
            (_, false) => {
                let codes = with_codes.into_iter().flat_map(|(_, codes)| codes);
                found.extend(codes.map(|code| Found { row: row.clone(), code: Some(code) }));
            }
        }
        if found.len() > limit {
            break;
        }
    }
    found.truncate(limit);
    if let ([only], None) = (&mut found[..], delimiter) {
        only.row = None;
    }
    found
}
