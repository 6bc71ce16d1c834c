//! What the program has printed, and the field for `input()`.

use crate::{
    base::quantity::{Face, Role},
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            code::with_code,
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Row, Text, TextStyle, region, tappable},
        },
        studio::{CONTROL_SIDE, Focus, StudioScreen, play::State},
    },
};
use egui::{Align2, Key, Label, Margin, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};

/// No more of the end of the output is laid out, as a program may print at every frame.
const MAX_SHOWN_BYTES: usize = 30_000;
const MAX_SHOWN_LINES: usize = 500;
const MAX_ANSWER_CHARS: usize = 1_000;

/// The end of `output` that is shown, and whether anything comes before it.
fn tail(output: &str, max_lines: usize) -> (&str, bool) {
    let end = &output[output.ceil_char_boundary(output.len().saturating_sub(MAX_SHOWN_BYTES))..];
    let end = end.rmatch_indices('\n').nth(max_lines).map_or(end, |(at, _)| &end[at + 1..]);
    (end.strip_suffix('\n').unwrap_or(end), end.len() < output.len())
}

impl StudioScreen {
    pub(in crate::ui::studio) fn console(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let Some(player) = &self.player else { return };
        let (lang, palette, is_asking) = (cx.lang, cx.palette, player.state() == State::Asking);
        let field_height = if is_asking { CONTROL_SIDE + 10.0 } else { 0.0 };
        let (text, field) =
            rect.shrink(3.0).split_top_bottom_at_y(rect.bottom() - 3.0 - field_height);
        // Under a game that is playing there is no time to scroll back.
        let is_under_game = player.is_playing() && player.has_picture();
        let output = self.printed_by_step(player.output(), player.run().output().total());
        let is_at_end = self.is_at_end_of_frame();
        let (output, is_cut) = tail(output, if is_under_game { 8 } else { MAX_SHOWN_LINES });
        let failure = player.failure().filter(|_| player.state() == State::Failed && is_at_end);
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .stick_to_bottom(true)
            .min_scrolled_height(0.0);
        area.content_margin(Margin::symmetric(12, 8)).show(
            &mut region(ui, "console", text),
            |ui| {
                widgets::scroll_by_keys(ui, &lang.text("studio-console"), palette);
                let parts = [
                    (if is_cut { "…" } else { "" }, palette.guide),
                    (output, palette.ink),
                    (
                        failure.map_or("", |failure| failure.traceback.trim_end()),
                        palette.role(Role::Hit),
                    ),
                ];
                for (words, colour) in parts.into_iter().filter(|(words, _)| !words.is_empty()) {
                    let words = RichText::new(words).font(font(Face::Code, 14.0)).color(colour);
                    ui.add(Label::new(words.line_height(Some(21.0))).wrap().selectable(true));
                }
                // The editor explains an error that has a line.
                if let Some(failure) = failure.filter(|failure| failure.place.is_none()) {
                    let words = with_code(&failure.message(lang));
                    Text::new(ui, cx, &words, TextStyle::prose(16, 24), ui.available_width()).show(
                        ui,
                        cx,
                        palette.ink,
                    );
                }
            },
        );
        if !is_asking {
            return;
        }
        let mut row = Row { rest: field.shrink2(vec2(8.0, 5.0)), gap: 6.0 };
        let send = Button::new(lang.text("studio-send")).filled(true);
        let send_place = row.right(send.width(ui));
        let name = lang.text("studio-answer");
        let edit = TextEdit::singleline(&mut self.answer)
            .id(ui.scope_id().with("answer"))
            .char_limit(MAX_ANSWER_CHARS);
        let edit = edit
            .hint_text(&*name)
            .font(font(Face::Code, 15.0))
            .margin(vec2(10.0, 4.0))
            .align(Align2::LEFT_CENTER);
        let response = ui.place(row.rest, tappable(edit)).accessible_name(name);
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if self.wanted_focus.take_if(|focus| *focus == Focus::Stage).is_some() {
            response.request_focus();
        }
        if send.put(ui, "send", send_place, palette).clicked() || is_entered {
            actions.push(StudioAction::Answer(std::mem::take(&mut self.answer)).into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_the_output_is_whole_lines_or_whole_characters() {
        assert_eq!(tail("a\nb\nc\n", 2), ("b\nc", true));
        assert_eq!(tail("a\nName? ", 2), ("a\nName? ", false));
        assert_eq!(tail(&("あ".repeat(20_000) + "!"), 2).0.chars().count(), 10_000);
    }
}
