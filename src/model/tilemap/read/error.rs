//! Why a text could not be read as a map.

use super::{MAX_BYTES, MAX_SIDE};
use crate::base::text::{self, Lang};

#[derive(Clone, Debug, PartialEq)]
pub enum MapError {
    TooManyBytes,
    TooManyTiles,
    /// A Tiled map has more than this many layers, chunks and objects.
    TooManyParts {
        max: usize,
    },
    Binary,
    NoTiles,
    /// The text is sentences, or a program with no map in it.
    Prose,
    /// The text is in the language of this name, such as HTML.
    Markup(&'static str),
    Ldtk,
    Tileset,
    DamagedTiled,
    NoTileLayer,
    /// A Tiled layer is compressed by the method of this name.
    Compression(String),
    UnknownLayer {
        typed: String,
        known: Vec<String>,
    },
    /// A layer was asked for, in a map that is not from Tiled.
    HasNoLayers,
}

impl MapError {
    pub fn message(&self, lang: Lang) -> String {
        let plain = |id| lang.text(id).into_owned();
        match self {
            Self::TooManyBytes => text::too_large(lang, MAX_BYTES),
            Self::TooManyTiles => {
                lang.format("map-too-many-tiles", &[("limit", &MAX_SIDE.to_string())])
            }
            Self::TooManyParts { max } => {
                lang.format("map-too-many-parts", &[("limit", &max.to_string())])
            }
            Self::Binary => plain("file-not-text"),
            Self::NoTiles => plain("map-no-tiles"),
            Self::Prose => plain("map-is-prose"),
            Self::Markup(format) => lang.format("map-is-markup", &[("format", format)]),
            Self::Ldtk => plain("map-is-ldtk"),
            Self::Tileset => plain("map-is-tileset"),
            Self::DamagedTiled => plain("map-tiled-damaged"),
            Self::NoTileLayer => plain("map-tiled-no-layer"),
            Self::Compression(format) => {
                lang.format("map-tiled-compression", &[("format", format)])
            }
            Self::UnknownLayer { typed, known } => {
                let known: Vec<_> = known.iter().map(String::as_str).collect();
                text::unknown(lang, "map-unknown-layer", typed, &known)
            }
            Self::HasNoLayers => plain("map-has-no-layers"),
        }
    }
}
