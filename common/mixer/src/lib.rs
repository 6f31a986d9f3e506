//! The mixer: turns sound effects and music into the samples that the console plays.
//!
//! | module | job |
//! |---|---|
//! | `mixer` | keeps the effects and the music that are playing |
//! | `song` | follows a tracker module's score |
//! | `stream` | fetches and decodes streamed music |
//! | `voice` | follows one wave through its loop and its changes of volume, and cuts it into runs |
//! | `run` | adds a [`Run`] to the output, on the CPU |
//! | [`rsp`] | has the RSP do the same, several times as fast |
//!
//! Nothing here touches hardware, so all of it is tested on the host. [`Mixer::mix`] runs in an
//! interrupt: it uses no floats, and neither allocates nor frees.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod mixer;
mod music;
pub mod rsp;
mod run;
mod song;
mod sound;
mod stream;
mod voice;

use alloc::rc::Rc;

pub use mixer::{Mixer, VOICES, Voice};
pub use music::Music;
pub use ng64_formats::audio::{GROUP, RATE};
pub use run::{Engine, Run, Volume};
pub use sound::{Sound, SoundStyle};
pub use stream::Storage;

/// The samples that are mixed at a time: 16 ms.
pub const CHUNK: usize = 512;
const GROUPS: usize = CHUNK / GROUP;

/// Finished sound: each sample is a left and a right level.
pub type Chunk = [[i16; 2]; CHUNK];
/// The mono samples of an asset.
pub type Samples = Rc<dyn AsRef<[i16]>>;
