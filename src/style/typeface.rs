//! The bundled fonts, which `scripts/subset_fonts.py` makes.

use crate::quantity::Face;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

macro_rules! font {
    ($file:literal) => {
        ($file, include_bytes!(concat!("../../assets/fonts/", $file)))
    };
}

/// A name, and the bytes.
pub type File = (&'static str, &'static [u8]);

pub const LATIN: File = font!("Inter-Regular.otf");
pub const LATIN_BOLD: File = font!("Inter-SemiBold.otf");
const JAPANESE: File = font!("BIZUDPGothic-Regular.ttf");
const JAPANESE_BOLD: File = font!("BIZUDPGothic-Bold.ttf");
pub const CODE: File = font!("JetBrainsMono-Medium.ttf");

/// Inter comes before the Japanese face, which draws θ, π and √ full-width.
pub const FACES: [(Face, &[File]); 3] = [
    (Face::Regular, &[LATIN, JAPANESE]),
    (Face::Bold, &[LATIN_BOLD, JAPANESE_BOLD]),
    (Face::Code, &[CODE, LATIN, JAPANESE]),
];

pub const LICENCE: &str = include_str!("../../assets/fonts/OFL.txt");

/// Without kerning, which would only make it narrower.
pub fn text_width(text: &str, face: Face, size: f64) -> f64 {
    let files = FACES[face as usize].1;
    let fonts: Vec<_> = files.iter().filter_map(|(_, bytes)| FontRef::new(bytes).ok()).collect();
    let advance = |c: char| {
        fonts.iter().find_map(|font| {
            let metrics = font.glyph_metrics(Size::new(size as f32), LocationRef::default());
            metrics.advance_width(font.charmap().map(c)?)
        })
    };
    text.chars().map(|c| advance(c).map_or(size, f64::from)).sum()
}
