//! The studio: a student's whole program, with its files, its run and the history of that run.

pub mod editing;
pub mod geometry;
pub mod graphics;
pub mod history;
pub mod project;
pub mod run;
pub mod sound;
