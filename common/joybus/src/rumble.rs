//! Finds the Rumble Paks, and keeps their motors as the game wants them.

use crate::message::{Answer, Message};
use crate::{Job, pak};

/// The register by which a pak says what it is, and the value that wakes and names a Rumble Pak.
const KIND: u16 = 0x8000;
const RUMBLE: u8 = 0x80;
/// No pak has this kind, so only memory gives it back.
const NO_KIND: u8 = 0xFE;
const MOTOR: u16 = 0xC000;

/// Bits of a controller's status. With both, the pak is not the one that it last reported.
const PAK_IN: u8 = 1;
const PAK_OUT: u8 = 2;
/// Refreshes between two looks at the slots.
const LOOK_EVERY: u8 = 15;

/// One step in finding out whether a pak is a Rumble Pak.
#[derive(Clone, Copy)]
enum Test {
    /// Read here. Memory holds bytes that differ, where a Rumble Pak gives the same for all.
    NoMemoryAt(u16),
    SetKind(u8),
    KindIsNot(u8),
    KindIs(u8),
}

/// The reads come first, so that a Controller Pak is known before anything is written to it. They
/// are of its name, a spare copy of that, and its table of pages.
const TESTS: [Test; 7] = [
    Test::NoMemoryAt(0x20),
    Test::NoMemoryAt(0xC0),
    Test::NoMemoryAt(0x100),
    Test::SetKind(NO_KIND),
    Test::KindIsNot(NO_KIND),
    Test::SetKind(RUMBLE),
    Test::KindIs(RUMBLE),
];

/// What is in a controller's slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pak {
    /// Nothing, or there is no controller, or it has not been found yet.
    None,
    /// A Rumble Pak.
    Rumble,
    /// Something else, such as a Controller Pak.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Empty,
    /// The pak has passed this many of the [`TESTS`].
    Testing(usize),
    /// A Rumble Pak, and whether its motor runs. That is not known at first.
    Rumble(Option<bool>),
    Other,
}

#[derive(Clone, Copy)]
struct Port {
    slot: Slot,
    /// The refreshes after this one for which the motor is to run.
    refreshes_left: u32,
    is_wanted: bool,
    /// Whether the port has had its say with the motor in this refresh.
    is_told: bool,
    /// An order to start has gone out since the last time that the motor was known to be still.
    may_run: bool,
}

impl Port {
    fn next(&self, port: usize) -> Option<Message> {
        match self.slot {
            Slot::Testing(passed) => Some(match TESTS[passed] {
                Test::NoMemoryAt(address) => pak::read(port, address),
                Test::SetKind(kind) => pak::fill(port, KIND, kind),
                Test::KindIsNot(_) | Test::KindIs(_) => pak::read(port, KIND),
            }),
            // A running motor is told so on every refresh, as some paks give only a jolt for each.
            Slot::Rumble(runs) if !self.is_told && (self.is_wanted || runs != Some(false)) => {
                Some(pak::fill(port, MOTOR, self.is_wanted.into()))
            }
            _ => None,
        }
    }

    /// What the reply shows the slot to hold, or `None` if no pak answered properly.
    fn learn(&self, port: usize, motor: bool, reply: &Message) -> Option<Slot> {
        let Slot::Testing(passed) = self.slot else {
            return pak::was_filled(port, motor.into(), reply).then_some(Slot::Rumble(Some(motor)));
        };
        let passes = match TESTS[passed] {
            Test::NoMemoryAt(_) => pak::data(port, reply)?.array_windows().all(|[a, b]| a == b),
            Test::SetKind(kind) => pak::was_filled(port, kind, reply).then_some(true)?,
            Test::KindIsNot(kind) => pak::data(port, reply)?[pak::LEN - 1] != kind,
            Test::KindIs(kind) => pak::data(port, reply)?[pak::LEN - 1] == kind,
        };
        Some(match passes {
            false => Slot::Other,
            true if passed + 1 < TESTS.len() => Slot::Testing(passed + 1),
            true => Slot::Rumble(None),
        })
    }
}

/// The Rumble Paks of all four ports.
pub struct Rumble {
    ports: [Port; 4],
    /// Refreshes until the next look at the slots.
    until_look: u8,
    /// A refresh has room for one pak's [`TESTS`]. Four paks' would hold the game up.
    tests_left: usize,
    /// The port that the message under way is for, and what it says of the motor if anything.
    asked: Option<(usize, bool)>,
}

