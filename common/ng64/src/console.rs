//! The console, and the rhythm of its frames.

use core::mem::MaybeUninit;

use ng_math::{Vec2, Viewport, vec2};
use ng64_machine::{pads, system, video};

use crate::backend::{Backend, Hardware};
use crate::frame::FrameState;
use crate::rdpq::Rdpq;
use crate::replay::Replay;
use crate::{Frame, Instant, Pad, Region};

/// The size of the picture. Both fill the same television screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resolution {
    /// 320 by 240.
    #[default]
    Standard,
    /// 640 by 240, with pixels half as wide.
    Wide,
}

impl Resolution {
    const fn width(self) -> u16 {
        match self {
            Self::Standard => 320,
            Self::Wide => 640,
        }
    }
}

/// How many framebuffers take turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Buffering {
    /// One is shown while the other is drawn. A frame that is a little late costs a whole refresh.
    Double = 2,
    /// A third lets the next frame start while a late one waits to be shown.
    #[default]
    Triple = 3,
}

/// The most refreshes that one frame counts for. After a longer pause, such as loading a level,
/// things carry on from where they were and do not leap.
const LONGEST_FRAME: u32 = 6;

/// The Nintendo 64. [`main`](crate::main) is given the only one.
pub struct Console {
    rdpq: &'static mut Rdpq,
    resolution: Resolution,
    /// The framebuffers that the next frame needs, if they do not exist yet.
    new_buffers: Option<Buffering>,
    /// Refreshes from one frame to the next.
    interval: u32,
    /// The display's count of refreshes when the last frame began.
    last_refresh: u32,
    state: FrameState,
}

impl Console {
    /// # Safety
    /// Call it once.
    #[cfg_attr(not(target_arch = "mips64"), expect(dead_code, reason = "only a console starts"))]
    pub(crate) unsafe fn new() -> Self {
        /// Every drawing call uses it, so the linker keeps it with the other busy data.
        static mut RDPQ: MaybeUninit<Rdpq> = MaybeUninit::uninit();
        let (replay, region) = (Replay::find(), system::get().region);
        let period = match replay {
            Some(_) => 1.0 / region.refresh_rate() as f32,
            None => video::refresh_period(region),
        };
        Self {
            // SAFETY: this is the one call, and `Rdpq` keeps alive what it draws from.
            rdpq: unsafe { (&raw mut RDPQ).as_mut_unchecked().write(Rdpq::new(Hardware::new())) },
            resolution: Resolution::default(),
            new_buffers: Some(Buffering::default()),
            interval: 1,
            last_refresh: 0,
            state: FrameState {
                begun: 0,
                period,
                step: 0,
                total: 0,
                started: Instant::now(),
                pads: [Pad::default(); 4],
                replay,
            },
        }
    }

    /// Waits until the television is ready for another frame, and starts it.
    ///
    /// If the last frame was not [shown](Frame::show), it is shown now.
    pub fn next_frame(&mut self) -> Frame<'_> {
        self.state.show(self.rdpq);
        if let Some(buffering) = self.new_buffers.take() {
            self.rdpq.hardware.set_display(self.resolution.width(), buffering as usize);
            self.last_refresh = self.rdpq.hardware.refreshes();
        }
        if self.state.replay.as_ref().is_some_and(Replay::has_just_paused) {
            self.last_refresh = self.rdpq.hardware.refreshes();
        }

        let passed = |rdpq: &Rdpq| rdpq.hardware.refreshes().wrapping_sub(self.last_refresh);
        ng64_machine::meter::wait(|| passed(self.rdpq) >= self.interval, || ());
        self.rdpq.attach();
        let passed = passed(self.rdpq);
        self.last_refresh = self.last_refresh.wrapping_add(passed);

        let state = &mut self.state;
        state.started = Instant::now();
        let mut pads = pads::read();
        state.step = passed.min(LONGEST_FRAME);
        if let Some(replay) = &mut state.replay {
            pads = replay.begin_frame(self.interval, passed);
            state.step = self.interval;
        }
        for (pad, reading) in state.pads.iter_mut().zip(pads) {
            pad.update(reading);
        }
        state.total += if state.begun == 0 { 0 } else { state.step };
        state.begun += 1;
        Frame { rdpq: self.rdpq, state }
    }

    /// Changes the picture's size and buffering from the next frame on. The screen is black for a
    /// moment. Without this call the picture is 320 by 240, triple buffered.
    pub fn set_display(&mut self, resolution: Resolution, buffering: Buffering) {
        self.resolution = resolution;
        self.new_buffers = Some(buffering);
    }

    /// Starts a frame only on every so many refreshes: 2 gives a steady 30 frames a second, or 25
    /// on PAL. [`Frame::delta`] grows to match.
    ///
    /// # Panics
    /// Unless `refreshes` is from 1 to 6.
    #[track_caller]
    pub fn set_frame_interval(&mut self, refreshes: u32) {
        assert!((1..=LONGEST_FRAME).contains(&refreshes), "a frame interval is from 1 to 6");
        self.interval = refreshes;
    }

    /// The picture's width and height in pixels.
    pub fn screen_size(&self) -> Vec2 {
        vec2(self.resolution.width().into(), video::HEIGHT as f32)
    }

    /// The whole screen as a camera's viewport, with the shape that pixels have on this television.
    pub fn viewport(&self) -> Viewport {
        let row_scale = video::row_scale(self.region(), self.resolution.width().into());
        Viewport::new(self.screen_size()).with_row_scale(row_scale)
    }

    /// The television standard that this console was built for.
    #[must_use]
    pub fn region(&self) -> Region {
        system::get().region
    }

    /// Bytes of RAM: 4 MiB, or 8 with the Expansion Pak.
    #[must_use]
    pub fn memory(&self) -> usize {
        system::get().ram_size as usize
    }

    /// The bytes that the heap can still give, though perhaps not in one piece.
    #[must_use]
    pub fn free_memory(&self) -> usize {
        self.rdpq.hardware.free_memory()
    }

    /// The back end that this ROM was built on: "built-in" or "libdragon".
    #[must_use]
    pub fn backend(&self) -> &'static str {
        Hardware::NAME
    }
}
