//! The window. It reads what lessons produce, and turns input into [`command::Command`]s.

mod app;
mod belongings;
#[cfg(target_arch = "wasm32")]
mod browser;
mod command;
mod desk;
mod desks;
mod editor;
mod errands;
mod fonts;
mod intents;
mod keeper;
mod keys;
mod launch;
mod layout;
mod light;
mod making;
mod meshes;
mod paint;
mod panels;
mod presenter;
mod quiz;
mod receiving;
mod rounded;
mod session;
mod shell;
mod study;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod touch;
mod widgets;
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod workshop;

pub use app::App;
#[cfg(target_arch = "wasm32")]
pub use browser::open_window;
pub use launch::{Launch, Opening};
#[cfg(not(target_arch = "wasm32"))]
pub use window::open_window;

use crate::{figure::Portrait, text::Lang};

/// What every panel needs in order to draw itself.
struct Look<'a> {
    lang: Lang,
    palette: &'static theme::Palette,
    light: &'a mut light::Light,
    lines: &'a mut widgets::LineCache,
    tilt: &'a mut Tilt,
    portrait: Option<&'a Portrait>,
    is_muted: bool,
}

/// The device's tilt sensor, which only a browser offers.
#[derive(Default)]
struct Tilt {
    is_offered: bool,
    is_on: bool,
    reading: Option<f64>,
}
