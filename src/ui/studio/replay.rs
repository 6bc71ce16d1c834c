//! Changing the past: after an edit, the same input goes through the new code to the same frame.

use super::{StudioScreen, Tab};
use crate::python;
use egui::Context;

/// Typed code is tried once the keys have rested this long.
const TYPING_REST_SECONDS: f64 = 0.9;
/// While a number is dragged, each replay gets this long to show before the next takes its place.
const REPLAY_SECONDS: f64 = 0.35;

/// A change that has not been replayed yet.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// The code was last typed in at this time, on egui's clock.
    Typed(f64),
    /// A slider, a drag or another editor made it. The code is whole, so the replay need not wait.
    Finished,
}

impl StudioScreen {
    pub(super) fn note_change(&mut self, change: Change) {
        // With nobody at its keys, the game would go on to a loss.
        self.pause();
        self.change = self.player.is_some().then_some(change);
    }

    pub(super) fn replay_change(&mut self, ctx: &Context) {
        let (Some(change), Some(player)) = (self.change, &self.player) else { return };
        let wait = match change {
            Change::Typed(time) => time + TYPING_REST_SECONDS - ctx.input(|input| input.time),
            Change::Finished => {
                player.replaying_for().map_or(0.0, |so_far| REPLAY_SECONDS - so_far)
            }
        };
        if wait > 0.0 {
            return ctx.request_repaint_after_secs(wait as f32);
        }
        (self.change, self.is_error_folded) = (None, change != Change::Finished);
        let project = &self.project_to_run();
        let is_half_typed = matches!(&self.tab, Tab::File(path)
            if self.is_error_folded && project.source(path).is_some_and(|text| !python::parses(text)));
        let revision = self.program.revision;
        // A beginner expects the edited program itself, with no replay or ghost of the old one.
        if self.is_lesson() && !self.inspector.is_stepping() && !is_half_typed {
            let is_error_folded = self.is_error_folded;
            self.start_player();
            self.is_error_folded = is_error_folded;
            return;
        }
        if let Some(player) =
            self.player.as_mut().filter(|player| player.revision != revision && !is_half_typed)
        {
            player.replay(project, revision);
        }
    }
}
