//! One column of the score: its notes, and how their instrument shapes them.

use core::ops::Range;

use ng64_formats::audio::Wave;
use ng64_formats::audio::module::{Cell, Instrument, Module, Sample};

use super::command::{self, KEY_OFF, column, digits, extended, remember};
use super::effects::Memory;
use super::score::Score;
use super::wobble::{self, Wobble};
use super::{envelope, pitch};
use crate::Engine;
use crate::voice::{self, FULL, Head};

/// The fields are in order of how often they are read, so that those share few cache lines.
#[derive(Clone, Default)]
#[repr(C, align(16))]
pub struct Channel {
    head: Head,
    sample: Sample,
    /// Before the gain of the whole song.
    gains: [i32; 2],
    /// The ticks that the volume's and the pan's envelopes are at.
    pub envelopes: [u16; 2],
    /// The instrument that is sounding. 0 is none.
    sounding: u8,
    is_held: bool,
    /// Whether `old` is on.
    has_old: bool,
    /// What this tick's effects add to the note, the period and the volume, without changing them.
    pub semitones: u8,
    pub bend: i32,
    pub swell: i32,
    pub period: i32,
    /// From 0 to 64.
    pub volume: i32,
    /// From 0 to 255.
    pub pan: i32,
    /// Falls from [`FULL`] once the key is let go.
    fade: i32,
    /// Ticks since the instrument was struck.
    age: u32,
    /// The period and the semitones that the head's step is for.
    tuned: (i32, u8),
    /// The period that a glide is going to.
    pub goal: i32,
    /// The instrument that the column last named.
    named: u8,
    note: u8,
    pub finetune: i8,
    pub vibrato: Wobble,
    pub tremolo: Wobble,
    pub memory: Memory,
    /// The note before, while it fades out.
    old: (Head, Wave),
}

fn instrument(module: &Module, number: u8) -> Option<&Instrument> {
    module.instruments.get(usize::from(number).checked_sub(1)?)
}

impl Channel {
    pub fn is_on(&self) -> bool {
        self.head.is_on() || self.has_old
    }

    pub fn silence(&mut self) {
        self.head.stop();
    }

    pub fn play(
        &mut self,
        samples: &[i16],
        gain: i32,
        groups: Range<usize>,
        engine: &mut dyn Engine,
    ) {
        if self.has_old {
            self.old.0.play(samples, &self.old.1, groups.clone(), engine);
            self.has_old = self.old.0.is_on();
        }
        if self.head.is_on() {
            self.head.set_gain(self.gains.map(|own| voice::scaled(own, gain)));
            self.head.play(samples, &self.sample.wave, groups, engine);
        }
    }

    pub fn tick(&mut self, cell: &Cell, module: &Module, score: &mut Score) {
        // After a row's first tick, only an effect or the volume column can have more to do.
        if score.tick == 0 || cell.effect | cell.parameter != 0 || cell.volume >= column::FIRST {
            self.obey(*cell, module, score);
        }
        self.shape(module);
    }

    #[inline(never)]
    fn obey(&mut self, cell: Cell, module: &Module, score: &mut Score) {
        let delay = match (cell.effect, digits(cell.parameter)) {
            (command::EXTENDED, (extended::DELAY_NOTE, ticks)) => ticks,
            _ => 0,
        };
        let is_first = score.tick == 0 && !score.is_held;
        if if delay == 0 { is_first } else { score.tick == delay } {
            self.read_note(cell, module);
            self.start_column(cell.volume);
        }
        if is_first {
            self.start_effect(cell, module, score);
        } else if cell.volume | cell.effect | cell.parameter != 0 {
            self.continue_column(cell.volume, module);
            self.continue_effect(cell, module, score);
        }
    }

