//! Remembers the window's last size, in logical pixels. This is only a convenience, so errors in its
//! file are ignored.

use std::path::PathBuf;

use directories::ProjectDirs;

use super::app_folder;
use super::files::{create_folder_of, open_file, replace};
use crate::framework::script;
use crate::framework::text::read_whole;
use crate::mapping::WindowSize;

fn path() -> Option<PathBuf> {
    Some(app_folder(ProjectDirs::data_dir)?.join("window-size.txt"))
}

pub fn read() -> Option<WindowSize> {
    let path = path().filter(|path| path.is_file())?;
    open_file(&path, |file| script::window_size(read_whole(file, 1)?.trim(), 200)).ok()
}

pub fn remember(WindowSize { width, height }: WindowSize) {
    let Some(path) = path().filter(|path| path.is_file() || !path.exists()) else { return };
    let text = format!("{width}x{height}\n");
    if let Err(error) = create_folder_of(&path).and_then(|()| replace(&path, text.as_bytes())) {
        log::debug!("the window's size is not remembered: {error}");
    }
}
