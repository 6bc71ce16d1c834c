//! Translates a program into JavaScript, Processing or the entrance test's pseudo-code.
//!
//! `lower` turns ruff's syntax tree into a `Tree`, which holds only what those languages can say.

mod builtins;
mod c_like;
mod c_like_expressions;
mod kyotsu;
mod lower;
mod names;
mod operator;
mod tree;
mod types;
mod whole_numbers;

use super::{
    Code,
    error::{ErrorKind, PythonError, Result, Span},
    token::{TokenKind, line_around, tokens},
};
use lower::{GlobalStatement, lower};
use std::collections::VecDeque;
use tree::{Constant, Expr, ExprKind, Statement, StatementKind, Target, Tree};

/// A language that a program can be printed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    #[default]
    Python,
    JavaScript,
    Processing,
    /// 共通テスト用プログラム表記, the pseudo-code of Japan's university entrance test.
    Kyotsu,
}

impl Notation {
    /// Each notation with its name. The message `notation-<name>` is its title.
    pub const ALL: [(&str, Self); 4] = [
        ("python", Self::Python),
        ("javascript", Self::JavaScript),
        ("processing", Self::Processing),
        ("kyotsu", Self::Kyotsu),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

impl Code {
    /// Translates the program. It fails at the first thing that the language has no plain way to say.
    pub fn print(&self, notation: Notation) -> Result<String> {
        if notation == Notation::Python {
            return Ok(as_python(&self.source));
        }
        let (tree, inferred) = self.lowered()?;
        print(&self.source, &tree, &inferred, notation, usize::MAX)
    }

    /// The words of its [`Notation::Kyotsu`] listing that the published notation does not have.
    pub fn unofficial_words(&self) -> Vec<&'static str> {
        let Ok((tree, inferred)) = self.lowered() else { return Vec::new() };
        let comments = Comments::of(&self.source);
        kyotsu::print(&tree, &tree.module.body, &inferred, comments).unofficial_words
    }

    fn lowered(&self) -> Result<(Tree, types::Types)> {
        // A rule forgets its global variables after each call, and a translation would not.
        let tree = lower(&self.source, GlobalStatement::Forbidden)?;
        let entry = tree.functions.iter().position(|each| each.name == self.signature.name);
        let entry = entry.ok_or_else(|| no_equivalent(&self.heading))?;
        let inferred = types::Types::infer(&tree, Some((entry, self.signature)));
        Ok((tree, inferred))
    }
}

/// Translates a rule together with the program that calls it. `supplied` defines the functions that
/// the page or the sketch will really have; it is read after `source`, and not printed.
pub fn print_program(source: &str, supplied: &str, notation: Notation) -> Result<String> {
    if notation == Notation::Python {
        return Ok(as_python(source));
    }
    let tree = lower(&format!("{source}\n{supplied}"), GlobalStatement::Allowed)?;
    print(source, &tree, &types::Types::infer(&tree, None), notation, source.len())
}

fn no_equivalent(at: &Span) -> Box<PythonError> {
    PythonError::new(ErrorKind::NoEquivalent).at(at)
}

fn as_python(source: &str) -> String {
    format!("{}\n", source.trim_end())
}

/// Prints the statements that start before byte `end`, in a language other than Python.
fn print(
    source: &str,
    tree: &Tree,
    inferred: &types::Types,
    notation: Notation,
    end: usize,
) -> Result<String> {
    let body =
        &tree.module.body[..tree.module.body.partition_point(|statement| statement.at.start < end)];
    let comments = Comments::of(source);
    if notation == Notation::Kyotsu {
        Ok(kyotsu::print(tree, body, inferred, comments).text)
    } else {
        c_like::print(tree, body, inferred, comments, notation)
    }
}

/// The student's comments, each with the offset of its line. They are handed out as the statements
/// after them are printed.
struct Comments(VecDeque<(usize, String)>);

impl Comments {
    fn of(source: &str) -> Self {
        let comments = tokens(source).filter(|token| token.kind == TokenKind::Comment);
        // A comment at the end of a line goes above that line.
        let line_start = |at: usize| line_around(source, at).start;
        Self(
            comments
                .map(|token| (line_start(token.at.start), token.text[1..].trim().to_owned()))
                .collect(),
        )
    }

    /// Removes and returns the comments up to `statement`, and its own lines if it is a docstring.
    fn take(&mut self, tree: &Tree, statement: &Statement) -> Vec<String> {
        let count = self.0.partition_point(|(at, _)| *at <= statement.at.start);
        let mut taken: Vec<_> = self.0.drain(..count).map(|(_, text)| text).collect();
        if let StatementKind::Evaluate(Expr {
            kind: ExprKind::Constant(Constant::Text(text)),
            ..
        }) = statement.kind
        {
            taken.extend(tree.texts[text].trim().lines().map(|line| line.trim().to_owned()));
        }
        taken
    }
}

/// A printed expression, with the precedence of its outermost operator.
struct Fragment {
    text: String,
    precedence: Precedence,
}

/// How tightly an expression binds, from loosest to tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Conditional,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Power,
    Unary,
    /// A name, a literal, a call or anything in brackets.
    Atom,
}

impl Fragment {
    fn new(text: String, precedence: Precedence) -> Self {
        Self { text, precedence }
    }

    /// The text, in brackets unless it binds at least as tightly as `min`.
    fn at_least(self, min: Precedence) -> String {
        if self.precedence < min { format!("({})", self.text) } else { self.text }
    }

    /// The text, in brackets unless it binds more tightly than `precedence`.
    fn above(self, precedence: Precedence) -> String {
        if self.precedence <= precedence { format!("({})", self.text) } else { self.text }
    }
}

/// Splits `a, b = 1, 2` into single assignments. Returns `None` if a value reads a variable that an
/// earlier assignment would change.
fn split_assignment<'a>(
    target: &'a Target,
    value: &'a Expr,
) -> Option<Vec<(&'a Target, &'a Expr)>> {
    let (Target::Unpack(targets), ExprKind::Tuple(values)) = (target, &value.kind) else {
        return None;
    };
    let is_free = |(index, value): (usize, &Expr)| {
        let earlier: Vec<_> = targets[..index].iter().flat_map(Target::slots).collect();
        !value.reads(&|slot| earlier.contains(&slot))
    };
    (targets.len() == values.len() && values.iter().enumerate().all(is_free))
        .then(|| targets.iter().zip(values).collect())
}
