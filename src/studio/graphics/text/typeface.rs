//! Fonts, and the shapes of their glyphs.

use super::widths;
use crate::{
    base::style::typeface::{CODE, JAPANESE, LATIN, LATIN_BOLD, more_kanji},
    studio::graphics::area::Area,
};
use rustc_hash::FxHashMap;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
    string::StringId,
};
use std::{
    borrow::Cow,
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};
use zeno::{Command, Mask, Point};

/// A larger size is drawn at this one, in pixels to the em.
pub const MAX_SIZE: i32 = 2048;
/// The glyphs that a typeface keeps take at most this many bytes.
const CACHE_BYTES: u64 = 2 << 20;
/// The coverage of a glyph with more pixels than this is not kept.
const MAX_KEPT_PIXELS: u64 = 1 << 16;
/// A glyph's outline is cut off after this many pieces.
const MAX_COMMANDS: usize = 4096;

/// The kinds of font that stand in for those that a program names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// pygame's own, FreeSans Bold.
    Default,
    Sans,
    Mono,
    /// Such as MS Gothic, whose Latin letters are half as wide as its kanji.
    JapaneseMono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphStyle {
    pub size: i32,
    pub is_bold: bool,
    pub is_italic: bool,
}

pub struct Typeface {
    origin: Origin,
    /// The ascent, the descent (which is negative) and the line spacing, in ems.
    heights: [f32; 3],
    glyphs: RefCell<FxHashMap<(char, GlyphStyle), Rc<Glyph>>>,
    cached_bytes: Cell<u64>,
}

enum Origin {
    Ours(Family),
    File(Vec<u8>),
}

impl Typeface {
    pub fn ours(family: Family) -> Self {
        let heights = match family {
            Family::Default => [0.8, -0.2, 1.09],
            Family::Sans => [0.905, -0.212, 1.149],
            Family::Mono => [0.833, -0.3, 1.133],
            Family::JapaneseMono => [0.859, -0.141, 1.0],
        };
        Self::new(Origin::Ours(family), heights)
    }

