//! The slow waves behind vibrato and tremolo.

use ng64_formats::audio::module::Vibrato;

/// From -255 to 255, for a phase in 256ths of a cycle. Bhaskara's fraction is within 0.2% of it.
fn sine(phase: u8) -> i32 {
    let along = i32::from(phase % 128);
    let arch = along * (128 - along);
    let height = 255 * 4 * arch / (5 * 64 * 64 - arch);
    if phase < 128 { height } else { -height }
}

/// The vibrato or the tremolo that an effect asks for.
#[derive(Clone, Copy, Default)]
pub struct Wobble {
    pub speed: u8,
    pub depth: u8,
    /// Sine, ramp or square. With 4 added, a new note does not restart it.
    pub shape: u8,
    phase: u8,
}

impl Wobble {
    pub fn restart(&mut self) {
        if self.shape & 4 == 0 {
            self.phase = 0;
        }
    }

    /// This tick's value: up to 255 times the depth, either way.
    pub fn advance(&mut self) -> i32 {
        let height = match self.shape & 3 {
            0 => sine(self.phase),
            1 => 2 * i32::from(self.phase.cast_signed()),
            _ if self.phase < 128 => 255,
            _ => -255,
        };
        self.phase = self.phase.wrapping_add(4 * self.speed);
        height * i32::from(self.depth)
    }
}

/// What an instrument's own vibrato adds to the period, so many ticks into a note.
pub fn of_instrument(vibrato: &Vibrato, age: u32) -> i32 {
    if vibrato.depth == 0 {
        return 0;
    }
    let phase = (age as u8).wrapping_mul(vibrato.rate);
    let height = match vibrato.shape {
        1 if phase < 128 => -255,
        1 => 255,
        2 => 2 * i32::from(phase.cast_signed()),
        3 => -2 * i32::from(phase.cast_signed()),
        _ => -sine(phase),
    };
    let sweep = u32::from(vibrato.sweep.max(1));
    height * i32::from(vibrato.depth) * age.min(sweep) as i32 / sweep as i32 / 256
}
