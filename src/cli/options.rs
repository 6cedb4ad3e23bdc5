//! The options that several commands share.

use std::path::{Path, PathBuf};

use super::values::named;
use crate::app::scenes::CATALOG;
use crate::app::storage::{settings_file, shader_folder};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::{Named, Problem, problem};
use crate::renderer::gpu::{AdapterChoice, Backend, GpuError};
use crate::renderer::shaders::Shaders;

#[derive(clap::Args, Default)]
pub struct SettingsArgs {
    /// Change a setting, such as dice.goal=100. Can be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pairs: Vec<String>,
    /// Read the settings from this TOML file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl SettingsArgs {
    /// Applies the defaults, then `--config`, then each `--set`. It does not check for conflicts between
    /// settings, because a script that runs later may resolve them.
    pub fn load(&self) -> Result<Settings, Problem> {
        let from_file = self.config.as_deref().map(settings_file::read).transpose()?;
        self.with_pairs(from_file.unwrap_or_default())
    }

    pub fn load_checked(&self) -> Result<Settings, Problem> {
        self.checked(self.load()?, self.config.as_deref())
    }

    /// Without `--config`, this reads the user's own settings file. If that file is invalid, it is ignored
    /// and a warning is returned with the settings.
    pub fn load_for_user(&self, users_file: Option<&Path>) -> Result<(Settings, Option<Problem>), Problem> {
        let path = match users_file {
            Some(path) if self.config.is_none() && path.exists() => path,
            _ => return Ok((self.load_checked()?, None)),
        };
        let read = if path.is_file() {
            settings_file::read(path)
        } else {
            Err(problem!("{} is not a regular file", path.display()))
        };
        let fault = match read {
            Ok(from_file) => {
                let alone = CATALOG.check(&from_file);
                match (self.checked(self.with_pairs(from_file)?, Some(path)), alone) {
                    (Err(_), Err(fault)) => fault.at(path.display()),
                    (checked, _) => return Ok((checked?, None)),
                }
            }
            Err(fault) => fault,
        };
        Ok((self.load_checked()?, Some(fault.at("your settings are not used"))))
    }

    /// Keeps only the settings that `is_wanted` accepts, and then applies every `--set`, wanted or not.
    pub fn filtered(
        &self,
        settings: &Settings,
        is_wanted: fn(&Setting) -> bool,
    ) -> Result<Settings, Problem> {
        self.with_pairs(settings.only(is_wanted))
    }

    fn with_pairs(&self, mut settings: Settings) -> Result<Settings, Problem> {
        for pair in &self.pairs {
            settings.set(&CATALOG.parse_pair(pair)?);
        }
        Ok(settings)
    }

    /// Checks for conflicts. The error names the file if there would be no conflict without that file.
    fn checked(&self, settings: Settings, file: Option<&Path>) -> Result<Settings, Problem> {
        let Err(conflict) = CATALOG.check(&settings) else { return Ok(settings) };
        match file {
            Some(path) if CATALOG.check(&self.with_pairs(Settings::default())?).is_ok() => {
                Err(conflict.at(path.display()))
            }
            _ => Err(conflict),
        }
    }
}

#[derive(clap::Args, Default)]
pub struct GpuArgs {
    /// The graphics backend [default: WGPU_BACKEND, or else auto]
    #[arg(long, value_parser = named::<Backend>())]
    backend: Option<Backend>,
    /// Part of the GPU's name, as "check" lists it [default: WGPU_ADAPTER_NAME, or else the first that works]
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
    /// Use the WGSL files in this folder. A new folder is filled with the built-in shaders. "play" reloads them when they change
    #[arg(long, value_name = "DIR")]
    shaders: Option<PathBuf>,
}

impl GpuArgs {
    pub fn shaders(&self) -> Result<Shaders, Problem> {
        self.shaders.as_deref().map_or(Ok(Shaders::default()), shader_folder::open)
    }

    pub fn choice(&self) -> Result<AdapterChoice, GpuError> {
        let from_env = AdapterChoice::from_env(self.backend)?;
        Ok(AdapterChoice { name: self.adapter.clone().unwrap_or(from_env.name), ..from_env })
    }
}

impl Named for Backend {
    const KIND: &str = "backend";
    const NAMES: &[(&str, Self)] = Backend::NAMES;
    const ALIASES: &[(&str, Self)] = Backend::ALIASES;
}
