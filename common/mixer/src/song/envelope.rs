//! Follows an envelope.

use ng64_formats::audio::module::Envelope;

/// The highest level: a point's 64, with eight bits of fraction.
pub const TOP: i32 = 1 << BITS;
pub const BITS: u32 = 6 + 8;

/// The level at `tick`, which then moves on. `None` if the envelope is off.
#[inline(always)]
pub fn advance(envelope: &Envelope, tick: &mut u16, is_held: bool) -> Option<i32> {
    (!envelope.points.is_empty()).then(|| follow(envelope, tick, is_held))
}

#[inline(never)]
fn follow(envelope: &Envelope, tick: &mut u16, is_held: bool) -> i32 {
    if let Some([first, end]) = envelope.repeat {
        // A loop that ends at the sustain point is left when the key is.
        if *tick == end && (is_held || envelope.sustain != Some(end)) {
            *tick = first;
        }
    }
    let now = *tick;
    if !is_held || envelope.sustain != Some(now) {
        *tick = now.saturating_add(1);
    }
    let level = |point: &[u16; 2]| i32::from(point[1].min(64)) << 8;
    for pair in envelope.points.windows(2) {
        let (start, end) = (pair[0][0], pair[1][0]);
        if (start..end).contains(&now) {
            let (from, to) = (level(&pair[0]), level(&pair[1]));
            return from + (to - from) * i32::from(now - start) / i32::from(end - start);
        }
    }
    envelope.points.last().map_or(0, level)
}
