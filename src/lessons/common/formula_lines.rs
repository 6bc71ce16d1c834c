//! Pieces of formula lines that several lessons share.

use crate::base::text::number::equals_sign;

/// Returns the ending of a formula line that is a comparison. It is a word, because ✗ after a
/// number reads as "times".
pub fn outcome(holds: bool) -> &'static str {
    if holds { "→ [true]" } else { "→ [false]" }
}

/// Writes the line `[key] = [a] − [b] = [=key]`, with `≈` if the rounded numbers do not add up.
pub fn difference(key: &str, (a, first): (&str, f64), (b, second): (&str, f64)) -> String {
    let is = equals_sign([first, second], |[a, b]| a - b);
    format!("[{key}] = [={a}] − [({b})] {is} [={key}]")
}
