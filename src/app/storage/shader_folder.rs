//! The folder of WGSL files that `--shaders` names.

use std::collections::BTreeMap;
use std::path::Path;

use super::files::{create_folder_of, open_file, replace, unwritable};
use crate::framework::draw::all_kinds;
use crate::framework::text::{Problem, problem, read_whole};
use crate::renderer::shaders::Shaders;

const MAX_MEGABYTES: u64 = 1;

/// Each built-in file's path and text.
fn built_in() -> BTreeMap<&'static str, &'static str> {
    all_kinds().into_iter().flat_map(|kind| kind.all_files()).map(|file| (file.path, file.built_in)).collect()
}

/// Like [`read`], but a missing or empty folder is first filled with the built-in files.
pub fn open(folder: &Path) -> Result<Shaders, Problem> {
    if folder.exists() && !folder.is_dir() {
        return Err(problem!("--shaders needs a folder, but {} is a file", folder.display()));
    }
    if !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        for (path, text) in built_in() {
            let path = folder.join(path);
            create_folder_of(&path)
                .and_then(|()| replace(&path, text.as_bytes()))
                .map_err(|error| unwritable(&path, &error))?;
        }
    }
    read(folder)
}

/// Reads and checks the shaders. Where the folder lacks a file, the built-in one is used.
pub fn read(folder: &Path) -> Result<Shaders, Problem> {
    let mut shaders = Shaders { folder: Some(folder.to_owned()), ..Shaders::default() };
    for path in built_in().into_keys().filter(|path| folder.join(path).is_file()) {
        shaders.replaced.insert(path, open_file(&folder.join(path), |file| read_whole(file, MAX_MEGABYTES))?);
    }
    if shaders.replaced.is_empty() {
        let advice = "name a new folder to get copies of them";
        return Err(problem!("{} has none of the shaders, such as circle.wgsl: {advice}", folder.display()));
    }
    for kind in all_kinds() {
        shaders.check(kind).map_err(|error| Problem(error.to_string()))?;
    }
    Ok(shaders)
}
