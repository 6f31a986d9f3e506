//! The CPU's half of mixing on the RSP. The other half is `rsp/mix.rsp`.

use program::{CHUNK_BYTES, MIX, SOURCE, SOURCE_BYTES};

use crate::{Chunk, GROUP, Run, Volume};

/// The microcode, and the numbers that it shares with the CPU.
pub mod program {
    ng64_macros::assemble!("rsp/mix.rsp");
}

const _: () = assert!(CHUNK_BYTES == size_of::<Chunk>());

/// A run as the RSP reads it from RAM.
pub type Order = [u64; 4];

/// The words that go at [`program::JOB`]: the RAM that the orders fill, that of the chunk, and
/// whether the chunk already holds sound to add to.
#[must_use]
pub fn job(orders: core::ops::Range<u32>, chunk: u32, adds: bool) -> [u32; 4] {
    [orders.start, orders.end, chunk, adds.into()]
}

/// How far a run may go, in 65,536ths of a sample. A copy starts up to three samples early, and the
/// last output needs the sample after it.
const ROOM: u32 = (SOURCE_BYTES as u32 / 2 - 6) << 16;

/// The order for a run whose samples are at `address`, if they fit the RSP's memory. Otherwise
/// those of its [`parts`] do.
#[inline]
#[must_use]
pub fn order(run: &Run<'_>, address: u32) -> Option<Order> {
    let (first, end) = (run.groups.start as u32, run.groups.end as u32);
    let distance = (end - first) * GROUP as u32 * run.step;
    if distance > ROOM {
        return None;
    }
    let (early, fraction) = (address % 8, u32::from(run.fraction));
    let last_byte = early + ((fraction + distance - run.step) >> 16) * 2 + 3;
    let Volume { gain, slope, target, ramp } = *run.volume;
    let ramp_end = if ramp == 0 { end } else { end.min(first + u32::from(ramp)) };

    let place = |group: u32| MIX as u32 + group * GROUP as u32 * 4;
    let halves = |high: u32, low: u32| high << 16 | low;
    let sides = |[left, right]: [i16; 2]| halves((left as u16).into(), (right as u16).into());
    let words = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
    Some([
        words(address - early, halves(last_byte, place(first))),
        words(halves(place(ramp_end), place(end)), sides(target)),
        words(sides(gain), sides(slope)),
        words(halves((SOURCE as u32 + early) / 2, fraction), run.step),
    ])
}

/// Cuts a run into parts that each have an [`order`].
pub fn parts(run: &Run<'_>, mut put: impl FnMut(Run<'_>)) {
    let (step, stride) = (run.step, run.step * GROUP as u32);
    let (mut position, mut volume) = (u32::from(run.fraction), *run.volume);
    let mut first = run.groups.start;
    while first < run.groups.end {
        let count = (run.groups.end - first).min((ROOM / stride) as usize);
        let (samples, fraction) = (&run.samples[position as usize >> 16..], position as u16);
        put(Run { samples, fraction, step, groups: first..first + count, volume: &volume });
        volume.advance(count);
        position += count as u32 * stride;
        first += count;
    }
}
