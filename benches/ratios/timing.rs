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

/// Like [`median_micros`], for subjects that do some of their work only now and then. Each burst
/// gives its mean, and the first, which includes the start, does not count.
pub fn mean_micros<const N: usize>(mut subjects: [&mut dyn FnMut(); N]) -> [f64; N] {
    const BURST: u32 = 200;
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..=SAMPLES / BURST {
        for (subject, times) in subjects.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (0..BURST).for_each(|_| subject());
            times.push(start.elapsed().as_secs_f64() * 1e6 / f64::from(BURST));
        }
    }
    times.map(|mut times| median(times.split_off(1)))
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
