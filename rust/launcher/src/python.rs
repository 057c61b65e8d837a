//! Finds and runs the Python command.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use crate::check::Checked;
use crate::{process, table};

/// The installer puts this script beside the launcher, and binds it to the right interpreter.
const SCRIPT: &str = "spvcheck-python";
const MOST_LINKS: usize = 40;

/// The exit status, where the process is not replaced.
pub fn run(arguments: &[OsString], checked: Option<Checked>) -> i32 {
    let start = |variables: Vec<(String, OsString)>| {
        let script = find().ok_or(io::ErrorKind::NotFound)?;
        process::hand_over(Command::new(script).args(arguments).envs(variables))
    };
    // If the system refuses so large an environment, Python reads every file.
    let status = start(checked.map(variables).unwrap_or_default()).or_else(|_| start(Vec::new()));
    status.unwrap_or_else(|error| {
        let advice = "link to spvcheck instead of copying it, or install it again";
        let _ = writeln!(
            io::stderr(),
            "spvcheck: error: cannot run {SCRIPT}, which belongs beside spvcheck ({error}); {advice}"
        );
        table::TROUBLE
    })
}

/// What `_cli/launcher.py` reads. Each file has a variable, as a single one holds only some 32,000 characters.
fn variables(Checked { clean, others }: Checked) -> Vec<(String, OsString)> {
    let counts = (table::CHECKED.into(), format!("{} {clean}", others.len()).into());
    let files = others.into_iter().enumerate().map(|(rank, path)| (format!("{}{rank}", table::CHECKED), path.into()));
    files.chain([counts]).collect()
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
