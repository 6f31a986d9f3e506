//! Runs the microcode's test ROMs.

use ng64_test::{Run, rom};

fn assert_passed(run: &Run, count: usize) {
    assert_eq!(run.log().lines().filter(|line| line.starts_with("passed ")).count(), count);
}

#[test]
fn the_two_paths_draw_the_same_picture() {
    assert_passed(&rom!("rsp-paths").script("9 end").play(), 9);
}

#[test]
fn the_queue_works_and_a_stuck_program_is_a_fault() {
    let run = rom!("rsp-queue").script("12 press A\n14 end").play_to_fault();
    assert_passed(&run, 5);
    run.assert_logged("The RSP is stuck");
}
