//! Lesson 40: Ember Isle, a whole game.

#![no_std]
#![no_main]

extern crate alloc;

mod cast;
mod director;
mod flipbook;
mod hud;
mod juice;
mod lettering;
mod menus;
mod meter;
mod pickups;
mod scenery;
mod sight;
mod sky;
mod sounds;
mod stage;

use ng64::prelude::*;
use rules::{Game, Level, Records};

#[ng64::main]
fn main(mut n64: Console) -> ! {
    // A steady 30 frames a second, which leaves the RDP twice the time to fill each.
    n64.set_frame_interval(2);
    let mut slot = n64.save_slot::<Records>();
    let level = Level::new(collision!("solid.glb").mesh(), collision!("walls.glb").mesh());
    let mut game = Game::new(level, *slot.value());

    let mut stage = stage::Stage::load(n64.viewport());
    let (lettering, mut hud) = (lettering::Lettering::load(), hud::Hud::default());
    let (mut sounds, mut meter) = (sounds::Sounds::start(&mut n64), meter::Meter::new(&mut n64));

    loop {
        let frame = n64.next_frame();
        let (delta, time) = (frame.delta(), frame.time());
        meter.measure(&frame, &game);
        if frame.number() == 0 {
            // This starts the search for a Rumble Pak, so that the first ember need not.
            let _ = frame.pak(Port::One);
        }

        // #region update
        let cues = game.update(frame.pad(Port::One), delta);
        for &cue in cues.iter() {
            stage.react(cue, &frame);
            hud.react(cue, &game.run);
            sounds.react(cue, &stage.camera);
        }
        if game.records != *slot.value() {
            slot.store(&game.records);
        }
        // #endregion update
        stage.update(&game, delta);
        hud.update(delta);
        sounds.update(&game, delta);

        let words = stage.draw(frame.rdpq, &game, time);
        hud.draw(frame.rdpq, &lettering, &game);
        menus::draw(frame.rdpq, &lettering, &game, slot.state(), words);
        meter.draw(frame.rdpq);
        frame.show();
    }
}
