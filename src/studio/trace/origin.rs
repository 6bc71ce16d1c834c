//! Where in the student's code, and when in the frame, something happened.

/// A line of the student's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// An index into a trace's files.
    pub file: u16,
    /// Counting from 1. It is 0 where none of the student's code was running.
    pub number: u32,
}

/// Where and when something happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    pub line: Line,
    /// How many steps had been taken in the frame.
    pub step: u32,
    /// Whether a library did it, when that line called it.
    pub is_library: bool,
    /// Whether the program skipped it, and it was only tried.
    pub is_tried: bool,
}
