//! The language, theme, text size and sound, as they are saved and as they apply now.

use super::LaunchOptions;
use crate::{
    base::text::Lang,
    ui::{kit::theme::THEMES, shell::Zoom, state::autosave::Autosave},
};
use egui::{Context, ThemePreference};

// These are the settings' names in the saved progress.
const LANG: &str = "lang";
const THEME: &str = "theme";
const ZOOM: &str = "zoom";
const SOUND: &str = "sound";
const ARROWS: &str = "arrows";

/// The choices that this window keeps to, even if another window saves others.
pub struct Settings {
    pub lang: Lang,
    pub theme: ThemePreference,
    pub zoom: Zoom,
}

impl Settings {
    /// What the command line or the link asks for wins over what is saved, and does not replace it.
    pub fn load(autosave: &Autosave, launch: &LaunchOptions) -> Self {
        let lang = autosave.setting(LANG).and_then(Lang::from_locale);
        let theme = THEMES.into_iter().find(|(name, _)| autosave.setting(THEME) == Some(name));
        Self {
            lang: lang.filter(|_| !launch.insists_on_lang).unwrap_or(launch.lang),
            theme: launch.theme.or(theme.map(|(_, theme)| theme)).unwrap_or_default(),
            zoom: autosave.setting(ZOOM).and_then(Zoom::parse).unwrap_or_default(),
        }
    }

    pub fn set_lang(&mut self, ctx: &Context, lang: Lang, autosave: &mut Autosave) {
        self.lang = lang;
        autosave.set_setting(ctx, LANG, lang.code());
    }

    pub fn set_theme(&mut self, ctx: &Context, theme: ThemePreference, autosave: &mut Autosave) {
        self.theme = theme;
        ctx.set_theme(theme);
        if let Some((name, _)) = THEMES.into_iter().find(|(_, known)| *known == theme) {
            autosave.set_setting(ctx, THEME, name);
        }
    }

    pub fn set_zoom(&mut self, ctx: &Context, zoom: Zoom, autosave: &mut Autosave) {
        autosave.set_setting(ctx, ZOOM, &zoom.percent.to_string());
        self.zoom = zoom;
    }
}

/// Sound is read from the saved progress each time, so muting one window mutes them all.
pub fn is_muted(autosave: &Autosave) -> bool {
    autosave.setting(SOUND) == Some("off")
}

pub fn set_sound(ctx: &Context, is_on: bool, autosave: &mut Autosave) {
    autosave.set_setting(ctx, SOUND, if is_on { "on" } else { "off" });
}

pub fn arrows_turn_page(autosave: &Autosave) -> bool {
    autosave.setting(ARROWS) == Some("page")
}

pub fn set_arrows_turn_page(ctx: &Context, is_on: bool, autosave: &mut Autosave) {
    autosave.set_setting(ctx, ARROWS, if is_on { "page" } else { "figure" });
}
