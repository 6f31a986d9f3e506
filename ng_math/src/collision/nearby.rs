//! Many sweeps of one body in one place, for little more than the price of one.
//!
//! The index is searched once. Each triangle that it finds gets a fence: a plane that the body must
//! cross to come within half a skin of it. To test a fence takes two dot products. The triangle
//! itself is looked at only when its fence is reached, and what that finds makes a better fence.

use heapless::Vec;

use super::body::{Body, Corridor};
use super::sweep::{GRAZE, TOUCH, approach};
use super::{CollisionMesh, Contact, Hit, SKIN, Triangle, World};
use crate::{Aabb, Ray, Vec3, max};

/// With this many triangles about, each question goes to the [`World`] instead.
const MOST: usize = 64;
/// A move longer than this crosses the fences of many triangles that are nowhere near it.
const LONG: f32 = 1.0;

/// A triangle, and its fence.
struct Fenced<'a> {
    triangle: &'a Triangle,
    /// The platform that it is part of.
    platform: Option<usize>,
    /// The fence's normal, which points away from the triangle.
    normal: Vec3,
    /// The fence's distance from the origin.
    offset: f32,
    /// How far behind the fence the body was when that was made, if a platform had pushed into it.
    depth: f32,
}

impl Fenced<'_> {
    /// How far in front of the fence a position is.
    fn room(&self, position: Vec3) -> f32 {
        self.normal.dot(position) - self.offset
    }

    /// Looks at the triangle itself from `position`, and moves the fence to face that.
    #[inline(always)]
    fn contact(&mut self, world: &World, body: &Body, position: Vec3) -> Contact {
        let contact = match self.platform {
            None => body.contact(position, self.triangle),
            Some(index) => {
                world.platforms[index].contact(world.moment, body, position, self.triangle)
            }
        };
        self.normal = contact.normal;
        let room = contact.gap - 0.5 * SKIN;
        (self.offset, self.depth) = (contact.normal.dot(position) - room, max(-room, 0.0));
        contact
    }
}

/// The part of a world that is near a body.
///
/// Its larger functions are never inlined: a character and its camera then share one copy of each
/// in the instruction cache.
pub(super) struct Nearby<'a> {
    /// After a change of its `moment`, [`Self::gather`] again.
    pub world: World<'a>,
    pub body: Body,
    /// The positions at which `found` is all that the body can touch.
    range: Aabb,
    found: Vec<Fenced<'a>, MOST>,
}

impl<'a> Nearby<'a> {
    /// With nothing gathered yet.
    #[inline(always)]
    pub fn new(world: World<'a>, body: Body) -> Self {
        let nowhere = Aabb { min: Vec3::ONE, max: Vec3::ZERO };
        Self { world, body, range: nowhere, found: Vec::new() }
    }

    /// Finds the triangles for a `range` of positions, starting from one of them. That need only be
    /// a guess: a question about anywhere else gathers again.
    #[inline(never)]
    pub fn gather(&mut self, position: Vec3, range: Aabb) {
        let mut region = range.grown(self.body.radius + SKIN);
        region.min.y += self.body.ends[0];
        region.max.y += self.body.ends[1];
        self.range = range;
        self.found.clear();
        self.add(self.world.level, None, &region, position);
        for (index, platform) in self.world.platforms.iter().enumerate() {
            if platform.may_reach(&region) {
                self.add_platform(index, &region, position);
            }
        }
    }

    /// Adds a mesh's triangles in a region. The first fence of each runs along its face.
    #[inline(never)]
    fn add(&mut self, mesh: &'a CollisionMesh, platform: Option<usize>, region: &Aabb, at: Vec3) {
        let body = self.body;
        let middle = at.with_y(at.y + 0.5 * (body.ends[0] + body.ends[1]));
        mesh.index.near(region, |number| {
            let triangle = &mesh.triangles[number];
            let is_behind = triangle.height_of(middle) < 0.0;
            let normal = if is_behind { -triangle.normal } else { triangle.normal };
            let offset = normal.dot(triangle.corners[0]) + body.extent(-normal);
            // A full list is not used, so it does not matter what is left out of it.
            _ = self.found.push(Fenced { triangle, platform, normal, offset, depth: 0.0 });
        });
    }

    #[inline(never)]
    fn add_platform(&mut self, index: usize, region: &Aabb, position: Vec3) {
        let platform = &self.world.platforms[index];
        let (place, first) = (platform.place_at(self.world.moment), self.found.len());
        let local = place.point_to_local(position);
        self.add(&platform.mesh, Some(index), &place.region_to_local(region), local);
        // Those fences are in the platform's own space.
        for fenced in &mut self.found[first..] {
            let room = fenced.room(local);
            fenced.normal = place.turn(fenced.normal);
            fenced.offset = fenced.normal.dot(position) - room;
        }
    }