impl Rumble {
    /// Nothing found, and nothing wanted.
    pub const NEW: Self = {
        let port = Port {
            slot: Slot::Empty,
            refreshes_left: 0,
            is_wanted: false,
            is_told: false,
            may_run: false,
        };
        Self { ports: [port; 4], until_look: 0, tests_left: 0, asked: None }
    };

    /// Has a motor run for so many refreshes, unless it is already to run for longer.
    pub fn run(&mut self, port: usize, refreshes: u32) {
        let left = &mut self.ports[port].refreshes_left;
        *left = refreshes.max(*left);
    }

    /// Has a motor stop at the next refresh.
    pub fn stop(&mut self, port: usize) {
        self.ports[port].refreshes_left = 0;
    }

    /// What is in a port's controller.
    #[must_use]
    pub fn pak(&self, port: usize) -> Pak {
        match self.ports[port].slot {
            Slot::Empty | Slot::Testing(_) => Pak::None,
            Slot::Rumble(_) => Pak::Rumble,
            Slot::Other => Pak::Other,
        }
    }

    /// Whether the pak has confirmed that its motor runs.
    #[must_use]
    pub fn is_running(&self, port: usize) -> bool {
        self.ports[port].slot == Slot::Rumble(Some(true))
    }

    /// Stops every motor with no help from the bus, for a program that is ending. `exchange` sends
    /// a message and waits for its reply.
    pub fn stop_now(&mut self, mut exchange: impl FnMut(&Message) -> Message) {
        const TRIES: usize = 3;
        for (number, port) in self.ports.iter_mut().enumerate() {
            // A controller lets nothing through to a pak that was put in since, until it has been
            // asked what it is. So this reaches the Rumble Pak or nothing.
            if port.may_run {
                let stop = pak::fill(number, MOTOR, 0);
                if (0..TRIES).any(|_| pak::was_filled(number, 0, &exchange(&stop))) {
                    port.slot = Slot::Rumble(Some(false));
                }
            }
        }
    }
}

impl Job for Rumble {
    fn on_refresh(&mut self) {
        self.until_look = self.until_look.saturating_sub(1);
        self.tests_left = TESTS.len();
        for port in &mut self.ports {
            (port.is_wanted, port.is_told) = (port.refreshes_left > 0, false);
            port.refreshes_left = port.refreshes_left.saturating_sub(1);
        }
    }

    fn next(&mut self, _now: u32) -> Option<Message> {
        if self.until_look == 0 {
            (self.until_look, self.asked) = (LOOK_EVERY, None);
            return Some(Message::IDENTIFY_PORTS);
        }
        self.ports.iter_mut().enumerate().find_map(|(number, port)| {
            if let Slot::Testing(_) = port.slot {
                self.tests_left = self.tests_left.checked_sub(1)?;
            }
            let message = port.next(number)?;
            port.is_told = matches!(port.slot, Slot::Rumble(_));
            port.may_run |= port.is_told && port.is_wanted;
            self.asked = Some((number, port.is_wanted));
            Some(message)
        })
    }

    fn on_reply(&mut self, reply: &Message, _now: u32) {
        let Some((number, motor)) = self.asked else { return self.overhear(reply) };
        let port = &mut self.ports[number];
        // After a failure nothing is taken on trust: the pak may have been swapped for another.
        port.slot = port.learn(number, motor, reply).unwrap_or_else(|| {
            self.until_look = self.until_look.min(1);
            Slot::Empty
        });
        port.may_run &= port.slot != Slot::Rumble(Some(false));
    }

    fn overhear(&mut self, reply: &Message) {
        for (number, port) in self.ports.iter_mut().enumerate() {
            match reply.port_answer(number) {
                Answer::Buttons(_) => {}
                Answer::NoController => port.slot = Slot::Empty,
                Answer::Controller { status } => {
                    // A pak that has been out of the slot has had no power.
                    port.may_run &= status & (PAK_IN | PAK_OUT) == PAK_IN;
                    if status & PAK_IN == 0 {
                        port.slot = Slot::Empty;
                    } else if status & PAK_OUT != 0 || port.slot == Slot::Empty {
                        port.slot = Slot::Testing(0);
                    }
                }
            }
        }
    }
}
