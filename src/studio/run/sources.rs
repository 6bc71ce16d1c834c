//! The project's modules, as the machine imports them.

use super::resources::Resources;
use crate::{
    python::{data::SourceFile, machine::Sources},
    studio::project::path,
};
use std::{cell::RefCell, rc::Rc};

pub struct ProjectSources(pub Rc<RefCell<Resources>>);

impl ProjectSources {
    /// The source at an exact path of the project. Its `__file__` is absolute, as in CPython.
    pub fn file(&self, path: &str) -> Option<Rc<SourceFile>> {
        let text = self.0.borrow().project.source(path)?.to_owned().into();
        Some(Rc::new(SourceFile { path: format!("/{path}"), text, is_library: false }))
    }

    fn candidates(&self, path: &str) -> Vec<String> {
        path::candidates(path, self.0.borrow().project.main())
    }
}

impl Sources for ProjectSources {
    /// Python minds the letter case of a module on every system, so `Random.py` is not `random`.
    fn read(&self, path: &str) -> Option<Rc<SourceFile>> {
        self.candidates(path).iter().find_map(|path| {
            self.0.borrow_mut().fetch_exactly(path);
            self.file(path)
        })
    }

    fn has_folder(&self, path: &str) -> bool {
        self.candidates(path).iter().any(|path| self.0.borrow_mut().list(path).is_some())
    }
}
