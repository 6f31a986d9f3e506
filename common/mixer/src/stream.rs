//! Plays music from the cartridge, a block at a time.

use alloc::rc::Rc;

use ng64_formats::audio::Wave;
use ng64_formats::audio::stream::{self, DECODED, MOST_BLOCK_BYTES, Stream};

use crate::music::Performance;
use crate::voice::{self, Head};
use crate::{Engine, GROUPS};

/// One chunk can touch this many blocks, and the engine may read all of them at its end.
const KEPT: usize = 3;

/// Where the body of a stream is.
pub trait Storage {
    /// Copies bytes of the body.
    fn read(&self, offset: usize, out: &mut [u8]);
    /// Makes samples that have just been decoded visible to every [`Engine`].
    fn share(&self, samples: &[i16]);
    /// Reports that a block is damaged.
    fn damaged(&self) -> !;
}

/// Whole cache lines, which the cartridge can fill directly.
#[repr(align(16))]
struct Block([u8; MOST_BLOCK_BYTES]);

pub struct Streamer {
    stream: Stream,
    storage: Rc<dyn Storage>,
    looped: bool,
    /// One for each channel. They move together.
    heads: [Head; 2],
    /// The block that is playing, if it has been decoded.
    wave: Option<Wave>,
    next_block: u32,
    /// Which of `decoded` it is in.
    slot: usize,
    decoded: [[[i16; DECODED]; 2]; KEPT],
    block: Block,
}

impl Streamer {
    pub fn new(stream: Stream, storage: Rc<dyn Storage>, looped: bool) -> Self {
        let mut head = Head::at(0);
        head.step = voice::step(u64::from(stream.rate) * 256);
        Self {
            stream,
            storage,
            looped,
            heads: [head; 2],
            wave: None,
            next_block: 0,
            slot: 0,
            decoded: [[[0; _]; _]; _],
            block: Block([0; _]),
        }
    }

    /// Decodes the next block. To a head it is a loop, whose samples are swapped at the seam.
    fn fetch(&mut self) -> Wave {
        let block = &mut self.block.0[..self.stream.block_bytes()];
        self.storage.read(Stream::HEAD + self.next_block as usize * block.len(), block);
        self.slot = (self.slot + 1) % KEPT;
        let channels = &mut self.decoded[self.slot][..self.stream.channels.into()];
        let len = stream::decode(block, channels).unwrap_or_else(|_| self.storage.damaged());
        self.storage.share(channels.as_flattened());

        let is_last = self.next_block + 1 == self.stream.blocks;
        self.next_block = if is_last { self.stream.restart } else { self.next_block + 1 };
        Wave { start: 0, len, loop_len: if is_last && !self.looped { 0 } else { len } }
    }
}

impl Performance for Streamer {
    fn play(&mut self, gain: i32, engine: &mut dyn Engine) -> bool {
        let channels = usize::from(self.stream.channels);
        self.heads[0].set_gain([gain, if channels == 1 { gain } else { 0 }]);
        self.heads[1].set_gain([0, gain]);
        let mut groups = 0..GROUPS;
        while !groups.is_empty() && self.heads[0].is_on() {
            let wave = self.wave.unwrap_or_else(|| self.fetch());
            let wanted = groups.clone();
            for (head, samples) in self.heads[..channels].iter_mut().zip(&self.decoded[self.slot]) {
                groups = wanted.clone();
                let ended = head.play_to_seam(samples, &wave, &mut groups, engine);
                self.wave = (!ended).then_some(wave);
            }
        }
        self.heads[0].is_on()
    }
}
