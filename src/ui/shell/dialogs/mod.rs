//! The frame of every dialog, the settings, and the list of keys.

mod form;
mod open;
mod player_image;
mod progress;
mod share;
mod term;

pub use open::OpenDialog;
pub use share::ShareDialog;

use super::Zoom;
use crate::{
    base::{
        quantity::{Face, Span},
        text::Lang,
    },
    learn::{glossary, progress::Progress},
    platform,
    ui::{
        action::{AppAction, Dialog},
        kit::{
            context::UiContext,
            fonts::font,
            theme::THEMES,
            widgets::{self, Button, Icon, Row, Text, TextStyle, label},
        },
        lesson::keys,
    },
};
use egui::{Align2, Context, Id, Modal, Rect, ScrollArea, Ui, vec2};

/// What dialogs show of the app.
pub struct DialogContext<'a> {
    pub zoom: &'a Zoom,
    pub progress: &'a Progress,
    pub is_home: bool,
    pub share_dialog: Option<&'a mut ShareDialog>,
    pub open_dialog: &'a mut OpenDialog,
}

impl Dialog {
    pub fn show(
        self,
        ctx: &Context,
        cx: &mut UiContext,
        dialog_cx: &mut DialogContext,
        actions: &mut Vec<AppAction>,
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
                return dialog_cx
                    .share_dialog
                    .iter()
                    .for_each(|share_dialog| share_dialog.show_qr(ctx, cx, actions));
            }
            Self::Term(id) => (id, 440.0),
        };
        let term = if let Self::Term(id) = self { glossary::find(id) } else { None };
        let title = term.map_or_else(|| cx.lang.text(name), |term| term.title(cx.lang));
        let room = ctx.content_rect().size() - vec2(56.0, 120.0);
        let frame = widgets::card(cx.palette).inner_margin(18);
        let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
            ui.set_width(width.min(room.x));
            let (_, header) = ui.allocate_space(vec2(ui.available_width(), 38.0));
            ui.painter().text(
                header.left_center(),
                Align2::LEFT_CENTER,
                &title,
                font(Face::Bold, 21.0),
                cx.palette.ink,
            );
            widgets::describe(ui, ui.scope_id().with("title"), header, egui::Role::Label, || {
                title.to_string()
            });
            let close = Button::new(cx.lang.text("close")).icon_only(Icon::Close).quiet();
            if close
                .put(ui, "close", Row { rest: header, gap: 0.0 }.right(44.0), cx.palette)
                .clicked()
            {
                ui.close();
            }
            let mut share_dialog =
                dialog_cx.share_dialog.as_deref_mut().filter(|_| self == Self::Share);
            share_dialog.iter_mut().for_each(|share_dialog| share_dialog.tabs(ui, cx));
            let height = (room.y - (ui.cursor().top() - header.bottom())).min(720.0);
            // Its tabs would move under the pointer, if each had a height of its own.
            ScrollArea::vertical()
                .id_salt(share_dialog.as_ref().map(|share_dialog| share_dialog.tab))
                .auto_shrink([true, share_dialog.is_none()])
                .max_height(height)
                .min_scrolled_height(height)
                .content_margin(2)
                .show(ui, |ui| match self {
                    Self::Settings => settings(ui, cx, dialog_cx.zoom, dialog_cx.progress, actions),
                    Self::Progress => progress::records(ui, dialog_cx.progress, cx, actions),
                    Self::Picture => player_image::player_image(ui, cx, actions),
                    Self::Open => dialog_cx.open_dialog.show(ui, cx, actions),
                    Self::Share | Self::Qr => share_dialog.into_iter().for_each(|share_dialog| {
                        share_dialog.show(ui, cx, dialog_cx.progress, actions);
                    }),
                    Self::StartFresh => progress::start_fresh(ui, cx, actions),
                    Self::Term(_) => term
                        .into_iter()
                        .for_each(|each| term::term(ui, each, dialog_cx.is_home, cx, actions)),
                    Self::Keys => {
                        key_list(ui, cx, &keys::LIST);
                        label(
                            ui,
                            cx,
                            &cx.lang.text("keys-presenting"),
                            TextStyle::prose(17, 36).bold(),
                            cx.palette.ink,
                        );
                        key_list(ui, cx, &keys::PRESENTING);
                        // The list has nothing to focus, so the arrows scroll it.
                        widgets::scroll_with_arrows(ui);
                    }
                });
        });
        if modal.should_close() {
            actions.push(AppAction::Dialog(None));
        }
    }
}

