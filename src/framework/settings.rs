//! How settings are named, read and checked. Each scene lists its own in a [`Table`], and the
//! [`Catalog`] finds them by name.

pub mod file;
mod table;
mod value;
pub mod view;

use std::collections::BTreeMap;
use std::fmt;

pub(crate) use self::table::entries;
pub use self::table::{AnyTable, Entry, Table};
use super::text::{Problem, find_named, problem, quoted};

/// The settings that have been given a value. All others have their defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(BTreeMap<&'static str, Setting>);

impl Settings {
    pub fn set(&mut self, setting: &Setting) {
        self.0.insert(setting.key, setting.clone());
    }

    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.0.values()
    }

    pub fn only(&self, is_wanted: fn(&Setting) -> bool) -> Self {
        Self::default().with(self.iter().filter(|setting| is_wanted(setting)))
    }

    /// Returns a copy with `changes` applied in order.
    pub fn with<'a>(&self, changes: impl IntoIterator<Item = &'a Setting>) -> Self {
        let mut changed = self.clone();
        for setting in changes {
            changed.set(setting);
        }
        changed
    }
}

/// One setting, with a value that is in its range.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    key: &'static str,
    value: String,
    timing: Timing,
}

/// When and where a setting takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It applies from the next game, and is saved in the user's settings file.
    NextGame,
    /// It changes the game that is being played.
    AtOnce,
    /// Scripts ignore the user's value, because a script may be older than the setting.
    NotForScripts,
    /// It is not written to or read from the user's settings file, and scripts ignore the user's value.
    ForThisRun,
}

impl Setting {
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Whether it changes the game that is being played, and not only the next one.
    pub fn acts_at_once(&self) -> bool {
        self.timing == Timing::AtOnce
    }

    pub fn is_remembered(&self) -> bool {
        self.timing != Timing::ForThisRun
    }

    pub fn applies_to_scripts(&self) -> bool {
        matches!(self.timing, Timing::NextGame | Timing::AtOnce)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.key, self.value)
    }
}

/// Every table of settings.
pub struct Catalog(pub Vec<&'static dyn AnyTable>);

impl Catalog {
    pub fn parse(&self, key: &str, value: &str) -> Result<Setting, Problem> {
        let tables = self.0.iter();
        let keys = tables.flat_map(|table| table.keys().into_iter().map(move |key| (key, (table, key))));
        let (table, key) = find_named("setting", key, keys)?;
        table.parse(key, value)
    }

    /// Reads `KEY=VALUE` or `KEY VALUE`.
    pub fn parse_pair(&self, text: &str) -> Result<Setting, Problem> {
        let pair = text.split_once('=').or_else(|| text.trim().split_once(char::is_whitespace));
        let (key, value) = pair
            .ok_or_else(|| problem!("{} needs a setting and its value, as in view.fit=crop", quoted(text)))?;
        self.parse(key, value)
    }

    /// Checks the constraints between settings. Each setting's own range was checked when it was parsed.
    pub fn check(&self, settings: &Settings) -> Result<(), Problem> {
        self.0.iter().try_for_each(|table| table.check(settings))
    }
}
