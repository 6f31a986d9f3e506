//! Motion that starts and stops gently.

use crate::{Lerp, clamp};

/// How hard [`Ease::Overshoot`] swings: this takes it a tenth past its goal.
const SWING: f32 = 1.701_58;
/// After this many half-lives, less is left of a gap than an `f32` can show.
const SETTLED: f32 = 24.0;

/// How a move spends its time.
///
/// ```
/// use ng_math::{Ease, lerp};
///
/// assert_eq!(lerp(0.0, 100.0, Ease::In.at(0.5)), 25.0);
/// assert_eq!(lerp(0.0, 100.0, Ease::Out.at(0.5)), 75.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ease {
    /// One speed throughout.
    Linear,
    /// Starts gently.
    In,
    /// Stops gently.
    Out,
    /// Starts and stops gently. Also known as smoothstep.
    #[default]
    InOut,
    /// Goes a tenth too far, and settles back.
    Overshoot,
}

impl Ease {
    /// How much of the way is done when `t` of the time is: exactly 0 until 0, and 1 from 1 on.
    #[inline]
    #[must_use]
    pub const fn at(self, t: f32) -> f32 {
        let t = clamp(t, 0.0, 1.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Overshoot => 1.0 - left * left * (left - SWING * t),
        }
    }
}

/// Follows a goal with some lag: half of the gap closes every `half_life` seconds.
///
/// Unlike a `lerp` by a fixed share each frame, it moves the same at any frame rate. A half-life
/// of zero arrives at once.
///
/// ```
/// assert_eq!(ng_math::damp(0.0, 8.0, 0.5, 1.0), 6.0);
/// ```
#[must_use]
pub fn damp<T: Lerp>(from: T, to: T, half_life: f32, seconds: f32) -> T {
    if seconds >= half_life * SETTLED { to } else { to.lerp(from, share_left(half_life, seconds)) }
}

#[inline(never)] // One copy stays in the instruction cache.
fn share_left(half_life: f32, seconds: f32) -> f32 {
    libm::exp2f(-seconds / half_life)
}
