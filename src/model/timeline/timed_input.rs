//! Input at given frames, written `WHEN:WHAT`, as in `5-40:right` or `10:target_x=50`.

use crate::{
    base::text::{self, Lang, number, quote},
    model::{
        figure::GameKey,
        lesson::{Frame, Info, Input},
        param::{Edit, Effect, ParamError, Params},
    },
};
use std::{fmt, ops::RangeInclusive};

/// What happens in the frames of a timed input.
#[derive(Clone, Debug, PartialEq)]
enum What {
    Press(GameKey),
    Set(Edit),
}

/// A key press or a change of parameter, in one frame or a range of them.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedInput {
    frames: RangeInclusive<u32>,
    what: What,
}

/// Why typed text is not a timed input.
#[derive(Clone, Debug, PartialEq)]
pub enum TimedInputError {
    Malformed(String),
    PressAtStart(String),
    UnknownKey { typed: String, allowed: &'static [GameKey] },
    Param(ParamError),
}

impl TimedInputError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Malformed(typed) => lang.format("cue-malformed", &[("typed", typed)]),
            Self::PressAtStart(typed) => lang.format("cue-press-at-start", &[("typed", typed)]),
            Self::UnknownKey { typed, allowed: [] } => {
                lang.format("cue-no-actions", &[("name", typed)])
            }
            Self::UnknownKey { typed, allowed } => {
                let names: Vec<_> = allowed.iter().map(|key| key.name()).collect();
                text::unknown(lang, "unknown-action", typed, &names)
            }
            Self::Param(error) => error.message(lang),
        }
    }
}

impl fmt::Display for TimedInput {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (first, last) = (self.frames.start(), self.frames.end());
        if first == last { write!(out, "{first}:") } else { write!(out, "{first}-{last}:") }?;
        match self.what {
            What::Press(key) => out.write_str(key.name()),
            What::Set(edit) => edit.fmt(out),
        }
    }
}

impl TimedInput {
    pub(super) fn set(frame: u32, edit: Edit) -> Self {
        Self { frames: frame..=frame, what: What::Set(edit) }
    }

    /// Adds a press. A key that is still held from the frame before extends its existing range.
    pub(super) fn add_press(timed_inputs: &mut Vec<Self>, frame: u32, key: GameKey) {
        let what = What::Press(key);
        match timed_inputs.iter_mut().rev().find(|timed_input| timed_input.what == what) {
            Some(held) if key != GameKey::Jump && held.frames.end() + 1 == frame => {
                held.frames = *held.frames.start()..=frame;
            }
            _ => timed_inputs.push(Self { frames: frame..=frame, what }),
        }
    }

    pub fn parse(typed: &str, info: &Info) -> Result<Self, TimedInputError> {
        let malformed = || TimedInputError::Malformed(quote(typed));
        let plain = number::to_ascii(typed);
        let (when, what) = plain.split_once(':').ok_or_else(malformed)?;
        let (first, last) = when.split_once('-').unwrap_or((when, when));
        let frame = |text: &str| text.trim().parse::<u32>().map_err(|_| malformed());
        let frames = frame(first)?..=frame(last)?;
        if frames.is_empty() {
            return Err(malformed());
        }
        let what = if what.contains('=') {
            let edit = Params::defaults(info.params).parse_assignment(what);
            What::Set(edit.map_err(TimedInputError::Param)?)
        } else if let Some(key) = info.actions.iter().find(|key| key.name() == what.trim()) {
            if *frames.start() == 0 && (*frames.end() == 0 || *key == GameKey::Jump) {
                return Err(TimedInputError::PressAtStart(quote(typed)));
            }
            What::Press(*key)
        } else {
            return Err(TimedInputError::UnknownKey { typed: quote(what), allowed: info.actions });
        };
        Ok(Self { frames, what })
    }

    /// Yields `start` and each frame that follows under both lists of input. Positions that were
    /// `recorded` in the window are set after the step, as the window sets them.
    pub fn play(
        recorded: &[Self],
        timed_inputs: &[Self],
        start: Frame,
    ) -> impl Iterator<Item = Frame> {
        let places = |edit: &Edit| edit.param().effect() == Effect::Places;
        (0..).scan(start, move |frame, number| {
            if number > 0 {
                let before = Self::edits(recorded, number).filter(|edit| !places(edit));
                before.chain(Self::edits(timed_inputs, number)).for_each(|edit| frame.apply(edit));
                frame.step(Self::input(recorded, number).or(Self::input(timed_inputs, number)));
                Self::edits(recorded, number).filter(places).for_each(|edit| frame.apply(edit));
            }
            Some(frame.clone())
        })
    }

    /// The keys that are down in `frame`. A jump over a range is pressed once, at its start.
    pub fn input(timed_inputs: &[Self], frame: u32) -> Input {
        timed_inputs.iter().fold(Input::default(), |input, timed_input| match timed_input.what {
            What::Press(GameKey::Jump) if frame != *timed_input.frames.start() => input,
            What::Press(key) if timed_input.frames.contains(&frame) => input.with(key),
            _ => input,
        })
    }

    pub fn edits(timed_inputs: &[Self], frame: u32) -> impl Iterator<Item = Edit> {
        timed_inputs.iter().filter_map(move |timed_input| match timed_input.what {
            What::Set(edit) if timed_input.frames.contains(&frame) => Some(edit),
            _ => None,
        })
    }
}
