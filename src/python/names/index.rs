//! Follows names through imports, classes and assignments to where they are defined.

use super::{
    chain::Step,
    modules::{self, Sources, library_modules},
    outline::{Definition, Form, Outline},
};
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

/// How many steps one question may take. The limit ends cycles, such as `a = b` with `b = a`.
const MAX_STEPS: usize = 2_000;
const MAX_DEPTH: usize = 24;

/// A definition in some module.
#[derive(Clone, Debug)]
pub struct Place {
    pub outline: Rc<Outline>,
    pub index: usize,
}

impl Place {
    pub fn definition(&self) -> &Definition {
        &self.outline.definitions[self.index]
    }

    fn beside(&self, index: usize) -> Self {
        Self { outline: self.outline.clone(), index }
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.outline, &other.outline) && self.index == other.index
    }
}

/// What an expression stands for.
#[derive(Clone, Debug)]
pub enum Meaning {
    Module(Rc<Outline>),
    Class(Place),
    Instance(Place),
    Function(Place),
}

/// The names that one file can use: its own, its project's and the library's.
#[derive(Default)]
pub struct Index {
    pub(super) file: Rc<Outline>,
    /// Each module that has been asked for, or `None` if there is no such module.
    modules: RefCell<HashMap<String, Option<Rc<Outline>>>>,
    steps: Cell<usize>,
    depth: Cell<usize>,
}

fn owned_by(outline: &Rc<Outline>, owner: Option<usize>, name: Option<&str>) -> Vec<Place> {
    let fits = |(_, definition): &(usize, &Definition)| {
        definition.owner == owner && name.is_none_or(|name| definition.name == name)
    };
    let found = outline.definitions.iter().enumerate().filter(fits);
    found.map(|(index, _)| Place { outline: outline.clone(), index }).collect()
}

fn gives_self(function: &Place) -> bool {
    matches!(function.definition().value.as_deref(), Some([Step::Name(name), Step::Call]) if name == "Self")
}

impl Index {
    /// Reads the file again, and those of its project that it imports and that are not yet known.
    pub fn read(&mut self, source: &str, sources: Sources) {
        let mut file = Outline::read("", "", source);
        if modules::is_pygame_zero(&file) {
            file.stars.push(modules::PYGAME_ZERO.to_owned());
        }
        let mut wanted = modules::imported_by(&file);
        self.file = Rc::new(file);
        while let Some(name) = wanted.pop() {
            if !self.modules.get_mut().get(&name).is_some_and(Option::is_some)
                && let Some(outline) = modules::of_project(&name, sources)
            {
                wanted.extend(modules::imported_by(&outline));
                self.modules.get_mut().insert(name, Some(Rc::new(outline)));
            }
        }
    }

    /// Forgets the project's other files, which may have changed.
    pub fn forget_project(&mut self) {
        self.modules
            .get_mut()
            .retain(|_, outline| outline.as_ref().is_some_and(|outline| outline.is_library));
    }

    pub(super) fn module(&self, name: &str) -> Option<Rc<Outline>> {
        let mut modules = self.modules.borrow_mut();
        modules
            .entry(name.to_owned())
            .or_insert_with(|| modules::of_library(name).map(Rc::new))
            .clone()
    }

    /// Runs one step of a search, unless the search has gone on too long.
    fn step<T: Default>(&self, search: impl FnOnce() -> T) -> T {
        let depth = self.depth.get();
        self.steps.set(if depth == 0 { 0 } else { self.steps.get() + 1 });
        if depth == MAX_DEPTH || self.steps.get() > MAX_STEPS {
            return T::default();
        }
        self.depth.set(depth + 1);
        let found = search();
        self.depth.set(depth);
        found
    }

    /// The definitions of the members of `of` that are called `name`, or of them all.
    pub(super) fn members(&self, of: &Meaning, name: Option<&str>) -> Vec<Place> {
        self.step(|| match of {
            Meaning::Function(_) => Vec::new(),
            Meaning::Module(outline) => {
                let mut found = owned_by(outline, None, name);
                for star in outline.stars.iter().filter_map(|star| self.module(star)) {
                    found.extend(self.members(&Meaning::Module(star), name));
                }
                found
            }
            Meaning::Class(class) | Meaning::Instance(class) => {
                let mut found = owned_by(&class.outline, Some(class.index), name);
                for extension in self.extensions(class) {
                    found.extend(self.members(&extension, name));
                }
                let Form::Class { bases } = &class.definition().form else { return found };
                for base in bases.iter().filter_map(|base| {
                    self.evaluate(&class.outline, class.definition().scope, base)
                }) {
                    if !matches!(&base, Meaning::Class(base) if base == class) {
                        found.extend(self.members(&base, name));
                    }
                }
                found
            }
        })
    }

    /// The classes whose members the library copies into `class`.
    fn extensions(&self, class: &Place) -> Vec<Meaning> {
        let is_native = class.outline.is_library && class.outline.module.starts_with('_');
        let names = if is_native { library_modules("pygame") } else { Vec::new() };
        let others = names.iter().filter_map(|name| self.module(&format!("pygame.{name}")));
        let target = [Step::Name(class.definition().name.clone())];
        let mut found = Vec::new();
        for outline in others.chain([class.outline.clone()]).filter(|outline| outline.is_library) {
            let sources = outline.extensions.iter().filter(|[extended, _]| *extended == target);
            found.extend(sources.filter_map(|[_, source]| self.evaluate(&outline, None, source)));
        }
        found
    }

