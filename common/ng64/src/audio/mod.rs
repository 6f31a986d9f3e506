//! Sound effects and music.
//!
//! ```text
//! let mut audio = n64.audio();
//! let (coin, tune) = (sound!("coin.wav").load(), music!("island.xm").load());
//!
//! audio.play_music(&tune);
//! audio.play(&coin);
//! audio.play_with(&coin, SoundStyle::PLAIN.volume(0.5).pan(-1.0).pitch(2.0));
//! ```
//!
//! Sound is mixed in an interrupt, so it plays on by itself, however long a frame or a load takes.
//! Every start, stop and change of volume is spread over a few milliseconds, so none clicks.

mod driver;
mod engines;

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::marker::PhantomData;

pub use driver::{BUFFER, Effort};
pub use ng64_mixer::{Music, RATE, Sound, SoundStyle, VOICES, Voice};

pub(crate) use driver::tidy;

use ng64_formats::audio::{Effect, Wave};
use ng64_mixer::Mixer;

use crate::Console;

/// A sound made of samples that the game has worked out, of which `rate` play in a second.
#[must_use]
pub fn generate(rate: u32, samples: &[i16]) -> Sound {
    let mut stored = Vec::new();
    let looped = Wave::append(&mut stored, &[], samples);
    let once = Wave { start: 0, len: samples.len() as u32, loop_len: 0 };
    ng64_machine::cache::flush(&stored[..]);
    Sound::new(Effect { rate, once, looped }, Rc::new(stored))
}

/// The console's sound. [`Console::audio`] gives it, and every copy controls the same.
#[derive(Clone, Copy)]
pub struct Audio {
    /// Only `Console::audio` can make one, and it cannot be put where an interrupt would find it.
    private: PhantomData<*const ()>,
}

impl Console {
    /// Switches the sound on, unless it is on already.
    pub fn audio(&mut self) -> Audio {
        driver::start();
        Audio { private: PhantomData }
    }
}

impl Audio {
    /// Plays a sound once, in the middle, as it was recorded.
    ///
    /// If all [`VOICES`] are busy, the oldest sound makes way. Loops are the last to go.
    pub fn play(&mut self, sound: &Sound) -> Voice {
        self.play_with(sound, SoundStyle::PLAIN)
    }

    /// Plays a sound at another volume, pan or pitch, or in a loop.
    pub fn play_with(&mut self, sound: &Sound, style: SoundStyle) -> Voice {
        driver::play(sound, style)
    }

    /// Gives a voice the volume, pan and pitch of `style`. Whether it loops stays as it was.
    pub fn adjust(&mut self, voice: Voice, style: SoundStyle) {
        driver::with(|driver| driver.mixer.adjust(voice, style));
    }

    /// Stops a voice. One that has ended already is left alone.
    pub fn stop(&mut self, voice: Voice) {
        driver::with(|driver| driver.mixer.stop(voice));
    }

    /// Stops every voice, but not the music.
    pub fn stop_effects(&mut self) {
        driver::with(|driver| driver.mixer.stop_effects());
    }

    /// Whether a voice has neither ended nor been stopped or replaced.
    #[must_use]
    pub fn is_playing(&self, voice: Voice) -> bool {
        driver::with(|driver| driver.mixer.is_playing(voice))
    }

    /// How many of the [`VOICES`] are busy.
    #[must_use]
    pub fn voices(&self) -> usize {
        driver::with(|driver| driver.mixer.voices())
    }

    /// Scales every sound effect, from 0 to 1. It starts at 1.
    pub fn set_effects_volume(&mut self, volume: f32) {
        driver::with(|driver| driver.mixer.set_effects_volume(volume));
    }

    /// Plays music from its beginning and for ever, in place of any other. It takes none of the
    /// [`VOICES`].
    pub fn play_music(&mut self, music: &Music) {
        driver::with_tidying(|mixer| mixer.play_music(music, true));
    }

    /// The same, but the music ends where it would begin to repeat.
    pub fn play_music_once(&mut self, music: &Music) {
        driver::with_tidying(|mixer| mixer.play_music(music, false));
    }

    /// Stops the music for good.
    pub fn stop_music(&mut self) {
        driver::with_tidying(Mixer::stop_music);
    }

    /// Holds the music where it is, or lets it go on. New music is never paused.
    pub fn pause_music(&mut self, paused: bool) {
        driver::with(|driver| driver.mixer.pause_music(paused));
    }

    /// Whether music is playing or paused.
    #[must_use]
    pub fn has_music(&self) -> bool {
        driver::with(|driver| driver.mixer.has_music())
    }

    /// Scales the music, from 0 to 1. It starts at 1. To fade, change it a little in each frame.
    pub fn set_music_volume(&mut self, volume: f32) {
        driver::with(|driver| driver.mixer.set_music_volume(volume));
    }

    /// The left and right samples that are being heard now, for drawing.
    #[must_use]
    pub fn heard(&self) -> [[i16; 2]; BUFFER] {
        driver::with(|driver| driver.heard())
    }

    /// Starts to keep a copy of the samples that are played, until there are `count`.
    pub fn record(&mut self, count: usize) {
        let recording = Some((Vec::with_capacity(count), count));
        driver::with(|driver| driver.recording = recording);
    }

    /// What [`Self::record`] asked for, once it is complete.
    pub fn take_recording(&mut self) -> Option<Vec<[i16; 2]>> {
        let whole =
            driver::with(|driver| driver.recording.take_if(|(kept, count)| kept.len() == *count));
        whole.map(|(samples, _)| samples)
    }

    /// What the sound has cost since it was switched on.
    #[must_use]
    pub fn effort(&self) -> Effort {
        driver::with(|driver| driver.effort)
    }
}
