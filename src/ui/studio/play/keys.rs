//! The keyboard as a program sees it: keys by pygame's names, each with the text that it types.

use crate::studio::run::Input;
use egui::{Event, Key};

/// The name that `pygame.key.name` gives, if pygame has the key.
pub fn pygame_name(key: Key) -> Option<String> {
    let name = match key {
        Key::Enter => "return",
        Key::PageUp => "page up",
        Key::PageDown => "page down",
        Key::ShiftLeft => "left shift",
        Key::ShiftRight => "right shift",
        Key::ControlLeft => "left ctrl",
        Key::ControlRight => "right ctrl",
        Key::AltLeft => "left alt",
        Key::AltRight => "right alt",
        Key::CapsLock => "caps lock",
        Key::Minus => "-",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        Key::Backslash | Key::IntlBackslash => "\\",
        Key::Semicolon => ";",
        Key::Colon => ":",
        Key::Quote => "'",
        Key::Backtick => "`",
        Key::Equals => "=",
        Key::Plus => "+",
        Key::OpenBracket => "[",
        Key::CloseBracket => "]",
        _ => {
            const NAMED: &str =
                "left right up down escape tab backspace space insert delete home end";
            let name = key.name().to_lowercase();
            let is_function = name.strip_prefix('f').is_some_and(|rest| rest.parse::<u8>().is_ok());
            let is_known =
                name.len() == 1 || is_function || NAMED.split(' ').any(|known| known == name);
            return is_known.then_some(name);
        }
    };
    Some(name.to_owned())
}

/// A key that is down. Its release may name another letter, as when Shift has come between.
struct HeldKey {
    key: Key,
    position: Option<Key>,
    name: String,
}

/// Turns egui's key events into a program's.
#[derive(Default)]
pub struct Keyboard(Vec<HeldKey>);

impl Keyboard {
    /// `takes` says whether a key that has gone down is for the program.
    pub fn read(&mut self, events: &[Event], takes: impl Fn(Key) -> bool) -> Vec<Input> {
        // A desktop sends the text after its key and a browser before, but both keep the order.
        let mut texts = events.iter().filter_map(|event| match event {
            Event::Text(text) => Some(text),
            _ => None,
        });
        let mut inputs = Vec::new();
        for event in events {
            let Event::Key { key, physical_key: position, pressed, modifiers, .. } = *event else {
                continue;
            };
            let held = self.0.iter().position(|held| match position {
                Some(_) => held.position == position,
                None => held.key == key,
            });
            if !pressed {
                inputs.extend(held.map(|index| Input::KeyUp { name: self.0.remove(index).name }));
                continue;
            }
            // pygame names a key by what it types with no Shift.
            let is_letter = key.name().len() == 1 && key.name().starts_with(char::is_alphabetic);
            let unshifted = position.filter(|_| modifiers.shift && !is_letter).unwrap_or(key);
            let Some(name) = pygame_name(unshifted) else { continue };
            let text = (name.len() == 1 || key == Key::Space).then(|| texts.next()).flatten();
            // macOS sends no release for a key that went down with Command.
            if held.is_none() && takes(key) && !modifiers.mac_cmd {
                inputs.push(match text {
                    Some(text) => Input::KeyDown { name: name.clone(), text: text.clone() },
                    None => Input::key_down(&name),
                });
                self.0.push(HeldKey { key, position, name });
            }
        }
        inputs
    }

    pub fn release_all(&mut self) -> Vec<Input> {
        self.0.drain(..).map(|held| Input::KeyUp { name: held.name }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Modifiers;

    fn event(key: Key, position: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: Some(position), pressed, repeat: false, modifiers }
    }

    #[test]
    fn a_shifted_sign_is_its_own_key_whichever_side_the_text_comes_on() {
        let press = event(Key::Questionmark, Key::Slash, true, Modifiers::SHIFT);
        let release = event(Key::Slash, Key::Slash, false, Modifiers::NONE);
        let text = Event::Text("?".into());
        let expected = [
            Input::KeyDown { name: "/".into(), text: "?".into() },
            Input::KeyUp { name: "/".into() },
        ];
        for events in [[press.clone(), text.clone(), release.clone()], [text, press, release]] {
            assert_eq!(Keyboard::default().read(&events, |_| true), expected);
        }
    }

    #[test]
    fn a_letter_follows_the_layout_and_a_repeat_is_no_press() {
        // A French keyboard has Z where an English one has W.
        let press = event(Key::Z, Key::W, true, Modifiers::NONE);
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.read(&[press.clone(), press], |_| true), [Input::key_down("z")]);
        assert_eq!(keyboard.release_all(), [Input::KeyUp { name: "z".into() }]);
    }
}
