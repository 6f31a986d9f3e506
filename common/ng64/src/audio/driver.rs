//! Keeps the audio interface fed, from its interrupt.
//!
//! A ring holds three chunks, and the interface is given half of one at a time. The RSP mixes
//! several times as fast as the CPU, but can be borrowed only while it is not drawing. So each chunk
//! is tried for at three interrupts, and only if the RSP is busy at all three does the CPU mix it.
//!
//! The RSP may still be mixing when the interrupt ends. So the next one, and whatever would free
//! samples, first sees to it that the RSP has finished.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::{RefCell, RefMut};

use ng64_machine::dma::Scratch;
use ng64_machine::{cache, cpu, rsp, speaker, visit};
use ng64_mixer::{CHUNK, Mixer, RATE, Sound, SoundStyle, Voice};

use super::engines::{self, OnRsp};
use crate::Instant;
use crate::backend::{Backend, Hardware};

/// The samples that the audio interface is given at a time: 8 ms.
pub const BUFFER: usize = CHUNK / 2;
const BUFFER_BYTES: u32 = size_of::<[[i16; 2]; BUFFER]>() as u32;
const BUFFERS: u32 = 6;
/// The ring starts this far into its memory, so that no buffer ends where the interface
/// [cannot play it](speaker::can_play).
const RING_OFFSET: u32 = cache::LINE as u32;

/// Running totals, which wrap round. Subtract an earlier reading to learn about a stretch of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The ticks that the interrupt has taken.
    pub ticks: u32,
    /// The 16 ms chunks that the RSP has mixed.
    pub chunks_on_rsp: u32,
    /// Those that the CPU has mixed, because the RSP was busy.
    pub chunks_on_cpu: u32,
    /// How often the speaker ran out of samples.
    pub gaps: u32,
}

/// What every interrupt reads comes first, in as few cache lines as it can.
#[repr(C, align(16))]
pub(super) struct Driver {
    pub effort: Effort,
    /// The buffer that the interface gets next.
    next: u32,
    /// How many are mixed, from that one on.
    ready: u32,
    ring: Scratch,
    /// The samples so far, and how many are wanted.
    pub recording: Option<(Vec<[i16; 2]>, usize)>,
    on_rsp: OnRsp,
    pub mixer: Mixer,
}

struct Home(RefCell<Option<Box<Driver>>>);

// SAFETY: the console has one CPU, and the driver is used only with interrupts off. The interrupt
// clones and drops nothing, so the counts that sounds share with the game are the game's alone.
unsafe impl Sync for Home {}

static HOME: Home = Home(RefCell::new(None));

fn borrow() -> Option<RefMut<'static, Driver>> {
    RefMut::filter_map(HOME.0.borrow_mut(), |driver| driver.as_deref_mut()).ok()
}

pub(super) fn with<T>(work: impl FnOnce(&mut Driver) -> T) -> T {
    cpu::without_interrupts(|| work(&mut borrow().expect("`Console::audio` has started it")))
}

/// The same for what may free samples, which the RSP must have finished reading.
pub(super) fn with_tidying<T>(work: impl FnOnce(&mut Mixer) -> T) -> T {
    with(|driver| {
        // SAFETY: interrupts are off.
        unsafe { driver.on_rsp.visitor.finish() };
        work(&mut driver.mixer)
    })
}

/// Games do this in the middle of a frame, so it would rather leave the tidying than wait.
pub(super) fn play(sound: &Sound, style: SoundStyle) -> Voice {
    with(|Driver { mixer, on_rsp, .. }| {
        if visit::is_under_way()
            && let Some(voice) = mixer.play_without_tidying(sound, style)
        {
            return voice;
        }
        // SAFETY: interrupts are off.
        unsafe { on_rsp.visitor.finish() };
        mixer.play(sound, style)
    })
}

/// Frees the sounds that were dropped while they played, and have ended since.
pub(crate) fn tidy() {
    if cpu::without_interrupts(|| borrow().is_some()) {
        with_tidying(Mixer::tidy);
    }
}