    /// Gathers for a move if need be. Gives `false` if there is too much there to keep.
    #[inline(never)]
    fn covers(&mut self, from: Vec3, to: Vec3) -> bool {
        let in_range = |point: Vec3| self.range.touches(&Aabb { min: point, max: point });
        if !(in_range(from) && in_range(to)) {
            // More moves are likely to follow a short one.
            let spare =
                if from.distance_squared(to) > LONG * LONG { 0.0 } else { self.body.radius };
            self.gather(from, Aabb::new(from, to).grown(spare));
        }
        !self.found.is_full()
    }

    /// As [`World::sweep`], for the body at `position`.
    pub fn sweep(&mut self, position: Vec3, motion: Vec3) -> Option<Hit> {
        self.search(position, motion, false)
    }

    /// Whether a sweep would meet nothing.
    pub fn is_free(&mut self, position: Vec3, motion: Vec3) -> bool {
        self.search(position, motion, true).is_none()
    }

    /// The first hit of a move or, if `any_will_do`, the first that is found.
    #[inline(never)]
    fn search(&mut self, position: Vec3, motion: Vec3, any_will_do: bool) -> Option<Hit> {
        if !self.covers(position, position + motion) {
            return self.world.sweep(self.body.at(position), motion);
        }
        let mut reached = Vec::new();
        self.list_reached(position, motion, &mut reached);
        // Take the earliest first, because a hit rules out all the fences beyond it.
        let (mut first, mut free, mut missed) = (None::<Hit>, 1.0, None);
        while let Some((t, number)) = reached.pop().filter(|next| next.0 <= free) {
            let fenced = &mut self.found[number];
            let platform = fenced.platform;
            // A near miss takes many looks, and then the triangles that share the corner or the
            // edge would each take as many. Try passing them on the same side.
            if let Some(side) = missed.filter(|_| platform.is_none())
                && self.body.passes(position, motion, side, fenced.triangle)
            {
                continue;
            }
            let mut contact_at =
                |t: f32| fenced.contact(&self.world, &self.body, position + motion * t);
            // Neighbours share edges, so look from where the last hit was. If the move is still
            // closing in on this triangle there, and has not got into it, it met it no earlier.
            if first.is_some() && t < free {
                let Contact { point, normal, gap } = contact_at(free);
                let room = gap - 0.5 * SKIN;
                if normal.dot(motion) < -GRAZE && room >= -TOUCH {
                    let tie = (room <= TOUCH).then_some(Hit { t: free, point, normal, platform });
                    Hit::keep_first(&mut first, tie, motion);
                    continue;
                }
            }
            if let Some(hit) = approach(motion, t, free, contact_at) {
                Hit::keep_first(&mut first, Some(Hit { platform, ..hit }), motion);
                free = hit.t;
                if any_will_do {
                    break;
                }
            } else if motion.length_squared() > LONG * LONG {
                missed = Some(fenced.normal);
            }
        }
        first.map(|hit| hit.backed_off(motion))
    }

    /// Lists when a move reaches each fence, with its place in `found`. The earliest comes last.
    #[inline(always)]
    fn list_reached(&self, position: Vec3, motion: Vec3, list: &mut Vec<(f32, usize), MOST>) {
        let (is_long, mut corridor) = (motion.length_squared() > LONG * LONG, None);
        for (number, fenced) in self.found.iter().enumerate() {
            let (room, closing) = (fenced.room(position), -fenced.normal.dot(motion));
            // A body that is behind a fence already may move out or along.
            let is_clear =
                if closing > GRAZE { room >= closing } else { room + fenced.depth >= -GRAZE };
            if is_clear || self.world.ignores(fenced.platform) {
                continue;
            }
            let mut t = if room > 0.0 { room / closing } else { 0.0 };
            if is_long && fenced.platform.is_none() {
                let new = || Corridor::new(self.body, position, motion);
                t = max(t, corridor.get_or_insert_with(new).earliest(fenced.triangle));
            }
            if t < 1.0 && list.push((t, number)).is_ok() {
                let mut at = list.len() - 1;
                while at > 0 && list[at - 1].0 < t {
                    list.swap(at - 1, at);
                    at -= 1;
                }
            }
        }
    }

