//! The shown frame with all that surrounds it, from which the figure, formula, caption and plot are made.

use super::{Frame, History, Layers, Plot};
use crate::{
    base::{
        quantity::{Rich, Values},
        text::Lang,
    },
    model::figure::Figure,
};

/// A lesson's [`Views`](super::Views), with the lesson's own type hidden.
pub trait AnyViews: Sync {
    fn figure(&self, context: &ViewContext, figure: &mut Figure);
    fn formula(&self, context: &ViewContext) -> Vec<String>;
    fn caption(&self, context: &ViewContext) -> Rich;
    fn plot(&self, context: &ViewContext, name: &str) -> Plot;
}

/// One frame of a run as it is shown, with the frames before it, the ghost, the layers and the language.
pub struct ViewContext<'a> {
    pub views: &'static dyn AnyViews,
    pub history: &'a History,
    pub ghost: Option<&'a History>,
    pub cursor: u32,
    /// The frames that the scene expects to take.
    pub horizon: u32,
    pub values: &'a Values,
    pub layers: &'a Layers,
    pub lang: Lang,
}

impl ViewContext<'_> {
    pub(super) fn shown(&self) -> &Frame {
        self.history.frame(self.cursor)
    }

    /// The run that is drawn as a ghost, and whether its reference frames are meant in place of its own.
    pub(super) fn ghost_run(&self) -> Option<(&History, bool)> {
        let references = self.shown().reference().map(|_| (self.history, true));
        references.or(self.ghost.map(|pinned| (pinned, false)))
    }

    pub fn draw(&self, figure: &mut Figure) {
        self.views.figure(self, figure);
    }

    pub fn formula(&self) -> Vec<Rich> {
        if let Some(code) = &self.shown().params().code {
            return self.working_of(code);
        }
        let lines = self.views.formula(self);
        lines.iter().enumerate().map(|(index, line)| self.values.fill_line(line, index)).collect()
    }

    pub fn caption(&self) -> Rich {
        let mut caption = self.caption_of_code().unwrap_or_else(|| self.views.caption(self));
        caption.extend(self.note_of_borrowed());
        caption
    }

    /// A masked quantity has no line, as its value could be read off the axis.
    pub fn plot(&self, name: &str) -> Plot {
        let mut plot = self.views.plot(self, name);
        if self.values.masks_any() {
            plot.bands.clear();
            for series in
                plot.series.iter_mut().filter(|series| self.values.masks(&series.quantity))
            {
                series.is_masked = true;
                series.lines.clear();
            }
        }
        plot
    }
}
