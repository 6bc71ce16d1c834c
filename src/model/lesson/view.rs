//! What a lesson may look at while it describes a frame.

use super::{
    Axis, Band, FRAMES_PER_SECOND, History, Layer, Lesson, Plot, Series, ViewContext,
    context::AnyViews,
};
use crate::{
    base::{
        math::vec2,
        quantity::{Key, Quantity, Rich, Role, Span, Unit, plain_text},
    },
    model::{
        figure::Figure,
        param::{Effect, Params},
    },
};
use std::{borrow::Cow, ops::RangeInclusive};

/// A plot over time shows this many frames, or a scene's whole length, however long the run is.
const PLOT_WINDOW: u32 = 5 * FRAMES_PER_SECOND;

/// The functions that turn a frame into what is shown.
pub struct Views<L> {
    pub figure: fn(&View<L>, &mut Figure),
    /// Returns the working, line by line, as patterns for `Values::fill`.
    pub formula: fn(&View<L>) -> Vec<String>,
    /// Says what is happening, in one sentence.
    pub caption: fn(&View<L>) -> Rich,
    /// Makes the plot with this name, which is one of `Info::plots`.
    pub plot: fn(&View<L>, &str) -> Plot,
}

impl<L: Lesson> AnyViews for Views<L> {
    fn figure(&self, context: &ViewContext, figure: &mut Figure) {
        (self.figure)(&View::new(context), figure);
    }
    fn formula(&self, context: &ViewContext) -> Vec<String> {
        (self.formula)(&View::new(context))
    }
    fn caption(&self, context: &ViewContext) -> Rich {
        (self.caption)(&View::new(context))
    }
    fn plot(&self, context: &ViewContext, name: &str) -> Plot {
        (self.plot)(&View::new(context), name)
    }
}

/// The shown frame and its surroundings, as a lesson's [`Views`] functions see them.
pub struct View<'a, L> {
    pub state: &'a L,
    pub params: &'a Params,
    /// The number of the shown frame.
    pub frame: u32,
    context: &'a ViewContext<'a>,
}

impl<'a, L: Lesson> View<'a, L> {
    fn new(context: &'a ViewContext<'a>) -> Self {
        let shown = context.shown();
        Self { state: shown.state(), params: shown.params(), frame: context.cursor, context }
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.context.layers.shows(layer)
    }

    /// Whether a question is hiding this quantity, so that the figure must not give it away.
    pub fn hides(&self, quantity: Quantity) -> bool {
        self.context.values.hides(&quantity)
    }

    /// Whether this quantity is shown as "?", because of a question or the presenter.
    pub fn masks(&self, quantity: Quantity) -> bool {
        self.context.values.masks(&quantity)
    }

    /// Whether the presenter has yet to reveal the outcome on this line of the formula.
    pub fn masks_outcome(&self, line: usize) -> bool {
        self.context.values.masked_outcome(line).is_some()
    }

    pub fn hides_any(&self) -> bool {
        self.context.values.hides_any()
    }

    /// How far `layer` has appeared, from 0 to 1.
    pub fn amount(&self, layer: Layer) -> f64 {
        self.context.layers.amount(layer)
    }

    /// A pattern with this frame's values put in.
    pub fn fill(&self, pattern: &str) -> Rich {
        self.context.values.fill(pattern)
    }

