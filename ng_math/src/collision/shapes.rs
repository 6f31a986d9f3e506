//! Simple shapes, and the gaps between them.

use super::nearest::{TINY, between_segments};
use crate::{Aabb, Vec3, max, sqrt, triangle_normal, vec3};

/// A ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sphere {
    /// Its middle.
    pub center: Vec3,
    /// From there to its surface.
    pub radius: f32,
}

/// A pill: every point within `radius` of a line segment. It has no corners to catch on scenery.
///
/// ```
/// use ng_math::{Capsule, Sphere, Vec3, vec3};
///
/// let body = Capsule::standing(Vec3::ZERO, 0.25, 2.0);
/// assert_eq!(body.contact(&Sphere::new(vec3(1.0, 1.0, 0.0), 0.5)).gap, 0.25);
/// assert!(body.touches(&Sphere::new(vec3(0.5, 1.0, 0.0), 0.5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Capsule {
    /// The centres of its two round ends.
    pub ends: [Vec3; 2],
    /// From the line between them to its surface.
    pub radius: f32,
}

/// A triangle that is solid from both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(16))] // Three whole lines of the data cache.
#[must_use]
pub struct Triangle {
    pub(super) normal: Vec3,
    pub(super) corners: [Vec3; 3],
}

/// Where an obstacle is nearest to a capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Contact {
    /// The place on the obstacle.
    pub point: Vec3,
    /// The way out of the obstacle, of length 1.
    pub normal: Vec3,
    /// The room between the two surfaces. Below zero they overlap, and moving the capsule by
    /// `normal * -gap` parts them.
    pub gap: f32,
}

/// A shape without dents: a [`Sphere`], a [`Capsule`], an [`Aabb`] or a [`Triangle`].
pub trait Convex {
    /// Where it is nearest to the segment between two points.
    fn nearest(&self, ends: [Vec3; 2]) -> Contact;
}

impl Contact {
    /// Between a point of a segment and a point of an obstacle. `otherwise` is the normal if they
    /// are the same point.
    #[inline(always)]
    fn between([from, point]: [Vec3; 2], otherwise: impl FnOnce() -> Vec3) -> Self {
        let squared = from.distance_squared(point);
        if squared > TINY {
            let gap = sqrt(squared);
            Self { point, normal: (from - point) * (1.0 / gap), gap }
        } else {
            Self { point, normal: otherwise(), gap: 0.0 }
        }
    }

    /// The one with the smaller gap.
    pub(super) fn nearer(self, other: Self) -> Self {
        if other.gap < self.gap { other } else { self }
    }

    /// The one with the larger gap.
    fn shallower(self, other: Self) -> Self {
        if other.gap > self.gap { other } else { self }
    }
}

impl Sphere {
    /// A ball from its middle and its radius.
    pub const fn new(center: Vec3, radius: f32) -> Self {
        Self { center, radius }
    }

    /// Whether it touches or overlaps a shape. For more, make it a [`Capsule`] with `into`.
    #[must_use]
    pub fn touches(&self, shape: &impl Convex) -> bool {
        Capsule::from(*self).touches(shape)
    }
}

impl From<Sphere> for Capsule {
    fn from(Sphere { center, radius }: Sphere) -> Self {
        Self { ends: [center; 2], radius }
    }
}

impl Capsule {
    /// An upright capsule whose lowest point is `feet`. It is at least as tall as it is wide.
    pub fn standing(feet: Vec3, radius: f32, height: f32) -> Self {
        let heights = [radius, crate::max(height - radius, radius)];
        Self { ends: heights.map(|up| feet.with_y(feet.y + up)), radius }
    }

    /// The same capsule somewhere else.
    #[inline]
    pub fn moved(&self, offset: Vec3) -> Self {
        Self { ends: [self.ends[0] + offset, self.ends[1] + offset], radius: self.radius }
    }

    /// The box around it.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::new(self.ends[0], self.ends[1]).grown(self.radius)
    }

    /// Where a shape is nearest to it, and how near.
    #[inline]
    pub fn contact(&self, shape: &impl Convex) -> Contact {
        let contact = shape.nearest(self.ends);
        Contact { gap: contact.gap - self.radius, ..contact }
    }

    /// Whether it touches or overlaps a shape.
    #[must_use]
    pub fn touches(&self, shape: &impl Convex) -> bool {
        self.contact(shape).gap <= 0.0
    }
}

impl Convex for Sphere {
    fn nearest(&self, ends: [Vec3; 2]) -> Contact {
        Capsule::from(*self).nearest(ends)
    }
}

impl Convex for Capsule {
    fn nearest(&self, ends: [Vec3; 2]) -> Contact {
        let sideways = || {
            let (mine, theirs) = (self.ends[1] - self.ends[0], ends[1] - ends[0]);
            let longer = if mine.length() > theirs.length() { mine } else { theirs };
            mine.cross(theirs).normalize_or(longer.any_orthonormal_vector())
        };
        let Contact { point, normal, gap } =
            Contact::between(between_segments(ends, self.ends), sideways);
        Contact { point: point + normal * self.radius, normal, gap: gap - self.radius }
    }
}

impl Triangle {
    /// A triangle, or `None` if it has no area or a corner is not finite.
    #[must_use]
    pub fn new(corners: [Vec3; 3]) -> Option<Self> {
        let normal = triangle_normal(corners);
        (normal != Vec3::ZERO).then_some(Self { corners, normal })
    }

