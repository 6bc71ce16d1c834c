//! Which pixels of a picture later drawing will hide.

use super::area::Area;
use std::ops::Range;

/// One bit for each pixel.
pub struct Coverage {
    words: Vec<u64>,
    words_per_row: usize,
    uncovered: u64,
}

impl Coverage {
    pub fn new(size: [i32; 2]) -> Self {
        let words_per_row = (size[0] as usize).div_ceil(64);
        let uncovered = Area::of_size(size).pixel_count();
        Self { words: vec![0; words_per_row * size[1] as usize], words_per_row, uncovered }
    }

    pub fn is_complete(&self) -> bool {
        self.uncovered == 0
    }

    /// Whether any of `area` is uncovered. With `covers`, all of it is covered afterwards.
    pub fn shows(&mut self, area: Area, covers: bool) -> bool {
        let mut found = 0;
        for (column, bits) in words_of(area.x as usize..(area.x + area.width) as usize) {
            for y in area.y as usize..(area.y + area.height) as usize {
                let word = &mut self.words[y * self.words_per_row + column];
                let open = bits & !*word;
                if open != 0 && !covers {
                    return true;
                }
                found += u64::from(open.count_ones());
                *word |= open;
            }
        }
        self.uncovered -= found;
        found > 0
    }
}

/// The index of each word that holds some of `bits`, and those that it holds.
fn words_of(bits: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (bits.start / 64..bits.end.div_ceil(64)).map(move |index| {
        let (low, high) = (bits.start.saturating_sub(64 * index), (bits.end - 64 * index).min(64));
        (index, u64::MAX >> (64 - high) & u64::MAX << low)
    })
}
