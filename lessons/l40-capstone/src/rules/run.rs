//! One try at the island, from the pier to the lighthouse.

use lesson_kit::{Pool, outdoors};
use ng64::effects::HitStop;
use ng64::math::{
    Character, FollowCamera, Intent, Platform, Sphere, Tuning, World, clamp, damp, max,
};
use ng64::prelude::*;

use crate::level::{self, BRAZIER, CRABS, EMBERS, REFUGES, SPRINGS, START};
use crate::{Crab, Cues, Event, Level, Mood, Mover, Time};

// #region feel
const FOX: Tuning = Tuning {
    speed: 6.5,
    acceleration: 42.0,
    air_acceleration: 26.0,
    gravity: 28.0,
    jump_height: 1.75,
    coyote_time: 0.15,
    jump_buffer: 0.15,
    ..Tuning::HERO
};
/// Pickups are taken from further away than they look.
const REACH: f32 = 1.05;
// #endregion feel

const SPRING_SPEED: f32 = 16.5;
const BOUNCE_SPEED: f32 = 9.0;
/// The fox can wade this deep.
const DEEPEST: f32 = -0.4;
const SHIELD_TIME: f32 = 1.5;
/// A pinch throws the fox up for this long. Coming down from that is not a stomp.
const THROWN_TIME: f32 = 0.6;
/// The degrees above the fox at which the camera looks.
const LOOK_UP: f32 = 12.0;
const STOMP_STOP: f32 = 0.07;
const COINS_LOST: u32 = 3;

/// All that changes during a try. To start again, make a new one.
#[derive(Clone)]
pub struct Run {
    /// The hero.
    pub fox: Character,
    /// The camera is part of the rules, because it decides where the stick points.
    pub follow: FollowCamera,
    /// One for each of [`Mover::ALL`].
    pub platforms: [Platform; 3],
    /// Those still to find.
    pub embers: Pool<Vec3, { EMBERS.len() }>,
    /// Those still to find.
    pub coins: Pool<Vec3, { level::COINS }>,
    /// Those still alive.
    pub crabs: Pool<Crab, { CRABS.len() }>,
    /// The coins that the fox holds.
    pub purse: u32,
    /// Seconds since the start.
    pub clock: f32,
    /// Seconds for which crabs still cannot hurt it.
    pub shield: f32,
    /// Seconds since it fell in the sea, while it is there.
    pub sunk: Option<f32>,
    /// Where it last stood on the level.
    footing: Vec3,
    /// The height at which it last stood on anything.
    perch: f32,
    stop: HitStop,
}

impl Run {
    /// The seconds that each coin takes off the time.
    pub const COIN_WORTH: f32 = 0.5;
    /// The seconds that a fall in the sea costs.
    pub const SINK_TIME: f32 = 0.9;

    pub(crate) fn new(level: &Level) -> Self {
        let mut fox = Character::tuned(START, FOX);
        let mut follow = FollowCamera::new(fox.head());
        (follow.distance, follow.swing, follow.look_up) = (6.0, 0.6, Angle::from_degrees(LOOK_UP));
        (fox.facing, follow.pitch) = (follow.yaw, Angle::from_degrees(-22.0));
        Self {
            fox,
            follow,
            platforms: level.platforms.clone(),
            embers: EMBERS.into_iter().collect(),
            coins: level::coins().collect(),
            crabs: CRABS.into_iter().map(Crab::new).collect(),
            purse: 0,
            clock: 0.0,
            shield: 0.0,
            sunk: None,
            footing: START,
            perch: START.y,
            stop: HitStop::default(),
        }
    }

    /// How many embers the fox has.
    #[must_use]
    pub fn embers_found(&self) -> usize {
        EMBERS.len() - self.embers.iter().count()
    }

    /// Whether only the lighthouse is left.
    #[must_use]
    pub fn has_every_ember(&self) -> bool {
        self.embers.iter().next().is_none()
    }

    /// The time that counts: the clock, less the coins.
    #[must_use]
    pub fn score(&self) -> Time {
        Time::from_seconds(self.clock - self.purse as f32 * Self::COIN_WORTH)
    }

    /// Whether the fox has brought every ember to the brazier.
    #[must_use]
    pub fn is_won(&self) -> bool {
        let is_there = self.fox.position.distance_squared(BRAZIER) < 2.0 * 2.0;
        is_there && self.fox.is_grounded() && self.has_every_ember()
    }

    /// All that the fox can stand on.
    pub fn world<'a>(&'a self, level: &'a Level) -> World<'a> {
        World::new(&level.solid).with_platforms(&self.platforms)
    }

    /// Moves the platforms and the crabs. Behind the title, this is all that happens.
    pub(crate) fn pass_time(&mut self, delta: f32) {
        self.clock += delta;
        for (platform, mover) in self.platforms.iter_mut().zip(Mover::ALL) {
            let (position, yaw) = mover.place(self.clock);
            platform.move_to(position, yaw);
        }
        self.crabs.retain(|crab| crab.update(self.fox.position, delta));
    }

