//! Lesson 33: fonts and icons that tell the player how the game is going, where any TV shows them.

#![no_std]
#![no_main]

mod game;
mod hud;
mod speech;

use game::{Event, Game};
use hud::Hud;
use ng64::prelude::*;
use speech::Speech;

const WELCOME: &str =
    "Twelve coins in a ring, and all for me! I had better keep off those thistles.";
const OUCH: &str = "Ouch! I did say.";
const ALL_FOUND: &str = "That is every one. Shall we try it faster? Press Start.";

/// Covers what a tube television might hide: all that is outside the safe area.
fn draw_television(rdpq: &mut Rdpq) {
    const CASE: Color = Color::rgba(16, 8, 8, 216);
    let (Rect { min, max }, safe) = (rdpq.screen(), rdpq.safe_area());
    for (min, max) in [
        (min, vec2(max.x, safe.min.y)),
        (vec2(min.x, safe.max.y), max),
        (vec2(min.x, safe.min.y), vec2(safe.min.x, safe.max.y)),
        (vec2(safe.max.x, safe.min.y), vec2(max.x, safe.max.y)),
    ] {
        rdpq.fill_rectangle(Rect { min, max }, CASE);
    }
}

#[ng64::main]
fn main(mut n64: Console) -> ! {
    let (mut game, mut hud, mut speech) = (Game::load(&n64), Hud::load(), Speech::load());
    let mut television = false;
    speech.say(WELCOME);
    loop {
        let frame = n64.next_frame();
        let (pad, delta, time) = (frame.pad(Port::One), frame.delta(), frame.time());
        television ^= pad.is_pressed(Button::Z);
        if pad.is_pressed(Button::B) {
            speech.skip();
        }

        // #region loop
        match game.update(pad, delta) {
            Some(Event::Started) => speech.say(WELCOME),
            Some(Event::Coin) => hud.pop(),
            Some(Event::Hurt) => speech.say(OUCH),
            Some(Event::Won) => {
                hud.pop();
                speech.say(ALL_FOUND);
            }
            None => {}
        }
        hud.update(delta);
        speech.update(delta);

        game.draw(frame.rdpq, time);
        hud.draw(frame.rdpq, &game.score);
        speech.draw(frame.rdpq);
        // #endregion loop
        if television {
            draw_television(frame.rdpq);
        }
        frame.show();
    }
}