    fn read_note(&mut self, cell: Cell, module: &Module) {
        remember(&mut self.named, cell.instrument);
        let glides = matches!(cell.effect, command::GLIDE | command::GLIDE_AND_VOLUME)
            || digits(cell.volume).0 == column::GLIDE;
        match cell.note {
            0 => {}
            KEY_OFF.. => self.release(module),
            note if glides => self.goal = self.period_of(note, module),
            note => self.start_note(note, cell, module),
        }
        if cell.instrument != 0 {
            (self.volume, self.pan) = (self.sample.volume.min(64).into(), self.sample.pan.into());
            if cell.note < KEY_OFF {
                self.strike();
            }
        }
    }

    fn period_of(&self, note: u8, module: &Module) -> i32 {
        let note = i32::from(note) - 1 + i32::from(self.sample.transpose.cast_signed());
        pitch::period(module.linear, note.clamp(0, 119), self.finetune)
    }

    fn start_note(&mut self, note: u8, cell: Cell, module: &Module) {
        self.retire();
        let sample = instrument(module, self.named).and_then(|instrument| {
            instrument.samples.get(usize::from(*instrument.keys.get(usize::from(note) - 1)?))
        });
        (self.sample, self.sounding, self.note) =
            (sample.copied().unwrap_or_default(), self.named, note);
        self.finetune = match (cell.effect, digits(cell.parameter)) {
            (command::EXTENDED, (extended::FINETUNE, sixteenths)) => (sixteenths as i8 - 8) * 16,
            _ => self.sample.finetune.cast_signed(),
        };
        self.period = self.period_of(note, module);
        let offset = match cell.effect {
            command::OFFSET => 256 * u32::from(remember(&mut self.memory.offset, cell.parameter)),
            _ => 0,
        };
        if offset < self.sample.wave.len {
            self.head = Head::at(offset);
        }
    }

    /// Plays the last note again from the start of its sample.
    pub fn restart_note(&mut self, module: &Module) {
        if self.note != 0 {
            self.start_note(self.note, Cell::default(), module);
        }
    }

    /// Lets the note fade out beside the next.
    fn retire(&mut self) {
        self.head.stop();
        if self.head.is_on() {
            (self.old, self.has_old) = ((self.head, self.sample.wave), true);
        }
        self.head = Head::default();
    }

    /// Presses the key: the envelopes and the wobbles begin again.
    pub fn strike(&mut self) {
        (self.envelopes, self.is_held, self.fade, self.age) = ([0, 0], true, FULL, 0);
        (self.memory.since_repeat, self.memory.tremor_ticks) = (0, 0);
        self.vibrato.restart();
        self.tremolo.restart();
    }

    pub fn release(&mut self, module: &Module) {
        self.is_held = false;
        if instrument(module, self.sounding).is_none_or(|it| it.volume.points.is_empty()) {
            self.volume = 0;
        }
    }

    /// Moves the instrument on by a tick, and works out the note's step and gains.
    fn shape(&mut self, module: &Module) {
        let Some(instrument) = instrument(module, self.sounding) else { return };
        if !self.is_held {
            self.fade = (self.fade - i32::from(instrument.fade)).max(0);
        }
        self.age = self.age.wrapping_add(1);
        let level = envelope::advance(&instrument.volume, &mut self.envelopes[0], self.is_held);
        let sway = envelope::advance(&instrument.pan, &mut self.envelopes[1], self.is_held);
        if !self.head.is_on() {
            return;
        }
        let volume = (self.volume + self.swell).clamp(0, 64);
        let gain = (((self.fade * volume) >> 6) * level.unwrap_or(envelope::TOP)) >> envelope::BITS;
        let mut pan = self.pan;
        if let Some(sway) = sway {
            // The envelope swings as far as the nearer side allows.
            let (room, middle) = (128 - (pan - 128).abs(), envelope::TOP / 2);
            pan += (sway - middle) * room / middle;
        }
        self.gains = voice::panned(gain, pan as usize);
        let period = self.period + self.bend + wobble::of_instrument(&instrument.vibrato, self.age);
        // Most notes keep their pitch, and a new head has no step yet.
        if self.head.is_new() || (period, self.semitones) != self.tuned {
            self.tuned = (period, self.semitones);
            self.head.step = pitch::step(module.linear, period, self.semitones);
        }
    }
}
