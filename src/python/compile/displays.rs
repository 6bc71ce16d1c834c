//! Tuples, lists, sets and dicts, written out or as comprehensions.

use super::{Compiler, Result, builder::Label, expressions::is_literal, unsupported};
use crate::python::data::{Op, Register};
use ruff_python_ast::{self as ast, Comprehension, Expr};
use ruff_text_size::Ranged;

/// A longer display is built an item at a time, so that it needs few registers.
pub const MAX_OPERANDS: usize = 32;

pub fn is_short(items: &[Expr]) -> bool {
    items.len() <= MAX_OPERANDS && !items.iter().any(Expr::is_starred_expr)
}

/// What the innermost loop of a comprehension does.
type Emit<'a, 'b> = &'b dyn Fn(&mut Compiler<'a>) -> Result<()>;

impl<'a> Compiler<'a> {
    pub(super) fn operands_of(&mut self, items: &[Expr]) -> Result<Vec<Register>> {
        items.iter().map(|item| self.operand(item)).collect()
    }

    pub(super) fn add_items(&mut self, to_collection: Register, items: &[Expr]) -> Result<()> {
        if items.len() > 2 && items.iter().all(is_literal) {
            let (all, items) = (self.literal_tuple(items)?, self.temporary()?);
            self.load_constant(items, all);
            self.emit(Op::Extend { to_collection, items });
            return Ok(());
        }
        items.iter().try_for_each(|item| {
            self.with_temporaries(|this| {
                let op = match item {
                    Expr::Starred(starred) => {
                        Op::Extend { to_collection, items: this.operand(&starred.value)? }
                    }
                    _ => Op::Append { to_collection, item: this.operand(item)? },
                };
                this.emit_at(item.range(), op);
                Ok(())
            })
        })
    }

    /// A new list of these registers' values.
    pub(super) fn list_of(&mut self, registers: &[Register]) -> Result<Register> {
        let (out, items) = (self.temporary()?, self.operands(registers));
        self.emit(Op::MakeList { out, items });
        Ok(out)
    }

    pub(super) fn list(&mut self, items: &[Expr], out: Register) -> Result<()> {
        if is_short(items) {
            let registers = self.operands_of(items)?;
            let items = self.operands(&registers);
            self.emit(Op::MakeList { out, items });
        } else {
            let list = self.list_of(&[])?;
            self.add_items(list, items)?;
            self.copy(out, list);
        }
        Ok(())
    }

    pub(super) fn tuple(&mut self, items: &[Expr], out: Register) -> Result<()> {
        if is_short(items) {
            let registers = self.operands_of(items)?;
            let items = self.operands(&registers);
            self.emit(Op::MakeTuple { out, items });
        } else {
            let list = self.temporary()?;
            self.list(items, list)?;
            let tuple = self.call_builtin("tuple", &[list])?;
            self.copy(out, tuple);
        }
        Ok(())
    }

    pub(super) fn set(&mut self, items: &[Expr]) -> Result<Register> {
        let out = self.temporary()?;
        self.emit(Op::MakeSet { out });
        self.add_items(out, items).map(|()| out)
    }

    pub(super) fn dict(&mut self, items: &[ast::DictItem]) -> Result<Register> {
        let out = self.temporary()?;
        self.emit(Op::MakeDict { out });
        for item in items {
            self.add_entry(out, item.key.as_ref(), &item.value)?;
        }
        Ok(out)
    }

    /// With no key, it is `**value`.
    fn add_entry(&mut self, of: Register, key: Option<&Expr>, value: &Expr) -> Result<()> {
        self.with_temporaries(|this| {
            let (register, from) =
                (key.map(|key| this.operand(key)).transpose()?, this.operand(value)?);
            this.at = key.unwrap_or(value).range();
            match register {
                Some(key) => this.emit(Op::StoreItem { of, key, from }),
                None => drop(this.call_prelude("merge_mapping", &[of, from])?),
            }
            Ok(())
        })
    }

    /// A loop over `iterator` that assigns each item to `target`. `next` is where `continue` goes.
    pub(super) fn for_each(
        &mut self,
        target: &Expr,
        iterator: Register,
        next: Label,
        body: impl FnOnce(&mut Self, Register) -> Result<()>,
    ) -> Result<()> {
        let (start, at) = (self.label(), self.at);
        let out = self.local(target).map_or_else(|| self.temporary(), Ok)?;
        self.emit(Op::Jump { to: next });
        self.place(start);
        self.code.loop_depth += 1;
        self.maybe(|this| this.assign(target, out).and_then(|()| body(this, out)))?;
        self.code.loop_depth -= 1;
        self.place(next);
        self.emit_at(at, Op::Next { out, iterator, to: start });
        Ok(())
    }

    /// `first` is the iterator of the outermost loop, which is made in the scope outside.
    pub(super) fn loops(
        &mut self,
        loops: &[Comprehension],
        first: Option<Register>,
        innermost: Emit<'a, '_>,
    ) -> Result<()> {
        /// Each is a level of recursion here.
        const MAX_LOOPS: usize = 20;
        let [outer, inner @ ..] = loops else { return innermost(self) };
        if outer.is_async || inner.len() >= MAX_LOOPS {
            return Err(unsupported(
                if outer.is_async { "async for" } else { "for … for … for …" },
                outer.range,
            ));
        }
        let iterator = first.map_or_else(|| self.iterator(&outer.iter), Ok)?;
        let next = self.label();
        self.for_each(&outer.target, iterator, next, |this, _| {
            outer.ifs.iter().try_for_each(|test| this.jump_if(test, false, next))?;
            this.loops(inner, None, innermost)
        })
    }

    pub(super) fn comprehension(&mut self, expression: &Expr) -> Result<Register> {
        let (loops, key, item) = match expression {
            Expr::ListComp(ast::ExprListComp { generators, elt, .. })
            | Expr::SetComp(ast::ExprSetComp { generators, elt, .. }) => (generators, None, &**elt),
            Expr::DictComp(dict) => (&dict.generators, dict.key.as_deref(), &*dict.value),
            _ => unreachable!("it is no comprehension"),
        };
        let first = self.iterator(&loops[0].iter)?;
        let out = match expression {
            Expr::ListComp(_) => self.list_of(&[])?,
            Expr::SetComp(_) => self.set(&[])?,
            _ => self.dict(&[])?,
        };
        let outer = std::mem::replace(&mut self.scope, self.scopes.of_node(expression.range()));
        let declared = self.code.variables.len();
        self.declare_all(self.scope, 0)?;
        let own = declared..self.code.variables.len();
        self.loops(loops, Some(first), &|this| match expression {
            Expr::DictComp(_) => this.add_entry(out, key, item),
            _ => this.add_items(out, std::slice::from_ref(item)),
        })?;
        let end = self.code.ops.len() as u32;
        for variable in &mut self.code.variables[own] {
            variable.scope.end = end;
        }
        self.scope = outer;
        Ok(out)
    }
}
