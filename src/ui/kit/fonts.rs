//! The bundled fonts as egui knows them.

use crate::base::{quantity::Face, style::typeface::FACES};
use egui::{FontData, FontDefinitions, FontFamily, FontId};
use std::sync::LazyLock;

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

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