    /// One of the lesson's messages, as a pattern.
    pub fn text(&self, id: &str) -> Cow<'static, str> {
        L::INFO.content.messages.text(self.context.lang, id)
    }

    /// One of the lesson's messages with this frame's values put in.
    pub fn say(&self, id: &str) -> Rich {
        self.fill(&self.text(id))
    }

    /// An interface message with this frame's values put in.
    pub fn say_shared(&self, id: &str) -> Rich {
        self.fill(&self.context.lang.text(id))
    }

    /// Up to `count` frames before the shown one, and then the shown one.
    pub fn recent(&self, count: u32) -> impl DoubleEndedIterator<Item = (u32, &'a L, &'a Params)> {
        self.context.history.states(self.frame.saturating_sub(count)..=self.frame, false)
    }

    /// The frames of the ghost that match [`Self::recent`], if there is a ghost.
    pub fn recent_ghost(&self, count: u32) -> impl Iterator<Item = (u32, &'a L, &'a Params)> {
        let numbers = self.frame.saturating_sub(count)..=self.frame;
        self.context
            .ghost_run()
            .into_iter()
            .flat_map(move |(ghost, of_references)| ghost.states(numbers.clone(), of_references))
    }

    /// The reference frame while a student's code runs, or else the pinned run's frame.
    pub fn ghost(&self) -> Option<(&'a L, &'a Params)> {
        let reference = self.context.shown().reference();
        reference.map(|reference| (reference.state(), reference.params())).or_else(|| self.pinned())
    }

    /// Whether a student's code is running, and is being compared with the rule.
    pub fn is_compared(&self) -> bool {
        self.context.shown().reference().is_some()
    }

    /// Whether a student's code has made this frame differ from the reference frame.
    pub fn differs(&self) -> bool {
        self.context.shown().differences(self.context.lang).is_some()
    }

    /// The pinned run at the shown frame, or at its last frame if it ended earlier.
    pub fn pinned(&self) -> Option<(&'a L, &'a Params)> {
        let frame = self.context.ghost?.frame(self.frame);
        Some((frame.state(), frame.params()))
    }

    /// The pinned run's numbers: up to two settings that have been changed since, and then its
    /// values of `results`. It is `None` while the two runs are alike in these, and while a
    /// student's code runs, whose ghost is the right rule.
    pub fn pinned_numbers(&self, results: &[Key]) -> Option<Rich> {
        let pinned = self.context.ghost.filter(|_| self.params.code.is_none())?.frame(self.frame);
        let (then, now) = (pinned.values(self.context.lang), self.context.values);
        let differs = |key: &Key| then.get(key) != now.get(key);
        let settings = L::INFO.params.iter().filter(|param| param.effect() == Effect::Tunes);
        let mut keys: Vec<_> = settings.map(|param| param.key()).filter(differs).take(2).collect();
        keys.extend(results);
        // The ghost's result would give away one that is masked.
        keys.retain(|key| now.get(key).is_some_and(|(quantity, _)| !now.masks(quantity)));
        let each = keys.iter().map(|key| plain_text(&then.fill(&format!("[{key}] = [={key}]"))));
        let numbers = each.collect::<Vec<_>>().join(", ");
        let words = self.context.lang.format("label-ghost", &[("numbers", &numbers)]);
        keys.iter().any(differs).then(|| vec![Span::plain(words)])
    }

    fn plotted_frames(&self, ahead: u32) -> RangeInclusive<u32> {
        let ViewContext { history, ghost, horizon, .. } = self.context;
        let recorded = history.last().max(ghost.map_or(0, History::last));
        let end = recorded.max(*horizon).max(self.frame + ahead);
        let window = PLOT_WINDOW.max(*horizon).max(ahead);
        let end = end.min((self.frame + ahead.max(window / 2)).max(history.first + window));
        end.saturating_sub(window).max(history.first)..=end
    }

    /// The frames around the shown one, with room for `ahead` more after it.
    pub fn time_axis(&self, ahead: u32) -> Axis {
        let frames = self.plotted_frames(ahead);
        let range = (f64::from(*frames.start()), f64::from(*frames.end()));
        Axis { range, unit: Unit::Frames, name: "" }
    }

    /// A value over the frames of `axis`: the ghost's if there is one, then this run's.
    pub fn over_time(
        &self,
        axis: &Axis,
        quantity: Quantity,
        value: impl Fn(&L, &Params) -> f64,
    ) -> Vec<Series> {
        let series = |(history, of_references): (&History, bool)| {
            let frames = history.states(axis.range.0 as u32..=axis.range.1 as u32, of_references);
            Series::new(
                quantity,
                frames.map(|(n, state, params)| vec2(n.into(), value(state, params))),
            )
        };
        let now = vec2(self.frame.into(), value(self.state, self.params));
        let ghost = self.context.ghost_run().map(|ghost| series(ghost).ghost());
        ghost.into_iter().chain([series((self.context.history, false)).at(now)]).collect()
    }

    /// A band for each stretch of frames that `shade` gives the same colour and name.
    pub fn bands<'n>(
        &self,
        axis: &Axis,
        shade: impl Fn(&L, &Params) -> Option<(Role, &'n str)>,
    ) -> Vec<Band> {
        let mut bands: Vec<Band> = Vec::new();
        let mut before = None;
        for (n, state, params) in
            self.context.history.states(axis.range.0 as u32..=axis.range.1 as u32, false)
        {
            let (now, n) = (shade(state, params), f64::from(n));
            match (now, bands.last_mut()) {
                (Some(_), Some(band)) if now == before => band.range.1 = n + 0.5,
                (Some((role, name)), _) => {
                    bands.push(Band { range: (n - 0.5, n + 0.5), role, name: name.to_owned() });
                }
                (None, _) => {}
            }
            before = now;
        }
        bands
    }
}
