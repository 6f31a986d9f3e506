//! Somebody who walks and jumps.

use super::body::Body;
use super::nearby::Nearby;
use super::slide::{Flight, Mover};
use super::{Capsule, Hit, SKIN, World};
use crate::{Aabb, Angle, Mat4, Quat, Vec3, ceil, max, min, sqrt, vec3};

/// A frame longer than this many seconds is taken in several steps. Half of PAL's rate needs one.
const LONGEST_STEP: f32 = 1.0 / 24.0;
/// A frame is never cut into more steps than this.
const MOST_STEPS: f32 = 64.0;

/// A character's size, and how it feels to play. Units are metres and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// Half its width. It walks up steps of two thirds of this.
    pub radius: f32,
    /// From its feet to the top of its head.
    pub height: f32,
    /// Its top speed, as seen from above.
    pub speed: f32,
    /// How much its speed can change in a second, on the ground.
    pub acceleration: f32,
    /// The same in the air.
    pub air_acceleration: f32,
    /// How far it can turn in a second.
    pub turn_speed: Angle,
    /// The steepest ground that it can stand on. Anything steeper is a wall.
    pub steepest_slope: Angle,
    /// How much downward speed it gains in a second.
    pub gravity: f32,
    /// The fastest that it falls.
    pub fall_speed: f32,
    /// How high it jumps with the button held.
    pub jump_height: f32,
    /// Multiplies gravity while it rises with the button let go, so that a tap makes a hop.
    pub jump_cut: f32,
    /// For how long after walking off an edge it can still jump.
    pub coyote_time: f32,
    /// For how long a press in the air is remembered, to jump on landing.
    pub jump_buffer: f32,
}

impl Tuning {
    /// Suits the course's hero. Change a part with `Tuning { speed: 2.0, ..Tuning::HERO }`.
    pub const HERO: Self = Self {
        radius: 0.3,
        height: 1.2,
        speed: 5.0,
        acceleration: 30.0,
        air_acceleration: 15.0,
        turn_speed: Angle::from_turns(2.0),
        steepest_slope: Angle::from_degrees(48.0),
        gravity: 24.0,
        fall_speed: 25.0,
        jump_height: 1.5,
        jump_cut: 2.5,
        coyote_time: 0.12,
        jump_buffer: 0.12,
    };
}

/// What a player, or an enemy's mind, wants in this frame. The default is to stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// Which way to go, in the world. A length of 1 or more is top speed; y is ignored.
    pub direction: Vec3,
    /// Whether the jump button is held. The character notices the press itself.
    pub jump: bool,
}

/// What happened during an update: cues for sound, dust and rumble.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Events {
    /// It jumped.
    pub jumped: bool,
    /// It landed, falling at this speed.
    pub landed: Option<f32>,
    /// A platform pressed it against something else. The platform passes through it; the level
    /// still holds.
    pub crushed: bool,
}

/// An upright capsule that slides along walls, climbs slopes, rides platforms and jumps. It never
/// passes through the level, however fast it goes and however long a frame is.
///
/// ```
/// use ng_math::{Character, CollisionMesh, Intent, Vec3, World, vec3};
///
/// let floor = CollisionMesh::cuboid(vec3(20.0, 0.1, 20.0));
/// let mut hero = Character::new(vec3(0.0, 50.0, 0.0));
/// hero.update(&World::new(&floor), Intent::default(), 10.0);
/// assert!(hero.is_grounded() && hero.position.y > 0.05);
/// ```
#[derive(Clone, Debug)]
pub struct Character {
    /// Where its feet are. To put it elsewhere, use [`Self::teleport`].
    pub position: Vec3,
    /// Its own motion, without a platform's. On the ground, y is zero.
    pub velocity: Vec3,
    /// Its yaw: at zero it faces +z.
    pub facing: Angle,
    /// Its size and its feel.
    pub tuning: Tuning,
    ground: Option<Hit>,
    /// The velocity of the platform that it is on or last left.
    drift: Vec3,
    /// Seconds left in which it may jump.
    may_jump: f32,
    /// Seconds left in which it wants to.
    wants_jump: f32,
    jump_was_held: bool,
    /// Whether it is in the air by its own jump.
    jumping: bool,
}

