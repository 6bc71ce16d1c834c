//! The names that a source file defines. It is read from tokens, so that half-typed code has one too.

use super::chain::{self, Chain, Step};
use crate::python::token::{Token, TokenKind, line_around, logical_lines};
use std::ops::RangeInclusive;

/// What defines a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// `import module`, or with a `name`, `from module import name`.
    Import {
        module: String,
        name: Option<String>,
    },
    Class {
        bases: Vec<Chain>,
    },
    /// Each parameter is as it would be written without annotations, and `self` is left out.
    Function {
        parameters: Vec<String>,
    },
    Variable,
    /// The first parameter of a method.
    Receiver,
}

/// One place where a name is given a meaning.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub form: Form,
    /// The function or class that the name belongs to, as an index into the outline.
    pub owner: Option<usize>,
    /// The function or class that the line is in. For `self.x = …` that is not the owner.
    pub scope: Option<usize>,
    /// The lines that it covers, counted from 0.
    pub lines: RangeInclusive<usize>,
    /// A variable's value, or a function's result.
    pub value: Option<Chain>,
    /// One of that value's items.
    pub item: Option<Chain>,
}

/// All the definitions of one module, in the order of its source.
#[derive(Debug, Default)]
pub struct Outline {
    pub module: String,
    pub is_library: bool,
    pub definitions: Vec<Definition>,
    /// The modules of its `from … import *` lines.
    pub stars: Vec<String>,
    /// For each `add_methods(a, b)`, the class `a` and the class `b` whose members it gains.
    pub extensions: Vec<[Chain; 2]>,
}

impl Outline {
    /// `package` is where the module's relative imports start.
    pub fn read(module: &str, package: &str, source: &str) -> Self {
        let outline = Self { module: module.to_owned(), ..Self::default() };
        let mut reader =
            Reader { source, package, outline, open: Vec::new(), line: 0, decorator: "" };
        let mut counted = 0;
        for line in logical_lines(source) {
            let start = line[0].at.start;
            reader.line += source[counted..start].matches('\n').count();
            counted = start;
            reader.statement(&line);
        }
        reader.close_blocks(0, usize::MAX);
        reader.outline
    }

    /// The innermost function or class that holds `line`.
    pub fn scope_at(&self, line: usize) -> Option<usize> {
        self.definitions.iter().rposition(|definition| {
            matches!(definition.form, Form::Class { .. } | Form::Function { .. })
                && definition.lines.contains(&line)
        })
    }

    /// `scope` and the scopes around it, ending with `None` for the module.
    pub fn scopes(&self, scope: Option<usize>) -> impl Iterator<Item = Option<usize>> {
        std::iter::successors(Some(scope), |scope| Some(self.definitions[(*scope)?].scope))
    }

    pub fn is_class(&self, index: usize) -> bool {
        matches!(self.definitions[index].form, Form::Class { .. })
    }

    /// The innermost class around `scope`.
    pub fn class_around(&self, scope: Option<usize>) -> Option<usize> {
        self.scopes(scope).flatten().find(|index| self.is_class(*index))
    }
}

struct Reader<'a> {
    source: &'a str,
    package: &'a str,
    outline: Outline,
    /// The indent and the index of each function or class that the line is in.
    open: Vec<(usize, usize)>,
    line: usize,
    /// The last name of the decorator on the line above.
    decorator: &'a str,
}

fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}

impl<'a> Reader<'a> {
    fn scope(&self) -> Option<usize> {
        self.open.last().map(|(_, index)| *index)
    }

    fn close_blocks(&mut self, indent: usize, last_line: usize) {
        while let Some((_, index)) = self.open.pop_if(|(outer, _)| *outer >= indent) {
            let lines = &mut self.outline.definitions[index].lines;
            *lines = *lines.start()..=last_line;
        }
    }

