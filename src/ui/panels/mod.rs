//! The parts of a lesson's screen. Each reads a [`Shown`] frame and adds to a list of commands.

mod canvas;
mod controls;
mod formula;
mod number_row;
mod page;
mod plot;
mod transport;

pub use canvas::Canvas;
pub use controls::Controls;
pub use formula::Formula;
pub use page::{page, step_arrows, step_footer};
pub use plot::plot;
pub use transport::{stage_furniture, under_canvas};

use super::session::Session;
use crate::lesson::Context;

/// The frame that is being shown.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub session: &'a Session,
    pub context: &'a Context<'a>,
}

impl Shown<'_> {
    /// One of the lesson's messages.
    fn text(self, id: &str) -> std::borrow::Cow<'static, str> {
        self.session.lesson.text(self.context.lang, id)
    }
}
