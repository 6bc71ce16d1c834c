//! The variants of a rule that have names: under other switches, by other conventions, with a
//! classic mistake, and with a few of these at once.

use super::{Mistake, finding::Diagnosis};
use crate::{
    learn::study::{Convention, Study, rewritten},
    model::{
        lesson::LessonEntry,
        param::{Edit, Param, Params},
    },
    python::Code,
};
use std::{cell::OnceCell, collections::BTreeSet, rc::Rc};

/// An account of more changes than this would not help anybody.
const MAX_CHANGES: usize = 3;

/// A listing, and what was changed in the rule to make it.
#[derive(Clone)]
pub struct Variant {
    lesson: &'static LessonEntry,
    source: String,
    switches: Vec<Edit>,
    /// The conventions whose replacements were applied.
    rewrites: Vec<&'static Convention>,
    pub mistake: Option<Mistake>,
    code: OnceCell<Option<Rc<Code>>>,
}

impl Variant {
    /// The variants of the rule as `params` switch it, the fewest changes first. Among those with
    /// as many, code is taken for a convention before it is taken for a mistake.
    pub fn all(lesson: &'static LessonEntry, params: &Params) -> Vec<Self> {
        let rule = lesson.info.rule;
        let mut bases = vec![(None, rule.file("rule.py").to_owned())];
        for mistake in Mistake::all(lesson) {
            bases.extend(mistake.spellings().map(|source| (Some(mistake), source)));
        }
        let mut variants = Vec::new();
        for switches in switch_changes(lesson, params) {
            let mut params = params.clone();
            for edit in &switches {
                params.apply(*edit);
            }
            variants.extend(bases.iter().map(|(mistake, source)| Self {
                lesson,
                source: (rule.switched)(source, &params),
                switches: switches.clone(),
                rewrites: Vec::new(),
                mistake: *mistake,
                code: OnceCell::new(),
            }));
        }
        Self::keep_simplest(&mut variants);
        for convention in &Study::of(lesson).code.conventions {
            let open = variants.iter().filter(|variant| variant.change_count() < MAX_CHANGES);
            let more: Vec<_> = open.flat_map(|variant| variant.following(convention)).collect();
            variants.extend(more);
        }
        Self::keep_simplest(&mut variants);
        variants
    }

    /// Sorts the variants, and keeps the first of those that have the same source.
    fn keep_simplest(variants: &mut Vec<Self>) {
        variants.sort_by_key(|variant| (variant.change_count(), variant.mistake.is_some()));
        let mut seen = BTreeSet::new();
        variants.retain(|variant| seen.insert((variant.source.clone(), variant.mistake.is_some())));
    }

    fn following(&self, convention: &'static Convention) -> impl Iterator<Item = Self> {
        convention.like.iter().filter_map(move |replacements| {
            Some(Self {
                source: rewritten(&self.source, replacements)?,
                rewrites: [&self.rewrites[..], &[convention]].concat(),
                ..self.clone()
            })
        })
    }

    pub fn change_count(&self) -> usize {
        self.switches.len() + self.rewrites.len() + usize::from(self.mistake.is_some())
    }

    /// Whether this is `other` with its mistake mended.
    pub fn mends(&self, other: &Self) -> bool {
        let ids = |variant: &Self| variant.rewrites.iter().map(|each| &each.id).collect::<Vec<_>>();
        self.mistake.is_none() && self.switches == other.switches && ids(self) == ids(other)
    }

    pub fn code(&self) -> Option<&Code> {
        self.code.get_or_init(|| self.lesson.info.rule.compile(&self.source).ok()).as_deref()
    }

    pub fn is_in_degrees(&self) -> bool {
        self.rewrites.iter().any(|convention| convention.in_degrees)
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let conventions = &Study::of(self.lesson).code.conventions;
        let convention_of =
            |edit: &Edit| conventions.iter().find(|convention| convention.switch == Some(*edit));
        // Some switches are there to show a bug, and no convention names those.
        let defaults = Params::defaults(self.lesson.info.params);
        let is_sound =
            |edit: &Edit| convention_of(edit).is_some() || defaults.current(edit.key()) == *edit;
        let followed = self.rewrites.iter().copied();
        let followed = followed.chain(self.switches.iter().filter_map(convention_of));
        Diagnosis {
            switches: self.switches.clone(),
            conventions: followed.map(|convention| convention.id.as_str()).collect(),
            input_order: None,
            mistake: self.mistake,
            is_convention: self.mistake.is_none() && self.switches.iter().all(is_sound),
            passes_if_switched: self.mistake.is_none() && self.rewrites.is_empty(),
        }
    }
}

/// Each way to set the rule's switches, as the edits that lead there from `params`.
fn switch_changes(lesson: &'static LessonEntry, params: &Params) -> Vec<Vec<Edit>> {
    let mut all = vec![Vec::new()];
    for key in lesson.info.rule.switches {
        let current = params.current(key);
        let others: Vec<_> = if let Param::Choice { names, .. } = current.param() {
            names.iter().flat_map(|name| params.parse(key, name)).collect()
        } else {
            // A number has too many values to try, so the conventions say which matter.
            let named = Study::of(lesson).code.conventions.iter().filter_map(|each| each.switch);
            let default = Params::defaults(lesson.info.params).current(key);
            named.filter(|edit| edit.key() == *key).chain([default]).collect()
        };
        let so_far = all.clone();
        for other in others.into_iter().filter(|other| *other != current) {
            all.extend(so_far.iter().map(|edits| [edits, &[other][..]].concat()));
        }
    }
    all
}
