//! A player that does anything at all, and the checks that must hold whatever it does.

use ng64::math::{Capsule, SKIN, Vec3, World};
use ng64::{Button, PadState};
use rules::Screen;

use super::Twin;

/// Seeded random input. It holds each thing for a while, as a hand does, or it would get nowhere.
pub struct Monkey {
    seed: u64,
    pad: PadState,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { seed, pad: PadState::default() }
    }

    /// A number below `limit`, from a linear congruential generator.
    fn below(&mut self, limit: u64) -> u64 {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.seed >> 33) % limit
    }

    pub fn next(&mut self) -> Option<PadState> {
        if self.below(20) == 0 {
            // Mostly ahead, and sometimes further than a real stick goes.
            self.pad.stick_x = self.below(256) as i8;
            self.pad.stick_y = (self.below(200) as i16 - 72) as i8;
        }
        // The profiler's panel would keep frames from being measured.
        for button in Button::all() - Button::L {
            let (down, up) = match button {
                Button::A => (8, 8),
                Button::START => (600, 1),
                _ => (90, 8),
            };
            let odds = if self.pad.buttons.contains(button) { up } else { down };
            if self.below(odds) == 0 {
                self.pad.buttons.toggle(button);
            }
        }
        (self.below(3000) > 0).then_some(self.pad)
    }

    /// Plays, and fails if the fox or the camera ever gets through the level.
    pub fn play(&mut self, twin: &mut Twin, frames: usize) {
        for _ in 0..frames {
            let (before, was) = (twin.game.run.clone(), twin.game.screen);
            twin.step(self.next());
            let (game, frame) = (&twin.game, twin.inputs.len() - 1);
            let (fox, solid) = (&game.run.fox, World::new(&game.level.solid));
            let place = format_args!("in frame {frame}, at {:?}", fox.position);

            let body = Capsule { radius: fox.tuning.radius - SKIN, ..fox.capsule() };
            assert!(solid.overlap(body).is_none(), "the fox is in the level {place}");
            assert!(game.run.follow.eye().y > 0.2, "the camera is under the sea {place}");
            if was == Screen::Playing && before.sunk.is_none() {
                let [from, to] = [&before.fox, fox].map(|fox| fox.position + Vec3::Y * 0.6);
                assert!(solid.is_clear(from, to), "the fox went through the level {place}");
                let sees =
                    World::new(&game.level.walls).is_clear(game.run.follow.eye(), fox.head());
                assert!(sees || game.run.sunk.is_some(), "a wall hides the fox {place}");
            }
        }
    }
}
