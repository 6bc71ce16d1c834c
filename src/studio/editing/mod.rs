//! What the code editor does to a text, apart from any window.

pub mod colours;
pub mod columns;
mod commands;
mod document;
mod motion;
pub mod search;
#[cfg(test)]
mod tests;

pub use commands::Command;
pub use document::{Document, Selection};
pub use motion::Motion;