    /// Reads a TrueType or OpenType file, or the first font of a collection.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let metrics =
            FontRef::from_index(bytes, 0).ok()?.metrics(Size::unscaled(), LocationRef::default());
        let heights =
            [metrics.ascent, metrics.descent, metrics.ascent - metrics.descent + metrics.leading];
        let heights =
            heights.map(|units| (units / f32::from(metrics.units_per_em)).clamp(-8.0, 8.0));
        let is_sound = metrics.units_per_em > 0 && heights[0] > heights[1];
        is_sound.then(|| Self::new(Origin::File(bytes.to_vec()), heights))
    }

    fn new(origin: Origin, heights: [f32; 3]) -> Self {
        Self { origin, heights, glyphs: RefCell::default(), cached_bytes: Cell::new(0) }
    }

    /// The most memory that this can come to hold.
    pub fn bytes(&self) -> usize {
        CACHE_BYTES as usize + if let Origin::File(bytes) = &self.origin { bytes.len() } else { 0 }
    }

    /// The names of the family and of the style.
    pub fn names(&self) -> [String; 2] {
        let Origin::File(bytes) = &self.origin else { return Default::default() };
        [StringId::FAMILY_NAME, StringId::SUBFAMILY_NAME].map(|id| {
            let font = FontRef::from_index(bytes, 0).ok();
            let name = font.and_then(|font| font.localized_strings(id).english_or_first());
            name.map(|name| name.to_string()).unwrap_or_default()
        })
    }

    /// The ascent, the descent, the height and the line spacing, rounded as SDL_ttf rounds them.
    pub fn heights(&self, size: i32) -> [i32; 4] {
        let [ascent, descent, line] = self.heights;
        [ascent, descent, ascent - descent, line]
            .map(|ems| (ems * size as f32 - 0.008).ceil() as i32)
    }

    pub fn glyph(&self, character: char, style: GlyphStyle) -> Rc<Glyph> {
        let mut glyphs = self.glyphs.borrow_mut();
        if self.cached_bytes.get() > CACHE_BYTES {
            glyphs.clear();
            self.cached_bytes.set(0);
        }
        Rc::clone(glyphs.entry((character, style)).or_insert_with(|| {
            let glyph = self.shape(character, style);
            self.cached_bytes.update(|bytes| bytes + glyph.bytes());
            Rc::new(glyph)
        }))
    }

    fn shape(&self, character: char, style: GlyphStyle) -> Glyph {
        let size = style.size as f32;
        let own = match &self.origin {
            Origin::File(bytes) => Outline::read(bytes, character),
            Origin::Ours(_) => None,
        };
        let (outline, is_bold) =
            own.map_or_else(|| self.stand_in(character, style), |own| (own, false));
        let slant = if style.is_italic { 0.2126 } else { 0.0 };
        let place = |point: Point| Point::new((point.x + slant * point.y) * size, -point.y * size);
        let smear = if style.is_bold && !is_bold { self.smear(style.size) } else { 0 };
        Glyph::new(
            outline.changed(place).path,
            (outline.advance * size).round() as i32 + smear,
            smear,
        )
    }

    /// How far to the right a glyph is smeared to make it bold.
    fn smear(&self, size: i32) -> i32 {
        if matches!(self.origin, Origin::Ours(Family::Default)) {
            size / 10
        } else {
            (size / 24).max(1)
        }
    }

    /// A glyph from our fonts, and whether it is already as bold as was asked.
    fn stand_in(&self, character: char, style: GlyphStyle) -> (Outline, bool) {
        let family = if let Origin::Ours(family) = self.origin { family } else { Family::Sans };
        let index = (character as usize).wrapping_sub(32);
        let (file, width) = match family {
            Family::Sans if !style.is_bold => (LATIN, widths::REGULAR.get(index)),
            Family::Default | Family::Sans => (LATIN_BOLD, widths::BOLD.get(index)),
            Family::Mono => (CODE, None),
            Family::JapaneseMono => (CODE, Some(&500)),
        };
        let is_half_width = family != Family::JapaneseMono || character.is_ascii();
        if let Some(outline) = Outline::read(file.1, character).filter(|_| is_half_width) {
            let width = width.map_or(outline.advance, |&width| f32::from(width) / 1000.0);
            // Hinting makes pygame's own font about this many pixels a letter wider.
            let width =
                width + if family == Family::Default { 0.3 / style.size as f32 } else { 0.0 };
            return (outline.fitted(width, style.size), style.is_bold && family == Family::Sans);
        }
        let found = [JAPANESE, more_kanji(), LATIN]
            .iter()
            .find_map(|file| Outline::read(file.1, character));
        let outline = found.unwrap_or_else(|| Outline::missing(character));
        // Kanji are 0.88 em high, which is more than some ascents.
        let drop = (0.88 - self.heights[0]).clamp(0.0, 0.08);
        (outline.changed(|point| Point::new(point.x, point.y - drop)), false)
    }
}

/// A glyph in ems, with y upward.
struct Outline {
    path: Vec<Command>,
    advance: f32,
}

impl Outline {
    fn read(bytes: &[u8], character: char) -> Option<Self> {
        let font = FontRef::from_index(bytes, 0).ok()?;
        let id = font.charmap().map(character)?;
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let em = f32::from(font.metrics(size, location).units_per_em.max(1));
        let advance = (font.glyph_metrics(size, location).advance_width(id)? / em).clamp(0.0, 8.0);
        let mut outline = Self { path: Vec::new(), advance };
        font.outline_glyphs().get(id)?.draw(size, &mut outline).ok()?;
        outline.path.truncate(MAX_COMMANDS);
        // A damaged file must not make a glyph too large to rasterise.
        let in_ems = |units: f32| (units / em).clamp(-2.0, 3.0);
        Some(outline.changed(|point| Point::new(in_ems(point.x), in_ems(point.y))))
    }

