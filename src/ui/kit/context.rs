//! What the app hands to every screen in each frame.

use super::{highlight::Highlight, line_breaks::LineCache, theme::Palette};
use crate::{base::text::Lang, model::figure::PlayerImage};

/// What every panel needs in order to draw itself. A variable that holds one is named `cx`.
pub struct UiContext<'a> {
    pub lang: Lang,
    pub palette: &'static Palette,
    pub highlight: &'a mut Highlight,
    pub lines: &'a mut LineCache,
    pub tilt: &'a mut Tilt,
    pub player_image: Option<&'a PlayerImage>,
    pub is_muted: bool,
}

/// What the app has worked out from this frame's input, before any screen reads it.
#[derive(Clone, Copy)]
pub struct FrameInput {
    /// The time since the last frame.
    pub seconds: f64,
    /// False while a dialog or a text field has the keyboard, or the screen is blanked.
    pub takes_keys: bool,
    /// Whether a dialog is open, ours or the system's. A run waits for it to close.
    pub has_dialog: bool,
}

/// The device's tilt sensor, which only a browser offers.
#[derive(Default)]
pub struct Tilt {
    /// Whether the device has a sensor that can be switched on.
    pub is_offered: bool,
    pub is_on: bool,
    /// The tilt runs from −1, with the left edge straight down, to 1, with the right edge down.
    pub reading: Option<f64>,
}
