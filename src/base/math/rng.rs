//! Seeded random numbers.

/// The SplitMix64 generator. It is written out here because a library may change its numbers, and a
/// saved seed must always give the same ones.
pub struct Rng(pub u64);

impl Rng {
    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }

    /// One of `low`, `low + step` and so on up to `high`.
    pub fn between(&mut self, low: f64, high: f64, step: f64) -> f64 {
        low + step * self.below(((high - low) / step) as usize + 1) as f64
    }
}
