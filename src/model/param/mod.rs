//! Parameters. One declaration makes the slider, `--set`, the listing and the error message.

mod declare;
mod error;
mod params;

pub use declare::{Choice, Effect, Number, Param, Point};
pub use error::ParamError;
pub use params::{Borrowed, Edit, Params};
