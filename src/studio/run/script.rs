//! Input that is written down beforehand, as in `5-40:left`, `10:pointer=120,80` and `12:click`.

use super::{input::Input, keys};
use crate::base::text::{self, Lang, number, quote};

#[derive(Clone, Debug, PartialEq)]
enum Action {
    Key(String),
    Click,
    Pointer(i32, i32),
}

/// An action that lasts from its first frame to its last.
#[derive(Clone, Debug, PartialEq)]
struct Entry {
    first: u32,
    last: u32,
    action: Action,
}

/// Why typed text is not an entry of a script.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptError {
    Malformed(String),
    FrameZero(String),
    UnknownKey(String),
}

impl ScriptError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Malformed(typed) => lang.format("run-at-malformed", &[("typed", typed)]),
            Self::FrameZero(typed) => lang.format("cue-press-at-start", &[("typed", typed)]),
            Self::UnknownKey(typed) => {
                let names =
                    [&["click", "pointer=X,Y", "a-z", "0-9", "f1-f15"], &keys::key_names()[..]];
                text::unknown(lang, "run-unknown-key", typed, &names.concat())
            }
        }
    }
}

/// The input of a whole run.
#[derive(Clone, Debug, Default)]
pub struct Script(Vec<Entry>);

impl Script {
    pub fn parse<'a>(entries: impl IntoIterator<Item = &'a str>) -> Result<Self, ScriptError> {
        entries.into_iter().map(Entry::parse).collect::<Result<_, _>>().map(Self)
    }

    /// The releases, then the pointer's move, and then the presses of a frame.
    pub fn events(&self, frame: u32) -> Vec<Input> {
        let (mut releases, mut moves, mut presses) = (Vec::new(), Vec::new(), Vec::new());
        for entry in &self.0 {
            let (starts, has_ended) =
                (entry.first == frame, entry.last.checked_add(1) == Some(frame));
            // Ranges that overlap are one long press.
            let is_held_through = |other: &Entry| {
                other.action == entry.action && other.first < frame && frame <= other.last
            };
            if !(starts || has_ended) || self.0.iter().any(is_held_through) {
                continue;
            }
            let (x, y) = self.pointer(if starts { frame } else { entry.last });
            let event = match &entry.action {
                Action::Key(name) => Input::key_down(name),
                Action::Click => Input::ButtonDown { button: 1, x, y },
                Action::Pointer(..) => Input::Pointer { x, y },
            };
            let (list, event) = match (starts, event.release()) {
                (true, Some(_)) => (&mut presses, event),
                (true, None) => (&mut moves, event),
                (false, Some(release)) => (&mut releases, release),
                (false, None) => continue,
            };
            if !list.contains(&event) {
                list.push(event);
            }
        }
        [releases, moves, presses].concat()
    }

    fn pointer(&self, frame: u32) -> (i32, i32) {
        let moves = self.0.iter().filter_map(|entry| match entry.action {
            Action::Pointer(x, y) if entry.first <= frame => Some((entry.first, (x, y))),
            _ => None,
        });
        moves.max_by_key(|(first, _)| *first).unwrap_or_default().1
    }
}

impl Entry {
    fn parse(typed: &str) -> Result<Self, ScriptError> {
        let malformed = || ScriptError::Malformed(quote(typed));
        let plain = number::to_ascii(typed).to_ascii_lowercase();
        let (when, what) = plain.split_once(':').ok_or_else(malformed)?;
        let (first, last) = when.split_once('-').unwrap_or((when, when));
        let frame = |text: &str| text.trim().parse::<u32>().map_err(|_| malformed());
        let (first, last) = (frame(first)?, frame(last)?);
        if first > last {
            return Err(malformed());
        } else if first == 0 {
            return Err(ScriptError::FrameZero(quote(typed)));
        }
        let action = match what.trim() {
            "click" => Action::Click,
            name if keys::is_key_name(name) => Action::Key(name.to_owned()),
            other => {
                let unknown = || ScriptError::UnknownKey(quote(other));
                let position = other.strip_prefix("pointer").ok_or_else(unknown)?.strip_prefix('=');
                let (x, y) =
                    position.and_then(|both| both.split_once(',')).ok_or_else(malformed)?;
                let pixel = |text| number::parse(text).map(|at| at as i32).ok_or_else(malformed);
                Action::Pointer(pixel(x)?, pixel(y)?)
            }
        };
        Ok(Self { first, last, action })
    }
}
