//! A game as the window plays it: recorded, and painted.

use crate::base::text::Lang;
use crate::studio::{
    graphics::Painter,
    history::History,
    project::Project,
    run::{Input, Status},
    starters::Starter,
};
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

    /// How many times faster than real time the whole run is replayed, from its first line on.
    fn replay_speed(&self, project: &Project) -> f64 {
        let start = web_time::Instant::now();
        let mut again =
            Self { history: self.history.replayed(project), painter: Painter::default() };
        again.arrive();
        again.history.run().time() / 1e3 / start.elapsed().as_secs_f64()
    }

    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.history.step();
            self.arrive();
        }
    }
}

/// Each starter's name, and the best of five speeds at which a minute of it is replayed.
pub fn replay_speeds() -> impl Iterator<Item = (&'static str, f64)> {
    Starter::all().map(|starter| {
        let project = starter.project(Lang::En);
        let game = played_for_a_minute(&project);
        (starter.0, (0..5).map(|_| game.replay_speed(&project)).fold(0.0, f64::max))
    })
}

/// With keys, clicks and a pointer that wanders.
fn played_for_a_minute(project: &Project) -> Game {
    let mut game = Game::new(project);
    for frame in 0_i32.. {
        let (x, y) = (80 + (frame * 3) % 480, 80 + (frame * 2) % 320);
        let arrow = if frame / 120 % 3 == 2 { "left" } else { "right" };
        let presses = [
            Input::key_down("space"),
            Input::key_down(arrow),
            Input::ButtonDown { button: 1, x, y },
        ];
        game.history.send(Input::Pointer { x, y });
        for press in presses {
            match frame % 30 {
                0 => game.history.send(press),
                20 => press.release().into_iter().for_each(|release| game.history.send(release)),
                _ => {}
            }
        }
        game.play(1);
        if game.history.run().time() >= 60_000.0 {
            break;
        }
    }
    game
}
