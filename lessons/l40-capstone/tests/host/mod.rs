//! The game on a PC: the same rules and the same level as the ROM's, with no emulator.

#![allow(dead_code, reason = "each test program uses a part of this")]

pub mod bot;
pub mod monkey;
pub mod report;
pub mod route;

use std::path::Path;
use std::sync::OnceLock;

use ng64::math::CollisionMesh;
use ng64::{Pad, PadState};
use ng64_formats::asset::Header;
use ng64_formats::lz4::Progress;
use ng64_test::{Test, lesson};
use ng64_tools::library::Library;
use ng64_tools::script::Script;
use rules::{Cue, Game, Level, Records, Time};

pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
/// The seconds that a frame lasts in a replay, worked out as the console does.
pub const NTSC: f32 = 2.0 * (1.0 / 60.0);
pub const PAL: f32 = 2.0 * (1.0 / 50.0);

/// The bytes of a collision mesh, from the converter that makes the ROM's.
fn convert(name: &str) -> Vec<u8> {
    let (input, folder) =
        (Path::new(FOLDER).join("assets").join(name), tempfile::tempdir().unwrap());
    let output = folder.path().join("mesh");
    let arguments = ["convert".as_ref(), input.as_ref(), output.as_ref(), "collision".as_ref()];
    let library = Library::at(&Path::new(FOLDER).join("../.."));
    ng64_tools::assets::run_converter(&library, &arguments).unwrap();
    let asset = std::fs::read(output).unwrap();
    let header = Header::from_bytes(&asset).unwrap();
    let (stored, _) = header.verify(&asset[Header::SIZE..]).unwrap();
    if !header.is_compressed() {
        return stored.to_vec();
    }
    let mut body = vec![0; header.body_len as usize];
    assert!(Progress::default().advance(stored, &mut body, header.body_len as usize));
    body
}

pub fn level() -> Level {
    static BYTES: OnceLock<[Vec<u8>; 2]> = OnceLock::new();
    let bytes = BYTES.get_or_init(|| ["solid.glb", "walls.glb"].map(convert));
    let [solid, walls] = bytes.each_ref().map(|bytes| CollisionMesh::from_bytes(bytes).unwrap());
    Level::new(solid, walls)
}

/// The ROM with two slow times saved, so that the ending has a full table to draw.
pub fn with_two_times() -> Test {
    let times = [Some(48.2), Some(75.5), None].map(|time| time.map(Time::from_seconds));
    lesson!().save(&ng64::save::image(&Records { times }))
}

/// A game and its pad. A clone is a saved state, to try something out on.
#[derive(Clone)]
pub struct Twin {
    pub game: Game,
    pub delta: f32,
    /// What the pad has done in each frame so far.
    pub inputs: Vec<Option<PadState>>,
    /// What has happened so far, and in which frame.
    pub cues: Vec<(usize, Cue)>,
    pad: Pad,
}

impl Twin {
    pub fn new(delta: f32) -> Self {
        let game = Game::new(level(), Records::default());
        Self { game, delta, inputs: Vec::new(), cues: Vec::new(), pad: Pad::default() }
    }

    pub fn step(&mut self, input: impl Into<Option<PadState>>) {
        let (frame, input) = (self.inputs.len(), input.into());
        self.pad.update(input);
        self.inputs.push(input);
        self.cues.extend(self.game.update(self.pad, self.delta).iter().map(|&cue| (frame, cue)));
    }

    pub fn idle(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.step(PadState::default()));
    }

    pub fn press(&mut self, buttons: ng64::Button) {
        self.step(PadState { buttons, ..PadState::default() });
        self.idle(1);
    }

    /// On the pier, with the clock just started.
    pub fn playing(delta: f32) -> Self {
        let mut twin = Self::new(delta);
        twin.press(ng64::Button::START);
        twin.press(ng64::Button::START);
        twin
    }

    pub fn replay(&mut self, script: &Script) {
        for step in script.steps() {
            while self.inputs.len() < step.frame as usize {
                self.step(self.inputs[self.inputs.len() - 1]);
            }
            self.step(step.pads[0]);
        }
    }

    pub fn count(&self, event: rules::Event) -> usize {
        self.cues.iter().filter(|(_, cue)| cue.event == event).count()
    }

    /// An input script that does all that again, and takes these shots.
    pub fn script(&self, shots: &[(usize, &str)]) -> String {
        let (mut lines, mut before) = (Vec::new(), PadState::default());
        for (frame, &input) in self.inputs.iter().enumerate() {
            let now = input.unwrap_or_default();
            if (now.stick_x, now.stick_y) != (before.stick_x, before.stick_y) {
                lines.push(format!("{frame} stick {} {}", now.stick_x, now.stick_y));
            }
            let changes =
                [("hold", now.buttons - before.buttons), ("release", before.buttons - now.buttons)];
            for (verb, buttons) in changes {
                lines
                    .extend(buttons.iter_names().map(|(name, _)| format!("{frame} {verb} {name}")));
            }
            if input.is_none() {
                lines.extend([format!("{frame} unplug"), format!("{} plug", frame + 1)]);
            }
            let here = shots.iter().filter(|shot| shot.0 == frame);
            lines.extend(here.map(|(_, name)| format!("{frame} shot {name}")));
            before = now;
        }
        format!("{}\n{} end\n", lines.join("\n"), self.inputs.len() - 1)
    }
}
