//! All that is seen in three dimensions.

use ng64::math::Viewport;
use ng64::prelude::*;
use rules::{Cue, Game};

use crate::cast::Cast;
use crate::director;
use crate::juice::Juice;
use crate::pickups::Pickups;
use crate::scenery::Scenery;
use crate::sight::Sight;
use crate::sky::{Daylight, Sky};

pub struct Stage {
    pub camera: Camera,
    screen: Viewport,
    sky: Sky,
    scenery: Scenery,
    cast: Cast,
    pickups: Pickups,
    juice: Juice,
}

impl Stage {
    pub fn load(screen: Viewport) -> Self {
        Self {
            camera: director::camera(screen),
            screen,
            sky: Sky::load(),
            scenery: Scenery::load(),
            cast: Cast::load(),
            pickups: Pickups::load(),
            juice: Juice::new(),
        }
    }

    pub fn react(&mut self, cue: Cue, frame: &Frame) {
        self.cast.react(cue);
        self.juice.react(cue, frame);
    }

    pub fn update(&mut self, game: &Game, delta: f32) {
        self.cast.update(game, delta);
        self.juice.update(game, delta);
    }

    /// Gives the words of the fly-through, if there are any.
    // In `main`, the scene would be lost among 14 KiB of other locals, and share the CPU's cache
    // with the stack that drawing uses.
    #[inline(never)]
    pub fn draw(&mut self, rdpq: &mut Rdpq, game: &Game, time: f32) -> &'static str {
        let Self { camera, screen, sky, scenery, cast, pickups, juice } = self;
        // #region draw
        let words = director::aim(camera, game, time);
        camera.set_viewport(screen.with_center(screen.center() + juice.shake.offset()));
        let (light, sight) = (Daylight::of(game), Sight::of(camera));
        let mut scene = sky.begin(rdpq, camera, light, time);
        scenery.draw(&mut scene, &sight, &game.run, light, time);
        cast.draw(&mut scene, &sight, game);
        pickups.draw(&mut scene, &sight, game, time);
        juice.draw(&mut scene);
        // #endregion draw
        words
    }
}
