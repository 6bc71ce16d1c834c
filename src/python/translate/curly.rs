//! Statements in JavaScript and in Processing, which differ mostly in their declarations.

use super::{
    Hold, Remarks, one_by_one,
    types::{Type, Types},
};
use crate::python::{
    error::{ErrorKind, PythonError, Result, Span},
    operator::Operator,
    tree::{Action, Expr, Function, Slot, Statement, Target, Term, Tree},
    value::Value,
};
use std::collections::BTreeSet;

pub struct Printer<'a> {
    pub tree: &'a Tree,
    pub types: &'a Types,
    pub is_java: bool,
    /// The running function's place, or one past the last for the module.
    pub scope: usize,
    /// The source of each helper that has been used.
    pub helpers: BTreeSet<&'static str>,
    remarks: Remarks,
    lines: Vec<String>,
    indent: usize,
    declared: Vec<Slot>,
    /// Variables that are declared at the top, as their first value is given inside a block.
    hoisted: Vec<Slot>,
    temporaries: usize,
}

pub fn print(
    tree: &Tree,
    body: &[Statement],
    types: &Types,
    remarks: Remarks,
    is_java: bool,
) -> Result<String> {
    let (helpers, lines, declared, hoisted) = Default::default();
    let scope = tree.functions.len();
    let mut printer = Printer {
        tree,
        types,
        is_java,
        scope,
        helpers,
        remarks,
        lines,
        indent: 0,
        declared,
        hoisted,
        temporaries: 0,
    };
    for (place, statement) in body.iter().enumerate() {
        let is_field = match &statement.action {
            Action::Assign(targets, _) => {
                matches!(targets[..], [Target::Variable(slot)] if printer.is_first_value(slot, statement, usize::MAX))
            }
            Action::Evaluate(expr) => matches!(expr.term, Term::Constant(_)),
            action => matches!(action, Action::Define(_) | Action::Nothing),
        };
        if is_java && !is_field {
            // Outside a function, Java takes statements only in a block.
            printer.open("{".to_owned());
            printer.block(&body[place..=place])?;
            printer.close();
        } else {
            printer.statement(statement, usize::MAX)?;
        }
    }
    printer.hoist(0, &(0..0))?;
    let helpers: String = printer.helpers.iter().map(|helper| format!("\n\n{helper}")).collect();
    Ok(format!("{}{helpers}\n", printer.lines.join("\n").trim()))
}

/// Whether running can never get past the end of `body`. Java refuses code after such a place.
fn never_ends(body: &[Statement]) -> bool {
    body.iter().any(|statement| match &statement.action {
        Action::Return(_) | Action::Break | Action::Continue => true,
        Action::If(branches) => {
            branches.last().is_some_and(|last| last.test.is_none())
                && branches.iter().all(|branch| never_ends(&branch.body))
        }
        Action::While(test, body) => {
            matches!(test.term, Term::Constant(Value::Bool(true) | Value::Int(1..)))
                && !breaks(body)
        }
        _ => false,
    })
}

fn breaks(body: &[Statement]) -> bool {
    body.iter().any(|statement| match &statement.action {
        Action::If(branches) => branches.iter().any(|branch| breaks(&branch.body)),
        action => matches!(action, Action::Break),
    })
}

/// Whether a loop leaves its counter and its bounds alone, as the other languages assume.
fn is_plain(slot: Slot, range: &[Expr], body: &[Statement]) -> bool {
    let mut changed = Vec::new();
    body.iter().for_each(|statement| statement.walk(&mut |each| changed.extend(each.sets())));
    let is_changed = |read| read == slot || changed.contains(&read);
    !changed.contains(&slot) && !range.iter().any(|bound| bound.reads(&is_changed))
}

