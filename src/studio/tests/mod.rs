//! The libraries, through whole programs.

mod explanations;
mod pygame;
mod standard_modules;
mod starters;
mod tkinter;
