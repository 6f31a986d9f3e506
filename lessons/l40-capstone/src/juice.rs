//! Particles, shake and rumble. None of it changes the game.

use ng64::effects::{Effect, Emitter, Particle, Particles, Random, Shake, Spark};
use ng64::prelude::*;
use rules::level::{BRAZIER, LAMP};
use rules::{Cue, Event, Game, Screen};

use crate::pickups::LAMP_LIT;

const fn cone(from: f32, to: f32) -> [Angle; 2] {
    [Angle::from_degrees(from), Angle::from_degrees(to)]
}

const fn fading(young: Color, old: Color) -> [Color; 3] {
    [young, old, old.with_alpha(0)]
}

const DUST: Effect = Effect {
    life: [0.25, 0.4],
    spread: cone(65.0, 85.0),
    radius: 0.2,
    speed: [1.5, 2.5],
    size: [0.2, 0.34, 0.2],
    color: fading(Color::WHITE, Color::rgba(255, 248, 224, 170)),
    ..Effect::PUFF
};
const STARS: Effect = Effect {
    spark: Spark::Star,
    life: [0.3, 0.5],
    speed: [3.0, 4.5],
    size: [0.6, 0.5, 0.1],
    color: fading(Color::WHITE, Color::rgb(255, 232, 96)),
    ..Effect::PUFF
};
const DROPS: Effect = Effect {
    life: [0.5, 0.7],
    spread: cone(10.0, 30.0),
    radius: 0.3,
    speed: [4.5, 7.0],
    gravity: vec3(0.0, -18.0, 0.0),
    drag: 0.0,
    size: [0.45, 0.3, 0.15],
    color: fading(Color::WHITE, Color::rgb(200, 244, 255)),
    ..Effect::PUFF
};
const FIRE: Effect = Effect {
    spark: Spark::Glow,
    spread: cone(0.0, 70.0),
    radius: 0.2,
    gravity: vec3(0.0, 9.0, 0.0),
    size: [1.3, 1.0, 0.3],
    color: fading(Color::rgb(255, 248, 160), Color::rgb(255, 120, 32)),
    ..Effect::PUFF
};
const FIREWORK: Effect = Effect {
    life: [0.9, 1.2],
    speed: [9.0, 11.0],
    gravity: vec3(0.0, -3.0, 0.0),
    size: [1.5, 1.7, 0.7],
    ..STARS
};
const FIREWORK_COLORS: [Color; 3] =
    [Color::rgb(255, 224, 96), Color::rgb(128, 240, 255), Color::rgb(255, 144, 224)];

pub struct Juice {
    pub shake: Shake,
    dust: Particles<8>,
    stars: Particles<10>,
    drops: Particles<12>,
    fire: Particles<12>,
    firework: Particles<12>,
    flames: Emitter,
    random: Random,
}

impl Juice {
    pub const fn new() -> Self {
        Self {
            shake: Shake::new(7.0),
            dust: Particles::new(DUST, 1),
            stars: Particles::new(STARS, 2),
            drops: Particles::new(DROPS, 3),
            fire: Particles::new(FIRE, 4),
            firework: Particles::new(FIREWORK, 5),
            flames: Emitter::new(11.0),
            random: Random::new(6),
        }
    }

    // #region react
    pub fn react(&mut self, Cue { event, at }: Cue, frame: &Frame) {
        match event {
            Event::Landed => self.dust.burst(at, 5),
            Event::Coin => self.stars.burst(at, 4),
            Event::Ember | Event::Stomped | Event::Pinched => self.stars.burst(at, 8),
            Event::Splashed => self.drops.burst(at, 12),
            Event::Jumped | Event::Sprang | Event::Began | Event::Chose | Event::Won => {}
        }
        let (shake, rumble) = match event {
            Event::Sprang | Event::Ember => (0.0, 0.12),
            Event::Stomped => (0.55, 0.1),
            Event::Pinched | Event::Splashed => (0.8, 0.3),
            Event::Won => (0.6, 0.6),
            _ => return,
        };
        self.shake.add(shake);
        frame.rumble(Port::One, rumble);
    }
    // #endregion react

    pub fn update(&mut self, game: &Game, delta: f32) {
        self.shake.update(delta);
        if let Screen::Paused(_) = game.screen {
            return;
        }
        self.dust.update(delta);
        self.stars.update(delta);
        self.drops.update(delta);
        self.fire.update(delta);
        self.firework.update(delta);
        if let Screen::Ending(_) = game.screen {
            self.fire.emit(&mut self.flames, BRAZIER, delta);
            if game.age > LAMP_LIT && self.firework.is_empty() {
                let color = FIREWORK_COLORS[game.age as usize % FIREWORK_COLORS.len()];
                let offset = vec3(self.random.between(-9.0, 1.0), 4.5, -9.0);
                self.firework.effect.color = [Color::WHITE, color, color.with_alpha(90)];
                self.firework.burst(LAMP + offset, 12);
            }
        } else {
            self.fire.clear();
            self.firework.clear();
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.particles(&self.firework);
        scene.particles(&self.fire);
        draw_unless_too_near(scene, &self.dust);
        draw_unless_too_near(scene, &self.drops);
        draw_unless_too_near(scene, &self.stars);
    }
}

/// With a wall behind it, the camera can be in the middle of a burst. Each particle then fills the
/// screen, and takes the RDP an eighth of a frame.
fn draw_unless_too_near<const N: usize>(scene: &mut Scene, particles: &Particles<N>) {
    /// Together they may cover about half of the screen, in units of the lens's focal length squared.
    const MOST_COVER: f32 = 0.7;
    let (eye, mut cover) = (scene.camera().eye(), 0.0);
    for Particle { position, size, .. } in particles.iter() {
        cover += size * size / position.distance_squared(eye);
    }
    if cover < MOST_COVER {
        scene.particles(particles);
    }
}
