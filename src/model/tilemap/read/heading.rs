//! Tells a title or a size, above a map, from the map's own first rows.

use super::{is_space, tile_of};
use std::collections::BTreeSet;

/// A heading has at most this many lines.
pub const MAX_LINES: usize = 8;
/// This many lines at the bottom are examined to learn what a row looks like.
const SAMPLE_LINES: usize = 40;
/// A longer line is never a title. The separators that a spreadsheet adds are not counted.
const MAX_TITLE_BYTES: usize = 300;

pub fn is_filler(c: char) -> bool {
    is_space(c) || ",;\t".contains(c)
}

/// What the rows at the bottom of the map look like.
struct RowProfile {
    letters: BTreeSet<char>,
    widths: BTreeSet<usize>,
    max_cells: usize,
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|cell| !cell.is_empty())
}

impl RowProfile {
    fn of(lines: &[&str]) -> Self {
        let sample = || lines.iter().rev().take(SAMPLE_LINES);
        Self {
            letters: sample().flat_map(|line| line.chars().take(MAX_TITLE_BYTES * 10)).collect(),
            widths: sample().map(|line| line.chars().count()).collect(),
            max_cells: sample().map(|line| cells(line).count()).max().unwrap_or(0),
        }
    }

    /// Whether `line` differs from the rows in the way that a title or a size would.
    fn is_heading(&self, line: &str, is_before_blank_line: bool) -> bool {
        let words = line.trim_matches(is_filler);
        if words.len() > MAX_TITLE_BYTES {
            return false;
        }
        let new: BTreeSet<_> = words.chars().filter(|c| !self.letters.contains(c)).collect();
        let is_other_width = !self.widths.contains(&line.chars().count());
        let unknown_letters =
            new.iter().filter(|c| c.is_alphabetic() && tile_of(**c).is_none()).count();
        let is_title = unknown_letters >= 3
            || (unknown_letters > 0 && (is_before_blank_line || is_other_width));

        let numbers: Vec<_> = words
            .split(|c| is_filler(c) || "xX×*-".contains(c))
            .filter(|part| !part.is_empty())
            .collect();
        let is_number = |part: &&str| {
            part.len() <= 4
                && !part.starts_with('0')
                && part.bytes().all(|byte| byte.is_ascii_digit())
        };
        let may_be_size = (1..=2).contains(&numbers.len()) && numbers.iter().all(is_number);
        let has_digits = self.letters.iter().any(char::is_ascii_digit);
        let is_table = self.letters.iter().any(|c| ",;\t".contains(*c));
        let has_new_digits = new.iter().any(char::is_ascii_digit);
        let is_too_short = if is_table {
            self.max_cells > 2
        } else {
            has_new_digits
                || (is_other_width && self.widths.len() == 1 && self.widths.first() > Some(&4))
        };
        is_title || (may_be_size && (!has_digits || is_too_short))
    }
}

/// Returns how many of the first lines are a heading.
pub fn length(lines: &[&str]) -> usize {
    // The last third of the lines, and always the very last line, are taken to be rows.
    let max_length = (lines.len() * 2 / 3).min(MAX_LINES).min(lines.len().saturating_sub(1));
    let rows = RowProfile::of(&lines[max_length..]);
    let is_gap = |line: &&str| line.chars().all(|c| ",;\t".contains(c));
    let mut length = 0;
    while length < max_length && rows.is_heading(lines[length], is_gap(&lines[length + 1])) {
        let below = &lines[length + 1..];
        // Several rows of bare separators are sky, but a spreadsheet saves one blank line as one such row.
        let gaps = below.iter().take_while(|line| is_gap(line)).count();
        let empty = below.iter().take_while(|line| line.is_empty()).count();
        length += 1 + if gaps == 1 { 1 } else { empty };
    }
    length
}
