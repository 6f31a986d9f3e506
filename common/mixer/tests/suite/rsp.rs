//! The microcode must give what the CPU gives, bit for bit. It runs on the assembler's simulator.

use std::sync::LazyLock;

use ng64_assembler::{Program, Simulator, assemble};
use ng64_mixer::rsp::{job, order, parts, program};
use ng64_mixer::{CHUNK, Chunk, Engine, GROUP, Run, Volume};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

static PROGRAM: LazyLock<Program> = LazyLock::new(|| {
    assemble(concat!(env!("CARGO_MANIFEST_DIR"), "/rsp/mix.rsp").as_ref()).unwrap()
});

/// Loud noise, so that any wrong sample or rounding shows, and sums overflow.
static SOURCE: LazyLock<Vec<i16>> = LazyLock::new(|| {
    (0..9000_u32).map(|at| (at.wrapping_mul(at).wrapping_mul(0x9E37_79B9) >> 16) as i16).collect()
});

/// Mixes each list of runs in a visit of its own, and gives the chunk and the cycles.
fn on_rsp(visits: &[&[Run<'_>]]) -> (Chunk, u64) {
    // The chunk starts out as rubbish.
    let mut ram = vec![0x55; size_of::<Chunk>()];
    let source = ram.len() as u32;
    ram.extend(SOURCE.iter().flat_map(|sample| sample.to_be_bytes()));
    let mut cycles = 0;
    for (visit, runs) in visits.iter().enumerate() {
        let first = ram.len() as u32;
        for run in *runs {
            parts(run, |part| {
                let address = source + 2 * (SOURCE.len() - part.samples.len()) as u32;
                ram.extend(order(&part, address).unwrap().map(u64::to_be_bytes).as_flattened());
            });
        }
        let words = job(first..ram.len() as u32, 0, visit > 0).map(u32::to_be_bytes);
        let mut rsp = Simulator::new(&PROGRAM, ram);
        rsp.memory[program::JOB..][..16].copy_from_slice(words.as_flattened());
        cycles += rsp.run(1_000_000).unwrap();
        ram = rsp.ram;
    }
    let level = |at: usize| i16::from_be_bytes([ram[2 * at], ram[2 * at + 1]]);
    (std::array::from_fn(|at| [level(2 * at), level(2 * at + 1)]), cycles)
}

fn run() -> impl Strategy<Value = Run<'static>> {
    let step = prop_oneof![1..=16_u32 << 16, 1..=2_u32 << 16, Just(16 << 16)];
    // A step of one sample has a loop of its own, if it starts right on one.
    let own_pitch = (prop_oneof![3 => Just(0), 1 => any::<u16>()], Just(1_u32 << 16));
    let motion = prop_oneof![2 => (any::<u16>(), step), 1 => own_pitch];
    let gains = [[0..=i16::MAX, 0..=i16::MAX], [0..=i16::MAX, 0..=i16::MAX]];
    let (groups, ramp) = ([0..CHUNK / GROUP, 0..CHUNK / GROUP], prop_oneof![0..=8_u8, 0..=40_u8]);
    (0..99_usize, motion, groups, gains, ramp).prop_map(
        |(start, (fraction, step), [a, b], [gain, target], ramp)| {
            let mut volume = Volume { gain: target, slope: [0; 2], target, ramp };
            if ramp > 0 {
                let outputs = i16::from(ramp) * GROUP as i16;
                volume.slope = [0, 1].map(|side| (target[side] - gain[side]) / outputs);
                volume.gain = gain;
            }
            let (groups, volume) = (a.min(b)..a.max(b) + 1, Box::leak(Box::new(volume)));
            Run { samples: &SOURCE[start..], fraction, step, groups, volume }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 72, rng_seed: RngSeed::Fixed(64), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn both_engines_give_the_same_samples(runs in proptest::collection::vec(run(), 4)) {
        let mut expected = [[0; 2]; CHUNK];
        runs.iter().for_each(|run| expected.add(run.clone()));
        prop_assert!(on_rsp(&[&runs[..3], &runs[3..]]).0 == expected);
    }
}

#[test]
fn a_voice_takes_under_four_cycles_a_sample_and_under_two_and_a_half_at_its_own_pitch() {
    let volume = &Volume { gain: [99; 2], slope: [0; 2], target: [99; 2], ramp: 0 };
    for (step, most) in [((1 << 16) + 1, 4.0), (1 << 16, 2.5)] {
        let run = Run { samples: &SOURCE, fraction: 0, step, groups: 0..CHUNK / GROUP, volume };
        let cycles = on_rsp(&[&vec![run; 8]]).1 as f64 / (8 * CHUNK) as f64;
        assert!(cycles < most, "{cycles} cycles at a step of {step:#x}");
    }
}