    fn define(&mut self, name: &str, form: Form) -> &mut Definition {
        let (scope, lines) = (self.scope(), self.line..=self.line);
        self.outline.definitions.push_mut(Definition {
            name: name.to_owned(),
            form,
            owner: scope,
            scope,
            lines,
            value: None,
            item: None,
        })
    }

    fn statement(&mut self, line: &[Token<'a>]) {
        let start = line[0].at.start;
        let indent = start - line_around(self.source, start).start;
        self.close_blocks(indent, self.line.saturating_sub(1));
        let line = if line[0].text == "async" { &line[1..] } else { line };
        let [first, rest @ ..] = line else { return };
        match (first.text, rest) {
            ("@", [.., last]) => return self.decorator = last.text,
            ("def", [name, rest @ ..]) => self.function(indent, name.text, rest),
            ("class", [name, rest @ ..]) => {
                let inside = match chain::split(rest, ":")[0] {
                    [_, inside @ .., _] => inside,
                    _ => &[],
                };
                let bases = chain::split(inside, ",").into_iter().filter_map(chain::whole);
                let bases =
                    bases.map(|base| base.into_iter().filter(|step| *step != Step::Item).collect());
                self.define(name.text, Form::Class { bases: bases.collect() });
                self.open.push((indent, self.outline.definitions.len() - 1));
            }
            ("add_methods", [_, classes @ .., _]) => {
                let classes: Vec<_> =
                    chain::split(classes, ",").into_iter().filter_map(chain::whole).collect();
                self.outline.extensions.extend(<[Chain; 2]>::try_from(classes));
            }
            ("_HOMES", [_, _, entries @ .., _]) => self.lazy_imports(entries),
            ("import", _) => self.import(rest),
            ("from", _) => self.import_from(rest),
            ("return", _) => {
                if let Some(function) =
                    self.scope().map(|index| &mut self.outline.definitions[index])
                {
                    function.value = function.value.take().or_else(|| chain::whole(rest));
                }
            }
            ("for", _) => {
                if let [targets, items, ..] = chain::split(chain::split(rest, ":")[0], "in")[..] {
                    let item = chain::whole(items).map(|items| [items, vec![Step::Item]].concat());
                    self.assign(targets, item, None);
                }
            }
            ("with" | "except", _) => {
                for part in chain::split(chain::split(rest, ":")[0], ",") {
                    if let [value, target] = chain::split(part, "as")[..] {
                        self.assign(target, chain::whole(value), None);
                    }
                }
            }
            _ if first.kind == TokenKind::Name => {
                for part in chain::split(line, ";") {
                    self.assignment(part);
                }
            }
            _ => {}
        }
        self.decorator = "";
    }

    fn function(&mut self, indent: usize, name: &str, rest: &[Token]) {
        let heading = chain::split(chain::split(rest, ":")[0], "->");
        let inside = match heading[0] {
            [_, inside @ .., _] => inside,
            _ => &[],
        };
        let is_method = self.scope().is_some_and(|scope| self.outline.is_class(scope))
            && self.decorator != "staticmethod";
        let is_property = matches!(self.decorator, "property" | "cached_property" | "setter");
        let index = self.outline.definitions.len();
        let function = self.define(name, Form::Variable);
        (function.value, function.item) =
            heading.get(1).map_or((None, None), |result| chain::annotated(result));
        self.open.push((indent, index));
        let mut parameters = Vec::new();
        for (position, parameter) in chain::split(inside, ",").into_iter().enumerate() {
            let sides = chain::split(parameter, "=");
            let declared = chain::split(sides[0], ":");
            let (written, is_receiver) = (joined(declared[0]), is_method && position == 0);
            if let Some(name) = declared[0].last().filter(|name| name.kind == TokenKind::Name) {
                let variable = self
                    .define(name.text, if is_receiver { Form::Receiver } else { Form::Variable });
                (variable.value, variable.item) =
                    declared.get(1).map_or((None, None), |kind| chain::annotated(kind));
            }
            match sides.get(1) {
                _ if is_receiver || matches!(&*written, "" | "/") => {}
                Some([first, .., last]) => parameters
                    .push(format!("{written}={}", &self.source[first.at.start..last.at.end])),
                Some([only]) if !only.text.starts_with('_') => {
                    parameters.push(format!("{written}={}", only.text));
                }
                Some(_) => parameters.push(format!("{written}=...")),
                None => parameters.push(written),
            }
        }
        if !is_property {
            self.outline.definitions[index].form = Form::Function { parameters };
        }
    }

    fn import(&mut self, rest: &[Token]) {
        for part in chain::split(rest, ",") {
            let (name, module) = match chain::split(part, "as")[..] {
                [module, [alias]] => (alias.text, joined(module)),
                [[first, ..]] => (first.text, first.text.to_owned()),
                _ => continue,
            };
            self.define(name, Form::Import { module, name: None });
        }
    }

    /// Reads the table in which a library package says which module it takes each name from, when
    /// that name is first used.
    fn lazy_imports(&mut self, entries: &[Token]) {
        for entry in chain::split(entries, ",") {
            if let [name, _, home] = entry {
                let [name, home] = [name, home].map(|text| text.text.trim_matches('"'));
                let module = format!("{}.{home}", self.package);
                self.define(name, Form::Import { module, name: Some(name.to_owned()) });
            }
        }
    }

    fn import_from(&mut self, rest: &[Token]) {
        let [module, names] = chain::split(rest, "import")[..] else { return };
        let written = joined(module);
        let relative = written.trim_start_matches('.');
        let module = match written.len() - relative.len() {
            0 => written.clone(),
            dots => {
                let parent = self.package.rsplitn(dots, '.').last().unwrap_or_default();
                format!("{parent}.{relative}").trim_matches('.').to_owned()
            }
        };
        for part in names.split(|token| matches!(token.text, "," | "(" | ")")) {
            match part {
                [star] if star.text == "*" => self.outline.stars.push(module.clone()),
                [name @ alias] | [name, _, alias] => {
                    self.define(
                        alias.text,
                        Form::Import { module: module.clone(), name: Some(name.text.to_owned()) },
                    );
                }
                _ => {}
            }
        }
    }

    fn assignment(&mut self, line: &[Token]) {
        let parts = chain::split(line, "=");
        let (value, targets) = parts.split_last().expect("a split has a part");
        if let [target, annotation] = chain::split(parts[0], ":")[..] {
            let (kind, item) = chain::annotated(annotation);
            self.assign(target, kind, item);
            if !targets.is_empty() {
                self.assign(target, chain::whole(value), None);
            }
        } else if let Some(call) = line.iter().position(|token| token.text == "(")
            && let [list @ .., dot, method] = &line[..call]
            && targets.is_empty()
            && (dot.text, method.text) == (".", "append")
        {
            self.assign(list, None, line.get(call + 1..line.len() - 1).and_then(chain::whole));
        } else {
            for target in targets {
                let (names, values) = (chain::split(target, ","), chain::split(value, ","));
                if names.len() != values.len() {
                    self.assign(target, None, None);
                    continue;
                }
                for (name, value) in names.into_iter().zip(values) {
                    self.assign(name, chain::whole(value), chain::first_item(value));
                }
            }
        }
    }

    fn assign(&mut self, targets: &[Token], value: Option<Chain>, item: Option<Chain>) {
        let targets = chain::split(targets, ",");
        for target in &targets {
            let (name, owner) = match target {
                [name] if name.kind == TokenKind::Name => (name, self.scope()),
                [receiver, dot, name] if (receiver.text, dot.text) == ("self", ".") => {
                    (name, self.outline.class_around(self.scope()))
                }
                _ => continue,
            };
            let variable = self.define(name.text, Form::Variable);
            variable.owner = owner;
            if targets.len() == 1 {
                (variable.value, variable.item) = (value.clone(), item.clone());
            }
        }
    }
}
