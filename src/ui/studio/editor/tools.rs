//! The row of buttons above the text, and the keys that a touch device gets.

use super::{cut_top, text_id};
use crate::{
    base::text::Lang,
    studio::editing::{Command, Document, Motion},
    ui::kit::{
        context::UiContext,
        touch,
        widgets::{self, Button, Icon, Row},
    },
};
use egui::{Rect, ScrollArea, Ui, scroll_area::ScrollBarVisibility, vec2};

/// The signs that a device's own keyboard hides behind another page, most used first.
const SYMBOLS: &str = "():=.,\"_+-*/<>[]#'%!{}";
const KEY_SIZE: f32 = 44.0;

/// What a button asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Edit(Command),
    Copy,
    Cut,
    Find,
    Help,
}

/// What the buttons show.
pub struct State<'a> {
    pub document: &'a Document,
    pub is_finding: bool,
    pub shows_help: bool,
}

#[derive(Default)]
pub struct Tools {
    /// What was last copied here. A browser does not let a button read the system's clipboard.
    pub copied: String,
}

impl Tools {
    /// Shows the buttons at the top of `rest`, where a device's keyboard does not cover them.
    pub fn show(
        &self,
        ui: &mut Ui,
        cx: &UiContext,
        rest: &mut Rect,
        state: &State,
    ) -> Option<Tool> {
        let is_touch = touch::is_in_use(ui);
        let mut tool =
            toolbar(ui, cx, cut_top(rest, if is_touch { KEY_SIZE } else { 34.0 }), state);
        if is_touch && ui.memory(|memory| memory.has_focus(text_id())) {
            tool = tool.or(self.keys(ui, cx, cut_top(rest, KEY_SIZE + 4.0), state.document));
        }
        ui.painter().hline(rest.x_range(), rest.top(), (1.0, cx.palette.border));
        cut_top(rest, 1.0);
        tool
    }

    fn key_list(&self, lang: Lang, document: &Document) -> Vec<(Button<'static>, Tool)> {
        let named = |id| Button::new(lang.text(id)).small();
        let paste = (!self.copied.is_empty())
            .then(|| (named("edit-paste"), Tool::Edit(Command::Paste(self.copied.clone()))));
        if !document.selection().is_empty() {
            let all = (named("edit-select-all"), Tool::Edit(Command::SelectAll));
            return [(named("edit-cut"), Tool::Cut), (named("edit-copy"), Tool::Copy)]
                .into_iter()
                .chain(paste)
                .chain([all])
                .collect();
        }
        let moves = [
            ("edit-left", Icon::Previous, Motion::Left),
            ("edit-right", Icon::Next, Motion::Right),
        ]
        .map(|(id, icon, motion)| (named(id).icon_only(icon), Tool::Edit(Command::Move(motion))));
        let symbols = SYMBOLS.chars().map(|sign| {
            (Button::new(sign.to_string()).large(), Tool::Edit(Command::Type(sign.into())))
        });
        paste.into_iter().chain(moves).chain(symbols).collect()
    }

    fn keys(&self, ui: &mut Ui, cx: &UiContext, rect: Rect, document: &Document) -> Option<Tool> {
        let ui = &mut widgets::region(ui, "keys", rect.shrink2(vec2(4.0, 0.0)));
        let scroll = ScrollArea::horizontal()
            .id_salt(document.selection().is_empty())
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let mut pressed = None;
            for (index, (button, tool)) in self.key_list(cx.lang, document).into_iter().enumerate()
            {
                let (_, rect) =
                    ui.allocate_space(vec2((button.width(ui) + 4.0).max(KEY_SIZE), KEY_SIZE));
                if button.without_tip().put(ui, index, rect.shrink(2.0), cx.palette).clicked() {
                    pressed = Some(tool);
                }
            }
            pressed
        };
        scroll.show(ui, |ui| ui.horizontal(row).inner).inner
    }
}

fn toolbar(ui: &Ui, cx: &UiContext, rect: Rect, state: &State) -> Option<Tool> {
    let (lang, document) = (cx.lang, state.document);
    let icon = |id, icon| Button::new(lang.text(id)).icon_only(icon).quiet();
    let sign = |id, sign| Button::new(sign).spoken(lang.text(id)).quiet();
    let buttons = [
        (icon("edit-undo", Icon::Undo).enabled(document.can_undo()), Tool::Edit(Command::Undo)),
        (icon("edit-redo", Icon::Redo).enabled(document.can_redo()), Tool::Edit(Command::Redo)),
        (icon("edit-dedent", Icon::Dedent), Tool::Edit(Command::Dedent)),
        (icon("edit-indent", Icon::Indent), Tool::Edit(Command::Indent)),
        (sign("edit-comment", "#"), Tool::Edit(Command::ToggleComment)),
        (icon("edit-find", Icon::Find).filled(state.is_finding), Tool::Find),
    ];
    let mut row = Row { rest: rect.shrink2(vec2(6.0, 2.0)), gap: 2.0 };
    let mut pressed = None;
    let width = (rect.height() - 2.0).min(row.rest.width() / 7.0 - row.gap);
    for (index, (button, tool)) in buttons.into_iter().enumerate() {
        if button.put(ui, ("tool", index), row.left(width), cx.palette).clicked() {
            pressed = Some(tool);
        }
    }
    let help = Button::switch(lang.text("edit-help"), state.shows_help)
        .filled(false)
        .small()
        .quiet()
        .hint(lang.text("edit-help-hint"));
    let has_room = help.width(ui) <= row.rest.width();
    let help = help.named(has_room);
    let rect = row.right(help.width(ui));
    pressed.or(help.put(ui, "help", rect, cx.palette).clicked().then_some(Tool::Help))
}
