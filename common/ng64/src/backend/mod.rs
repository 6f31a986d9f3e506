//! The seam. Everything above it is written once; a back end supplies what is listed here.

// `build.rs` makes the choice.
#[cfg(not(libdragon))]
mod builtin;
#[cfg(libdragon)]
mod libdragon;

#[cfg(not(libdragon))]
pub(crate) use builtin::Builtin as Hardware;
#[cfg(libdragon)]
pub(crate) use libdragon::Libdragon as Hardware;

use ng64_microcode::Draw;
use ng64_rdp::{Area, Rasterizer, Surface, Vertex};

/// The display and the RDP. A back end also boots the console, supplies the global allocator and
/// the interrupt handler, runs `ng64_start` through `ng64_machine::start`, and carries the
/// messages of `ng64_machine::joybus`.
pub(crate) trait Backend {
    /// What [`Console::backend`](crate::Console::backend) says.
    const NAME: &str;

    /// Starts the hardware, with no display yet.
    ///
    /// # Safety
    /// Call it once. Memory named to the [`Rasterizer`] must stay allocated until it has been drawn.
    unsafe fn new() -> Self;

    /// The RDP.
    fn rdp(&mut self) -> &mut impl Rasterizer;
    /// Waits until the RDP has drawn everything.
    fn wait_for_rdp(&mut self);
    /// Waits until every frame that was given to [`Self::detach_show`] has been drawn.
    fn wait_for_shown_frames();

    /// Has the RSP draw a mesh in the RDP's current mode, in order with the RDP's other commands.
    /// It does not wait for that.
    ///
    /// # Safety
    /// The mesh must be sound, and stay allocated and unchanged until it has been drawn.
    unsafe fn draw_mesh(&mut self, draw: &Draw);
    /// Gives what has the RSP set up one shaded triangle with depth, in the same way. It may leave out
    /// one that is wholly outside `scissor`. Any slow work comes first, while no corner is in a register.
    fn next_triangle(&mut self, scissor: &Area) -> impl FnOnce([&Vertex; 3]);
    /// Waits until the RSP is idle, and lets `borrower` do as it likes with it.
    ///
    /// # Safety
    /// `borrower` must leave it idle.
    unsafe fn lend_rsp<T>(&mut self, borrower: impl FnOnce() -> T) -> T;

    /// Replaces the framebuffers with 2 or 3 of 240 rows, shown one row to a line in every region.
    fn set_display(&mut self, width: u16, buffers: usize);
    /// Waits for a free framebuffer, and makes it the RDP's colour image.
    fn attach(&mut self) -> Surface;
    /// Has the attached framebuffer shown once it has been drawn. It does not wait for that.
    fn detach_show(&mut self, surface: Surface);
    /// Counts the television's pictures.
    fn refreshes(&self) -> u32;

    /// Has `handler` called, with interrupts off, each time that the audio interface begins a buffer.
    /// A back end that lets visits to the RSP linger calls `on_mixed` when it halts during one.
    ///
    /// # Safety
    /// `on_mixed` must pass that on to the `ng64_machine::visit::Visitor`.
    unsafe fn on_audio_interrupt(handler: fn(), on_mixed: fn());
    /// Lets the display and the pads have their turn, if the back end can, while that runs.
    ///
    /// # Safety
    /// Only `handler` may call it.
    unsafe fn serve_other_interrupts() {}

    /// The bytes that the heap can still give.
    fn free_memory(&self) -> usize;
    /// Switches `ng64_machine::meter` on, and keeps it told when the RSP starts and halts.
    fn start_meter();
}
