//! The screens, and what leads from one to another.

use ng64::prelude::*;

use crate::level::BRAZIER;
use crate::{Cues, Event, Level, Records, Run, tour};

// #region screens
/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The island from the sea, and the best times.
    Title,
    /// The opening fly-through.
    Tour,
    /// The game itself.
    Playing,
    /// A menu, with the cursor on one choice.
    Paused(Choice),
    /// The lighthouse shines. If the time made the table, this is its row.
    Ending(Option<usize>),
}
// #endregion screens

/// A line of the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Go on.
    Resume,
    /// A new run.
    Restart,
    /// Back to the title.
    Quit,
}

impl Choice {
    /// From the top down.
    pub const ALL: [Self; 3] = [Self::Resume, Self::Restart, Self::Quit];
}

/// The whole state of the game.
#[derive(Clone)]
pub struct Game {
    /// What is showing.
    pub screen: Screen,
    /// For how many seconds it has been.
    pub age: f32,
    /// The island.
    pub level: Level,
    /// The try that is being played, or shown.
    pub run: Run,
    /// The best times.
    pub records: Records,
    /// Which way the stick or the D-pad was held in the last frame: -1 up, 1 down.
    lean: isize,
    /// A has been held since before play began.
    stale_press: bool,
}

impl Game {
    /// The ending plays for so many seconds before it shows the result.
    pub const RESULT_AFTER: f32 = 3.0;

    /// At the title.
    #[must_use]
    pub fn new(level: Level, records: Records) -> Self {
        Self {
            screen: Screen::Title,
            age: 0.0,
            run: Run::new(&level),
            level,
            records,
            lean: 0,
            stale_press: false,
        }
    }

    /// Plays one frame.
    pub fn update(&mut self, pad: Pad, delta: f32) -> Cues {
        let mut cues = Cues::default();
        let go = pad.is_pressed(Button::START | Button::A);
        let pauses = pad.is_pressed(Button::START) || !pad.is_connected();
        let nudge = if self.screen == Screen::Playing && !pauses { 0 } else { self.nudge(pad) };
        self.age += delta;
        self.stale_press =
            pad.is_held(Button::A) && (self.stale_press || self.screen != Screen::Playing);
        match self.screen {
            Screen::Title | Screen::Tour => self.run.pass_time(delta),
            Screen::Playing if !pauses => {
                // The A that closed a menu is not a jump.
                let jump = pad.is_held(Button::A) && !self.stale_press;
                self.run.update(&self.level, pad, jump, delta, &mut cues);
            }
            Screen::Playing | Screen::Paused(_) | Screen::Ending(_) => {}
        }

        // #region flow
        let next = match self.screen {
            Screen::Title if go => Screen::Tour,
            Screen::Tour if go || self.age >= tour::LENGTH => self.begin(&mut cues),
            Screen::Playing if self.run.is_won() => {
                cues.spawn(Event::Won.at(BRAZIER));
                Screen::Ending(self.records.enter(self.run.score()))
            }
            Screen::Playing if pauses => Screen::Paused(Choice::Resume),
            Screen::Paused(Choice::Resume) if go => Screen::Playing,
            Screen::Paused(Choice::Restart) if go => self.begin(&mut cues),
            Screen::Paused(Choice::Quit) if go => self.quit(),
            Screen::Paused(choice) => {
                Screen::Paused(Choice::ALL[(choice as isize + nudge).rem_euclid(3) as usize])
            }
            Screen::Ending(_) if self.age < Self::RESULT_AFTER + 0.5 => self.screen,
            Screen::Ending(_) if go => self.begin(&mut cues),
            Screen::Ending(_) if pad.is_pressed(Button::B) => self.quit(),
            same => same,
        };
        // #endregion flow
        if next != self.screen {
            (self.screen, self.age) = (next, 0.0);
            if !matches!(next, Screen::Ending(_)) {
                cues.spawn(Event::Chose.at(self.run.fox.position));
            }
        }
        cues
    }

    fn begin(&mut self, cues: &mut Cues) -> Screen {
        self.run = Run::new(&self.level);
        cues.spawn(Event::Began.at(self.run.fox.position));
        Screen::Playing
    }

    fn quit(&mut self) -> Screen {
        self.run = Run::new(&self.level);
        Screen::Title
    }

    /// One step down or up a menu, in the frame in which the stick or the D-pad goes that way.
    fn nudge(&mut self, pad: Pad) -> isize {
        let down = pad.axis(Button::UP, Button::DOWN) - pad.stick().y;
        let lean = isize::from(down > 0.5) - isize::from(down < -0.5);
        if core::mem::replace(&mut self.lean, lean) == lean { 0 } else { lean }
    }
}
