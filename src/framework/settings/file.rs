//! Reads and edits the settings file. It is TOML, with a table for each game.

use std::io::Read;
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, TomlError, Value};

use super::{Catalog, Setting};
use crate::framework::text::{Problem, normalized, problem, read_whole};

pub const MAX_SETTINGS_MB: u64 = 1;

/// Reads the settings, in the order that the file has them.
pub fn read(source: impl Read, catalog: &Catalog) -> Result<Vec<Setting>, Problem> {
    let text = as_strict_toml(&read_whole(source, MAX_SETTINGS_MB)?);
    let document = Document::parse(text.as_str()).map_err(|error| syntax_problem(&text, &error))?;
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in entries(document.as_table(), "") {
        let location = line_of(&text, item.span());
        let written = item.as_value().map(plain_text).unwrap_or_default();
        let setting = catalog.parse(&key, &written).map_err(|problem| problem.at(&location))?;
        if settings.iter().any(|earlier| earlier.key() == setting.key()) {
            return Err(problem!("{} is set twice: remove one", setting.key()).at(location));
        }
        settings.push(setting);
    }
    Ok(settings)
}

/// Returns the file's text with one setting changed or added. Comments and order are preserved.
pub fn with_setting(bytes: &[u8], setting: &Setting, catalog: &Catalog) -> Result<String, Problem> {
    read(bytes, catalog)?;
    let original = read_whole(bytes, MAX_SETTINGS_MB)?;
    if original.contains(char::REPLACEMENT_CHARACTER) {
        return Err(problem!(
            "it has bytes that are not valid text, so it was not changed: save it as UTF-8"
        ));
    }
    let (table_name, name) = setting.key().split_once('.').expect("every setting is in a table");
    let mut text = as_strict_toml(&original);
    let parse = |text: &str| text.parse::<DocumentMut>().map_err(|error| syntax_problem(text, &error));
    if !parse(&text)?.iter().any(|(key, _)| normalized(key) == normalized(table_name)) {
        // The new table is appended as text, so that it comes after any final comment.
        text = format!("{}\n\n[{table_name}]\n", text.trim_end()).trim_start().to_owned();
    }
    let mut document = parse(&text)?;
    let table = item_named(document.as_table_mut(), table_name).as_table_like_mut();
    let item = item_named(table.expect("it was read as a table"), name);

    // Numbers and booleans are already valid TOML. Every other value is written as a string.
    let mut value = setting.value.parse().unwrap_or_else(|_| Value::from(&setting.value));
    *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = Item::Value(value);
    Ok(document.to_string().replace('\n', if original.contains("\r\n") { "\r\n" } else { "\n" }))
}

/// Finds the item with this name, comparing normalised spellings. Adds the item if it is missing.
fn item_named<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let spelling = table.iter().map(|(key, _)| key).find(|key| normalized(key) == normalized(name));
    let key = spelling.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(Item::None)
}

/// Corrects common input that TOML rejects: `TRUE`, a no-break space, or lines that end in a bare CR.
fn as_strict_toml(text: &str) -> String {
    let strict_line = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (key, value) = code.split_at(code.find('=').unwrap_or(code.len()));
        format!("{key}{}", value.to_lowercase()).replace('\u{a0}', " ") + comment
    };
    text.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('\n').map(strict_line).collect()
}

/// Lists every value in a table and its subtables, each with its dotted name.
fn entries<'a>(table: &'a dyn TableLike, prefix: &str) -> Vec<(String, &'a Item)> {
    let flatten = |(key, item): (&str, &'a Item)| match item.as_table_like() {
        Some(inner) => entries(inner, &format!("{prefix}{key}.")),
        None => vec![(format!("{prefix}{key}"), item)],
    };
    table.iter().flat_map(flatten).collect()
}

/// Formats a value in the syntax of `--set`.
fn plain_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(whole) => whole.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(boolean) => boolean.value().to_string(),
        Value::Array(values) => values.iter().map(plain_text).collect::<Vec<_>>().join("; "),
        other => other.type_name().to_owned(),
    }
}

fn syntax_problem(text: &str, error: &TomlError) -> Problem {
    let cause = error.message().trim().replace('\n', "; ");
    problem!("this is not TOML ({cause}): write a number as 0.5, and a word or colour in quotes")
        .at(line_of(text, error.span()))
}

fn line_of(text: &str, span: Option<Range<usize>>) -> String {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    format!("line {}", 1 + before.filter(|&byte| byte == b'\n').count())
}
