//! Linux. ALSA, which PipeWire and PulseAudio also answer to, is looked for when the first sound is
//! played, so that building needs no `-dev` package and running needs no library.

#![expect(unsafe_code, reason = "ALSA is a C library")]

use super::Mixer;
use libloading::Library;
use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
};

const RATE: u32 = 48_000;
/// Ten milliseconds.
const BLOCK: usize = 480;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// The device is let go after this many blocks of silence.
const LINGER: u32 = 500;
// From alsa/pcm.h.
const PLAYBACK: c_int = 0;
const S16_LE: c_int = 2;
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;

/// Without this, ALSA prints its complaints.
extern "C" fn say_nothing() {}

pub fn play(mixer: Mixer) {
    // SAFETY: each function has the type that alsa/pcm.h or alsa/error.h gives it, and the handler
    // reads none of its arguments. A handle is used only between a successful open and its close.
    unsafe { play_through_alsa(mixer) };
}

unsafe fn play_through_alsa(mut mixer: Mixer) -> Option<()> {
    unsafe {
        let alsa = Library::new("libasound.so.2").ok()?;
        let on_error = alsa
            .get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler")
            .ok()?;
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(
                b"snd_pcm_open",
            )
            .ok()?;
        let set = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                b"snd_pcm_set_params",
            )
            .ok()?;
        let write = alsa
            .get::<unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long>(b"snd_pcm_writei")
            .ok()?;
        let recover = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int>(b"snd_pcm_recover")
            .ok()?;
        let close = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_close").ok()?;
        on_error(say_nothing);

        while let Ok(sound) = mixer.sounds.recv() {
            let (mut pcm, mut silent_blocks) = (ptr::null_mut(), 0);
            if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                continue;
            }
            mixer.add(sound, RATE);
            let mut is_working =
                set(pcm, S16_LE, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS) >= 0;
            while is_working && silent_blocks < LINGER {
                let block: Vec<_> = mixer
                    .next(RATE)
                    .take(BLOCK)
                    .map(|sample| ((sample * 32_767.0) as i16).to_le())
                    .collect();
                let written = write(pcm, block.as_ptr().cast(), BLOCK as c_ulong);
                is_working = written >= 0 || recover(pcm, written as c_int, 1) >= 0;
                silent_blocks = if mixer.coming.is_empty() { silent_blocks + 1 } else { 0 };
            }
            mixer.coming.clear();
            close(pcm);
        }
        // ALSA's plug-ins may have threads of their own that are still running in it.
        std::mem::forget(alsa);
        Some(())
    }
}
