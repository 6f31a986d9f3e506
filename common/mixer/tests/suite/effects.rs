//! Voices: pitch, level, loops, ramps and overload.

use ng64_mixer::VOICES;

use super::*;

/// A level that never changes, so that the output shows the gain.
fn steady(level: i16) -> Sound {
    sound(RATE, &[], &[level; 2000])
}

#[test]
fn a_loop_is_one_pure_tone_at_any_rate_and_pitch() {
    for (rate, pitch) in
        [(32_000, 1.0), (22_050, 1.0), (8000, 0.3), (32_000, 1.4983), (32_000, 16.0)]
    {
        let (mut mixer, cycle) = (Mixer::default(), sine(400, 20_000.0));
        mixer.play(&sound(rate, &cycle, &cycle), LEFT.pitch(pitch));
        let [left, right] = listen(&mut mixer, 64);
        let hertz = f64::from(rate) / 400.0 * f64::from(pitch);
        assert!(cents(&left[32..], hertz).abs() < 0.2, "{rate} at {pitch}");
        assert!(impurity(&left[32..], 20_000.0) < 20.0, "{rate} at {pitch}");
        assert_eq!(peak(&right), 0.0);
    }
}

#[test]
fn pan_keeps_the_power_and_volumes_multiply() {
    for pan in [-1.0, -0.5, 0.0, 0.25, 1.0] {
        let mut mixer = Mixer::default();
        mixer.play(&steady(20_000), LOOPED.volume(0.5).pan(pan));
        mixer.set_effects_volume(0.8);
        let [left, right] = listen(&mut mixer, 1).map(|side| side[500]);
        assert!((left.hypot(right) - 8000.0).abs() < 4.0, "{left} and {right}");
        assert!(((right / 8000.0).powi(2) - f64::from(pan + 1.0) / 2.0).abs() < 0.001);
    }
}

#[test]
fn nothing_clicks() {
    let (mut mixer, sound) = (Mixer::default(), steady(16_000));
    let mut heard = vec![0.0];
    let mut expect = |mixer: &mut Mixer, chunks, level: f64, steepness: f64| {
        let start = heard.len() - 1;
        heard.extend(&listen(mixer, chunks)[0]);
        assert!((heard[heard.len() - 1] - level).abs() < 3.0, "it should end at {level}");
        assert!(steepest(&heard[start..]) <= steepness, "on the way to {level}");
    };
    let voice = mixer.play(&sound, LEFT);
    expect(&mut mixer, 1, 16_000.0, 520.0);
    mixer.adjust(voice, LEFT.volume(0.25));
    expect(&mut mixer, 1, 4000.0, 190.0);
    mixer.adjust(voice, LEFT);
    expect(&mut mixer, 1, 16_000.0, 190.0);
    mixer.stop(voice);
    expect(&mut mixer, 1, 0.0, 190.0);
    // A sound whose first and last samples are far from zero.
    let voice = mixer.play(&sound, SoundStyle::PLAIN.pan(-1.0));
    expect(&mut mixer, 3, 16_000.0, 520.0);
    assert!(mixer.is_playing(voice));
    expect(&mut mixer, 1, 0.0, 520.0);
    assert!(!mixer.is_playing(voice));
}

#[test]
fn sixteen_voices_add_up_and_too_much_is_clipped() {
    for (level, sum) in [(1000, 16_000.0), (30_000, 32_767.0), (-30_000, -32_768.0)] {
        let mut mixer = Mixer::default();
        (0..VOICES).for_each(|_| _ = mixer.play(&steady(level), LEFT));
        let [left, _] = listen(&mut mixer, 1);
        assert!(left[32..].iter().all(|sample| (sample - sum).abs() <= 16.0));
        assert!(left.iter().all(|sample| sample * sum >= 0.0), "it wrapped round");
    }
}

#[test]
fn the_oldest_sound_fades_to_make_way_and_loops_are_spared() {
    let (mut mixer, once) = (Mixer::default(), SoundStyle::PLAIN.pan(-1.0));
    let looped = mixer.play(&steady(0), LEFT);
    let oldest = mixer.play(&steady(16_000), once);
    let others: Vec<_> = (2..VOICES).map(|_| mixer.play(&steady(0), once)).collect();
    listen(&mut mixer, 1);
    mixer.play(&steady(0), once);
    assert!(!mixer.is_playing(oldest) && others.iter().all(|&voice| mixer.is_playing(voice)));

    // However many more come, the fade is not cut short, and the old name stops none of them.
    (0..100).for_each(|_| _ = mixer.play(&steady(0), once));
    mixer.stop(oldest);
    assert!(mixer.is_playing(looped) && mixer.voices() == VOICES);
    let [left, _] = listen(&mut mixer, 1);
    assert!(left[0] > 15_900.0 && steepest(&left) < 190.0 && left[200] == 0.0);
}

#[test]
fn wild_numbers_and_tiny_sounds_are_harmless() {
    let mut mixer = Mixer::default();
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30] {
        for sound in
            [sound(1, &[], &[100]), sound(RATE, &[100; 3], &[]), sound(u32::MAX, &[100], &[100])]
        {
            for style in [SoundStyle::PLAIN, LOOPED] {
                mixer.play(&sound, style.pan(wild).pitch(wild));
                mixer.play(&sound, style.volume(wild));
                assert!(
                    listen(&mut mixer, 2)
                        .iter()
                        .all(|side| peak(side) <= 100.0 * (VOICES + 2) as f64)
                );
            }
        }
    }
}

#[test]
fn a_dropped_sound_plays_on_and_is_then_freed() {
    let samples = Rc::new(vec![1000; 1000]);
    let wave = Wave { start: 0, len: 1000, loop_len: 0 };
    let mut mixer = Mixer::default();
    mixer.play(&Sound::new(Effect { rate: RATE, once: wave, looped: wave }, samples.clone()), LEFT);
    assert_eq!(listen(&mut mixer, 2)[0][900], 1000.0);
    assert_eq!(Rc::strong_count(&samples), 2, "mixing must free nothing");
    mixer.tidy();
    assert_eq!(Rc::strong_count(&samples), 1);
}

#[test]
fn playing_without_tidying_frees_nothing_until_there_is_no_room() {
    let samples = Rc::new(vec![1000; 100]);
    let wave = Wave { start: 0, len: 100, loop_len: 0 };
    let mut mixer = Mixer::default();
    mixer.play(&Sound::new(Effect { rate: RATE, once: wave, looped: wave }, samples.clone()), LEFT);
    listen(&mut mixer, 1);
    assert_eq!(mixer.voices(), 0);

    let started = (0..100).map_while(|_| mixer.play_without_tidying(&steady(1000), LEFT)).count();
    assert!((VOICES + 1..100).contains(&started) && Rc::strong_count(&samples) == 2);
    assert!((listen(&mut mixer, 1)[0][100] - 1000.0 * VOICES as f64).abs() <= 16.0);
}
