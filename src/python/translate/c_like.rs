//! Prints statements in JavaScript and in Processing, which differ mostly in their declarations.

use super::{
    Comments, Notation, Precedence,
    names::Names,
    operator::Operator,
    split_assignment,
    tree::{Constant, Expr, ExprKind, Function, Slot, Statement, StatementKind, Target, Tree},
    types::{Type, Types, java_type},
};
use crate::python::error::{ErrorKind, PythonError, Result, Span};
use std::collections::BTreeSet;

/// The state of printing one program.
pub struct Printer<'a> {
    pub tree: &'a Tree,
    pub types: &'a Types,
    pub names: Names<'a>,
    /// Whether the output is Processing, which is Java, rather than JavaScript.
    pub is_java: bool,
    /// The index of the function being printed, or one past the last for the module.
    pub scope: usize,
    /// The source of each helper that has been used.
    pub helpers: BTreeSet<&'static str>,
    comments: Comments,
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
    comments: Comments,
    notation: Notation,
) -> Result<String> {
    let is_java = notation == Notation::Processing;
    let scope = tree.functions.len();
    let mut printer = Printer {
        tree,
        types,
        names: Names::of(tree),
        is_java,
        scope,
        helpers: BTreeSet::new(),
        comments,
        lines: Vec::new(),
        indent: 0,
        declared: Vec::new(),
        hoisted: Vec::new(),
        temporaries: 0,
    };
    for (index, statement) in body.iter().enumerate() {
        let is_field = match &statement.kind {
            StatementKind::Assign(targets, _) => {
                matches!(targets[..], [Target::Variable(slot)] if printer.can_declare(slot, statement, usize::MAX))
            }
            StatementKind::Evaluate(expr) => matches!(expr.kind, ExprKind::Constant(_)),
            kind => matches!(kind, StatementKind::Define(_) | StatementKind::Pass),
        };
        if is_java && !is_field {
            // Outside a function, Java takes statements only in a block.
            printer.open("{".to_owned());
            printer.block(&body[index..=index])?;
            printer.close();
        } else {
            printer.statement(statement, usize::MAX)?;
        }
    }
    printer.hoist(0, &(0..0))?;
    let helpers: String = printer.helpers.iter().map(|helper| format!("\n\n{helper}")).collect();
    Ok(format!("{}{helpers}\n", printer.lines.join("\n").trim()))
}

/// Whether control can never reach the end of `body`. Java rejects any code after such a block.
fn diverges(body: &[Statement]) -> bool {
    body.iter().any(|statement| match &statement.kind {
        StatementKind::Return(_) | StatementKind::Break | StatementKind::Continue => true,
        StatementKind::If(branches) => {
            branches.last().is_some_and(|last| last.test.is_none())
                && branches.iter().all(|branch| diverges(&branch.body))
        }
        StatementKind::While(test, body) => {
            matches!(test.kind, ExprKind::Constant(Constant::Bool(true) | Constant::Int(1..)))
                && !breaks(body)
        }
        _ => false,
    })
}

fn breaks(body: &[Statement]) -> bool {
    body.iter().any(|statement| match &statement.kind {
        StatementKind::If(branches) => branches.iter().any(|branch| breaks(&branch.body)),
        kind => matches!(kind, StatementKind::Break),
    })
}

