//! The CPU's caches, which know nothing of what the other chips do to RAM.

use crate::cpu::console_asm;

/// The bytes in a line of the data cache. The cache moves whole lines only.
pub const LINE: usize = 16;
pub(crate) const DATA_CACHE_SIZE: usize = 8 * 1024;

const CACHED: u32 = 0x8000_0000;
const UNCACHED: u32 = 0xA000_0000;
const PHYSICAL_BITS: u32 = 0x1FFF_FFFF;

const FLUSH_DATA_BY_INDEX: u32 = 0x01;
const CLAIM_DATA: u32 = 0x0D;
const FORGET_CODE: u32 = 0x10;
const FLUSH_DATA: u32 = 0x15;

/// The address by which the other chips know a byte of RAM.
#[inline]
#[must_use]
pub fn physical<T: ?Sized>(pointer: *const T) -> u32 {
    pointer.cast::<u8>().expose_provenance() as u32 & PHYSICAL_BITS
}

/// The CPU's way to a physical address through its cache.
#[inline]
#[must_use]
pub fn cached<T>(physical: u32) -> *mut T {
    core::ptr::with_exposed_provenance_mut((physical | CACHED) as usize)
}

/// The CPU's way to a physical address past its cache.
#[inline]
#[must_use]
pub fn uncached<T>(physical: u32) -> *mut T {
    core::ptr::with_exposed_provenance_mut((physical | UNCACHED) as usize)
}

fn each_line<const OPERATION: u32>(start: u32, len: usize) {
    let mut line = start & !(LINE as u32 - 1);
    while line < start + len as u32 {
        // SAFETY: no operation loses data but a claim, whose caller gives it up.
        unsafe { console_asm!("cache {OPERATION}, 0({line})"; line; ; OPERATION) };
        line += LINE as u32;
    }
}

/// Writes what the CPU has changed in `data` to RAM, and drops it from the cache. Call it before
/// another chip reads `data` or writes it.
pub fn flush<T: ?Sized>(data: &T) {
    let len = size_of_val(data);
    if len > DATA_CACHE_SIZE {
        each_line::<FLUSH_DATA_BY_INDEX>(CACHED, DATA_CACHE_SIZE);
    } else {
        each_line::<FLUSH_DATA>(CACHED | physical(data), len);
    }
}

/// Takes the whole lines of `bytes` into the cache without fetching them, which leaves them with
/// any value. That halves the cost of writing to them.
pub fn claim(bytes: &mut [u8]) {
    let (start, end) = (physical(bytes) as usize, physical(bytes) as usize + bytes.len());
    let first = start.next_multiple_of(LINE);
    each_line::<CLAIM_DATA>(CACHED | first as u32, end.saturating_sub(first) / LINE * LINE);
}

/// Makes instructions that the CPU has just written ready to run.
pub fn flush_code(code: &[u32]) {
    flush(code);
    each_line::<FORGET_CODE>(CACHED | physical(code), size_of_val(code));
}
