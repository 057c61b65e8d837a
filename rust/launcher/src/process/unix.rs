//! Starts and replaces the process on Unix.
#![allow(unsafe_code)]

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::{ffi::OsStrExt, process::CommandExt};
use std::panic::{AssertUnwindSafe, catch_unwind};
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

/// Runs `work` in a child, and gives a descriptor that outlives `hand_over` and from which its result can be read.
///
/// On a folder of 9,500 shaders, doing this while Python starts saves a third of the run. No other thread may be running.
pub fn in_background(work: impl FnOnce() -> Option<Vec<u8>>) -> Option<i32> {
    // A pipe would take the place of a standard stream that is closed.
    let (reader, mut writer) = io::pipe().ok().filter(|(reader, _)| reader.as_raw_fd() > libc::STDERR_FILENO)?;
    // SAFETY: this is the only thread, so the child finds no lock held. It never returns, and uses no standard stream.
    unsafe {
        if libc::fork() == 0 {
            drop(reader);
            (0..=libc::STDERR_FILENO).for_each(|stream| _ = libc::close(stream));
            _ = catch_unwind(AssertUnwindSafe(|| writer.write_all(&work()?).ok()));
            libc::_exit(0);
        }
        // If there is no child, the pipe is empty, which tells Python nothing.
        Some(libc::dup(reader.as_raw_fd())).filter(|descriptor| *descriptor >= 0)
    }
}

/// Returns only if the command cannot be started.
pub fn hand_over(command: &mut Command) -> io::Result<i32> {
    Err(command.exec())
}
