//! The user's files: settings, saved games, records, recordings and screenshots.
//!
//! A write error never stops a game. The error is reported, and play continues.

pub mod autosave;
mod files;
mod recording;
mod records_file;
mod save_file;
mod saves;
mod screenshot;
pub mod settings_file;
pub mod shader_folder;
#[cfg(test)]
mod tests;
pub mod window_size;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

pub use self::autosave::Autosave;
pub use self::files::{is_in_folder, is_redirected_to, is_same_file, open_file, replace, unwritable};
pub use self::recording::Recording;
pub use self::saves::Saves;
pub use self::screenshot::save_screenshot;

/// The folder in `ORTHO_ARCADE_HOME`, or else the system's standard folder for this kind of file.
fn app_folder(usual: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match std::env::var_os("ORTHO_ARCADE_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => ProjectDirs::from("", "", "ortho-arcade").map(|folders| usual(&folders).to_owned()),
    }
}

pub fn settings_path() -> Option<PathBuf> {
    Some(app_folder(ProjectDirs::config_dir)?.join("settings.toml"))
}

pub fn saves_folder() -> Option<PathBuf> {
    Some(app_folder(ProjectDirs::data_dir)?.join("saves"))
}

pub fn records_path() -> Option<PathBuf> {
    Some(app_folder(ProjectDirs::data_dir)?.join("records.jsonl"))
}
