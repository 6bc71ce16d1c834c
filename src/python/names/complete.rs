//! Suggests how the name at the cursor could go on.

use super::{
    chain::{self, Step},
    index::{Index, Meaning, Place},
    modules::{self, library_modules},
    outline::Form,
};
use crate::python::token::{KEYWORDS, Token, TokenKind, is_in_word, logical_lines, tokens};
use std::collections::HashSet;

/// What a suggested name is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Keyword,
    Module,
    Class,
    Function,
    Variable,
    /// The name of an argument, with its `=`.
    Argument,
}

/// A name that could be meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub name: String,
    pub kind: NameKind,
}

/// The tokens of the statement that `before` ends in, or `None` if it ends in a comment or a string.
pub fn statement_before(before: &str) -> Option<Vec<Token<'_>>> {
    if tokens(before)
        .last()
        .is_some_and(|last| matches!(last.kind, TokenKind::Comment | TokenKind::OpenText))
    {
        return None;
    }
    let line = logical_lines(before).last().unwrap_or_default();
    let has_ended = line.last().is_some_and(|last| before[last.at.end..].contains('\n'))
        && chain::open_bracket(&line).is_none();
    Some(if has_ended { Vec::new() } else { line })
}

fn suggestions(
    names: impl IntoIterator<Item = impl Into<String>>,
    kind: NameKind,
) -> Vec<Suggestion> {
    names.into_iter().map(|name| Suggestion { name: name.into(), kind }).collect()
}

impl Index {
    /// The names that could complete the word that `before` ends with, best first. `line` is the
    /// line that it ends on, counted from 0.
    pub fn complete(&self, before: &str, line: usize) -> Vec<Suggestion> {
        let typed = &before[before.trim_end_matches(is_in_word).len()..];
        let statement = statement_before(&before[..before.len() - typed.len()]);
        let Some(statement) = statement.filter(|_| !typed.starts_with(char::is_numeric)) else {
            return Vec::new();
        };
        let (lower, mut seen) = (typed.to_lowercase(), HashSet::new());
        let mut found = self.candidates(&statement, line);
        found.retain(|Suggestion { name, .. }| {
            name.to_lowercase().starts_with(&lower)
                && (typed.starts_with('_') || !name.starts_with('_'))
                && seen.insert(name.clone())
        });
        // The sort is stable, so nearer scopes stay first.
        found.sort_by_key(|suggestion| {
            (suggestion.name != typed, !suggestion.name.starts_with(typed))
        });
        found
    }

    fn candidates(&self, statement: &[Token], line: usize) -> Vec<Suggestion> {
        let scope = self.file.scope_at(line);
        let words: Vec<_> = statement.iter().map(|token| token.text).collect();
        let import = words.iter().position(|word| *word == "import");
        match (&words[..], import) {
            _ if statement
                .last()
                .is_some_and(|last| last.kind == TokenKind::Number && last.text.ends_with('.')) =>
            {
                Vec::new()
            }
            ([.., "def" | "class" | "as" | "for"], _) => Vec::new(),
            (["from", ..], Some(import)) => {
                let module = self.module(&words[1..import].concat());
                module.map_or(Vec::new(), |module| self.suggest_members(&Meaning::Module(module)))
            }
            (["import" | "from"] | ["import", .., ","], _) => {
                suggestions(library_modules(""), NameKind::Module)
            }
            (["import" | "from", package @ .., "."], _) => {
                suggestions(library_modules(&package.concat()), NameKind::Module)
            }
            (["from", ..], _) => suggestions(["import"], NameKind::Keyword),
            ([.., "."], _) => {
                let Some((owner, _)) = chain::ending(&statement[..statement.len() - 1]) else {
                    return Vec::new();
                };
                match self.evaluate(&self.file, scope, &owner) {
                    Some(owner) => self.suggest_members(&owner),
                    None => self.suggest(self.own_attributes()),
                }
            }
            _ => {
                let mut places = self.visible(&self.file, scope, None);
                // What this line defines may be only the word that is being typed.
                places.retain(|place| {
                    place.outline.is_library || *place.definition().lines.start() != line
                });
                let (mut library, own): (Vec<_>, _) =
                    places.into_iter().partition(|place| place.outline.is_library);
                library.sort_by(|a, b| a.definition().name.cmp(&b.definition().name));
                let arguments = self.arguments(statement, scope).unwrap_or_default();
                [
                    self.suggest(own),
                    arguments,
                    suggestions(KEYWORDS, NameKind::Keyword),
                    self.suggest(library),
                ]
                .concat()
            }
        }
    }

