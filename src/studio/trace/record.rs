//! What is recorded of a frame, as plain data.

use super::{Drawn, Id, Line, Numbers, Origin, Steps};
use crate::python::data::SourceFile;
use std::rc::Rc;

/// Two numbers that were compared by size.
#[derive(Clone, Copy, Debug)]
pub struct Compared {
    pub origin: Origin,
    /// The side that is the lesser if it holds, and the other.
    pub lesser: Id,
    pub greater: Id,
    pub holds: bool,
    /// Comparisons that depend on each other, in one condition or in several, share this number.
    pub chain: u32,
    /// Those in one run of one statement share this one.
    pub statement: u32,
}

/// A native test of a box against another, or against a point, whose size is then zero.
#[derive(Clone, Copy, Debug)]
pub struct BoxTest {
    pub origin: Origin,
    /// The x, y, width and height of each.
    pub boxes: [[Id; 4]; 2],
    pub is_hit: bool,
}

/// A number that was replaced by itself plus something.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub origin: Origin,
    pub old: Id,
    pub new: Id,
    /// Whether it is part of a `Rect`, which keeps only whole numbers.
    pub is_whole: bool,
}

/// A call that found the direction of a vector.
#[derive(Clone, Copy, Debug)]
pub struct Angle {
    pub origin: Origin,
    /// In the order of `atan2`.
    pub arguments: [Id; 2],
    /// What the student's line was given.
    pub result: f64,
    pub is_in_degrees: bool,
}

/// The record of one frame.
#[derive(Default)]
pub struct Trace {
    pub files: Vec<Rc<SourceFile>>,
    pub steps: Steps,
    pub numbers: Numbers,
    pub comparisons: Vec<Compared>,
    pub box_tests: Vec<BoxTest>,
    pub moves: Vec<Move>,
    pub angles: Vec<Angle>,
    /// The numbers that were given to something that turns by degrees.
    pub turns: Vec<Id>,
    /// The lines that removed an item from a list in a loop over it, so that the next was passed over.
    pub skips: Vec<Line>,
    /// What was drawn on the window, from the back to the front. `None` if no picture was shown.
    pub drawn: Option<Vec<Drawn>>,
    /// Whether the frame was too long to record to its end.
    pub is_cut: bool,
}