    /// Its corners.
    pub const fn corners(&self) -> [Vec3; 3] {
        self.corners
    }

    /// The direction out of the side from which its corners run anticlockwise.
    pub const fn normal(&self) -> Vec3 {
        self.normal
    }

    /// The box around it.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        let [a, b, c] = self.corners;
        Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    /// How far in front of its plane a point is.
    #[inline]
    pub(super) fn height_of(&self, point: Vec3) -> f32 {
        self.normal.dot(point - self.corners[0])
    }

    /// The edges that a point is outside of, as a bit for the corner at which each starts.
    #[inline(always)]
    fn edges_facing(&self, point: Vec3) -> u32 {
        let [a, b, c] = self.corners;
        let (a, b, c) = (a - point, b - point, c - point);
        let round = self.normal.cross(a);
        let (first, second, third) = (round.dot(b), b.cross(c).dot(self.normal), -round.dot(c));
        u32::from(first < 0.0) | u32::from(second < 0.0) << 1 | u32::from(third < 0.0) << 2
    }

    /// Where it is nearest to a segment. `to_edge` gives the points of the segment and of an edge
    /// that are nearest to each other.
    #[inline(always)]
    pub(super) fn nearest_by(
        &self,
        [a, b]: [Vec3; 2],
        to_edge: impl Fn([Vec3; 2]) -> [Vec3; 2],
    ) -> Contact {
        let (height_a, height_b) = (self.height_of(a), self.height_of(b));
        let side = if height_a + height_b < 0.0 { -1.0 } else { 1.0 };
        // The face is nearest if the segment goes through it, or if its lower end is over it.
        let (gap_a, gap_b) = (height_a * side, height_b * side);
        let (mut lowest, gap) = if gap_a <= gap_b { (a, gap_a) } else { (b, gap_b) };
        if gap < 0.0 {
            lowest = a.lerp(b, height_a / (height_a - height_b));
        }
        let mut facing = self.edges_facing(lowest);
        if facing == 0 {
            let normal = self.normal * side;
            return Contact { point: lowest - normal * max(gap, 0.0), normal, gap };
        }
        // Otherwise an edge is, and only one that the lowest point is outside of.
        let [first, second, third] = &self.corners;
        let (mut best, mut least) = ([a, *first], f32::MAX);
        while facing != 0 {
            let (from, to, opposite) = match facing {
                0b100 => (third, first, second),
                0b010 | 0b110 => (second, third, first),
                _ => (first, second, third),
            };
            facing &= facing - 1;
            let pair @ [on_segment, on_edge] = to_edge([*from, *to]);
            let squared = on_segment.distance_squared(on_edge);
            if squared < least {
                (best, least) = (pair, squared);
            }
            // If the rest of the triangle leads away, no other edge can be nearer.
            if facing != 0 && (*opposite - on_edge).dot(on_segment - on_edge) < 0.0 {
                break;
            }
        }
        Contact::between(best, || self.normal * side)
    }
}

impl Convex for Triangle {
    fn nearest(&self, ends: [Vec3; 2]) -> Contact {
        self.nearest_by(ends, |edge| between_segments(ends, edge))
    }
}

impl Aabb {
    /// Its surface as twelve triangles, anticlockwise from outside.
    pub fn triangles(&self) -> [[Vec3; 3]; 12] {
        // The bits of a corner's number choose `max` over `min` for x, y and z.
        const FACES: [[u8; 4]; 6] =
            [[1, 3, 7, 5], [0, 4, 6, 2], [2, 6, 7, 3], [0, 1, 5, 4], [4, 5, 7, 6], [0, 2, 3, 1]];
        let corner = |number: u8| {
            let side = |bit: u8| if number & bit == 0 { self.min } else { self.max };
            vec3(side(1).x, side(2).y, side(4).z)
        };
        core::array::from_fn(|index| {
            let (face, half) = (FACES[index / 2], index % 2);
            [face[0], face[half + 1], face[half + 2]].map(corner)
        })
    }
}

impl Convex for Aabb {
    fn nearest(&self, ends @ [a, b]: [Vec3; 2]) -> Contact {
        if crate::Ray::new(a, b - a).hit_aabb(*self).is_some_and(|t| t <= 1.0) {
            // The segment is inside: leave through the face that takes the shortest move.
            let (out_high, out_low) = (self.max - a.min(b), a.max(b) - self.min);
            let exits = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| {
                let exit = |normal: Vec3, depth: f32| {
                    let deepest = if a.dot(normal) < b.dot(normal) { a } else { b };
                    Contact {
                        point: self.closest_point(deepest + normal * depth),
                        normal,
                        gap: -depth,
                    }
                };
                exit(axis, out_high.dot(axis)).shallower(exit(-axis, out_low.dot(axis)))
            });
            return exits[0].shallower(exits[1]).shallower(exits[2]);
        }
        let from_end = Contact::between([a, self.closest_point(a)], || Vec3::Y);
        if a == b {
            return from_end;
        }
        let faces = self.triangles().into_iter().filter_map(Triangle::new);
        faces.map(|face| face.nearest(ends)).fold(from_end, Contact::nearer)
    }
}
