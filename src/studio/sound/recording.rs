//! A WAV, OGG or MP3 file, decoded a packet at a time, so that no length of it fills the memory.

use std::{io::Cursor, ops::RangeInclusive, sync::Arc};
use symphonia::core::{
    codecs::audio::{AudioDecoder, AudioDecoderOptions},
    formats::{FormatOptions, FormatReader, TrackType, probe::Hint},
    io::{MediaSourceStream, MediaSourceStreamOptions},
    meta::MetadataOptions,
};

const RATES: RangeInclusive<u32> = 1_000..=192_000;
/// The most samples that an encoder adds at the ends of a sound.
const MAX_PADDING: u64 = 5_000;
/// A sound ends where this many packets in a row cannot be decoded.
const MAX_BAD_PACKETS: usize = 20;

/// A file that has been found to be a sound.
#[derive(Clone)]
pub struct Recording {
    bytes: Arc<[u8]>,
    rate: u32,
    sample_count: u64,
    /// Whether the program made the bytes, which are then not part of the project.
    is_made: bool,
}

impl Recording {
    /// Returns `None` unless the start of the sound can be decoded.
    pub fn open(bytes: Arc<[u8]>, is_made: bool) -> Option<Self> {
        let mut decoder = Decoder::new(&bytes)?;
        decoder.next_samples()?;
        // A header's length may be missing or false, but only it leaves out an encoder's padding.
        let counted = Decoder::new(&bytes)?.skip(u64::MAX);
        let stated = decoder.format.default_track(TrackType::Audio)?.num_frames;
        let sample_count =
            stated.filter(|stated| stated.abs_diff(counted) <= MAX_PADDING).unwrap_or(counted);
        (sample_count > 0).then_some(Self { bytes, rate: decoder.rate, sample_count, is_made })
    }

    pub fn seconds(&self) -> f64 {
        self.sample_count as f64 / f64::from(self.rate)
    }

    /// The file's content, unless that is part of the project.
    pub fn made_bytes(&self) -> Option<&[u8]> {
        self.is_made.then_some(&self.bytes)
    }

    /// A decoder that has reached the packet at about this time.
    pub(super) fn decoder_at(&self, seconds: f64) -> Option<Decoder> {
        let mut decoder = Decoder::new(&self.bytes)?;
        decoder.skip((seconds * f64::from(self.rate)) as u64);
        Some(decoder)
    }
}

pub struct Decoder {
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pub rate: u32,
}

impl Decoder {
    fn new(bytes: &Arc<[u8]>) -> Option<Self> {
        let source = Box::new(Cursor::new(Arc::clone(bytes)));
        let stream = MediaSourceStream::new(source, MediaSourceStreamOptions::default());
        let format = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
            .ok()?;
        let track = format.default_track(TrackType::Audio)?;
        let parameters = track.codec_params.as_ref()?.audio()?;
        let rate = parameters.sample_rate.filter(|rate| RATES.contains(rate))?;
        let codecs = symphonia::default::get_codecs();
        let codec = codecs.make_audio_decoder(parameters, &AudioDecoderOptions::default()).ok()?;
        Some(Self { track: track.id, format, codec, rate })
    }

    /// Passes over packets without decoding them, until `count` samples or the end. Returns how
    /// many samples that was.
    fn skip(&mut self, count: u64) -> u64 {
        let mut skipped = 0_u64;
        while skipped < count
            && let Ok(Some(packet)) = self.format.next_packet()
        {
            if packet.track_id == self.track {
                skipped = skipped.saturating_add(packet.dur.get());
            }
        }
        skipped
    }

    /// At least one more sample, in mono. Returns `None` at the end.
    pub fn next_samples(&mut self) -> Option<Vec<f32>> {
        for _ in 0..MAX_BAD_PACKETS {
            let packet = self.format.next_packet().ok()??;
            let decoded = (packet.track_id == self.track).then(|| self.codec.decode(&packet).ok());
            let Some(audio) = decoded.flatten().filter(|audio| audio.frames() > 0) else {
                continue;
            };
            let mut interleaved = Vec::<f32>::new();
            audio.copy_to_vec_interleaved(&mut interleaved);
            let channels = (interleaved.len() / audio.frames()).max(1);
            let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
            let samples: Vec<_> = interleaved.chunks(channels).map(mean).collect();
            return (!samples.is_empty()).then_some(samples);
        }
        None
    }
}
