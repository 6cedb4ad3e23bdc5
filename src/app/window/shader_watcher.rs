//! Reloads the shaders when a file in their folder is saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::storage::shader_folder;
use crate::app::ui::Ui;
use crate::framework::text::{Problem, problem};
use crate::renderer::window::Screen;

/// An editor may save in several steps, such as writing a new file and renaming it. So wait until it is quiet.
const QUIET_TIME: Duration = Duration::from_millis(150);

pub struct ShaderWatcher {
    /// The path as the user gave it, and the absolute path that events have.
    folder: PathBuf,
    real_folder: PathBuf,
    /// When to reload. The watcher's thread sets it.
    due: Arc<Mutex<Option<Instant>>>,
    watcher: RecommendedWatcher,
}

impl ShaderWatcher {
    /// Saving may replace a file, so the folder is watched. The folder may be replaced too, so its parent is as well.
    pub fn start(folder: &Path, wake: impl Fn() + Send + 'static) -> Result<Self, Problem> {
        let due = Arc::new(Mutex::new(None));
        let start = || -> notify::Result<_> {
            let (shared, real_folder) = (Arc::clone(&due), folder.canonicalize()?);
            let wanted = real_folder.clone();
            let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
                // Reading the files causes events too.
                let is_change = |event: Event| {
                    !event.kind.is_access() && event.paths.iter().any(|path| path.starts_with(&wanted))
                };
                if event.is_ok_and(is_change)
                    && let Ok(mut due) = shared.lock()
                {
                    *due = Some(Instant::now() + QUIET_TIME);
                    wake();
                }
            })?;
            watcher.watch(&real_folder, RecursiveMode::Recursive)?;
            // Saved files are noticed even if the parent cannot be watched.
            drop(real_folder.parent().map(|parent| watcher.watch(parent, RecursiveMode::NonRecursive)));
            Ok(Self { folder: folder.to_owned(), real_folder, due, watcher })
        };
        start().map_err(|error| problem!("{} cannot be watched for changes: {error}", folder.display()))
    }

    pub fn wake_time(&self) -> Option<Instant> {
        *self.due.lock().ok()?
    }

    /// Returns whether it reloaded.
    pub fn reload_if_due(&mut self, ui: &mut Ui, screen: &mut Screen) -> bool {
        if !self.due.lock().is_ok_and(|mut due| due.take_if(|due| *due <= Instant::now()).is_some()) {
            return false;
        }
        // This may be a new folder with the old name. If there is none, reading it says so.
        drop(self.watcher.unwatch(&self.real_folder));
        drop(self.watcher.watch(&self.real_folder, RecursiveMode::Recursive));
        let error = shader_folder::read(&self.folder)
            .and_then(|shaders| screen.use_shaders(shaders).map_err(|error| Problem(error.to_string())))
            .err();
        if let Some(error) = error.as_ref().filter(|&error| Some(error) != ui.messages.shader_error.as_ref())
        {
            log::warn!("{error}");
        }
        ui.messages.shader_error = error;
        ui.forget_measurement();
        true
    }
}