    /// The definitions that a bare name can mean in `scope`, innermost first, or those of all names.
    pub(super) fn visible(
        &self,
        outline: &Rc<Outline>,
        scope: Option<usize>,
        name: Option<&str>,
    ) -> Vec<Place> {
        let inner = outline
            .scopes(scope)
            .flatten()
            .filter(|index| Some(*index) == scope || !outline.is_class(*index));
        let mut found: Vec<_> =
            inner.flat_map(|index| owned_by(outline, Some(index), name)).collect();
        found.extend(self.members(&Meaning::Module(outline.clone()), name));
        if name.is_none() || found.is_empty() {
            found.extend(
                self.module("builtins").iter().flat_map(|builtins| owned_by(builtins, None, name)),
            );
        }
        found
    }

    /// The definitions of the last name of `chain`.
    pub(super) fn definitions(
        &self,
        outline: &Rc<Outline>,
        scope: Option<usize>,
        chain: &[Step],
    ) -> Vec<Place> {
        match chain {
            [Step::Name(name)] => {
                let mut found = self.visible(outline, scope, Some(name));
                // A beginner's global is often first set in a function, and a parameter often has
                // the name of what is passed to it.
                if !outline.is_library {
                    let namesakes =
                        outline.definitions.iter().enumerate().filter(|(_, other)| {
                            other.name == *name && other.form == Form::Variable
                        });
                    found.extend(
                        namesakes.map(|(index, _)| Place { outline: outline.clone(), index }),
                    );
                }
                found
            }
            [before @ .., Step::Name(name)] => self
                .evaluate(outline, scope, before)
                .map_or(Vec::new(), |owner| self.members(&owner, Some(name))),
            _ => Vec::new(),
        }
    }

    /// What `chain` stands for, when it is written in `scope`.
    pub(super) fn evaluate(
        &self,
        outline: &Rc<Outline>,
        scope: Option<usize>,
        chain: &[Step],
    ) -> Option<Meaning> {
        self.step(|| match chain {
            [] => None,
            [Step::Name(name), Step::Call] if name == "Self" || name == "super" => {
                let class = Place { outline: outline.clone(), index: outline.class_around(scope)? };
                Some(Meaning::Instance(class))
            }
            [Step::Name(_)] => {
                self.definitions(outline, scope, chain).iter().find_map(|place| self.meaning(place))
            }
            [before @ .., Step::Name(name)] => {
                self.member(&self.evaluate(outline, scope, before)?, name)
            }
            [before @ .., Step::Call] => match self.evaluate(outline, scope, before)? {
                Meaning::Class(class) => Some(Meaning::Instance(class)),
                Meaning::Function(function) if gives_self(&function) => {
                    self.evaluate(outline, scope, before.split_last()?.1)
                }
                Meaning::Function(function) => {
                    self.value_of(&function, function.definition().value.as_ref()?)
                }
                _ => None,
            },
            [before @ .., Step::Item] => {
                let named = before.strip_suffix(&[Step::Call]).unwrap_or(before);
                let places = self.definitions(outline, scope, named);
                places
                    .iter()
                    .map(|place| self.origin(place))
                    .find_map(|place| self.value_of(&place, place.definition().item.as_ref()?))
            }
        })
    }

    pub(super) fn member(&self, of: &Meaning, name: &str) -> Option<Meaning> {
        let submodule = match of {
            Meaning::Module(package) => self.module(&format!("{}.{name}", package.module)),
            _ => None,
        };
        submodule
            .map(Meaning::Module)
            .or_else(|| self.members(of, Some(name)).iter().find_map(|place| self.meaning(place)))
    }

    /// Evaluates a chain that belongs to the definition at `place`.
    fn value_of(&self, place: &Place, chain: &[Step]) -> Option<Meaning> {
        let is_own_function =
            !place.outline.is_library && matches!(place.definition().form, Form::Function { .. });
        let scope = if is_own_function { Some(place.index) } else { place.definition().scope };
        self.evaluate(&place.outline, scope, chain).or_else(|| {
            self.evaluate(&place.outline, None, chain).filter(|_| place.outline.is_library)
        })
    }

    pub(super) fn meaning(&self, place: &Place) -> Option<Meaning> {
        let definition = place.definition();
        self.step(|| match &definition.form {
            Form::Import { module, name: None } => self.module(module).map(Meaning::Module),
            Form::Import { module, name: Some(name) } => self.member(&Meaning::Module(self.module(module)?), name),
            Form::Class { .. } => Some(Meaning::Class(place.clone())),
            Form::Function { .. } => Some(Meaning::Function(place.clone())),
            Form::Receiver => Some(Meaning::Instance(place.beside(place.outline.class_around(definition.scope)?))),
            Form::Variable => {
                let value = definition.value.as_ref()?;
                // `x = x.copy()` says nothing new, and would only lead back here.
                let is_circular = definition.owner == definition.scope && matches!(value.first(), Some(Step::Name(first)) if *first == definition.name);
                if is_circular { None } else { self.value_of(place, value) }
            }
        })
    }

    /// The definition that `place` imports, or `place` itself if it is no import.
    pub(super) fn origin(&self, place: &Place) -> Place {
        let imported = self.step(|| {
            let Form::Import { module, name: Some(name) } = &place.definition().form else {
                return None;
            };
            let members = self.members(&Meaning::Module(self.module(module)?), Some(name));
            members.iter().find(|member| *member != place).map(|member| self.origin(member))
        });
        imported.unwrap_or_else(|| place.clone())
    }
}
