//! Sound on Windows and macOS, through `cpal`.

use super::Mixer;
use cpal::{
    Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

/// Plays the mixer's sounds for ever. Returns at once if there is no device.
pub fn play(mixer: Mixer) {
    // The stream plays for as long as it is held.
    if let Some(_stream) = start(mixer) {
        loop {
            std::thread::park();
        }
    }
}

fn start(mut mixer: Mixer) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let fill = move |buffer: &mut [f32], _: &_| {
        for (frame, sample) in buffer.chunks_mut(channels).zip(mixer.samples(rate)) {
            frame.fill(sample);
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok().map(|()| stream)
}
