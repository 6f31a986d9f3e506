//! `make soak`: long runs in the emulator, which must break nothing and keep to the budget throughout.

mod host;

use host::bot::Bot;
use host::monkey::Monkey;
use host::report::{Report, assert_same_game, assert_within_budget, reports};
use host::route::ROUTE;
use host::{NTSC, PAL, Twin, with_two_times};
use ng64::Button;
use ng64_test::{Test, lesson};
use rules::{Choice, Event, Screen};

/// Random input seldom gets far from where it starts, so it starts from so many places on the route.
const PLACES: usize = 8;

/// The whole fly-through, with the profiler's panel open for a moment.
fn after_the_tour(delta: f32) -> Twin {
    let mut twin = Twin::new(delta);
    [Button::L, Button::L, Button::START].into_iter().for_each(|button| twin.press(button));
    while twin.game.screen == Screen::Tour {
        twin.idle(1);
    }
    twin
}

fn start_again(twin: &mut Twin) {
    twin.idle(1);
    while twin.game.screen != Screen::Paused(Choice::Restart) {
        let is_paused = matches!(twin.game.screen, Screen::Paused(_));
        twin.press(if is_paused { Button::DOWN } else { Button::START });
    }
    twin.press(Button::START);
}

/// On the PC, every frame is checked for a fall through the world.
fn play_at_random(twin: &mut Twin, frames: usize) {
    let seed = std::env::var("SEED").map_or(7, |seed| seed.parse().expect("SEED is a number"));
    let mut monkey = Monkey::new(seed);
    for place in 0..PLACES {
        start_again(twin);
        *twin = Bot::follow(twin.clone(), &ROUTE[..place * ROUTE.len() / PLACES]).twin;
        monkey.play(twin, frames / PLACES);
    }
    let events = [Event::Jumped, Event::Coin, Event::Ember, Event::Pinched, Event::Stomped];
    for event in events.into_iter().chain([Event::Sprang, Event::Splashed, Event::Began]) {
        println!("{event:?}: {}", twin.count(event));
    }
}

/// The console must not crash, and must play the very same game.
fn replay(mut twin: Twin, console: Test) -> Vec<Report> {
    twin.idle(1);
    twin.press(Button::R);
    let run = console.script(&twin.script(&[])).play();
    let reports = reports(&run);
    assert_same_game(&reports, &twin);
    assert_within_budget(&run);
    reports
}

#[test]
#[ignore = "it takes about 20 minutes: run `make soak`"]
fn random_input_breaks_nothing() {
    let mut twin = after_the_tour(NTSC);
    play_at_random(&mut twin, 20_000);
    let reports = replay(twin, lesson!());

    // The buffers for text grow until each screen has been shown once.
    let (early, late) = reports.split_at(reports.len() / 4);
    let [early, late] = [early, late].map(|part| part.iter().map(|it| it.memory).max().unwrap());
    println!("most memory in use: {early} bytes in the first quarter, {late} after it");
    assert!(late <= early, "the heap has grown");
}

#[test]
#[ignore = "it takes minutes: run `make soak`"]
fn random_input_keeps_to_the_budget_on_pal() {
    let mut twin = after_the_tour(PAL);
    play_at_random(&mut twin, 4000);
    replay(twin, lesson!().pal());
}

#[test]
#[ignore = "it takes minutes: run `make soak`"]
fn every_view_from_the_route_keeps_to_the_budget() {
    for (delta, console) in [(NTSC, with_two_times()), (PAL, with_two_times().pal())] {
        let mut twin = Bot::sightsee(Twin::playing(delta), ROUTE).twin;
        let frames = Bot::follow(Twin::playing(delta), ROUTE).twin.inputs.len();
        assert!(twin.inputs.len() > 2 * frames, "it has hardly looked round");
        // The ending's fireworks.
        twin.idle(300);
        replay(twin, console);
    }
}
