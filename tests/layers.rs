//! Imports run one way, as `src/lib.rs` lists them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of `src`. Each may use only those before it.
const LAYERS: [&str; 7] = ["mapping", "renderer", "framework", "lessons", "games", "app", "cli"];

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
        !file.strip_prefix(folder.parent().unwrap()).unwrap().to_string_lossy().contains("test")
    });
    let code =
        |file: &Path| fs::read_to_string(file).unwrap().split("mod tests {").next().unwrap().to_owned();
    files.into_iter().map(|file| (file.clone(), code(&file))).collect()
}

#[test]
fn no_folder_uses_a_later_one() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for (file, code) in code_of(layer) {
            for later in &LAYERS[depth + 1..] {
                assert!(!code.contains(&format!("crate::{later}")), "{} uses {later}", file.display());
            }
        }
    }
}

#[test]
fn rules_know_nothing_of_drawing() {
    let allowed =
        ["framework::geometry", "framework::random", "framework::text", "renderer::TICKS_PER_SECOND"];
    let mut files = code_of("games");
    files.retain(|(file, _)| file.with_extension("").iter().any(|part| part == "rules"));
    assert!(!files.is_empty());
    for (file, code) in files {
        for path in code.split("crate::").skip(1) {
            let is_rules = path.starts_with("games::")
                && path.split("::").nth(2).is_some_and(|name| name.starts_with("rules"));
            assert!(is_rules || allowed.iter().any(|start| path.starts_with(start)), "{}", file.display());
        }
        assert!(!code.contains("scene::"), "{}", file.display());
    }
}

#[test]
fn only_the_list_of_scenes_names_a_game_in_the_app() {
    for (file, code) in ["app/window", "app/storage", "app/ui", "app/session"].into_iter().flat_map(code_of) {
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let words: Vec<String> =
                line.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase).collect();
            let names_one =
                ["dice", "golf", "alquerque", "lab"].iter().any(|name| words.iter().any(|word| word == name));
            assert!(!names_one, "{}: {line}", file.display());
        }
    }
}

/// Each path that a file names from `crate`, `super` or `self`, as its modules from the root.
fn paths_in(module: &[String], code: &str) -> Vec<Vec<String>> {
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut paths = Vec::new();
    for root in ["crate::", "super::", "self::"] {
        for (start, _) in code.match_indices(root).filter(|&(start, _)| !code[..start].ends_with("::")) {
            let rest = &code[start..];
            let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap();
            let group = rest[end..].strip_prefix('{').map_or("", |group| group.split('}').next().unwrap());
            for name in group.split(',') {
                let mut path = module.to_vec();
                for part in format!("{}{}", &rest[..end], name.trim()).split("::") {
                    match part {
                        "crate" => path.clear(),
                        "super" => drop(path.pop()),
                        "self" => {}
                        _ => path.push(part.to_owned()),
                    }
                }
                paths.push(path);
            }
        }
    }
    paths
}

/// The modules that are on a circle of imports, or lead to one. A module counts with all those inside it, and
/// may use what its parent holds.
fn tangled(files: &[(Vec<String>, String)]) -> Vec<String> {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (module, code) in files {
        for path in paths_in(module, code) {
            if let Some(fork) = module.iter().zip(&path).position(|(from, to)| from != to) {
                uses.entry(module[..=fork].join("::")).or_default().insert(path[..=fork].join("::"));
            }
        }
    }
    while let Some((free, _)) =
        uses.iter().find(|(_, used)| used.iter().all(|other| !uses.contains_key(other)))
    {
        uses.remove(&free.clone());
    }
    uses.into_keys().collect()
}

#[test]
fn no_modules_import_each_other() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        path.iter().map(|part| part.to_string_lossy().into_owned()).collect()
    };
    let files: Vec<_> =
        LAYERS.into_iter().flat_map(code_of).map(|(file, code)| (module(file), code)).collect();
    assert_eq!(tangled(&files), [""; 0]);
}

#[test]
fn a_circle_of_three_is_seen_however_it_is_written() {
    let file = |module: &str, code: &str| (module.split('/').map(str::to_owned).collect(), code.to_owned());
    let mut files =
        vec![file("top/a", "use super::{Thing, b};"), file("top/b/inner", "crate::top::c::draw();")];
    assert_eq!(tangled(&files), [""; 0]);
    files.push(file("top/c", "use super::a::Other;"));
    assert_eq!(tangled(&files), ["top::a", "top::b", "top::c"]);
}
