//! Round numbers for the ticks of an axis.

/// The smallest of …, 0.5, 1, 2, 5, 10, 20, … that is at least `min`.
pub fn round_step(min: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(min.max(1e-9)).floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps.into_iter().find(|step| *step >= min).unwrap_or(10.0 * power)
}

/// The multiples of `step` from `low` to `high`; at most 200, whatever the range.
pub fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step).ceil();
    (0..200).map(move |i| (first + f64::from(i)) * step).take_while(move |value| *value <= high)
}

/// The multiple of `step` nearest to `value`, free of rounding errors such as 0.30000000000000004.
pub fn snap(value: f64, step: f64) -> f64 {
    ((value / step).round() * step * 1e6).round() / 1e6 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!([37.0, 50.0, 51.0, 1.2].map(round_step), [50.0, 50.0, 100.0, 2.0]);
        assert_eq!(multiples(50.0, -60.0, 100.0).collect::<Vec<_>>(), [-50.0, 0.0, 50.0, 100.0]);
        assert_eq!(snap(0.29, 0.1), 0.3);
    }
}
