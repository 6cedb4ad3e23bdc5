use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::{open_file, unwritable};
use crate::scenes::CATALOG;
use crate::settings::file::{self, LARGEST_MB};
use crate::settings::{Setting, Settings};
use crate::text::{Problem, problem};

pub fn read(path: &Path) -> Result<Settings, Problem> {
    Ok(Settings::default().with(&open_file(path, |source| file::read(source, &CATALOG))?))
}

/// Changes one setting in the file, which is made if it is not there.
pub fn remember(path: &Path, setting: &Setting) -> Result<(), Problem> {
    let mut bytes = Vec::new();
    if path.exists() {
        if !path.is_file() {
            return Err(problem!("{} is not a regular file", path.display()));
        }
        // UTF-16 takes twice the room, and whatever is larger still is refused when it is parsed.
        let read =
            File::open(path).and_then(|file| file.take(3 * LARGEST_MB * 1_000_000).read_to_end(&mut bytes));
        read.map_err(|error| problem!("{} cannot be read: {error}", path.display()))?;
    }
    let changed =
        file::with_setting(&bytes, setting, &CATALOG).map_err(|problem| problem.at(path.display()))?;
    // One of two choices that only work together must not be left alone in the file.
    CATALOG.check(&Settings::default().with(&file::read(&changed[..], &CATALOG)?))?;
    replace(path, &changed).map_err(|error| unwritable(path, &error))
}

/// All at once: if anything fails, what the file held before is still there.
pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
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
