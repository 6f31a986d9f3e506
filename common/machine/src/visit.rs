//! Borrows the RSP from an interrupt, in such a way that its owner cannot tell.
//!
//! The hardware cannot be trusted to go on from just any instruction, so this is possible only
//! while the RSP has halted by itself. Both back ends let it halt whenever it has nothing to draw.
//!
//! A visit ends before its interrupt does, unless the back end has called [`let_linger`]. Then the
//! CPU goes back to the game meanwhile, and the visit ends in the RSP's own interrupt. In a ROM
//! that never calls it, the optimiser removes all that the owner does here.

use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, compiler_fence};

use crate::clock::{Instant, TICKS_PER_SECOND};
use crate::dma::Scratch;
use crate::registers::mi::{self, Sources};
use crate::registers::{Register, sp};
use crate::rsp::{self, MEMORY_BYTES, Memory};
use crate::{cache, cpu, meter, watchdog};

static mut MAY_LINGER: bool = false;

struct Flags {
    /// The RSP holds a visitor's program, and not its owner's.
    is_under_way: AtomicBool,
    /// The owner is to be started when the visit ends.
    is_awaited: AtomicBool,
    /// The CPU is inside [`without_lingering`].
    must_be_brief: AtomicBool,
}

static FLAGS: Flags = Flags {
    is_under_way: AtomicBool::new(false),
    is_awaited: AtomicBool::new(false),
    must_be_brief: AtomicBool::new(false),
};

/// Lets visits outlast the interrupt that begins them, for good.
///
/// # Safety
/// From now on the back end must acknowledge the RSP's interrupt, and have [`Visitor::on_halt`]
/// called. It may start or load the RSP only in [`wake_owner`] or [`without_lingering`].
pub unsafe fn let_linger() {
    // SAFETY: nothing reads the static meanwhile, and the caller handles the interrupt.
    cpu::without_interrupts(|| unsafe {
        MAY_LINGER = true;
        mi::MASK.write(Sources::SP.mask_on());
    });
}

/// Whether [`let_linger`] has been called.
#[inline(always)]
#[must_use]
pub fn may_linger() -> bool {
    // SAFETY: it is written only with interrupts off.
    unsafe { MAY_LINGER }
}

/// Whether a visit has begun and not ended.
#[inline(always)]
#[must_use]
pub fn is_under_way() -> bool {
    FLAGS.is_under_way.load(Relaxed)
}

/// Has `start` start the owner's program, with no visit in the way. If there is one, it calls
/// `postponed` instead, and the program is started at address 0 as soon as that visit ends.
#[inline(always)]
pub fn wake_owner(start: impl FnOnce(), postponed: impl FnOnce()) {
    if !may_linger() {
        return start();
    }
    cpu::without_interrupts(|| {
        if is_under_way() {
            FLAGS.is_awaited.store(true, Relaxed);
            postponed();
        } else {
            wait_for_copies();
            start();
        }
    });
}

/// Waits for the end of any visit, and keeps those that come during `work` inside their interrupts.
/// So an RSP that `work` has seen to be idle stays idle. Interrupts must be on.
#[inline(always)]
pub fn without_lingering<T>(work: impl FnOnce() -> T) -> T {
    let before = may_linger() && FLAGS.must_be_brief.load(Relaxed);
    if may_linger() {
        FLAGS.must_be_brief.store(true, Relaxed);
        compiler_fence(SeqCst);
        watchdog::wait_for_rsp(|| !is_under_way());
        wait_for_copies();
    }
    let result = work();
    if may_linger() {
        compiler_fence(SeqCst);
        FLAGS.must_be_brief.store(before, Relaxed);
    }
    result
}

/// Queues a copy. The RSP makes them in order, and has room for one to wait.
#[inline(never)]
unsafe fn copy(memory: Memory, address: u32, bytes: usize, direction: Register) {
    while sp::STATUS.read() & sp::DMA_FULL != 0 {}
    // SAFETY: the caller lends the memory.
    unsafe {
        sp::DMA_LOCAL.write(memory as u32);
        sp::DMA_RAM.write(address);
        direction.write(bytes as u32 - 1);
    }
}

/// Waits for the copies of a halted RSP, which take microseconds.
#[inline]
fn wait_for_copies() {
    const COPYING: u32 = sp::HALTED | sp::DMA_BUSY;
    while sp::STATUS.read() & COPYING == COPYING {}
}