    // #region update
    pub(crate) fn update(
        &mut self,
        level: &Level,
        pad: Pad,
        jump: bool,
        delta: f32,
        cues: &mut Cues,
    ) {
        let delta = self.stop.pass(delta);
        self.pass_time(delta);
        self.shield = max(self.shield - delta, 0.0);
        if let Some(seconds) = self.sunk {
            self.sink(seconds + delta);
        } else {
            let direction = self.follow.steer(pad.stick());
            self.move_fox(level, Intent { direction, jump }, delta, cues);
            self.meet_crabs(cues);
            self.collect(cues);
        }
        self.move_camera(level, pad, delta);
    }
    // #endregion update

    fn move_fox(&mut self, level: &Level, intent: Intent, delta: f32, cues: &mut Cues) {
        let world = World::new(&level.solid).with_platforms(&self.platforms);
        let did = self.fox.update(&world, intent, delta);
        let feet = self.fox.position;
        if did.jumped {
            cues.spawn(Event::Jumped.at(feet));
        } else if did.landed.is_some_and(|speed| speed > 5.0) {
            cues.spawn(Event::Landed.at(feet));
        }
        if let Some(ground) = self.fox.ground() {
            self.perch = feet.y;
            if ground.platform.is_none() {
                self.footing = feet;
            }
        }
        let spring = SPRINGS.into_iter().find(|foot| foot.distance_squared(feet) < 1.15 * 1.15);
        if let Some(foot) = spring.filter(|_| self.fox.velocity.y <= 0.0) {
            self.fox.launch(self.fox.velocity.with_y(SPRING_SPEED));
            cues.spawn(Event::Sprang.at(foot));
        }
        if feet.y < DEEPEST {
            self.sunk = Some(0.0);
            cues.spawn(Event::Splashed.at(feet.with_y(0.0)));
        }
    }

    // #region sink
    fn sink(&mut self, seconds: f32) {
        self.sunk = (seconds < Self::SINK_TIME).then_some(seconds);
        if self.sunk.is_none() {
            let how_far = |refuge: &Vec3| refuge.distance_squared(self.footing);
            let nearest = REFUGES.into_iter().min_by(|a, b| how_far(a).total_cmp(&how_far(b)));
            self.fox.teleport(nearest.unwrap_or(START));
            self.follow.cut_to(self.fox.head());
            self.shield = SHIELD_TIME;
        }
    }
    // #endregion sink

    fn meet_crabs(&mut self, cues: &mut Cues) {
        let fox = &mut self.fox;
        for crab in self.crabs.iter_mut() {
            let near = |body: &Sphere| body.center.distance_squared(fox.position) < 2.0 * 2.0;
            if !crab.body().filter(near).is_some_and(|body| fox.capsule().touches(&body)) {
                continue;
            }
            if fox.velocity.y < 0.0 && self.shield < SHIELD_TIME - THROWN_TIME {
                crab.mood = Mood::Flat(0.0);
                fox.launch(fox.velocity.with_y(BOUNCE_SPEED));
                self.purse += 1;
                self.stop.freeze(STOMP_STOP);
                cues.spawn(Event::Stomped.at(fox.position));
            } else if fox.is_grounded() && self.shield == 0.0 {
                let away = (fox.position - crab.position).with_y(0.0).normalize_or(Vec3::Z);
                fox.launch((away * 8.0).with_y(6.0));
                (self.purse, self.shield) = (self.purse.saturating_sub(COINS_LOST), SHIELD_TIME);
                cues.spawn(Event::Pinched.at(fox.head()));
            }
        }
    }

    fn collect(&mut self, cues: &mut Cues) {
        let middle = self.fox.position + Vec3::Y * (FOX.height / 2.0);
        let mut take = |at: Vec3, event: Event| {
            // Nearly all are ruled out by x alone.
            let off = at - middle;
            let taken = off.x * off.x < REACH * REACH && off.length_squared() < REACH * REACH;
            if taken {
                cues.spawn(event.at(at));
                self.purse += u32::from(event == Event::Coin);
            }
            taken
        };
        self.embers.retain(|&mut at| !take(at, Event::Ember));
        self.coins.retain(|&mut at| !take(at, Event::Coin));
    }

    fn move_camera(&mut self, level: &Level, pad: Pad, delta: f32) {
        let follow = &mut self.follow;
        outdoors::look_around(follow, pad, delta);
        if pad.is_held(Button::Z) {
            follow.yaw = follow.yaw.turn_towards(self.fox.facing, Angle::FULL_TURN * delta);
        }
        // The sea is not solid, so the eye keeps above it by looking down at something that does.
        follow.pitch = follow.pitch.clamp(Angle::from_degrees(-60.0), Angle::from_degrees(-4.0));
        // The higher the fox is over its last ground, the lower the camera looks, to show the landing.
        let rise = clamp(self.fox.position.y - self.perch, 0.0, 3.5);
        let look_up = damp(follow.look_up.degrees(), LOOK_UP - 6.0 * rise, 0.08, delta);
        follow.look_up = Angle::from_degrees(look_up);
        let head = self.fox.head();
        follow.update(&World::new(&level.walls), head.with_y(max(head.y, 0.5)), delta);
    }
}
