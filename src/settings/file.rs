//! Settings as TOML, with a table for each game.

use std::io::Read;
use std::ops::Range;

use toml_edit::{Document, Item, TableLike, TomlError, Value};

use super::{Catalog, Setting};
use crate::text::{Encoding, Problem, normalized, problem, read_whole};

pub const LARGEST_MB: u64 = 1;

/// The settings in a file, in its order.
pub fn read(source: impl Read, catalog: &Catalog) -> Result<Vec<Setting>, Problem> {
    let text = lowercase_but_comments(&with_line_feeds(&read_whole(source, LARGEST_MB)?));
    let document = Document::parse(text.as_str()).map_err(|error| syntax_problem(&text, &error))?;
    let mut settings: Vec<Setting> = Vec::new();
    for (key, item) in entries(document.as_table(), "") {
        let place = line_of(&text, item.span());
        let written = item.as_value().map(plain_text).unwrap_or_default();
        let setting = catalog.parse(&key, &written).map_err(|problem| problem.at(&place))?;
        if settings.iter().any(|earlier| earlier.key() == setting.key()) {
            return Err(problem!("{} is set twice: remove one", setting.key()).at(place));
        }
        settings.push(setting);
    }
    Ok(settings)
}

/// The file with one setting changed or added. Every other byte stays as it is.
pub fn with_setting(bytes: &[u8], setting: &Setting, catalog: &Catalog) -> Result<Vec<u8>, Problem> {
    read(bytes, catalog)?;
    let encoding = Encoding::of(bytes);
    let skeleton = encoding.ascii_skeleton(bytes).to_lowercase();
    let (place, text) = edit(&with_line_feeds(&skeleton), setting)?;
    let line_end = ["\r\n", "\r"].into_iter().find(|end| skeleton.contains(end)).unwrap_or("\n");
    let text = text.replace('\n', line_end);

    let [start, end] = [place.start, place.end].map(|index| index * encoding.unit());
    let changed = [&bytes[..start], &encoding.encode(&text), &bytes[end..]].concat();
    if read(&changed[..], catalog).is_ok_and(|settings| settings.contains(setting)) {
        Ok(changed)
    } else {
        Err(problem!("there is no place in it for {}", setting.key()))
    }
}

/// What to replace in the text, and with what.
fn edit(text: &str, setting: &Setting) -> Result<(Range<usize>, String), Problem> {
    let document = Document::parse(text).map_err(|error| syntax_problem(text, &error))?;
    let is_same = |a: &str, b: &str| normalized(a) == normalized(b);
    // Numbers and truth values are TOML as they stand, and all else is a string.
    let value = setting.value.parse().unwrap_or_else(|_| Value::from(&setting.value));

    let old = entries(document.as_table(), "").into_iter().find(|(key, _)| is_same(key, setting.key()));
    if let Some(place) = old.and_then(|(_, item)| item.span()) {
        return Ok((place, value.to_string()));
    }
    let (table_name, name) = setting.key().split_once('.').expect("every setting is in a table");
    let (place, added) = match document.iter().find(|(key, _)| is_same(key, table_name)) {
        Some((_, Item::Value(Value::InlineTable(table)))) => {
            let after_brace = table.span().unwrap_or_default().start + 1;
            (after_brace, format!(" {name} = {value}{}", if table.is_empty() { " " } else { "," }))
        }
        Some((spelling, Item::Table(table))) => {
            let ends = table.iter().filter_map(|(_, item)| item.span()).chain(table.span());
            let last = ends.map(|span| span.end).max().unwrap_or_default();
            let line_end = text[last..].find(['\r', '\n']).map_or(text.len(), |length| last + length);
            let prefix = if table.is_dotted() { format!("{spelling}.") } else { String::new() };
            (line_end, format!("\n{prefix}{name} = {value}"))
        }
        _ => {
            let gap = match text.chars().next_back() {
                None => "",
                Some('\n') => "\n",
                Some(_) => "\n\n",
            };
            (text.len(), format!("{gap}[{table_name}]\n{name} = {value}\n"))
        }
    };
    Ok((place..place, added))
}

/// TOML knows no line that ends in a bare CR. Every place in the text stays where it is.
fn with_line_feeds(text: &str) -> String {
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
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