    /// The attributes of all the file's classes, which are the best guess for a thing of unknown type.
    fn own_attributes(&self) -> Vec<Place> {
        let classes = (0..self.file.definitions.len()).filter(|index| self.file.is_class(*index));
        classes
            .take(100)
            .flat_map(|index| {
                self.members(&Meaning::Class(Place { outline: self.file.clone(), index }), None)
            })
            .collect()
    }

    fn arguments(&self, statement: &[Token], scope: Option<usize>) -> Option<Vec<Suggestion>> {
        statement.last().filter(|last| matches!(last.text, "(" | ","))?;
        let callee = self.evaluate(&self.file, scope, &callee(statement)?)?;
        let named = self
            .parameters(&callee)?
            .into_iter()
            .filter_map(|parameter| Some(format!("{}=", parameter.split_once('=')?.0)));
        Some(suggestions(named, NameKind::Argument))
    }

    /// The parameters of a function, or of a class's constructor.
    pub(super) fn parameters(&self, callee: &Meaning) -> Option<Vec<String>> {
        let places = match callee {
            Meaning::Function(function) => vec![function.clone()],
            Meaning::Class(_) => {
                [Some("__init__"), Some("__new__")].map(|name| self.members(callee, name)).concat()
            }
            _ => return None,
        };
        places.iter().find_map(|place| match &place.definition().form {
            Form::Function { parameters } => Some(parameters.clone()),
            _ => None,
        })
    }

    pub(super) fn suggest_members(&self, owner: &Meaning) -> Vec<Suggestion> {
        let mut found = self.suggest(self.members(owner, None));
        if let Meaning::Module(package) = owner {
            found.splice(0..0, suggestions(library_modules(&package.module), NameKind::Module));
        }
        found.sort_by_key(|suggestion| {
            (suggestion.name.starts_with(char::is_uppercase), suggestion.name.clone())
        });
        found
    }

    pub(super) fn suggest(&self, places: Vec<Place>) -> Vec<Suggestion> {
        let suggestion = |place: Place| {
            let kind = match self.origin(&place).definition().form {
                Form::Import { .. } => NameKind::Module,
                Form::Class { .. } => NameKind::Class,
                Form::Function { .. } => NameKind::Function,
                Form::Variable
                    if place.outline.is_library
                        && matches!(self.meaning(&place), Some(Meaning::Function(_))) =>
                {
                    NameKind::Function
                }
                Form::Variable | Form::Receiver => NameKind::Variable,
            };
            Suggestion { name: place.definition().name.clone(), kind }
        };
        places.into_iter().filter(is_offered).map(suggestion).collect()
    }
}

/// Whether a name is there to be used. What a library module imports for its own use is not.
fn is_offered(place: &Place) -> bool {
    let Form::Import { module, name } = &place.definition().form else { return true };
    let package = |module: &str| module.split('.').next().map(str::to_owned);
    let is_own_native =
        module.starts_with('_') && !matches!(module.as_str(), "_machine" | "_host" | "__future__");
    let is_game = |module: &str| module.starts_with("pygame") || module.starts_with("pgzero");
    !place.outline.is_library
        || (name.is_some()
            && (is_own_native
                || package(module) == package(&place.outline.module)
                || (is_game(module) && place.outline.module == modules::PYGAME_ZERO)))
}

/// What is being called, if `statement` ends inside the brackets of a call.
pub fn callee(mut statement: &[Token]) -> Option<Vec<Step>> {
    loop {
        let open = chain::open_bracket(statement)?;
        let (before, bracket) = (&statement[..open], statement[open].text);
        if bracket == "(" && before.last().is_some_and(Token::ends_value) {
            return chain::ending(before).map(|(chain, _)| chain);
        }
        statement = before;
    }
}
