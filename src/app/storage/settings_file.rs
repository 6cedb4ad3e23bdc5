//! The user's file of settings.

use std::path::Path;

use super::files::{create_folder_of, open_file, read_if_there, replace, unwritable};
use crate::app::scenes::CATALOG;
use crate::framework::settings::file::{self, MAX_SCRIPT_MB};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::Problem;

pub fn read(path: &Path) -> Result<Settings, Problem> {
    Ok(Settings::default().with(&open_file(path, |source| file::read(source, &CATALOG))?))
}

/// Changes one setting in the file, which is made if it is not there.
pub fn remember(path: &Path, setting: &Setting) -> Result<(), Problem> {
    // UTF-16 takes twice the room, and whatever is larger still is refused when it is parsed.
    let bytes = read_if_there(path, 3 * MAX_SCRIPT_MB)
        .map_err(|error| Problem::unreadable(error).at(path.display()))?;
    let changed =
        file::with_setting(&bytes, setting, &CATALOG).map_err(|problem| problem.at(path.display()))?;
    // One of two choices that only work together must not be left alone in the file.
    CATALOG.check(&Settings::default().with(&file::read(changed.as_bytes(), &CATALOG)?))?;
    create_folder_of(path)
        .and_then(|()| replace(path, changed.as_bytes()))
        .map_err(|error| unwritable(path, &error))
}
