//! What the recorder works out once about each function and each file.

use super::{Label, Line, target::Target};
use crate::python::{
    data::{Bytecode, Op, Register, SourceFile},
    machine::Machine,
};
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

/// The library's files through which a student's positions pass on their way to a test or the screen.
const FOLLOWED: [&str; 9] = [
    "pgzero/actor.py",
    "pgzero/rect.py",
    "pgzero/screen.py",
    "pygame/sprite.py",
    "pygame/_groups.py",
    "pygame/_layers.py",
    "pygame/rect.py",
    "pygame/surface.py",
    "tkinter/_canvas.py",
];
/// Their functions that test for a hit by comparing numbers.
const TESTS: [&str; 4] = ["colliderect", "collidepoint", "_circles_touch", "_tk_in_area"];
/// Their code that is left out. An anchor is a size, though turning works it out like a position.
const UNFOLLOWED: [&str; 3] = ["<module>", "calculate_anchor", "transform_anchor"];

/// How closely a function is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Only what it draws is noted.
    Drawing,
    /// Its numbers are followed too.
    Numbers,
    /// So are its comparisons.
    Tests,
}

struct File {
    index: u16,
    line_starts: Vec<u32>,
    in_small_letters: String,
}

impl File {
    /// The line that holds a byte, counting from 1.
    fn line_at(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset) as u32
    }
}

pub struct Code {
    pub bytecode: Rc<Bytecode>,
    pub depth: Depth,
    /// Whether it paints one item of a tkinter canvas, if its first argument is one.
    pub is_painter: bool,
    /// For each instruction, how many trials from it have found nothing.
    pub empty_trials: Vec<Cell<u8>>,
    file: Rc<File>,
    lines: Vec<u32>,
    labels: Vec<OnceCell<Rc<Label>>>,
    targets: Vec<OnceCell<Option<Target>>>,
    /// For each register, the label of its variable.
    variables: Vec<Option<Rc<Label>>>,
}

impl Code {
    pub fn is_library(&self) -> bool {
        self.bytecode.file.is_library
    }

    /// Only for the student's code.
    pub fn line_of_instruction(&self, pc: usize) -> Line {
        Line { file: self.file.index, number: self.lines[pc] }
    }

    pub fn line_at(&self, offset: usize) -> Line {
        Line { file: self.file.index, number: self.file.line_at(offset as u32) }
    }

    pub fn text(&self, span: std::ops::Range<usize>) -> &str {
        self.bytecode.file.text.get(span).unwrap_or_default()
    }

    /// The label of what an instruction loads or stores.
    pub fn label(&self, pc: usize) -> Rc<Label> {
        let make = || {
            let text = self.text(self.bytecode.places[pc].span());
            Rc::new(Label::new(text, &self.file.in_small_letters))
        };
        Rc::clone(self.labels[pc].get_or_init(make))
    }

    /// The collection that an instruction of the student's code would change in place.
    pub fn target(&self, pc: usize) -> Option<&Target> {
        let read = || {
            let span = self.bytecode.places[pc].span();
            Target::of(self.text(span.clone()), span.start)
        };
        self.targets.get(pc)?.get_or_init(read).as_ref()
    }

    pub fn variable(&self, register: Register) -> Option<&Rc<Label>> {
        self.variables.get(usize::from(register))?.as_ref()
    }

    /// Where a test goes on after the conditional jump at `pc`: past an early `return`, `break` or
    /// `continue`, and otherwise into what the condition guards.
    pub fn onward(&self, pc: usize, target: usize) -> usize {
        match self.bytecode.ops.get(pc + 1) {
            Some(Op::Return { .. } | Op::Jump { .. }) => target,
            _ => pc + 1,
        }
    }
}

#[derive(Default)]
pub struct Codes {
    /// The student's files, in the order in which they were met.
    pub own_files: Vec<Rc<SourceFile>>,
    files: FxHashMap<String, Rc<File>>,
    /// By the address of the bytecode, which each entry keeps alive.
    codes: FxHashMap<usize, Rc<Code>>,
}

impl Codes {
    pub fn get(&mut self, machine: &Machine, bytecode: &Rc<Bytecode>) -> Rc<Code> {
        /// A program that calls `eval` makes new code without end.
        const MAX_CODES: usize = 20_000;
        let address = Rc::as_ptr(bytecode).addr();
        if let Some(code) = self.codes.get(&address) {
            return Rc::clone(code);
        }
        if self.codes.len() >= MAX_CODES {
            self.codes.clear();
        }
        let code = Rc::new(self.describe(machine, bytecode));
        self.codes.insert(address, Rc::clone(&code));
        code
    }

    fn file(&mut self, source: &Rc<SourceFile>, is_followed: bool) -> Rc<File> {
        let key = if is_followed { source.path.as_str() } else { "" };
        let file = self.files.entry(key.to_owned()).or_insert_with(|| {
            let text = if is_followed { &*source.text } else { "" };
            let index = self.own_files.len() as u16;
            self.own_files.extend((!source.is_library).then(|| Rc::clone(source)));
            let ends = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
            let line_starts = std::iter::once(0).chain(ends).collect();
            Rc::new(File { index, line_starts, in_small_letters: text.to_lowercase() })
        });
        Rc::clone(file)
    }

    fn describe(&mut self, machine: &Machine, bytecode: &Rc<Bytecode>) -> Code {
        let (source, name) = (&bytecode.file, machine.heap.name_text(bytecode.name));
        let depth = match FOLLOWED.iter().any(|path| source.path.ends_with(path)) {
            _ if !source.is_library => Depth::Tests,
            true if TESTS.contains(&name) => Depth::Tests,
            true if !UNFOLLOWED.contains(&name) => Depth::Numbers,
            _ => Depth::Drawing,
        };
        let is_followed = depth != Depth::Drawing;
        let (file, count) =
            (self.file(source, is_followed), if is_followed { bytecode.ops.len() } else { 0 });
        let mut variables = vec![None; if is_followed { bytecode.registers.len() } else { 0 }];
        for variable in bytecode.variables.iter().filter(|each| is_followed && !each.is_cell) {
            let label = Label::new(machine.heap.name_text(variable.name), &file.in_small_letters);
            variables[usize::from(variable.register)] = Some(Rc::new(label));
        }
        Code {
            bytecode: Rc::clone(bytecode),
            depth,
            is_painter: source.is_library && name == "paint" && source.path.contains("tkinter/"),
            empty_trials: vec![Cell::new(0); count],
            lines: bytecode.places[..count].iter().map(|place| file.line_at(place.start)).collect(),
            labels: vec![OnceCell::new(); count],
            targets: vec![OnceCell::new(); if source.is_library { 0 } else { count }],
            variables,
            file,
        }
    }
}
