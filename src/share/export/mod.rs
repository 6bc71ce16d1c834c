//! Lessons as HTML, SVG and CSV, made from the same data as the window.
//!
//! The markup is in `assets/templates/`. The modules here gather the values that it shows.

pub mod book;
mod chart;
pub mod class;
pub mod colours;
pub mod csv;
pub mod figure;
pub mod game;
pub mod html;
mod markup;
pub mod notes;
pub mod results;
mod svg;
pub mod worksheet;
