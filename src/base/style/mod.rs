//! The colours and fonts that the window and the exported pages share.

mod palette;
pub mod typeface;

pub use palette::{DARK, LIGHT, Palette, STRONG_DARK, STRONG_LIGHT};
