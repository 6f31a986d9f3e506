//! A camera that follows somebody about.

use core::f32::consts::LN_2;

use super::body::Body;
use super::nearby::Nearby;
use super::{SKIN, World};
use crate::{Angle, Camera, Vec2, Vec3, ceil, damp, look, max, min, vec3};

/// The pitch stays between looking steeply down and looking a little up.
const PITCHES: [Angle; 2] = [Angle::from_degrees(-75.0), Angle::from_degrees(15.0)];

/// With a shorter arm than this there is little to see but the target or a wall.
const CRAMPED: f32 = 1.5;
/// How far it turns in a second to get out of such a spot.
const ESCAPE_RATE: Angle = Angle::from_degrees(180.0);
/// The fewest directions that it tries in a second, to find the way. Half of PAL's rate needs one in
/// each frame.
const ESCAPE_TRIES: f32 = 24.0;

/// An eye on the end of an arm. It trails its target by the same distance at every frame rate, and
/// comes closer rather than let a wall get between them.
///
/// ```
/// use ng_math::{Camera, CollisionMesh, FollowCamera, Vec3, World};
///
/// let room = CollisionMesh::cuboid(Vec3::splat(4.0));
/// let (mut follow, mut camera) = (FollowCamera::new(Vec3::ZERO), Camera::default());
/// follow.update(&World::new(&room), Vec3::ZERO, 1.0 / 60.0);
/// follow.aim(&mut camera);
/// assert!(room.bounds().contains(camera.eye()));
/// ```
#[derive(Clone, Debug)]
pub struct FollowCamera {
    /// Which way it looks: at zero along +z, at half a turn along -z.
    pub yaw: Angle,
    /// Negative looks down.
    pub pitch: Angle,
    /// How far above the focus it looks, so that the picture shows more of what lies ahead.
    pub look_up: Angle,
    /// The arm's length when nothing is in the way.
    pub distance: f32,
    /// The seconds in which it closes half of the gap to its target. Zero is no lag.
    pub half_life: f32,
    /// The same for the arm, as it grows back after a wall.
    pub recovery: f32,
    /// How much it swings round behind a target that crosses its view: 0 never, 1 as if on a lead.
    pub swing: f32,
    /// The room that it keeps round the eye. It should hold the corners of the near plane, and be
    /// no more than the room round the target.
    pub radius: f32,
    target: Vec3,
    focus: Vec3,
    /// The share of the arm that is in use.
    reach: f32,
    /// The share that was free in the last update.
    free: f32,
    /// How far the search for a way out of a cramped spot has got.
    tried: usize,
    /// The yaw that it has found, until it gets there.
    way_out: Option<Angle>,
}

impl FollowCamera {
    /// A near plane that fits the default radius, with a field of view of up to 55 degrees.
    pub const NEAR: f32 = 0.2;

    /// Above `target` and behind it, looking along -z.
    #[must_use]
    pub const fn new(target: Vec3) -> Self {
        Self {
            yaw: Angle::HALF_TURN,
            pitch: Angle::from_degrees(-20.0),
            look_up: Angle::from_degrees(6.0),
            distance: 5.0,
            half_life: 0.12,
            recovery: 0.25,
            swing: 0.4,
            radius: 0.28,
            target,
            focus: target,
            reach: 1.0,
            free: 1.0,
            tried: 0,
            way_out: None,
        }
    }

    /// Goes to a target at once, with no lag: for after a teleport.
    pub const fn cut_to(&mut self, target: Vec3) {
        (self.target, self.focus, self.reach, self.free) = (target, target, 1.0, 1.0);
    }

    /// Turns the view left and up by these angles. Call it before [`Self::update`].
    pub fn turn(&mut self, yaw: Angle, pitch: Angle) {
        self.yaw = (self.yaw + yaw).wrapped();
        self.pitch = (self.pitch + pitch).clamp(PITCHES[0], PITCHES[1]);
    }

    /// The level direction in the world that a stick means: up is away from the camera.
    pub fn steer(&self, stick: Vec2) -> Vec3 {
        let (sin, cos) = self.yaw.sin_cos();
        vec3(sin, 0.0, cos) * stick.y + vec3(-cos, 0.0, sin) * stick.x
    }

