//! Settings as TOML, with a table for each game.

use std::io::Read;
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, TomlError, Value};

use super::Setting;
use crate::text::{Problem, normalized, problem, read_whole};

pub fn read_text(source: impl Read) -> Result<String, Problem> {
    read_whole(source, 1)
}

/// The settings in a file, in its order.
pub fn parse(text: &str) -> Result<Vec<Setting>, Problem> {
    let text = lowercase_but_comments(text);
    let document = Document::parse(text.as_str()).map_err(|error| syntax_problem(&text, &error))?;
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in entries(document.as_table(), "") {
        let place = line_of(&text, item.span());
        let written = item.as_value().map(plain_text).unwrap_or_default();
        let setting = Setting::parse(&key, &written).map_err(|problem| problem.at(&place))?;
        if settings.iter().any(|earlier| earlier.key() == setting.key()) {
            return Err(problem!("{} is set twice: remove one", setting.key()).at(place));
        }
        settings.push(setting);
    }
    Ok(settings)
}

/// The file with one setting changed or added. Its comments and its order stay.
pub fn with_setting(text: &str, setting: &Setting) -> Result<String, Problem> {
    parse(text)?;
    let mut document: DocumentMut = text
        .parse()
        .or_else(|_| lowercase_but_comments(text).parse())
        .map_err(|error| syntax_problem(text, &error))?;
    let mut item = document.as_item_mut();
    for (name, blank) in setting.key().split('.').zip([toml_edit::table(), toml_edit::value(0)]) {
        let table =
            item.as_table_like_mut().ok_or_else(|| problem!("{} is not in a table", setting.key()))?;
        let spelling = table
            .iter()
            .map(|(key, _)| key)
            .find(|key| normalized(key) == normalized(name))
            .unwrap_or(name)
            .to_owned();
        item = table.entry(&spelling).or_insert(blank);
    }
    // Numbers and truth values are TOML as they stand, and all else is a string.
    let mut value = setting.value.parse().unwrap_or_else(|_| Value::from(&setting.value));
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
    let written = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { written.replace('\n', "\r\n") } else { written })
}

/// TOML minds letter case, as in `TRUE`, and no setting does.
fn lowercase_but_comments(text: &str) -> String {
    let lowercase = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        code.to_lowercase().replace('\u{a0}', " ") + comment
    };
    text.split_inclusive('\n').map(lowercase).collect()
}

/// Every value under a table, with its dotted name.
fn entries<'a>(table: &'a dyn TableLike, prefix: &str) -> Vec<(String, &'a Item)> {
    let under = |(key, item): (&str, &'a Item)| match item.as_table_like() {
        Some(inner) => entries(inner, &format!("{prefix}{key}.")),
        None => vec![(format!("{prefix}{key}"), item)],
    };
    table.iter().flat_map(under).collect()
}

/// A value as `--set` would take it.
fn plain_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(whole) => whole.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(truth) => truth.value().to_string(),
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
