//! Starts and replaces the process on Unix.
#![allow(unsafe_code)]

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::io;
use std::os::unix::{ffi::OsStrExt, process::CommandExt};
use std::process::Command;

/// Rust's own entry point would open /dev/null in place of a closed standard stream, which Python must find closed. It
/// also reads the memory map, to guard a stack that nothing here recurses on.
#[unsafe(no_mangle)]
extern "C" fn main(count: c_int, arguments: *const *const c_char) -> c_int {
    // SAFETY: the C runtime passes `count` strings, which outlive this call.
    let argument = |index| OsStr::from_bytes(unsafe { CStr::from_ptr(*arguments.add(index)) }.to_bytes()).to_owned();
    exit_on_interrupt();
    crate::run(&(1..count as usize).map(argument).collect::<Vec<_>>())
}

/// With the Python command's status, and like it not where the parent has the signal ignored.
fn exit_on_interrupt() {
    extern "C" fn exit(_: c_int) {
        // SAFETY: `_exit` may be called in a signal handler.
        unsafe { libc::_exit(crate::table::INTERRUPTED) }
    }
    // SAFETY: the handler touches no memory.
    unsafe {
        if libc::signal(libc::SIGINT, exit as *const () as libc::sighandler_t) == libc::SIG_IGN {
            libc::signal(libc::SIGINT, libc::SIG_IGN);
        }
    }
}

/// Returns only if the command cannot be started.
pub fn hand_over(command: &mut Command) -> io::Result<i32> {
    Err(command.exec())
}
