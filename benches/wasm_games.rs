//! The studio's engine with no window, which `benches/games.mjs` times in a browser.

#![cfg(target_arch = "wasm32")]

#[path = "ratios/game.rs"]
mod game;

// The machine is not public, so its source is compiled into this program too.
#[expect(dead_code, unused_imports, reason = "the benchmark uses only part of these modules")]
#[path = "../src"]
mod private {
    pub mod base;
    pub mod python;
    pub mod studio;
}
use private::{base, python, studio};
use wasm_bindgen::prelude::wasm_bindgen;

/// The mean seconds of `frames` frames of a game, after its first.
#[wasm_bindgen]
pub fn time_frames(source: &str, frames: u32) -> f64 {
    let project = studio::project::Project::new("", "main.py", source.as_bytes());
    let mut game = game::Game::new(&project.expect("it is text"));
    game.play(1);
    let start = web_time::Instant::now();
    game.play(frames);
    start.elapsed().as_secs_f64() / f64::from(frames)
}

/// The rows of a table of each starter's speed of replay.
#[wasm_bindgen]
pub fn replay_rows() -> String {
    game::replay_speeds().map(|(name, speed)| format!("| `{name}` | {speed:.0} |\n")).collect()
}
