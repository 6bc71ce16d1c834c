//! The student's side of a lesson: code, questions, terms and saved progress.

pub mod glossary;
pub mod lab;
pub mod notes;
pub mod practice;
pub mod progress;
pub mod study;
