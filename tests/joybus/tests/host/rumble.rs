//! The paks.

use ng64_joybus::{Pak, pak};

use crate::bench::Bench;
use crate::devices::{Controller, Inserted};

/// A bench on which the pak in the second port has had time to be found.
fn with(inserted: Inserted) -> Bench {
    let mut bench = Bench::new();
    bench.ports[1] = Some(Controller::with(Some(inserted)));
    bench.run(2);
    bench
}

fn controller(bench: &mut Bench) -> &mut Controller {
    bench.ports[1].as_mut().unwrap()
}

fn runs(bench: &mut Bench) -> bool {
    matches!(controller(bench).pak, Some(Inserted::Rumble { motor: true, .. }))
}

/// The motor after each of some refreshes.
fn trace(bench: &mut Bench, refreshes: usize) -> String {
    let after_one = |_| {
        bench.run(1);
        if runs(bench) { '#' } else { '.' }
    };
    (0..refreshes).map(after_one).collect()
}

/// Zeros, but for one byte: as little as sets it apart from a Rumble Pak.
fn memory_with_a_byte_at(address: usize) -> Inserted {
    let mut bytes = vec![0; 0x8000];
    bytes[address] = 3;
    Inserted::Memory(bytes)
}

#[test]
fn the_crcs_are_those_seen_on_the_wire() {
    let addresses = [0x0000, 0x0020, 0x8000, 0xC000].map(pak::with_crc).map(u16::from_be_bytes);
    assert_eq!(addresses, [0x0000, 0x0035, 0x8001, 0xC01B]);
    assert_eq!([0, 1, 0x80, 0xFE].map(|byte| pak::data_crc(&[byte; 32])), [0, 0xEB, 0xB8, 0xE1]);
}

#[test]
fn a_motor_runs_for_its_time_and_the_longer_order_wins() {
    let bench = &mut with(Inserted::RUMBLE);
    assert_eq!(bench.rumble.borrow().pak(1), Pak::Rumble);
    bench.rumble.borrow_mut().run(1, 3);
    bench.rumble.borrow_mut().run(1, 1);
    assert_eq!(trace(bench, 5), "###..");
    bench.rumble.borrow_mut().run(1, 100);
    assert_eq!(trace(bench, 2), "##");
    bench.rumble.borrow_mut().stop(1);
    assert_eq!(trace(bench, 2), "..");
}

#[test]
fn a_motor_left_running_by_the_last_program_is_stopped() {
    assert!(!runs(&mut with(Inserted::Rumble { awake: true, motor: true })));
}

#[test]
fn a_controller_pak_is_never_written_to() {
    for address in [0x21, 0xDF, 0x10B] {
        let bench = &mut with(memory_with_a_byte_at(address));
        bench.rumble.borrow_mut().run(1, 100);
        bench.run(40);
        assert_eq!((bench.rumble.borrow().pak(1), controller(bench).writes), (Pak::Other, 0));
    }
}

#[test]
fn memory_that_holds_nothing_is_still_not_taken_for_a_motor() {
    assert_eq!(with(Inserted::Memory(vec![0; 0x8000])).rumble.borrow().pak(1), Pak::Other);
}

#[test]
fn paks_can_be_swapped_at_any_moment() {
    for moment in 0..17 {
        let bench = &mut with(Inserted::RUMBLE);
        bench.rumble.borrow_mut().run(1, 1000);
        bench.run(moment);
        *controller(bench) = Controller::with(Some(memory_with_a_byte_at(0x21)));
        bench.run(17);
        assert_eq!((bench.rumble.borrow().pak(1), controller(bench).writes), (Pak::Other, 0));

        *controller(bench) = Controller::with(Some(Inserted::RUMBLE));
        bench.run(17);
        assert!(runs(bench));

        controller(bench).pak = None;
        bench.run(1);
        assert_eq!(bench.rumble.borrow().pak(1), Pak::None);
    }
}

#[test]
fn a_controller_that_comes_back_has_its_pak_woken_again() {
    let bench = &mut with(Inserted::RUMBLE);
    bench.ports[1] = None;
    bench.run(1);
    bench.ports[1] = Some(Controller::with(Some(Inserted::RUMBLE)));
    bench.rumble.borrow_mut().run(1, 2);
    assert_eq!(trace(bench, 3), "##.");
}

#[test]
fn an_order_to_stop_that_is_lost_is_given_again() {
    let bench = &mut with(Inserted::RUMBLE);
    bench.rumble.borrow_mut().run(1, 1);
    bench.run(1);
    controller(bench).to_lose = 1;
    assert_eq!(trace(bench, 3), "#..");

    // The same for a program that is ending, even one that has just lost touch with the pak.
    bench.rumble.borrow_mut().run(1, 100);
    bench.run(1);
    controller(bench).to_lose = 3;
    assert_eq!(trace(bench, 1), "#");
    let rumble = bench.rumble;
    rumble.borrow_mut().stop_now(|message| bench.exchange(message));
    assert!(!runs(bench));
}

#[test]
fn four_paks_are_tested_in_four_refreshes() {
    let mut bench = Bench::new();
    bench.ports = core::array::from_fn(|_| Some(Controller::with(Some(Inserted::RUMBLE))));
    let found = [(); 4].map(|()| {
        bench.run(1);
        (0..4).filter(|&port| bench.rumble.borrow().pak(port) == Pak::Rumble).count()
    });
    assert_eq!(found, [1, 2, 3, 4]);
}
