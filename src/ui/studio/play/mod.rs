//! Playing a run in real time, and what the keyboard, the mouse and fingers do to it.

mod controls;
mod ghost;
mod keys;
mod pad;
mod picture;
mod player;
mod pointer;
mod sound;

pub use controls::{Controls, stage_id};
pub use keys::pygame_name;
pub use pad::PadLayout;
pub use player::{Player, State};
pub use pointer::Placement;
pub use sound::SoundStream;
