//! How the back end finds the game.

#[cfg(target_arch = "mips64")]
unsafe extern "Rust" {
    safe static NG64_MAIN: fn(crate::Console) -> !;
}

/// Called by the back end, once, on the guarded stack.
#[cfg(target_arch = "mips64")]
#[unsafe(no_mangle)]
extern "C" fn ng64_start() -> ! {
    // SAFETY: the back end keeps nothing on the stack.
    unsafe { ng64_machine::stack::run_out_of_the_way(ng64_game, NG64_MAIN as *const u32) }
}

#[cfg(target_arch = "mips64")]
#[unsafe(no_mangle)]
extern "C" fn ng64_game() -> ! {
    // Its address has been taken, so to inline it would make a second copy.
    let main = core::hint::black_box(NG64_MAIN);
    // SAFETY: this is the one call.
    main(unsafe { crate::Console::new() })
}

/// What `#[ng64::main]` adds after the function.
#[doc(hidden)]
#[macro_export]
#[cfg(target_arch = "mips64")]
macro_rules! entry_point {
    ($main:ident) => {
        const _: () = {
            #[unsafe(no_mangle)]
            static NG64_MAIN: fn($crate::Console) -> ! = $main;
        };
    };
}

/// What `#[ng64::main]` adds after the function.
#[doc(hidden)]
#[macro_export]
#[cfg(not(target_arch = "mips64"))]
macro_rules! entry_point {
    ($main:ident) => {
        const _: fn($crate::Console) -> ! = $main;
        const _: () = {
            extern crate std;
            #[unsafe(export_name = "main")]
            extern "C" fn on_the_host() -> i32 {
                let name = ::core::env!("CARGO_PKG_NAME");
                std::eprintln!(
                    "{name} is a Nintendo 64 program. Play it with: cargo ng64 run {name}"
                );
                1
            }
        };
    };
}
