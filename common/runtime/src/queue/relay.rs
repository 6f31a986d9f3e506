//! The queue, once the RSP draws meshes.
//!
//! The RDP can follow only one writer. So the RSP takes it over, and the CPU's commands for the RDP
//! go through the RSP too, in the same stream as the meshes. That keeps the two in order, and the
//! CPU never has to wait its turn.
//!
//! The RSP halts when it runs out of commands, and is started again for the next.

use core::mem::ManuallyDrop;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::Relaxed;

use ng64_machine::dma::DmaBuffer;
use ng64_machine::registers::sp::{self, Signal};
use ng64_machine::rsp::{self, Memory};
use ng64_machine::{cache, visit, watchdog};
use ng64_microcode::{Action, Addresses, Corners, DROWSY_SIGNAL, Draw, WORK_AREA_BYTES, program};
use ng64_rdp::{Area, Encoder, Vertex};

use super::{BATCH_WORDS, FINISHING, Queue};

const DROWSY: Signal = Signal(DROWSY_SIGNAL);
/// The RSP has not yet followed the CPU into the current buffer.
const BEHIND: Signal = Signal(DROWSY_SIGNAL + 1);

const _: () = assert!(BATCH_WORDS <= Action::MOST_FORWARDED);

pub(super) struct Relay {
    pub steps: &'static Steps,
    /// The zero that ends the stream, where the next header goes. The RDP's commands follow it.
    open: *mut u64,
    /// A header that is kept back while the RDP finishes a frame, and its place.
    held: Option<(*mut u64, u64)>,
    /// If the open command is [`Corners`] and not for the RDP, where it is full. Otherwise null.
    corners_end: *mut u64,
    work_area: u32,
}

/// The queue calls these through pointers, so that a ROM that never uses the RSP holds none of it.
pub(super) struct Steps {
    pub end_batch: fn(&mut Queue),
    pub hand_over: fn(&mut Queue),
    pub swap_buffers: fn(&mut Queue),
    load: unsafe fn(&Relay),
}

static STEPS: Steps = Steps { end_batch, hand_over, swap_buffers, load: Relay::load };

/// The parts of a queue that has a relay.
struct Stream<'a> {
    relay: &'a mut Relay,
    next: &'a mut *mut u64,
}

impl<'a> Stream<'a> {
    #[inline]
    fn of(Queue { relay, next, .. }: &'a mut Queue) -> Self {
        Self { relay: relay.as_mut().expect("the relay has begun"), next }
    }

    /// Ends the open command, and opens the one after it at `following`.
    #[inline]
    fn close(&mut self, action: Action, following: *mut u64) {
        let place = core::mem::replace(&mut self.relay.open, following);
        let header = action.header(cache::physical(place), cache::physical(following));
        *self.next = following.wrapping_add(1);
        // SAFETY: both words are in the queue's spare room, and the RSP has not passed either.
        unsafe {
            following.write_volatile(0);
            if self.relay.held.is_none() {
                self.relay.held = Some((place, header));
            } else {
                place.write_volatile(header);
            }
        }
    }

    /// Makes a command of the words that have been written since the last one.
    #[inline]
    fn end_batch(&mut self) {
        let words = (self.next.addr() - self.relay.open.addr()) / 8 - 1;
        if words > 0 {
            let action = match core::mem::take(&mut self.relay.corners_end).is_null() {
                true => Action::Forward(words),
                // SAFETY: `begin_triangles` made room for the command.
                false => Corners::end(words, unsafe { writer(self.relay.open.wrapping_add(1)) }),
            };
            self.close(action, *self.next);
        }
    }

    /// Lets the RSP have the commands that have been closed.
    #[inline(always)]
    fn release(&mut self) {
        let Some((place, header)) = self.relay.held.take() else { return };
        // SAFETY: the RSP is waiting at `place` or has not got there, and whole commands follow it.
        unsafe { place.write_volatile(header) };
        if sp::STATUS.read() & (sp::HALTED | DROWSY.is_set()) != 0 {
            wake();
        }
    }
}

#[inline(never)]
fn end_batch(queue: &mut Queue) {
    Stream::of(queue).end_batch();
}

/// Lets the RSP go on to the end of the stream.
fn hand_over(queue: &mut Queue) {
    end_batch(queue);
    Stream::of(queue).release();
}

#[cold]
#[inline(never)]
fn wake() {
    // SAFETY: a signal does nothing by itself.
    visit::wake_owner(start_if_halted, || unsafe { sp::STATUS.write(DROWSY.clear()) });
}

#[inline(always)]
fn start_if_halted() {
    // If it is taking a last look, in a few cycles it has either seen the header or halted.
    let mut status = 0;
    watchdog::wait_for_rsp(|| {
        status = sp::STATUS.read();
        status & (sp::HALTED | DROWSY.is_set()) != DROWSY.is_set()
    });
    if status & sp::HALTED != 0 {
        // SAFETY: it holds our microcode, which has noted its place in the stream.
        unsafe {
            sp::STATUS.write(DROWSY.clear());
            rsp::start(0);
        }
    }
}

/// Writes the words of a command that starts at `start`.
///
/// # Safety
/// There must be room for every place that it is given, where the RSP is not reading.
#[inline(always)]
unsafe fn writer(start: *mut u64) -> impl Fn(usize, u64) + Copy {
    // SAFETY: the caller's promise.
    move |at, word| unsafe { start.add(at).write_volatile(word) }
}

