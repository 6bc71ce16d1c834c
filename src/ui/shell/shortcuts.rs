//! The keys that work on every screen, and pasting.

use crate::{
    lessons,
    ui::{
        action::{AppAction, Dialog, LessonSlot},
        kit::keys::{KeyPress, key_presses},
    },
};
use egui::{Context, Event, Key};

/// What the buttons of one clicker or another send.
const CLICKER: [Key; 8] = [
    Key::PageDown,
    Key::PageUp,
    Key::ArrowRight,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::ArrowUp,
    Key::B,
    Key::Period,
];

/// What decides which shortcuts are on.
#[derive(Clone, Copy)]
pub struct Shortcuts {
    /// False while a dialog, a text field or the map editor has the keyboard. Only zooming, and a
    /// clicker's way out of a dialog, then work.
    pub takes_keys: bool,
    pub is_home: bool,
    /// A lesson's presenter has its own use for Escape.
    pub is_in_lesson: bool,
    pub is_presenting: bool,
    pub dialog: Option<Dialog>,
}

impl Shortcuts {
    pub fn read(self, ctx: &Context) -> Vec<AppAction> {
        let Self { takes_keys, is_home, is_in_lesson, is_presenting, dialog } = self;
        let action = |KeyPress { key, modifiers, repeat }| match key {
            Key::Plus | Key::Equals if modifiers.command => Some(AppAction::ShiftZoom(1)),
            Key::Minus if modifiers.command => Some(AppAction::ShiftZoom(-1)),
            Key::Num0 if modifiers.command => Some(AppAction::ResetZoom),
            Key::PageDown | Key::PageUp if is_presenting && dialog.is_some() && !repeat => {
                Some(AppAction::CloseDialog)
            }
            _ if matches!(dialog, Some(Dialog::Qr | Dialog::ProgramQr | Dialog::HandOutQr))
                && CLICKER.contains(&key)
                && !repeat =>
            {
                Some(AppAction::CloseDialog)
            }
            _ if !takes_keys || modifiers.command || repeat => None,
            Key::Questionmark | Key::F1 => Some(AppAction::ShowDialog(Dialog::Keys)),
            Key::H if !is_home => Some(AppAction::GoHome),
            Key::Escape if is_presenting && !is_in_lesson => Some(AppAction::SetPresenting(false)),
            Key::F => Some(AppAction::TogglePresenting),
            Key::F5 if !is_presenting => Some(AppAction::SetPresenting(true)),
            Key::O => Some(AppAction::ShowDialog(Dialog::Open)),
            Key::L => Some(AppAction::ToggleLanguage),
            Key::M if !is_presenting || modifiers.shift => Some(AppAction::ToggleSound),
            Key::T => Some(AppAction::ToggleTheme),
            _ => {
                let index = key.name().parse::<usize>().ok()?.checked_sub(1)?;
                (index < lessons::ALL.len())
                    .then_some(AppAction::OpenLesson(LessonSlot::Own(index)))
            }
        };
        let pasted = |event: &Event| match event {
            Event::Paste(text) if takes_keys => Some(AppAction::Paste(text.clone())),
            _ => None,
        };
        let pasted = ctx.input(|input| input.events.iter().find_map(pasted));
        key_presses(ctx).into_iter().filter_map(action).chain(pasted).collect()
    }
}
