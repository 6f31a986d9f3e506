//! Measures a tone as the audio interface played it. `-- --nocapture` shows what sound costs.

use std::f64::consts::TAU;

use ng64_test::{Run, Test, on_libdragon, rom};

const TICKS_PER_SECOND: f64 = 46_875_000.0;

fn number(run: &Run, label: &str) -> f64 {
    run.log().lines().find_map(|line| line.strip_prefix(label)?.trim().parse().ok()).expect(label)
}

/// The left and the right samples.
fn tone(run: &Run) -> [Vec<f64>; 2] {
    let letters: String =
        run.log().lines().filter_map(|line| line.strip_prefix("samples ")).collect();
    let level =
        |four: &[u8]| four.iter().fold(0, |level, letter| level << 4 | i16::from(letter - b'a'));
    [0, 1].map(|side| {
        letters.as_bytes().chunks(4).skip(side).step_by(2).map(|it| level(it).into()).collect()
    })
}

fn check(test: Test) -> Run {
    let run = test.script("1000 end").play();
    run.assert_logged("passed everything");
    let [left, right] = tone(&run);
    assert_eq!(left.len(), 25_600);

    // Pitch, by the CPU's clock, which is the same in every region.
    let rises = left.windows(2).zip(0..).filter(|(pair, _)| pair[0] < 0.0 && pair[1] >= 0.0);
    let rises: Vec<_> =
        rises.map(|(pair, at)| f64::from(at) + pair[0] / (pair[0] - pair[1])).collect();
    let period = (rises[rises.len() - 1] - rises[0]) / (rises.len() - 1) as f64;
    let hertz = left.len() as f64 / period / (number(&run, "tone ticks") / TICKS_PER_SECOND);
    println!("{hertz:.2} Hz");
    assert!((1200.0 * (hertz / 440.0).log2()).abs() < 1.5, "{hertz} Hz");

    // Level and continuity: every sample is on one sine. Half volume, three quarters of it left.
    for (side, share) in [(left, 0.75_f64), (right, 0.25)] {
        for (at, level) in (0..).zip(side) {
            let expected =
                10_000.0 * share.sqrt() * (TAU * (f64::from(at) - rises[0]) / period).sin();
            assert!((level - expected).abs() < 40.0, "sample {at} is {level}, not {expected}");
        }
    }
    run
}

#[test]
fn ntsc_is_in_tune_has_no_gap_and_mixes_eight_voices_in_a_twentieth_of_a_frame() {
    let run = check(rom!("audio-tests"));
    run.log().lines().filter(|line| line.starts_with("cost")).for_each(|line| println!("{line}"));
    // The interrupt does not time its own way in and out, which `make bench` does.
    assert!(number(&run, "cost eight") < 0.05 * 781_250.0 - 5000.0);
    // Where the CPU does not wait for the RSP, twice as many take a third of that.
    assert!(on_libdragon() || number(&run, "cost sixteen") < 0.015 * 781_250.0);
}

#[test]
fn pal_is_in_tune_and_has_no_gap() {
    check(rom!("audio-tests").pal());
}