    /// The y of the normal of the first surface under a point, at most `reach` down. The point is
    /// beside something that the last sweep hit.
    #[inline(never)]
    pub fn level_below(&self, point: Vec3, reach: f32) -> Option<f32> {
        if self.found.is_full() {
            return self.world.ground_below(point, reach).map(|top| top.normal.y);
        }
        let (mut level, mut least) = (None, reach);
        for &Fenced { triangle, platform, .. } in &self.found {
            let up = triangle.normal.y;
            if up.abs() < GRAZE || self.world.ignores(platform) {
                continue;
            }
            let local = |index: usize| {
                self.world.platforms[index].place_at(self.world.moment).point_to_local(point)
            };
            let ray = Ray::new(platform.map_or(point, local), Vec3::NEG_Y);
            let drop = triangle.height_of(ray.origin) / up;
            if (0.0..=least).contains(&drop) && ray.is_in_line_with(&triangle.corners) {
                (level, least) = (Some(up.abs()), drop);
            }
        }
        level
    }

    /// The nearest surface within a quarter of a skin of the body at `position`.
    #[inline(never)]
    pub fn pressing(&mut self, position: Vec3) -> Option<Contact> {
        const MARGIN: f32 = 0.25 * SKIN;
        if !self.covers(position, position) {
            let padded = Body { radius: self.body.radius + MARGIN, ..self.body };
            let contact = self.world.overlap(padded.at(position))?;
            return Some(Contact { gap: contact.gap + MARGIN, ..contact });
        }
        let (mut nearest, mut least) = (None, MARGIN);
        for fenced in &mut self.found {
            if fenced.room(position) + 0.5 * SKIN < least {
                let contact = fenced.contact(&self.world, &self.body, position);
                if contact.gap < least {
                    (nearest, least) = (Some(contact), contact.gap);
                }
            }
        }
        nearest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Angle, Platform, vec3};

    /// Fences that earlier questions have moved, a turned platform, short moves and long ones, and
    /// at the last more triangles than the list holds.
    #[test]
    fn it_answers_as_the_world_does() {
        let mut seed = 1_u32;
        let mut point = |reach: f32| {
            Vec3::from([(); 3].map(|()| {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                ((seed >> 8) as f32 / (1 << 23) as f32 - 1.0) * reach
            }))
        };
        let (mut hits, mut misses, mut pressed, mut crowded) = (0, 0, 0, 0);
        for round in 0..300 {
            let level = CollisionMesh::new((0..10 + round / 3).map(|_| {
                let center = point(4.0);
                [(); 3].map(|()| center + point(1.5))
            }));
            let mut platforms =
                [Platform::new(CollisionMesh::cuboid(vec3(4.0, 0.5, 1.0)), point(3.0))];
            platforms[0].move_to(point(3.0), Angle::from_turns(point(0.5).x));
            let world = World::new(&level).with_platforms(&platforms);
            let body = Body { radius: 0.3, ends: [[0.0, 0.0], [0.3, 0.9]][round % 2] };
            let (mut nearby, center) = (Nearby::new(world, body), point(3.0));
            nearby.gather(center, Aabb::centered(center, Vec3::splat(6.0)));
            for reach in [0.5, 0.5, 2.0, 2.0, 5.0].repeat(4) {
                let (position, motion) = (center + point(1.0), point(reach));
                let capsule = body.at(position);
                let deepest = nearby.pressing(position).map(|it| it.gap).filter(|&gap| gap <= 0.0);
                let expected = world.overlap(capsule).map(|it| it.gap);
                assert!((deepest.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-4);
                if expected.is_some() {
                    pressed += 1;
                    continue;
                }
                let expected = world.sweep(capsule, motion);
                assert_eq!(nearby.is_free(position, motion), expected.is_none(), "{round}");
                let hit = nearby.sweep(position, motion);
                assert_eq!(hit.map(|it| it.platform), expected.map(|it| it.platform), "{round}");
                if let Some((hit, expected)) = hit.zip(expected) {
                    let off = (hit.t - expected.t) * hit.normal.dot(motion);
                    assert!(off.abs() < 0.1 * SKIN, "{round}: {hit:?}, not {expected:?}");
                }
                if let Some(hit) = hit.filter(|hit| hit.normal.y > 0.3) {
                    let above = hit.point - hit.normal.with_y(0.0) * SKIN + Vec3::Y * 0.05;
                    let top = world.ground_below(above, 0.06).map_or(0.0, |top| top.normal.y);
                    assert!((nearby.level_below(above, 0.06).unwrap_or(0.0) - top).abs() < 1e-4);
                }
                *if hit.is_some() { &mut hits } else { &mut misses } += 1;
                crowded += usize::from(nearby.found.is_full());
            }
        }
        assert!(hits > 500 && misses > 500 && pressed > 500 && crowded > 50);
    }
}
