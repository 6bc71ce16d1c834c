//! The computed frames of a run.

use super::{Frame, Lesson};
use crate::model::param::Params;
use std::{collections::VecDeque, ops::RangeInclusive};

/// The frames of a run. There is always at least one.
#[derive(Clone)]
pub struct History {
    /// The number of `frames[0]`. It is above 0 once the oldest frames have been dropped.
    pub first: u32,
    pub frames: VecDeque<Frame>,
}

impl History {
    pub fn last(&self) -> u32 {
        self.first + self.frames.len() as u32 - 1
    }

    /// The frame with this number, or the nearest that there is.
    pub fn frame(&self, number: u32) -> &Frame {
        &self.frames[(number.clamp(self.first, self.last()) - self.first) as usize]
    }

    /// Yields the number, state and parameters of each frame in `numbers`. With `of_references`, a
    /// frame that has a reference frame is replaced by it.
    pub(super) fn states<L: Lesson>(
        &self,
        numbers: RangeInclusive<u32>,
        of_references: bool,
    ) -> impl DoubleEndedIterator<Item = (u32, &L, &Params)> {
        (*numbers.start().max(&self.first)..=self.last().min(*numbers.end())).map(move |number| {
            let frame = self.frame(number);
            let frame = frame.reference().filter(|_| of_references).unwrap_or(frame);
            (number, frame.state(), frame.params())
        })
    }
}