    /// Follows `target`, such as a [character's head](crate::Character::head), for `seconds`.
    pub fn update(&mut self, world: &World, target: Vec3, seconds: f32) {
        let moved = target - self.target;
        if seconds > 0.0 {
            // #region lag
            // Behind a steady target the focus settles at a fixed lag. Damping the difference from
            // that lag is exact; damping towards the target would trail further at high rates.
            let lag = moved * (self.half_life / LN_2 / seconds);
            let behind = damp(self.target - self.focus, lag, self.half_life, seconds);
            self.focus = target - behind;
            // #endregion lag
        }
        self.target = target;
        let ball = &mut Nearby::new(*world, Body { radius: self.radius, ends: [0.0; 2] });
        // What the last update found decides how it turns, so the arm is seldom swept twice.
        if self.swing > 0.0 && self.distance * self.free < CRAMPED {
            self.escape(ball, max(seconds, 0.0));
        } else {
            (self.tried, self.way_out) = (0, None);
        }
        let known = if self.free >= 1.0 { self.swing_behind(ball, moved) } else { None };

        // #region walls
        let free = known.unwrap_or_else(|| self.free_share(ball));
        self.reach = damp(self.reach, 1.0, self.recovery, max(seconds, 0.0));
        // Coming in cannot wait, or a frame would be drawn from inside the wall.
        self.reach = min(self.reach, free);
        // #endregion walls
        self.free = free;
    }

    /// Turns towards the nearest direction that has room for a useful arm, if there is one. To try
    /// them all would make one frame slow, so each goes on from where the last left off.
    #[inline(never)]
    fn escape(&mut self, ball: &mut Nearby, seconds: f32) {
        /// Straight ahead, and then further to each side in turn: in wide steps, and then between
        /// those for a narrow gap.
        const TURNS: [i8; 24] = [
            0, 2, -2, 4, -4, 6, -6, 8, -8, 10, -10, 12, 1, -1, 3, -3, 5, -5, 7, -7, 9, -9, 11, -11,
        ];
        const STEP: Angle = Angle::from_degrees(15.0);
        for _ in 0..min(ceil(ESCAPE_TRIES * seconds), TURNS.len() as f32) as u32 {
            if self.way_out.is_some() {
                break;
            }
            let yaw = self.yaw + STEP * f32::from(TURNS[self.tried]);
            let arm = look(yaw, self.pitch) * -min(CRAMPED, self.distance);
            if ball.is_free(self.target, arm) {
                (self.way_out, self.tried) = (Some(yaw), 0);
            } else {
                self.tried = (self.tried + 1) % TURNS.len();
            }
        }
        if let Some(goal) = self.way_out {
            let most = ESCAPE_RATE * seconds;
            self.way_out = ((goal - self.yaw).wrapped().abs() > most).then_some(goal);
            self.yaw = self.yaw.turn_towards(goal, most).wrapped();
        }
    }

    /// How much of the way to the wanted eye is free, from 0 to 1.
    fn free_share(&self, ball: &mut Nearby) -> f32 {
        // #region ball
        ball.sweep(self.target, self.wanted_eye() - self.target).map_or(1.0, |hit| hit.t)
        // #endregion ball
    }

    /// Turns after a target that has crossed the view, but never by itself into a wall. If it
    /// turns, it gives the free share, which it has had to find out.
    fn swing_behind(&mut self, ball: &mut Nearby, moved: Vec3) -> Option<f32> {
        let (before, across) = (self.yaw, moved.dot(self.steer(Vec2::X)));
        if (across * self.swing).abs() > 0.001 * SKIN {
            self.yaw = (before - Angle::atan2(across, self.distance) * self.swing).wrapped();
            if ball.is_free(self.target, self.wanted_eye() - self.target) {
                return Some(1.0);
            }
            self.yaw = before;
        }
        None
    }

    /// Where the eye would be if there were no walls.
    pub fn wanted_eye(&self) -> Vec3 {
        self.focus - look(self.yaw, self.pitch) * self.distance
    }

    /// Where the eye is.
    pub fn eye(&self) -> Vec3 {
        self.target.lerp(self.wanted_eye(), self.reach)
    }

    /// The point that trails the target.
    pub const fn focus(&self) -> Vec3 {
        self.focus
    }

    /// How long the arm is now. Leave the hero undrawn when it is very short.
    #[must_use]
    pub fn arm(&self) -> f32 {
        self.distance * self.reach
    }

    /// Puts a camera at the eye, looking along the arm and a little up.
    pub fn aim(&self, camera: &mut Camera) {
        let rotation = crate::Quat::facing(look(self.yaw, self.pitch + self.look_up), Vec3::Y);
        camera.set_pose(crate::Pose { eye: self.eye(), rotation });
    }
}
