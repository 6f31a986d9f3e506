//! Everything that is playing.

use alloc::boxed::Box;

use ng64_formats::audio::Wave;

use crate::music::Performance;
use crate::sound::gain;
use crate::voice::{FULL, Head, scaled};
use crate::{Engine, GROUPS, Music, Sound, SoundStyle};

/// The sound effects that can play at once. Music has voices of its own.
pub const VOICES: usize = 16;
/// Each of them may have replaced one that is still fading out.
const SLOTS: usize = 2 * VOICES;

/// Names one playing of a sound. Once that has ended, it names nothing and is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice(u32);

#[derive(Default)]
#[repr(C, align(16))]
struct Slot {
    head: Head,
    wave: Wave,
    sound: Option<Sound>,
    /// Before the volume of all effects.
    gains: [i32; 2],
    /// How many sounds were played before this one.
    serial: u32,
}

struct Track {
    performance: Box<dyn Performance>,
    has_more: bool,
    /// Its last chunk was not faded out.
    is_audible: bool,
}

impl Track {
    /// With no gain it fades out, and then stands still.
    fn play(&mut self, gain: Option<i32>, engine: &mut dyn Engine) {
        if self.has_more && (gain.is_some() || self.is_audible) {
            self.has_more = self.performance.play(gain.unwrap_or(0), engine);
        }
        self.is_audible = self.has_more && gain.is_some();
    }
}

/// The sound effects and the music. `ng64::Audio` is its face on the console, and has the details.
#[repr(C)]
pub struct Mixer {
    music: Option<Track>,
    /// The music before, while it fades out.
    old_music: Option<Track>,
    music_gain: i32,
    is_paused: bool,
    /// No slot from here on is in use.
    used: usize,
    played: u32,
    effects_gain: i32,
    slots: [Slot; SLOTS],
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            slots: core::array::from_fn(|_| Slot::default()),
            used: 0,
            played: 0,
            effects_gain: FULL,
            music: None,
            old_music: None,
            music_gain: FULL,
            is_paused: false,
        }
    }
}

impl Mixer {
    /// Gives the engine the runs of the next chunk.
    pub fn mix(&mut self, engine: &mut dyn Engine) {
        if let Some(track) = &mut self.old_music {
            track.play(None, engine);
        }
        if let Some(track) = &mut self.music {
            track.play((!self.is_paused).then_some(self.music_gain), engine);
        }
        for Slot { head, wave, sound, .. } in &mut self.slots[..self.used] {
            if let Some(sound) = sound.as_ref().filter(|_| head.is_on()) {
                head.play((*sound.samples).as_ref(), wave, 0..GROUPS, engine);
            }
        }
    }

    /// Lets go of the sounds and music that have ended, which [`Self::mix`] may not do. Starting a
    /// sound and starting or stopping music do it too.
    pub fn tidy(&mut self) {
        let slots = &mut self.slots[..self.used];
        slots.iter_mut().filter(|slot| !slot.head.is_on()).for_each(|slot| slot.sound = None);
        self.used = slots.iter().rposition(|slot| slot.head.is_on()).map_or(0, |last| last + 1);
        self.old_music.take_if(|track| !track.is_audible);
        self.music.take_if(|track| !track.has_more);
    }

    /// Starts a sound. If all voices are busy it replaces the oldest, sparing loops if it can.
    pub fn play(&mut self, sound: &Sound, style: SoundStyle) -> Voice {
        self.make_way();
        self.tidy();
        // A slot that is fading was among the last chunk's voices, so one of the others is free.
        let free = self.slots.iter().position(|slot| !slot.head.is_on()).unwrap_or(SLOTS - 1);
        self.start(free, sound, style)
    }

    /// The same without [tidying](Self::tidy), for while an engine is still reading the last chunk's
    /// samples. It does nothing if it has no room for another sound.
    pub fn play_without_tidying(&mut self, sound: &Sound, style: SoundStyle) -> Option<Voice> {
        let empty = self.slots.iter().position(|slot| slot.sound.is_none())?;
        self.make_way();
        Some(self.start(empty, sound, style))
    }

    fn make_way(&mut self) {
        if self.voices() == VOICES {
            let played = self.played;
            let expendable =
                |slot: &&mut Slot| (slot.wave.loop_len == 0, played.wrapping_sub(slot.serial));
            self.staying().max_by_key(expendable).into_iter().for_each(|slot| slot.head.stop());
        }
    }

    fn start(&mut self, free: usize, sound: &Sound, style: SoundStyle) -> Voice {
        let voice = Voice(self.played);
        self.slots[free] = Slot {
            head: Head::at(0),
            wave: if style.looped { sound.effect.looped } else { sound.effect.once },
            gains: [0, 0],
            serial: voice.0,
            sound: Some(sound.clone()),
        };
        (self.used, self.played) = (self.used.max(free + 1), self.played.wrapping_add(1));
        self.adjust(voice, style);
        voice
    }

    fn staying(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.slots[..self.used].iter_mut().filter(|slot| slot.head.is_staying())
    }

    fn slot(&mut self, voice: Voice) -> Option<&mut Slot> {
        self.staying().find(|slot| slot.serial == voice.0)
    }

    /// Changes the volume, pan and pitch of a voice.
    pub fn adjust(&mut self, voice: Voice, style: SoundStyle) {
        let all = self.effects_gain;
        if let Some(Slot { head, gains, sound: Some(sound), .. }) = self.slot(voice) {
            (*gains, head.step) = (style.gains(), style.step(sound.effect.rate));
            head.set_gain(gains.map(|gain| scaled(gain, all)));
        }
    }

    /// Fades a voice out.
    pub fn stop(&mut self, voice: Voice) {
        self.slot(voice).into_iter().for_each(|slot| slot.head.stop());
    }

    /// Fades every effect out.
    pub fn stop_effects(&mut self) {
        self.staying().for_each(|slot| slot.head.stop());
    }

    /// Whether a voice has neither ended nor been stopped or replaced.
    pub fn is_playing(&mut self, voice: Voice) -> bool {
        self.slot(voice).is_some()
    }

    /// How many effects are playing.
    pub fn voices(&mut self) -> usize {
        self.staying().count()
    }

    /// Scales every effect, from 0 to 1.
    pub fn set_effects_volume(&mut self, volume: f32) {
        let all = gain(volume);
        self.effects_gain = all;
        self.staying()
            .for_each(|slot| slot.head.set_gain(slot.gains.map(|gain| scaled(gain, all))));
    }

    /// Starts music from its beginning, in place of any other.
    pub fn play_music(&mut self, music: &Music, looped: bool) {
        self.stop_music();
        self.music =
            Some(Track { performance: music.begin(looped), has_more: true, is_audible: false });
        self.is_paused = false;
    }

    /// Fades the music out.
    pub fn stop_music(&mut self) {
        self.tidy();
        if let Some(track) = self.music.take().filter(|track| track.is_audible) {
            self.old_music = Some(track);
        }
    }

    /// Holds the music where it is, or lets it go on.
    pub fn pause_music(&mut self, paused: bool) {
        self.is_paused = paused;
    }

    /// Whether music has been started, and has neither ended nor been stopped.
    #[must_use]
    pub fn has_music(&self) -> bool {
        self.music.as_ref().is_some_and(|track| track.has_more)
    }

    /// Scales the music, from 0 to 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_gain = gain(volume);
    }
}
