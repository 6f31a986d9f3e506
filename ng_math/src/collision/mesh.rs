//! Many triangles, and what a ray or a capsule meets among them.

use alloc::rc::Rc;
use alloc::vec::Vec;

use super::index::Index;
use super::{Capsule, Contact, Hit, SKIN, Triangle};
use crate::{Aabb, Plane, Ray, Vec3, max, min, sqrt};

/// Solid scenery: triangles in a tree of boxes within boxes. A clone shares its memory.
///
/// Ask it questions through a [`World`](crate::World).
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct CollisionMesh {
    pub(super) triangles: Rc<[Triangle]>,
    pub(super) index: Rc<Index>,
}

impl CollisionMesh {
    /// The most triangles in one mesh. They would fill the console's memory.
    pub const MOST_TRIANGLES: usize = u16::MAX as usize;

    /// Indexes triangles. Those without area, or with a corner that is not finite, are left out.
    ///
    /// # Panics
    /// If there are more than [`Self::MOST_TRIANGLES`].
    #[track_caller]
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let mut triangles: Vec<_> = triangles.into_iter().filter_map(Triangle::new).collect();
        assert!(triangles.len() <= Self::MOST_TRIANGLES, "too many triangles to collide with");
        Self { index: Rc::new(Index::of(&mut triangles)), triangles: triangles.into() }
    }

    /// A box of this whole `size` around the origin.
    pub fn cuboid(size: Vec3) -> Self {
        Self::new(Aabb::centered(Vec3::ZERO, size).triangles())
    }

    /// Its triangles, in the order of the index.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The box around it.
    pub fn bounds(&self) -> Aabb {
        self.index.bounds
    }

    /// Visits each triangle whose box touches `region`.
    pub fn near(&self, region: Aabb, mut visit: impl FnMut(&Triangle)) {
        self.index.near(&region, |number| {
            let triangle = &self.triangles[number];
            if region.touches(&triangle.bounds()) {
                visit(triangle);
            }
        });
    }

    pub(super) fn cast(&self, ray: Ray, reach: f32) -> Option<Hit> {
        /// The square of a length that floats still divide finely.
        const FAR: f32 = 1e6;
        let (speed_squared, mut reach_inside) = (ray.direction.length_squared(), reach);
        if !crate::scalar::is_positive(speed_squared) {
            return None;
        }
        if speed_squared * reach * reach > FAR {
            // A ray without end goes no further than the far side of the mesh.
            let beyond =
                ray.origin.distance(self.bounds().center()) + self.bounds().size().length();
            reach_inside = min(reach, beyond / sqrt(speed_squared));
        }
        let motion = ray.direction * reach_inside;
        let start = Aabb { min: ray.origin, max: ray.origin }.grown(SKIN);
        let (mut first, mut free) = (None, f32::INFINITY);
        self.index.along(&start, motion, |number| {
            let triangle = &self.triangles[number];
            if ray.is_in_line_with(&triangle.corners)
                && let Ok(t) =
                    ray.hit_plane(Plane::with_unit_normal(triangle.corners[0], triangle.normal))
                && t <= reach
            {
                let normal = triangle.normal * -1.0_f32.copysign(triangle.normal.dot(motion));
                let hit = Hit { t, point: ray.at(t), normal, platform: None };
                Hit::keep_first(&mut first, Some(hit), motion);
                free = min(t / reach_inside, free);
            }
            free
        });
        first
    }

    pub(super) fn approach(&self, capsule: &Capsule, motion: Vec3) -> Option<Hit> {
        let mut first = None::<Hit>;
        self.index.along(&capsule.bounds().grown(SKIN), motion, |number| {
            let triangle = &self.triangles[number];
            // What lies well beyond a hit cannot come before it.
            let share = first.map_or(1.0, |hit| min(hit.t + 0.05, 1.0));
            if !stays_clear(capsule, motion * share, triangle) {
                Hit::keep_first(&mut first, capsule.approach(motion, triangle), motion);
            }
            first.map_or(1.0, |hit: Hit| hit.t)
        });
        first
    }

    pub(super) fn overlap(&self, capsule: &Capsule) -> Option<Contact> {
        let mut deepest = None;
        self.near(capsule.bounds(), |triangle| {
            if !stays_clear(capsule, Vec3::ZERO, triangle) {
                let contact = capsule.contact(triangle);
                deepest = Some(deepest.map_or(contact, |deepest| contact.nearer(deepest)));
            }
        });
        deepest.filter(|contact| contact.gap <= 0.0)
    }
}

/// Whether a capsule keeps to one side of a triangle's plane, or outside one of its edges: the quick
/// ways to rule it out.
fn stays_clear(capsule: &Capsule, motion: Vec3, triangle: &Triangle) -> bool {
    let (a, b) = (triangle.height_of(capsule.ends[0]), triangle.height_of(capsule.ends[1]));
    let (rise, clear) = (triangle.normal.dot(motion), capsule.radius + 0.5 * SKIN);
    let stays_outside = |from: Vec3, to: Vec3| {
        // As long as the edge, which spares a square root.
        let out = (to - from).cross(triangle.normal);
        let [a, b] = capsule.ends;
        let least = min(out.dot(a - from), out.dot(b - from)) + min(out.dot(motion), 0.0);
        least > 0.0 && least * least > clear * clear * out.length_squared()
    };
    let [first, second, third] = triangle.corners;
    min(a, b) + min(rise, 0.0) >= clear
        || max(a, b) + max(rise, 0.0) <= -clear
        || stays_outside(first, second)
        || stays_outside(second, third)
        || stays_outside(third, first)
}
