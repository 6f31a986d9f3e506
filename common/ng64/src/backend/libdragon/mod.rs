//! The back end that draws with libdragon's `rdpq`, through `libdragon-sys`.

mod boot;
mod heap;
mod pads;
mod queueing;
mod rdp;
mod rsp;

use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use libdragon_sys::{self as dragon, Callback};
use ng64_machine::{cache, meter, video, watchdog};
use ng64_microcode::Draw;
use ng64_rdp::{Area, Attributes, Rasterizer, Surface, Vertex};

use super::Backend;
use rdp::Rdp;
use rsp::Guest;

static REFRESHES: AtomicU32 = AtomicU32::new(0);
static RDP_FINISHED: AtomicBool = AtomicBool::new(false);

pub(crate) struct Libdragon {
    rdp: Rdp,
    /// There from the first mesh that the RSP draws.
    guest: Option<Guest>,
    has_display: bool,
}

/// Called from libdragon's video interrupt.
fn on_refresh() {
    REFRESHES.store(REFRESHES.load(Relaxed).wrapping_add(1), Relaxed);
    pads::on_refresh();
}

/// libdragon's own waits give up after a fifth of a second, even on an RDP that is only slow.
fn wait(mut done: impl FnMut() -> bool) {
    meter::look_at_rsp();
    watchdog::wait_for_rdp(|| {
        // SAFETY: both strings end in a zero. This only looks whether the RSP's queue has failed.
        unsafe { dragon::__rsp_check_assert(c"ng64".as_ptr(), 0, c"a frame".as_ptr()) };
        done()
    });
}

impl Libdragon {
    /// Queues the meshes that are waiting, so that they come before whatever is next.
    #[inline]
    fn end_visit(&mut self) {
        if let Some(guest) = self.guest.as_mut().filter(|guest| guest.is_gathering()) {
            (guest.end_visit)(guest);
        }
    }
}

impl Backend for Libdragon {
    const NAME: &str = "libdragon";

    unsafe fn new() -> Self {
        pads::start();
        // SAFETY: `boot` has run libdragon's constructors.
        unsafe {
            dragon::rdpq_init();
            dragon::register_VI_handler(Some(Callback::new(on_refresh)));
        }
        Self { rdp: Rdp::default(), guest: None, has_display: false }
    }

    #[inline]
    fn rdp(&mut self) -> &mut impl Rasterizer {
        self.end_visit();
        &mut self.rdp
    }

    fn wait_for_rdp(&mut self) {
        self.end_visit();
        Self::wait_for_shown_frames();
    }

    fn wait_for_shown_frames() {
        RDP_FINISHED.store(false, Relaxed);
        let on_finished = |_: *mut c_void| RDP_FINISHED.store(true, Relaxed);
        // SAFETY: rdpq is running, and the callback does not use its argument.
        unsafe {
            dragon::rdpq_sync_full(Some(Callback::new(on_finished)), ptr::null_mut());
            dragon::rspq_flush();
        }
        wait(|| RDP_FINISHED.load(Relaxed));
    }

    #[inline(always)]
    unsafe fn draw_mesh(&mut self, draw: &Draw) {
        // SAFETY: the caller makes the same promise.
        unsafe { self.guest.get_or_insert_with(Guest::new).draw_mesh(draw) }
    }

    /// rdpq's own microcode does it.
    #[inline]
    fn next_triangle(&mut self, _scissor: &Area) -> impl FnOnce([&Vertex; 3]) {
        |corners| {
            self.rdp().triangle(Attributes::SHADE | Attributes::DEPTH, corners);
        }
    }

    unsafe fn lend_rsp<T>(&mut self, borrower: impl FnOnce() -> T) -> T {
        self.wait_for_rdp();
        // SAFETY: rspq has run its last command, and the caller promises the rest.
        unsafe { rsp::lend(borrower) }
    }

    fn set_display(&mut self, width: u16, buffers: usize) {
        self.wait_for_rdp();
        if core::mem::replace(&mut self.has_display, true) {
            // SAFETY: the RDP has just finished with the old framebuffers.
            unsafe { dragon::display_close() };
        }
        heap::expect_room(buffers, 2 * usize::from(width) * video::HEIGHT as usize);
        let resolution = dragon::resolution_t {
            width: width.into(),
            height: video::HEIGHT as i32,
            // Versions that have this field would otherwise stretch 240 rows over PAL's 288 lines.
            #[cfg(libdragon_has = "aspect_ratio")]
            aspect_ratio: f32::from(width)
                / (video::HEIGHT as f32
                    * video::row_scale(ng64_machine::system::get().region, width.into())),
            ..Default::default()
        };
        // SAFETY: there is no display now, and libdragon checks the settings.
        unsafe {
            dragon::display_init(
                resolution,
                dragon::DEPTH_16_BPP,
                buffers as u32,
                dragon::GAMMA_NONE,
                dragon::FILTERS_RESAMPLE,
            );
        }
    }

    fn attach(&mut self) -> Surface {
        let mut free = ptr::null_mut();
        wait(|| {
            // SAFETY: `set_display` comes before the first frame.
            free = unsafe { dragon::display_try_get() };
            !free.is_null()
        });
        // SAFETY: the surface is libdragon's, and lives until the display is closed.
        let surface = unsafe {
            dragon::rdpq_attach(free, ptr::null());
            *free
        };
        self.rdp.restore_z_image();
        let dragon::surface_t { buffer, width, height, .. } = surface;
        Surface { address: cache::physical(buffer), width, height }
    }

    fn detach_show(&mut self, _surface: Surface) {
        self.end_visit();
        // SAFETY: libdragon checks that a surface is attached.
        queueing::metered(|| unsafe { dragon::rdpq_detach_show() });
    }

    fn refreshes(&self) -> u32 {
        REFRESHES.load(Relaxed)
    }

    /// rspq starts the RSP whenever it likes, so no visit may linger.
    unsafe fn on_audio_interrupt(handler: fn(), _on_mixed: fn()) {
        use ng64_machine::cpu::Shared;
        static HANDLER: Shared<Option<fn()>> = Shared::new(None);
        HANDLER.set(Some(handler));
        let call = || HANDLER.get().into_iter().for_each(|handler| handler());
        // SAFETY: libdragon's constructors have run, and it acknowledges the interrupt itself.
        unsafe {
            dragon::register_AI_handler(Some(Callback::new(call)));
            dragon::set_AI_interrupt(1);
        }
    }

    fn free_memory(&self) -> usize {
        heap::free_bytes()
    }

    fn start_meter() {
        if !meter::is_on() {
            // SAFETY: libdragon acknowledges the interrupt, and then calls this handler.
            unsafe {
                dragon::register_SP_handler(Some(Callback::new(meter::look_at_rsp)));
                meter::switch_on();
            }
        }
    }
}
