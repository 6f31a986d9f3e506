//! The nearest points of line segments.

use crate::{Vec3, clamp};

/// Squared lengths below this count as nothing.
pub(super) const TINY: f32 = 1e-12;

/// How far along `span`, from 0 to 1, is nearest to `offset`. Both start at the same place.
#[inline]
fn share(offset: Vec3, span: Vec3) -> f32 {
    fraction(offset.dot(span), span.length_squared())
}

/// One number over another, kept from 0 to 1.
#[inline]
fn fraction(along: f32, whole: f32) -> f32 {
    if along <= TINY {
        0.0
    } else if along >= whole {
        1.0
    } else {
        along / whole
    }
}

/// The point of each segment that is nearest to the other. Either may have no length.
pub(super) fn between_segments([a, b]: [Vec3; 2], [c, d]: [Vec3; 2]) -> [Vec3; 2] {
    let (first, second) = (b - a, d - c);
    // Start where the two endless lines pass closest. For parallel lines, anywhere will do.
    let across = first.cross(second);
    let skew = across.length_squared();
    let start = if skew > TINY { (c - a).cross(second).dot(across) / skew } else { 0.0 };
    let guess = a + first * clamp(start, 0.0, 1.0);
    // An end may be in the way, so look from each segment to the other once.
    let on_second = c + second * share(guess - c, second);
    [a + first * share(on_second - a, first), on_second]
}

/// The same for a first segment that goes straight up, which takes far less work.
#[inline(always)]
pub(super) fn from_upright([low, high]: [Vec3; 2], [c, d]: [Vec3; 2]) -> [Vec3; 2] {
    let (span, mut point) = (d - c, low);
    if high.y > low.y {
        // Seen from above it is a point. Go as near as it reaches to the height that is nearest.
        let (offset, level) = (low.xz() - c.xz(), span.xz());
        let nearest = fraction(offset.dot(level), level.length_squared());
        point.y = clamp(c.y + span.y * nearest, low.y, high.y);
    }
    [point, c + span * share(point - c, span)]
}
