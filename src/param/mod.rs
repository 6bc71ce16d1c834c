//! Parameters. One declaration makes the slider, `--set`, the listing and the error message.

mod declare;
mod params;
mod refusal;

pub use declare::{Choice, Effect, Number, Param, Point};
pub use params::{Borrowed, Edit, Params};
pub use refusal::Refusal;