impl Character {
    /// One of [the hero's size](Tuning::HERO), with its feet at `position`.
    #[must_use]
    pub const fn new(position: Vec3) -> Self {
        Self::tuned(position, Tuning::HERO)
    }

    /// One of any size and feel.
    #[must_use]
    pub const fn tuned(position: Vec3, tuning: Tuning) -> Self {
        Self {
            position,
            velocity: Vec3::ZERO,
            facing: Angle::ZERO,
            tuning,
            ground: None,
            drift: Vec3::ZERO,
            may_jump: 0.0,
            wants_jump: 0.0,
            jump_was_held: false,
            jumping: false,
        }
    }

    /// What it stands on.
    #[must_use]
    pub const fn ground(&self) -> Option<Hit> {
        self.ground
    }

    /// Whether it stands on anything.
    #[must_use]
    pub const fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// How fast it goes, as seen from above.
    #[must_use]
    pub fn speed(&self) -> f32 {
        self.velocity.xz().length()
    }

    /// Its body, to test against pickups and enemies.
    pub fn capsule(&self) -> Capsule {
        Capsule::standing(self.position, self.tuning.radius, self.tuning.height)
    }

    /// The middle of its capsule's upper end: what a camera should follow.
    pub fn head(&self) -> Vec3 {
        self.capsule().ends[1]
    }

