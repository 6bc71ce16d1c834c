//! A game as the window plays it: recorded, and painted.

use crate::studio::{graphics::Painter, history::History, project::Project, run::Status};
use std::hint::black_box;

pub struct Game {
    pub history: History,
    painter: Painter,
}

impl Game {
    pub fn new(project: &Project) -> Self {
        Self { history: History::new(project, 0, None), painter: Painter::default() }
    }

    /// Goes to the history's target, and paints it.
    pub fn arrive(&mut self) {
        while !self.history.work(1_000_000) {}
        let run = self.history.run();
        assert!(matches!(run.status(), Status::FrameEnded), "{:?}", run.status());
        black_box(self.painter.paint(run.picture().expect("the game has a window")));
    }

    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.history.step();
            self.arrive();
        }
    }
}
