//! The user's files: settings, saved games, recordings and screenshots.
//!
//! A failure to write one never stops a game. It is reported once, and play goes on.

mod keeper;
mod saves;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

pub use self::keeper::Keeper;
use crate::gpu::Image;
use crate::text::{Problem, problem};

fn own_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "ortho-arcade")
}

pub fn settings_path() -> Option<PathBuf> {
    own_folders().map(|folders| folders.config_dir().join("settings.toml"))
}

pub fn saves_folder() -> Option<PathBuf> {
    own_folders().map(|folders| folders.data_dir().join("saves"))
}

/// Reads a file, and names it in any problem.
pub fn open_file<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Problem>) -> Result<T, Problem> {
    let file = File::open(path).map_err(|error| problem!("cannot be read: {error}"));
    file.and_then(read).map_err(|problem| problem.at(path.display()))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    problem!("{} cannot be written: {error}", path.display())
}

/// Replaces a file all at once: if anything fails, what it held before is still there.
fn replace_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut fresh = tempfile::NamedTempFile::new_in(folder)?;
    fresh.write_all(contents.as_ref())?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        fresh.as_file().set_permissions(old.permissions())?;
    }
    fresh.persist(&path)?;
    Ok(())
}

/// The first of `name(1)`, `name(2)` and so on that is not there yet.
fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).expect("no folder holds four billion files")
}

/// Saves to the user's pictures, or with no such folder to the current one.
pub fn save_screenshot(image: Image) -> Result<PathBuf, Problem> {
    let folder = UserDirs::new()
        .and_then(|folders| folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned));
    let path =
        unused_path(|number| folder.clone().unwrap_or_default().join(format!("ortho-arcade-{number}.png")));
    let written = image.to_png().and_then(|bytes| File::create_new(&path)?.write_all(&bytes));
    written.map_err(|error| unwritable(&path, &error))?;
    Ok(path)
}
