//! What comes out of the player's audio interface, which is what the page's speaker gets.

use std::path::Path;

use anyhow::{Context, Result};
use ng64_formats::pad::{Button, PadState};
use ng64_player::Console;
use ng64_tools::build::{Backend, Builder};
use ng64_tools::workspace::Workspace;

fn power_on(name: &str) -> Result<Console> {
    let workspace = Workspace::containing(Path::new(env!("CARGO_MANIFEST_DIR")))?;
    let rom = Builder::new(&workspace, Backend::Builtin)?.build_one(workspace.program(name)?)?;
    Console::power_on(rom.image.bytes().to_vec()).context("it does not boot")
}

#[test]
fn lesson_32_is_heard_even_while_it_is_frozen() -> Result<()> {
    let mut console = power_on("l32-audio")?;
    (0..60).for_each(|_| console.run(1));
    console.sound().samples.clear();
    console.sockets().pads[0] = Some(PadState { buttons: Button::Z, stick_x: 0, stick_y: 0 });
    (0..60).for_each(|_| console.run(1));

    let sound = console.sound();
    let seconds = sound.samples.len() as f64 / f64::from(sound.rate);
    assert!((seconds - 60.0 / 59.83).abs() < 0.002, "{seconds} s of sound in sixty refreshes");
    for stretch in sound.samples.as_chunks::<512>().0 {
        assert!((0..2).all(|side| stretch.iter().any(|sample| sample[side].unsigned_abs() > 500)));
    }
    Ok(())
}

/// The tests in ares rely on `Audio::record`. Here it is held against the interface itself.
#[test]
fn a_recording_is_what_was_played() -> Result<()> {
    let mut console = power_on("audio-tests")?;
    (0..150).for_each(|_| console.run(1));
    let log = String::from_utf8_lossy(console.log()).into_owned();
    let recorded: String = log.lines().filter_map(|line| line.strip_prefix("samples ")).collect();
    assert_eq!(recorded.len(), 8 * 25_600, "{:?}", log.lines().next_back());

    let letters =
        |level: &i16| [12, 8, 4, 0].map(|shift| char::from(b'a' + (level >> shift & 15) as u8));
    let played: String = console.sound().samples.as_flattened().iter().flat_map(letters).collect();
    assert!(played.contains(&recorded));
    Ok(())
}

#[test]
fn lesson_34_jumps_aloud_unless_its_sound_is_switched_off() -> Result<()> {
    for (switch, is_heard) in [(Button::empty(), true), (Button::B, false)] {
        let mut console = power_on("l34-juice")?;
        for (buttons, refreshes) in [(Button::empty(), 60), (switch, 6), (Button::A, 30)] {
            console.sound().samples.clear();
            console.sockets().pads[0] = Some(PadState { buttons, stick_x: 0, stick_y: 0 });
            (0..refreshes).for_each(|_| console.run(1));
        }
        let samples = console.sound().samples.as_flattened();
        assert!(!samples.is_empty());
        assert_eq!(samples.iter().any(|level| level.unsigned_abs() > 500), is_heard);
    }
    Ok(())
}
