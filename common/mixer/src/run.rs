//! The arithmetic of mixing.

use core::ops::Range;

use crate::{Chunk, GROUP};

/// A left and a right gain, in 32,768ths, on their way to a target.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub struct Volume {
    /// What the next output is multiplied by.
    pub gain: [i16; 2],
    /// What is added to that after each output, during the ramp.
    pub slope: [i16; 2],
    /// The gain after the ramp.
    pub target: [i16; 2],
    /// The groups that are left of the ramp. With none, the gain is the target and the slope 0.
    pub ramp: u8,
}

impl Volume {
    /// Moves on by so many groups.
    #[inline]
    pub fn advance(&mut self, groups: usize) {
        if usize::from(self.ramp) > groups {
            self.ramp -= groups as u8;
            for side in 0..2 {
                self.gain[side] += self.slope[side] * (groups * GROUP) as i16;
            }
        } else {
            (self.gain, self.slope, self.ramp) = (self.target, [0, 0], 0);
        }
    }
}

/// A stretch of one voice in which nothing needs deciding: it comes to no end or loop, its pitch is
/// steady, and its volume has one target.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    /// Its source, from the sample at or before its first output.
    pub samples: &'a [i16],
    /// How far past that sample the first output is, in 65,536ths.
    pub fraction: u16,
    /// How far each output is past the one before, in the same units.
    pub step: u32,
    /// The groups of the chunk that it is added to.
    pub groups: Range<usize>,
    /// Its volume at the first output.
    pub volume: &'a Volume,
}

/// What adds runs to a chunk that starts out silent.
pub trait Engine {
    /// Adds a run, now or later. Its samples last until [`Mixer::mix`](crate::Mixer::mix) is called
    /// again, or the mixer is [tidied](crate::Mixer::tidy).
    fn add(&mut self, run: Run<'_>);
}

/// A chunk is the engine that works on the CPU.
impl Engine for Chunk {
    fn add(&mut self, run: Run<'_>) {
        let Volume { gain, slope, target, ramp } = *run.volume;
        let outputs = &mut self[run.groups.start * GROUP..run.groups.end * GROUP];
        let (ramp, rest) = outputs.split_at_mut(outputs.len().min(usize::from(ramp) * GROUP));
        let position = add_evenly(ramp, &run, run.fraction.into(), gain, slope);
        add_evenly(rest, &run, position, target, [0, 0]);
    }
}

/// Adds a part of a run with one slope, and gives the position after it.
#[inline(never)]
fn add_evenly(
    outputs: &mut [[i16; 2]],
    &Run { samples, step, .. }: &Run<'_>,
    mut position: u32,
    gain: [i16; 2],
    slope: [i16; 2],
) -> u32 {
    const HALF: i32 = 1 << 14;
    let mut gain = gain.map(i32::from);
    for output in outputs {
        // A straight line between the two nearest samples. The weights add up to 32,767.
        let (index, weight) = ((position >> 16) as usize, i32::from(position as u16 >> 1));
        let (next, this) = (i32::from(samples[index + 1]), i32::from(samples[index]));
        let sample = (this * 32_767 + (next - this) * weight + HALF) >> 15;
        for side in 0..2 {
            let sum = i32::from(output[side]) + ((sample * gain[side] + HALF) >> 15);
            // A sum that wrapped round would be a loud crack. This is the quickest test for one.
            output[side] = if (sum + 32_768) >> 16 == 0 {
                sum as i16
            } else {
                core::hint::cold_path();
                (sum >> 31) as i16 ^ i16::MAX
            };
            gain[side] += i32::from(slope[side]);
        }
        position += step;
    }
    position
}
