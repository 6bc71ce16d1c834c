//! A block of pixels, and the copying of one onto another.

use super::{
    area::Area,
    pixel::{Blend, Mode, Pixel, alpha, lay_over_opaque},
};
use std::{cell::RefCell, rc::Rc};

/// A shorter run costs more to look up than it saves.
const MIN_RUN: usize = 4;

#[derive(Clone, Default)]
pub struct Bitmap {
    size: [i32; 2],
    pixels: Vec<Pixel>,
    /// A cache, made when this is first drawn as a sprite.
    runs: RefCell<Option<Rc<Runs>>>,
}

impl Bitmap {
    pub fn filled(size: [i32; 2], color: Pixel) -> Self {
        Self::new(size, vec![color; Area::of_size(size).pixel_count() as usize])
    }

    /// The pixels go row by row.
    pub fn new(size: [i32; 2], pixels: Vec<Pixel>) -> Self {
        debug_assert_eq!(Area::of_size(size).pixel_count(), pixels.len() as u64);
        Self { size, pixels, runs: RefCell::default() }
    }

    pub fn from_fn(size: [i32; 2], mut pixel: impl FnMut(i32, i32) -> Pixel) -> Self {
        let mut pixels = Vec::with_capacity(Area::of_size(size).pixel_count() as usize);
        for y in 0..if size[0] > 0 { size[1] } else { 0 } {
            pixels.extend((0..size[0]).map(|x| pixel(x, y)));
        }
        Self::new(size, pixels)
    }

    pub fn map(&self, change: impl FnMut(Pixel) -> Pixel) -> Self {
        Self::new(self.size, self.pixels.iter().copied().map(change).collect())
    }

    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        *self.runs.get_mut() = None;
        &mut self.pixels
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.size[0] as usize + x as usize
    }

    #[inline(always)]
    pub fn at(&self, x: i32, y: i32) -> Pixel {
        self.pixels[self.index(x, y)]
    }

    #[inline(always)]
    pub fn row(&self, x: i32, y: i32, length: i32) -> &[Pixel] {
        &self.pixels[self.index(x, y)..][..length as usize]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, x: i32, y: i32, length: i32) -> &mut [Pixel] {
        let start = self.index(x, y);
        &mut self.pixels_mut()[start..][..length as usize]
    }

    /// The rows of `area`, which must be inside the bitmap and not empty.
    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[Pixel]> {
        (area.y..area.y + area.height).map(move |y| self.row(area.x, y, area.width))
    }

    pub fn fill(&mut self, area: Area, color: Pixel, mode: Mode) {
        let mut row = Vec::new();
        if !mode.hides_target(alpha(color) == 255) {
            row.resize(area.width as usize, color);
            for y in area.y..area.y + area.height {
                mode.apply(self.row_mut(area.x, y, area.width), &row);
            }
            return;
        }
        let mut result = [0];
        mode.apply(&mut result, &[color]);
        self.row_mut(area.x, area.y, area.width).fill(result[0]);
        // Copying is a single instruction in wasm, where a loop that fills is not vectorised.
        let first = self.index(area.x, area.y);
        for y in area.y + 1..area.y + area.height {
            let start = self.index(area.x, y);
            self.pixels.copy_within(first..first + area.width as usize, start);
        }
    }

    /// Draws `source`, from its point `from` on, over `area`. Both must be inside their bitmaps.
    pub fn blit(&mut self, area: Area, source: &Self, from: [i32; 2], mode: Mode) {
        let (width, stride) = (area.width as usize, self.size[0] as usize);
        let (mut to, mut start) = (self.index(area.x, area.y), source.index(from[0], from[1]));
        let (pixels, is_copy) = (self.pixels_mut(), mode == Mode::RAW);
        for _ in 0..area.height {
            let (below, above) =
                (&mut pixels[to..to + width], &source.pixels[start..start + width]);
            if is_copy {
                below.copy_from_slice(above);
            } else {
                mode.apply(below, above);
            }
            (to, start) = (to + stride, start + source.size[0] as usize);
        }
    }

    /// As [`Self::blit`], for a source that is drawn often: it skips what is transparent, and
    /// copies what is opaque.
    pub fn blit_sprite(&mut self, area: Area, source: &Self, from: [i32; 2], mode: Mode) {
        if !mode.copies_opaque_pixels() || mode == Mode::RAW {
            return self.blit(area, source, from, mode);
        }
        let runs = source.runs(mode);
        let is_plain = mode.blend == Blend::Over && mode.key.is_none() && mode.source_has_alpha;
        let is_plain = is_plain && !mode.target_has_alpha;
        let (left, right) = (from[0] as u32, (from[0] + area.width) as u32);
        for y in 0..area.height {
            let below = self.row_mut(area.x, area.y + y, area.width);
            let above = source.row(from[0], from[1] + y, area.width);
            let mut row = runs.row((from[1] + y) as usize);
            if left > 0 {
                row = &row[row.partition_point(|run| run.end <= left)..];
            }
            for run in row {
                if run.start >= right {
                    break;
                }
                let part =
                    (run.start.max(left) - left) as usize..(run.end.min(right) - left) as usize;
                let (below, above) = (&mut below[part.clone()], &above[part]);
                if run.is_opaque {
                    below.copy_from_slice(above);
                } else if is_plain {
                    lay_over_opaque(below, above);
                } else {
                    mode.apply(below, above);
                }
            }
        }
    }

    fn runs(&self, mode: Mode) -> Rc<Runs> {
        let mut cached = self.runs.borrow_mut();
        cached.take_if(|runs| runs.mode != mode);
        Rc::clone(cached.get_or_insert_with(|| Rc::new(Runs::of(self, mode))))
    }
}

