//! The profiler of lesson 37. L shows it, and R writes a line about the game to the log.

use ng64::Profiler;
use ng64::prelude::*;
use rules::Game;

pub struct Meter {
    profiler: Profiler,
    shown: bool,
    /// Whether the last frame was all the game's own work, with no panel to draw and no line to write.
    counts: bool,
    /// The most ticks that such a frame has taken, and its number.
    cpu: (u32, u32),
    rsp: (u32, u32),
}

impl Meter {
    pub fn new(n64: &mut Console) -> Self {
        Self { profiler: n64.profiler(), shown: false, counts: false, cpu: (0, 0), rsp: (0, 0) }
    }

    pub fn measure(&mut self, frame: &Frame, game: &Game) {
        let (pad, number) = (frame.pad(Port::One), frame.number());
        let last = self.profiler.measure(frame);
        // The first frame was part of loading: it made the depth buffer, and started the RSP.
        if number <= 1 {
            self.profiler.reset();
        } else if self.counts {
            self.cpu = self.cpu.max((last.cpu, number - 1));
            self.rsp = self.rsp.max((last.rsp, number - 1));
        }
        self.shown ^= pad.is_pressed(Button::L);
        self.counts = !self.shown && !pad.is_pressed(Button::R);
        if pad.is_pressed(Button::R) {
            // As bits, so that a test can tell whether a PC gets exactly the same.
            let [x, y, z] = game.run.fox.position.to_array().map(f32::to_bits);
            let best = game.records.times[0].map_or(0, |time| time.hundredths);
            let (memory, (cpu, cpu_frame), (rsp, rsp_frame)) = (last.memory, self.cpu, self.rsp);
            log!(
                "frame {number} x {x} y {y} z {z} best {best} memory {memory} \
                 cpu {cpu} in {cpu_frame} rsp {rsp} in {rsp_frame}"
            );
        }
    }

    pub fn draw(&self, rdpq: &mut Rdpq) {
        if self.shown {
            self.profiler.draw(rdpq, vec2(16.0, 182.0));
        }
    }
}
