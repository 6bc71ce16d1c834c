//! The names of keys, and the keys that a source is seen to read.

use crate::{
    python::{Token, TokenKind, tokens},
    studio::project::Project,
};

/// Each key's name in pygame, then what follows `K_` in its constant, then its keysyms in Tk.
/// Letters, digits, function keys and the keypad's digits follow rules, and are not listed.
const KEYS: [(&str, &str, &str); 42] = [
    ("left", "LEFT", "Left"),
    ("right", "RIGHT", "Right"),
    ("up", "UP", "Up"),
    ("down", "DOWN", "Down"),
    ("space", "SPACE", "space"),
    ("return", "RETURN", "Return"),
    ("escape", "ESCAPE", "Escape"),
    ("tab", "TAB", "Tab"),
    ("backspace", "BACKSPACE", "BackSpace"),
    ("delete", "DELETE", "Delete"),
    ("insert", "INSERT", "Insert"),
    ("home", "HOME", "Home"),
    ("end", "END", "End"),
    ("page up", "PAGEUP", "Prior"),
    ("page down", "PAGEDOWN", "Next"),
    ("break", "PAUSE", "Pause"),
    ("caps lock", "CAPSLOCK", "Caps_Lock"),
    ("left shift", "LSHIFT", "Shift_L"),
    ("right shift", "RSHIFT", "Shift_R"),
    ("left ctrl", "LCTRL", "Control_L"),
    ("right ctrl", "RCTRL", "Control_R"),
    ("left alt", "LALT", "Alt_L"),
    ("right alt", "RALT", "Alt_R"),
    ("left meta", "LMETA", "Super_L"),
    ("right meta", "RMETA", "Super_R"),
    ("enter", "KP_ENTER", "KP_Enter"),
    ("[+]", "KP_PLUS", "KP_Add"),
    ("[-]", "KP_MINUS", "KP_Subtract"),
    ("[*]", "KP_MULTIPLY", "KP_Multiply"),
    ("[/]", "KP_DIVIDE", "KP_Divide"),
    ("[.]", "KP_PERIOD", "KP_Decimal"),
    (",", "COMMA", "comma"),
    (".", "PERIOD", "period"),
    ("/", "SLASH", "slash"),
    ("\\", "BACKSLASH", "backslash"),
    (";", "SEMICOLON", "semicolon"),
    ("-", "MINUS", "minus"),
    ("=", "EQUALS", "equal"),
    ("+", "PLUS", "plus"),
    ("[", "LEFTBRACKET", "bracketleft"),
    ("]", "RIGHTBRACKET", "bracketright"),
    ("`", "BACKQUOTE", "grave"),
];

/// The names of the keys that type no sign.
pub fn key_names() -> Vec<&'static str> {
    KEYS.iter()
        .map(|(name, ..)| *name)
        .filter(|name| name.starts_with(char::is_alphabetic))
        .collect()
}

/// Whether pygame has a key of this name.
pub fn is_key_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'!'..=b'@' | b'['..=b'`' | b'a'..=b'z'] | [b'[', b'0'..=b'9', b']'])
        || is_function_key(name)
        || KEYS.iter().any(|(known, ..)| *known == name)
}

fn is_function_key(name: &str) -> bool {
    (1..=15).any(|number| name.strip_prefix('f') == Some(&number.to_string()))
}

/// A letter, a digit or a function key, which has the same name in every library.
fn plain_key(word: &str) -> Option<String> {
    let name = word.to_ascii_lowercase();
    let is_single = name.len() == 1 && name.starts_with(|c: char| c.is_ascii_alphanumeric());
    (is_single || name.len() <= 3 && is_function_key(&name)).then_some(name)
}

/// The key of `K_LEFT`, `keys.LEFT` or `keyboard.left`.
fn constant_key(constant: &str) -> Option<String> {
    let constant = constant.to_ascii_uppercase();
    let constant = constant.strip_prefix("K_").unwrap_or(&constant);
    match (KEYS.iter().find(|(_, known, _)| *known == constant), constant.as_bytes()) {
        (Some((name, ..)), _) => Some((*name).to_owned()),
        (_, [b'K', b'P', digit] | [b'K', b'P', b'_', digit]) if digit.is_ascii_digit() => {
            Some(format!("[{}]", char::from(*digit)))
        }
        _ => plain_key(constant),
    }
}

/// The key of `"Left"` or `"<KeyPress-a>"`. A lone letter counts only on a line that is about keys.
fn keysym_key(text: &str, is_about_keys: bool) -> Option<String> {
    let pattern = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let keysym = pattern.map_or(text, |pattern| pattern.rsplit('-').next().unwrap_or(pattern));
    // `<1>` and `<Button-1>` are the mouse.
    let is_plain_key = pattern.map_or(is_about_keys, |pattern| {
        pattern.contains("Key") || !keysym.starts_with(|c: char| c.is_ascii_digit())
    });
    let listed = KEYS.iter().find(|(.., known)| *known == keysym).map(|(name, ..)| *name);
    let is_sure = |name: &&str| {
        pattern.is_some() || is_about_keys || KEYS[..5].iter().any(|key| key.0 == *name)
    };
    listed.filter(is_sure).map(str::to_owned).or_else(|| plain_key(keysym).filter(|_| is_plain_key))
}

/// The keys that the sources name, in order, with repeats.
pub fn named_in(project: &Project) -> Vec<String> {
    let has_tk = project.sources().any(|(_, source)| source.contains("tkinter"));
    let mut keys = Vec::new();
    for (_, source) in project.sources() {
        let words: Vec<_> = tokens(source).collect();
        for line in words.split(|word| word.kind == TokenKind::LineEnd) {
            let is_about_keys = has_tk && line.iter().any(is_word_for_keys);
            keys.extend(line.iter().enumerate().filter_map(|(index, word)| {
                match (word.kind, &line[..index]) {
                    (TokenKind::Name, _) if word.text.starts_with("K_") => constant_key(word.text),
                    (TokenKind::Name, [.., owner, dot])
                        if dot.text == "." && matches!(owner.text, "keys" | "keyboard") =>
                    {
                        constant_key(word.text)
                    }
                    (TokenKind::Text, _) if has_tk => {
                        keysym_key(word.text.trim_matches(['"', '\'']), is_about_keys)
                    }
                    _ => None,
                }
            }));
        }
    }
    keys
}

fn is_word_for_keys(word: &Token) -> bool {
    let name = word.text.to_ascii_lowercase();
    word.kind == TokenKind::Name
        && (["key", "pressed", "held"].iter().any(|part| name.contains(part)) || name == "char")
}
