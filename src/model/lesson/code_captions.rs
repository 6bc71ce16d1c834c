//! The caption and formula for a frame that a student's code computed. The lesson's own captions
//! and formula explain the correct rule, so they would not be true of such a frame.

use super::ViewContext;
use crate::{
    base::quantity::{Face, Key, Rich, Span, Value, Values},
    python::{Code, literal, literals},
};

/// Lists the first two of `keys` with their values, as in `x = 3, y = 4`.
fn listed(keys: &[Key], values: &Values) -> Rich {
    let each = keys.iter().take(2).map(|key| match values.get(key) {
        Some((quantity, Value::Flag(flag))) => {
            vec![Span::naming(quantity, format!("{key} = {}", literal(flag.into())))]
        }
        _ => values.fill(&format!("[{key}] = [={key}]")),
    });
    each.collect::<Vec<_>>().join(&Span::plain(", "))
}

impl ViewContext<'_> {
    /// Says that the student's code fails, is meant to differ from the rule, or differs from it.
    pub(super) fn caption_of_code(&self) -> Option<Rich> {
        let code = self.shown().params().code.as_ref()?;
        if self.shown().calls().iter().any(|call| code.quick_results(&call.inputs).is_err()) {
            return Some(vec![Span::plain(self.lang.text("caption-code-fails"))]);
        }
        if self.shown().reference().is_none() {
            return Some(vec![Span::plain(self.lang.text("caption-meant"))]);
        }
        let (keys, right) = self.shown().differences(self.lang)?;
        let sentence =
            self.lang.format("caption-strays", &[("yours", "|yours|"), ("right", "|right|")]);
        let piece = |piece| match piece {
            "yours" => listed(&keys, self.values),
            "right" => listed(&keys, &right),
            words => vec![Span::plain(words)],
        };
        Some(sentence.split('|').flat_map(piece).collect())
    }

    /// Names the other lessons whose edited code is running, as it may be why the game acts
    /// strangely.
    pub(super) fn note_of_borrowed(&self) -> Option<Span> {
        let params = self.shown().params();
        let topics = self.shown().borrowed_topics(self.lang)?;
        let message =
            if params.is_borrowed_own { "caption-borrowed" } else { "caption-borrowed-shared" };
        let note = self.lang.format(message, &[("lessons", &topics)]);
        Some(Span { face: Face::Bold, ..Span::plain(format!(" {note}")) })
    }

    /// Shows each call of the student's code with its result.
    pub(super) fn working_of(&self, code: &Code) -> Vec<Rich> {
        let mut lines = vec![vec![Span::plain(self.lang.text("formula-coded"))]];
        for call in self.shown().calls() {
            let written = code.signature.called_with(&call.inputs);
            let in_code = |text: String| Span { face: Face::Code, ..Span::plain(text) };
            // The inputs are masked with the result, as they may be results of the frame before.
            lines.push(if self.values.masked_outcome(lines.len()).is_some() {
                let name = written.split('(').next().unwrap_or_default();
                let outcome = self.values.fill_line("[true]", lines.len());
                [vec![in_code(format!("{name}(…) → "))], outcome].concat()
            } else {
                let results = code.quick_results(&call.inputs).ok();
                let results = results.map_or("?".to_owned(), |results| literals(&results));
                vec![in_code(format!("{written} → {results}"))]
            });
        }
        lines
    }
}
