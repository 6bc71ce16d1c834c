//! The Settings dialog.

use super::share;
use crate::{
    base::text::Lang,
    learn::progress::Progress,
    platform,
    ui::{
        action::{AppAction, Dialog},
        kit::{
            context::UiContext,
            theme::THEMES,
            widgets::{Button, Icon, TextStyle, label},
        },
        shell::Zoom,
    },
};
use egui::Ui;

pub fn show(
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
                        AppAction::SetSound(is_on),
                    )
                })
                .into(),
        ),
        (
            "my-work",
            vec![(
                Button::new(lang.text("works-see")).icon(Icon::Folder),
                AppAction::ShowWorks(None),
            )],
        ),
        (
            "character",
            vec![(Button::new(lang.text("my-picture")), AppAction::ShowDialog(Dialog::Picture))],
        ),
        (
            "keyboard",
            vec![(
                Button::new(lang.text("see-keys")).icon(Icon::Keyboard),
                AppAction::ShowDialog(Dialog::Keys),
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
    let about = lang.format("about", &[("version", env!("CARGO_PKG_VERSION"))]);
    label(ui, cx, &about, TextStyle::prose(13, 19), palette.guide);
}
