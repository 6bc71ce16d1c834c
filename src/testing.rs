//! What the fuzzers of every reader share.

use crate::base::math::Rng;
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

/// A number from the environment, by which `scripts/stress.sh` asks for a long run.
pub fn asked_for(variable: &str) -> Option<u64> {
    std::env::var(variable).ok().map(|number| number.parse().expect(variable))
}

/// Gives `read` the inputs that `make` makes: `usual` of them, or as many as there is time for in
/// `UGOKI_FUZZ_SECONDS`. It says whether it accepted each, and some must be accepted and some not.
pub fn fuzz<T: std::fmt::Debug>(
    name: &str,
    usual: usize,
    mut make: impl FnMut(&mut Rng) -> T,
    mut read: impl FnMut(&T) -> bool,
) {
    let allowed = asked_for("UGOKI_FUZZ_SECONDS").map(Duration::from_secs);
    let (rng, began) = (&mut Rng(asked_for("UGOKI_SEED").unwrap_or(1)), Instant::now());
    let (mut count, mut accepted, mut slowest) = (0, 0, Duration::ZERO);
    while allowed.map_or(count < usual, |allowed| began.elapsed() < allowed) {
        let (input, start) = (make(rng), Instant::now());
        let outcome = catch_unwind(AssertUnwindSafe(|| read(&input)));
        accepted += usize::from(outcome.unwrap_or_else(|_| panic!("{name} {count}: {input:?}")));
        (count, slowest) = (count + 1, slowest.max(start.elapsed()));
    }
    println!("{name}: {count} inputs, {accepted} accepted; the slowest took {slowest:.0?}");
    assert!(count < accepted * 50 && accepted < count);
}

pub fn pick<T: Clone>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.below(all.len())].clone()
}

/// Changes, drops or repeats a few bytes.
pub fn damaged(rng: &mut Rng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(bytes.len());
        match rng.below(8) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, bytes[at]),
            2 | 3 => bytes[at] = pick(rng, &[0, 0xFF, 0x7F, b'/', b'.']),
            _ => bytes[at] ^= 1 << rng.below(8),
        }
    }
    bytes
}

/// The stack of a program on Windows, and in a browser.
pub fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}
