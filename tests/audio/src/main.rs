//! Records what the audio interface plays while the game does its worst. `tests/rom.rs` measures the
//! tone; the rest is checked here.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec::Vec;

use ng64::audio::{BUFFER, RATE};
use ng64::prelude::*;
use ng64::rsp::Job;
use ng64::{Instant, TICKS_PER_SECOND};
use ng64_formats::asset::checksum;
use ng64_formats::report::{Line, Timing};
use ng64_machine::{cartridge, cpu, visit};
use ng64_mixer::{CHUNK, Mixer};

mod double {
    ng64::rsp::assemble!("../rsp/src/double.rsp");
}

const LOOPED: SoundStyle = SoundStyle::PLAIN.looped();

struct Rig {
    n64: Console,
    audio: Audio,
    ball: Mesh,
}

/// 400 Hz at 16,000 samples a second, with a peak of 20,000.
fn sine() -> Sound {
    let cycle: Vec<_> =
        (0..40).map(|at| (Angle::from_turns(at as f32 / 40.0).sin() * 20_000.0) as i16).collect();
    ng64::audio::generate(16_000, &cycle)
}

/// Draws so many balls of 2,000 triangles on the RSP, and gives the picture's checksum if asked to.
fn draw(n64: &mut Console, ball: &Mesh, count: u8, look: bool) -> u32 {
    let camera = Camera::perspective(n64.viewport(), Angle::from_degrees(50.0), 1.0, 30.0)
        .looking_at(vec3(0.0, 1.0, 14.0), Vec3::ZERO);
    let frame = n64.next_frame();
    frame.rdpq.clear(Color::BLACK);
    let mut scene = frame.rdpq.rsp_scene(&camera);
    for at in 0..count {
        let place = vec3(f32::from(at % 8) - 3.5, f32::from(at / 8 % 5) - 2.0, 0.0);
        scene.draw(ball, Mat4::from_translation(place), &Material::lit(Color::WHITE));
    }
    let mut sum = 0;
    if look {
        frame.rdpq.read_pixels(|pixels, _| {
            sum = checksum(&pixels.iter().map(|&pixel| (pixel >> 4) as u8).collect::<Vec<_>>());
        });
    }
    frame.show();
    sum
}

impl Rig {
    fn wait_for_recording(&mut self) -> Vec<[i16; 2]> {
        loop {
            if let Some(samples) = self.audio.take_recording() {
                return samples;
            }
        }
    }

    /// Stops everything, and waits until the speaker is silent.
    fn hush(&mut self) {
        self.audio.stop_effects();
        self.audio.stop_music();
        self.audio.record(4 * CHUNK);
        assert_eq!(self.wait_for_recording().last(), Some(&[0, 0]));
    }

    /// Most of half a second: a long frame, long loads, and frames that keep the RSP busy.
    fn misbehave(&mut self) {
        let start = Instant::now();
        while start.elapsed_ticks() < TICKS_PER_SECOND / 10 {}
        drop(Model::load(model!("common/hero.glb")));
        cartridge::read(0, &mut alloc::vec![0; 384 * 1024]);
        for _ in 0..2 {
            draw(&mut self.n64, &self.ball, 32, false);
        }
    }

    /// What is heard must be what another mixer makes on the CPU, undisturbed, sample for sample.
    fn compare(
        &mut self,
        music: &Music,
        effects: &[(&Sound, SoundStyle)],
        chunks: usize,
        meanwhile: fn(&mut Self),
    ) {
        let mut reference = Mixer::default();
        reference.play_music(music, true);
        cpu::without_interrupts(|| {
            self.audio.record((chunks + 4) * CHUNK);
            self.audio.play_music(music);
            for &(sound, style) in effects {
                self.audio.play_with(sound, style);
            }
        });
        meanwhile(self);
        let heard = self.wait_for_recording();
        self.hush();

        for &(sound, style) in effects {
            reference.play(sound, style);
        }
        let first = heard.chunks(BUFFER).position(|buffer| buffer.iter().any(|&it| it != [0, 0]));
        let heard = heard[first.expect("nothing was heard") * BUFFER..].as_chunks::<CHUNK>().0;
        for (number, heard) in heard[..chunks].iter().enumerate() {
            let mut expected = [[0; 2]; CHUNK];
            reference.mix(&mut expected);
            assert!(*heard == expected, "chunk {number} differs");
        }
    }
}

