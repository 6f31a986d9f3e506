//! DMA, the caches and the heap.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec;
use core::hint::black_box;

use console_tests::{Random, idle, run_tests};
use ng64::prelude::*;
use ng64_machine::cartridge::Download;
use ng64_machine::dma::DmaBuffer;
use ng64_machine::{cache, cartridge};

#[ng64::main]
fn main(mut n64: Console) -> ! {
    // A frame of an awkward size, for the stack to make up for.
    let locals = black_box([0_u8; 5000]);
    run_tests!((&mut n64) =>
        any_part_of_the_cartridge_reads_into_any_place,
        a_download_shows_only_what_has_arrived,
        copies_and_fills_are_exact_at_any_alignment,
        a_dma_buffer_is_in_ram_after_an_edit,
        the_heap_reaches_all_of_ram_and_takes_it_back,
        interrupts_leave_registers_alone,
        the_busy_stack_shares_no_cache_line_with_the_busy_data,
        the_whole_stack_can_be_used,
    );
    black_box(&locals);
    log!("{} MiB", n64.memory() >> 20);
    idle(n64)
}

fn any_part_of_the_cartridge_reads_into_any_place(_: &mut Console) {
    const ROM: u32 = 0x1000_0000;
    // The slow way, a word at a time, with no DMA.
    let word = |index| ng64_machine::registers::Register(ROM).plus(index).read().to_be_bytes();
    let rom: vec::Vec<u8> = (0..4096).flat_map(word).collect();
    let mut random = Random(1);
    for case in 0..600 {
        let len = random.below(if case % 50 == 0 { 12_000 } else { 100 });
        let (offset, before) = (random.below(4000), random.below(32));
        // Freshly written, so the bytes on either side are dirty in the cache.
        let mut buffer = vec![0xA5; before + len + 20];
        cartridge::read(offset as u32, &mut buffer[before..][..len]);
        assert!(buffer[before..][..len] == rom[offset..][..len], "{len} bytes at {offset}");
        assert!(buffer[..before].iter().chain(&buffer[before + len..]).all(|&byte| byte == 0xA5));
    }
}

fn a_download_shows_only_what_has_arrived(_: &mut Console) {
    for (offset, len) in [(0, 0), (2, 1), (4098, 511), (64, 512), (30, 513), (1002, 9001)] {
        let (mut rom, mut most) = (vec![0; len], 0);
        cartridge::read(offset, &mut rom);
        let [mut first, second] = [100, 4096].map(|at_once| Download::start(offset, len, at_once));
        while let Some(arrived) = first.more() {
            assert!(rom.starts_with(arrived) && arrived.len() > most, "{len} bytes at {offset}");
            most = arrived.len();
        }
        assert!(most == len && first.finish().as_ref() == rom && second.finish().as_ref() == rom);
    }
}

fn copies_and_fills_are_exact_at_any_alignment(_: &mut Console) {
    let source: [u8; 48] = core::array::from_fn(|at| at as u8 + 1);
    for (len, to) in (0..36).flat_map(|len| (8..16).map(move |to| (len, to))) {
        let holds = |buffer: [u8; 64], inside: &dyn Fn(usize) -> u8| {
            let expected = |at| if (to..to + len).contains(&at) { inside(at - to) } else { 0 };
            (0..buffer.len()).all(|at| buffer[at] == expected(at))
        };
        let mut buffer = [0; 64];
        black_box(&mut buffer[to..][..len]).fill(0xC3);
        assert!(holds(buffer, &|_| 0xC3), "filling {len} bytes at {to}");
        for from in 0..8 {
            black_box(&mut buffer[to..][..len]).copy_from_slice(black_box(&source[from..][..len]));
            assert!(holds(buffer, &|at| source[from + at]), "copying {len} bytes, {from} to {to}");
        }
    }
}

fn a_dma_buffer_is_in_ram_after_an_edit(_: &mut Console) {
    for len in [1, 17, 4000, 20_000] {
        let mut buffer = DmaBuffer::zeroed(len);
        buffer.edit(|bytes| bytes.fill(7));
        let in_ram = cache::uncached::<u8>(buffer.address());
        // SAFETY: these are the buffer's own bytes.
        assert!((0..len).all(|at| unsafe { in_ram.add(at).read_volatile() } == 7));
    }
}

fn the_heap_reaches_all_of_ram_and_takes_it_back(n64: &mut Console) {
    let free = n64.free_memory();
    assert!(free > n64.memory() - (1 << 20), "{free} bytes free");
    let block = black_box(vec![0x5A_u8; free - (512 << 10)]);
    assert!(n64.free_memory() <= 512 << 10);
    drop(block);
    assert_eq!(n64.free_memory(), free);
}

fn interrupts_leave_registers_alone(n64: &mut Console) {
    let churn = || {
        let (mut product, mut sum) = (black_box(1_u64), black_box(0.0_f32));
        for step in 0..300_000_u64 {
            product = product.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(7) ^ step;
            sum += f32::from(product as u8);
        }
        black_box((product, sum.to_bits()))
    };
    n64.next_frame().show();
    assert_eq!(churn(), ng64_machine::cpu::without_interrupts(churn));
}

#[inline(never)]
fn the_busy_stack_shares_no_cache_line_with_the_busy_data(_: &mut Console) {
    unsafe extern "C" {
        static __busy_data: u8;
    }
    let local = 0_u8;
    let below = (&raw const __busy_data).addr().wrapping_sub(black_box(&raw const local).addr());
    assert!((2048..2560).contains(&(below % 8192)), "{} bytes below it", below % 8192);
}

#[inline(never)]
fn the_whole_stack_can_be_used(_: &mut Console) {
    // What `main` has left of 128 KiB.
    let mut bytes = [7_u8; 122 * 1024];
    assert!(black_box(&mut bytes).iter().all(|&byte| byte == 7));
}
