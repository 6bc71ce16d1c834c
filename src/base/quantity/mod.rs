//! Named values, and text that mentions them.
//!
//! The page, formula, figure and plot all name the same [`Quantity`], which is what gives it one
//! colour everywhere and lets pointing at it in one place highlight it in the others.

mod rich;
mod steady_widths;
mod values;

pub use rich::{Face, Rich, Span, plain_text};
pub use steady_widths::{PADDING, SteadyWidths};
pub use values::{MASK, OUTCOMES, Value, Values};

/// The name by which pages, formulas and the command line refer to a value.
pub type Key = &'static str;

/// What a mark or a word means. Themes choose the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    X,
    Y,
    Angle,
    /// Lengths, outlines and ordinary text.
    Length,
    Reach,
    Hit,
    Guide,
    // The rest are scenery, and are never used for text.
    Grid,
    Paper,
    Hero,
    /// Eyes and outlines drawn on the hero, dark in every theme.
    HeroInk,
    Enemy,
    Ground,
    Block,
    Sky,
    Cloud,
    Earth,
    Grass,
    Coin,
}

/// What a quantity is measured in, which decides how its number is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    None,
    Pixels,
    PixelsPerFrame,
    Frames,
    Degrees,
    Radians,
    Ratio,
}

impl Unit {
    /// The interface message that names this unit.
    pub fn message(self) -> Option<&'static str> {
        match self {
            Self::None | Self::Ratio => None,
            Self::Pixels => Some("unit-pixels"),
            Self::PixelsPerFrame => Some("unit-pixels-per-frame"),
            Self::Frames => Some("unit-frames"),
            Self::Degrees => Some("unit-degrees"),
            Self::Radians => Some("unit-radians"),
        }
    }
}

/// The description of a named value: its symbol, its colour and its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    pub key: Key,
    /// How formulas write it.
    pub symbol: &'static str,
    pub role: Role,
    pub unit: Unit,
    /// Quantities with the same link are highlighted together, as θ is in degrees and in radians.
    pub link: Key,
}

impl Quantity {
    pub const fn new(key: Key, role: Role, unit: Unit) -> Self {
        Self { key, symbol: key, role, unit, link: key }
    }

    pub const fn pixels(key: Key, role: Role) -> Self {
        Self::new(key, role, Unit::Pixels)
    }

    pub const fn written(self, symbol: &'static str) -> Self {
        Self { symbol, ..self }
    }

    pub const fn linked_to(self, link: Key) -> Self {
        Self { link, ..self }
    }
}
