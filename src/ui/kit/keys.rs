//! The keys that were pressed in this frame.

use egui::{Context, Event, Key, Modifiers};

/// One press of a key, or one repeat of a held key.
#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Key,
    pub modifiers: Modifiers,
    pub repeat: bool,
}

/// Returns this frame's key presses, except those with Alt, which belong to the browser and the
/// system.
pub fn key_presses(ctx: &Context) -> Vec<KeyPress> {
    let key_press = |event: &Event| match *event {
        Event::Key { key, modifiers, repeat, pressed: true, .. } if !modifiers.alt => {
            Some(KeyPress { key, modifiers, repeat })
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(key_press).collect())
}
