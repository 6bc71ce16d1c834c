//! Sound on Linux, through ALSA, whose interface PipeWire and PulseAudio also serve.
//!
//! The library is loaded when the first sound is played, so that Ugoki builds without a `-dev`
//! package and starts on a machine without ALSA. That is why no audio crate is used here: `cpal`
//! and `tinyaudio` link to ALSA at build time, through `alsa-sys`.

#![expect(unsafe_code, reason = "ALSA is a C library")]

use super::Mixer;
use libloading::Library;
use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
};

const SAMPLE_RATE: u32 = 48_000;
/// The samples written at a time: ten milliseconds of sound.
const BLOCK_SIZE: usize = 480;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// The device is closed after this many blocks of silence.
const MAX_SILENT_BLOCKS: u32 = 500;
// These values come from alsa/pcm.h.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// Plays the mixer's sounds until its sender is dropped. Returns at once if there is no ALSA.
pub fn play(mut mixer: Mixer) {
    let Ok(alsa) = Alsa::load() else { return };
    while let Ok(sound) = mixer.sounds.recv() {
        let Some(mut device) = Device::open(&alsa) else { continue };
        mixer.add(sound, SAMPLE_RATE);
        let mut silent_blocks = 0;
        while silent_blocks < MAX_SILENT_BLOCKS {
            let samples = mixer.samples(SAMPLE_RATE).take(BLOCK_SIZE);
            let block: Vec<_> =
                samples.map(|sample| ((sample * 32_767.0) as i16).to_le()).collect();
            if device.write(&block).is_err() {
                break;
            }
            let is_silent = mixer.pending.is_empty() && mixer.stream.is_empty();
            silent_blocks = if is_silent { silent_blocks + 1 } else { 0 };
        }
        mixer.pending.clear();
        mixer.stream.clear();
    }
}

/// ALSA's `snd_pcm_t *`, the handle of an open device.
type Pcm = *mut c_void;

/// The functions of alsa/pcm.h that playing needs.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    fn load() -> Result<Self, libloading::Error> {
        type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        /// Replaces ALSA's own error handler, which prints to the terminal.
        extern "C" fn ignore_error() {}

        // SAFETY: this is the system's ALSA, which asks nothing of a program that loads it.
        let library = unsafe { Library::new("libasound.so.2") }?;
        // It is never unloaded, because ALSA's plug-ins may have threads that are running in it.
        let library = Box::leak(Box::new(library));
        // SAFETY: the type matches alsa/error.h but for the handler's arguments, which the caller
        // clears away and `ignore_error` does not read.
        unsafe { library.get::<SetErrorHandler>(b"snd_lib_error_set_handler")?(ignore_error) };
        // SAFETY: each field has the type that alsa/pcm.h gives its function, and the pointers stay
        // valid because the library stays loaded.
        unsafe {
            Ok(Self {
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
            })
        }
    }
}

/// The default output, open for one channel of 16-bit samples until it is dropped.
struct Device<'a> {
    alsa: &'a Alsa,
    pcm: Pcm,
}

/// The device has stopped working, as when it is unplugged.
struct DeviceError;

impl<'a> Device<'a> {
    /// Returns `None` if there is no device, or it cannot play this format.
    fn open(alsa: &'a Alsa) -> Option<Self> {
        let mut pcm = ptr::null_mut();
        // SAFETY: `pcm` may be written to, and the name ends in a zero byte.
        if unsafe { (alsa.open)(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) } < 0 {
            return None;
        }
        let device = Self { alsa, pcm };
        let channels = 1;
        let may_resample = 1;
        // SAFETY: the handle has just been opened, and the other arguments are plain numbers.
        let status = unsafe {
            (alsa.set_params)(
                pcm,
                FORMAT_S16_LE,
                ACCESS_RW_INTERLEAVED,
                channels,
                SAMPLE_RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            )
        };
        (status >= 0).then_some(device)
    }

    /// Waits until the device has room for the samples. After an underrun they are skipped.
    fn write(&mut self, samples: &[i16]) -> Result<(), DeviceError> {
        let count = samples.len() as c_ulong;
        // SAFETY: the handle is open, and a frame is one `i16`, so ALSA reads only the slice.
        let written = unsafe { (self.alsa.write)(self.pcm, samples.as_ptr().cast(), count) };
        if written >= 0 {
            return Ok(());
        }
        let silently = 1;
        // SAFETY: the handle is open.
        let status = unsafe { (self.alsa.recover)(self.pcm, written as c_int, silently) };
        if status >= 0 { Ok(()) } else { Err(DeviceError) }
    }
}

impl Drop for Device<'_> {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing can use it after this.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
