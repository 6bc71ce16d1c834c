//! The frame of every dialog, the settings, and the list of keys.

mod form;
mod open;
mod player_image;
mod progress;
mod share;
mod term;

pub use open::Pasting;
pub use share::Sharing;

use super::Zoom;
use crate::{
    base::{
        quantity::{Face, Span},
        text::Lang,
    },
    learn::{glossary, progress::Progress},
    platform,
    ui::{
        action::{Dialog, Intent},
        kit::{
            context::Look,
            fonts::font,
            theme::THEMES,
            widgets::{self, Button, Icon, Row, Setting, Text, label},
        },
        lesson::keys,
    },
};
use egui::{Align2, Context, Id, Modal, Rect, ScrollArea, Ui, vec2};

/// What dialogs show of the app.
pub struct About<'a> {
    pub zoom: &'a Zoom,
    pub progress: &'a Progress,
    pub is_home: bool,
    pub sharing: Option<&'a mut Sharing>,
    pub pasting: &'a mut Pasting,
}

impl Dialog {
    pub fn show(
        self,
        ctx: &Context,
        look: &mut Look,
        about: &mut About,
        intents: &mut Vec<Intent>,
    ) {
        let (name, width) = match self {
            Self::Settings => ("settings", 360.0_f32),
            Self::Keys => ("keys", 620.0),
            Self::Progress => ("my-progress", 440.0),
            Self::StartFresh => ("start-fresh-question", 440.0),
            Self::Open => ("open", 440.0),
            Self::Picture => ("my-picture", 440.0),
            Self::Share => ("share", 580.0),
            Self::Qr => {
                return about
                    .sharing
                    .iter()
                    .for_each(|sharing| sharing.show_qr(ctx, look, intents));
            }
            Self::Term(id) => (id, 440.0),
        };
        let term = if let Self::Term(id) = self { glossary::find(id) } else { None };
        let title = term.map_or_else(|| look.lang.text(name), |term| term.title(look.lang));
        let room = ctx.content_rect().size() - vec2(56.0, 120.0);
        let frame = widgets::card(look.palette).inner_margin(18);
        let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
            ui.set_width(width.min(room.x));
            let (_, header) = ui.allocate_space(vec2(ui.available_width(), 38.0));
            ui.painter().text(
                header.left_center(),
                Align2::LEFT_CENTER,
                &title,
                font(Face::Bold, 21.0),
                look.palette.ink,
            );
            widgets::describe(ui, ui.scope_id().with("title"), header, egui::Role::Label, || {
                title.to_string()
            });
            let close = Button::new(look.lang.text("close")).icon_only(Icon::Close).quiet();
            if close
                .put(ui, "close", Row { rest: header, gap: 0.0 }.right(44.0), look.palette)
                .clicked()
            {
                ui.close();
            }
            let mut sharing = about.sharing.as_deref_mut().filter(|_| self == Self::Share);
            sharing.iter_mut().for_each(|sharing| sharing.tabs(ui, look));
            let height = (room.y - (ui.cursor().top() - header.bottom())).min(720.0);
            // Its tabs would move under the pointer, if each had a height of its own.
            ScrollArea::vertical()
                .id_salt(sharing.as_ref().map(|sharing| sharing.tab))
                .auto_shrink([true, sharing.is_none()])
                .max_height(height)
                .min_scrolled_height(height)
                .content_margin(2)
                .show(ui, |ui| match self {
                    Self::Settings => settings(ui, look, about.zoom, about.progress, intents),
                    Self::Progress => progress::records(ui, about.progress, look, intents),
                    Self::Picture => player_image::portrait(ui, look, intents),
                    Self::Open => about.pasting.show(ui, look, intents),
                    Self::Share | Self::Qr => sharing
                        .into_iter()
                        .for_each(|sharing| sharing.show(ui, look, about.progress, intents)),
                    Self::StartFresh => progress::start_fresh(ui, look, intents),
                    Self::Term(_) => term
                        .into_iter()
                        .for_each(|each| term::term(ui, each, about.is_home, look, intents)),
                    Self::Keys => {
                        key_list(ui, look, &keys::LIST);
                        label(
                            ui,
                            look,
                            &look.lang.text("keys-presenting"),
                            Setting::prose(17, 36).bold(),
                            look.palette.ink,
                        );
                        key_list(ui, look, &keys::PRESENTING);
                        // The list has nothing to focus, so the arrows scroll it.
                        widgets::scroll_with_arrows(ui);
                    }
                });
        });
        if modal.should_close() {
            intents.push(Intent::Dialog(None));
        }
    }
}

