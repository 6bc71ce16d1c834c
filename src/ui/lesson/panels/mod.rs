//! The panels of a lesson's screen. Each reads a [`ShownFrame`] and adds to a list of actions.

mod answer;
mod canvas;
mod code;
mod controls;
mod formula;
mod homework;
mod number_row;
mod page;
mod plot;
mod question;
mod transport;
mod work_chooser;

pub use canvas::{Canvas, CanvasOptions, CanvasView};
pub use code::CodePanel;
pub use controls::Controls;
pub use formula::Formula;
pub use homework::{item_row, item_row_height, own_answer, status_badge};
pub use page::{TOUCH_SIDE, needs, page, step_arrows, step_footer};
pub use plot::{draw_plot, folded_plot, plot};
pub use question::{feedback, question, question_footer};
pub use transport::{UnderCanvas, fitted_caption, transport_row};
pub use work_chooser::work_chooser;

use crate::{
    base::quantity::{Rich, Span},
    learn::progress::Progress,
    model::{figure::Figure, lesson::ViewContext},
    ui::state::{code_drafts::CodeDrafts, practice::PracticeState, session::Session},
};

/// Everything that the panels read about the frame that is being shown.
#[derive(Clone, Copy)]
pub struct ShownFrame<'a> {
    pub session: &'a Session,
    pub context: &'a ViewContext<'a>,
    pub practice: &'a PracticeState,
    pub code_drafts: &'a CodeDrafts,
    pub progress: &'a Progress,
}

impl ShownFrame<'_> {
    /// Whether a question is hiding the result.
    pub fn is_answer_hidden(self) -> bool {
        self.practice.quiz().is_some_and(|quiz| quiz.attempt.is_answer_hidden())
    }

    /// Returns the sentence under the canvas. A notice replaces the lesson's own if that would give
    /// away an answer, or if the code is not running.
    pub fn caption(self) -> Rich {
        if !self.practice.has_figure() {
            Vec::new()
        } else if self.is_answer_hidden() {
            vec![Span::plain(self.context.lang.text("veiled-caption"))]
        } else if self.context.values.masks_any() {
            vec![Span::plain(self.context.lang.text("masked-caption"))]
        } else if self.code_drafts.draft().is_some_and(|draft| draft.running.is_none()) {
            vec![Span::plain(self.context.lang.text("caption-not-running"))]
        } else {
            self.context.caption()
        }
    }

    fn draw(self, figure: &mut Figure) {
        match self.practice.quiz() {
            Some(quiz) => {
                quiz.attempt.draw(self.context, figure);
                figure.remove_canvas_links();
            }
            None if !self.practice.has_figure() => {}
            None => {
                self.context.draw(figure);
                figure.remove_locked_handles(&self.session.scene().locked);
            }
        }
    }

    /// Returns one of the lesson's own messages, in the user's language.
    fn text(self, id: &str) -> std::borrow::Cow<'static, str> {
        self.session.lesson.text(self.context.lang, id)
    }
}
