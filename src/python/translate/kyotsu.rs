//! Prints 共通テスト用プログラム表記, the pseudo-code of Japan's university entrance test. It has no official
//! way to define a function, so that line is Ugoki's own.

use super::{Comments, Fragment, Precedence, split_assignment};
use crate::python::{
    operator::{LogicOperator, Operator, Sign},
    tree::{Expr, ExprKind, Function, Slot, Statement, StatementKind, Target, Tree},
    value::{Value, float_repr},
};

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

/// The state of printing one program.
struct Printer<'a> {
    tree: &'a Tree,
    function: &'a Function,
    comments: Comments,
}

pub fn print(tree: &Tree, body: &[Statement], comments: Comments) -> String {
    let lines = Printer { tree, function: &tree.module, comments }.block(body);
    (1..).zip(lines).map(|(number, line)| format!("({number:02}) {line}\n")).collect()
}

/// How the bar beside a block ends.
#[derive(Clone, Copy, PartialEq)]
enum Bar {
    /// It turns at the last line.
    Closed,
    /// It runs on, as another branch follows.
    Open,
}

/// Puts `body` under `heading`, with a bar down its side.
fn barred_block(heading: String, body: Vec<String>, bar: Bar) -> Vec<String> {
    let body = if body.is_empty() { vec!["何もしない".to_owned()] } else { body };
    let count = body.len();
    let barred = (1..).zip(body).map(|(number, line)| {
        format!("{} {line}", if bar == Bar::Closed && number == count { '⎿' } else { '｜' })
    });
    [heading].into_iter().chain(barred).collect()
}

impl<'a> Printer<'a> {
    fn name(&self, slot: Slot) -> &'a str {
        &self.tree.variable(self.function, slot).name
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
                let old = Fragment::new(self.name(*slot).to_owned(), Precedence::Atom);
                vec![format!(
                    "{} = {}",
                    self.name(*slot),
                    binary(*operator, old, self.value(expr)).text
                )]
            }
            StatementKind::Evaluate(Expr { kind: ExprKind::Constant(_), .. })
            | StatementKind::Pass => Vec::new(),
            StatementKind::Evaluate(expr) => vec![self.value(expr).text],
            StatementKind::Return(Some(expr)) => {
                self.branched_line(expr, &|value| format!("{value} を返す"))
            }
            StatementKind::Return(None) => vec!["関数を終える".to_owned()],
            StatementKind::Break => vec!["繰り返しを抜ける".to_owned()],
            StatementKind::Continue => vec!["次の繰り返しに進む".to_owned()],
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
                    lines.extend(barred_block(heading, self.block(&branch.body), bar));
                }
                lines
            }
            StatementKind::While(test, body) => barred_block(
                format!("{} の間繰り返す:", self.value(test).text),
                self.block(body),
                Bar::Closed,
            ),
            StatementKind::For(slot, range, body) => {
                barred_block(self.for_loop(*slot, range), self.block(body), Bar::Closed)
            }
            StatementKind::Define(index) => {
                let function = &self.tree.functions[*index];
                self.function = function;
                let inputs: Vec<_> =
                    (0..function.inputs).map(|index| self.name(Slot::Local(index))).collect();
                barred_block(
                    format!("関数 {}({}):", function.name, inputs.join(", ")),
                    self.block(&function.body),
                    Bar::Closed,
                )
            }
        }
    }

    /// Prints the `line` that uses `expr`. The notation has no conditional expression, so one is
    /// spelt out as two branches.
    fn branched_line(&self, expr: &Expr, line: &dyn Fn(String) -> String) -> Vec<String> {
        let ExprKind::Conditional(parts) = &expr.kind else {
            return vec![line(self.value(expr).text)];
        };
        let yes = barred_block(
            format!("もし {} ならば:", self.value(&parts[0]).text),
            self.branched_line(&parts[1], line),
            Bar::Open,
        );
        [
            yes,
            barred_block(
                "そうでなければ:".to_owned(),
                self.branched_line(&parts[2], line),
                Bar::Closed,
            ),
        ]
        .concat()
    }

    fn target(&self, target: &Target) -> String {
        match target {
            Target::Variable(slot) => self.name(*slot).to_owned(),
            Target::Unpack(targets) => format!(
                "[{}]",
                targets.iter().map(|each| self.target(each)).collect::<Vec<_>>().join(", ")
            ),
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
            ExprKind::Constant(Value::Bool(flag)) => if *flag { "真" } else { "偽" }.to_owned(),
            ExprKind::Constant(Value::Int(integer)) => integer.to_string(),
            ExprKind::Constant(Value::Float(real)) => float_repr(*real),
            ExprKind::Constant(Value::Text(text)) => format!("{:?}", self.tree.texts[*text]),
            ExprKind::Constant(_) => "なし".to_owned(),
            ExprKind::MathConstant("pi", _) => "円周率".to_owned(),
            ExprKind::MathConstant(_, value) => float_repr(*value),
            ExprKind::Variable(slot) => self.name(*slot).to_owned(),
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
                return binary(*operator, self.value(&parts[0]), self.value(&parts[1]));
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
                format!("(もし {test} ならば {yes} そうでなければ {no})")
            }
            ExprKind::Tuple(parts) => format!("[{}]", self.list(parts)),
            ExprKind::Index(parts) => format!(
                "{}[{}]",
                self.value(&parts[0]).at_least(Precedence::Atom),
                self.value(&parts[1]).text
            ),
            ExprKind::Call(index, parts) => {
                format!("{}({})", self.tree.functions[*index].name, self.list(parts))
            }
            ExprKind::Builtin(builtin, parts) => {
                let name = FUNCTIONS
                    .iter()
                    .find(|(name, _)| *name == builtin.name)
                    .map_or(builtin.name, |(_, name)| name);
                format!("{name}({})", self.list(parts))
            }
        };
        Fragment::new(text, Precedence::Atom)
    }
}

fn binary(operator: Operator, a: Fragment, b: Fragment) -> Fragment {
    let (sign, precedence) = match operator {
        Operator::Power => {
            return Fragment::new(
                format!("{} ** {}", a.at_least(Precedence::Atom), b.at_least(Precedence::Atom)),
                Precedence::Power,
            );
        }
        Operator::Add | Operator::Subtract => (operator.sign(), Precedence::Sum),
        Operator::FloorDivide => ("÷", Precedence::Product),
        Operator::Remainder => ("％", Precedence::Product),
        Operator::Multiply | Operator::Divide => (operator.sign(), Precedence::Product),
    };
    Fragment::new(format!("{} {sign} {}", a.at_least(precedence), b.above(precedence)), precedence)
}
