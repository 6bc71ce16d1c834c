use super::{highlight::Light, line_breaks::LineCache, theme::Palette};
use crate::{base::text::Lang, model::figure::Portrait};

/// What every panel needs in order to draw itself.
pub struct Look<'a> {
    pub lang: Lang,
    pub palette: &'static Palette,
    pub light: &'a mut Light,
    pub lines: &'a mut LineCache,
    pub tilt: &'a mut Tilt,
    pub portrait: Option<&'a Portrait>,
    pub is_muted: bool,
}

/// The device's tilt sensor, which only a browser offers.
#[derive(Default)]
pub struct Tilt {
    pub is_offered: bool,
    pub is_on: bool,
    pub reading: Option<f64>,
}
