//! The run as it was played, which shows faintly beside its replay through changed code.

use crate::studio::{graphics::Picture, history::History, run::FUEL_PER_MILLISECOND};

pub struct Ghost(pub History);

impl Ghost {
    pub fn has_frame(&self, frame: u32) -> bool {
        (self.0.first_frame()..=self.0.last_frame()).contains(&frame)
    }

    /// Does a little of the work of going to `frame`. Returns whether it is there.
    pub fn follow(&mut self, frame: u32) -> bool {
        if self.0.target() != frame {
            self.0.seek(frame);
        }
        self.0.work(FUEL_PER_MILLISECOND / 2)
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.0.run().picture()
    }
}
