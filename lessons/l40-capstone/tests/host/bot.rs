//! A player that follows waypoints. It has only the pad, but it may try a jump before making it.

use ng64::math::{Angle, Vec2, Vec3, round, vec2};
use ng64::{Button, Pad, PadState};
use rules::{Event, Game, Mover, Screen};

use super::Twin;

/// No step of a route takes longer than this many frames.
const PATIENCE: usize = 300;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Run to this x and z.
    Run(f32, f32),
    /// Jump to this x, y and z, as soon as that works.
    Jump(f32, f32, f32),
    /// Jump on to a platform, as soon as that works.
    Board(Mover),
    /// Jump on the nearest crab.
    Stomp,
    /// Wait for the fox to come down.
    Land,
    Wait(usize),
    /// Have the ROM log a line about itself.
    Report,
    Shot(&'static str),
}

pub struct Bot {
    pub twin: Twin,
    pub shots: Vec<(usize, &'static str)>,
}

/// Plays one frame with the stick towards `goal`, easing off so as to stop there if it `brakes`.
fn head_for(twin: &mut Twin, goal: Vec3, brakes: bool, buttons: Button) {
    let run = &twin.game.run;
    let way = (goal - run.fox.position).with_y(0.0);
    let way = if brakes { (way / 1.1).clamp_length_max(1.0) } else { way.normalize_or_zero() };
    let stick = vec2(way.dot(run.follow.steer(Vec2::X)), way.dot(run.follow.steer(Vec2::Y)));
    // In coarse steps, so that it changes in few frames and the script is short.
    let units = (stick * f32::from(Pad::FULL_TILT + 8)).map(|axis| 10.0 * round(axis / 10.0));
    twin.step(PadState { buttons, stick_x: units.x as i8, stick_y: units.y as i8 });
}

// #region jump
/// Jumps towards a goal in a copy of the game, and keeps the copy if the fox has `arrived`.
/// Otherwise it waits a frame and tries again, which is all that it knows about timing.
fn jump(twin: &mut Twin, goal: impl Fn(&Twin) -> Vec3, arrived: impl Fn(&Twin) -> bool) -> bool {
    (0..PATIENCE).any(|_| {
        twin.idle(1);
        let (mut trial, stomps) = (twin.clone(), twin.count(Event::Stomped));
        for frame in 0..60 {
            let goal = goal(&trial);
            head_for(&mut trial, goal, true, Button::A);
            let (run, bounced) = (&trial.game.run, trial.count(Event::Stomped) > stomps);
            if frame > 0 && run.fox.is_grounded() || run.sunk.is_some() || bounced {
                break;
            }
        }
        arrived(&trial).then(|| *twin = trial).is_some()
    })
}
// #endregion jump

impl Bot {
    pub fn follow(twin: Twin, route: &[Step]) -> Self {
        let mut bot = Self { twin, shots: Vec::new() };
        for &step in route {
            let done = bot.take(step);
            let run = &bot.twin.game.run;
            println!("{:5.1} s  {step:?}  {:.1?}", run.clock, run.fox.position.to_array());
            assert!(done, "the bot is stuck at {step:?}");
        }
        bot
    }

    /// As [`Self::follow`], but wherever it stands on land it first turns the camera right round.
    pub fn sightsee(twin: Twin, route: &[Step]) -> Self {
        let mut bot = Self { twin, shots: Vec::new() };
        for (index, &step) in route.iter().enumerate() {
            assert!(bot.take(step), "the bot is stuck at {step:?}");
            let Game { run, screen, .. } = &bot.twin.game;
            let on_land = run.fox.ground().is_some_and(|ground| ground.platform.is_none());
            if on_land && *screen == Screen::Playing {
                let mut trial = Self { twin: bot.twin.clone(), shots: Vec::new() };
                trial.look_round();
                // The platforms and the crabs have moved on, so see that the rest still works.
                let twin = trial.twin.clone();
                if route[index + 1..].iter().all(|&step| trial.take(step)) {
                    bot.twin = twin;
                }
            }
        }
        bot
    }

    /// With the camera as level as it goes, which brings the most into view.
    fn look_round(&mut self) {
        let mut turned = Angle::ZERO;
        while turned < Angle::FULL_TURN {
            let before = self.twin.game.run.follow.yaw;
            let buttons = Button::C_LEFT | Button::C_UP;
            self.twin.step(PadState { buttons, ..PadState::default() });
            turned += (self.twin.game.run.follow.yaw - before).wrapped().abs();
        }
    }

    fn take(&mut self, step: Step) -> bool {
        let twin = &mut self.twin;
        let fox = |twin: &Twin| twin.game.run.fox.clone();
        let has_won = |twin: &Twin| matches!(twin.game.screen, Screen::Ending(_));
        match step {
            Step::Run(x, z) => (0..PATIENCE).any(|_| {
                head_for(twin, Vec3::new(x, 0.0, z), false, Button::empty());
                fox(twin).position.xz().distance(vec2(x, z)) < 0.4 || has_won(twin)
            }),
            Step::Jump(x, y, z) => {
                let goal = Vec3::new(x, y, z);
                jump(
                    twin,
                    |_| goal,
                    |twin| {
                        let off = fox(twin).position - goal;
                        fox(twin).is_grounded() && off.y.abs() < 0.2 && off.length() < 1.0
                    },
                )
            }
            Step::Board(mover) => {
                let middle = |twin: &Twin| twin.game.run.platforms[mover as usize].position();
                jump(twin, middle, |twin| {
                    let on = fox(twin).ground().and_then(|ground| ground.platform);
                    let off = (fox(twin).position - middle(twin)).xz().length();
                    on == Some(mover as usize) && off < 2.0
                })
            }
            Step::Stomp => {
                let before = twin.count(Event::Stomped);
                let nearest = |twin: &Twin| {
                    let away = |place: &Vec3| place.distance(fox(twin).position);
                    let places = twin.game.run.crabs.iter().map(|crab| crab.position);
                    places.min_by(|a, b| away(a).total_cmp(&away(b))).unwrap()
                };
                jump(twin, nearest, |twin| twin.count(Event::Stomped) > before)
            }
            Step::Land => (0..PATIENCE).any(|_| {
                twin.idle(1);
                fox(twin).is_grounded()
            }),
            Step::Wait(frames) => {
                twin.idle(frames);
                true
            }
            Step::Report => {
                twin.press(Button::R);
                true
            }
            Step::Shot(name) => {
                self.shots.push((twin.inputs.len() - 1, name));
                true
            }
        }
    }
}