fn log_a_tone(rig: &mut Rig) {
    rig.audio.play_with(&sine(), LOOPED.pitch(1.1).volume(0.5).pan(-0.5));
    rig.audio.record(4 * CHUNK);
    rig.wait_for_recording();
    let start = Instant::now();
    rig.audio.record(RATE as usize * 8 / 10);
    rig.misbehave();
    assert!(rig.audio.take_recording().is_none(), "the recording must outlast the trouble");
    let samples = rig.wait_for_recording();
    log!("tone ticks {}", start.elapsed_ticks());
    rig.hush();
    for row in samples.chunks(64) {
        let Some(mut line) = ng64_machine::log::Line::start() else { break };
        b"samples ".iter().for_each(|&byte| line.put(byte));
        for level in row.as_flattened() {
            // Four letters, from `a` for 0 to `p` for 15.
            [12, 8, 4, 0].iter().for_each(|shift| line.put(b'a' + (level >> shift & 15) as u8));
        }
    }
}

fn a_module_is_the_same_on_both_chips(rig: &mut Rig) {
    let (before, coin) = (rig.audio.effort(), sound!("common/sounds/coin.wav").load());
    let style = |at: usize| SoundStyle::PLAIN.volume(0.1).pitch(0.5 + at as f32 * 0.01).pan(0.3);
    let effects: [_; 16] = core::array::from_fn(|at| (&coin, style(at)));
    rig.compare(&music!("common/sounds/island.xm").load(), &effects, 32, Rig::misbehave);
    let after = rig.audio.effort();
    assert!(
        after.chunks_on_cpu > before.chunks_on_cpu && after.chunks_on_rsp > before.chunks_on_rsp
    );
}

fn a_stream_shares_the_cartridge(rig: &mut Rig) {
    rig.compare(&music!("common/sounds/surf.wav").load(), &[], 32, Rig::misbehave);
}

fn sixteen_fast_voices_take_several_visits(rig: &mut Rig) {
    let sine = sine();
    let bee = sound!("common/sounds/bee.wav").load();
    let effects: Vec<_> = (0..16)
        .map(|at| (if at < 4 { &sine } else { &bee }, LOOPED.pitch(16.0 - at as f32 * 0.1)))
        .collect();
    rig.compare(&music!("common/sounds/island.xm").load(), &effects, 3, |_| ());
}

fn dropped_sounds_give_their_memory_back(rig: &mut Rig) {
    let mut free = [0; 2];
    for free in &mut free {
        drop(sound!("common/sounds/blip.wav").load());
        *free = rig.n64.free_memory();
        rig.audio.play(&sound!("common/sounds/coin.wav").load());
        rig.audio.play_music(&music!("common/sounds/island.xm").load());
        assert!(rig.n64.free_memory() < *free - 100_000);
        rig.hush();
    }
    drop(sound!("common/sounds/blip.wav").load());
    assert_eq!([rig.n64.free_memory(); 2], free);
}

/// Comes back while the RSP is mixing, if the back end lets the game run then.
fn wait_for_mixing() {
    let start = Instant::now();
    while visit::may_linger() && !visit::is_under_way() {
        assert!(start.elapsed_ticks() < TICKS_PER_SECOND / 10, "the CPU waits for every chunk");
    }
}

/// A mesh or a program that comes while the RSP mixes has its turn, and spoils no sample.
fn the_game_may_want_the_rsp_while_it_mixes(rig: &mut Rig) {
    fn interfere(Rig { n64, ball, .. }: &mut Rig) {
        let camera = Camera::perspective(n64.viewport(), Angle::from_degrees(50.0), 1.0, 30.0)
            .looking_at(Vec3::Z * 2.0, Vec3::ZERO);
        let mut job = Job::new(double::CODE, double::DATA);
        let frame = n64.next_frame();
        // In the first turn nothing has been drawn yet, so the RSP has no microcode of its own.
        for (color, is_lit) in [(Color::WHITE, true), (Color::BLACK, false)] {
            job.write(double::NUMBERS, &[1, 2, 3, 4, 5, 6, 7, 8]);
            wait_for_mixing();
            job.run(frame.rdpq);
            assert_eq!(job.read(double::NUMBERS), [2, 4, 6, 8, 10, 12, 14, 16]);

            let mut scene = frame.rdpq.rsp_scene(&camera);
            wait_for_mixing();
            scene.draw(ball, Mat4::IDENTITY, &Material::unlit(color));
            frame.rdpq.read_pixels(|pixels, _| assert_eq!(pixels[120 * 320 + 160] > 1, is_lit));

            // Nothing more is queued, so only the end of the visit can start the RSP on this.
            wait_for_mixing();
            frame.rdpq.wait();
        }
        frame.show();

        // A long loan of the RSP finds it free from its start to its end.
        wait_for_mixing();
        visit::without_lingering(|| {
            let start = Instant::now();
            while start.elapsed_ticks() < TICKS_PER_SECOND / 30 {
                assert!(!visit::is_under_way());
            }
        });
    }
    let bee = sound!("common/sounds/bee.wav").load();
    let effects = [(&bee, LOOPED.volume(0.05)); 16];
    rig.compare(&music!("common/sounds/island.xm").load(), &effects, 20, interfere);
}

