//! Text: laid out at once, as a program needs its size, and rasterised only when it is seen.

mod typeface;
mod widths;

pub use typeface::{Family, GlyphStyle, MAX_SIZE, Typeface};

use super::{
    area::{Area, Bounds},
    bitmap::Bitmap,
    pixel::{OPAQUE, Pixel, alpha, each_channel, with_alpha},
};
use std::rc::Rc;
use typeface::Glyph;

/// The most characters that are laid out at once. Their width then always fits in an `i32`.
pub const MAX_LENGTH: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Style {
    pub glyphs: GlyphStyle,
    pub is_underlined: bool,
    pub is_struck_through: bool,
}

/// How text is broken into lines.
#[derive(Clone, Copy)]
pub struct Paragraph {
    /// A line is broken before it is wider than this. With 0, only a newline breaks it.
    pub wrap_width: i32,
    pub line_spacing: i32,
    /// The halves of the spare width that go to the left of each line.
    pub alignment: i32,
}

#[derive(Clone, Copy)]
pub struct Colors {
    pub ink: Pixel,
    /// With no alpha, the text's coverage becomes the alpha.
    pub paper: Pixel,
    pub is_antialiased: bool,
}

/// One line of glyphs. Positions are from its origin on the baseline.
#[derive(Default)]
pub struct Line {
    glyphs: Vec<(Rc<Glyph>, i32)>,
    pub advance: i32,
    ink: Bounds,
}

impl Line {
    pub fn new(typeface: &Typeface, text: &str, style: GlyphStyle) -> Self {
        let mut line = Self::default();
        for character in text.chars() {
            let glyph = typeface.glyph(character, style);
            let (x, Area { x: left, y: top, width, height }) = (line.advance, glyph.area);
            line.advance += glyph.advance;
            if width > 0 {
                for y in [top, top + height - 1] {
                    line.ink.add(y, x + left, x + left + width - 1);
                }
                line.glyphs.push((glyph, x));
            }
        }
        line
    }

    /// The area that the glyphs mark.
    pub fn ink(&self) -> Area {
        self.ink.area().unwrap_or_default()
    }

    /// Where the line begins, which is left of its origin if the first glyph overhangs.
    fn left(&self) -> i32 {
        self.ink().x.min(0)
    }

    pub fn width(&self) -> i32 {
        self.advance.max(self.ink().columns().end as i32) - self.left()
    }
}

pub struct Text {
    pub size: [i32; 2],
    /// Each glyph, and where its area begins.
    glyphs: Vec<(Rc<Glyph>, [i32; 2])>,
    rules: Vec<Area>,
    colors: Colors,
}

impl Text {
    pub fn new(
        typeface: &Typeface,
        text: &str,
        style: Style,
        paragraph: Paragraph,
        colors: Colors,
    ) -> Self {
        let lines = break_lines(typeface, text, style.glyphs, paragraph.wrap_width);
        let lines: Vec<_> =
            lines.iter().map(|line| Line::new(typeface, line, style.glyphs)).collect();
        let widest = lines.iter().map(Line::width).max().unwrap_or(0).max(1);
        let is_wrapped = paragraph.wrap_width > 0 && lines.len() > 1;
        let width = if is_wrapped { paragraph.wrap_width } else { widest };
        let size = style.glyphs.size;
        let [ascent, _, height, _] = typeface.heights(size);
        let (mut glyphs, mut rules, mut bottom) = (Vec::new(), Vec::new(), 0);
        for (row, line) in (0..).zip(lines) {
            let top = paragraph.line_spacing.saturating_mul(row).clamp(0, i32::MAX / 2);
            let left = ((width - line.width()).max(0) / 2).saturating_mul(paragraph.alignment);
            // A glyph that is taller than the ascent pushes the first line down.
            let baseline = top + if row == 0 { ascent.max(-line.ink().y) } else { ascent };
            let thickness = (size + 10) / 20;
            let rule = |y| Area::new(left, y, line.width(), thickness.max(1));
            rules.extend(style.is_underlined.then(|| rule(baseline + size / 6)));
            rules.extend(style.is_struck_through.then(|| rule(top + height / 2)));
            bottom = (top + height).max(top.saturating_add(paragraph.line_spacing));
            bottom = bottom.max(baseline + line.ink().rows().end as i32);
            let origin = left.saturating_sub(line.left());
            glyphs.extend(line.glyphs.into_iter().map(|(glyph, x)| {
                let corner = glyph.area.moved([origin.saturating_add(x), baseline]).corner();
                (glyph, corner)
            }));
        }
        let bottom = rules.iter().map(|rule| rule.y + rule.height).fold(bottom, i32::max);
        Self { size: [width, bottom], glyphs, rules, colors }
    }

    pub fn bytes(&self) -> u64 {
        64 + 16 * (self.glyphs.len() + self.rules.len()) as u64
    }

    /// The cost of painting it, in units of one copied pixel.
    pub fn work(&self) -> u64 {
        let glyphs: u64 = self.glyphs.iter().map(|(glyph, _)| glyph.work()).sum();
        let rules: u64 = self.rules.iter().map(|rule| rule.pixel_count()).sum();
        glyphs + rules + 2 * Area::of_size(self.size).pixel_count()
    }

    pub fn paint(&self) -> Bitmap {
        let whole = Area::of_size(self.size);
        // Each pixel holds its coverage at first.
        let mut bitmap = Bitmap::filled(self.size, 0);
        for (glyph, corner) in &self.glyphs {
            let placed = Area::of_size(glyph.area.size()).moved(*corner);
            let Some(area) = placed.intersection(whole) else { continue };
            let coverage = glyph.coverage();
            let rows =
                coverage.chunks_exact(placed.width as usize).skip((area.y - placed.y) as usize);
            for (y, shares) in (area.y..area.y + area.height).zip(rows) {
                let shares = &shares[(area.x - placed.x) as usize..];
                for (pixel, &share) in bitmap.row_mut(area.x, y, area.width).iter_mut().zip(shares)
                {
                    *pixel = (*pixel + u32::from(share)).min(255);
                }
            }
        }
        for rule in self.rules.iter().filter_map(|rule| rule.intersection(whole)) {
            for y in rule.y..rule.y + rule.height {
                bitmap.row_mut(rule.x, y, rule.width).fill(255);
            }
        }
        let Colors { ink, paper, is_antialiased } = self.colors;
        for pixel in bitmap.pixels_mut() {
            // Thin strokes are not hinted, and would break up if half a pixel were asked for.
            let share = if is_antialiased { *pixel } else { 255 * u32::from(*pixel >= 112) };
            *pixel = match alpha(paper) {
                0 => with_alpha(ink, share),
                _ => {
                    each_channel(paper, ink, |p, i| (p * (255 - share) + i * share) / 255) | OPAQUE
                }
            };
        }
        bitmap
    }
}

/// Breaks at newlines, and before `wrap_width`: at the last space, or else between two characters.
fn break_lines<'a>(
    typeface: &Typeface,
    text: &'a str,
    style: GlyphStyle,
    wrap_width: i32,
) -> Vec<&'a str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        let overflow = |text: &str| {
            let mut width = 0;
            text.char_indices().find(|&(at, character)| {
                width += typeface.glyph(character, style).advance;
                at > 0 && width > wrap_width && character != ' '
            })
        };
        while wrap_width > 0
            && let Some((limit, _)) = overflow(rest)
        {
            let (end, next) = rest[..limit].rfind(' ').map_or((limit, limit), |at| (at, at + 1));
            lines.push(&rest[..end]);
            rest = &rest[next..];
        }
        lines.push(rest);
    }
    lines
}
