//! Prints 共通テスト用プログラム表記, the pseudo-code of Japan's university entrance test. Its published
//! description is short, and has no way to define a function, so some words are Ugoki's own.

use super::{
    Comments, Fragment, Precedence,
    names::Names,
    operator::{LogicOperator, Operator, Sign},
    split_assignment,
    tree::{Constant, Expr, ExprKind, Slot, Statement, StatementKind, Target, Tree},
    types::{Type, Types},
    whole_numbers::WholeNumbers,
};
use crate::python::machine::float_repr;
use std::{cell::RefCell, mem::replace};

const FUNCTIONS: [(&str, &str); 15] = [
    ("print", "表示する"),
    ("int", "整数"),
    ("trunc", "整数"),
    ("float", "実数"),
    ("abs", "絶対値"),
    ("fabs", "絶対値"),
    ("min", "最小値"),
    ("max", "最大値"),
    ("sqrt", "平方根"),
    ("pow", "べき乗"),
    ("floor", "切り捨て"),
    ("ceil", "切り上げ"),
    ("round", "丸め"),
    ("dist", "距離"),
    ("hypot", "斜辺"),
];

/// The functions of [`FUNCTIONS`] that the published description has.
const OFFICIAL_FUNCTIONS: [&str; 2] = ["表示する", "整数"];

/// A printed program.
pub struct Listing {
    pub text: String,
    /// The words in it that are Ugoki's own, in the order in which they were first needed.
    pub unofficial_words: Vec<&'static str>,
}

/// The state of printing one program.
struct Printer<'a> {
    tree: &'a Tree,
    types: &'a Types,
    names: Names<'a>,
    /// The index of the function being printed, or one past the last for the module.
    scope: usize,
    whole_numbers: WholeNumbers,
    comments: Comments,
    unofficial_words: RefCell<Vec<&'static str>>,
}

pub fn print(tree: &Tree, body: &[Statement], types: &Types, comments: Comments) -> Listing {
    let mut printer = Printer {
        tree,
        types,
        names: Names::of(tree),
        scope: tree.functions.len(),
        whole_numbers: WholeNumbers::in_module(tree),
        comments,
        unofficial_words: RefCell::default(),
    };
    let lines = (1..).zip(printer.block(body));
    Listing {
        text: lines.map(|(number, line)| format!("({number:02}) {line}\n")).collect(),
        unofficial_words: printer.unofficial_words.into_inner(),
    }
}

/// How the bar beside a block ends.
#[derive(Clone, Copy, PartialEq)]
enum Bar {
    /// It turns at the last line.
    Closed,
    /// It runs on, as another branch follows.
    Open,
}

