//! Chooses names that the other language allows, and that the program does not have already.

use super::tree::Tree;
use std::collections::BTreeSet;

/// The reserved words of Java and JavaScript, and the names that a translation itself may use.
const KEYWORDS: &str = "abstract arguments boolean byte case catch char color const debugger default delete do double enum eval \
    export extends false final float function goto implements instanceof int interface let long native new null package private \
    protected public short static strictfp super switch synchronized this throw throws transient true typeof undefined var void \
    volatile _ console Float Infinity java Math NaN Number Object PI RuntimeException String floorMod roundEven";
/// A script cannot declare these outside a function.
const BROWSER_GLOBALS: &str = "document location top window";
/// A global with one of these names would hide the sketch's own.
const PROCESSING_FIELDS: &str = "frameCount height key keyCode mousePressed mouseX mouseY width";
/// The methods that a sketch inherits. A function with such a name could replace one.
const PROCESSING_METHODS: &str = include_str!("../../../assets/programs/processing-methods.txt");

/// What a name stands for.
#[derive(Clone, Copy)]
pub enum Named {
    Local,
    Global,
    Function,
}

/// Every name that a program has.
pub struct Names<'a>(BTreeSet<&'a str>);

impl<'a> Names<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let names = tree.functions.iter().chain([&tree.module]).flat_map(|function| {
            let variables = function.variables.iter().map(|variable| variable.name.as_str());
            variables.chain([function.name.as_str()])
        });
        Self(names.collect())
    }

    /// Adds `_` to `name` until the program has no such name.
    pub fn unused(&self, mut name: String) -> String {
        while self.0.contains(name.as_str()) {
            name.push('_');
        }
        name
    }

    /// One of the program's names as it is written in Processing, or else in JavaScript.
    pub fn in_c_like(&self, name: &str, named: Named, is_java: bool) -> String {
        let more = match (named, is_java) {
            (Named::Local, _) => "",
            (_, false) => BROWSER_GLOBALS,
            (Named::Global, true) => PROCESSING_FIELDS,
            (Named::Function, true) => PROCESSING_METHODS,
        };
        let mut reserved = [KEYWORDS, more].into_iter().flat_map(str::split_ascii_whitespace);
        if reserved.any(|word| word == name) {
            self.unused(name.to_owned())
        } else {
            name.to_owned()
        }
    }
}
