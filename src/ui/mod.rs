//! The window. It reads what lessons produce, and turns input into [`session::Command`]s.

mod app;
mod desk;
mod fonts;
mod keys;
mod layout;
mod light;
mod paint;
mod panels;
mod rounded;
mod session;
mod shell;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use app::{App, Launch, Opening};
pub use window::open_window;

use crate::text::Lang;

/// What every panel needs in order to draw itself.
struct Look<'a> {
    lang: Lang,
    palette: &'static theme::Palette,
    light: &'a mut light::Light,
    lines: &'a mut widgets::LineCache,
}
