//! Cuts the rows of a map into cells: by letters, or at a separator.

use super::{MAX_SIDE, MapError, MapWarning, Tile, UnknownCells, is_space};
use csv::{ReaderBuilder, StringRecord};

/// About this many rows are examined to choose the separator.
const SAMPLE_LINES: usize = 60;

/// How a row is cut into cells: one for each letter, or at a separator.
#[derive(Clone, Copy)]
pub enum Split {
    Letters,
    At(u8),
}

fn is_blank(line: &str) -> bool {
    line.chars().all(is_space)
}

/// Removes quotation marks or brackets if every row has them, as in a map copied from a program.
pub fn unwrapped<'a>(lines: &[&'a str], warnings: &mut Vec<MapWarning>) -> Vec<&'a str> {
    let inside = |line: &'a str| {
        let line = line.trim().trim_end_matches(',');
        let pairs = [('"', '"'), ('\'', '\''), ('[', ']'), ('{', '}')];
        pairs.into_iter().find_map(|(open, close)| {
            line.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
        })
    };
    let Some(rows) = lines.iter().copied().map(inside).collect() else { return lines.to_vec() };
    warnings.push(MapWarning::Wrapped);
    rows
}

/// Cuts the rows where the longest one's last tile ends, if only spaces lie beyond that.
pub fn trim_shared_spaces(lines: &mut [&str], warnings: &mut Vec<MapWarning>) {
    let widths = lines.iter().map(|line| line.trim_end_matches(is_space).chars().count());
    let width = widths.max().unwrap_or(0);
    let mut is_cut = false;
    for line in lines {
        if let Some((end, _)) = line.char_indices().nth(width) {
            (*line, is_cut) = (&line[..end], true);
        }
    }
    if is_cut {
        warnings.push(MapWarning::TrailingSpaces);
    }
}

fn cell(written: &str) -> &str {
    written.trim_matches(|c| is_space(c) || c == '"' || c == '\t')
}

/// Cuts one line as CSV. Each is cut alone, as a reader of the whole text would skip the empty
/// lines, which are rows of sky. Cells far past the limit are left out, to bound the memory.
fn record(line: &str, separator: u8) -> StringRecord {
    let line = line.trim_matches(' ');
    let end = line.match_indices(char::from(separator)).nth(2 * MAX_SIDE);
    let line = &line[..end.map_or(line.len(), |(end, _)| end)];
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(line.as_bytes());
    reader.records().flatten().next().unwrap_or_else(|| StringRecord::from(vec![""]))
}

fn integer(cell: &str) -> Option<i64> {
    cell.strip_suffix(".0").unwrap_or(cell).parse().ok()
}

impl Split {
    pub fn of(lines: &[&str]) -> Self {
        let sample: Vec<_> = lines
            .iter()
            .filter(|line| !is_blank(line))
            .step_by(lines.len().div_ceil(SAMPLE_LINES).max(1))
            .collect();
        let fits = |separator: &u8| {
            let sign = char::from(*separator);
            // A tab that only indents, or a comma that only ends a row, separates nothing.
            let divides =
                |line: &&&str| line.trim_start_matches('\t').trim_end_matches(',').contains(sign);
            let lines_with_sign = sample.iter().filter(|line| line.contains(sign)).count();
            if !sample.iter().any(divides) || lines_with_sign * 2 < sample.len() {
                return false;
            }
            let records: Vec<_> = sample.iter().map(|line| record(line, *separator)).collect();
            let cells = || records.iter().flat_map(|record| record.iter().take(MAX_SIDE)).map(cell);
            let is_one_tile =
                |cell: &&str| cell.chars().nth(1).is_none() || integer(cell).is_some();
            match separator {
                b' ' => {
                    cells().all(|cell| matches!(cell.as_bytes(), [b'0'..=b'9'] | b"-1"))
                        && cells().any(|cell| cell == "0")
                }
                _ => cells().filter(is_one_tile).count() * 10 >= cells().count() * 9,
            }
        };
        (*b",;\t ").into_iter().find(fits).map_or(Self::Letters, Self::At)
    }

    pub fn rows(
        self,
        lines: &[&str],
        unknown: &mut UnknownCells,
        warnings: &mut Vec<MapWarning>,
    ) -> Result<Vec<Vec<Tile>>, MapError> {
        let rows = match self {
            Self::Letters => by_letters(lines, unknown, warnings),
            Self::At(separator) => by_cells(lines, separator, unknown, warnings),
        };
        rows.ok_or(MapError::TooManyTiles)
    }
}

/// Collects a row, or returns `None` as soon as it is too long.
fn within_limit(tiles: impl Iterator<Item = Tile>) -> Option<Vec<Tile>> {
    Some(tiles.take(MAX_SIDE + 1).collect::<Vec<_>>()).filter(|row| row.len() <= MAX_SIDE)
}

fn by_letters(
    lines: &[&str],
    unknown: &mut UnknownCells,
    warnings: &mut Vec<MapWarning>,
) -> Option<Vec<Vec<Tile>>> {
    let indents =
        lines.iter().filter_map(|line| line.chars().position(|c| !is_space(c) && c != '\t'));
    let indent = indents.min().unwrap_or(0);
    if indent > 0 {
        warnings.push(MapWarning::Indent(indent));
    }
    lines
        .iter()
        .map(|line| within_limit(line.chars().skip(indent).map(|letter| unknown.letter(letter))))
        .collect()
}

fn by_cells(
    lines: &[&str],
    separator: u8,
    unknown: &mut UnknownCells,
    warnings: &mut Vec<MapWarning>,
) -> Option<Vec<Vec<Tile>>> {
    let record_within_limit =
        |line: &&str| Some(record(line, separator)).filter(|row| row.len() <= MAX_SIDE + 1);
    let records: Vec<_> = lines.iter().map(record_within_limit).collect::<Option<_>>()?;
    let columns = records.iter().map(StringRecord::len).max()?;
    // Tiled ends every row but the last with a comma. A spreadsheet's tabs are all meant.
    let has_no_last_cell = |row: &StringRecord| row.get(columns - 1).is_none_or(str::is_empty);
    let has_spare = separator != b'\t' && columns > 1 && records.iter().all(has_no_last_cell);
    let columns = columns - usize::from(has_spare);
    if columns > MAX_SIDE {
        return None;
    }
    let (mut has_minus_one, mut has_others) = (false, false);
    for number in records.iter().flatten().filter_map(|written| integer(cell(written))) {
        has_minus_one |= number == -1;
        has_others |= number != 0 && number != 1;
    }
    let empty = if has_minus_one { -1 } else { 0 };
    if has_spare {
        warnings.push(MapWarning::SpareColumn(char::from(separator)));
    }
    if separator == b' ' {
        warnings.push(MapWarning::Spaced);
    }
    if has_others {
        warnings.push(MapWarning::Numbers { empty });
    }

    let mut tile = |written: &str| {
        let mut letters = cell(written).chars();
        match (integer(cell(written)), letters.next(), letters.next()) {
            (Some(number), ..) => unknown.letter(if number == empty { '0' } else { '1' }),
            (_, None, _) => Tile::Empty,
            (_, Some(letter), None) => unknown.letter(letter),
            _ => unknown.word(cell(written)),
        }
    };
    Some(records.iter().map(|row| row.iter().take(columns).map(&mut tile).collect()).collect())
}
