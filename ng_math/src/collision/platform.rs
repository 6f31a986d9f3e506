//! Scenery that moves.

use core::f32::consts::FRAC_PI_2;

use super::body::Body;
use super::{Capsule, CollisionMesh, Contact, Triangle};
use crate::{Aabb, Angle, Mat4, Vec2, Vec3, max, min, vec2, vec3};

/// A solid thing that moves, and turns about the vertical: a lift, a ferry, a turntable, a door.
///
/// It remembers where it came from, so that it can carry and push characters all along the way.
/// Call [`Self::move_to`] once in every frame, even to stay still, before they are updated.
#[derive(Clone, Debug)]
pub struct Platform {
    pub(super) mesh: CollisionMesh,
    /// From its origin to its furthest corner.
    reach: f32,
    before: Place,
    now: Place,
}

/// Where a platform is at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    origin: Vec3,
    /// The cosine and the sine of its yaw.
    turn: Vec2,
}

impl Place {
    /// Turns one of the platform's own directions into the world's.
    pub fn turn(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        let Vec2 { x: cos, y: sin } = self.turn;
        vec3(x * cos + z * sin, y, z * cos - x * sin)
    }

    pub fn unturn(&self, direction: Vec3) -> Vec3 {
        Self { turn: vec2(self.turn.x, -self.turn.y), ..*self }.turn(direction)
    }

    pub fn point_to_world(&self, point: Vec3) -> Vec3 {
        self.turn(point) + self.origin
    }

    pub fn point_to_local(&self, point: Vec3) -> Vec3 {
        self.unturn(point - self.origin)
    }

    pub fn capsule_to_local(&self, capsule: &Capsule) -> Capsule {
        Capsule { ends: capsule.ends.map(|end| self.point_to_local(end)), ..*capsule }
    }

    /// The box in the platform's own space that holds a box of the world.
    pub fn region_to_local(&self, region: &Aabb) -> Aabb {
        let (Vec3 { x, y, z }, cos, sin) = (region.size(), self.turn.x.abs(), self.turn.y.abs());
        Aabb::centered(
            self.point_to_local(region.center()),
            vec3(x * cos + z * sin, y, z * cos + x * sin),
        )
    }

    pub fn contact_to_world(&self, Contact { point, normal, gap }: Contact) -> Contact {
        Contact { point: self.point_to_world(point), normal: self.turn(normal), gap }
    }

    /// How far it must turn to face as `later` does.
    pub fn angle_to(&self, later: &Self) -> Angle {
        if self.turn == later.turn { Angle::ZERO } else { self.turn.angle_to(later.turn) }
    }
}

impl Platform {
    /// A platform at rest, with its mesh's origin at `position`.
    #[must_use]
    pub fn new(mesh: CollisionMesh, position: Vec3) -> Self {
        let bounds = mesh.bounds();
        let place = Place { origin: position, turn: Vec2::X };
        Self {
            mesh,
            reach: bounds.min.abs().max(bounds.max.abs()).length(),
            before: place,
            now: place,
        }
    }

    /// Says where it is at the end of this frame. It gets there in a straight line, and turns the
    /// shorter way round.
    pub fn move_to(&mut self, position: Vec3, yaw: Angle) {
        self.before = self.now;
        let turn = if yaw == Angle::ZERO { Vec2::X } else { Vec2::from_angle(yaw) };
        self.now = Place { origin: position, turn };
    }

    /// Puts it somewhere without passing through what lies between, or taking anybody along.
    pub fn teleport(&mut self, position: Vec3, yaw: Angle) {
        self.move_to(position, yaw);
        self.before = self.now;
    }

    /// Where its origin is.
    pub const fn position(&self) -> Vec3 {
        self.now.origin
    }

    /// The model matrix to draw it with.
    pub fn matrix(&self) -> Mat4 {
        let place = &self.now;
        Mat4::from_axes(place.turn(Vec3::X), Vec3::Y, place.turn(Vec3::Z), place.origin)
    }

    /// Where it is when this `moment` of the frame, from 0 to 1, has gone by.
    pub(super) fn place_at(&self, moment: f32) -> Place {
        let (before, now) = (self.before, self.now);
        match moment {
            ..=0.0 => before,
            1.0.. => now,
            _ => Place {
                origin: before.origin.lerp(now.origin, moment),
                turn: before.turn.lerp(now.turn, moment).normalize_or(now.turn),
            },
        }
    }

    /// Whether any of it may come within `distance` of a point during this frame.
    pub(super) fn is_near(&self, point: Vec3, distance: f32) -> bool {
        let moved = (self.now.origin - self.before.origin).abs();
        let within = self.reach + distance + moved.x + moved.y + moved.z;
        point.distance_squared(self.now.origin) <= within * within
    }

    /// Whether any of it may be in a region during this frame.
    #[inline(never)]
    pub(super) fn may_reach(&self, region: &Aabb) -> bool {
        let misses = |before: f32, now: f32, low: f32, high: f32| {
            min(before, now) - self.reach > high || max(before, now) + self.reach < low
        };
        let (before, now, Aabb { min: low, max: high }) =
            (&self.before.origin, &self.now.origin, region);
        !(misses(before.x, now.x, low.x, high.x)
            || misses(before.z, now.z, low.z, high.z)
            || misses(before.y, now.y, low.y, high.y))
    }

    /// Where one of its triangles is nearest to a body, at a `moment` of the frame.
    #[inline(never)]
    pub(super) fn contact(
        &self,
        moment: f32,
        body: &Body,
        at: Vec3,
        triangle: &Triangle,
    ) -> Contact {
        // An upright body is the same whichever way the platform has turned.
        let place = self.place_at(moment);
        place.contact_to_world(body.contact(place.point_to_local(at), triangle))
    }

    /// At least as far as any part of it moves during this frame.
    pub(super) fn travel(&self) -> f32 {
        // An arc of up to half a turn is at most this many times its chord.
        let swing = FRAC_PI_2 * self.reach * self.before.turn.distance(self.now.turn);
        self.before.origin.distance(self.now.origin) + swing
    }
}
