//! The manual's examples: each `console` block is run and its output compared, and each `script`
//! and `toml` block must be accepted. The Rust examples run as doc tests.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::Home;

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.chain([root.join("README.md")]).filter(|path| path.is_file())
}

pub fn blocks(language: &str) -> Vec<String> {
    let text: String = pages().map(|path| fs::read_to_string(path).unwrap()).collect();
    let blocks: Vec<String> = text
        .split("```")
        .filter_map(|part| Some(part.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
        .collect();
    assert!(!blocks.is_empty(), "the manual has no {language} block");
    blocks
}

#[test]
fn commands_print_what_the_manual_shows() {
    for block in blocks("console") {
        for example in block.split("$ ortho-arcade ").skip(1) {
            let (arguments, shown) = example.split_once('\n').unwrap();
            let ran = Home::new().run(arguments, "");
            assert_eq!(ran.out + &ran.errors, shown, "{arguments}");
        }
    }
}

#[test]
fn scripts_and_settings_in_the_manual_are_accepted() {
    let home = Home::new();
    for script in blocks("script") {
        home.run("replay -", script).ok();
    }
    for settings in blocks("toml").into_iter().filter(|block| !block.contains("[dependencies]")) {
        home.write("settings.toml", settings);
        home.run("replay - --config settings.toml", "").ok();
    }
}

#[test]
fn links_in_the_manual_lead_to_files_and_headings() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(
                path.exists() && (anchor.is_empty() || has_heading(&path, anchor)),
                "{}: {target}",
                page.display()
            );
        }
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let anchor_of = |heading: &str| {
        let words = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != ' ', "");
        words.trim().replace(' ', "-")
    };
    fs::read_to_string(page).unwrap().lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}
