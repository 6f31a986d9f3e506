//! Plays a tracker module as FastTracker 2 does.
//!
//! The order is a list of patterns, a pattern is a list of rows, and a row has a cell for each
//! channel. A row lasts some ticks. Notes start on its first, and slides move on the others.

mod channel;
mod command;
mod effects;
mod envelope;
mod pitch;
mod score;
mod wobble;

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use channel::Channel;
use ng64_formats::audio::module::Module;
use score::Score;

use crate::music::Performance;
use crate::voice::scaled;
use crate::{Engine, GROUP, GROUPS, RATE, Samples};

pub struct Song {
    module: Rc<Module>,
    samples: Samples,
    looped: bool,
    score: Score,
    channels: Vec<Channel>,
    /// The groups until the next tick, in 65,536ths. Ticks fall between groups, but do not drift.
    wait: u32,
    has_ended: bool,
}

impl Song {
    pub fn new(module: Rc<Module>, samples: Samples, looped: bool) -> Self {
        let (score, channels) =
            (Score::new(&module), vec![Channel::default(); module.channels.into()]);
        Self { module, samples, looped, score, channels, wait: 0, has_ended: false }
    }

    fn tick(&mut self) {
        let Self { module, score, channels, .. } = self;
        self.has_ended = score.has_repeated && !self.looped;
        for (channel, cell) in channels.iter_mut().zip(score.cells(module)) {
            if self.has_ended {
                channel.silence();
            } else {
                channel.tick(cell, module, score);
            }
        }
        // A tick is 2.5 seconds over the tempo.
        self.wait += ((RATE / GROUP as u32 * 5) << 15) / u32::from(score.tempo);
        score.advance(module);
    }
}

impl Performance for Song {
    fn play(&mut self, gain: i32, engine: &mut dyn Engine) -> bool {
        let (gain, mut done) = (scaled(gain, self.module.gain.into()), 0);
        while done < GROUPS {
            if self.wait >> 16 == 0 {
                self.tick();
            }
            let count = (GROUPS - done).min(self.wait as usize >> 16);
            let (gain, samples) = (gain * self.score.volume / 64, (*self.samples).as_ref());
            for channel in &mut self.channels {
                channel.play(samples, gain, done..done + count, engine);
            }
            done += count;
            self.wait -= (count as u32) << 16;
        }
        !self.has_ended || self.channels.iter().any(Channel::is_on)
    }
}
