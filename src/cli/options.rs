//! The options that several commands share.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};

use crate::gpu::Backend;
use crate::settings::{self, Setting, Settings};
use crate::storage;
use crate::text::{Named, Problem};

#[derive(clap::Args, Default)]
pub struct SettingsArgs {
    /// Change a setting, such as dice.goal=100. May be given many times
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pairs: Vec<String>,
    /// Read the settings from this TOML file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl SettingsArgs {
    /// The defaults, then `--config` or else the user's own file if there is one, then each `--set`.
    pub fn load(&self, own_file: Option<&Path>) -> Result<Settings, Problem> {
        let mut settings = Settings::default();
        let path = self.config.as_deref().or(own_file.filter(|path| path.exists()));
        if let Some(path) = path {
            let read =
                storage::open_file(path, |file| settings::file::parse(&settings::file::read_text(file)?))?;
            read.iter().for_each(|setting| settings.set(setting));
        }
        for pair in &self.pairs {
            settings.set(&Setting::parse_pair(pair)?);
        }
        Ok(settings)
    }

    /// As [`load`](Self::load), where no script follows that could still make them agree.
    pub fn load_checked(&self, own_file: Option<&Path>) -> Result<Settings, Problem> {
        let settings = self.load(own_file)?;
        let is_fine_without_file = || {
            Self { pairs: self.pairs.clone(), config: None }
                .load(None)
                .is_ok_and(|alone| alone.check().is_ok())
        };
        match (settings.check(), self.config.as_deref().or(own_file)) {
            (Err(problem), Some(path)) if is_fine_without_file() => Err(problem.at(path.display())),
            (checked, _) => checked.map(|()| settings),
        }
    }
}

#[derive(clap::Args, Default)]
pub struct BackendArg {
    /// The graphics backend [default: WGPU_BACKEND, or else auto]
    #[arg(long, value_parser = by_name::<Backend>())]
    backend: Option<Backend>,
}

impl BackendArg {
    pub fn choice(&self) -> Result<Backend, Problem> {
        match (self.backend, std::env::var("WGPU_BACKEND")) {
            (Some(backend), _) => Ok(backend),
            (None, Ok(name)) if !name.trim().is_empty() => {
                Backend::from_name(&name).map_err(|problem| problem.at("WGPU_BACKEND"))
            }
            (None, _) => Ok(Backend::Auto),
        }
    }
}

/// Reads a name as scripts do, and lists the names for help and completions.
pub fn by_name<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    ByName(PhantomData)
}

#[derive(Clone)]
struct ByName<T>(PhantomData<T>);

impl<T: Named + Send + Sync> TypedValueParser for ByName<T> {
    type Value = T;

    fn parse_ref(&self, _: &clap::Command, _: Option<&clap::Arg>, value: &OsStr) -> Result<T, clap::Error> {
        let refusal =
            |problem| clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{problem}\n"));
        T::from_name(&value.to_string_lossy()).map_err(refusal)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::all().map(|choice| PossibleValue::new(choice.name()))))
    }
}
