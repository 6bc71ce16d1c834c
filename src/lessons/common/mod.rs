//! What several lessons share.

pub mod code_overlay;
pub mod drawing;
pub mod formula_lines;
pub mod motion;
pub mod quantities;
