//! The fox, the crabs and the mushrooms: what is lit afresh in each frame.

use lesson_kit::Hero;
use ng64::math::{Quat, damp, max, wrap};
use ng64::prelude::*;
use rules::level::SPRINGS;
use rules::{Crab, Cue, Event, Game, Mood, Screen};

use crate::flipbook::Flipbook;
use crate::sight::{Sight, draw_each, placed};

const SHADOW: Color = Color::rgba(8, 24, 32, 120);

pub struct Cast {
    hero: Flipbook,
    shadow: Mesh,
    crab: Mesh,
    mushroom: Mesh,
    /// How much taller than usual the fox is.
    stretch: f32,
    /// The same for the mushrooms.
    boing: f32,
}

impl Cast {
    pub fn load() -> Self {
        Self {
            hero: Flipbook::load(),
            shadow: Shape::lathe(&[Vec2::ZERO, Vec2::X], 10).to_mesh(),
            crab: Model::load(model!("crab.glb")).parts[0].mesh.clone(),
            mushroom: Model::load(model!("mushroom.glb")).parts[0].mesh.clone(),
            stretch: 0.0,
            boing: 0.0,
        }
    }

    pub fn react(&mut self, cue: Cue) {
        match cue.event {
            Event::Jumped | Event::Stomped => self.stretch = 0.3,
            Event::Landed => self.stretch = -0.35,
            Event::Sprang => (self.stretch, self.boing) = (0.5, -0.7),
            _ => {}
        }
    }

    pub fn update(&mut self, game: &Game, delta: f32) {
        let fox = &game.run.fox;
        let (speed, grounded) = match game.screen {
            Screen::Paused(_) => return,
            Screen::Playing => (fox.speed(), fox.is_grounded()),
            Screen::Title | Screen::Tour | Screen::Ending(_) => (0.0, cheer(game) == 0.0),
        };
        self.hero.animate(speed, grounded, delta);
        self.stretch = damp(self.stretch, 0.0, 0.07, delta);
        self.boing = damp(self.boing, 0.0, 0.12, delta);
    }

    pub fn draw(&self, scene: &mut Scene, sight: &Sight, game: &Game) {
        let lit = Material::lit(Color::WHITE);
        for foot in SPRINGS {
            if let Some(size) = sight.size_at(foot, 1.2) {
                draw_each(
                    scene,
                    &self.mushroom,
                    [placed(foot, Quat::IDENTITY, size, self.boing)],
                    &lit,
                );
            }
        }
        let crabs = game.run.crabs.iter().filter_map(|crab| {
            Some(crab_matrix(crab, sight.size_at(crab.position, 0.9)?, game.run.clock))
        });
        draw_each(scene, &self.crab, crabs, &lit);
        if game.run.sunk.is_none() && sight.may_see(game.run.fox.position, 1.5) {
            self.draw_fox(scene, game);
        }
    }

    fn draw_fox(&self, scene: &mut Scene, game: &Game) {
        let (run, fox) = (&game.run, &game.run.fox);
        let (facing, hidden) = match game.screen {
            Screen::Ending(_) => (Angle::ZERO, false),
            Screen::Playing if wrap(run.shield, 0.2) > 0.12 => (fox.facing, true),
            _ => (fox.facing, run.follow.arm() < Hero::TOO_CLOSE),
        };
        let feet = fox.position + Vec3::Y * cheer(game);
        if !hidden {
            self.hero.draw(scene, placed(feet, Quat::from_rotation_y(facing), 1.1, self.stretch));
        }
        // On level ground there is no need to look for where the shadow falls.
        let below = match fox.ground() {
            Some(ground) if ground.normal.y > 0.99 => Some((fox.position, Quat::IDENTITY)),
            _ => (run.world(&game.level).ground_below(feet + Vec3::Y * 0.3, 12.0))
                .map(|ground| (ground.point, Quat::from_rotation_arc(Vec3::Y, ground.normal))),
        };
        let shadow = below.map(|(point, tilt)| {
            let size = 0.48 / (1.0 + (feet.y - point.y).abs() / 5.0);
            placed(point + Vec3::Y * 0.05, tilt, size, 0.0)
        });
        draw_each(scene, &self.shadow, shadow, &Material::unlit(SHADOW));
    }
}

/// A crab has no bones. It scuttles by hopping and twisting all in one piece.
fn crab_matrix(crab: &Crab, size: f32, clock: f32) -> Mat4 {
    let (steps_a_second, hop, stretch) = match crab.mood {
        Mood::Strolling => (2.5, 0.04, 0.0),
        Mood::Chasing => (4.5, 0.16, 0.0),
        Mood::Flat(_) => (0.0, 0.0, -0.75),
    };
    let step = Angle::from_turns(clock * steps_a_second).sin();
    let turn = Quat::from_rotation_y(crab.facing + Angle::from_degrees(9.0) * step);
    placed(crab.position + Vec3::Y * (hop * step.abs()), turn, size, stretch)
}

/// How high the fox is, as it jumps for joy.
fn cheer(game: &Game) -> f32 {
    let Screen::Ending(_) = game.screen else { return 0.0 };
    0.8 * max(Angle::from_turns(game.age).sin(), 0.0)
}
