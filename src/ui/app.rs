use super::{
    Look,
    desk::Desk,
    keys,
    light::Light,
    session::Session,
    shell::{self, Dialog, Home, Intent, Zoom},
    theme::{self, Palette},
    widgets::LineCache,
};
use crate::{lessons, param::Edit, text::Lang, tilemap::TileMap};
use egui::{Context, Theme, ThemePreference, Ui};
use std::rc::Rc;

/// How the window starts.
pub struct Launch {
    pub lang: Lang,
    pub theme: ThemePreference,
    pub size: Option<[u32; 2]>,
    /// The home screen, if there is none.
    pub opening: Option<Opening>,
}

pub struct Opening {
    /// A place in the registry.
    pub lesson: usize,
    pub step: usize,
    pub edits: Vec<Edit>,
    pub map: Option<Rc<TileMap>>,
}

/// The Ugoki window, as an [`eframe::App`].
pub struct App {
    lang: Lang,
    zoom: Zoom,
    dialog: Option<Dialog>,
    home: Home,
    /// By place in the registry. A lesson that is left stays as it was.
    desks: Vec<Option<Desk>>,
    open: Option<usize>,
    light: Light,
    lines: LineCache,
}

impl App {
    pub(crate) fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        ctx.set_theme(launch.theme);
        let mut desks: Vec<_> = lessons::ALL.iter().map(|_| None).collect();
        let open = launch.opening.map(|Opening { lesson, step, edits, map }| {
            desks[lesson] = Some(Desk::new(Session::new(&lessons::ALL[lesson], step, &edits, map)));
            lesson
        });
        let (zoom, home, light, lines) = Default::default();
        Self { lang: launch.lang, zoom, dialog: None, home, desks, open, light, lines }
    }

    /// Draws one frame into the whole of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.zoom.apply(&ctx);
        let palette = Palette::of(ctx.theme());
        let look =
            &mut Look { lang: self.lang, palette, light: &mut self.light, lines: &mut self.lines };
        // A frame may be laid out twice, but its time passes once.
        let seconds = if ctx.current_pass_index() == 0 {
            ctx.input(|input| f64::from(input.stable_dt))
        } else {
            0.0
        };
        let takes_keys = self.dialog.is_none() && !ctx.text_edit_focused();
        let mut intents = keys::shell(&ctx, takes_keys, self.open);

        let (bar, body) =
            ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + shell::BAR_HEIGHT);
        ui.painter().rect_filled(body, 0.0, palette.background);
        shell::top_bar(ui, bar, look, self.open, &mut intents);
        match self.open {
            Some(lesson) => {
                let fresh = || Desk::new(Session::new(&lessons::ALL[lesson], 0, &[], None));
                if self.desks[lesson]
                    .get_or_insert_with(fresh)
                    .show(ui, body, look, seconds, takes_keys)
                {
                    intents.push(Intent::Open(
                        Some(lesson + 1).filter(|next| *next < lessons::ALL.len()),
                    ));
                }
            }
            None => self.home.show(ui, body, look, seconds, &mut intents),
        }
        if let Some(dialog) = self.dialog {
            dialog.show(&ctx, look, &self.zoom, &mut intents);
        }

        self.light.end_frame(&ctx);
        self.lines.end_frame();
        for intent in intents {
            self.carry_out(&ctx, intent);
            ctx.request_repaint();
        }
    }

    fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Open(lesson) => {
                if let Some(left) = std::mem::replace(&mut self.open, lesson) {
                    self.desks[left].iter_mut().for_each(Desk::leave);
                }
                self.light.unpin();
            }
            Intent::Speak(lang) => self.lang = lang,
            Intent::OtherLanguage => self.lang = self.lang.other(),
            Intent::Wear(theme) => ctx.set_theme(theme),
            Intent::OtherTheme => {
                ctx.set_theme(if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark })
            }
            Intent::Zoom(notches) => self.zoom.shift(notches),
            Intent::UsualZoom => self.zoom = Zoom::default(),
            Intent::Dialog(dialog) => self.dialog = dialog,
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
