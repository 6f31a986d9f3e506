//! The back end that needs nothing installed: `ng64-runtime`.

use ng64_microcode::Draw;
use ng64_rdp::{Area, Encoder, Rasterizer, Surface, Vertex};
use ng64_runtime::display::{self, Display};
use ng64_runtime::heap;
use ng64_runtime::queue::{self, Queue};

use super::Backend;

pub(crate) struct Builtin {
    rdp: Encoder<Queue>,
    display: Display,
}

impl Backend for Builtin {
    const NAME: &str = "built-in";

    unsafe fn new() -> Self {
        // SAFETY: the caller's promises are those that the queue asks for.
        Self { rdp: Encoder::new(unsafe { Queue::new() }), display: Display::default() }
    }

    #[inline]
    fn rdp(&mut self) -> &mut impl Rasterizer {
        &mut self.rdp
    }

    fn wait_for_rdp(&mut self) {
        queue::finish(&mut self.rdp);
        queue::wait_until_finished();
    }

    fn wait_for_shown_frames() {
        queue::wait_until_finished();
    }

    #[inline(always)]
    unsafe fn draw_mesh(&mut self, draw: &Draw) {
        // SAFETY: the caller makes the same promise.
        unsafe { queue::draw_mesh(&mut self.rdp, draw) }
    }

    #[inline(always)]
    fn next_triangle(&mut self, scissor: &Area) -> impl FnOnce([&Vertex; 3]) {
        queue::next_triangle(&mut self.rdp, scissor)
    }

    unsafe fn lend_rsp<T>(&mut self, borrower: impl FnOnce() -> T) -> T {
        // SAFETY: the caller makes the same promise.
        unsafe { queue::lend_rsp(&mut self.rdp, borrower) }
    }

    fn set_display(&mut self, width: u16, buffers: usize) {
        self.wait_for_rdp();
        // SAFETY: the RDP has just finished.
        unsafe { self.display.configure(width, buffers) };
    }

    fn attach(&mut self) -> Surface {
        let surface = self.display.acquire();
        self.rdp.set_color_image(surface);
        surface
    }

    fn detach_show(&mut self, surface: Surface) {
        self.display.show(surface, &mut self.rdp);
    }

    fn refreshes(&self) -> u32 {
        display::refreshes()
    }

    unsafe fn on_audio_interrupt(handler: fn(), on_mixed: fn()) {
        // SAFETY: the caller makes the same promise.
        unsafe { ng64_runtime::audio::set_handlers(handler, on_mixed) }
    }

    unsafe fn serve_other_interrupts() {
        // SAFETY: the caller makes the same promise.
        unsafe { ng64_runtime::audio::serve_others() }
    }

    fn free_memory(&self) -> usize {
        heap::free_bytes()
    }

    fn start_meter() {
        // SAFETY: the runtime's `dispatch` handles the RSP's interrupt once the meter is on.
        unsafe { ng64_machine::meter::switch_on() };
    }
}
