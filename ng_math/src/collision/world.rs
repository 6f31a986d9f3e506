//! Questions about all that is solid.

use super::platform::Place;
use super::{Capsule, CollisionMesh, Contact, Hit, Platform, SKIN};
use crate::{Ray, Vec3};

/// All that is solid: a level, and the platforms that move in it. It only borrows them, so make one
/// afresh in each frame.
///
/// ```
/// use ng_math::{CollisionMesh, World, vec3};
///
/// let table = CollisionMesh::cuboid(vec3(4.0, 2.0, 4.0));
/// let below = World::new(&table).ground_below(vec3(1.0, 5.0, 0.0), 10.0).unwrap();
/// assert_eq!(below.point, vec3(1.0, 1.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct World<'a> {
    pub(super) level: &'a CollisionMesh,
    pub(super) platforms: &'a [Platform],
    /// How much of this frame's motion the platforms have made, from 0 to 1.
    pub(super) moment: f32,
    /// A platform to leave out.
    pub(super) ignored: Option<usize>,
}

impl<'a> World<'a> {
    /// A world in which nothing moves.
    pub const fn new(level: &'a CollisionMesh) -> Self {
        Self { level, platforms: &[], moment: 1.0, ignored: None }
    }

    /// The same level with platforms. Keep them in the same order from frame to frame.
    pub const fn with_platforms(self, platforms: &'a [Platform]) -> Self {
        Self { platforms, ..self }
    }

    /// The first thing that a ray meets, for `t` up to `reach`, which may be infinite.
    #[must_use]
    pub fn cast(&self, ray: Ray, reach: f32) -> Option<Hit> {
        let mut first = self.level.cast(ray, reach);
        for (index, mesh, place) in self.platforms_near(ray.origin, reach * ray.direction.length())
        {
            let local = Ray::new(place.point_to_local(ray.origin), place.unturn(ray.direction));
            let hit = mesh.cast(local, reach).map(|hit| from_platform(hit, index, &place));
            Hit::keep_first(&mut first, hit, ray.direction);
        }
        first
    }

    /// The first surface straight under a point, at most `reach` down: where its shadow falls.
    #[must_use]
    pub fn ground_below(&self, point: Vec3, reach: f32) -> Option<Hit> {
        self.cast(Ray::new(point, Vec3::NEG_Y), reach)
    }

    /// Whether nothing is in the way between two points.
    #[must_use]
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(Ray::new(from, to - from), 1.0).is_none()
    }

    /// Where a capsule or a sphere is first stopped on its way along `motion`. See
    /// [`Capsule::sweep`].
    #[must_use]
    #[inline(never)]
    pub fn sweep(&self, shape: impl Into<Capsule>, motion: Vec3) -> Option<Hit> {
        let capsule = shape.into();
        let mut first = self.level.approach(&capsule, motion);
        for (index, mesh, place) in self.platforms_around(&capsule, motion) {
            let hit = mesh.approach(&place.capsule_to_local(&capsule), place.unturn(motion));
            Hit::keep_first(&mut first, hit.map(|hit| from_platform(hit, index, &place)), motion);
        }
        first.map(|hit| hit.backed_off(motion))
    }

    /// The deepest of the places where a capsule or a sphere overlaps a surface.
    #[must_use]
    #[inline(never)]
    pub fn overlap(&self, shape: impl Into<Capsule>) -> Option<Contact> {
        let capsule = shape.into();
        let on_platforms =
            self.platforms_around(&capsule, Vec3::ZERO).filter_map(|(_, mesh, place)| {
                Some(place.contact_to_world(mesh.overlap(&place.capsule_to_local(&capsule))?))
            });
        on_platforms.chain(self.level.overlap(&capsule)).reduce(Contact::nearer)
    }

    /// Whether this is the platform to leave out.
    pub(super) fn ignores(&self, platform: Option<usize>) -> bool {
        platform.is_some() && platform == self.ignored
    }

    fn platforms_around(
        &self,
        capsule: &Capsule,
        motion: Vec3,
    ) -> impl Iterator<Item = Placed<'a>> {
        let [a, b] = capsule.ends;
        self.platforms_near(a, a.distance(b) + capsule.radius + motion.length() + SKIN)
    }

    fn platforms_near(&self, point: Vec3, distance: f32) -> impl Iterator<Item = Placed<'a>> {
        self.platforms.iter().enumerate().filter_map(move |(index, platform)| {
            let counts = Some(index) != self.ignored && platform.is_near(point, distance);
            counts.then(|| (index, &platform.mesh, platform.place_at(self.moment)))
        })
    }
}

/// A platform's number, its mesh, and where it is.
type Placed<'a> = (usize, &'a CollisionMesh, Place);

fn from_platform(hit: Hit, index: usize, place: &Place) -> Hit {
    let (point, normal) = (place.point_to_world(hit.point), place.turn(hit.normal));
    Hit { t: hit.t, point, normal, platform: Some(index) }
}
