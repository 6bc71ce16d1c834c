//! Messages that stay under the top bar until they are closed.

use super::BAR_HEIGHT;
use crate::{
    base::{quantity::Span, text::Lang},
    learn::progress::SaveError,
    model::tilemap::MapWarning,
    platform,
    ui::kit::{
        context::UiContext,
        widgets::{self, Button, Icon, Row, Text, TextStyle},
    },
};
use egui::{Align2, Area, Context, Id, Order, vec2};

const MAX_NOTICES: usize = 3;

/// The notices, newest first. Each is kept in both languages, as the language may change while it
/// shows.
#[derive(Default)]
pub struct Notices(Vec<[String; 2]>);

impl Notices {
    pub fn post(&mut self, words: impl FnMut(Lang) -> String) {
        let words = Lang::ALL.map(words);
        self.0.retain(|old| *old != words);
        self.0.insert(0, words);
        self.0.truncate(MAX_NOTICES);
    }

    /// Posts the interface's message with this id.
    pub fn post_text(&mut self, id: &str) {
        self.post(|lang| lang.text(id).into_owned());
    }

    /// Posts a message that names a file, and the cause of what went wrong with it.
    pub fn post_file_error(&mut self, id: &str, file: &str, cause: impl Fn(Lang) -> String) {
        self.post(|lang| lang.format(id, &[("file", file), ("cause", &cause(lang))]));
    }

    /// Posts all the warnings as one notice.
    pub fn post_warnings(&mut self, warnings: &[MapWarning]) {
        if !warnings.is_empty() {
            self.post(|lang| {
                warnings.iter().map(|warning| warning.message(lang)).collect::<Vec<_>>().join("\n")
            });
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn post_save_error(&mut self, error: &SaveError) {
        self.post(|lang| match error {
            SaveError::Missing => lang.text("saved-missing").into_owned(),
            SaveError::Newer => lang.text("saved-newer").into_owned(),
            SaveError::SetAside { name, had_backup } => lang.format(
                if *had_backup { "saved-restored" } else { "saved-lost" },
                &[("name", name)],
            ),
            SaveError::CannotSave(kind) => lang
                .format("cannot-save", &[("cause", &platform::io_message(&(*kind).into(), lang))]),
        });
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext) {
        if self.0.is_empty() {
            return;
        }
        let width = (ctx.content_rect().width() - 44.0).min(560.0);
        let area = Area::new(Id::unique("notices")).order(Order::Middle);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, BAR_HEIGHT + 6.0)).show(ctx, |ui| {
            let palette = cx.palette;
            let frame = widgets::card(palette).fill(palette.task).stroke((1.0, palette.guide));
            let frame = frame.inner_margin(8).shadow(ui.visuals().popup_shadow);
            self.0.retain(|words| {
                let spans = [Span::plain(&words[cx.lang as usize])];
                let text = Text::new(ui, cx, &spans, TextStyle::prose(15, 22), width - 54.0);
                let shown = frame.show(ui, |ui| {
                    let (id, rect) = ui.allocate_space(vec2(width, text.height().max(36.0)));
                    let corner = rect.left_center() + vec2(8.0, -text.height() / 2.0);
                    text.put(ui, cx, id, corner, palette.ink);
                    let close = Button::new(cx.lang.text("close")).icon_only(Icon::Close).quiet();
                    close.put(ui, (id, "close"), Row { rest: rect, gap: 0.0 }.right(40.0), palette)
                });
                !shown.inner.clicked()
            });
        });
        if ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.0.clear();
            ctx.request_repaint();
        }
    }
}
