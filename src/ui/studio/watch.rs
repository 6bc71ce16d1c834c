//! What is asked of the watched expression: finding where it is true, and saving its values.

use super::{
    StudioScreen,
    play::{Player, State},
};
use crate::{base::text::quote, share::export::csv, studio::run::Reading};

/// A task that has to wait until the expression has been read in every frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Find,
    Save,
}

#[derive(Default)]
pub struct Watch {
    /// What is in the field.
    pub text: String,
    /// A request, and the frame that it was made at.
    pub request: Option<(Request, u32)>,
}

impl StudioScreen {
    /// Watches what is in the field.
    pub(super) fn start_watching(&mut self) {
        let expression = Some(self.watch.text.trim()).filter(|text| !text.is_empty());
        if let Some(player) = &mut self.player {
            player.watch(expression);
        }
    }

    /// Most taps in the code are for editing, so a name with nothing to plot changes nothing.
    pub(super) fn watch_tapped(&mut self, name: String) {
        let has_value = |player: &mut Player| player.read(&name) != Reading::Nothing;
        if self.player.as_mut().is_some_and(has_value) {
            self.watch.text = name;
            self.start_watching();
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        if let Some(player) = &mut self.player {
            self.watch.request = Some((request, player.frame()));
            player.read_every_frame();
        }
    }

    pub(super) fn finish_request(&mut self) {
        let Some(player) = self.player.as_mut().filter(|player| player.state() != State::Seeking)
        else {
            return;
        };
        let Some(((request, frame), track)) = self.watch.request.take().zip(player.track()) else {
            return;
        };
        match request {
            Request::Save => {
                self.download = Some(("ugoki-watch.csv", csv::table(&track.rows()).into_bytes()));
                player.seek(frame);
            }
            Request::Find => {
                let (found, name) = (track.next_true(frame), quote(&track.expression));
                player.seek(found.unwrap_or(frame));
                if found.is_none() {
                    self.tell(|lang| lang.format("studio-watch.never", &[("name", &name)]));
                }
            }
        }
    }
}
