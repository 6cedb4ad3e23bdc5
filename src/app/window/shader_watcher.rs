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
    folder: PathBuf,
    /// When to reload. The watcher's thread sets it.
    due: Arc<Mutex<Option<Instant>>>,
    _watcher: RecommendedWatcher,
}

impl ShaderWatcher {
    /// The folder is watched and not its files, because saving may replace a file.
    pub fn start(folder: &Path, wake: impl Fn() + Send + 'static) -> Result<Self, Problem> {
        let due = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&due);
        let on_event = move |event: notify::Result<Event>| {
            // Reading the files causes events too.
            if !event.is_ok_and(|event| event.kind.is_access())
                && let Ok(mut due) = shared.lock()
            {
                *due = Some(Instant::now() + QUIET_TIME);
                wake();
            }
        };
        let watcher = notify::recommended_watcher(on_event)
            .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher))
            .map_err(|error| problem!("{} cannot be watched for changes: {error}", folder.display()))?;
        Ok(Self { folder: folder.to_owned(), due, _watcher: watcher })
    }

    pub fn wake_time(&self) -> Option<Instant> {
        *self.due.lock().ok()?
    }

    /// Returns whether it reloaded.
    pub fn reload_if_due(&self, ui: &mut Ui, screen: &mut Screen) -> bool {
        if !self.due.lock().is_ok_and(|mut due| due.take_if(|due| *due <= Instant::now()).is_some()) {
            return false;
        }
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
