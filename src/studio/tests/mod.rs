//! The game libraries, through whole programs.

mod explanations;
mod pygame;
mod tkinter;