    /// An empty box, or nothing for a character that is not meant to be seen.
    fn missing(character: char) -> Self {
        let is_wide = character >= '\u{2e80}';
        let mut outline = Self { path: Vec::new(), advance: if is_wide { 1.0 } else { 0.45 } };
        if matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}') {
            outline.advance = 0.0;
        } else if !character.is_whitespace() {
            let right = outline.advance - 0.06;
            for [left, bottom, right, top] in
                [[0.06, 0.0, right, 0.72], [right - 0.05, 0.05, 0.11, 0.67]]
            {
                outline.move_to(left, bottom);
                for (x, y) in [(right, bottom), (right, top), (left, top)] {
                    outline.line_to(x, y);
                }
                outline.close();
            }
        }
        outline
    }

    fn changed(&self, change: impl Fn(Point) -> Point) -> Self {
        let command = |command: &Command| match *command {
            Command::MoveTo(to) => Command::MoveTo(change(to)),
            Command::LineTo(to) => Command::LineTo(change(to)),
            Command::QuadTo(a, to) => Command::QuadTo(change(a), change(to)),
            Command::CurveTo(a, b, to) => Command::CurveTo(change(a), change(b), change(to)),
            Command::Close => Command::Close,
        };
        Self { path: self.path.iter().map(command).collect(), advance: self.advance }
    }

    /// Gives one of our Latin letters another width, and moves the tops of small and capital
    /// letters to the edges of pixels, which keeps small text sharp.
    fn fitted(&self, width: f32, size: i32) -> Self {
        const HEIGHTS: [f32; 2] = [0.546, 0.728];
        let [small, capital] = HEIGHTS.map(|ems| (ems * size as f32).round() / size as f32);
        let stretch = (width / self.advance.max(0.01)).min(1.06);
        let margin = (width - self.advance * stretch) / 2.0;
        let lift = |y: f32| match (y - HEIGHTS[0]) / (HEIGHTS[1] - HEIGHTS[0]) {
            share if share < 0.0 => y * small / HEIGHTS[0],
            share if share < 1.0 => small + share * (capital - small),
            _ => y - HEIGHTS[1] + capital,
        };
        let fitted = self.changed(|point| Point::new(margin + point.x * stretch, lift(point.y)));
        Self { advance: width, ..fitted }
    }
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo((x, y).into()));
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo((x, y).into()));
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo((x1, y1).into(), (x, y).into()));
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into()));
    }
    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}

/// A character at one size. It is measured in pixels from its origin on the baseline.
pub struct Glyph {
    pub advance: i32,
    pub area: Area,
    path: Vec<Command>,
    smear: i32,
    coverage: OnceCell<Vec<u8>>,
}

impl Glyph {
    fn new(path: Vec<Command>, advance: i32, smear: i32) -> Self {
        let zeno::Bounds { min, max } = zeno::bounds(&path, zeno::Fill::NonZero, None);
        // A sliver that would hardly show does not widen the text.
        let [left, top] = [min.x, min.y].map(|edge| (edge + 0.05).floor() as i32);
        let [right, bottom] = [max.x, max.y].map(|edge| (edge - 0.05).ceil() as i32);
        let area = Area::new(left, top, right - left + smear, bottom - top);
        let area = if area.is_empty() { Area::default() } else { area };
        Self { advance, area, path, smear, coverage: OnceCell::new() }
    }

    pub fn bytes(&self) -> u64 {
        128 + 28 * self.path.len() as u64 + self.area.pixel_count().min(MAX_KEPT_PIXELS)
    }

    /// The cost of drawing it, in units of one copied pixel.
    pub fn work(&self) -> u64 {
        let pixels = self.area.pixel_count();
        64 + pixels * if pixels > MAX_KEPT_PIXELS { 16 } else { 4 }
    }

    /// How much of each pixel of `area` the glyph covers. The area must not be empty.
    pub fn coverage(&self) -> Cow<'_, [u8]> {
        if self.area.pixel_count() > MAX_KEPT_PIXELS {
            return self.rasterise().into();
        }
        self.coverage.get_or_init(|| self.rasterise()).into()
    }

    fn rasterise(&self) -> Vec<u8> {
        let Area { x, y, width, height } = self.area;
        let mut coverage = vec![0; self.area.pixel_count() as usize];
        let shift = zeno::Transform::translation(-x as f32, -y as f32);
        let mut mask = Mask::new(&self.path);
        mask.transform(Some(shift))
            .size(width as u32, height as u32)
            .render_into(&mut coverage, None);
        // Each pass doubles the distance that has been smeared.
        let mut done = 0;
        while done < self.smear as usize {
            let step = (done + 1).min(self.smear as usize - done);
            for row in coverage.chunks_exact_mut(width as usize) {
                for at in (step..row.len()).rev() {
                    row[at] = row[at].max(row[at - step]);
                }
            }
            done += step;
        }
        coverage
    }
}
