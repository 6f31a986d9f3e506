//! An amount of turning, as a type of its own.

use core::f32::consts::{FRAC_PI_2, PI, TAU};
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use crate::{Lerp, clamp, move_towards, round, sqrt, trig};

/// An amount of turning.
///
/// You say which unit you mean when you make one, so degrees cannot be taken for radians.
///
/// ```
/// use ng_math::Angle;
///
/// const TURN_RATE: Angle = Angle::from_degrees(120.0); // each second
/// let mut heading = Angle::ZERO;
/// heading += TURN_RATE * 0.25;
/// assert_eq!(heading.sin(), 0.5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
#[must_use]
pub struct Angle {
    radians: f32,
}

impl Angle {
    /// No turn.
    pub const ZERO: Self = Self::from_radians(0.0);
    /// 90 degrees.
    pub const QUARTER_TURN: Self = Self::from_radians(FRAC_PI_2);
    /// 180 degrees.
    pub const HALF_TURN: Self = Self::from_radians(PI);
    /// 360 degrees.
    pub const FULL_TURN: Self = Self::from_radians(TAU);

    /// An angle from radians: 2 pi to the turn.
    #[inline]
    pub const fn from_radians(radians: f32) -> Self {
        Self { radians }
    }

    /// An angle from degrees: 360 to the turn.
    #[inline]
    pub const fn from_degrees(degrees: f32) -> Self {
        Self::from_radians(degrees.to_radians())
    }

    /// An angle from whole turns.
    #[inline]
    pub const fn from_turns(turns: f32) -> Self {
        Self::from_radians(turns * TAU)
    }

    /// This angle in radians.
    #[inline]
    #[must_use]
    pub const fn radians(self) -> f32 {
        self.radians
    }

    /// This angle in degrees.
    #[inline]
    #[must_use]
    pub const fn degrees(self) -> f32 {
        self.radians.to_degrees()
    }

    /// This angle in whole turns.
    #[inline]
    #[must_use]
    pub const fn turns(self) -> f32 {
        self.radians / TAU
    }

    /// The sine and the cosine, for the price of one.
    ///
    /// An angle beyond a billion radians is too coarse to name a direction, and counts as zero.
    #[inline]
    #[must_use]
    pub fn sin_cos(self) -> (f32, f32) {
        let (sin, cos) = trig::sin_cos(self.radians);
        (sin as f32, cos as f32)
    }

    /// The sine.
    #[inline]
    #[must_use]
    pub fn sin(self) -> f32 {
        self.sin_cos().0
    }

    /// The cosine.
    #[inline]
    #[must_use]
    pub fn cos(self) -> f32 {
        self.sin_cos().1
    }

    /// The tangent: the slope of a line at this angle.
    #[inline]
    #[must_use]
    pub fn tan(self) -> f32 {
        let (sin, cos) = self.sin_cos();
        sin / cos
    }

    /// The angle from +x to the point (`x`, `y`), at most half a turn either way. Zero at (0, 0).
    pub fn atan2(y: f32, x: f32) -> Self {
        if x == 0.0 && y == 0.0 { Self::ZERO } else { Self::from_radians(libm::atan2f(y, x)) }
    }

    /// The angle with this cosine. One that rounding has pushed past 1 or -1 is pulled back.
    pub fn acos(cos: f32) -> Self {
        Self::atan2(other_leg(cos), cos)
    }

    /// The angle with this sine. One that rounding has pushed past 1 or -1 is pulled back.
    pub fn asin(sin: f32) -> Self {
        Self::atan2(sin, other_leg(sin))
    }

    /// This angle without its sign.
    #[inline]
    pub const fn abs(self) -> Self {
        Self::from_radians(self.radians.abs())
    }

    /// The nearest angle from `low` to `high`.
    #[inline]
    pub const fn clamp(self, low: Self, high: Self) -> Self {
        Self::from_radians(clamp(self.radians, low.radians, high.radians))
    }

    /// The same direction, named by an angle of at most half a turn either way.
    ///
    /// Wrap an angle that grows every frame: a large `f32` has few digits left for small steps.
    #[inline]
    pub fn wrapped(self) -> Self {
        // Most angles are wrapped already, so the rest of the work is kept out of every caller.
        if self.radians * self.radians < 9.0 { self } else { self.without_whole_turns() }
    }

    #[inline(never)]
    fn without_whole_turns(self) -> Self {
        (self - Self::from_turns(round(self.turns()))).clamp(-Self::HALF_TURN, Self::HALF_TURN)
    }

    /// Turns towards `to` the short way round, by at most `step`.
    ///
    /// ```
    /// use ng_math::Angle;
    ///
    /// let [from, to, step] = [350.0, 20.0, 5.0].map(Angle::from_degrees);
    /// assert_eq!(from.turn_towards(to, step).degrees().round(), 355.0);
    /// ```
    #[inline]
    pub fn turn_towards(self, to: Self, step: Self) -> Self {
        self + Self::from_radians(move_towards(0.0, (to - self).wrapped().radians, step.radians))
    }
}

/// Given one short side of a right triangle whose long side is 1, the other.
fn other_leg(leg: f32) -> f32 {
    let leg = clamp(leg, -1.0, 1.0);
    sqrt((1.0 - leg) * (1.0 + leg))
}

impl Add for Angle {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_radians(self.radians + other.radians)
    }
}

impl Sub for Angle {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_radians(self.radians - other.radians)
    }
}

impl AddAssign for Angle {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Angle {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::from_radians(-self.radians)
    }
}

impl Mul<f32> for Angle {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::from_radians(self.radians * factor)
    }
}

impl Mul<Angle> for f32 {
    type Output = Angle;
    #[inline]
    fn mul(self, angle: Angle) -> Angle {
        angle * self
    }
}

impl Div<f32> for Angle {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f32) -> Self {
        Self::from_radians(self.radians / divisor)
    }
}

/// Blends the amounts, so halfway from 0 to 720 degrees is 360.
impl Lerp for Angle {
    #[inline]
    fn lerp(self, to: Self, t: f32) -> Self {
        self + (to - self) * t
    }
}
