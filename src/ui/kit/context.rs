use super::{highlight::Highlight, line_breaks::LineCache, theme::Palette};
use crate::{base::text::Lang, model::figure::PlayerImage};

/// What every panel needs in order to draw itself.
pub struct UiContext<'a> {
    pub lang: Lang,
    pub palette: &'static Palette,
    pub highlight: &'a mut Highlight,
    pub lines: &'a mut LineCache,
    pub tilt: &'a mut Tilt,
    pub player_image: Option<&'a PlayerImage>,
    pub is_muted: bool,
}

/// The device's tilt sensor, which only a browser offers.
#[derive(Default)]
pub struct Tilt {
    pub is_offered: bool,
    pub is_on: bool,
    pub reading: Option<f64>,
}
