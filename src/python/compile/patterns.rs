//! `match` statements. The prelude takes a subject apart, and gives its parts or `None`.

use super::{Compiler, Result, builder::Label};
use crate::python::data::{Comparison, Op, Register, Value};
use ruff_python_ast::{self as ast, Pattern, Singleton};
use ruff_text_size::Ranged;

/// The names that a pattern captures, each with the register where its value waits for the whole
/// pattern to match.
type Captures<'p> = Vec<(&'p str, Register)>;

impl Compiler<'_> {
    pub(super) fn match_statement(&mut self, statement: &ast::StmtMatch) -> Result<()> {
        let (subject, end) = (self.in_temporary(&statement.subject)?, self.label());
        for case in &statement.cases {
            let next = self.label();
            self.maybe(|this| {
                let mut captures = Captures::new();
                this.pattern(&case.pattern, subject, next, &mut captures)?;
                captures.into_iter().try_for_each(|(name, from)| this.store_name(name, from))?;
                case.guard.iter().try_for_each(|guard| this.test(guard, false, next))?;
                this.block(&case.body)
            })?;
            self.emit(Op::Jump { to: end });
            self.place(next);
        }
        self.place(end);
        Ok(())
    }

    fn capture<'p>(
        &mut self,
        name: &'p str,
        from: Register,
        captures: &mut Captures<'p>,
    ) -> Result<()> {
        let known = captures.iter().find(|(each, _)| *each == name);
        let out = known.map_or_else(|| self.new_register(Value::UNSET), |(_, out)| Ok(*out))?;
        captures.push((name, out));
        self.copy(out, from);
        Ok(())
    }

    /// Jumps to `fail` unless `subject` matches.
    fn pattern<'p>(
        &mut self,
        pattern: &'p Pattern,
        subject: Register,
        fail: Label,
        captures: &mut Captures<'p>,
    ) -> Result<()> {
        self.at = pattern.range();
        self.with_temporaries(|this| match pattern {
            Pattern::MatchValue(value) => {
                let (comparison, b) = (Comparison::Equal, this.operand(&value.value)?);
                this.emit(Op::JumpIfCompare { comparison, a: subject, b, when: false, to: fail });
                Ok(())
            }
            Pattern::MatchSingleton(singleton) => {
                let b = this.constant(match singleton.value {
                    Singleton::None => Value::NONE,
                    value => (value == Singleton::True).into(),
                })?;
                this.emit(Op::JumpIfIs { a: subject, b, when: false, to: fail });
                Ok(())
            }
            Pattern::MatchAs(ast::PatternMatchAs { pattern, name, .. }) => {
                pattern
                    .iter()
                    .try_for_each(|inner| this.pattern(inner, subject, fail, captures))?;
                name.iter().try_for_each(|name| this.capture(name, subject, captures))
            }
            Pattern::MatchStar(star) => {
                star.name.iter().try_for_each(|name| this.capture(name, subject, captures))
            }
            Pattern::MatchOr(choices) => {
                let matched = this.label();
                for choice in &choices.patterns {
                    let next = this.label();
                    this.maybe(|this| this.pattern(choice, subject, next, captures))?;
                    this.emit(Op::Jump { to: matched });
                    this.place(next);
                }
                this.emit(Op::Jump { to: fail });
                this.place(matched);
                Ok(())
            }
            Pattern::MatchSequence(sequence) => {
                let star = sequence.patterns.iter().position(Pattern::is_match_star);
                let count = this.constant(sequence.patterns.len().into())?;
                let star = this.constant(star.map_or(Value::NONE, Value::from))?;
                let parts = this.call_prelude("match_sequence", &[subject, count, star])?;
                this.parts(parts, sequence.patterns.iter(), fail, captures)
            }
            Pattern::MatchMapping(mapping) => {
                let keys = this.temporary()?;
                this.list(&mapping.keys, keys)?;
                let parts = this.call_prelude("match_mapping", &[subject, keys])?;
                this.parts(parts, mapping.patterns.iter(), fail, captures)?;
                mapping.rest.iter().try_for_each(|name| {
                    let rest = this.call_prelude("mapping_without", &[subject, keys])?;
                    this.capture(name, rest, captures)
                })
            }
            Pattern::MatchClass(ast::PatternMatchClass { cls, arguments, .. }) => {
                let (class, count) =
                    (this.operand(cls)?, this.constant(arguments.patterns.len().into())?);
                let names: Vec<_> =
                    arguments.keywords.iter().map(|each| this.string(&each.attr)).collect();
                let names = this.heap.new_tuple(&names);
                let names = this.constant(names)?;
                let parts = this.call_prelude("match_class", &[subject, class, count, names])?;
                let named = arguments.keywords.iter().map(|each| &each.pattern);
                this.parts(parts, arguments.patterns.iter().chain(named), fail, captures)
            }
        })
    }

    fn parts<'p>(
        &mut self,
        parts: Register,
        patterns: impl Iterator<Item = &'p Pattern>,
        fail: Label,
        captures: &mut Captures<'p>,
    ) -> Result<()> {
        let (none, out) = (self.constant(Value::NONE)?, self.temporary()?);
        self.emit(Op::JumpIfIs { a: parts, b: none, when: true, to: fail });
        for (index, pattern) in patterns.enumerate() {
            let key = self.constant(index.into())?;
            self.emit(Op::LoadItem { out, of: parts, key });
            self.pattern(pattern, out, fail, captures)?;
        }
        Ok(())
    }
}
