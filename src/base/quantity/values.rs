//! The named values of one frame, and the patterns that put them into text.

use super::{Key, Quantity, Rich, Role, Span, SteadyWidths, Unit};
use crate::base::text::{Lang, number};
use std::{cell::RefCell, collections::BTreeSet};

/// What stands in for a value that is not to be seen yet.
pub const MASK: &str = "?";

/// The keys by which the outcome of the comparison on each line of a formula is masked. Any further
/// lines share the last.
pub const OUTCOMES: [Key; 8] = [
    "outcome-1",
    "outcome-2",
    "outcome-3",
    "outcome-4",
    "outcome-5",
    "outcome-6",
    "outcome-7",
    "outcome-8",
];

/// The value of a quantity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Flag(bool),
    Word(&'static str),
}

impl Value {
    /// The value with every digit, as a field of CSV.
    pub fn to_csv_field(self) -> String {
        if let Self::Word(word) = self { word.to_owned() } else { self.to_json().to_string() }
    }

    /// The value with every digit. A whole number has no decimal point.
    pub fn to_json(self) -> serde_json::Value {
        match self {
            Self::Number(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 => {
                (whole as i64).into()
            }
            Self::Number(number) => number.into(),
            Self::Flag(flag) => flag.into(),
            Self::Word(word) => word.into(),
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number + 0.0)
    }
}

impl From<Option<f64>> for Value {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Word("?"), Self::from)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

/// One quantity and its value.
struct Entry {
    quantity: Quantity,
    value: Value,
    is_readout: bool,
}

/// Every named value of one frame.
pub struct Values {
    lang: Lang,
    entries: Vec<Entry>,
    widths: RefCell<SteadyWidths>,
    hidden: Vec<Key>,
    masked: Vec<Key>,
}

impl Values {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            entries: Vec::with_capacity(48),
            widths: RefCell::default(),
            hidden: Vec::new(),
            masked: Vec::new(),
        }
    }

    /// Adds a public value. It is a column of `ugoki trace`, so its key must never change.
    pub fn readout(&mut self, quantity: Quantity, value: impl Into<Value>) {
        self.entries.push(Entry { quantity, value: value.into(), is_readout: true });
    }

    /// Adds a value that only pages, formulas and figures use.
    pub fn working(&mut self, quantity: Quantity, value: impl Into<Value>) {
        self.entries.push(Entry { quantity, value: value.into(), is_readout: false });
    }

    pub fn readouts(&self) -> impl Iterator<Item = (&Quantity, Value)> {
        self.entries.iter().filter(|e| e.is_readout).map(|e| (&e.quantity, e.value))
    }

    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.entries.iter().map(|entry| &entry.quantity)
    }

    /// Every key once, in alphabetical order.
    pub fn keys(&self) -> Vec<Key> {
        BTreeSet::from_iter(self.quantities().map(|quantity| quantity.key)).into_iter().collect()
    }

    /// The first value added under `key`, so a readout hides the parameter of the same name.
    pub fn get(&self, key: &str) -> Option<(&Quantity, Value)> {
        self.entries.iter().find(|e| e.quantity.key == key).map(|e| (&e.quantity, e.value))
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        match self.get(key)? {
            (_, Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// Pads numbers to the widths of earlier frames. [`Self::into_widths`] hands them on.
    pub fn with_widths(self, widths: SteadyWidths) -> Self {
        Self { widths: RefCell::new(widths), ..self }
    }

    /// Shows these quantities, and those linked to them, as "?".
    pub fn hiding(self, hidden: Vec<Key>) -> Self {
        Self { hidden, ..self }
    }

    pub fn hides(&self, quantity: &Quantity) -> bool {
        self.hidden.iter().any(|key| *key == quantity.key || *key == quantity.link)
    }

    /// Shows these quantities as "?", but unlike [`Self::hiding`] leaves the figure whole.
    pub fn masking(self, masked: Vec<Key>) -> Self {
        Self { masked, ..self }
    }

    pub fn masks(&self, quantity: &Quantity) -> bool {
        self.hides(quantity) || self.masked.contains(&quantity.key)
    }

    /// The key of the outcome on this line of the formula, if it is masked.
    pub fn masked_outcome(&self, line: usize) -> Option<Key> {
        Some(OUTCOMES[line.min(OUTCOMES.len() - 1)]).filter(|key| self.masked.contains(key))
    }

    pub fn masks_any(&self) -> bool {
        !self.masked.is_empty()
    }

    pub fn hides_any(&self) -> bool {
        !self.hidden.is_empty()
    }

    pub fn into_widths(self) -> SteadyWidths {
        self.widths.into_inner()
    }

    /// The value under `key` as it is shown, in its colour.
    pub fn show(&self, key: &str) -> Option<Span> {
        let (quantity, value) = self.get(key)?;
        let text = match value {
            _ if self.masks(quantity) => MASK.to_owned(),
            Value::Number(number) => {
                let mut text = show_number(number, quantity.unit);
                self.widths.borrow_mut().widen(quantity.key, &text).pad(&mut text);
                text
            }
            Value::Flag(flag) => self.lang.text(if flag { "true" } else { "false" }).into_owned(),
            Value::Word(word) => word.to_owned(),
        };
        Some(Span::naming(quantity, text))
    }

    /// Fills a pattern: `[dx]` is the symbol, `[=dx]` the value, `[(dx)]` the value with brackets
    /// if it is negative, and `[any words|dx]` those words in dx's colour. `[true]` and `[false]` are
    /// translated. An unknown name stays as it was written, for the tests to find.
    pub fn fill(&self, pattern: &str) -> Rich {
        self.fill_masking(pattern, None)
    }

    /// Fills the line of a formula with this index, whose outcome the presenter may have masked.
    pub fn fill_line(&self, pattern: &str, line: usize) -> Rich {
        self.fill_masking(pattern, self.masked_outcome(line))
    }

    fn fill_masking(&self, pattern: &str, outcome: Option<Key>) -> Rich {
        let mut rich = Vec::with_capacity(2 * pattern.matches('[').count() + 1);
        let mut rest = pattern;
        while let Some((before, after)) = rest.split_once('[')
            && let Some((inside, after)) = after.split_once(']')
        {
            if !before.is_empty() {
                rich.push(Span::plain(before));
            }
            let span = match (inside, outcome) {
                ("true" | "false", Some(key)) => {
                    Some(Span::naming(&Quantity::new(key, Role::Guide, Unit::None), MASK))
                }
                // The outcome of a comparison would give away the values in it.
                ("true" | "false", _) if rich.iter().any(|span: &Span| span.text == MASK) => {
                    Some(Span::plain(MASK))
                }
                _ => self.mention(inside),
            };
            let mut span = span.unwrap_or_else(|| Span::plain(format!("[{inside}]")));
            // Padding must not part a number from its exponent.
            if after.starts_with('²') {
                let (number, padding) = span.text.split_at(span.text.trim_end().len());
                span.text = [padding, number].concat();
            }
            rich.push(span);
            rest = after;
        }
        if !rest.is_empty() {
            rich.push(Span::plain(rest));
        }
        rich
    }

    fn mention(&self, inside: &str) -> Option<Span> {
        if matches!(inside, "true" | "false") {
            Some(Span::plain(self.lang.text(inside)))
        } else if let Some((words, key)) = inside.rsplit_once('|') {
            let (quantity, _) = self.get(key)?;
            let is_number = words.trim_start_matches('−').starts_with(|c: char| c.is_ascii_digit());
            Some(Span::naming(
                quantity,
                if is_number && self.masks(quantity) { MASK } else { words },
            ))
        } else if let Some(key) = inside.strip_prefix('=') {
            self.show(key)
        } else if let Some(key) = inside.strip_prefix('(').and_then(|k| k.strip_suffix(')')) {
            let mut span = self.show(key)?;
            if span.text.starts_with('−') {
                let number = span.text.trim_end();
                span.text = format!("({number}){}", &span.text[number.len()..]);
            }
            Some(span)
        } else {
            let (quantity, _) = self.get(inside)?;
            Some(Span::naming(quantity, quantity.symbol))
        }
    }
}

fn show_number(value: f64, unit: Unit) -> String {
    match unit {
        // Rounding must not carry an angle just above −180° out of (−180°, 180°].
        Unit::Degrees if -180.0 < value && value < -179.99 => number::show(-179.99, 2) + "°",
        Unit::Degrees => number::show(value, 2) + "°",
        Unit::Radians => number::show(value, 4) + " rad",
        Unit::Ratio => number::show(value, 4),
        _ => number::show(value, 2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::quantity::plain_text;

    const DX: Quantity = Quantity::pixels("dx", Role::X);
    const THETA: Quantity = Quantity::new("degrees", Role::Angle, Unit::Degrees).written("θ");

    #[test]
    fn patterns_take_symbols_values_and_words() {
        let mut values = Values::new(Lang::En);
        values.readout(DX, -3.0);
        values.readout(THETA, -179.999);
        let rich = values.fill("[degrees] = [=degrees], 1 − [(dx)] is [across|dx] [nope]");
        assert_eq!(plain_text(&rich), "θ = −179.99°, 1 − (−3) is across [nope]");
        let links: Vec<_> = rich.iter().filter_map(Span::link).collect();
        assert_eq!(links, ["degrees", "degrees", "dx", "dx"]);
    }

    #[test]
    fn a_number_keeps_the_width_that_it_had() {
        let mut widths = SteadyWidths::default();
        let mut lengths = Vec::new();
        for dx in [-120.25, 5.0, 99.5] {
            let mut values = Values::new(Lang::En).with_widths(widths);
            values.readout(DX, dx);
            lengths.push(values.show("dx").unwrap().text.chars().count());
            widths = values.into_widths();
        }
        assert_eq!(lengths, [7, 7, 7]);

        let mut values = Values::new(Lang::En).with_widths(widths);
        values.readout(DX, -5.0);
        let squared: String = values.fill("[(dx)]²").into_iter().map(|span| span.text).collect();
        assert_eq!((squared.trim_start(), squared.chars().count()), ("(−5)²", 7 + 3));
    }
}
