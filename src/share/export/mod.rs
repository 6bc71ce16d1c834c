//! Lessons as HTML and SVG, made from the same data as the window.

pub mod book;
mod chart;
pub mod csv;
pub mod figure;
pub mod html;
pub mod notes;
pub mod results;
mod svg;
pub mod worksheet;