    /// The model matrix for a model that stands on its origin and faces +z.
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_rotation_translation(Quat::from_rotation_y(self.facing), self.position)
    }

    /// Puts it somewhere else, at rest.
    pub const fn teleport(&mut self, position: Vec3) {
        let (facing, jump_was_held) = (self.facing, self.jump_was_held);
        *self = Self { facing, jump_was_held, ..Self::tuned(position, self.tuning) };
    }

    /// Throws it into the air: a spring, a blow, a bounce off an enemy.
    pub const fn launch(&mut self, velocity: Vec3) {
        (self.velocity, self.ground) = (velocity, None);
        (self.may_jump, self.jumping) = (0.0, false);
    }

    /// Moves it on by `seconds`. Move the world's platforms first.
    pub fn update(&mut self, world: &World, intent: Intent, seconds: f32) -> Events {
        let mut events = Events::default();
        if !crate::scalar::is_positive(seconds) {
            return events;
        }
        let mut pressed = intent.jump && !self.jump_was_held;
        self.jump_was_held = intent.jump;
        let direction = Some(intent.direction.with_y(0.0)).filter(|it| it.is_finite());
        let direction = direction.unwrap_or_default().clamp_length_max(1.0);
        if direction != Vec3::ZERO {
            let heading = Angle::atan2(direction.x, direction.z);
            self.facing =
                self.facing.turn_towards(heading, self.tuning.turn_speed * seconds).wrapped();
        }

        let Tuning { radius, height, steepest_slope, .. } = self.tuning;
        let mut mover = Mover {
            nearby: Nearby::new(
                World { moment: 0.0, ..*world },
                Body { radius, ends: [radius, max(height - radius, radius)] },
            ),
            steepest: max(steepest_slope.cos(), 0.1),
            feet: self.position,
            velocity: self.velocity,
        };
        let steps = self.steps(world, seconds);
        let seconds = seconds / steps as f32;
        for step in 1..=steps {
            self.ride(&mut mover, step as f32 / steps as f32, seconds);
            events.crushed |= !mover.make_room();
            events.jumped |= self.try_jump(&mut mover, core::mem::take(&mut pressed), seconds);
            events.landed = self.travel(&mut mover, direction, seconds).or(events.landed);
        }
        (self.position, self.velocity) = (mover.feet, mover.velocity);
        events
    }

    /// Enough steps that a jump keeps its curve, and no platform gets far into the capsule in one.
    fn steps(&self, world: &World, seconds: f32) -> u32 {
        let Tuning { radius, height, speed, .. } = self.tuning;
        let range = height + (self.velocity.length() + self.drift.length() + speed) * seconds;
        let region = Aabb { min: self.position, max: self.position }.grown(range);
        let near = world.platforms.iter().filter(|platform| platform.may_reach(&region));
        let travel = near.map(|platform| platform.travel()).fold(0.0, max);
        let steps = max(seconds / LONGEST_STEP, travel / (0.5 * radius));
        if steps > 1.0 { min(ceil(steps), MOST_STEPS) as u32 } else { 1 }
    }

    /// Takes the platforms on to a later `moment`, and goes along with the one underfoot.
    fn ride(&mut self, mover: &mut Mover, moment: f32, seconds: f32) {
        let earlier = core::mem::replace(&mut mover.nearby.world.moment, moment);
        // About as far as it can get in this step, with room to follow a slope up or down.
        let pace = (mover.velocity + self.drift).abs() * seconds;
        let level = pace.xz().length() + 0.25 * pace.y + 8.0 * SKIN;
        let reach = vec3(level, max(pace.y + 8.0 * SKIN, 2.0 * level), level);
        mover.nearby.gather(mover.feet, Aabb { min: mover.feet - reach, max: mover.feet + reach });
        let Some(ground) = self.ground else { return };
        self.drift = Vec3::ZERO;
        if let Some(platform) =
            ground.platform.and_then(|index| mover.nearby.world.platforms.get(index))
        {
            let (from, to) = (platform.place_at(earlier), platform.place_at(moment));
            let carried = to.point_to_world(from.point_to_local(mover.feet)) - mover.feet;
            mover.nearby.world.ignored = ground.platform;
            mover.shove(carried);
            mover.nearby.world.ignored = None;
            self.facing += from.angle_to(&to);
            self.drift = carried / seconds;
        }
    }

    /// Jumps if it has been asked to lately, and has had ground under it lately.
    fn try_jump(&mut self, mover: &mut Mover, pressed: bool, seconds: f32) -> bool {
        if pressed {
            self.wants_jump = self.tuning.jump_buffer;
        }
        if self.is_grounded() {
            self.may_jump = self.tuning.coyote_time;
        }
        let jumps =
            (pressed || self.wants_jump > 0.0) && (self.is_grounded() || self.may_jump > 0.0);
        self.wants_jump = max(self.wants_jump - seconds, 0.0);
        self.may_jump = max(self.may_jump - seconds, 0.0);
        if jumps {
            let take_off = sqrt(2.0 * self.tuning.gravity * self.tuning.jump_height);
            mover.velocity.y = take_off + max(self.drift.y, 0.0);
            (self.ground, self.jumping) = (None, true);
            (self.wants_jump, self.may_jump) = (0.0, 0.0);
        }
        jumps
    }

    /// Walks or flies for one step. If it lands, gives the speed at which it was falling.
    fn travel(&mut self, mover: &mut Mover, direction: Vec3, seconds: f32) -> Option<f32> {
        let (tuning, before) = (&self.tuning, mover.velocity);
        let grip = if self.is_grounded() { tuning.acceleration } else { tuning.air_acceleration };
        mover.velocity = before.with_y(0.0).move_towards(direction * tuning.speed, grip * seconds);
        // The average of the old and the new velocity gives the same curve at every frame rate.
        let stride = before.with_y(0.0).midpoint(mover.velocity) * seconds;
        if let Some(ground) = self.ground {
            self.ground = mover.walk(stride, ground.normal);
            return None;
        }

        let cut = self.jumping && !self.jump_was_held && before.y > 0.0;
        let gravity = tuning.gravity * if cut { tuning.jump_cut } else { 1.0 };
        let climb = max(before.y - gravity * seconds, -tuning.fall_speed);
        mover.velocity.y = climb;
        let motion = (stride + self.drift * seconds).with_y(0.5 * (before.y + climb) * seconds);
        match mover.fly(motion, climb <= 0.0) {
            Flight::Free => None,
            Flight::Wedged => {
                self.may_jump = max(tuning.coyote_time, seconds);
                None
            }
            Flight::Landed(ground, rest) => {
                (mover.velocity.y, self.jumping) = (0.0, false);
                self.ground = mover.walk(rest.with_y(0.0), ground.normal);
                Some(-min(before.y, climb))
            }
        }
    }
}
