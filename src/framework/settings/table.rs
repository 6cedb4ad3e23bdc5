//! A table maps setting keys to the fields of a struct.

use super::value::Value;
use super::{Setting, Settings, Timing};
use crate::framework::text::{Problem, problem, quoted};

/// The settings that make up a `T`. Their defaults come from `T::default()`.
pub struct Table<T: 'static> {
    /// Written with [`entries!`].
    pub entries: &'static [Entry<T>],
    /// Checks the constraints between settings.
    pub check: fn(&T) -> Result<(), Problem>,
}

pub struct Entry<T> {
    pub key: &'static str,
    /// The allowed range in words. In an error message it follows "must be".
    pub allowed: &'static str,
    pub field: fn(&mut T) -> &mut dyn Value,
    pub is_allowed: fn(&T) -> bool,
    pub timing: Timing,
}

/// Each row is `key => field, timing, range in words, test of the value;`.
macro_rules! entries {
    ($($key:literal => $($field:ident).+, $timing:ident, $allowed:literal, |$value:pat_param| $test:expr;)*) => {
        &[$($crate::framework::settings::Entry {
            key: $key,
            timing: $crate::framework::settings::Timing::$timing,
            allowed: $allowed,
            field: |values| &mut values.$($field).+,
            is_allowed: |values| {
                let $value = values.$($field).+;
                $test
            },
        }),*]
    };
}
pub(crate) use entries;

impl<T: Default> Table<T> {
    pub fn values(&self, settings: &Settings) -> T {
        let mut values = T::default();
        for setting in settings.iter() {
            self.change(&mut values, setting);
        }
        values
    }

    /// Applies a setting to `values`. A setting from another table is ignored.
    pub fn change(&self, values: &mut T, setting: &Setting) {
        if let Some(entry) = self.entry(setting.key) {
            (entry.field)(values).read(&setting.value).expect("the value was read once already");
        }
    }

    /// Builds a setting from a value that the app supplies. Panics if the value is not allowed.
    pub fn offered(&self, key: &str, value: impl ToString) -> Setting {
        self.parse(key, &value.to_string()).expect("the app offers only allowed values")
    }

    fn entry(&self, key: &str) -> Option<&Entry<T>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn setting(&self, entry: &Entry<T>, values: &mut T) -> Setting {
        Setting { key: entry.key, value: (entry.field)(values).write(), timing: entry.timing }
    }
}

/// A [`Table`] with its type parameter erased.
pub trait AnyTable: Sync {
    fn keys(&self) -> Vec<&'static str>;

    /// `key` must belong to this table.
    fn parse(&self, key: &str, value: &str) -> Result<Setting, Problem>;

    /// Every setting in this table, with its current value.
    fn all(&self, settings: &Settings) -> Vec<Setting>;

    fn check(&self, settings: &Settings) -> Result<(), Problem>;

    /// The start of each setting's row in the manual: the key, the default and the range.
    #[cfg(test)]
    fn manual_rows(&self) -> Vec<String>;
}

impl<T: Default> AnyTable for Table<T> {
    fn keys(&self) -> Vec<&'static str> {
        self.entries.iter().map(|entry| entry.key).collect()
    }

    fn parse(&self, key: &str, value: &str) -> Result<Setting, Problem> {
        let entry = self.entry(key).expect("the key is this table's");
        let value = value.trim().trim_matches(['"', '\'']);
        let requirement = format!("{key} must be {}", entry.allowed);
        let mut candidate = T::default();
        (entry.field)(&mut candidate).read(value).map_err(|cause| cause.at(&requirement))?;
        if !(entry.is_allowed)(&candidate) {
            return Err(problem!("{requirement}, not {}", quoted(value)));
        }
        Ok(self.setting(entry, &mut candidate))
    }

    fn all(&self, settings: &Settings) -> Vec<Setting> {
        let mut values = self.values(settings);
        self.entries.iter().map(|entry| self.setting(entry, &mut values)).collect()
    }

    fn check(&self, settings: &Settings) -> Result<(), Problem> {
        (self.check)(&self.values(settings))
    }

    #[cfg(test)]
    fn manual_rows(&self) -> Vec<String> {
        let row = |entry: &Entry<T>| {
            format!(
                "| `{}` | `{}` | {} |",
                entry.key,
                (entry.field)(&mut T::default()).write(),
                entry.allowed
            )
        };
        self.entries.iter().map(row).collect()
    }
}
