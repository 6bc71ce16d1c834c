//! The bundled fonts as egui knows them.

use crate::base::{quantity::Face, style::typeface::files_of};
use egui::{FontData, FontDefinitions, FontFamily, FontId};
use std::sync::LazyLock;

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for face in [Face::Regular, Face::Bold, Face::Code] {
        for (name, bytes) in files_of(face) {
            fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        }
        fonts.families.insert(
            font(face, 0.0).family,
            files_of(face).map(|(name, _)| name.to_owned()).collect(),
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
