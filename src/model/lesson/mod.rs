//! What a lesson is: a pure function from parameters and input to data. It never sees the window,
//! a clock or a file.

mod code_captions;
mod context;
mod entry;
mod frame;
mod history;
mod info;
mod input;
mod layers;
mod map_support;
pub mod meant;
mod plot;
mod rule;
mod step_id;
mod view;

pub use context::ViewContext;
pub use entry::LessonEntry;
pub use frame::{Frame, Setup};
pub use history::History;
pub(crate) use info::content;
pub use info::{Content, Info};
pub use input::Input;
pub use layers::{Layer, Layers};
pub use map_support::MapSupport;
pub use plot::{Axis, Band, Plot, Series};
pub use rule::{Call, Rule, agree};
pub(crate) use rule::{files, numbers};
pub use step_id::StepId;
pub use view::{View, Views};

use super::{
    param::{Number, Params},
    tilemap::TileMap,
};
use crate::base::{
    quantity::{Key, Values},
    sound::Sound,
};
use std::rc::Rc;

pub const FRAMES_PER_SECOND: u32 = 60;

/// What a scripted player presses in one frame, and the values that they drag to.
pub type DemoInput = (Input, Vec<(Number, f64)>);

/// A lesson's behaviour. The type that implements it holds the state of one frame.
pub trait Lesson: Clone + 'static {
    const INFO: &'static Info;
    const VIEWS: Views<Self>;

    /// Makes frame 0.
    fn start(setup: &Setup) -> Self;

    /// This is called after the parameter `key` has changed in mid-run.
    fn edited(&mut self, _key: Key, _params: &Params) {}

    /// Computes the next frame.
    fn step(&mut self, _params: &Params, _input: Input) {}

    /// Whether a frame with no input would change nothing.
    fn is_still(&self, _params: &Params) -> bool {
        true
    }

    /// Whether the player has reached the goal, after which nothing can be played.
    fn is_won(&self) -> bool {
        false
    }

    /// Names this frame's values. The readouts, and their order, are the same in every frame.
    fn read(&self, params: &Params, values: &mut Values);

    /// The calls of the rule that this frame shows: one, or one for each axis.
    fn calls(&self, params: &Params) -> Vec<Call>;

    /// The map that it is played on, if any.
    fn map(&self) -> Option<&Rc<TileMap>> {
        None
    }

    /// The sound of what happened in this frame, if there is one.
    fn sound(&self) -> Option<Sound> {
        None
    }

    /// What the player does in each frame of the thumbnail.
    fn demo(_frame: u32) -> DemoInput {
        Default::default()
    }
}
