//! Calls the mixer when the audio interface has begun a buffer, and when the RSP has mixed one.

use ng64_machine::registers::ai;
use ng64_machine::registers::mi::{self, Sources};
use ng64_machine::{cpu, visit};

use crate::interrupt;

/// Empty while it runs, so that it cannot interrupt itself.
static mut HANDLER: Option<fn()> = None;
static mut ON_MIXED: fn() = || ();

/// Has `on_buffer` called from now on, and `on_mixed` when the RSP halts during a [`visit`]. They
/// must use no floats.
///
/// # Safety
/// `on_mixed` must pass that on to the [`Visitor`](visit::Visitor).
pub unsafe fn set_handlers(on_buffer: fn(), on_mixed: fn()) {
    // SAFETY: nothing reads the statics meanwhile, and both interrupts now have a handler. The
    // relay, which is all that starts the RSP, makes way for visits.
    cpu::without_interrupts(|| unsafe {
        (HANDLER, ON_MIXED) = (Some(on_buffer), on_mixed);
        mi::MASK.write(Sources::AI.mask_on());
        visit::let_linger();
    });
}

#[inline]
pub(crate) fn on_rsp_halt() {
    if visit::may_linger() && visit::is_under_way() {
        // SAFETY: it is written only with interrupts off.
        unsafe { ON_MIXED() }
    }
}

#[inline]
pub(crate) fn on_interrupt() {
    // SAFETY: interrupts are off, and the register only acknowledges.
    unsafe {
        if let Some(handler) = HANDLER {
            HANDLER = None;
            ai::STATUS.write(0);
            handler();
            HANDLER = Some(handler);
        }
    }
}

/// Serves the other interrupts that are waiting.
///
/// # Safety
/// Only the handler may call it.
pub unsafe fn serve_others() {
    // SAFETY: this is inside `dispatch`, which has finished with the others.
    unsafe { interrupt::dispatch() }
}
