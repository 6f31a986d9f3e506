//! The line that the ROM logs when R is pressed, and the budget that it is held to.

use ng64_test::{Run, on_libdragon};

use super::Twin;

/// Half of a frame at 60 Hz, in ticks.
const BUDGET: u32 = ng64::TICKS_PER_SECOND / 60 / 2;
/// A frame at 30 Hz, in milliseconds.
const TWO_FRAMES: f64 = 1000.0 / 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub frame: usize,
    /// The bits of the fox's position, before that frame's update.
    pub fox: [u32; 3],
    /// In hundredths of a second, or 0.
    pub best: u32,
    /// Bytes in use.
    pub memory: u32,
    pub cpu: Peak,
    pub rsp: Peak,
}

/// The most that any one frame has taken so far.
#[derive(Clone, Copy, Debug)]
pub struct Peak {
    pub ticks: u32,
    pub frame: u32,
}

pub fn reports(run: &Run) -> Vec<Report> {
    let report = |line: &str| {
        let numbers: Vec<u32> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [frame, x, y, z, best, memory, cpu, cpu_frame, rsp, rsp_frame] = numbers[..] else {
            panic!("{line}")
        };
        let [cpu, rsp] =
            [(cpu, cpu_frame), (rsp, rsp_frame)].map(|(ticks, frame)| Peak { ticks, frame });
        Report { frame: frame as usize, fox: [x, y, z], best, memory, cpu, rsp }
    };
    run.log().lines().filter(|line| line.starts_with("frame ")).map(report).collect()
}

/// Fails unless the console's fox was exactly where the PC's was, at every report.
pub fn assert_same_game(reports: &[Report], played: &Twin) {
    let mut twin = Twin::new(played.delta);
    for report in reports {
        played.inputs[twin.inputs.len()..report.frame].iter().for_each(|&input| twin.step(input));
        let fox = twin.game.run.fox.position.to_array();
        assert_eq!(report.fox.map(f32::from_bits), fox, "in frame {}", report.frame);
    }
}

/// Fails unless every frame up to the last report kept all three processors to their budgets.
pub fn assert_within_budget(run: &Run) {
    let Report { frame, cpu, rsp, .. } = *reports(run).last().expect("the script presses R");
    let fill = run.rdp_costs().iter().map(|cost| cost.milliseconds()).fold(0.0, f64::max);
    let figures = format!("{frame} frames: CPU {cpu:?}, RSP {rsp:?}, RDP {fill:.1} ms");
    println!("{figures}");
    run.assert_on_time();
    assert!(fill > 5.0 && fill < TWO_FRAMES, "{figures}");
    // libdragon's calls cost more. There it has a whole refresh, of the two in a frame.
    let budget = if on_libdragon() { 2 * BUDGET } else { BUDGET };
    assert!([cpu, rsp].iter().all(|peak| (1..budget).contains(&peak.ticks)), "{figures}");
}
