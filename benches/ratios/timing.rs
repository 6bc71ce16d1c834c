//! Times several pieces of code fairly against each other.

use std::time::Instant;

const SAMPLES: u32 = 1_200;

/// The median time of each subject. They take turns in short bursts, so that a change in the
/// machine's speed affects all alike.
pub fn median_micros<const N: usize>(mut subjects: [&mut dyn FnMut(); N]) -> [f64; N] {
    const BURST: u32 = 50;
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..SAMPLES / BURST {
        for (subject, times) in subjects.iter_mut().zip(&mut times) {
            for _ in 0..BURST {
                let start = Instant::now();
                subject();
                times.push(start.elapsed().as_secs_f64() * 1e6);
            }
        }
    }
    times.map(median)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
