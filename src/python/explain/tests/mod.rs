mod raised;
mod unreadable;

use super::Explanation;
use crate::base::text::Lang;

/// Checks that `explanation` reads whole in both languages, and returns its English.
fn english(explanation: &Explanation) -> String {
    for lang in Lang::ALL {
        let text = explanation.text(lang);
        assert!(!text.contains("{$") && text.matches('`').count().is_multiple_of(2), "{text}");
    }
    explanation.text(Lang::En)
}
