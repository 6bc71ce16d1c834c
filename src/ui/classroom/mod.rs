//! The teacher's screens: the list of their work, the builder, and a class's results.

mod builder;
mod class;
mod detour;
mod hub;
mod parts;
mod still;

pub use builder::{Builder, Document};
pub use class::ClassScreen;
pub use detour::{DETOUR_HEIGHT, detour_bar};
pub use hub::hub;
