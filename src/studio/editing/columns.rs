//! Sets a line on a grid of equal columns, so that no text has to be laid out to find a place in it.

const TAB_STOP: usize = 4;

/// How many columns `c` takes when it starts at `column`.
pub fn width(c: char, column: usize) -> usize {
    match c {
        '\t' => TAB_STOP - column % TAB_STOP,
        '\0'..='\u{10FF}' | '\u{2000}'..='\u{201F}' | '\u{FF61}'..='\u{FF9F}' => 1,
        _ => 2,
    }
}

/// The column at which `text`, the start of a line, ends.
pub fn after(text: &str) -> usize {
    if text.is_ascii() && !text.contains('\t') {
        return text.len();
    }
    text.chars().fold(0, |column, c| column + width(c, column))
}

/// The byte offset of the gap between characters that is nearest to `column`.
pub fn offset_at(line: &str, column: f32) -> usize {
    let mut start = 0;
    let is_past = |(_, c): &(usize, char)| {
        let width = width(*c, start);
        start += width;
        start as f32 - width as f32 / 2.0 > column
    };
    line.char_indices().find(is_past).map_or(line.len(), |(offset, _)| offset)
}
