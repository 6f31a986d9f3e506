//! Requests that are encoded once, and made many times.

use crate::{Encoder, Sink};

/// Enough to load a palette and a texture, and to set up their tiles.
const MOST_WORDS: usize = 13;

/// The words of a few requests that set up tiles and fill texture memory, with every sync that they
/// could need. Copying them takes a fraction of the time that working them out does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    len: usize,
    words: [u64; MOST_WORDS],
}

impl Recording {
    /// Records what `make` asks for.
    ///
    /// # Panics
    /// If that is more than one texture with its palette takes.
    #[must_use]
    pub fn of(make: impl FnOnce(&mut Encoder<Self>)) -> Self {
        let mut encoder = Encoder::new(Self::default());
        encoder.assume_busy();
        make(&mut encoder);
        encoder.sink
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words[..self.len]
    }
}

impl Sink for Recording {
    #[inline(never)]
    fn write<const N: usize>(&mut self, words: [u64; N]) {
        self.words[self.len..][..N].copy_from_slice(&words);
        self.len += N;
    }

    fn keep_together(&mut self, _words: usize) {}
}
