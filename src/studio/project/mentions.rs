//! What a source names, read from its words alone, so that a broken source can be read too.

use crate::python::{Token, TokenKind, tokens};

/// The library that a program opens its window with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    PygameZero,
    Pygame,
    Tkinter,
}

/// The modules, strings and names in one source.
#[derive(Default)]
pub struct Mentions<'a> {
    /// Each module of an `import` or a `from`, with any full stops in front of it.
    pub imports: Vec<String>,
    /// Each `module.name` of a `from module import name`, as the name may be a module too.
    pub members: Vec<String>,
    /// The text between the quotation marks of each string.
    pub strings: Vec<&'a str>,
    /// Each name, after the name that it is an attribute of, which is otherwise empty.
    pub names: Vec<(&'a str, &'a str)>,
    /// The functions that are defined outside any block.
    functions: Vec<&'a str>,
}

impl<'a> Mentions<'a> {
    pub fn of(source: &'a str) -> Self {
        let words: Vec<_> = tokens(source).filter(|word| word.kind != TokenKind::Comment).collect();
        let mut mentions = Self::default();
        let ends = |word: &Token| word.kind == TokenKind::LineEnd || matches!(word.text, ";" | ":");
        for statement in words.split(ends) {
            match statement {
                [first, rest @ ..] if first.text == "import" => {
                    mentions.imports.extend(dotted_names(rest));
                }
                [first, rest @ ..] if first.text == "from" => mentions.add_from(rest),
                [first, name, ..] if first.text == "def" => {
                    if first.at.start == 0 || source[..first.at.start].ends_with('\n') {
                        mentions.functions.push(name.text);
                    }
                }
                _ => mentions.add_words(statement),
            }
        }
        mentions
    }

    fn add_from(&mut self, words: &[Token]) {
        let mut halves = words.splitn(2, |word| word.text == "import");
        let module: String =
            halves.next().unwrap_or_default().iter().map(|word| word.text).collect();
        let separator = if module.ends_with('.') { "" } else { "." };
        let names = dotted_names(halves.next().unwrap_or_default());
        // A module's name is short, and a long one would be copied for each name.
        let names = names.filter(|_| module.len() <= super::path::MAX_LENGTH);
        self.members.extend(names.map(|name| format!("{module}{separator}{name}")));
        self.imports.push(module);
    }

    fn add_words(&mut self, words: &[Token<'a>]) {
        for (index, word) in words.iter().enumerate() {
            match (word.kind, &words[..index]) {
                (TokenKind::Text, _) => self.strings.push(word.text.trim_matches(['"', '\''])),
                (TokenKind::Name, [.., owner, dot]) if dot.text == "." => {
                    self.names.push((owner.text, word.text));
                }
                (TokenKind::Name, _) => self.names.push(("", word.text)),
                _ => {}
            }
        }
    }

    /// Whether the source imports this package, or a module of it.
    pub fn imports(&self, package: &str) -> bool {
        self.imports.iter().any(|module| module.split('.').next() == Some(package))
    }

    /// Whether the source has this name, by itself or as an attribute.
    pub fn has_name(&self, name: &str) -> bool {
        self.names.iter().any(|(_, other)| *other == name)
    }

    pub fn library(&self) -> Option<Library> {
        if self.imports("pgzrun") || self.needs_pgzrun() {
            Some(Library::PygameZero)
        } else if self.imports("pygame") {
            Some(Library::Pygame)
        } else {
            self.imports("tkinter").then_some(Library::Tkinter)
        }
    }

    /// Whether this is a Pygame Zero program for the `pgzrun` command, or for Mu's mode. Such a
    /// program imports nothing, and never calls its own `draw` or `update` from a loop.
    pub fn needs_pgzrun(&self) -> bool {
        const OBJECTS: [&str; 5] = ["screen", "keyboard", "sounds", "music", "clock"];
        let defines = |hook| self.functions.contains(&hook);
        let is_hook = |name: &&str| name.starts_with("on_mouse_") || name.starts_with("on_key_");
        let has_hook = defines("draw") || defines("update") || self.functions.iter().any(is_hook);
        let has_size = self.has_name("WIDTH") && self.has_name("HEIGHT");
        let uses_objects =
            self.has_name("Actor") || self.names.iter().any(|(owner, _)| OBJECTS.contains(owner));
        let has_own_window = ["pgzrun", "tkinter", "turtle", "pyxel", "pyglet", "arcade"]
            .into_iter()
            .any(|package| self.imports(package))
            || self.has_name("set_mode") && !self.has_name("Actor")
            || ["flip", "update"].into_iter().any(|name| self.names.contains(&("display", name)));
        let calls_hook =
            ["draw", "update"].into_iter().any(|name| self.names.contains(&("", name)));
        // The first program of a tutorial sets the window's size and nothing else.
        let is_only_size = has_size && self.names.iter().all(|(_, name)| is_setting(name));
        !has_own_window && (has_hook && (uses_objects || has_size && !calls_hook) || is_only_size)
    }
}

fn is_setting(name: &str) -> bool {
    matches!(name, "WIDTH" | "HEIGHT" | "TITLE")
}

/// Reads `a.b as c, d` as `a.b` and `d`.
fn dotted_names(words: &[Token]) -> impl Iterator<Item = String> {
    let names = words.split(|word| word.text == ",").map(|item| {
        let before_alias = item.iter().take_while(|word| word.text != "as");
        let parts = before_alias.filter(|word| word.kind == TokenKind::Name || word.text == ".");
        parts.map(|word| word.text).collect::<String>()
    });
    names.filter(|name| !name.is_empty())
}
