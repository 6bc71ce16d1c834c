//! Masks: one bit for each pixel, for exact hit tests.

use super::area::{Area, Bounds};

/// The steps to a pixel's neighbours, clockwise from the right.
const NEIGHBOURS: [[i32; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    size: [i32; 2],
    /// Row by row, with the leftmost pixel in the lowest bit. Bits past a row's end are 0.
    words: Vec<u64>,
}

impl Mask {
    pub fn bytes_for([width, height]: [i32; 2]) -> u64 {
        8 * (width as u64).div_ceil(64) * height as u64
    }

    pub fn empty(size: [i32; 2]) -> Self {
        Self { size, words: vec![0; (Self::bytes_for(size) / 8) as usize] }
    }

    pub fn from_fn(size: [i32; 2], is_set: impl Fn(i32, i32) -> bool) -> Self {
        let mut mask = Self::empty(size);
        mask.change(Area::of_size(size), |_, [left, y]| {
            (0..(size[0] - left).min(64))
                .fold(0, |word, bit| word | u64::from(is_set(left + bit, y)) << bit)
        });
        mask
    }

    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    fn index(&self, [x, y]: [i32; 2]) -> usize {
        y as usize * (self.size[0] as usize).div_ceil(64) + x as usize / 64
    }

    /// A pixel outside the mask is not set.
    pub fn get(&self, point: [i32; 2]) -> bool {
        Area::of_size(self.size).contains(point)
            && self.words[self.index(point)] >> (point[0] % 64) & 1 == 1
    }

    pub fn set(&mut self, point: [i32; 2], is_set: bool) {
        let (index, bit) = (self.index(point), point[0] % 64);
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(is_set) << bit;
    }

    /// The 64 pixels from this point rightward, which may be outside the mask.
    fn bits(&self, x: i64, y: i64) -> u64 {
        let word = |x: i64| {
            let is_inside =
                (0..self.size[0].into()).contains(&x) && (0..self.size[1].into()).contains(&y);
            if is_inside { self.words[self.index([x as i32, y as i32])] } else { 0 }
        };
        let (start, shift) = (x & !63, x & 63);
        word(start) >> shift | if shift == 0 { 0 } else { word(start + 64) << (64 - shift) }
    }

    /// The first pixel of each word that touches `area`, down each column of words in turn.
    fn word_starts(&self, area: Area) -> impl Iterator<Item = [i32; 2]> + use<> {
        let Area { x, y, width, height } =
            area.intersection(Area::of_size(self.size)).unwrap_or_default();
        (x & !63..x + width).step_by(64).flat_map(move |x| (y..y + height).map(move |y| [x, y]))
    }

    fn change(&mut self, area: Area, change: impl Fn(u64, [i32; 2]) -> u64) {
        for start in self.word_starts(area) {
            let (index, inside) = (self.index(start), (self.size[0] - start[0]).min(64));
            self.words[index] = change(self.words[index], start) & u64::MAX >> (64 - inside);
        }
    }

    pub fn change_all(&mut self, change: impl Fn(u64) -> u64) {
        self.change(Area::of_size(self.size), |word, _| change(word));
    }

    fn bits_at(&self, [x, y]: [i32; 2], offset: [i32; 2]) -> u64 {
        self.bits(i64::from(x) - i64::from(offset[0]), i64::from(y) - i64::from(offset[1]))
    }

    /// Combines each word with that of `other`, whose corner is at `offset`, where they overlap.
    pub fn combine(&mut self, other: &Self, offset: [i32; 2], combine: fn(u64, u64) -> u64) {
        let area = Area::of_size(other.size).moved(offset);
        self.change(area, |word, start| combine(word, other.bits_at(start, offset)));
    }

    fn shared(&self, other: &Self, offset: [i32; 2]) -> impl Iterator<Item = ([i32; 2], u64)> {
        let starts = self.word_starts(Area::of_size(other.size).moved(offset));
        starts
            .map(move |start| (start, self.words[self.index(start)] & other.bits_at(start, offset)))
    }

    /// A pixel that both have set. Like pygame, it searches in the words of the mask on the left.
    pub fn overlap(&self, other: &Self, offset: [i32; 2]) -> Option<[i32; 2]> {
        if offset[0] < 0 {
            let [x, y] = other.overlap(self, offset.map(i32::saturating_neg))?;
            return Some([x + offset[0], y + offset[1]]);
        }
        let ([x, y], word) = self.shared(other, offset).find(|(_, word)| *word != 0)?;
        Some([x + word.trailing_zeros() as i32, y])
    }

    pub fn overlap_area(&self, other: &Self, offset: [i32; 2]) -> u64 {
        self.shared(other, offset).map(|(_, word)| u64::from(word.count_ones())).sum()
    }

    pub fn overlap_mask(&self, other: &Self, offset: [i32; 2]) -> Self {
        let mut mask = Self::empty(self.size);
        for (start, word) in self.shared(other, offset) {
            mask.words[self.index(start)] = word;
        }
        mask
    }

    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The pixels that are set, row by row.
    pub fn points(&self) -> impl Iterator<Item = [i32; 2]> {
        let per_row = (self.size[0] as usize).div_ceil(64);
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let (x, y) = (64 * (index % per_row) as i32, (index / per_row) as i32);
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| [x + rest.trailing_zeros() as i32, y])
        })
    }

    pub fn scaled(&self, size: [i32; 2]) -> Self {
        let source = |place: i32, axis: usize| {
            (i64::from(place) * i64::from(self.size[axis]) / i64::from(size[axis])) as i32
        };
        Self::from_fn(size, |x, y| self.get([source(x, 0), source(y, 1)]))
    }

    /// The means of x, y, x², xy and y² over the pixels that are set, rounded down.
    pub fn means(&self) -> Option<[i64; 5]> {
        let sums = self.points().map(|point| point.map(i64::from)).fold([0; 5], |sums, [x, y]| {
            let terms = [x, y, x * x, x * y, y * y];
            std::array::from_fn(|n| sums[n] + i128::from(terms[n]))
        });
        let count = i128::from(self.count());
        (count > 0).then(|| sums.map(|sum: i128| (sum / count) as i64))
    }

    /// The way round the first shape, clockwise, and back to the start.
    pub fn outline(&self) -> impl Iterator<Item = [i32; 2]> {
        let step = |&([x, y], heading): &([i32; 2], usize)| {
            let next = |heading: usize| {
                ([x + NEIGHBOURS[heading][0], y + NEIGHBOURS[heading][1]], heading)
            };
            (6..14).map(|turn| next((heading + turn) % 8)).find(|&(point, _)| self.get(point))
        };
        let start = self.points().next();
        let second = start.and_then(|start| step(&(start, 2)));
        let rest =
            std::iter::successors(second, move |at| step(at).filter(|next| Some(*next) != second));
        start.into_iter().chain(rest.map(|(point, _)| point))
    }

    /// Removes the pixels that are joined to `start`, which must be set, and gives each stretch of
    /// them to `found`, as its row and its first and last columns.
    pub fn take_region(
        &mut self,
        start: [i32; 2],
        joins_corners: bool,
        mut found: impl FnMut(i32, i32, i32),
    ) {
        let mut take_stretch = |mask: &mut Self, [x, y]: [i32; 2]| {
            let first = (0..=x).rev().take_while(|&x| mask.get([x, y])).last().unwrap_or(x);
            let last = (x..).take_while(|&x| mask.get([x, y])).last().unwrap_or(x);
            for x in first..=last {
                mask.set([x, y], false);
            }
            found(y, first, last);
            [y, first, last]
        };
        let (reach, mut waiting) = (i32::from(joins_corners), std::collections::VecDeque::new());
        waiting.push_back(take_stretch(self, start));
        while let Some([y, first, last]) = waiting.pop_front() {
            for point in [y - 1, y + 1]
                .into_iter()
                .flat_map(|y| (first - reach..=last + reach).map(move |x| [x, y]))
            {
                if self.get(point) {
                    waiting.push_back(take_stretch(self, point));
                }
            }
        }
    }

    /// The shape that holds `start`, if any, alone in a mask.
    pub fn region(&self, start: [i32; 2], joins_corners: bool) -> Self {
        let mut rest = self.clone();
        if self.get(start) {
            rest.take_region(start, joins_corners, |_, _, _| {});
        }
        rest.combine(self, [0, 0], |rest, all| all & !rest);
        rest
    }

    /// Each separate shape's first pixel, bounds and number of pixels.
    pub fn shapes(&self) -> impl Iterator<Item = ([i32; 2], Area, u64)> {
        let mut rest = self.clone();
        self.points().filter_map(move |start| {
            let (mut bounds, mut count) = (Bounds::default(), 0);
            if rest.get(start) {
                rest.take_region(start, true, |y, first, last| {
                    bounds.add(y, first, last);
                    count += (last - first + 1) as u64;
                });
            }
            Some((start, bounds.area()?, count))
        })
    }
}
