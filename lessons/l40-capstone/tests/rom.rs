//! Lesson 40 in the emulator, on a console with 4 MB.

mod host;

use std::path::Path;

use host::report::{assert_same_game, assert_within_budget, reports};
use host::{FOLDER, NTSC, Twin, with_two_times};
use ng64_test::{Area, Run, lesson};
use ng64_tools::script::Script;

/// The band at the foot of the title, with the best time and the state of the save.
const BAND: Area = Area::new(0, 198, 320, 18);

fn win() -> Run {
    with_two_times().input("win.txt").play()
}

#[test]
fn the_opening_looks_right_and_keeps_to_its_budget() {
    let run = lesson!().play();
    run.check_goldens();
    assert_within_budget(&run);
}

#[test]
fn it_keeps_to_its_budget_on_pal() {
    assert_within_budget(&lesson!().pal().play());
}

#[test]
fn a_whole_game_looks_right_and_keeps_to_its_budget() {
    let run = win();
    run.check_goldens_in("goldens/win");
    assert_within_budget(&run);
    let motor = run.motor(1);
    assert!(motor.len() >= 10 && motor.last() == Some(&false), "each ember rumbles: {motor:?}");
}

#[test]
fn the_best_time_is_the_rules_own_and_outlasts_a_restart() {
    let (run, mut twin) = (win(), Twin::new(NTSC));
    twin.replay(&Script::read(&Path::new(FOLDER).join("win.txt")).unwrap());
    assert_same_game(&reports(&run), &twin);

    let again = run.restart().script("2 shot title\n3 press R\n4 end").play();
    assert_eq!(reports(&again)[0].best, twin.game.run.score().hundredths);
    again.check_goldens_in("goldens/again");
    let first = lesson!().play();
    assert_eq!(reports(&first)[0].best, 0);
    assert!(first.shot("title").within(BAND) != again.shot("title").within(BAND));
}

#[test]
fn the_title_warns_of_a_missing_save_chip() {
    const CORAL: [u8; 3] = [255, 80, 80];
    let without = lesson!().without_save_chip().script("2 shot title").play();
    assert!(without.shot("title").within(BAND).count_of(CORAL) > 50);
    assert_eq!(lesson!().play().shot("title").within(BAND).count_of(CORAL), 0);
}
