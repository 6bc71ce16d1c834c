//! Two places where egui would lose the keyboard user's typing or their place.

use egui::{Context, Event, Id, Key, Modifiers, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct Focus {
    /// Input that has been put off to the next frame.
    later: Vec<Event>,
    /// The control that had the focus in the last pass.
    focused: Option<Id>,
    has_enter: bool,
    /// The field that Enter has left, until something else takes the focus.
    left_by_enter: Option<Id>,
}

fn moves_focus(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Escape | Key::Tab, pressed: true, .. })
}

impl Plugin for Focus {
    fn debug_name(&self) -> &'static str {
        "focus"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // egui moves the focus before a field has read the frame's text, so a slow frame would drop what was typed last.
        input.events.splice(0..0, self.later.drain(..));
        let typed = input.events.iter().position(|event| matches!(event, Event::Text(_)));
        let after_text = |typed| Some(typed + input.events[typed..].iter().position(moves_focus)?);
        if let Some(index) = typed.and_then(after_text) {
            self.later = input.events.split_off(index);
            ctx.request_repaint();
        }

        let is_enter =
            |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, .. });
        self.has_enter = input.events.iter().any(is_enter);

        // With no focus, Tab would start again from the top of the window.
        let is_tab = |event: &Event| {
            matches!(
                event,
                Event::Key { key: Key::Tab, pressed: true, modifiers: Modifiers::NONE, .. }
            )
        };
        if let Some(index) = input.events.iter().position(is_tab)
            && let Some(field) = self.left_by_enter.take()
            && ctx.read_response(field).is_some_and(|field| field.sense.is_focusable())
        {
            input.events.remove(index);
            ctx.memory_mut(|memory| memory.request_focus(field));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let before = std::mem::replace(&mut self.focused, ui.memory(|memory| memory.focused()));
        if self.focused.is_some() || ui.input(|input| input.pointer.any_pressed()) {
            self.left_by_enter = None;
        } else if before.is_some() && self.has_enter {
            self.left_by_enter = before;
        }
    }
}
