//! Lists of names, for telling what a name that failed was meant to be.

use super::{
    index::{Index, Meaning},
    outline::Form,
};

impl Index {
    pub fn has_module(&self, name: &str) -> bool {
        self.module(name).is_some()
    }

    /// The public names of a module.
    pub fn members_of(&self, module: &str) -> Vec<String> {
        let members = self
            .module(module)
            .map_or(Vec::new(), |module| self.suggest_members(&Meaning::Module(module)));
        members
            .into_iter()
            .map(|member| member.name)
            .filter(|name| !name.starts_with('_'))
            .collect()
    }

    /// Whether the file itself defines `name` at its top level, other than by importing it.
    pub fn defines(&self, name: &str) -> bool {
        self.file.definitions.iter().any(|found| {
            found.name == name
                && found.owner.is_none()
                && !matches!(found.form, Form::Import { .. })
        })
    }

    /// The names that can be used on a line, counted from 0, with those of the nearest scope first.
    pub fn names_at(&self, line: usize) -> Vec<String> {
        let visible = self.suggest(self.visible(&self.file, self.file.scope_at(line), None));
        visible.into_iter().map(|suggestion| suggestion.name).collect()
    }
}
