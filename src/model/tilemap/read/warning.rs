//! What the user is told about a map that could be used, but not exactly as it was written.

use crate::base::{
    math::Vec2,
    text::{Lang, number},
};

/// Something that was left out, guessed or moved.
#[derive(Clone, Debug, PartialEq)]
pub enum MapWarning {
    /// These lines at the top were taken for a title or a size.
    Heading(String),
    /// Every row was inside quotation marks or brackets.
    Wrapped,
    /// The rows were a list or a string in a program.
    InProgram,
    /// The rows were in a fence, or between two tags.
    InMarkup,
    /// The Tiled layer of this name was read.
    Layer(String),
    /// These tile layers were not.
    OtherLayers(Vec<String>),
    /// A Tiled map has objects, which are not read.
    Objects,
    /// A Tiled map has this orientation, such as `hexagonal`.
    NotSquare(String),
    /// Spaces beyond the last column were dropped.
    TrailingSpaces,
    /// Every row was indented by this many characters.
    Indent(usize),
    /// Every row ended with this separator, which was not taken for another column.
    SpareColumn(char),
    /// Spaces were taken for separators, not for empty cells.
    Spaced,
    /// The number `empty` was read as an empty cell, and every other number as a block.
    Numbers { empty: i64 },
    /// These cells are not tiles, and were read as empty.
    UnknownCells(Vec<String>),
    /// The map has this many starts, and only the first is used.
    SeveralStarts(usize),
    /// The start was not on free ground, so the player starts at this position.
    StartMoved(Vec2),
}

impl MapWarning {
    pub fn message(&self, lang: Lang) -> String {
        let what = match self {
            Self::Heading(text) | Self::Layer(text) | Self::NotSquare(text) => text.clone(),
            Self::OtherLayers(names) => names.join(", "),
            Self::Wrapped
            | Self::Spaced
            | Self::InProgram
            | Self::InMarkup
            | Self::Objects
            | Self::TrailingSpaces => String::new(),
            Self::Indent(count) | Self::SeveralStarts(count) => count.to_string(),
            Self::SpareColumn(separator) => separator.to_string(),
            Self::Numbers { empty } => number::show(*empty as f64, 0),
            Self::UnknownCells(cells) => cells.join(" "),
            Self::StartMoved(at) => format!("{}, {}", number::show(at.x, 2), number::show(at.y, 2)),
        };
        lang.format(self.message_id(), &[("what", &what)])
    }

    pub(super) fn message_id(&self) -> &'static str {
        match self {
            Self::Heading(_) => "map-heading",
            Self::Wrapped => "map-wrapped",
            Self::InProgram => "map-in-program",
            Self::InMarkup => "map-in-markup",
            Self::Layer(_) => "map-layer",
            Self::OtherLayers(_) => "map-other-layers",
            Self::Objects => "map-objects",
            Self::NotSquare(_) => "map-not-square",
            Self::TrailingSpaces => "map-trailing-spaces",
            Self::Indent(_) => "map-indent",
            Self::SpareColumn(_) => "map-spare-column",
            Self::Spaced => "map-spaced",
            Self::Numbers { .. } => "map-numbers",
            Self::UnknownCells(_) => "map-strangers",
            Self::SeveralStarts(_) => "map-starts",
            Self::StartMoved(_) => "map-start-moved",
        }
    }
}