fn settings(
    ui: &mut Ui,
    look: &mut Look,
    zoom: &Zoom,
    progress: &Progress,
    intents: &mut Vec<Intent>,
) {
    let Look { lang, palette, .. } = *look;
    let theme = ui.options(|options| options.theme_preference);

    let sections = [
        (
            "language",
            Lang::ALL
                .map(|each| {
                    (
                        Button::new(each.text("language-name")).selected(each == lang),
                        Intent::Speak(each),
                    )
                })
                .into(),
        ),
        (
            "theme",
            THEMES
                .map(|(name, each)| {
                    (
                        Button::new(lang.text(&format!("theme-{name}"))).selected(each == theme),
                        Intent::Wear(each),
                    )
                })
                .into(),
        ),
        (
            "text-size",
            vec![
                (Button::new(lang.text("smaller")).icon_only(Icon::Minus), Intent::Zoom(-1)),
                (
                    Button::new(format!("{}%", zoom.percent)).hint(lang.text("usual-size")),
                    Intent::UsualZoom,
                ),
                (Button::new(lang.text("larger")).icon_only(Icon::Plus), Intent::Zoom(1)),
            ],
        ),
        (
            "sound",
            [("switch-on", true), ("switch-off", false)]
                .map(|(name, is_on)| {
                    (
                        Button::new(lang.text(name)).selected(is_on != look.is_muted),
                        Intent::Sound(Some(is_on)),
                    )
                })
                .into(),
        ),
        (
            "character",
            vec![(Button::new(lang.text("my-picture")), Intent::Dialog(Some(Dialog::Picture)))],
        ),
        (
            "keyboard",
            vec![(
                Button::new(lang.text("see-keys")).icon(Icon::Keyboard),
                Intent::Dialog(Some(Dialog::Keys)),
            )],
        ),
    ];
    for (title, buttons) in sections {
        label(ui, look, &lang.text(title), Setting::prose(14, 20).bold(), palette.guide);
        ui.horizontal_wrapped(|ui| {
            for (button, intent) in buttons {
                if button.show(ui, palette).clicked() {
                    intents.push(intent);
                }
            }
        });
        ui.add_space(8.0);
    }
    share::school_field(ui, look, progress, intents);
    if let Some(open_book) = platform::OPEN_BOOK {
        if Button::new(lang.text("web-book")).show(ui, palette).clicked() {
            open_book();
        }
        ui.add_space(8.0);
    }
    let about = lang.format("about", &[("version", env!("CARGO_PKG_VERSION"))]);
    label(ui, look, &about, Setting::prose(13, 19), palette.guide);
}

fn key_list(ui: &mut Ui, look: &mut Look, list: &[(&str, &str)]) {
    let width = ui.available_width();
    let is_stacked = width < 480.0;
    let indent = if is_stacked { vec2(0.0, 28.0) } else { vec2(214.0, 2.0) };
    for &(keys, message) in list {
        let meaning = [Span::plain(look.lang.text(message))];
        let meaning = Text::new(ui, look, &meaning, Setting::prose(15, 22), width - indent.x);
        let (id, rect) = ui.allocate_space(vec2(width, meaning.height() + indent.y + 2.0));
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, 26.0)), gap: 4.0 };
        for key in keys.split(' ') {
            let key = if ui.os().is_mac() { key.replace("Ctrl", "Cmd") } else { key.to_owned() };
            let name = ui.painter().layout_no_wrap(key, font(Face::Code, 14.0), look.palette.ink);
            let cap = row.left((name.size().x + 14.0).max(26.0));
            ui.painter().rect(
                cap,
                6.0,
                look.palette.background,
                (1.0, look.palette.outline),
                egui::StrokeKind::Inside,
            );
            ui.painter().galley(cap.center() - name.size() / 2.0, name, look.palette.ink);
        }
        meaning.put(ui, look, id, rect.min + indent, look.palette.ink);
        ui.accesskit_node_builder(id, |node| node.set_description(keys));
    }
}
