//! A box to type a number in.

use super::keypad::{Keypad, Outcome};
use crate::{
    base::{quantity::Face, text::number},
    ui::kit::{context::UiContext, fonts::font, rounded_rect::rounded, theme::Palette, touch},
};
use egui::{
    Align2, Color32, CursorIcon, Id, Key, Rect, Sense, Stroke, TextEdit, Ui, WidgetInfo,
    text::{CCursor, CCursorRange},
    vec2,
};

const PADDING: f32 = 7.0;

/// Describes one number field for one frame.
pub struct Entry<'a> {
    pub name: &'a str,
    /// Returns the text that the field shows while it is not being typed in.
    pub text: &'a dyn Fn() -> String,
    /// Whether the field takes an expression, so that its keypad has π, √, / and × too.
    pub takes_expressions: bool,
    pub is_locked: bool,
}

/// The state of a group of number fields, of which at most one is being typed in.
#[derive(Default)]
pub struct NumberField {
    typing: Option<TypedText>,
    keypad: Option<(Id, Keypad)>,
}

/// The text of the field that has the keyboard.
struct TypedText {
    id: Id,
    text: String,
    /// Whether the user has edited the text. Unedited text is a rounded value, which must not
    /// replace the exact one.
    changed: bool,
}

impl NumberField {
    pub fn is_typing_in(&self, id: Id) -> bool {
        self.typing.as_ref().is_some_and(|typing| typing.id == id)
    }

    /// Gives a field the keyboard before it is shown, so that it takes this frame's typing in place of `text`.
    pub fn focus(&mut self, ui: &Ui, id: Id, text: String) {
        ui.memory_mut(|memory| memory.request_focus(id));
        self.begin_typing(ui, id, text);
    }

    /// Shows a field in `rect`. Returns what was typed, in the frame in which it is entered.
    pub fn put(
        &mut self,
        ui: &mut Ui,
        id: Id,
        rect: Rect,
        entry: &Entry,
        cx: &UiContext,
    ) -> Option<String> {
        let name = entry.name;
        let Some(mut typing) = self.typing.take_if(|typing| typing.id == id) else {
            self.show_idle(ui, id, rect, entry, cx.palette);
            let (_, keypad) = self.keypad.as_mut().filter(|(owner, _)| *owner == id)?;
            let Outcome::Closed(typed) = keypad.show(ui, rect, name, cx) else { return None };
            self.keypad = None;
            return typed;
        };
        let edit = TextEdit::singleline(&mut typing.text).id(id).char_limit(number::MAX_LENGTH + 1);
        let edit = edit.margin(vec2(PADDING, 2.0)).align(Align2::RIGHT_CENTER);
        let response = ui.place(rect, edit).accessible_name(name);
        typing.changed |= response.changed();
        if response.has_focus() {
            self.typing = Some(typing);
            return None;
        }
        (typing.changed && !ui.input(|input| input.key_pressed(Key::Escape))).then_some(typing.text)
    }

    /// Paints a field that is not being typed in. When it gets the focus, it becomes a real
    /// `TextEdit` with all its text selected.
    fn show_idle(&mut self, ui: &Ui, id: Id, rect: Rect, entry: &Entry, palette: &Palette) {
        let response =
            ui.interact(rect, id, if entry.is_locked { Sense::hover() } else { Sense::click() });
        let Entry { name, text: shown, .. } = *entry;
        response.widget_info(|| WidgetInfo {
            label: Some(name.into()),
            ..WidgetInfo::text_edit(true, shown(), shown(), "")
        });
        if response.clicked() && touch::is_in_use(ui) {
            self.keypad = Some((id, Keypad::new(shown(), entry.takes_expressions)));
        } else if response.clicked() {
            response.request_focus();
        }
        if response.has_focus() {
            // Typing waits a frame if a field further down has yet to return its text.
            if self.typing.as_ref().is_none_or(|other| ui.read_response(other.id).is_none()) {
                self.begin_typing(ui, id, shown());
                response.scroll_to_me(None);
            }
            ui.request_repaint();
        }
        if ui.is_rect_visible(rect) {
            let edge = if response.hovered() { palette.guide } else { palette.outline };
            ui.painter().add(rounded(
                ui.painter(),
                rect,
                7.0,
                Color32::TRANSPARENT,
                Stroke::new(1.0, edge),
            ));
            let (text, right) = (shown(), rect.right_center() - vec2(PADDING, 0.0));
            let size = (rect.width() * 1.38 / text.chars().count() as f32).floor().clamp(9.0, 15.0);
            ui.painter().text(
                right,
                Align2::RIGHT_CENTER,
                text,
                font(Face::Regular, size),
                palette.ink,
            );
        }
        if response.hovered() && !entry.is_locked {
            ui.set_cursor_icon(CursorIcon::Text);
        }
    }

    fn begin_typing(&mut self, ui: &Ui, id: Id, text: String) {
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui, id);
        self.typing = Some(TypedText { id, text, changed: false });
    }
}
