//! Handles Ctrl-C and runs the Python command on Windows, where a process cannot be replaced.
#![allow(unsafe_code)]

use std::process::Command;
use std::{io, ptr};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;
use windows_sys::core::BOOL;

/// With the Python command's status.
pub fn exit_on_interrupt() {
    extern "system" fn exit(_event: u32) -> BOOL {
        std::process::exit(crate::table::INTERRUPTED)
    }
    // SAFETY: the handler runs on a thread of its own, and only ends the process.
    unsafe { SetConsoleCtrlHandler(Some(exit), 1) };
}

/// The command's exit status.
pub fn hand_over(command: &mut Command) -> io::Result<i32> {
    leave_interrupts_to_children();
    end_children_with_this_process();
    Ok(command.status()?.code().unwrap_or(crate::table::TROUBLE))
}

/// Ctrl-C reaches every process of the console. Ignoring it outright would be inherited, but a handler is not. Only
/// the newest handler runs.
fn leave_interrupts_to_children() {
    extern "system" fn handled(_event: u32) -> BOOL {
        1
    }
    // SAFETY: the handler touches no memory.
    unsafe { SetConsoleCtrlHandler(Some(handled), 1) };
}

/// So that a build system that kills the launcher leaves no Python behind. If a call fails, only that is lost.
fn end_children_with_this_process() {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let size = size_of_val(&limits) as u32;
    // SAFETY: `limits` has the type that the class names. The job's handle stays open until the process ends.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
}
