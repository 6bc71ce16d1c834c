//! The presenter's mask, which shows results as "?" until the class has answered.

use crate::{
    base::{
        quantity::{Key, MASK, OUTCOMES, Quantity, Span, Values},
        text::Lang,
    },
    ui::state::session::Session,
};

/// Tracks which results are hidden, and which the presenter has revealed.
#[derive(Default)]
pub struct Mask {
    pub is_on: bool,
    /// The links of the revealed quantities, in the order in which they were revealed.
    revealed: Vec<Key>,
    /// The links of the quantities that the formula still hides, from top to bottom.
    unrevealed: Vec<Key>,
}

impl Mask {
    pub fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, ..Self::default() };
    }

    pub fn cover_all(&mut self) {
        self.revealed.clear();
    }

    /// Masks the computed values and leaves the parameters showing. Once the whole formula is
    /// revealed, nothing else is masked either. If `applies` is false, `values` is returned
    /// unchanged.
    pub fn cover(
        &mut self,
        values: Values,
        session: &Session,
        applies: bool,
        lang: Lang,
    ) -> Values {
        self.unrevealed.clear();
        if !self.is_on || !applies {
            return values;
        }
        let is_given = |key| session.lesson.info.params.iter().any(|param| param.key() == key);
        let is_masked = |quantity: &&Quantity| {
            !is_given(quantity.key) && !self.revealed.contains(&quantity.link)
        };
        let masked = values.quantities().filter(is_masked).map(|quantity| quantity.key);
        let outcomes = OUTCOMES.into_iter().filter(|key| !self.revealed.contains(key));
        let masked = masked.chain(outcomes).collect();
        let values = values.masking(masked);
        let formula = session.timeline.context(&values, &session.layers, lang).formula();
        let masks = formula.iter().flatten().filter(|span| span.text == MASK);
        self.unrevealed.extend(masks.filter_map(Span::link));
        if self.unrevealed.is_empty() && self.revealed.is_empty() {
            // The formula has only given values, so one press reveals the figure's results.
            self.unrevealed.push(OUTCOMES[0]);
        }
        if self.unrevealed.is_empty() { values.masking(Vec::new()) } else { values }
    }

    pub fn reveal(&mut self, link: Key) {
        if !self.unrevealed.is_empty() && !self.revealed.contains(&link) {
            self.revealed.push(link);
            self.unrevealed.retain(|unrevealed| *unrevealed != link);
        }
    }

    /// Reveals the formula's first hidden quantity. Returns false if there is none.
    pub fn reveal_next(&mut self) -> bool {
        self.unrevealed.first().copied().map(|link| self.reveal(link)).is_some()
    }

    /// Hides the most recently revealed quantity again. Returns false if there is none.
    pub fn cover_last(&mut self) -> bool {
        self.revealed.pop().is_some()
    }
}
