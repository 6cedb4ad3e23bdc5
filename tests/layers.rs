//! Imports run one way, as `docs/design.md` lists them.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. Parts on one line may use each other.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["window"],
    &["storage"],
    &["shell"],
    &["arcade"],
    &["scenes"],
    &["script", "settings"],
    &["proof"],
    &["draw"],
    &["games"],
    &["lessons"],
    &["text", "random"],
    &["renderer"],
    &["mapping", "geometry"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file of a part, without its tests.
fn code_of(part: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part);
    let mut files = vec![folder.with_extension("rs")];
    if folder.is_dir() {
        files.extend(sources(&folder));
    }
    files.retain(|file| {
        !file.strip_prefix(folder.parent().unwrap()).unwrap().to_string_lossy().contains("tests")
    });
    let code =
        |file: &Path| fs::read_to_string(file).unwrap().split("mod tests {").next().unwrap().to_owned();
    files.into_iter().map(|file| (file.clone(), code(&file))).collect()
}

#[test]
fn no_part_uses_one_above_it() {
    for (depth, parts) in LAYERS.iter().enumerate() {
        for (file, code) in parts.iter().flat_map(|part| code_of(part)) {
            let mut used = Vec::new();
            for after in code.split("crate::").skip(1) {
                let end = if after.starts_with('{') { '}' } else { ':' };
                let path = after.split([end, ';']).next().unwrap();
                used.extend(path.split(|letter: char| !letter.is_alphabetic()));
            }
            for above in LAYERS[..depth].concat() {
                assert!(!used.contains(&above), "{} uses {above}", file.display());
            }
        }
    }
}

#[test]
fn nothing_between_the_commands_and_the_scenes_names_a_game() {
    for (file, code) in ["window", "storage", "shell", "arcade"].into_iter().flat_map(code_of) {
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let names_one =
                ["dice", "golf", "alquerque", "lab::"].iter().any(|name| line.to_lowercase().contains(name));
            assert!(!names_one, "{}: {line}", file.display());
        }
    }
}
