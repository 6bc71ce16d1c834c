//! Seeded nonsense through the real interface and its readers. `scripts/stress.sh` runs it at length.

mod mangle;
mod monkey;
mod readers;
mod rig;
