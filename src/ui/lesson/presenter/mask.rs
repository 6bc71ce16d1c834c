//! Results that read "?" until the class has had its say.

use crate::{
    base::{
        quantity::{Key, MASK, Quantity, Span, Values},
        text::Lang,
    },
    ui::state::session::Session,
};

#[derive(Default)]
pub struct Mask {
    pub is_on: bool,
    /// By link, in the order that they were revealed.
    revealed: Vec<Key>,
    /// Those that the formula still hides, from its top.
    waiting: Vec<Key>,
}

impl Mask {
    pub fn toggle(&mut self) {
        *self = Self { is_on: !self.is_on, ..Self::default() };
    }

    pub fn cover_all(&mut self) {
        self.revealed.clear();
    }

    /// Masks what is worked out, and leaves what is given. Once the formula is out, so is the rest.
    pub fn cover(
        &mut self,
        values: Values,
        session: &Session,
        applies: bool,
        lang: Lang,
    ) -> Values {
        self.waiting.clear();
        if !self.is_on || !applies {
            return values;
        }
        let is_given = |key| session.lesson.info.params.iter().any(|param| param.key() == key);
        let is_masked = |quantity: &&Quantity| {
            !is_given(quantity.key) && !self.revealed.contains(&quantity.link)
        };
        let masked = values.quantities().filter(is_masked).map(|quantity| quantity.key).collect();
        let values = values.masking(masked);
        let formula = session.timeline.context(&values, &session.layers, lang).formula();
        let masks = formula.iter().flatten().filter(|span| span.text == MASK);
        self.waiting.extend(masks.filter_map(Span::link));
        if self.waiting.is_empty() { values.masking(Vec::new()) } else { values }
    }

    pub fn reveal(&mut self, link: Key) {
        if !self.waiting.is_empty() && !self.revealed.contains(&link) {
            self.revealed.push(link);
            self.waiting.retain(|waiting| *waiting != link);
        }
    }

    /// Returns whether anything was left to reveal.
    pub fn reveal_next(&mut self) -> bool {
        self.waiting.first().copied().map(|link| self.reveal(link)).is_some()
    }

    /// Returns whether anything had been revealed.
    pub fn cover_last(&mut self) -> bool {
        self.revealed.pop().is_some()
    }
}
