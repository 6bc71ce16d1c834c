//! Seeded nonsense through the real interface and its readers. `scripts/stress.sh` runs it at length.

mod first_part;
mod fuzz_inputs;
mod fuzz_readers;
mod monkey;
mod monkey_runs;
mod notices;
mod picture;
mod rig;
