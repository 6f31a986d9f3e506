//! Moves a character's capsule through the world, sliding along what it meets.
//!
//! Every change of position here is a sweep. That is why nothing is ever passed through.

use super::nearby::Nearby;
use super::nearest::TINY;
use super::{Hit, SKIN};
use crate::{Vec3, max, min, vec3};

/// The most surfaces that one move slides along. Whatever is left of it then is dropped.
const MOST_SLIDES: usize = 4;
/// An edge holds a capsule up until the normal there has this y. So a character also walks up
/// steps as high as two thirds of its radius.
const EDGE_HOLD: f32 = 1.0 / 3.0;
/// Two normals with a larger dot product than this belong to one surface.
const ALIKE: f32 = 0.98;

/// A capsule on the move.
pub(super) struct Mover<'a> {
    pub nearby: Nearby<'a>,
    /// The y of the normal of the steepest ground.
    pub steepest: f32,
    pub feet: Vec3,
    /// It loses the part that goes into each surface.
    pub velocity: Vec3,
}

/// How a move through the air ends.
pub(super) enum Flight {
    Free,
    /// On the ground, with this much of the move left.
    Landed(Hit, Vec3),
    /// Held up between surfaces that are too steep to stand on.
    Wedged,
}

// #region along
/// What is left of a vector without the part that goes into a surface.
fn along(vector: Vec3, normal: Vec3) -> Vec3 {
    vector - normal * min(vector.dot(normal), 0.0)
}
// #endregion along

impl Mover<'_> {
    /// Goes as far along `motion` as is free.
    fn advance(&mut self, motion: Vec3) -> Option<Hit> {
        if motion.length_squared() <= TINY {
            return None;
        }
        let hit = self.nearby.sweep(self.feet, motion);
        self.feet += motion * hit.map_or(1.0, |hit| hit.t);
        hit
    }

    /// Whether it can stand on what it has hit.
    fn is_ground(&self, hit: &Hit) -> bool {
        // On an edge the normal leans, however level the top is. Look at the top itself.
        let top_is_level = || {
            let above = hit.point - hit.normal.with_y(0.0) * SKIN + Vec3::Y * (5.0 * SKIN);
            self.nearby.level_below(above, 10.0 * SKIN).is_some_and(|y| y >= self.steepest)
        };
        hit.normal.y >= self.steepest || (hit.normal.y >= EDGE_HOLD && top_is_level())
    }

    /// Moves in any direction. If it `may_land`, it stops at the first ground.
    pub fn fly(&mut self, mut motion: Vec3, may_land: bool) -> Flight {
        let (start, sinking) = (self.feet.y, motion.y < 0.0);
        let (mut previous, mut cornered) = (None::<Vec3>, false);
        for _ in 0..MOST_SLIDES {
            let Some(hit) = self.advance(motion) else { break };
            motion *= 1.0 - hit.t;
            if may_land && self.is_ground(&hit) {
                return Flight::Landed(hit, motion);
            }
            // Pushing at a steep slope must not lift it, or it could jump its way up a cliff.
            let lifted = along(motion, hit.normal).y > max(motion.y, 0.0);
            if lifted && hit.normal.y < self.steepest {
                let wall = hit.normal.with_y(0.0).normalize();
                (motion, self.velocity) = (along(motion, wall), along(self.velocity, wall));
            }
            let rising = max(self.velocity.y, 0.0);
            (motion, self.velocity) = (along(motion, hit.normal), along(self.velocity, hit.normal));
            // Between two surfaces, the only way on is along the crease where they meet.
            let opposes = |other: &Vec3| motion.dot(*other) < 0.0 && other.dot(hit.normal) < ALIKE;
            if let Some(previous) = previous.filter(opposes) {
                let crease = previous.cross(hit.normal).normalize();
                motion = crease * motion.dot(crease);
                self.velocity = crease * self.velocity.dot(crease);
                cornered = true;
            }
            // Running at a slope must not throw it into the air.
            self.velocity.y = min(self.velocity.y, rising);
            previous = Some(hit.normal);
        }
        let held = sinking && cornered && start - self.feet.y < 0.1 * SKIN;
        if held { Flight::Wedged } else { Flight::Free }
    }

    /// Moves by a level `stride` over ground that has this `normal`, up and down with it. Gives the
    /// ground that it ends on.
    pub fn walk(&mut self, mut stride: Vec3, mut normal: Vec3) -> Option<Hit> {
        let (start, longest) = (self.feet.y, stride.length() / self.steepest);
        let mut previous = Vec3::ZERO;
        for _ in 0..MOST_SLIDES {
            // How much the ground rises for each unit of x and of z.
            let slope = vec3(normal.x, 0.0, normal.z) * (-1.0 / normal.y);
            let motion = stride.with_y(slope.dot(stride)).clamp_length_max(longest);
            let Some(hit) = self.advance(motion) else { break };
            stride *= 1.0 - hit.t;
            if self.is_ground(&hit) {
                normal = hit.normal;
                continue;
            }
            // Follow the line where the wall meets the ground, so that a steep slope is not climbed.
            let wall = (hit.normal.with_y(0.0) + slope * hit.normal.y).normalize();
            (stride, self.velocity) = (along(stride, wall), along(self.velocity, wall));
            if wall == Vec3::ZERO || stride.dot(previous) < -0.01 * SKIN {
                self.velocity = Vec3::ZERO;
                break;
            }
            previous = wall;
        }
        // Keep to the ground over a crest and down a slope, but not over a cliff.
        let drop = max(self.feet.y - start, 0.0) + longest + 4.0 * SKIN;
        let (feet, velocity) = (self.feet, self.velocity);
        let flight = self.fly(Vec3::NEG_Y * drop, true);
        self.velocity = velocity;
        if let Flight::Landed(ground, _) = flight {
            return Some(ground);
        }
        self.feet = feet;
        None
    }

    /// Moves without any effect on its velocity.
    pub fn shove(&mut self, motion: Vec3) {
        let velocity = self.velocity;
        self.fly(motion, false);
        self.velocity = velocity;
    }

    /// Gets out of whatever has moved into it. Gives `false` if there is no room to.
    pub fn make_room(&mut self) -> bool {
        let mut depth = 0.0;
        for _ in 0..MOST_SLIDES {
            let Some(contact) = self.nearby.pressing(self.feet) else { return true };
            depth = -contact.gap;
            let (start, push) = (self.feet, depth + SKIN);
            self.shove(contact.normal * push);
            let gain = (self.feet - start).dot(contact.normal) / push;
            if gain < 0.75 {
                // It is squeezed against something. Each push would gain as little by sliding along
                // that, so one longer push stands for them all.
                if gain > 0.05 {
                    self.shove(contact.normal * (push * min(1.0 / gain - 1.0, 3.0)));
                }
                depth -= (self.feet - start).dot(contact.normal);
                break;
            }
        }
        depth < 0.5 * self.nearby.body.radius
    }
}
