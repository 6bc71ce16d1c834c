//! The bundled fonts, which `scripts/subset_fonts.py` makes.

use crate::base::{
    deferred::{self, deferred},
    math::Vec2,
    quantity::Face,
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

macro_rules! font {
    ($file:literal) => {
        ($file, include_bytes!(concat!("../../../assets/fonts/", $file)))
    };
}

/// A font file's name and its bytes.
pub type File = (&'static str, &'static [u8]);

pub const LATIN: File = font!("Inter-Regular.otf");
pub const LATIN_BOLD: File = font!("Inter-SemiBold.otf");
pub const JAPANESE: File = font!("BIZUDPGothic-Regular.ttf");
const JAPANESE_BOLD: File = font!("BIZUDPGothic-Bold.ttf");
pub const CODE: File = font!("JetBrainsMono-Medium.ttf");

/// The fonts of each face, in the order in which they are tried. Inter comes before the Japanese
/// font, which draws θ, π and √ full-width.
const FACES: [&[File]; 3] =
    [&[LATIN, JAPANESE], &[LATIN_BOLD, JAPANESE_BOLD], &[CODE, LATIN, JAPANESE]];

/// The common kanji that Ugoki's own text does not use.
pub fn more_kanji() -> File {
    font!("BIZUDPGothic-Kanji.ttf")
}

/// The fonts of a face, as far as a browser has downloaded them. A bold face has no more kanji.
pub fn files_of(face: Face) -> impl Iterator<Item = File> {
    let has_more = face != Face::Bold && deferred::is_loaded();
    FACES[face as usize].iter().copied().chain(has_more.then(|| deferred!(more_kanji())))
}

pub const LICENCE: &str = include_str!("../../../assets/fonts/OFL.txt");

/// Each character's font, glyph and advance. A character that no bundled font has becomes a space.
fn glyphs(text: &str, face: Face, size: f64) -> Vec<(Option<(FontRef<'static>, GlyphId)>, f64)> {
    let fonts: Vec<_> = files_of(face).filter_map(|(_, bytes)| FontRef::new(bytes).ok()).collect();
    let glyph = |c: char| {
        let found = fonts.iter().find_map(|font| Some((font.clone(), font.charmap().map(c)?)));
        let advance = found.as_ref().and_then(|(font, glyph)| {
            font.glyph_metrics(Size::new(size as f32), LocationRef::default()).advance_width(*glyph)
        });
        (found, advance.map_or(size, f64::from))
    };
    text.chars().map(glyph).collect()
}

/// The width of `text` without kerning, which would only make it narrower.
pub fn text_width(text: &str, face: Face, size: f64) -> f64 {
    glyphs(text, face, size).iter().map(|(_, advance)| advance).sum()
}

/// The outlines of `text` as the `d` of an SVG path, starting at `start` on the baseline.
pub fn outline(text: &str, face: Face, size: f64, start: Vec2) -> String {
    let mut svg = SvgPath { origin: start, path: String::new() };
    for (glyph, advance) in glyphs(text, face, size) {
        if let Some(shape) = glyph.and_then(|(font, glyph)| font.outline_glyphs().get(glyph)) {
            shape.draw(Size::new(size as f32), &mut svg).expect("the bundled fonts are sound");
        }
        svg.origin.x += advance;
    }
    svg.path
}

/// Collects the outlines of glyphs into an SVG path.
struct SvgPath {
    origin: Vec2,
    path: String,
}

impl SvgPath {
    /// Adds one command to the path. It flips y, which grows upward in a font.
    fn add(&mut self, command: char, points: &[[f32; 2]]) {
        let Vec2 { x, y } = self.origin;
        let coordinates = |[across, up]: &[f32; 2]| {
            format!("{:.2} {:.2}", x + f64::from(*across), y - f64::from(*up))
        };
        self.path.push(command);
        self.path += &points.iter().map(coordinates).collect::<Vec<_>>().join(" ");
    }
}

impl OutlinePen for SvgPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[[x, y]]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[[x, y]]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[[x1, y1], [x, y]]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[[x1, y1], [x2, y2], [x, y]]);
    }
    fn close(&mut self) {
        self.add('z', &[]);
    }
}