pub(super) fn start() {
    cpu::without_interrupts(|| {
        if borrow().is_some() {
            return;
        }
        let mut driver = Box::new(Driver {
            mixer: Mixer::default(),
            effort: Effort::default(),
            recording: None,
            on_rsp: OnRsp::new(),
            ring: Scratch::new((RING_OFFSET + BUFFERS * BUFFER_BYTES) as usize),
            next: 0,
            ready: 0,
        });
        (0..BUFFERS).step_by(2).for_each(|buffer| {
            // SAFETY: two buffers of the ring are a chunk, and nothing else uses it yet.
            unsafe { engines::silence(driver.address(buffer)) }
        });
        speaker::start(RATE);
        driver.ready = 2;
        (0..2).for_each(|_| driver.hand_over());
        HOME.0.replace(Some(driver));
        // SAFETY: `on_mixed` tells the visitor.
        unsafe { Hardware::on_audio_interrupt(on_interrupt, on_mixed) };
    });
}

fn on_interrupt() {
    timed(Driver::feed);
}

fn on_mixed() {
    // SAFETY: this is an interrupt.
    timed(|driver| unsafe { driver.on_rsp.visitor.on_halt() });
}

#[inline(always)]
fn timed(work: impl FnOnce(&mut Driver)) {
    let start = Instant::now();
    if let Some(mut driver) = borrow() {
        work(&mut driver);
        driver.effort.ticks = driver.effort.ticks.wrapping_add(start.elapsed_ticks());
    }
}

impl Driver {
    /// Of the buffer that is so many places after the next.
    fn address(&self, ahead: u32) -> u32 {
        self.ring.address() + RING_OFFSET + (self.next + ahead) % BUFFERS * BUFFER_BYTES
    }

    fn feed(&mut self) {
        let mut queued = speaker::queued();
        self.effort.gaps = self.effort.gaps.wrapping_add((queued == 0).into());
        loop {
            // SAFETY: this is an interrupt.
            unsafe { self.on_rsp.visitor.finish() };
            while queued < 2 && self.ready > 0 {
                self.hand_over();
                queued += 1;
            }
            // Even the last try comes while the interface has two buffers, which gives the CPU 16 ms.
            if self.ready == 0 || self.ready <= 2 && rsp::is_idle() {
                self.mix();
            }
            // Only an interrupt that came very late has to wait for its own chunk.
            if queued == 2 {
                break;
            }
        }
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        // SAFETY: the ring is never freed.
        unsafe { speaker::queue(self.address(0), BUFFER_BYTES) };
        (self.next, self.ready) = ((self.next + 1) % BUFFERS, self.ready - 1);
        if self.recording.is_some() {
            self.record();
        }
    }

    #[cold]
    fn record(&mut self) {
        let just_played = self.address(BUFFERS - 3);
        if let Some((kept, count)) = &mut self.recording {
            kept.extend(samples_at(just_played).take(*count - kept.len()));
        }
    }

    fn mix(&mut self) {
        let (chunk, effort) = (self.address(self.ready), &mut self.effort);
        // SAFETY: the interface has the two buffers before the next, and at most two are ready, so the
        // two at `chunk` are free. Interrupts are off, and the last visit has finished.
        unsafe {
            if rsp::is_idle() {
                self.on_rsp.mix(&mut self.mixer, chunk);
                effort.chunks_on_rsp = effort.chunks_on_rsp.wrapping_add(1);
            } else {
                engines::mix_on_cpu(&mut self.mixer, chunk);
                effort.chunks_on_cpu = effort.chunks_on_cpu.wrapping_add(1);
            }
        }
        self.ready += 2;
    }

    pub fn heard(&self) -> [[i16; 2]; BUFFER] {
        let mut samples = samples_at(self.address(BUFFERS - 2));
        core::array::from_fn(|_| samples.next().unwrap_or_default())
    }
}

/// A buffer of the ring, as the interface sees it: past the cache.
fn samples_at(address: u32) -> impl Iterator<Item = [i16; 2]> {
    (0..BUFFER).map(move |at| {
        // SAFETY: the ring is never freed, and `start` filled it.
        let both = unsafe { cache::uncached::<u32>(address).add(at).read_volatile() };
        [(both >> 16) as i16, both as i16]
    })
}
