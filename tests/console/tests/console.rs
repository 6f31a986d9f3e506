//! Runs the test ROMs.

use ng64_test::{Run, Test, rom};

/// Plays a ROM of `assert!`s, which must log that it passed `count` tests within `frames`.
fn passes(test: Test, count: usize, frames: u32) -> Run {
    let run = test.script(&format!("{frames} end")).play();
    assert_eq!(run.log().lines().filter(|line| line.starts_with("passed ")).count(), count);
    run
}

#[test]
fn floats_give_the_same_answers_as_on_the_host() {
    let run = passes(rom!("floats"), 2, 0);
    let mut console = run.log().lines().filter_map(|line| line.strip_prefix("case "));
    console_tests::float_cases::each(|host| assert_eq!(console.next(), Some(&*host.to_string())));
}

#[test]
fn memory() {
    passes(rom!("memory"), 8, 1).assert_logged("4 MiB");
    passes(rom!("memory").expansion_pak(), 8, 1).assert_logged("8 MiB");
}

#[test]
fn pacing() {
    passes(rom!("pacing"), 3, 56);
    passes(rom!("pacing").pal(), 3, 56);
}

#[test]
fn profiler() {
    passes(rom!("profiler"), 4, 41);
}

#[test]
fn triangles() {
    passes(rom!("triangles"), 5, 5);
}

#[test]
fn gallery() {
    let run = rom!("gallery").script("0 shot flat\n1 shot solid\n2 shot wide").play();
    run.check_goldens_in("goldens/gallery");
}
