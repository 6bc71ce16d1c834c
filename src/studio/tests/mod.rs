//! The game libraries, through whole programs.

mod pygame;
mod tkinter;