impl Printer<'_> {
    /// Notes that `word` is Ugoki's own, and returns it.
    fn own(&self, word: &'static str) -> &'static str {
        let mut words = self.unofficial_words.borrow_mut();
        if !words.contains(&word) {
            words.push(word);
        }
        word
    }

    /// Puts `body` under `heading`, with a bar down its side.
    fn barred_block(&self, heading: String, mut body: Vec<String>, bar: Bar) -> Vec<String> {
        if body.is_empty() {
            body.push(self.own("何もしない").to_owned());
        }
        let count = body.len();
        let barred = (1..).zip(body).map(|(number, line)| {
            format!("{} {line}", if bar == Bar::Closed && number == count { '⎿' } else { '｜' })
        });
        [heading].into_iter().chain(barred).collect()
    }

    /// An array's name starts with a capital.
    fn name(&self, slot: Slot) -> String {
        let function = self.tree.functions.get(self.scope).unwrap_or(&self.tree.module);
        let name = &self.tree.variable(function, slot).name;
        let is_array = matches!(self.types.variable(self.scope, slot), Type::Tuple(_));
        if is_array && name.starts_with(|c: char| c.is_ascii_lowercase()) {
            self.names.unused(name[..1].to_ascii_uppercase() + &name[1..])
        } else {
            name.clone()
        }
    }

    fn block(&mut self, body: &[Statement]) -> Vec<String> {
        let mut lines = Vec::new();
        for statement in body {
            lines.extend(
                self.comments
                    .take(self.tree, statement)
                    .into_iter()
                    .map(|comment| format!("# {comment}")),
            );
            lines.extend(self.statement(&statement.kind));
        }
        lines
    }

    fn statement(&mut self, kind: &StatementKind) -> Vec<String> {
        match kind {
            StatementKind::Assign(targets, expr) => {
                targets.iter().flat_map(|target| self.assign(target, expr)).collect()
            }
            StatementKind::AugmentedAssign(slot, operator, expr) => {
                let old = Expr { at: expr.at.clone(), kind: ExprKind::Variable(*slot) };
                vec![format!("{} = {}", self.name(*slot), self.binary(*operator, &old, expr).text)]
            }
            StatementKind::Evaluate(Expr { kind: ExprKind::Constant(_), .. })
            | StatementKind::Pass => Vec::new(),
            StatementKind::Evaluate(expr) => vec![self.value(expr).text],
            StatementKind::Return(Some(expr)) => {
                self.branched_line(expr, &|value| format!("{value} {}", self.own("を返す")))
            }
            StatementKind::Return(None) => vec![self.own("関数を終える").to_owned()],
            StatementKind::Break => vec![self.own("繰り返しを抜ける").to_owned()],
            StatementKind::Continue => vec![self.own("次の繰り返しに進む").to_owned()],
            StatementKind::If(branches) => {
                let mut lines = Vec::new();
                for (index, branch) in branches.iter().enumerate() {
                    let heading = match &branch.test {
                        Some(test) => format!(
                            "{}もし {} ならば:",
                            if index > 0 { "そうでなく" } else { "" },
                            self.value(test).text
                        ),
                        None => "そうでなければ:".to_owned(),
                    };
                    let bar = if index + 1 == branches.len() { Bar::Closed } else { Bar::Open };
                    let body = self.block(&branch.body);
                    lines.extend(self.barred_block(heading, body, bar));
                }
                lines
            }
            StatementKind::While(test, body) => {
                let heading = format!("{} の間繰り返す:", self.value(test).text);
                let body = self.block(body);
                self.barred_block(heading, body, Bar::Closed)
            }
            StatementKind::For(slot, range, body) => {
                let (heading, body) = (self.for_loop(*slot, range), self.block(body));
                self.barred_block(heading, body, Bar::Closed)
            }
            StatementKind::Define(index) => self.define(*index),
        }
    }

    fn define(&mut self, index: usize) -> Vec<String> {
        let function = &self.tree.functions[index];
        let whole_numbers = self.whole_numbers.in_function(function);
        let outer =
            (replace(&mut self.scope, index), replace(&mut self.whole_numbers, whole_numbers));
        let inputs: Vec<_> =
            (0..function.inputs).map(|index| self.name(Slot::Local(index))).collect();
        let heading = format!("{} {}({}):", self.own("関数"), function.name, inputs.join(", "));
        let body = self.block(&function.body);
        (self.scope, self.whole_numbers) = outer;
        self.barred_block(heading, body, Bar::Closed)
    }

    /// Prints the `line` that uses `expr`. The notation has no conditional expression, so one is
    /// spelt out as two branches.
    fn branched_line(&self, expr: &Expr, line: &dyn Fn(String) -> String) -> Vec<String> {
        let ExprKind::Conditional(parts) = &expr.kind else {
            return vec![line(self.value(expr).text)];
        };
        let yes = self.barred_block(
            format!("もし {} ならば:", self.value(&parts[0]).text),
            self.branched_line(&parts[1], line),
            Bar::Open,
        );
        [
            yes,
            self.barred_block(
                "そうでなければ:".to_owned(),
                self.branched_line(&parts[2], line),
                Bar::Closed,
            ),
        ]
        .concat()
    }

    fn target(&self, target: &Target) -> String {
        match target {
            Target::Variable(slot) => self.name(*slot),
            Target::Unpack(targets) => {
                self.own("[a, b] = …");
                let each: Vec<_> = targets.iter().map(|each| self.target(each)).collect();
                format!("[{}]", each.join(", "))
            }
        }
    }

    fn assign(&self, target: &Target, expr: &Expr) -> Vec<String> {
        match split_assignment(target, expr) {
            Some(pairs) => {
                pairs.into_iter().flat_map(|(target, expr)| self.assign(target, expr)).collect()
            }
            None => self.branched_line(expr, &|value| format!("{} = {value}", self.target(target))),
        }
    }

    /// The heading of a `for` loop. The notation's loops include their end, where `range` stops
    /// short of it.
    fn for_loop(&self, slot: Slot, range: &[Expr]) -> String {
        let start = if range.len() > 1 { self.value(&range[0]).text } else { "0".to_owned() };
        let (end, step) = (&range[usize::from(range.len() > 1)], range.get(2));
        let (way, step, back) = match step.map(|step| (step, &step.kind)) {
            Some((_, ExprKind::Signed(Sign::Minus, size))) => ("減らし", self.value(size).text, 1),
            Some((step, _)) => ("増やし", self.value(step).text, -1),
            None => ("増やし", "1".to_owned(), -1),
        };
        let last = match end.int_literal() {
            Some(end) => (i128::from(end) + back).to_string(),
            None => format!(
                "{} {} 1",
                self.value(end).at_least(Precedence::Sum),
                if back < 0 { '-' } else { '+' }
            ),
        };
        format!("{} を {start} から {last} まで {step} ずつ{way}ながら繰り返す:", self.name(slot))
    }

    fn list(&self, parts: &[Expr]) -> String {
        parts.iter().map(|part| self.value(part).text).collect::<Vec<_>>().join(", ")
    }

    fn value(&self, expr: &Expr) -> Fragment {
        let text = match &expr.kind {
            ExprKind::Constant(Constant::Bool(flag)) => {
                self.own(if *flag { "真" } else { "偽" }).to_owned()
            }
            ExprKind::Constant(Constant::Int(integer)) => integer.to_string(),
            ExprKind::Constant(Constant::Float(real)) => float_repr(*real),
            ExprKind::Constant(Constant::Text(text)) => format!("{:?}", self.tree.texts[*text]),
            ExprKind::Constant(_) => self.own("なし").to_owned(),
            ExprKind::MathConstant("pi", _) => self.own("円周率").to_owned(),
            ExprKind::MathConstant(_, value) => float_repr(*value),
            ExprKind::Variable(slot) => self.name(*slot),
            ExprKind::Not(part) => {
                return Fragment::new(
                    format!("not {}", self.value(part).at_least(Precedence::Atom)),
                    Precedence::Not,
                );
            }
            ExprKind::Signed(Sign::Plus, part) => return self.value(part),
            ExprKind::Signed(Sign::Minus, part) => {
                return Fragment::new(
                    format!("-{}", self.value(part).above(Precedence::Unary)),
                    Precedence::Unary,
                );
            }
            ExprKind::Binary(operator, parts) => {
                return self.binary(*operator, &parts[0], &parts[1]);
            }
            ExprKind::Compare(comparisons, parts) => {
                let side = |part| self.value(part).at_least(Precedence::Sum);
                let each = comparisons.iter().zip(parts.windows(2));
                let each: Vec<_> = each
                    .map(|(comparison, pair)| {
                        format!("{} {} {}", side(&pair[0]), comparison.sign(), side(&pair[1]))
                    })
                    .collect();
                return Fragment::new(
                    each.join(" and "),
                    if each.len() == 1 { Precedence::Comparison } else { Precedence::And },
                );
            }
            ExprKind::Logic(operator, parts) => {
                let (separator, precedence, min) = match operator {
                    LogicOperator::And => (" and ", Precedence::And, Precedence::And),
                    LogicOperator::Or => (" or ", Precedence::Or, Precedence::Not),
                };
                let parts: Vec<_> =
                    parts.iter().map(|part| self.value(part).at_least(min)).collect();
                return Fragment::new(parts.join(separator), precedence);
            }
            ExprKind::Conditional(parts) => {
                let [test, yes, no] = parts.each_ref().map(|part| self.value(part).text);
                self.own("(もし … ならば … そうでなければ …)");
                format!("(もし {test} ならば {yes} そうでなければ {no})")
            }
            ExprKind::Tuple(parts) => format!("[{}]", self.list(parts)),
            ExprKind::Index(parts) => {
                let (array, indices) = self.element(&parts[0], &parts[1]);
                format!("{array}[{indices}]")
            }
            ExprKind::Call(index, parts) => {
                format!("{}({})", self.tree.functions[*index].name, self.list(parts))
            }
            ExprKind::Builtin(builtin, parts) => {
                let name = FUNCTIONS
                    .iter()
                    .find(|(name, _)| *name == builtin.name)
                    .map_or(builtin.name, |(_, name)| name);
                let name = if OFFICIAL_FUNCTIONS.contains(&name) { name } else { self.own(name) };
                format!("{name}({})", self.list(parts))
            }
        };
        Fragment::new(text, Precedence::Atom)
    }

    /// Returns the array and its indices, as `Data[2,4]` has both in one pair of brackets. No index
    /// counts from the end.
    fn element(&self, of: &Expr, index: &Expr) -> (String, String) {
        let printed = match index.int_literal() {
            Some(back @ ..0) => {
                format!("要素数({}) - {}", self.value(of).text, back.unsigned_abs())
            }
            _ => self.value(index).text,
        };
        match &of.kind {
            ExprKind::Index(outer) => {
                let (array, indices) = self.element(&outer[0], &outer[1]);
                (array, format!("{indices},{printed}"))
            }
            _ => (self.value(of).at_least(Precedence::Atom), printed),
        }
    }

    /// `÷` and `％` are only for whole numbers.
    fn binary(&self, operator: Operator, a: &Expr, b: &Expr) -> Fragment {
        let are_whole = || self.whole_numbers.has(a) && self.whole_numbers.has(b);
        let joined = |sign: &str, precedence| {
            let (a, b) = (self.value(a).at_least(precedence), self.value(b).above(precedence));
            Fragment::new(format!("{a} {sign} {b}"), precedence)
        };
        let call = |name, arguments: String| {
            Fragment::new(format!("{}({arguments})", self.own(name)), Precedence::Atom)
        };
        match operator {
            Operator::Power => {
                let [a, b] = [a, b].map(|part| self.value(part).at_least(Precedence::Atom));
                Fragment::new(format!("{a} ** {b}"), Precedence::Power)
            }
            Operator::Add | Operator::Subtract => joined(operator.sign(), Precedence::Sum),
            Operator::Multiply | Operator::Divide => joined(operator.sign(), Precedence::Product),
            Operator::FloorDivide if are_whole() => joined("÷", Precedence::Product),
            Operator::FloorDivide => call("切り捨て", joined("/", Precedence::Product).text),
            Operator::Remainder if are_whole() => joined("％", Precedence::Product),
            Operator::Remainder => {
                call("余り", format!("{}, {}", self.value(a).text, self.value(b).text))
            }
        }
    }
}
