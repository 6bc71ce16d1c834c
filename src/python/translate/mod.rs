//! A program in another language.

mod curly;
mod curly_terms;
mod kyotsu;
mod types;

use super::{
    Code,
    error::Result,
    lower::lower,
    token::{Class, tokens},
    tree::{Action, Expr, Statement, Target, Term, Tree},
    value::Value,
};
use std::collections::VecDeque;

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
    /// Each also names a message, `notation-<name>`.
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
    /// It fails on what the other language has no plain way to say.
    pub fn print(&self, notation: Notation) -> Result<String> {
        let known = types::Types::infer(&self.tree, Some((self.entry, self.signature)));
        print(&self.source, &self.tree, &known, notation, usize::MAX)
    }
}

/// A rule with the program that calls it. `supplied` defines the functions that the page or the
/// sketch will really have; it is read after `source`, and not printed.
pub fn print_program(source: &str, supplied: &str, notation: Notation) -> Result<String> {
    let tree = lower(&format!("{source}\n{supplied}"), true)?;
    print(source, &tree, &types::Types::infer(&tree, None), notation, source.len())
}

fn print(
    source: &str,
    tree: &Tree,
    known: &types::Types,
    notation: Notation,
    end: usize,
) -> Result<String> {
    let body =
        &tree.module.body[..tree.module.body.partition_point(|statement| statement.at.start < end)];
    let remarks = Remarks::of(source);
    match notation {
        Notation::Python => Ok(format!("{}\n", source.trim_end())),
        Notation::Kyotsu => Ok(kyotsu::print(tree, body, remarks)),
        _ => curly::print(tree, body, known, remarks, notation == Notation::Processing),
    }
}

/// The student's comments, handed out as the statements after them are printed.
struct Remarks(VecDeque<(usize, String)>);

impl Remarks {
    fn of(source: &str) -> Self {
        let comments = tokens(source).filter(|token| token.class == Class::Comment);
        // One at the end of a line goes above that line.
        let line_start = |at: usize| source[..at].rfind('\n').map_or(0, |end| end + 1);
        Self(
            comments
                .map(|token| (line_start(token.at.start), token.text[1..].trim().to_owned()))
                .collect(),
        )
    }

    /// Those up to `statement`, and itself if it is a docstring.
    fn take(&mut self, tree: &Tree, statement: &Statement) -> Vec<String> {
        let count = self.0.partition_point(|(at, _)| *at <= statement.at.start);
        let mut taken: Vec<_> = self.0.drain(..count).map(|(_, text)| text).collect();
        if let Action::Evaluate(Expr { term: Term::Constant(Value::Text(text)), .. }) =
            statement.action
        {
            taken.extend(tree.texts[text].trim().lines().map(|line| line.trim().to_owned()));
        }
        taken
    }
}

/// Printed text, and how tightly it holds together.
struct Piece(String, Hold);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hold {
    Choice,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Power,
    Sign,
    Whole,
}

impl Piece {
    /// In brackets, if it holds less tightly than `least`.
    fn at_least(self, least: Hold) -> String {
        if self.1 < least { format!("({})", self.0) } else { self.0 }
    }

    fn above(self, hold: Hold) -> String {
        if self.1 <= hold { format!("({})", self.0) } else { self.0 }
    }
}

/// `a, b = 1, 2` as one assignment after another, if no value needs what an earlier one changes.
fn one_by_one<'a>(target: &'a Target, value: &'a Expr) -> Option<Vec<(&'a Target, &'a Expr)>> {
    let (Target::Unpack(targets), Term::Tuple(values)) = (target, &value.term) else { return None };
    let is_free = |(place, value): (usize, &Expr)| {
        let earlier: Vec<_> = targets[..place].iter().flat_map(Target::slots).collect();
        !value.reads(&|slot| earlier.contains(&slot))
    };
    (targets.len() == values.len() && values.iter().enumerate().all(is_free))
        .then(|| targets.iter().zip(values).collect())
}
