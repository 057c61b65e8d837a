//! Finds and runs the Python command.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use crate::{process, table};

/// The installer puts this script beside the launcher, and binds it to the right interpreter.
const SCRIPT: &str = "spvcheck-python";
const MOST_LINKS: usize = 40;

/// The exit status, where the process is not replaced.
pub fn run(arguments: &[OsString], screening: Option<i32>) -> i32 {
    let screening = screening.map(|descriptor| (table::SCREENING, descriptor.to_string()));
    let script = find().ok_or(io::ErrorKind::NotFound.into());
    script.and_then(|script| process::hand_over(Command::new(script).args(arguments).envs(screening))).unwrap_or_else(
        |error| {
            let advice = "link to spvcheck instead of copying it, or install it again";
            let _ = writeln!(
                io::stderr(),
                "spvcheck: error: cannot run {SCRIPT}, which belongs beside spvcheck ({error}); {advice}"
            );
            table::TROUBLE
        },
    )
}

fn find() -> Option<PathBuf> {
    // An installer may link the launcher to its own cache. The script is then beside a link, not the file.
    let launchers = env::current_exe().into_iter().chain(iter::once_with(as_invoked).flatten());
    let script = format!("{SCRIPT}{}", env::consts::EXE_SUFFIX);
    launchers.flat_map(links_from).map(|launcher| launcher.with_file_name(&script)).find(|script| script.exists())
}

/// The path that the launcher was started by.
fn as_invoked() -> Option<PathBuf> {
    let name = PathBuf::from(env::args_os().next()?);
    if name.components().count() > 1 {
        return Some(name);
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| Path::new(".").join(folder).join(&name))
        .find(|path| path.is_file())
}

/// `path`, and each path that its links lead through.
fn links_from(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    iter::successors(Some(path), |link| Some(link.parent()?.join(link.read_link().ok()?))).take(MOST_LINKS)
}
