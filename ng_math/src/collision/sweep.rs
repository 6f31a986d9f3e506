//! How far a shape can move before it meets another.

use super::{Capsule, Contact, Convex};
use crate::{Ray, Vec3, max};

/// A sweep stops up to this far short of what it hits, so that rounding never leaves it inside.
pub const SKIN: f32 = 0.01;

/// An approach smaller than this is rounding, in a move along a surface.
pub(super) const GRAZE: f32 = 1e-5;
/// This near to half a skin away, a sweep has arrived.
pub(super) const TOUCH: f32 = 0.01 * SKIN;
/// A face takes two steps, and a glancing blow on a corner several more.
const MOST_STEPS: usize = 16;

/// Where a move, or a ray, is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Hit {
    /// How much of the move is free, from 0 to 1. For a ray, its `t`.
    pub t: f32,
    /// The place on the obstacle.
    pub point: Vec3,
    /// The way out of the obstacle there, of length 1.
    pub normal: Vec3,
    /// The obstacle's place among a [`World`](crate::World)'s platforms, if it is one.
    pub platform: Option<usize>,
}

impl Hit {
    /// Goes back from half a skin away to a whole one. The move along the surface that follows
    /// then passes well clear of its seams.
    pub(super) fn backed_off(self, motion: Vec3) -> Self {
        Self { t: max(self.t + 0.5 * SKIN / self.normal.dot(motion), 0.0), ..self }
    }

    /// Keeps the earlier of two hits. Of two at once, it keeps the one that is more head-on.
    #[inline]
    pub(super) fn keep_first(first: &mut Option<Self>, hit: Option<Self>, motion: Vec3) {
        let Some(hit) = hit else { return };
        let order = |hit: &Self| (hit.t, hit.normal.dot(motion));
        if first.as_ref().is_none_or(|first| order(&hit) < order(first)) {
            *first = Some(hit);
        }
    }
}

impl Capsule {
    /// Where it is stopped on its way along `motion`, however long that is and however thin the
    /// shape. If they overlap already it may move out or along, but no further in.
    ///
    /// ```
    /// use ng_math::{Capsule, Sphere, Vec3, vec3};
    ///
    /// let bullet = Capsule::from(Sphere::new(Vec3::ZERO, 0.1));
    /// let hit = bullet.sweep(vec3(100.0, 0.0, 0.0), &Sphere::new(vec3(50.0, 0.0, 0.0), 0.1));
    /// assert!(hit.is_some_and(|hit| hit.t > 0.49 && hit.t < 0.5));
    /// ```
    #[must_use]
    pub fn sweep(&self, motion: Vec3, shape: &impl Convex) -> Option<Hit> {
        self.approach(motion, shape).map(|hit| hit.backed_off(motion))
    }

    /// Where it comes within half a skin of a shape.
    pub(super) fn approach(&self, motion: Vec3, shape: &impl Convex) -> Option<Hit> {
        approach(motion, 0.0, 1.0, |t| self.moved(motion * t).contact(shape))
    }
}

/// Where a move comes within half a skin of a convex shape. It is known to be free up to `t`, and
/// nothing after `end` matters.
#[inline(always)]
pub(super) fn approach(
    motion: Vec3,
    mut t: f32,
    end: f32,
    mut contact_at: impl FnMut(f32) -> Contact,
) -> Option<Hit> {
    // A convex shape lies wholly behind the plane through its nearest point. So it is safe to go as
    // far as that plane, and then to look again.
    let mut steps = 1;
    // #region approach
    loop {
        let Contact { point, normal, gap } = contact_at(t);
        let (room, closing) = (gap - 0.5 * SKIN, -normal.dot(motion));
        let arrives = closing * (1.0 - t) > max(room, GRAZE);
        if !arrives {
            return None;
        }
        if room <= TOUCH || steps == MOST_STEPS {
            return Some(Hit { t, point, normal, platform: None });
        }
        t += room / closing;
        steps += 1;
        if t > end {
            return None;
        }
    }
    // #endregion approach
}

impl Ray {
    /// The `t` at which it enters a capsule; zero if it starts inside.
    #[must_use]
    pub fn hit_capsule(&self, capsule: Capsule) -> Option<f32> {
        let [a, b] = capsule.ends;
        // Seen along its axis, the middle part is a ball too.
        let flatten = |vector: Vec3| vector.reject_from(b - a);
        let side = Self::new(flatten(self.origin - a), flatten(self.direction))
            .hit_sphere(Vec3::ZERO, capsule.radius)
            .filter(|&t| (0.0..a.distance_squared(b)).contains(&(self.at(t) - a).dot(b - a)));
        let ends = capsule.ends.map(|end| self.hit_sphere(end, capsule.radius));
        ends.into_iter().chain([side]).flatten().reduce(crate::min)
    }
}
