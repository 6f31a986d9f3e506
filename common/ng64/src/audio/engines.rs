//! The two ways to mix a chunk into RAM. They give the same samples.
//!
//! A `chunk` here is the physical address of whole cache lines that the cache does not hold.

use core::ptr::null_mut;

use ng64_machine::cache;
use ng64_machine::dma::Scratch;
use ng64_machine::visit::Visitor;
use ng64_mixer::rsp::{self, Order, program};
use ng64_mixer::{Chunk, Engine, Mixer, Run};

use crate::backend::{Backend, Hardware};

/// A chunk that needs more orders than this takes several visits to the RSP.
const MOST_ORDERS: usize = 128;

pub(super) struct OnRsp {
    /// Where the next order goes, and the end of the room for it. Between visits there is none.
    next: *mut Order,
    end: *mut Order,
    chunk: u32,
    /// An earlier visit has mixed a part of this chunk.
    adds: bool,
    orders: Scratch,
    pub visitor: Visitor,
}

impl OnRsp {
    pub fn new() -> Self {
        Self {
            next: null_mut(),
            end: null_mut(),
            chunk: 0,
            adds: false,
            orders: Scratch::new(MOST_ORDERS * size_of::<Order>()),
            visitor: Visitor::new(program::CODE, program::DATA),
        }
    }

    /// Has the RSP begin the chunk. It is whole once the visitor has finished.
    ///
    /// # Safety
    /// The RSP must be idle with no visit under way, and interrupts off. Until the visitor has
    /// finished, the chunk must be free to write, and the mixer must neither mix nor free.
    #[inline]
    pub unsafe fn mix(&mut self, mixer: &mut Mixer, chunk: u32) {
        (self.chunk, self.adds) = (chunk, false);
        mixer.mix(self);
        if self.next.is_null() {
            // SAFETY: the caller's promise.
            unsafe { silence(chunk) };
        } else {
            self.start();
        }
    }

    #[inline(never)]
    fn start(&mut self) {
        let job =
            rsp::job(self.orders.address()..cache::physical(self.next), self.chunk, self.adds);
        (self.next, self.end) = (null_mut(), null_mut());
        // SAFETY: this is reached only through `mix`, after `make_room`, and the program writes to
        // nothing but the chunk. Neither back end keeps a vector register while the RSP is halted.
        unsafe { self.visitor.start(program::JOB, job) };
    }

    /// Prepares a visit, after the one whose orders have filled the room, if any.
    fn make_room(&mut self) {
        // SAFETY: this is reached only through `mix`. With interrupts off the RSP's owner cannot
        // have asked for it, so it is idle again after a visit.
        unsafe {
            if !self.next.is_null() {
                self.start();
                self.visitor.finish();
                self.adds = true;
            }
            self.visitor.prepare();
        }
        self.next = cache::uncached(self.orders.address());
        self.end = self.next.wrapping_add(MOST_ORDERS);
    }

    #[cold]
    #[inline(never)]
    fn add_in_parts(&mut self, run: Run<'_>) {
        rsp::parts(&run, |part| self.add(part));
    }

    #[inline(never)]
    fn make_room_and_add(&mut self, run: Run<'_>) {
        self.make_room();
        self.add(run);
    }
}

impl Engine for OnRsp {
    /// The rare cases are calls that it does not come back from, so it has no registers to save.
    #[inline(never)]
    fn add(&mut self, run: Run<'_>) {
        if self.next == self.end {
            return self.make_room_and_add(run);
        }
        let Some(order) = rsp::order(&run, cache::physical(run.samples)) else {
            return self.add_in_parts(run);
        };
        let place = self.next.cast::<u64>();
        self.next = self.next.wrapping_add(1);
        for (at, word) in order.into_iter().enumerate() {
            // SAFETY: there is room for this order, and the RSP is not reading.
            unsafe { place.add(at).write_volatile(word) };
        }
    }
}

/// # Safety
/// The chunk must be free to write.
#[inline(never)]
pub(super) unsafe fn silence(chunk: u32) {
    for at in 0..size_of::<Chunk>() / size_of::<u64>() {
        // SAFETY: the caller's promise.
        unsafe { cache::uncached::<u64>(chunk).add(at).write_volatile(0) };
    }
}

struct OnCpu<'a>(&'a mut Chunk);

impl Engine for OnCpu<'_> {
    fn add(&mut self, run: Run<'_>) {
        // A whole chunk can take longer than the television's pause between pictures.
        // SAFETY: only the audio interrupt mixes.
        unsafe { Hardware::serve_other_interrupts() };
        self.0.add(run);
    }
}

/// # Safety
/// The chunk must be free to write, and this must be the audio interrupt.
#[cold]
pub(super) unsafe fn mix_on_cpu(mixer: &mut Mixer, chunk: u32) {
    // SAFETY: the caller's promise.
    let chunk = unsafe { &mut *cache::cached::<Chunk>(chunk) };
    chunk.fill([0, 0]);
    mixer.mix(&mut OnCpu(chunk));
    cache::flush(chunk);
}