/// Whether a loop leaves its counter and its bounds alone, as the other languages assume.
fn is_plain(slot: Slot, range: &[Expr], body: &[Statement]) -> bool {
    let mut changed = Vec::new();
    for statement in body {
        statement.walk(&mut |each| changed.extend(each.sets()));
    }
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
    fn keyword(&self, of: &Type, at: &Span) -> Result<&'static str> {
        if self.is_java { java_type(of, at) } else { Ok("let") }
    }

    /// Inserts the declarations of the hoisted variables at index `line` of the output.
    fn hoist(&mut self, line: usize, at: &Span) -> Result<()> {
        for slot in std::mem::take(&mut self.hoisted).into_iter().rev() {
            let keyword = self.keyword(self.types.variable(self.scope, slot), at)?;
            let value = match keyword {
                "let" => "",
                "float" => " = 0",
                "boolean" => " = false",
                _ => " = null",
            };
            self.lines.insert(
                line,
                format!("{}{keyword} {}{value};", "  ".repeat(self.indent), self.name(slot)),
            );
        }
        Ok(())
    }

    fn define(&mut self, index: usize) -> Result<()> {
        let function = &self.tree.functions[index];
        let outer = (std::mem::replace(&mut self.scope, index), std::mem::take(&mut self.hoisted));
        self.declared.retain(|slot| matches!(slot, Slot::Global(_)));
        self.declared.extend((0..function.inputs).map(Slot::Local));
        let input = |slot| {
            if self.is_java {
                Ok(format!(
                    "{} {}",
                    java_type(self.types.variable(index, slot), &function.at)?,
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
        let opener = match &self.types.returns[index] {
            _ if !self.is_java => "function",
            Type::Nothing => "void",
            Type::Unknown if !diverges(&function.body) => "void",
            returns => java_type(returns, &function.at)?,
        };
        self.open(format!("{opener} {}({inputs}) {{", self.function_name(index)));
        let top = self.lines.len();
        self.block(&function.body)?;
        if self.is_java && opener != "void" && !diverges(&function.body) {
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
            if diverges(std::slice::from_ref(statement)) {
                break;
            }
        }
        Ok(())
    }

    /// Whether `statement` can declare the variable, as all its uses lie between there and byte
    /// `end`. `end` is `usize::MAX` at the top level, and 0 where nothing may be declared.
    fn can_declare(&self, slot: Slot, statement: &Statement, end: usize) -> bool {
        let mentions = &self.tree.variable(self.function(), slot).mentions;
        let inside = mentions.iter().filter(|at| statement.at.contains(at)).count();
        let is_within = |at: &usize| end == usize::MAX || (statement.at.start..end).contains(at);
        !self.declared.contains(&slot) && inside == 1 && mentions.iter().all(is_within)
    }

    /// The variable as the left side of an assignment, with its declaration if that belongs here.
    fn assignee(&mut self, slot: Slot, statement: &Statement, end: usize) -> Result<String> {
        let is_own = matches!(slot, Slot::Local(_)) || self.scope == self.tree.functions.len();
        let is_first = is_own && self.can_declare(slot, statement, end);
        if is_own && !self.declared.contains(&slot) {
            self.declared.push(slot);
            self.hoisted.extend((!is_first).then_some(slot));
        }
        let keyword = self.keyword(self.types.variable(self.scope, slot), &statement.at)?;
        Ok(if is_first { format!("{keyword} {}", self.name(slot)) } else { self.name(slot) })
    }

    fn temporary(&mut self, stem: &str) -> String {
        self.temporaries += 1;
        self.names.unused(format!("{stem}_{}", self.temporaries))
    }

    fn assign(
        &mut self,
        target: &Target,
        value: String,
        of: &Type,
        statement: &Statement,
        end: usize,
    ) -> Result<()> {
        match target {
            Target::Variable(slot) => {
                let assignee = self.assignee(*slot, statement, end)?;
                self.line(format!("{assignee} = {value};"));
            }
            Target::Unpack(targets) => {
                let tuple = self.store_temporary(value, of, &statement.at)?;
                for (index, target) in (0..).zip(targets) {
                    let item =
                        self.item(&tuple, of, &index.to_string(), Some(index), &statement.at)?;
                    self.assign(target, item, &of.item(Some(index)), statement, end)?;
                }
            }
        }
        Ok(())
    }

    /// Stores `value` in a new temporary variable, and returns that variable's name.
    fn store_temporary(&mut self, value: String, of: &Type, at: &Span) -> Result<String> {
        let name = self.temporary("result");
        self.line(format!("{} {name} = {value};", self.keyword(of, at)?));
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
            && let Some(pairs) = split_assignment(target, expr)
        {
            return pairs.into_iter().try_for_each(|(target, expr)| {
                self.assignment(std::slice::from_ref(target), expr, statement, end)
            });
        }
        let (mut value, of) = (self.value(expr)?.text, self.types.of(self.scope, expr));
        if targets.len() > 1 {
            value = self.store_temporary(value, &of, &statement.at)?;
        }
        targets
            .iter()
            .try_for_each(|target| self.assign(target, value.clone(), &of, statement, end))
    }

    fn statement(&mut self, statement: &Statement, end: usize) -> Result<()> {
        if matches!(statement.kind, StatementKind::Define(_))
            && self.lines.last().is_some_and(|last| !last.is_empty())
        {
            self.lines.push(String::new());
        }
        for comment in self.comments.take(self.tree, statement) {
            // Nothing in a comment may end it, or the <script> around it. Java reads \u even here.
            let comment = comment
                .replace(|c: char| c.is_control() || ('\u{2028}'..='\u{2029}').contains(&c), " ");
            self.line(format!(
                "// {}",
                comment.replace("\\u", "\\ u").replace("</", "< /").replace("<!", "< !")
            ));
        }
        let line = match &statement.kind {
            StatementKind::Assign(targets, expr) => {
                return self.assignment(targets, expr, statement, end);
            }
            StatementKind::AugmentedAssign(slot, operator, expr) => {
                self.update(*slot, *operator, expr, statement)?
            }
            StatementKind::Evaluate(
                expr @ Expr { kind: ExprKind::Call(..) | ExprKind::Builtin(..), .. },
            ) => self.value(expr)?.text,
            StatementKind::Return(Some(expr))
                if !matches!(expr.kind, ExprKind::Constant(Constant::None)) =>
            {
                format!("return {}", self.value(expr)?.text)
            }
            StatementKind::Return(_) => "return".to_owned(),
            StatementKind::Break => "break".to_owned(),
            StatementKind::Continue => "continue".to_owned(),
            StatementKind::Define(index) => return self.define(*index),
            StatementKind::If(branches) => {
                for (index, branch) in branches.iter().enumerate() {
                    let test = branch.test.as_ref().map(|test| self.condition(test)).transpose()?;
                    let test = test.map(|test| format!("if ({}) ", test.text)).unwrap_or_default();
                    self.indent -= usize::from(index > 0);
                    self.open(format!("{}{test}{{", if index > 0 { "} else " } else { "" }));
                    self.block(&branch.body)?;
                }
                self.close();
                return Ok(());
            }
            StatementKind::While(test, body) => {
                let heading = format!("while ({}) {{", self.condition(test)?.text);
                self.open(heading);
                return self.block(body).map(|()| self.close());
            }
            StatementKind::For(slot, range, body) => {
                return self.for_loop(*slot, range, body, statement);
            }
            StatementKind::Evaluate(_) | StatementKind::Pass => return Ok(()),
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
        let name = self.assignee(slot, statement, 0)?;
        let old = Expr { at: statement.at.clone(), kind: ExprKind::Variable(slot) };
        if self.is_java && *self.types.variable(self.scope, slot) == Type::Flag {
            return Err(PythonError::new(ErrorKind::MixedTypes).at(&statement.at));
        }
        let worked_out = self.binary(operator, &old, expr)?.text;
        Ok(match operator {
            Operator::FloorDivide | Operator::Remainder | Operator::Power => {
                format!("{name} = {worked_out}")
            }
            _ => format!("{name} {}= {}", operator.sign(), self.number(expr)?.text),
        })
    }

    /// Whether a variable is only ever the counter of plain loops.
    fn is_only_a_counter(&self, slot: Slot) -> bool {
        let mut loops = Vec::new();
        for statement in &self.function().body {
            statement.walk(&mut |each| match &each.kind {
                StatementKind::For(counter, range, body) if *counter == slot => {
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

    fn for_loop(
        &mut self,
        slot: Slot,
        range: &[Expr],
        body: &[Statement],
        statement: &Statement,
    ) -> Result<()> {
        let mut bounds = ["0", "", "1"].map(String::from);
        for (bound, expr) in bounds[usize::from(range.len() == 1)..].iter_mut().zip(range) {
            *bound = self.number(expr)?.at_least(Precedence::Sum);
        }
        let [start, mut end, mut step] = bounds;
        let is_plain = self.is_only_a_counter(slot);
        let stride = range.get(2).map_or(Some(1), Expr::int_literal);
        let counter = if is_plain { self.name(slot) } else { self.temporary("count") };
        if !is_plain {
            end = self.store_temporary(end, &Type::Number, &statement.at)?;
        }
        if !is_plain && stride.is_none() {
            step = self.store_temporary(step, &Type::Number, &statement.at)?;
        }
        let test = match stride {
            Some(stride) => format!("{counter} {} {end}", if stride > 0 { '<' } else { '>' }),
            None => format!("{step} > 0 ? {counter} < {end} : {counter} > {end}"),
        };
        let next =
            if stride == Some(1) { format!("{counter}++") } else { format!("{counter} += {step}") };
        self.open(format!(
            "for ({} {counter} = {start}; {test}; {next}) {{",
            self.keyword(&Type::Number, &statement.at)?
        ));
        if !is_plain {
            self.assign(&Target::Variable(slot), counter, &Type::Number, statement, 0)?;
        }
        self.block(body).map(|()| self.close())
    }
}