impl Relay {
    /// Loads the microcode, to start at the end of the stream.
    ///
    /// # Safety
    /// The RSP must be idle, with nothing left to do.
    unsafe fn load(&self) {
        let (stream, code) = (cache::physical(self.open), cache::physical(program::CODE));
        // SAFETY: the caller's promise.
        unsafe {
            // While the mixer has the RSP running, only the signal says that it must be woken.
            sp::STATUS.write(BEHIND.clear() | DROWSY.set());
            rsp::load(Memory::Code, program::CODE);
            rsp::load(Memory::Data, program::DATA);
            for (place, address) in (Addresses { stream, work_area: self.work_area, code }).places()
            {
                sp::DMEM.plus(place as u32 / 4).write(address);
            }
        }
    }
}

fn swap_buffers(queue: &mut Queue) {
    // Once the RSP is in the current buffer, it has read the last of the other.
    watchdog::wait_for_rdp(|| sp::STATUS.read() & BEHIND.is_set() == 0);
    // SAFETY: a signal does nothing by itself.
    unsafe { sp::STATUS.write(BEHIND.set()) };
    queue.buffers.reverse();
    let start = queue.buffers[0];
    let mut stream = Stream::of(queue);
    stream.close(Action::Status(BEHIND.clear() as u16), start);
    stream.release();
}

fn wait_until_idle(rdp: &mut Encoder<Queue>) {
    super::finish(rdp);
    super::wait_until_finished();
    watchdog::wait_for_rsp(rsp::is_idle);
}

#[cold]
fn begin(rdp: &mut Encoder<Queue>) {
    wait_until_idle(rdp);
    let (queue, work_area) = (&mut rdp.sink, ManuallyDrop::new(DmaBuffer::zeroed(WORK_AREA_BYTES)));
    let relay = Relay {
        steps: &STEPS,
        open: queue.buffers[0],
        held: None,
        corners_end: null_mut(),
        work_area: work_area.address(),
    };
    // SAFETY: the RDP has read both buffers to their ends, and the RSP is idle.
    unsafe {
        relay.open.write_volatile(0);
        visit::without_lingering(|| relay.load());
    }
    (queue.next, queue.batch_end) = (relay.open.wrapping_add(1), relay.open);
    queue.relay = Some(relay);
}

/// Has the RSP draw a mesh, after all that is queued and before all that follows.
///
/// # Safety
/// The mesh must be sound, and stay allocated and unchanged until it has been drawn.
#[inline(always)]
pub unsafe fn draw_mesh(rdp: &mut Encoder<Queue>, draw: &Draw) {
    let start = open_command(rdp, draw.most_words());
    // SAFETY: there is room for the most words that it writes.
    let (action, words) = draw.write(unsafe { writer(start) });
    let queue = &mut rdp.sink;
    queue.batch_end = start.wrapping_add(words + 1 + BATCH_WORDS);
    let mut stream = Stream::of(queue);
    stream.close(action, start.wrapping_add(words));
    if !FINISHING.load(Relaxed) {
        stream.release();
    }
}

/// Gives the place for a command of up to this many words, with room for a batch after it.
#[inline(always)]
fn open_command(rdp: &mut Encoder<Queue>, words: usize) -> *mut u64 {
    #[cold]
    #[inline(never)]
    fn prepare(rdp: &mut Encoder<Queue>, words: usize) {
        if rdp.sink.relay.is_none() {
            begin(rdp);
        }
        end_batch(&mut rdp.sink);
        rdp.sink.make_room(words);
    }
    let (queue, words) = (&rdp.sink, words + 1 + BATCH_WORDS);
    let is_empty = |relay: &Relay| relay.open.wrapping_add(1) == queue.next;
    if !(queue.relay.as_ref().is_some_and(is_empty) && queue.has_room(words)) {
        prepare(rdp, words);
    }
    rdp.assume_busy();
    rdp.sink.next
}

/// Makes room for a shaded triangle with depth, and gives what has the RSP set it up in its turn.
/// Those that follow one another share a command.
#[inline(always)]
pub fn next_triangle<'a>(
    rdp: &'a mut Encoder<Queue>,
    scissor: &Area,
) -> impl FnOnce([&Vertex; 3]) + use<'a> {
    if rdp.sink.relay.as_ref().is_none_or(|relay| rdp.sink.next >= relay.corners_end) {
        begin_triangles(rdp, scissor);
    }
    |corners| {
        let start = rdp.sink.next;
        rdp.sink.next = start.wrapping_add(Corners::WORDS_EACH);
        // SAFETY: the open command has room for a triangle.
        Corners::write(corners, unsafe { writer(start) });
    }
}

#[cold]
fn begin_triangles(rdp: &mut Encoder<Queue>, scissor: &Area) {
    rdp.sink.submit();
    let (start, queue) = (open_command(rdp, Corners::MOST_WORDS), &mut rdp.sink);
    // SAFETY: there is room for a full command.
    Corners::begin(*scissor, unsafe { writer(start) });
    // With no room in the batch, the next word for the RDP ends this command first.
    (queue.next, queue.batch_end) = (start.wrapping_add(Corners::HEAD_WORDS), start);
    Stream::of(queue).relay.corners_end = start.wrapping_add(Corners::MOST_WORDS);
}

/// Waits until the RSP is idle, and lets `borrower` do as it likes with it.
///
/// # Safety
/// `borrower` must leave it idle.
pub unsafe fn lend_rsp<T>(rdp: &mut Encoder<Queue>, borrower: impl FnOnce() -> T) -> T {
    if rdp.sink.relay.is_some() {
        wait_until_idle(rdp);
    }
    visit::without_lingering(|| {
        let result = borrower();
        if let Some(relay) = &rdp.sink.relay {
            // SAFETY: the RSP had come to the end of the stream, and is idle again.
            unsafe { (relay.steps.load)(relay) };
        }
        result
    })
}
