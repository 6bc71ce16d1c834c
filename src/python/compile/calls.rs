//! Calls, both those that are written and those that the compiler makes to the prelude.

use super::{
    Compiler, Result,
    displays::{MAX_OPERANDS, is_short},
    expressions::is_literal,
    scopes::{Binding, CLASS_CELL, ScopeKind},
    syntax_error,
};
use crate::python::data::{Op, Ref, Register};
use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

/// Whether an argument calls nothing, so that a method may as well be looked up after it.
fn is_simple(argument: &Expr) -> bool {
    match argument {
        Expr::Name(_) => true,
        Expr::Attribute(attribute) => is_simple(&attribute.value),
        Expr::Subscript(item) => is_simple(&item.value) && is_simple(&item.slice),
        Expr::BinOp(operation) => is_simple(&operation.left) && is_simple(&operation.right),
        Expr::UnaryOp(operation) => is_simple(&operation.operand),
        Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
            elts.iter().all(is_simple)
        }
        _ => is_literal(argument),
    }
}

impl Compiler<'_> {
    pub(super) fn call(&mut self, call: &ast::ExprCall, out: Register) -> Result<()> {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        let op = match &*call.func {
            Expr::Attribute(method)
                if keywords.is_empty() && is_short(args) && args.iter().all(is_simple) =>
            {
                let (of, name) = (self.operand(&method.value)?, self.name(&method.attr));
                let registers = self.operands_of(args)?;
                Op::CallMethod { out, of, name, arguments: self.operands(&registers) }
            }
            function => {
                let callee = self.operand(function)?;
                let is_super = function.as_name_expr().is_some_and(|name| name.id == "super");
                let first = if is_super && call.arguments.is_empty() {
                    self.super_arguments()?
                } else {
                    Vec::new()
                };
                self.call_op(out, callee, first, Some(&call.arguments))?
            }
        };
        self.emit_at(call.range(), op);
        Ok(())
    }

    /// What `super()` stands for in a method: its class and its first parameter.
    fn super_arguments(&mut self) -> Result<Vec<Register>> {
        let frame = &self.scopes[self.scopes.frame_of(self.scope)];
        let has_class = matches!(self.scopes.resolve(self.scope, CLASS_CELL), Binding::Variable(_));
        match frame.bound.first() {
            Some(first)
                if has_class && frame.kind == ScopeKind::Function && self.is_global("super") =>
            {
                let (class, receiver) = (self.temporary()?, self.temporary()?);
                self.load_name(class, CLASS_CELL);
                self.load_name(receiver, first);
                Ok(vec![class, receiver])
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Evaluates the arguments, which follow those in `registers`, and returns the call.
    pub(super) fn call_op(
        &mut self,
        out: Register,
        callee: Register,
        mut registers: Vec<Register>,
        arguments: Option<&ast::Arguments>,
    ) -> Result<Op> {
        let (args, keywords) =
            arguments.map_or((&[][..], &[][..]), |all| (&all.args, &all.keywords));
        let names: Option<Vec<_>> = keywords.iter().map(|keyword| keyword.arg.as_ref()).collect();
        let Some(names) = names.filter(|names| is_short(args) && names.len() <= MAX_OPERANDS)
        else {
            let arguments = self.list_of(&registers)?;
            self.add_items(arguments, args)?;
            return Ok(Op::CallUnpacked {
                out,
                callee,
                arguments,
                keywords: self.keywords_dict(callee, keywords)?,
            });
        };
        registers.extend(self.operands_of(args)?);
        for (index, keyword) in keywords.iter().enumerate() {
            if names[..index].iter().any(|earlier| earlier.id == names[index].id) {
                return Err(syntax_error(
                    format!("keyword argument repeated: {}", names[index]),
                    keyword.range,
                ));
            }
            registers.push(self.operand(&keyword.value)?);
        }
        let arguments = self.operands(&registers);
        if names.is_empty() {
            return Ok(Op::Call { out, callee, arguments });
        }
        let names = names.iter().map(|name| self.heap.intern(name)).collect();
        self.code.keywords.push(names);
        Ok(Op::CallWithNames { out, callee, arguments, names: self.code.keywords.len() as u32 - 1 })
    }

    fn keywords_dict(&mut self, callee: Register, keywords: &[ast::Keyword]) -> Result<Register> {
        if keywords.is_empty() {
            return self.operand_or_none(None);
        }
        let (of, mut has_merged) = (self.dict(&[])?, false);
        for keyword in keywords {
            self.with_temporaries(|this| {
                let from = this.operand(&keyword.value)?;
                this.at = keyword.range;
                let Some(name) = &keyword.arg else {
                    has_merged = true;
                    return this.call_prelude("merge_keywords", &[of, from, callee]).map(drop);
                };
                // After a `**`, the name may already be there, which is an error.
                let (key, single) =
                    (this.string_register(name)?, has_merged.then(|| this.dict(&[])).transpose()?);
                this.emit(Op::StoreItem { of: single.unwrap_or(of), key, from });
                single.map_or(Ok(()), |single| {
                    this.call_prelude("merge_keywords", &[of, single, callee]).map(drop)
                })
            })?;
        }
        Ok(of)
    }

    fn load_from(&mut self, module: Ref, name: &str) -> Result<Register> {
        let (out, name) = (self.temporary()?, self.heap.intern(name));
        let slot = self.heap.slot(module, name);
        self.emit(Op::LoadGlobal { out, slot, builtin: slot });
        Ok(out)
    }

    pub(super) fn load_prelude(&mut self, name: &str) -> Result<Register> {
        self.load_from(self.target.machine_module, name)
    }

    /// Calls the function in a temporary, which then holds the result.
    pub(super) fn call_in_place(&mut self, callee: Register, arguments: &[Register]) -> Register {
        let arguments = self.operands(arguments);
        self.emit(Op::Call { out: callee, callee, arguments });
        callee
    }

    pub(super) fn call_prelude(&mut self, name: &str, arguments: &[Register]) -> Result<Register> {
        self.load_prelude(name).map(|callee| self.call_in_place(callee, arguments))
    }

    /// Calls a built-in function, even if the program has a variable of the same name.
    pub(super) fn call_builtin(&mut self, name: &str, arguments: &[Register]) -> Result<Register> {
        self.load_from(self.target.builtins, name)
            .map(|callee| self.call_in_place(callee, arguments))
    }
}
