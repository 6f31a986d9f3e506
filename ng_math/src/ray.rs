//! Rays, and what they hit.

use core::fmt;

use crate::scalar::can_divide_by;
use crate::{Aabb, Mat4, Plane, Vec3, max, min, sqrt};

/// At a smaller sine than this to a plane, only rounding says which way a ray slopes.
const GRAZING: f32 = 1e-5;

/// A half-line: the points `origin + direction * t`, for `t` from zero up.
///
/// The direction may have any length. Every hit is given as its `t`, so the nearest has the
/// smallest, and for a ray from [`Camera::ray`](crate::Camera::ray) it is the hit's depth.
///
/// ```
/// use ng_math::{Miss, Plane, Ray, Vec3, vec3};
///
/// let ray = Ray::new(vec3(0.0, 4.0, 0.0), vec3(1.0, -2.0, 0.0));
/// assert_eq!(ray.at(ray.hit_plane(Plane::at_y(0.0))?), vec3(2.0, 0.0, 0.0));
/// assert_eq!(ray.hit_plane(Plane::at_z(1.0)), Err(Miss::Parallel));
/// # Ok::<(), Miss>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// How far it goes for each unit of `t`.
    pub direction: Vec3,
}

/// Why a ray does not meet a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It runs alongside the plane or within it, or has no direction.
    Parallel,
    /// It points away from the plane.
    Behind,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Parallel => "the ray is parallel to the plane",
            Self::Behind => "the ray points away from the plane",
        })
    }
}

impl core::error::Error for Miss {}

impl Ray {
    /// A ray from its start and its direction.
    #[inline]
    pub const fn new(origin: Vec3, direction: Vec3) -> Self {
        Self { origin, direction }
    }

    /// The point `t` along it.
    #[inline]
    pub fn at(&self, t: f32) -> Vec3 {
        self.origin + self.direction * t
    }

    /// The same ray in another space. Each `t` still names the same point.
    ///
    /// To pick a turned box, take the ray into the box's own space with its inverse model matrix.
    #[inline]
    pub fn transformed(&self, matrix: &Mat4) -> Self {
        Self::new(matrix.transform_point3(self.origin), matrix.transform_vector3(self.direction))
    }

    /// The `t` at which it meets a plane, from either side.
    ///
    /// # Errors
    /// If it never does. The answer is never infinite.
    pub fn hit_plane(&self, plane: Plane) -> Result<f32, Miss> {
        let closing = -plane.normal.dot(self.direction);
        if !can_divide_by(closing) || closing.abs() <= GRAZING * self.direction.abs().max_element()
        {
            return Err(Miss::Parallel);
        }
        match plane.distance(self.origin) / closing {
            t if !t.is_finite() => Err(Miss::Parallel),
            t if t < 0.0 => Err(Miss::Behind),
            t => Ok(t),
        }
    }

    /// The `t` at which it enters a ball; zero if it starts inside.
    #[must_use]
    pub fn hit_sphere(&self, center: Vec3, radius: f32) -> Option<f32> {
        let to_center = center - self.origin;
        if to_center.length_squared() <= radius * radius {
            return Some(0.0);
        }
        let (speed_squared, along) =
            (self.direction.length_squared(), to_center.dot(self.direction));
        if !can_divide_by(speed_squared) || along < 0.0 {
            return None;
        }
        // Go to where it passes nearest to the centre, then back by half the chord.
        let nearest = along / speed_squared;
        let half_chord_squared = radius * radius - self.at(nearest).distance_squared(center);
        (half_chord_squared >= 0.0)
            .then(|| max(nearest - sqrt(half_chord_squared / speed_squared), 0.0))
    }

    /// The `t` at which it enters a box; zero if it starts inside.
    #[must_use]
    pub fn hit_aabb(&self, aabb: Aabb) -> Option<f32> {
        if !(self.origin.is_finite() && self.direction.is_finite()) {
            return None;
        }
        // A box is three pairs of walls. The ray is inside while it is between all three.
        let (low, high) =
            ((aabb.min - self.origin).to_array(), (aabb.max - self.origin).to_array());
        let (mut enter, mut leave) = (0.0, f32::MAX);
        for (axis, speed) in self.direction.to_array().into_iter().enumerate() {
            if can_divide_by(speed) {
                let (a, b) = (low[axis] / speed, high[axis] / speed);
                enter = max(enter, min(a, b));
                leave = min(leave, max(a, b));
            } else if !(low[axis]..=high[axis]).contains(&0.0) {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }

    /// The `t` at which it meets a triangle, from either side. The edges count.
    #[must_use]
    pub fn hit_triangle(&self, corners: [Vec3; 3]) -> Option<f32> {
        if !self.is_in_line_with(&corners) {
            return None;
        }
        self.hit_plane(Plane::from_triangle(corners)?).ok()
    }

    /// Whether its line goes through a triangle, ahead or behind.
    #[inline(always)]
    pub(crate) fn is_in_line_with(&self, corners: &[Vec3; 3]) -> bool {
        // It does if it passes all three edges on the same hand. Two triangles work out the same
        // number for the edge they share, so no ray slips between them.
        let [a, b, c] = corners.map(|corner| corner - self.origin);
        let side = |from: Vec3, to: Vec3| from.cross(to).dot(self.direction);
        let (first, second) = (side(a, b), side(b, c));
        let (left, right) = (first >= 0.0 && second >= 0.0, first <= 0.0 && second <= 0.0);
        (left || right) && {
            let third = side(c, a);
            left && third >= 0.0 || right && third <= 0.0
        }
    }
}
