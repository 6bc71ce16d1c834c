//! The studio's screen.

mod editor;
