//! 共通テスト用プログラム表記. It has no official way to define a function, so that line is ours.

use super::{Hold, Piece, Remarks, one_by_one};
use crate::python::{
    operator::Operator,
    tree::{Action, Expr, Function, Slot, Statement, Target, Term, Tree},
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

struct Printer<'a> {
    tree: &'a Tree,
    function: &'a Function,
    remarks: Remarks,
}

pub fn print(tree: &Tree, body: &[Statement], remarks: Remarks) -> String {
    let lines = Printer { tree, function: &tree.module, remarks }.block(body);
    (1..).zip(lines).map(|(number, line)| format!("({number:02}) {line}\n")).collect()
}

/// A bar runs down a block, and turns at its last line unless another branch follows.
fn under(heading: String, body: Vec<String>, is_last: bool) -> Vec<String> {
    let body = if body.is_empty() { vec!["何もしない".to_owned()] } else { body };
    let count = body.len();
    let barred = (1..).zip(body).map(|(place, line)| {
        format!("{} {line}", if is_last && place == count { '⎿' } else { '｜' })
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
                self.remarks
                    .take(self.tree, statement)
                    .into_iter()
                    .map(|remark| format!("# {remark}")),
            );
            lines.extend(self.statement(&statement.action));
        }
        lines
    }

    fn statement(&mut self, action: &Action) -> Vec<String> {
        match action {
            Action::Assign(targets, expr) => {
                targets.iter().flat_map(|target| self.assign(target, expr)).collect()
            }
            Action::Update(slot, operator, expr) => {
                let old = Piece(self.name(*slot).to_owned(), Hold::Whole);
                vec![format!(
                    "{} = {}",
                    self.name(*slot),
                    binary(*operator, old, self.value(expr)).0
                )]
            }
            Action::Evaluate(Expr { term: Term::Constant(_), .. }) | Action::Nothing => Vec::new(),
            Action::Evaluate(expr) => vec![self.value(expr).0],
            Action::Return(Some(expr)) => self.either(expr, &|value| format!("{value} を返す")),
            Action::Return(None) => vec!["関数を終える".to_owned()],
            Action::Break => vec!["繰り返しを抜ける".to_owned()],
            Action::Continue => vec!["次の繰り返しに進む".to_owned()],
            Action::If(branches) => {
                let mut lines = Vec::new();
                for (place, branch) in branches.iter().enumerate() {
                    let heading = match &branch.test {
                        Some(test) => format!(
                            "{}もし {} ならば:",
                            if place > 0 { "そうでなく" } else { "" },
                            self.value(test).0
                        ),
                        None => "そうでなければ:".to_owned(),
                    };
                    lines.extend(under(
                        heading,
                        self.block(&branch.body),
                        place + 1 == branches.len(),
                    ));
                }
                lines
            }
            Action::While(test, body) => {
                under(format!("{} の間繰り返す:", self.value(test).0), self.block(body), true)
            }
            Action::For(slot, range, body) => {
                under(self.count(*slot, range), self.block(body), true)
            }
            Action::Define(number) => {
                let function = &self.tree.functions[*number];
                self.function = function;
                let inputs: Vec<_> =
                    (0..function.inputs).map(|place| self.name(Slot::Local(place))).collect();
                under(
                    format!("関数 {}({}):", function.name, inputs.join(", ")),
                    self.block(&function.body),
                    true,
                )
            }
        }
    }

    /// The notation has no conditional expression, so one is spelt out as two branches.
    fn either(&self, expr: &Expr, line: &dyn Fn(String) -> String) -> Vec<String> {
        let Term::Choose(parts) = &expr.term else { return vec![line(self.value(expr).0)] };
        let yes = under(
            format!("もし {} ならば:", self.value(&parts[0]).0),
            self.either(&parts[1], line),
            false,
        );
        [yes, under("そうでなければ:".to_owned(), self.either(&parts[2], line), true)].concat()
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
        match one_by_one(target, expr) {
            Some(pairs) => {
                pairs.into_iter().flat_map(|(target, expr)| self.assign(target, expr)).collect()
            }
            None => self.either(expr, &|value| format!("{} = {value}", self.target(target))),
        }
    }

    /// Its loops include their end, where `range` stops short of it.
    fn count(&self, slot: Slot, range: &[Expr]) -> String {
        let start = if range.len() > 1 { self.value(&range[0]).0 } else { "0".to_owned() };
        let (end, step) = (&range[usize::from(range.len() > 1)], range.get(2));
        let (way, step, back) = match step.map(|step| (step, &step.term)) {
            Some((_, Term::Signed(true, size))) => ("減らし", self.value(size).0, 1),
            Some((step, _)) => ("増やし", self.value(step).0, -1),
            None => ("増やし", "1".to_owned(), -1),
        };
        let last = match end.whole() {
            Some(end) => (i128::from(end) + back).to_string(),
            None => format!(
                "{} {} 1",
                self.value(end).at_least(Hold::Sum),
                if back < 0 { '-' } else { '+' }
            ),
        };
        format!("{} を {start} から {last} まで {step} ずつ{way}ながら繰り返す:", self.name(slot))
    }

    fn list(&self, parts: &[Expr]) -> String {
        parts.iter().map(|part| self.value(part).0).collect::<Vec<_>>().join(", ")
    }

    fn value(&self, expr: &Expr) -> Piece {
        let text = match &expr.term {
            Term::Constant(Value::Bool(flag)) => if *flag { "真" } else { "偽" }.to_owned(),
            Term::Constant(Value::Int(whole)) => whole.to_string(),
            Term::Constant(Value::Float(real)) => float_repr(*real),
            Term::Constant(Value::Text(text)) => format!("{:?}", self.tree.texts[*text]),
            Term::Constant(_) => "なし".to_owned(),
            Term::Known("pi", _) => "円周率".to_owned(),
            Term::Known(_, value) => float_repr(*value),
            Term::Variable(slot) => self.name(*slot).to_owned(),
            Term::Not(part) => {
                return Piece(format!("not {}", self.value(part).at_least(Hold::Whole)), Hold::Not);
            }
            Term::Signed(false, part) => return self.value(part),
            Term::Signed(true, part) => {
                return Piece(format!("-{}", self.value(part).above(Hold::Sign)), Hold::Sign);
            }
            Term::Binary(operator, parts) => {
                return binary(*operator, self.value(&parts[0]), self.value(&parts[1]));
            }
            Term::Compare(comparisons, parts) => {
                let side = |part| self.value(part).at_least(Hold::Sum);
                let each = comparisons.iter().zip(parts.windows(2));
                let each: Vec<_> = each
                    .map(|(comparison, pair)| {
                        format!("{} {} {}", side(&pair[0]), comparison.sign(), side(&pair[1]))
                    })
                    .collect();
                return Piece(
                    each.join(" and "),
                    if each.len() == 1 { Hold::Comparison } else { Hold::And },
                );
            }
            Term::Logic(is_and, parts) => {
                let parts: Vec<_> = parts
                    .iter()
                    .map(|part| {
                        self.value(part).at_least(if *is_and { Hold::And } else { Hold::Not })
                    })
                    .collect();
                return if *is_and {
                    Piece(parts.join(" and "), Hold::And)
                } else {
                    Piece(parts.join(" or "), Hold::Or)
                };
            }
            Term::Choose(parts) => {
                let [test, yes, no] = parts.each_ref().map(|part| self.value(part).0);
                format!("(もし {test} ならば {yes} そうでなければ {no})")
            }
            Term::Tuple(parts) => format!("[{}]", self.list(parts)),
            Term::Index(parts) => format!(
                "{}[{}]",
                self.value(&parts[0]).at_least(Hold::Whole),
                self.value(&parts[1]).0
            ),
            Term::Call(number, parts) => {
                format!("{}({})", self.tree.functions[*number].name, self.list(parts))
            }
            Term::Library(builtin, parts) => {
                let name = FUNCTIONS
                    .iter()
                    .find(|(name, _)| *name == builtin.name)
                    .map_or(builtin.name, |(_, name)| name);
                format!("{name}({})", self.list(parts))
            }
        };
        Piece(text, Hold::Whole)
    }
}

fn binary(operator: Operator, a: Piece, b: Piece) -> Piece {
    let (sign, hold) = match operator {
        Operator::Power => {
            return Piece(
                format!("{} ** {}", a.at_least(Hold::Whole), b.at_least(Hold::Whole)),
                Hold::Power,
            );
        }
        Operator::Add | Operator::Subtract => (operator.sign(), Hold::Sum),
        Operator::FloorDivide => ("÷", Hold::Product),
        Operator::Remainder => ("％", Hold::Product),
        Operator::Multiply | Operator::Divide => (operator.sign(), Hold::Product),
    };
    Piece(format!("{} {sign} {}", a.at_least(hold), b.above(hold)), hold)
}