/// A program that puts back the scalar registers, and room for the memory that it displaces.
///
/// A visit is [`Self::prepare`] and then [`Self::start`]. Only one visitor may be at it at a time.
pub struct Visitor {
    code: &'static [u64],
    data: &'static [u64],
    /// The owner's data, and then its code.
    displaced: Scratch,
    next_instruction: u32,
}

impl Visitor {
    /// Takes the `CODE` and the `DATA` of an assembled program.
    #[must_use]
    pub fn new(code: &'static [u64], data: &'static [u64]) -> Self {
        let displaced = Scratch::new(MEMORY_BYTES + size_of_val(code));
        Self { code, data, displaced, next_instruction: 0 }
    }

    /// Copies the owner's memories out or back, without waiting.
    unsafe fn copy_displaced(&self, direction: Register) {
        let (data, code_bytes) = (self.displaced.address(), size_of_val(self.code));
        // SAFETY: the RAM is ours, and the caller answers for the RSP's memories.
        unsafe {
            copy(Memory::Code, data + MEMORY_BYTES as u32, code_bytes, direction);
            copy(Memory::Data, data, MEMORY_BYTES, direction);
        }
    }

    /// Begins to save the owner's memories, which goes on while the CPU works.
    ///
    /// # Safety
    /// The RSP must be [idle](rsp::is_idle) with no visit under way, and interrupts off until
    /// [`Self::start`].
    #[inline]
    pub unsafe fn prepare(&mut self) {
        self.next_instruction = sp::PC.read();
        // SAFETY: this only reads the RSP's memories.
        unsafe { self.copy_displaced(sp::DMA_WRITE) };
    }

    /// Starts the program, with `words` in its data at `place`. It must end with a `break`.
    ///
    /// # Safety
    /// It must follow [`Self::prepare`]. The owner must need no vector register again. Until the
    /// visit has ended, the visitor must live, and the RAM that the program touches be its own.
    #[inline]
    pub unsafe fn start(&mut self, place: usize, words: [u32; 4]) {
        let lingers = may_linger() && !FLAGS.must_be_brief.load(Relaxed);
        FLAGS.is_under_way.store(true, Relaxed);
        // SAFETY: all that is overwritten has been saved, and the caller trusts the program.
        unsafe {
            copy(Memory::Code, cache::physical(self.code), size_of_val(self.code), sp::DMA_READ);
            copy(Memory::Data, cache::physical(self.data), size_of_val(self.data), sp::DMA_READ);
            wait_for_copies();
            for (index, word) in (place as u32 / 4..).zip(words) {
                sp::DMEM.plus(index).write(word);
            }
            if lingers {
                sp::STATUS.write(sp::SET_INTERRUPT_ON_BREAK);
            }
            rsp::start(0);
            if !lingers {
                self.wait();
            }
        }
    }

    /// Ends the visit, if there is one and its program has halted.
    ///
    /// # Safety
    /// Interrupts must be off.
    #[inline]
    pub unsafe fn on_halt(&mut self) {
        if !is_under_way() || !rsp::is_idle() {
            return;
        }
        FLAGS.is_under_way.store(false, Relaxed);
        // SAFETY: the RSP is idle, and gets back what it had. Only an owner that has asked is started.
        unsafe {
            if may_linger() && !meter::is_on() {
                sp::STATUS.write(sp::CLEAR_INTERRUPT_ON_BREAK);
            }
            sp::PC.write(self.next_instruction);
            self.copy_displaced(sp::DMA_READ);
            if FLAGS.is_awaited.load(Relaxed) {
                FLAGS.is_awaited.store(false, Relaxed);
                wait_for_copies();
                rsp::start(0);
            }
        }
    }

    /// Waits until any visit has ended, and the owner has its memories back.
    ///
    /// # Safety
    /// Interrupts must be off.
    #[inline]
    pub unsafe fn finish(&mut self) {
        if is_under_way() {
            // SAFETY: the caller's promise.
            unsafe { self.wait() };
        } else {
            wait_for_copies();
        }
    }

    /// Not the watchdog's wait, which a profiler would count as idle time.
    #[cold]
    unsafe fn wait(&mut self) {
        let start = Instant::now();
        while !rsp::is_idle() {
            assert!(start.elapsed_ticks() < TICKS_PER_SECOND, "the RSP did not finish mixing");
        }
        meter::look_at_rsp();
        // SAFETY: the caller has interrupts off.
        unsafe { self.on_halt() };
        wait_for_copies();
    }
}
