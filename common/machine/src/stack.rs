//! A stack that cannot overflow unnoticed.
//!
//! Most addresses on the console lead straight to RAM, so an ordinary stack grows silently into
//! whatever lies below it. This one is reached through the TLB, at an address with a gigabyte of
//! nothing underneath: the first touch past its end is an exception, however large the frame.

use alloc::alloc::{Layout, alloc, handle_alloc_error};
use core::ops::Range;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cache::{self, DATA_CACHE_SIZE};
use crate::cpu::{self, console_asm};
use crate::instruction::{Instruction, SP};

/// The size of the stack in bytes: the two pages of one TLB entry.
pub const SIZE: u32 = 2 * 64 * 1024;
/// Two small pages on top of those, for [`run_out_of_the_way`] to skip a part of.
const SLACK: u32 = DATA_CACHE_SIZE as u32;
const TLB_ENTRIES: u32 = 32;

/// The stack appears at this plus its physical address. C code that masks an address to get the
/// physical one, or sets a bit to pass the cache, therefore works on it too.
const CACHED_WINDOW: u32 = 0x4000_0000;
const UNCACHED_WINDOW: u32 = 0x6000_0000;
/// Never goes through the TLB, so unused entries can point here.
const UNMAPPED_SEGMENT: u32 = 0x8000_0000;

// The bits of a page in a TLB entry.
const GLOBAL_VALID_WRITABLE: u32 = 0b111;
const UNCACHED: u32 = 2 << 3;
const CACHED: u32 = 3 << 3;

static BOTTOM: AtomicU32 = AtomicU32::new(0);

/// The addresses of the stack.
#[must_use]
pub fn range() -> Range<u32> {
    let bottom = BOTTOM.load(Relaxed);
    bottom..bottom + SIZE + SLACK
}

/// Whether an address is in the emptiness under the stack, nearer to it than to null.
pub(crate) fn is_below(address: u32) -> bool {
    (CACHED_WINDOW / 2..range().start).contains(&address)
}

/// Writes one entry of the TLB, which maps `bytes` as two pages.
///
/// # Safety
/// Nothing may be using what the entry mapped, and no other entry may map `address`.
unsafe fn map(index: u32, address: u32, physical: u32, bytes: u32, flags: u32) {
    let page = |physical: u32| physical >> 12 << 6 | flags;
    // SAFETY: the caller vouches for the entry.
    unsafe {
        cpu::INDEX.write(index);
        cpu::PAGE_MASK.write((bytes / 2 / 4096 - 1) << 13);
        cpu::ENTRY_HI.write(address);
        cpu::ENTRY_LO_0.write(page(physical));
        cpu::ENTRY_LO_1.write(page(physical + bytes / 2));
        console_asm!("tlbwi", "nop", "nop"; ; ;)
    }
}

/// Takes a stack from the heap and runs `main` on it.
///
/// # Safety
/// Nothing else may be using the TLB.
pub(crate) unsafe fn run_guarded(main: extern "C" fn() -> !) -> ! {
    let Ok(layout) = Layout::from_size_align((SIZE + SLACK) as usize, SIZE as usize) else {
        unreachable!()
    };
    // SAFETY: the layout's size is not zero.
    let memory = unsafe { alloc(layout) };
    if memory.is_null() {
        handle_alloc_error(layout);
    }
    let physical = cache::physical(memory);
    BOTTOM.store(CACHED_WINDOW + physical, Relaxed);
    // SAFETY: the TLB is ours. It holds noise at power-on, so each entry gets an address of its own
    // before any is made valid. The new stack is never freed, and `main` never returns.
    unsafe {
        (0..TLB_ENTRIES).for_each(|index| map(index, UNMAPPED_SEGMENT + index * SIZE, 0, SIZE, 0));
        for (index, window, kind) in [(0, CACHED_WINDOW, CACHED), (2, UNCACHED_WINDOW, UNCACHED)] {
            let (flags, above) = (GLOBAL_VALID_WRITABLE | kind, physical + SIZE);
            map(index, window + physical, physical, SIZE, flags);
            map(index + 1, window + above, above, SLACK, flags);
        }
        start_at(range().end, main)
    }
}

/// Starts the stack afresh, and runs `main` on it, which is to call the function at `game`.
///
/// Addresses that are 8 KiB apart share a line of the data cache. If the part of the stack that a
/// game's loop keeps using shared lines with the statics and the float constants, each would evict
/// the other hundreds of times in a frame. So the stack starts where that part ends up clear of them,
/// however large the game's own frame is.
///
/// # Safety
/// Nothing that is on the stack may be used again.
pub unsafe fn run_out_of_the_way(main: extern "C" fn() -> !, game: *const u32) -> ! {
    /// So much of the game's own frame is clear of them too.
    const LOCALS: u32 = 2048;
    /// A function makes its frame within so many instructions.
    const OPENING: usize = 4;
    unsafe extern "C" {
        static __busy_data: u8;
    }
    let mut registers = [0; 32];
    for at in 0..OPENING {
        // SAFETY: it is a word of the program.
        Instruction(unsafe { game.add(at).read() }).calculate(&mut registers);
    }
    let (top, busy) = (range().end, (&raw const __busy_data).addr() as u32);
    let skipped = (top.wrapping_add(registers[SP]) + LOCALS).wrapping_sub(busy) % SLACK;
    // SAFETY: the caller's promise.
    unsafe { start_at((top - skipped) & !15, main) }
}

/// # Safety
/// The stack must be mapped below `top`, and nothing there may be used again.
unsafe fn start_at(top: u32, main: extern "C" fn() -> !) -> ! {
    let main = main as usize;
    // SAFETY: the caller's promise. `main` never returns.
    unsafe { console_asm!("move $sp, {top}", "move $31, $0", "jr {main}"; top, main; ;) };
    unreachable!()
}