impl<'a> Printer<'a> {
    pub fn function(&self) -> &'a Function {
        self.tree.functions.get(self.scope).unwrap_or(&self.tree.module)
    }

    fn line(&mut self, text: String) {
        self.lines.push("  ".repeat(self.indent) + &text);
    }

    fn open(&mut self, heading: String) {
        self.line(heading);
        self.indent += 1;
    }

    fn close(&mut self) {
        self.indent -= 1;
        self.line("}".to_owned());
    }

    /// The word that declares something of this type.
    fn declarer(&self, of: &Type, at: &Span) -> Result<&'static str> {
        if self.is_java { self.java_type(of, at) } else { Ok("let") }
    }

    fn hoist(&mut self, line: usize, at: &Span) -> Result<()> {
        for slot in std::mem::take(&mut self.hoisted).into_iter().rev() {
            let declarer = self.declarer(self.types.variable(self.scope, slot), at)?;
            let value = match declarer {
                "let" => "",
                "float" => " = 0",
                "boolean" => " = false",
                _ => " = null",
            };
            self.lines.insert(
                line,
                format!("{}{declarer} {}{value};", "  ".repeat(self.indent), self.name(slot)),
            );
        }
        Ok(())
    }

    fn define(&mut self, number: usize) -> Result<()> {
        let function = &self.tree.functions[number];
        let outer = (std::mem::replace(&mut self.scope, number), std::mem::take(&mut self.hoisted));
        self.declared.retain(|slot| matches!(slot, Slot::Global(_)));
        self.declared.extend((0..function.inputs).map(Slot::Local));
        let input = |slot| {
            if self.is_java {
                Ok(format!(
                    "{} {}",
                    self.java_type(self.types.variable(number, slot), &function.at)?,
                    self.name(slot)
                ))
            } else {
                Ok(self.name(slot))
            }
        };
        let inputs = (0..function.inputs)
            .map(Slot::Local)
            .map(input)
            .collect::<Result<Vec<_>>>()?
            .join(", ");
        let opener = match &self.types.returns[number] {
            _ if !self.is_java => "function",
            Type::Nothing => "void",
            Type::Unknown if !never_ends(&function.body) => "void",
            returns => self.java_type(returns, &function.at)?,
        };
        self.open(format!("{opener} {}({inputs}) {{", self.function_name(number)));
        let top = self.lines.len();
        self.block(&function.body)?;
        if self.is_java && opener != "void" && !never_ends(&function.body) {
            self.line("throw new RuntimeException(\"no return\");".to_owned());
        }
        self.hoist(top, &function.at)?;
        self.close();
        self.lines.push(String::new());
        (self.scope, self.hoisted) = outer;
        Ok(())
    }

    fn block(&mut self, body: &[Statement]) -> Result<()> {
        // A global outlives the block that it is first set in.
        let end = if self.scope < self.tree.functions.len() {
            body.last().map_or(0, |last| last.at.end)
        } else {
            0
        };
        for statement in body {
            self.statement(statement, end)?;
            if never_ends(std::slice::from_ref(statement)) {
                break;
            }
        }
        Ok(())
    }

    /// Whether it can be declared right here: it is used only from `statement` to `end`.
    fn is_first_value(&self, slot: Slot, statement: &Statement, end: usize) -> bool {
        let mentions = &self.tree.variable(self.function(), slot).mentions;
        let inside = mentions.iter().filter(|at| statement.at.contains(at)).count();
        let is_within = |at: &usize| end == usize::MAX || (statement.at.start..end).contains(at);
        !self.declared.contains(&slot) && inside == 1 && mentions.iter().all(is_within)
    }

    /// The variable as the left side of an assignment, declared if this is the place for that.
    fn left(&mut self, slot: Slot, statement: &Statement, end: usize) -> Result<String> {
        let is_own = matches!(slot, Slot::Local(_)) || self.scope == self.tree.functions.len();
        let is_first = is_own && self.is_first_value(slot, statement, end);
        if is_own && !self.declared.contains(&slot) {
            self.declared.push(slot);
            self.hoisted.extend((!is_first).then_some(slot));
        }
        let declarer = self.declarer(self.types.variable(self.scope, slot), &statement.at)?;
        Ok(if is_first { format!("{declarer} {}", self.name(slot)) } else { self.name(slot) })
    }

    fn temporary(&mut self, stem: &str) -> String {
        self.temporaries += 1;
        format!("{stem}_{}", self.temporaries)
    }

    fn assign(
        &mut self,
        target: &Target,
        value: (String, &Type),
        statement: &Statement,
        end: usize,
    ) -> Result<()> {
        let (value, of) = value;
        match target {
            Target::Variable(slot) => {
                let left = self.left(*slot, statement, end)?;
                self.line(format!("{left} = {value};"));
            }
            Target::Unpack(targets) => {
                let whole = self.keep(value, of, &statement.at)?;
                for (place, target) in (0..).zip(targets) {
                    let item =
                        self.item(&whole, of, &place.to_string(), Some(place), &statement.at)?;
                    self.assign(target, (item, &of.item(Some(place))), statement, end)?;
                }
            }
        }
        Ok(())
    }

    /// Returns the name that it is kept under.
    fn keep(&mut self, value: String, of: &Type, at: &Span) -> Result<String> {
        let name = self.temporary("result");
        self.line(format!("{} {name} = {value};", self.declarer(of, at)?));
        Ok(name)
    }

    fn assignment(
        &mut self,
        targets: &[Target],
        expr: &Expr,
        statement: &Statement,
        end: usize,
    ) -> Result<()> {
        if let [target] = targets
            && let Some(pairs) = one_by_one(target, expr)
        {
            return pairs.into_iter().try_for_each(|(target, expr)| {
                self.assignment(std::slice::from_ref(target), expr, statement, end)
            });
        }
        let (mut value, of) = (self.value(expr)?.0, self.types.of(self.scope, expr));
        if targets.len() > 1 {
            value = self.keep(value, &of, &statement.at)?;
        }
        targets
            .iter()
            .try_for_each(|target| self.assign(target, (value.clone(), &of), statement, end))
    }

    fn statement(&mut self, statement: &Statement, end: usize) -> Result<()> {
        if matches!(statement.action, Action::Define(_))
            && self.lines.last().is_some_and(|last| !last.is_empty())
        {
            self.lines.push(String::new());
        }
        for remark in self.remarks.take(self.tree, statement) {
            // Nothing in a comment may end it, or the <script> around it. Java reads \u even here.
            let remark = remark
                .replace(|c: char| c.is_control() || ('\u{2028}'..='\u{2029}').contains(&c), " ");
            self.line(format!(
                "// {}",
                remark.replace("\\u", "\\ u").replace("</", "< /").replace("<!", "< !")
            ));
        }
        let line = match &statement.action {
            Action::Assign(targets, expr) => return self.assignment(targets, expr, statement, end),
            Action::Update(slot, operator, expr) => {
                self.update(*slot, *operator, expr, statement)?
            }
            Action::Evaluate(expr @ Expr { term: Term::Call(..) | Term::Library(..), .. }) => {
                self.value(expr)?.0
            }
            Action::Return(Some(expr)) if !matches!(expr.term, Term::Constant(Value::None)) => {
                format!("return {}", self.value(expr)?.0)
            }
            Action::Return(_) => "return".to_owned(),
            Action::Break => "break".to_owned(),
            Action::Continue => "continue".to_owned(),
            Action::Define(number) => return self.define(*number),
            Action::If(branches) => {
                for (place, branch) in branches.iter().enumerate() {
                    let test = branch.test.as_ref().map(|test| self.truth(test)).transpose()?;
                    let test = test.map(|test| format!("if ({}) ", test.0)).unwrap_or_default();
                    self.indent -= usize::from(place > 0);
                    self.open(format!("{}{test}{{", if place > 0 { "} else " } else { "" }));
                    self.block(&branch.body)?;
                }
                self.close();
                return Ok(());
            }
            Action::While(test, body) => {
                let heading = format!("while ({}) {{", self.truth(test)?.0);
                self.open(heading);
                return self.block(body).map(|()| self.close());
            }
            Action::For(slot, range, body) => return self.count(*slot, range, body, statement),
            Action::Evaluate(_) | Action::Nothing => return Ok(()),
        };
        self.line(line + ";");
        Ok(())
    }

    fn update(
        &mut self,
        slot: Slot,
        operator: Operator,
        expr: &Expr,
        statement: &Statement,
    ) -> Result<String> {
        let name = self.left(slot, statement, 0)?;
        let old = Expr { at: statement.at.clone(), term: Term::Variable(slot) };
        if self.is_java && *self.types.variable(self.scope, slot) == Type::Flag {
            return Err(PythonError::new(ErrorKind::MixedTypes).at(&statement.at));
        }
        let in_full = self.binary(operator, &old, expr)?.0;
        Ok(match operator {
            Operator::FloorDivide | Operator::Remainder | Operator::Power => {
                format!("{name} = {in_full}")
            }
            _ => format!("{name} {}= {}", operator.sign(), self.number(expr)?.0),
        })
    }

    /// Whether a variable is only ever the counter of plain loops.
    fn is_only_a_counter(&self, slot: Slot) -> bool {
        let mut loops = Vec::new();
        for statement in &self.function().body {
            statement.walk(&mut |each| match &each.action {
                Action::For(counter, range, body) if *counter == slot => {
                    loops.push((&each.at, is_plain(slot, range, body)));
                }
                _ => {}
            });
        }
        let mentions = &self.tree.variable(self.function(), slot).mentions;
        !self.declared.contains(&slot)
            && loops.iter().all(|(_, is_plain)| *is_plain)
            && mentions.iter().all(|mention| loops.iter().any(|(at, _)| at.contains(mention)))
    }

    fn count(
        &mut self,
        slot: Slot,
        range: &[Expr],
        body: &[Statement],
        statement: &Statement,
    ) -> Result<()> {
        let mut bounds = ["0", "", "1"].map(String::from);
        for (bound, expr) in bounds[usize::from(range.len() == 1)..].iter_mut().zip(range) {
            *bound = self.number(expr)?.at_least(Hold::Sum);
        }
        let [start, mut end, mut step] = bounds;
        let (is_plain, stride) =
            (self.is_only_a_counter(slot), range.get(2).map_or(Some(1), Expr::whole));
        let counter = if is_plain { self.name(slot) } else { self.temporary("count") };
        if !is_plain {
            end = self.keep(end, &Type::Number, &statement.at)?;
        }
        if !is_plain && stride.is_none() {
            step = self.keep(step, &Type::Number, &statement.at)?;
        }
        let test = match stride {
            Some(stride) => format!("{counter} {} {end}", if stride > 0 { '<' } else { '>' }),
            None => format!("{step} > 0 ? {counter} < {end} : {counter} > {end}"),
        };
        let next =
            if stride == Some(1) { format!("{counter}++") } else { format!("{counter} += {step}") };
        self.open(format!(
            "for ({} {counter} = {start}; {test}; {next}) {{",
            self.declarer(&Type::Number, &statement.at)?
        ));
        if !is_plain {
            self.assign(&Target::Variable(slot), (counter, &Type::Number), statement, 0)?;
        }
        self.block(body).map(|()| self.close())
    }
}
