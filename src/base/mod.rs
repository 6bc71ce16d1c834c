//! Small building blocks that know nothing of lessons.

pub mod deferred;
pub mod expression;
pub mod math;
pub mod picture;
pub mod quantity;
pub mod sound;
pub mod style;
pub mod text;
pub mod undo;
