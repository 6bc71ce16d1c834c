//! Tells a title or a size, above a map, from the map's own first rows.

use super::{is_space, tile_of};
use std::collections::BTreeSet;

pub const MAX_LINES: usize = 8;
/// Of the lines that show what a row is like.
const SAMPLE: usize = 40;
/// No title is longer, in bytes, leaving aside the separators that a spreadsheet adds.
const MAX_LENGTH: usize = 300;

pub fn is_filler(c: char) -> bool {
    is_space(c) || ",;\t".contains(c)
}

/// What the rows at the bottom are like.
struct Rows {
    letters: BTreeSet<char>,
    widths: BTreeSet<usize>,
    most_cells: usize,
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|cell| !cell.is_empty())
}

impl Rows {
    fn of(lines: &[&str]) -> Self {
        let sample = || lines.iter().rev().take(SAMPLE);
        Self {
            letters: sample().flat_map(|line| line.chars().take(MAX_LENGTH * 10)).collect(),
            widths: sample().map(|line| line.chars().count()).collect(),
            most_cells: sample().map(|line| cells(line).count()).max().unwrap_or(0),
        }
    }

    fn would_not_have(&self, line: &str, is_set_apart: bool) -> bool {
        let words = line.trim_matches(is_filler);
        if words.len() > MAX_LENGTH {
            return false;
        }
        let new: BTreeSet<_> = words.chars().filter(|c| !self.letters.contains(c)).collect();
        let is_other_width = !self.widths.contains(&line.chars().count());
        let strange_letters =
            new.iter().filter(|c| c.is_alphabetic() && tile_of(**c).is_none()).count();
        let is_title =
            strange_letters >= 3 || (strange_letters > 0 && (is_set_apart || is_other_width));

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
            self.most_cells > 2
        } else {
            has_new_digits
                || (is_other_width && self.widths.len() == 1 && self.widths.first() > Some(&4))
        };
        is_title || (may_be_size && (!has_digits || is_too_short))
    }
}

/// How many of the first lines are not the map's.
pub fn length(lines: &[&str]) -> usize {
    // The lower half is taken to be rows, and a heading never has the whole file to itself.
    let most = (lines.len() * 2 / 3).min(MAX_LINES).min(lines.len().saturating_sub(1));
    let rows = Rows::of(&lines[most..]);
    let mut length = 0;
    while length < most && rows.would_not_have(lines[length], lines[length + 1].is_empty()) {
        length += 1 + lines[length + 1..].iter().take_while(|line| line.is_empty()).count();
    }
    length
}