/// Nothing may be freed while the RSP could still be reading it.
fn stopping_the_music_waits_for_the_rsp(rig: &mut Rig) {
    rig.audio.play_music(&music!("common/sounds/island.xm").load());
    wait_for_mixing();
    cpu::without_interrupts(|| {
        rig.audio.stop_music();
        assert!(!visit::is_under_way());
    });
    rig.hush();
}

/// Logs the interrupt's ticks for each 60 Hz frame, in a game whose RSP draws for a third of the
/// time, and once in a game whose RSP never rests.
fn log_costs(rig: &mut Rig) {
    let cost = |rig: &mut Rig, name: &str, frames: u32, balls| {
        let (before, start) = (rig.audio.effort(), Instant::now());
        (0..frames).for_each(|_| _ = draw(&mut rig.n64, &rig.ball, balls, false));
        rig.n64.next_frame().rdpq.wait();
        let (ticks, all) = (rig.audio.effort().ticks - before.ticks, start.elapsed_ticks());
        log!(
            "cost {name} {}",
            u64::from(ticks) * u64::from(TICKS_PER_SECOND / 60) / u64::from(all)
        );
        rig.hush();
    };
    cost(rig, "silence", 4, 3);
    let bee = sound!("common/sounds/bee.wav").load();
    for (name, voices, frames, balls) in
        [("eight", 8, 16, 3), ("sixteen", 16, 16, 3), ("busy-eight", 8, 1, 160)]
    {
        for at in 0..voices {
            rig.audio.play_with(&bee, LOOPED.pitch(0.65 + 0.1 * (at % 8) as f32).volume(0.2));
        }
        cost(rig, name, frames, balls);
    }
    rig.audio.play_music(&music!("common/sounds/island.xm").load());
    cost(rig, "module", 24, 3);
    rig.audio.play_music(&music!("common/sounds/surf.wav").load());
    cost(rig, "stream", 16, 3);
}

#[ng64::main]
fn main(mut n64: Console) -> ! {
    let ball = Shape::sphere(0.45, 45).to_mesh();
    let rig = &mut Rig { audio: n64.audio(), n64, ball };

    assert_eq!(visit::may_linger(), rig.n64.backend() == "built-in");
    the_game_may_want_the_rsp_while_it_mixes(rig);
    // Silence takes no visit to the RSP.
    let picture = draw(&mut rig.n64, &rig.ball, 6, true);

    log_a_tone(rig);
    // These do not depend on the region.
    if rig.n64.region() == ng64::Region::Ntsc {
        a_module_is_the_same_on_both_chips(rig);
        a_stream_shares_the_cartridge(rig);
        sixteen_fast_voices_take_several_visits(rig);
        stopping_the_music_waits_for_the_rsp(rig);
        dropped_sounds_give_their_memory_back(rig);
        log_costs(rig);
    }

    rig.audio.play_with(&sine(), LOOPED);
    for _ in 0..3 {
        assert_eq!(
            draw(&mut rig.n64, &rig.ball, 6, true),
            picture,
            "borrowing the RSP spoilt the picture"
        );
    }
    assert_eq!(rig.audio.effort().gaps, 0);
    // The count of gaps can count: a twentieth of a second without interrupts is one.
    let start = Instant::now();
    cpu::without_interrupts(|| while start.elapsed_ticks() < TICKS_PER_SECOND / 20 {});
    rig.hush();
    assert_eq!(rig.audio.effort().gaps, 1);

    log!("passed everything");
    log!("{}", Line::Done(Timing::default()));
    loop {
        rig.n64.next_frame();
    }
}
