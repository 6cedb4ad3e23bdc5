//! Parsers for the values of command-line options.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::framework::script;
use crate::framework::text::{Named, Problem, find_named, whole_number};
use crate::lessons::calls;
use crate::mapping::WindowSize;

/// Parses an option's value with one of our own functions, so that an error is one short line.
#[derive(Clone)]
pub struct ValueReader<T> {
    read: Arc<ReadValue<T>>,
    /// The possible values, if there is a fixed list. Help and shell completions show them.
    names: Vec<&'static str>,
}

type ReadValue<T> = dyn Fn(&str) -> Result<T, Problem> + Send + Sync;

pub fn read_by<T>(read: impl Fn(&str) -> Result<T, Problem> + Send + Sync + 'static) -> ValueReader<T> {
    ValueReader { read: Arc::new(read), names: Vec::new() }
}

/// Parses a rectangle, which may be given as an OpenGL call.
pub fn rectangle<T: 'static>(read: fn(&str) -> Result<T, Problem>) -> ValueReader<T> {
    read_by(move |text| read(calls::refuse_integer_division(text)?))
}

/// Parses a whole number in a range. `what` names the value in the error message.
pub fn whole(what: &'static str, range: RangeInclusive<u32>) -> ValueReader<u32> {
    read_by(move |text| whole_number(text, what, range.clone()))
}

pub fn window_size() -> ValueReader<WindowSize> {
    read_by(|text| script::window_size(text, 1))
}

pub fn named<T: Named>() -> ValueReader<T> {
    ValueReader { names: T::all().map(T::name).collect(), ..read_by(T::from_name) }
}

pub fn one_of<T: Clone + Send + Sync + 'static>(
    kind: &'static str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> ValueReader<T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let names = choices.iter().map(|&(name, _)| name).collect();
    ValueReader { names, ..read_by(move |text| find_named(kind, text, choices.iter().cloned())) }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for ValueReader<T> {
    type Value = T;

    fn parse_ref(&self, _: &clap::Command, arg: Option<&clap::Arg>, value: &OsStr) -> Result<T, clap::Error> {
        (self.read)(&value.to_string_lossy()).map_err(|problem| {
            let option = arg.and_then(clap::Arg::get_long).map(|name| format!("--{name}: "));
            clap::Error::raw(ErrorKind::InvalidValue, format!("{}{problem}\n", option.unwrap_or_default()))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.names.is_empty() {
            return None;
        }
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}
