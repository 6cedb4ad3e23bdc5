//! The user's files: settings, saved games, records, recordings and screenshots.
//!
//! A failure to write one never stops a game. It is reported, and play goes on.

mod keeper;
mod recording;
mod records_file;
mod save_file;
mod saves;
pub mod settings_file;
#[cfg(test)]
mod tests;
pub mod window_size;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

pub use self::keeper::Keeper;
pub use self::recording::Recording;
pub use self::saves::Saves;
use crate::renderer::Image;
use crate::text::{Problem, problem};

/// The folder that `ORTHO_ARCADE_HOME` names, or else the system's usual one for this kind of file.
fn own_folder(usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match std::env::var_os("ORTHO_ARCADE_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => ProjectDirs::from("", "", "ortho-arcade").map(|folders| usual(&folders).to_owned()),
    }
}

pub fn settings_path() -> Option<PathBuf> {
    Some(own_folder(ProjectDirs::config_dir)?.join("settings.toml"))
}

pub fn saves_folder() -> Option<PathBuf> {
    Some(own_folder(ProjectDirs::data_dir)?.join("saves"))
}

pub fn records_path() -> Option<PathBuf> {
    Some(own_folder(ProjectDirs::data_dir)?.join("records.jsonl"))
}

/// Reads a file, and names it in any problem.
pub fn open_file<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Problem>) -> Result<T, Problem> {
    let file = File::open(path).map_err(|error| problem!("cannot be read: {error}"));
    file.and_then(read).map_err(|problem| problem.at(path.display()))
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
fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).expect("no folder holds four billion files")
}

/// Renames a file that does not open, and says so. `what` names it in the message.
fn set_aside(what: &str, path: &Path, cause: &Problem) -> Problem {
    let ending = path.extension().unwrap_or_default().display();
    let aside = unused_path(|number| path.with_extension(format!("set-aside-{number}.{ending}")));
    let kept_as = if fs::rename(path, &aside).is_ok() { &aside } else { path };
    let name = kept_as.file_name().unwrap_or_default().display();
    problem!("{what} does not open ({}: {cause}). It is kept as {name}", path.display())
}

pub fn png(image: &Image) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size.width, image.size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(image.pixels.as_flattened())?;
    Ok(bytes)
}

/// Saves to the user's pictures, or with no such folder to the current one.
pub fn save_screenshot(image: Image) -> Result<PathBuf, Problem> {
    let folder = UserDirs::new()
        .and_then(|folders| folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned));
    let path =
        unused_path(|number| folder.clone().unwrap_or_default().join(format!("ortho-arcade-{number}.png")));
    let written = png(&image).and_then(|bytes| File::create_new(&path)?.write_all(&bytes));
    written.map_err(|error| unwritable(&path, &error))?;
    Ok(path)
}
