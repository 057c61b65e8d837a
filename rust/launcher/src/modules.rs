//! Finds, reads and validates the modules of a run.

use std::fs::{self, File};
use std::io::Read;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use spvcheck_binary::MAX_BYTES;
use spvcheck_engine::Validator;

use crate::table::SUFFIXES;

/// About as many shaders as are validated in the time it takes to start a thread.
const FILES_WORTH_A_THREAD: usize = 4;
/// Most shaders are read in one call, and the pages that they do not reach are never touched.
const FIRST_BUFFER_BYTES: usize = 1 << 20;

type IsExcluded<'a> = &'a dyn Fn(&Path) -> Option<bool>;

/// Only regular files: reading anything else could consume it, or block.
pub fn find(arguments: &[&Path], is_excluded: IsExcluded) -> Option<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for argument in arguments {
        if is_excluded(argument)? {
            continue;
        }
        let (about, found) = (fs::metadata(argument).ok()?, paths.len());
        // Outside Linux, opening these shares the position in the file with a stream that Python would read.
        let is_stream = argument.starts_with("/dev/fd") || argument.starts_with("/dev/stdin");
        if about.is_dir() {
            search(argument, is_excluded, &mut paths)?;
        } else if about.is_file() && !is_stream {
            paths.push(argument.into());
        }
        if paths.len() == found {
            return None;
        }
    }
    Some(paths).filter(|paths| !paths.is_empty())
}

fn search(root: &Path, is_excluded: IsExcluded, paths: &mut Vec<PathBuf>) -> Option<()> {
    let mut folders = vec![root.to_path_buf()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).ok()? {
            let entry = entry.ok()?;
            let (kind, path) = (entry.file_type().ok()?, entry.path());
            if is_excluded(&path)? {
                continue;
            }
            if kind.is_dir() {
                folders.push(path);
            } else if has_module_suffix(&path) {
                (kind.is_file() || path.is_file()).then(|| paths.push(path))?;
            } else if cfg!(windows) && path.is_dir() {
                // Python enters a junction, which is a link here.
                return None;
            }
        }
    }
    Some(())
}

fn has_module_suffix(path: &Path) -> bool {
    let name = path.as_os_str().as_encoded_bytes();
    SUFFIXES
        .iter()
        .any(|suffix| name[name.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes()))
}

/// Stops at the first module that is not clean.
pub fn check_all(validator: &Validator, paths: &[PathBuf], jobs: Option<usize>) -> Option<()> {
    visit_unclean(validator, paths, jobs, |_| None)
}

/// What `_cli/screening.py` reads: the paths that are not clean, then the number of the others, each ended by a zero.
pub fn screen(validator: &Validator, paths: &[PathBuf], jobs: Option<usize>) -> Option<Vec<u8>> {
    let unclean = Mutex::new(Vec::new());
    visit_unclean(validator, paths, jobs, |path| unclean.lock().ok().map(|mut all| all.push(path)))?;
    let unclean = unclean.into_inner().ok()?;
    let count = format!("{}\0", paths.len() - unclean.len());
    let listed = unclean.iter().flat_map(|path| path.as_os_str().as_encoded_bytes().iter().chain(b"\0"));
    Some(listed.chain(count.as_bytes()).copied().collect())
}

/// Goes on for as long as `visit` gives `Some`.
fn visit_unclean<'p>(
    validator: &Validator,
    paths: &'p [PathBuf],
    jobs: Option<usize>,
    visit: impl Fn(&'p Path) -> Option<()> + Sync,
) -> Option<()> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut buffer = vec![0; FIRST_BUFFER_BYTES];
        while let Some(path) = paths.get(next.fetch_add(1, Relaxed)) {
            let is_clean =
                read(path, &mut buffer).is_some_and(|module| validator.validate(module).diagnostics.is_empty());
            if !is_clean && visit(path).is_none() {
                next.store(paths.len(), Relaxed);
                return None;
            }
        }
        Some(())
    };
    let threads = match paths.len() / FILES_WORTH_A_THREAD {
        0 | 1 => 1,
        useful => useful.min(jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))),
    };
    thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        let helpers: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        work().and(helpers.into_iter().try_for_each(|helper| helper.join().ok()?))
    })
}

/// Unlike `read_to_end`, this asks for the size only of a file that fills the buffer.
fn read<'a>(path: &Path, buffer: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    let (mut file, mut length) = (File::open(path).ok()?, 0);
    loop {
        if length == buffer.len() {
            let size = usize::try_from(file.metadata().ok()?.len()).ok();
            let size = size.filter(|size| (length..=MAX_BYTES).contains(size))?;
            buffer.try_reserve_exact(size + 1 - length).ok()?;
            buffer.resize(size + 1, 0);
        }
        match file.read(&mut buffer[length..]).ok()? {
            0 => return Some(&buffer[..length]),
            count => length += count,
        }
    }
}