/// The stretches of each row that change the target, under one mode.
struct Runs {
    mode: Mode,
    all: Vec<Run>,
    /// Where each row's runs begin in `all`, and then where the last row's end.
    row_starts: Vec<u32>,
}

struct Run {
    start: u32,
    end: u32,
    is_opaque: bool,
}

#[derive(PartialEq)]
enum Opacity {
    None,
    Partial,
    Full,
}

impl Runs {
    fn of(bitmap: &Bitmap, mode: Mode) -> Self {
        // An invisible pixel still gives its colour to an invisible pixel of the target.
        let skips_clear =
            mode.blend == Blend::Over && mode.source_has_alpha && !mode.target_has_alpha;
        let opacity = |pixel: Pixel| match alpha(pixel) {
            _ if mode.is_key(pixel) => Opacity::None,
            0 if skips_clear => Opacity::None,
            255 => Opacity::Full,
            _ => Opacity::Partial,
        };
        let (mut all, mut row_starts) = (Vec::<Run>::new(), vec![0]);
        for row in bitmap.rows(Area::of_size(bitmap.size)) {
            let (first, mut end) = (all.len(), 0);
            for stretch in row.chunk_by(|&a, &b| opacity(a) == opacity(b)) {
                let (start, kind) = (end, opacity(stretch[0]));
                end += stretch.len() as u32;
                let is_opaque = kind == Opacity::Full && stretch.len() >= MIN_RUN;
                let is_near = |run: &Run| !run.is_opaque && start - run.end < MIN_RUN as u32;
                match all[first..].last_mut() {
                    _ if kind == Opacity::None => {}
                    Some(last) if !is_opaque && is_near(last) => last.end = end,
                    _ => all.push(Run { start, end, is_opaque }),
                }
            }
            row_starts.push(all.len() as u32);
        }
        Self { mode, all, row_starts }
    }

    #[inline(always)]
    fn row(&self, y: usize) -> &[Run] {
        &self.all[self.row_starts[y] as usize..self.row_starts[y + 1] as usize]
    }
}
