//! One wave being played. Its volume never jumps, because a jump is heard as a click.

use core::ops::Range;

use ng64_formats::audio::{MOST_STEP, Wave};

use crate::{Engine, GROUP, RATE, Run, Volume};

/// The gain that changes nothing.
pub const FULL: i32 = i16::MAX as i32;
/// The pan at the far right. The far left is 0.
pub const RIGHT: usize = 256;

/// The groups over which a wave fades in at its start and out at its end: 1 ms, which leaves a drum
/// its bite.
const EDGE: usize = 2;
/// The groups over which any other change of volume is spread: 4 ms.
const GLIDE: usize = 8;

/// The square root of each share of the power. Loudness goes by power, so a sound that is split by
/// these is as loud in the middle as at a side.
static SHARES: [i16; RIGHT + 1] = {
    let (mut shares, mut pan) = ([0; _], 0);
    while pan <= RIGHT {
        shares[pan] = (FULL as u64 * FULL as u64 * pan as u64 / RIGHT as u64).isqrt() as i16;
        pan += 1;
    }
    shares
};

/// A left and a right gain.
pub fn panned(gain: i32, pan: usize) -> [i32; 2] {
    [RIGHT - pan, pan].map(|share| scaled(gain, SHARES[share].into()))
}

/// One gain times another.
pub fn scaled(gain: i32, by: i32) -> i32 {
    (gain * (by + 1)) >> 15
}

/// The step that plays so many 256ths of a sample in a second.
pub fn step(rate: u64) -> u32 {
    (rate * 256 / u64::from(RATE)).min(u64::from(MOST_STEP) << 16).max(1) as u32
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Off,
    /// Nothing of it has been mixed yet.
    New,
    Playing,
    /// It is off once its gain is down to zero.
    Leaving,
}

/// A place in a wave, and the gains that it is heard with.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Head {
    /// In 65,536ths of a sample.
    position: u64,
    /// See [`step`].
    pub step: u32,
    volume: Volume,
    state: State,
}

impl Head {
    /// A silent head at a sample, which must be inside the wave that it will play.
    pub fn at(sample: u32) -> Self {
        Self { position: u64::from(sample) << 16, step: 1, state: State::New, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.state != State::Off
    }

    /// Whether nothing of it has been played yet.
    pub fn is_new(&self) -> bool {
        self.state == State::New
    }

    /// Whether it is on, and not about to be off.
    pub fn is_staying(&self) -> bool {
        matches!(self.state, State::New | State::Playing)
    }

    #[inline]
    pub fn set_gain(&mut self, gain: [i32; 2]) {
        let target = gain.map(|gain| gain as i16);
        let old = self.volume.target;
        if self.is_staying() && (target[0] != old[0] || target[1] != old[1]) {
            self.ramp_to(target, if self.state == State::New { EDGE } else { GLIDE });
        }
    }

    pub fn stop(&mut self) {
        match self.state {
            State::New => self.state = State::Off,
            State::Playing => self.leave(GLIDE),
            State::Off | State::Leaving => {}
        }
    }

    #[inline(always)]
    fn leave(&mut self, groups: usize) {
        self.state = State::Leaving;
        self.ramp_to([0, 0], groups);
    }

    #[inline(always)]
    fn ramp_to(&mut self, target: [i16; 2], groups: usize) {
        let (volume, outputs) = (&mut self.volume, (groups * GROUP) as i32);
        for (side, slope) in volume.slope.iter_mut().enumerate() {
            *slope = (i32::from(target[side] - volume.gain[side]) / outputs) as i16;
        }
        (volume.target, volume.ramp) = (target, groups as u8);
    }

    /// Plays a wave into some groups of the chunk.
    #[inline(always)]
    pub fn play(
        &mut self,
        samples: &[i16],
        wave: &Wave,
        mut groups: Range<usize>,
        engine: &mut dyn Engine,
    ) {
        while self.play_to_seam(samples, wave, &mut groups, engine) {}
    }

    /// The same, but it stops early and says so if it goes back to the start of the loop. It takes
    /// what it has played off `groups`.
    #[inline(always)]
    pub fn play_to_seam(
        &mut self,
        samples: &[i16],
        wave: &Wave,
        groups: &mut Range<usize>,
        engine: &mut dyn Engine,
    ) -> bool {
        while groups.start < groups.end && self.is_on() {
            let has_repeated;
            (groups.start, has_repeated) = self.play_run(samples, wave, groups.clone(), engine);
            if has_repeated {
                return true;
            }
        }
        false
    }

    /// Plays as many of the groups as make one run. Gives the group after them, and whether it then
    /// went back to the start of the loop. With the loops outside, it has few registers to save.
    #[inline(never)]
    fn play_run(
        &mut self,
        samples: &[i16],
        wave: &Wave,
        groups: Range<usize>,
        engine: &mut dyn Engine,
    ) -> (usize, bool) {
        // A chunk goes at most 8,192 samples, so its distances fit in 32 bits.
        let (stride, mut count) = (self.step * GROUP as u32, groups.end - groups.start);
        let left = (u64::from(wave.len) << 16).saturating_sub(self.position);
        if left < u64::from((count + EDGE) as u32 * stride) {
            count = count.min(self.groups_before_end(wave, left as u32, stride));
        }
        let Volume { target, ramp, .. } = self.volume;
        let ends_silent = target[0] | target[1] == 0;
        if ends_silent && ramp > 0 {
            count = count.min(ramp.into());
        }
        if count == 0 {
            self.state = State::Off;
            return (groups.start, false);
        }
        let (position, end) = (self.position, groups.start + count);
        self.position += u64::from(count as u32 * stride);
        let repeats = wave.loop_len > 0 && (self.position >> 16) as u32 >= wave.len;
        if repeats {
            self.position -= u64::from(wave.loop_len) << 16;
        }
        if !ends_silent || ramp > 0 {
            engine.add(Run {
                samples: &samples[wave.start as usize + (position >> 16) as usize..],
                fraction: position as u16,
                step: self.step,
                groups: groups.start..end,
                volume: &self.volume,
            });
        }
        self.follow_ramp(count);
        (end, repeats)
    }

    /// The groups until something must be done about an end that is `left` away.
    #[inline(always)]
    fn groups_before_end(&mut self, wave: &Wave, left: u32, stride: u32) -> usize {
        if wave.loop_len > 0 {
            return left.div_ceil(stride) as usize;
        }
        // The last output needs the sample after it.
        let whole = (left.saturating_sub(1 << 16) / stride) as usize;
        if whole > EDGE {
            return whole - EDGE;
        }
        if whole > 0 && (self.is_staying() || usize::from(self.volume.ramp) > whole) {
            self.leave(whole);
        }
        whole
    }

    #[inline(always)]
    fn follow_ramp(&mut self, groups: usize) {
        self.volume.advance(groups);
        self.state = match self.state {
            State::Leaving if self.volume.ramp == 0 => State::Off,
            State::New => State::Playing,
            other => other,
        };
    }
}
