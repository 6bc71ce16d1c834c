//! Help on a name: how it is called, and for the library's most used names, what it does.

use super::{
    chain::{self, Step},
    complete::{callee, statement_before},
    index::{Index, Meaning, Place},
};
use crate::base::text::{Catalog, Lang};
use std::{borrow::Cow, sync::LazyLock};

/// A sentence for each name. Its id is the way to that name from an import, with `-` for each dot.
pub static SENTENCES: Catalog = Catalog::new([
    include_str!("../../../assets/text/library.en.ftl"),
    include_str!("../../../assets/text/library.ja.ftl"),
]);
static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| SENTENCES.ids());

/// What there is to say about a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    /// The name, with its parameters if it can be called.
    pub signature: String,
    sentence: Option<&'static str>,
}

impl Help {
    /// What the name does. Any code in it is between backquotes.
    pub fn sentence(&self, lang: Lang) -> Option<Cow<'static, str>> {
        Some(SENTENCES.text(lang, self.sentence?))
    }
}

impl Index {
    /// Help on the name that `before` ends with. `line` is the line that it is on, counted from 0.
    pub fn help_on_name(&self, before: &str, line: usize) -> Option<Help> {
        let statement = statement_before(before)?;
        match &statement[..] {
            [.., last] if last.at.end < before.len() => None,
            [.., word, _] if matches!(word.text, "def" | "class") => None,
            _ => self.help(&chain::ending(&statement)?.0, line),
        }
    }

    /// Help on the function in whose brackets `before` ends.
    pub fn help_on_call(&self, before: &str, line: usize) -> Option<Help> {
        let statement = statement_before(before)
            .filter(|statement| statement.first().is_some_and(|first| first.text != "def"))?;
        self.help(&callee(&statement)?, line)
    }

    fn help(&self, chain: &[Step], line: usize) -> Option<Help> {
        let Step::Name(name) = chain.last()? else { return None };
        let scope = self.file.scope_at(line);
        let places = self.definitions(&self.file, scope, chain);
        let meaning = self.evaluate(&self.file, scope, chain);
        let origin = places.first().map(|place| self.origin(place));
        let ids = IDS.iter().filter(|id| id.rsplit('-').next() == Some(name));
        let sentence = ids.copied().find(|id| origin.is_some() && self.documented(id) == origin);
        let signature = match meaning.and_then(|meaning| self.parameters(&meaning)) {
            Some(parameters) => format!("{name}({})", parameters.join(", ")),
            None => sentence.map(|_| name.clone())?,
        };
        Some(Help { signature, sentence })
    }

    /// The definition that the sentence `id` is about.
    pub(super) fn documented(&self, id: &str) -> Option<Place> {
        let (path, name) = id.rsplit_once('-')?;
        let mut parts = path.split('-');
        let module = Meaning::Module(self.module(parts.next()?)?);
        let owner = parts.try_fold(module, |owner, part| self.member(&owner, part))?;
        Some(self.origin(self.members(&owner, Some(name)).first()?))
    }
}
