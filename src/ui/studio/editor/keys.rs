//! What the keyboard and the input method mean to the editor.

use crate::{
    studio::editing::{Command, Motion},
    ui::kit::code::HistoryStep,
};
use egui::{Event, ImeEvent, Key, Modifiers, Ui, os::OperatingSystem};
use std::ops::Range;

/// One thing that the keyboard asks for.
#[derive(Debug, PartialEq)]
pub enum Input {
    Edit(Command),
    /// The input method has changed its unfinished text.
    Composing,
    Copy,
    Cut,
    Suggest,
    Help,
    FindNext {
        is_backward: bool,
    },
    Escape,
}

/// What an input method is composing. It is painted at the cursor, but is no part of the file yet.
#[derive(Default)]
pub struct Preedit {
    pub text: String,
    /// The characters that are being converted.
    pub active: Option<Range<usize>>,
}

impl Preedit {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

/// Returns this frame's input in order. While text is being composed, keys belong to the input method.
pub fn read(ui: &Ui, preedit: &mut Preedit, page_lines: isize) -> Vec<Input> {
    let is_apple = matches!(ui.os(), OperatingSystem::Mac | OperatingSystem::IOS);
    let (mut inputs, mut has_just_committed) = (Vec::new(), false);
    for event in ui.input(|input| input.events.clone()) {
        let follows_commit = std::mem::take(&mut has_just_committed);
        match event {
            Event::Ime(ImeEvent::Preedit { text, active_range_chars }) => {
                // Some systems clear the text just before they commit it.
                has_just_committed = text.is_empty() && !preedit.is_empty();
                inputs.extend((!text.is_empty()).then_some(Input::Composing));
                *preedit =
                    Preedit { text: text.replace(['\n', '\r'], ""), active: active_range_chars };
            }
            Event::Ime(ImeEvent::Commit(text)) => {
                has_just_committed = follows_commit || !std::mem::take(preedit).is_empty();
                if !matches!(&*text, "" | "\n" | "\r") {
                    inputs.push(Input::Edit(if has_just_committed {
                        Command::Insert(text)
                    } else {
                        Command::Type(text)
                    }));
                }
            }
            Event::Ime(ImeEvent::DeleteSurrounding { before_chars, after_chars }) => {
                let extend = |motion, count| {
                    std::iter::repeat_n(motion, count).flat_map(|motion| {
                        [Command::Extend(motion), Command::Insert(String::new())]
                    })
                };
                inputs.extend(
                    extend(Motion::Left, before_chars)
                        .chain(extend(Motion::Right, after_chars))
                        .map(Input::Edit),
                );
            }
            _ if !preedit.is_empty() => {}
            // The Enter that ends a composition must not also start a line.
            Event::Key { key: Key::Enter, .. } if follows_commit => {}
            Event::Key { key, modifiers, pressed: true, .. } => {
                inputs.extend(of_key(key, modifiers, is_apple, page_lines));
            }
            Event::Text(text) if !matches!(&*text, "" | "\n" | "\r") => {
                inputs.push(Input::Edit(Command::Type(text)));
            }
            Event::Paste(text) if !text.is_empty() => {
                inputs.push(Input::Edit(Command::Paste(text)));
            }
            Event::Copy => inputs.push(Input::Copy),
            Event::Cut => inputs.push(Input::Cut),
            _ => {}
        }
    }
    inputs
}

fn of_key(key: Key, modifiers: Modifiers, is_apple: bool, page_lines: isize) -> Option<Input> {
    let Modifiers { shift, command, ctrl, alt, mac_cmd } = modifiers;
    let by_word = if is_apple { alt } else { ctrl };
    let motion = match key {
        Key::ArrowLeft | Key::Backspace if mac_cmd => Some(Motion::LineStart),
        Key::ArrowRight | Key::Delete if mac_cmd => Some(Motion::LineEnd),
        Key::ArrowUp if mac_cmd => Some(Motion::Start),
        Key::ArrowDown if mac_cmd => Some(Motion::End),
        Key::ArrowLeft | Key::Backspace => {
            Some(if by_word { Motion::WordLeft } else { Motion::Left })
        }
        Key::ArrowRight | Key::Delete => {
            Some(if by_word { Motion::WordRight } else { Motion::Right })
        }
        Key::ArrowUp => Some(Motion::Lines(-1)),
        Key::ArrowDown => Some(Motion::Lines(1)),
        Key::PageUp => Some(Motion::Lines(-page_lines)),
        Key::PageDown => Some(Motion::Lines(page_lines)),
        Key::Home => Some(if command { Motion::Start } else { Motion::LineStart }),
        Key::End => Some(if command { Motion::End } else { Motion::LineEnd }),
        _ => None,
    };
    // On Windows, AltGr is Ctrl with Alt, and types characters such as brackets.
    let command = command && !alt;
    Some(Input::Edit(match (key, motion) {
        (Key::Backspace | Key::Delete, Some(motion)) => Command::Delete(motion),
        (_, Some(motion)) if shift => Command::Extend(motion),
        (_, Some(motion)) => Command::Move(motion),
        (Key::Enter, _) if !command => Command::NewLine,
        (Key::Tab, _) if !ctrl && !alt => {
            if shift {
                Command::Dedent
            } else {
                Command::Tab
            }
        }
        (Key::CloseBracket, _) if command => Command::Indent,
        (Key::OpenBracket, _) if command => Command::Dedent,
        (Key::Slash, _) if command => Command::ToggleComment,
        (Key::A, _) if command => Command::SelectAll,
        (Key::Space, _) if ctrl && !alt => return Some(Input::Suggest),
        (Key::F1, _) => return Some(Input::Help),
        (Key::F3, _) => return Some(Input::FindNext { is_backward: shift }),
        (Key::Escape, _) => return Some(Input::Escape),
        _ => match HistoryStep::of_key(key, modifiers)? {
            HistoryStep::Undo => Command::Undo,
            HistoryStep::Redo => Command::Redo,
        },
    }))
}
