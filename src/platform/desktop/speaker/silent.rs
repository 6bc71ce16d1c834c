pub fn play(_: super::Mixer) {}
