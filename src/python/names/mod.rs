//! What the names in a program mean, worked out without running it: for completion, for help, and
//! for "did you mean". The library's names are read from its own source.

mod chain;
mod complete;
mod help;
mod index;
mod lookup;
mod modules;
mod outline;
#[cfg(test)]
mod tests;

pub use complete::{NameKind, Suggestion};
pub use help::Help;
pub use index::Index;
pub use modules::{Sources, library_modules};
