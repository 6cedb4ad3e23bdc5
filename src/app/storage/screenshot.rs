//! Saves a frame as a PNG file.

use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::files::{create, unused_path, unwritable};
use crate::framework::text::Problem;
use crate::renderer::Image;

/// Saves to the user's pictures folder, or to the current folder if there is none.
pub fn save_screenshot(image: Image) -> Result<PathBuf, Problem> {
    let folder = UserDirs::new()
        .and_then(|folders| folders.picture_dir().filter(|folder| folder.is_dir()).map(Path::to_owned));
    let path =
        unused_path(|number| folder.clone().unwrap_or_default().join(format!("ortho-arcade-{number}.png")));
    let written = image.to_png().and_then(|bytes| create(&path, &bytes));
    written.map_err(|error| unwritable(&path, &error))?;
    Ok(path)
}
