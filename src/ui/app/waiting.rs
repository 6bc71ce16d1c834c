//! What the user asks for before the second part of a browser's download has arrived.

use super::App;
use crate::base::deferred;
use egui::{Context, Event};

impl App {
    /// Applies the action that was held, unless the user has done something else since.
    pub(super) fn release_held(&mut self, ctx: &Context) {
        // A dialog or another screen must not arrive in the middle of what the user has gone on to.
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. }
                    | Event::PointerButton { pressed: true, .. }
            )
        };
        self.held.take_if(|_| ctx.input(|input| input.events.iter().any(is_press)));
        if let Some(action) = self.held.take_if(|_| deferred::request()) {
            self.apply(ctx, action);
        }
    }
}
