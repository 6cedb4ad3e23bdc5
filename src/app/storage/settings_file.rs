//! Reads and updates the user's settings file.

use std::path::Path;

use super::files::{create_folder_of, open_file, read_if_exists, replace, unwritable};
use crate::app::scenes::CATALOG;
use crate::framework::settings::file::{self, MAX_SETTINGS_MB};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::Problem;

pub fn read(path: &Path) -> Result<Settings, Problem> {
    Ok(Settings::default().with(&open_file(path, |source| file::read(source, &CATALOG))?))
}

/// Changes one setting in the file, and creates the file if it is missing.
pub fn remember(path: &Path, setting: &Setting) -> Result<(), Problem> {
    // The extra size allows for UTF-16, which takes twice the bytes. Parsing enforces the real limit.
    let bytes = read_if_exists(path, 3 * MAX_SETTINGS_MB)
        .map_err(|error| Problem::unreadable(error).at(path.display()))?;
    let changed =
        file::with_setting(&bytes, setting, &CATALOG).map_err(|problem| problem.at(path.display()))?;
    // The file must stay valid on its own, so a setting that depends on an unsaved one is rejected.
    CATALOG.check(&Settings::default().with(&file::read(changed.as_bytes(), &CATALOG)?))?;
    create_folder_of(path)
        .and_then(|()| replace(path, changed.as_bytes()))
        .map_err(|error| unwritable(path, &error))
}
