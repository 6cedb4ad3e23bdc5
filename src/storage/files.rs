//! What files of every kind need: reading within a limit, writing without loss, and names that are free.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::text::{Problem, problem};

/// Reads a file, and names it in any problem.
pub fn open_file<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Problem>) -> Result<T, Problem> {
    let file = File::open(path).map_err(Problem::unreadable);
    file.and_then(read).map_err(|problem| problem.at(path.display()))
}

/// As [`read_up_to`]. It gives no bytes if there is no file yet.
pub fn read_if_there(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    if path.is_file() {
        read_up_to(&File::open(path)?, megabytes)
    } else if path.exists() {
        Err(io::Error::other("it is not a regular file"))
    } else {
        Ok(Vec::new())
    }
}

/// It stops one byte past the limit, so that the caller can tell a file that is too large.
pub fn read_up_to(file: &File, megabytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(megabytes * 1_000_000 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    problem!("{} cannot be written: {error}", path.display())
}

/// Whether two paths lead to one file, or would once it is made.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.exists() && b.exists() {
        // Comparing opens both, which for a pipe could wait for ever.
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    a.file_name() == b.file_name() && b.parent().is_some_and(|folder| is_in_folder(a, folder))
}

pub fn is_in_folder(path: &Path, folder: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(path).is_some_and(|path| path.parent().and_then(resolved) == resolved(folder))
}

/// The first of `name(1)`, `name(2)` and so on that is not there yet.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).expect("no folder holds four billion files")
}

/// Renames a file that does not open, and says so. `what` names it in the message.
pub fn set_aside(what: &str, path: &Path, cause: &Problem) -> Problem {
    let ending = path.extension().unwrap_or_default().display();
    let aside = unused_path(|number| path.with_extension(format!("set-aside-{number}.{ending}")));
    let kept_as = if fs::rename(path, &aside).is_ok() { &aside } else { path };
    let name = kept_as.file_name().unwrap_or_default().display();
    problem!("{what} does not open ({}: {cause}). It is kept as {name}", path.display())
}

/// All at once: if anything fails, what the file held before is still there.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut fresh = tempfile::NamedTempFile::new_in(folder)?;
    fresh.write_all(contents)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        fresh.as_file().set_permissions(old.permissions())?;
    }
    fresh.as_file().sync_all()?;
    fresh.persist(&path)?;
    Ok(())
}
