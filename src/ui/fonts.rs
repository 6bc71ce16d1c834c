//! The bundled fonts, which `scripts/subset_fonts.py` makes.

use crate::quantity::Face;
use egui::{FontData, FontDefinitions, FontFamily, FontId};
use std::sync::LazyLock;

macro_rules! font {
    ($file:literal) => {
        ($file, include_bytes!(concat!("../../assets/fonts/", $file)))
    };
}

type File = (&'static str, &'static [u8]);

const LATIN: File = font!("Inter-Regular.otf");
const LATIN_BOLD: File = font!("Inter-SemiBold.otf");
const JAPANESE: File = font!("BIZUDPGothic-Regular.ttf");
const JAPANESE_BOLD: File = font!("BIZUDPGothic-Bold.ttf");
const CODE: File = font!("JetBrainsMono-Medium.ttf");

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

/// Inter comes before the Japanese face, which draws θ, π and √ full-width.
pub const FACES: [(Face, &[File]); 3] = [
    (Face::Regular, &[LATIN, JAPANESE]),
    (Face::Bold, &[LATIN_BOLD, JAPANESE_BOLD]),
    (Face::Code, &[CODE, LATIN, JAPANESE]),
];

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (face, files) in FACES {
        for (name, bytes) in files {
            fonts.font_data.insert((*name).to_owned(), FontData::from_static(bytes).into());
        }
        fonts.families.insert(
            font(face, 0.0).family,
            files.iter().map(|(name, _)| (*name).to_owned()).collect(),
        );
    }
    fonts
}

pub fn font(face: Face, size: f32) -> FontId {
    match face {
        Face::Regular => FontId::proportional(size),
        Face::Bold => FontId::new(size, BOLD.clone()),
        Face::Code => FontId::monospace(size),
    }
}
