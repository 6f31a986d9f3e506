//! The shape that characters and cameras move about, and the corridor that it leaves on a move.

use super::nearest::from_upright;
use super::{Capsule, Contact, SKIN, Triangle};
use crate::{Vec3, min, vec3};

/// An upright capsule, or a ball, that can be put anywhere.
#[derive(Clone, Copy)]
pub(super) struct Body {
    pub radius: f32,
    /// How far above its position the centres of its lower and upper ends are.
    pub ends: [f32; 2],
}

impl Body {
    pub fn at(&self, position: Vec3) -> Capsule {
        let above = |up: f32| position.with_y(position.y + up);
        Capsule { ends: [above(self.ends[0]), above(self.ends[1])], radius: self.radius }
    }

    /// Where a triangle is nearest to it. A frame's sweeps spend most of their time here.
    #[inline(never)]
    pub fn contact(&self, position: Vec3, triangle: &Triangle) -> Contact {
        let ends = self.at(position).ends;
        let contact = triangle.nearest_by(ends, |edge| from_upright(ends, edge));
        Contact { gap: contact.gap - self.radius, ..contact }
    }

    /// Whether a plane along its move, facing roughly to `side`, keeps it from a triangle.
    #[inline(never)]
    pub fn passes(&self, position: Vec3, motion: Vec3, side: Vec3, triangle: &Triangle) -> bool {
        let side = side - motion * (side.dot(motion) / motion.length_squared());
        let Some(side) = side.try_normalize() else { return false };
        // Rounding may leave the move closing on the plane a little.
        let limit = min(side.dot(motion), 0.0) - self.extent(-side);
        triangle.corners.iter().all(|&corner| side.dot(corner - position) <= limit)
    }

    /// How far it sticks out from its position in a direction, with half a skin.
    pub fn extent(&self, direction: Vec3) -> f32 {
        let up = if direction.y > 0.0 { self.ends[1] } else { self.ends[0] };
        direction.y * up + (self.radius + 0.5 * SKIN)
    }
}

/// The box around a body's move, turned to lie along it. For a long move, that is far smaller than
/// a box that lines up with the axes.
pub(super) struct Corridor {
    body: Body,
    start: Vec3,
    length: f32,
    /// Across it, which is level; square to its floor; and along it.
    axes: [Vec3; 3],
}

impl Corridor {
    /// The `motion` must not be zero.
    #[inline(never)]
    pub fn new(body: Body, start: Vec3, motion: Vec3) -> Self {
        let length = motion.length();
        let along = motion * (1.0 / length);
        let across = vec3(motion.z, 0.0, -motion.x).normalize_or(Vec3::X);
        Self { body, start, length, axes: [across, along.cross(across), along] }
    }

    /// A share of the move before which a triangle cannot be met: 1 or more if it is outside.
    #[inline(never)]
    pub fn earliest(&self, triangle: &Triangle) -> f32 {
        let ([a, b, c], [across, up, along]) = (triangle.corners, self.axes);
        let (a, b, c) = (a - self.start, b - self.start, c - self.start);
        let all_beyond = |a: f32, b: f32, c: f32, low: f32, high: f32| {
            if a > high { b > high && c > high } else { a < low && b < low && c < low }
        };
        let aside = |corner: Vec3| corner.x * across.x + corner.z * across.z;
        let wall = self.body.extent(Vec3::X);
        if all_beyond(aside(a), aside(b), aside(c), -wall, wall) {
            return 1.0;
        }
        let (floor, roof) = (-self.body.extent(-up), self.body.extent(up));
        if all_beyond(up.dot(a), up.dot(b), up.dot(c), floor, roof) {
            return 1.0;
        }
        let nearest = min(min(along.dot(a), along.dot(b)), along.dot(c));
        (nearest - self.body.extent(along)) / self.length
    }
}
