//! Hands each interrupt to the module that it is for.
//!
//! Handlers must not use floats: to keep interrupts cheap, the FPU's registers are not saved.

use ng64_machine::cpu::{self, Status};
use ng64_machine::registers::mi::{self, Sources};
use ng64_machine::registers::{si, sp, vi};
use ng64_machine::{meter, system, visit};

use crate::{audio, boot, display, pads, queue};

#[cfg(target_arch = "mips64")]
core::arch::global_asm!(include_str!("interrupt.s"), dispatch = sym dispatch);

const HANDLED: Sources = Sources::VI.union(Sources::SI).union(Sources::DP);

/// Switches on the interrupts that [`dispatch`] handles.
///
/// # Safety
/// The exception vectors must be set.
pub(crate) unsafe fn enable() {
    let lines = Status::RCP | Status::TIMER | Status::RESET;
    // SAFETY: each of these has a handler.
    unsafe {
        mi::MASK.write(HANDLED.mask_on() | HANDLED.complement().mask_off());
        cpu::STATUS.write((boot::STATUS | lines | Status::INTERRUPTS).bits());
    }
}

/// Acknowledges and handles every interrupt that is waiting.
///
/// # Safety
/// Only `interrupt.s` and [`audio::serve_others`] may call it.
pub unsafe extern "C" fn dispatch() {
    let lines = Status::from_bits_retain(cpu::CAUSE.read());
    if lines.contains(Status::RESET) {
        system::wait_for_reset();
    }
    let sources = Sources::from_bits_retain(mi::INTERRUPT.read());
    if (meter::is_on() || visit::may_linger()) && sources.contains(Sources::SP) {
        // SAFETY: this only acknowledges.
        unsafe { sp::STATUS.write(sp::CLEAR_INTERRUPT) };
        meter::look_at_rsp();
        audio::on_rsp_halt();
    }
    // The RDP comes before the video, so that a picture finished just in time is shown.
    if sources.contains(Sources::DP) {
        // SAFETY: this only acknowledges.
        unsafe { mi::MODE.write(mi::CLEAR_DP) };
        queue::on_finished();
        display::on_drawn();
    }
    if sources.contains(Sources::SI) {
        // SAFETY: this only acknowledges.
        unsafe { si::STATUS.write(0) };
        pads::on_transfer_done();
    }
    if lines.contains(Status::TIMER) {
        pads::on_timer();
    }
    if sources.contains(Sources::VI) {
        // SAFETY: this only acknowledges.
        unsafe { vi::CURRENT_LINE.write(0) };
        display::on_refresh();
        pads::on_refresh();
    }
    // This comes last, because it takes long and may serve the others itself.
    if sources.contains(Sources::AI) {
        audio::on_interrupt();
    }
}
