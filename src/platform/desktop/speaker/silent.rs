//! No sound, on systems other than Linux, Windows and macOS.

pub fn play(_: super::Mixer) {}
