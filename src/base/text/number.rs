//! The one parser and the one printer of numbers that people see.

/// No number that a person means is this long, so longer text is rejected without being parsed.
pub const MAX_LENGTH: usize = 400;

/// Reads a finite number, typed with or without a Japanese input method.
pub fn parse(typed: &str) -> Option<f64> {
    if typed.len() > MAX_LENGTH {
        return None;
    }
    let plain = to_ascii(typed);
    // Adding 0 turns −0 into 0, which would otherwise put atan2 on the wrong side of its seam.
    plain.trim().parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value + 0.0)
}

/// Converts the characters that an input method gives for ASCII keys back to ASCII. NFKC is not
/// used, because it would turn 3² into 32.
pub fn to_ascii(typed: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        'ー' | 'ｰ' | '−' | '‐' | '‑' | '–' | '—' | '―' => '-',
        '。' => '.',
        other => other,
    };
    typed.chars().map(plain).collect()
}

pub fn round(value: f64, decimals: usize) -> f64 {
    let factor = 10_f64.powi(decimals as i32);
    (value * factor).round() / factor + 0.0
}

/// Formats a number to at most `decimals` places, with a true minus sign and never −0. Trailing
/// zeros stay only where something was rounded away, so 2.4 is `2.4` and 36.901 is `36.90`.
pub fn show(value: f64, decimals: usize) -> String {
    let rounded = round(value, decimals);
    let exact = (value - rounded).abs() < 1e-7 * 10_f64.powi(-(decimals as i32));
    let sign = if rounded < 0.0 { "−" } else { "" };
    let size = rounded.abs();
    if exact && size.fract() == 0.0 && size < 1e15 {
        format!("{sign}{}", size as u64)
    } else if exact {
        format!("{sign}{size}")
    } else {
        format!("{sign}{size:.decimals$}")
    }
}

/// Formats two numbers with enough places that they look equal only if they are.
pub fn show_apart(a: f64, b: f64) -> (String, String) {
    match (2..=10).find(|places| a == b || round(a, *places) != round(b, *places)) {
        Some(places) => (show(a, places), show(b, places)),
        None => (a.to_string().replace('-', "−"), b.to_string().replace('-', "−")),
    }
}

/// Returns `=` if the rounded operands give the rounded result, and otherwise `≈`.
pub fn equals_sign<const N: usize>(operands: [f64; N], work: impl Fn([f64; N]) -> f64) -> char {
    let from_shown = work(operands.map(|operand| round(operand, 2)));
    if round(from_shown, 2) == round(work(operands), 2) { '=' } else { '≈' }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_they_are_typed() {
        let typed = ["１２．５", "ー3", "−3", " 3 ", "\u{3000}－１。５", "+2", "1e3", ".5"];
        let meant = [12.5, -3.0, -3.0, 3.0, -1.5, 2.0, 1000.0, 0.5];
        assert_eq!(typed.map(parse), meant.map(Some));
        assert!(parse("-0").unwrap().is_sign_positive());
    }

    #[test]
    fn refuses_what_is_not_a_finite_number() {
        let long = "1".repeat(MAX_LENGTH + 1);
        for typed in ["nan", "NaN", "inf", "-infinity", "1e999", "", "1,5", "3²", "1 2", &long] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn shows_no_negative_zero_and_no_needless_zeros() {
        let values = [320.0, 2.4000000000000004, 36.901, -0.001, -0.0, -90.0];
        assert_eq!(values.map(|v| show(v, 2)), ["320", "2.4", "36.90", "0.00", "0", "−90"]);
    }

    #[test]
    fn working_never_reads_as_false() {
        assert_eq!(show_apart(149.9996, 150.0), ("149.9996".into(), "150".into()));
        assert_eq!(show_apart(150.0, 150.0), ("150".into(), "150".into()));
        assert_eq!(show_apart(0.1 + 0.2, 0.3), ("0.30000000000000004".into(), "0.3".into()));
        assert_eq!(equals_sign([1.004, 1.004], |[a, b]| a + b), '≈');
        assert_eq!(equals_sign([1.25, 2.0], |[a, b]| a + b), '=');
    }
}