fn settings(
    ui: &mut Ui,
    cx: &mut UiContext,
    zoom: &Zoom,
    progress: &Progress,
    actions: &mut Vec<AppAction>,
) {
    let UiContext { lang, palette, .. } = *cx;
    let theme = ui.options(|options| options.theme_preference);

    let sections = [
        (
            "language",
            Lang::ALL
                .map(|each| {
                    (
                        Button::new(each.text("language-name")).selected(each == lang),
                        AppAction::SetLanguage(each),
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
                        AppAction::SetTheme(each),
                    )
                })
                .into(),
        ),
        (
            "text-size",
            vec![
                (
                    Button::new(lang.text("smaller")).icon_only(Icon::Minus),
                    AppAction::ShiftZoom(-1),
                ),
                (
                    Button::new(format!("{}%", zoom.percent)).hint(lang.text("usual-size")),
                    AppAction::ResetZoom,
                ),
                (Button::new(lang.text("larger")).icon_only(Icon::Plus), AppAction::ShiftZoom(1)),
            ],
        ),
        (
            "sound",
            [("switch-on", true), ("switch-off", false)]
                .map(|(name, is_on)| {
                    (
                        Button::new(lang.text(name)).selected(is_on != cx.is_muted),
                        AppAction::Sound(Some(is_on)),
                    )
                })
                .into(),
        ),
        (
            "character",
            vec![(Button::new(lang.text("my-picture")), AppAction::Dialog(Some(Dialog::Picture)))],
        ),
        (
            "keyboard",
            vec![(
                Button::new(lang.text("see-keys")).icon(Icon::Keyboard),
                AppAction::Dialog(Some(Dialog::Keys)),
            )],
        ),
    ];
    for (title, buttons) in sections {
        label(ui, cx, &lang.text(title), TextStyle::prose(14, 20).bold(), palette.guide);
        ui.horizontal_wrapped(|ui| {
            for (button, action) in buttons {
                if button.show(ui, palette).clicked() {
                    actions.push(action);
                }
            }
        });
        ui.add_space(8.0);
    }
    share::school_field(ui, cx, progress, actions);
    if let Some(open_book) = platform::OPEN_BOOK {
        if Button::new(lang.text("web-book")).show(ui, palette).clicked() {
            open_book();
        }
        ui.add_space(8.0);
    }
    let dialog_cx = lang.format("about", &[("version", env!("CARGO_PKG_VERSION"))]);
    label(ui, cx, &dialog_cx, TextStyle::prose(13, 19), palette.guide);
}

fn key_list(ui: &mut Ui, cx: &mut UiContext, list: &[(&str, &str)]) {
    let width = ui.available_width();
    let is_stacked = width < 480.0;
    let indent = if is_stacked { vec2(0.0, 28.0) } else { vec2(214.0, 2.0) };
    for &(keys, message) in list {
        let meaning = [Span::plain(cx.lang.text(message))];
        let meaning = Text::new(ui, cx, &meaning, TextStyle::prose(15, 22), width - indent.x);
        let (id, rect) = ui.allocate_space(vec2(width, meaning.height() + indent.y + 2.0));
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, 26.0)), gap: 4.0 };
        for key in keys.split(' ') {
            let key = if ui.os().is_mac() { key.replace("Ctrl", "Cmd") } else { key.to_owned() };
            let name = ui.painter().layout_no_wrap(key, font(Face::Code, 14.0), cx.palette.ink);
            let cap = row.left((name.size().x + 14.0).max(26.0));
            ui.painter().rect(
                cap,
                6.0,
                cx.palette.background,
                (1.0, cx.palette.outline),
                egui::StrokeKind::Inside,
            );
            ui.painter().galley(cap.center() - name.size() / 2.0, name, cx.palette.ink);
        }
        meaning.put(ui, cx, id, rect.min + indent, cx.palette.ink);
        ui.accesskit_node_builder(id, |node| node.set_description(keys));
    }
}
