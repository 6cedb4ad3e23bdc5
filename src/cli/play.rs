//! `play`: opens the window, with the user's files.

use std::io;
use std::path::{Path, PathBuf};

use rand::TryRng;

use super::Failure;
use super::options::{GpuArgs, SettingsArgs};
use super::values::{one_of, read_by, window_size};
use crate::app::session::{Console, Session};
use crate::app::storage::{self, Autosave, Recording, Saves};
use crate::app::ui::Ui;
use crate::app::{steps, window};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::{Problem, problem};
use crate::framework::{Step, TaskRunner, script};
use crate::mapping::WindowSize;
use crate::renderer::window::opening;

#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  ortho-arcade play alquerque --set alquerque.computer=blue --set alquerque.level=3
  ortho-arcade play golf-course --seed 2024 --record round.txt
  ortho-arcade play --open round.txt --size 640x1000 --backend gl")]
pub struct Args {
    /// The scene [default: menu]
    #[arg(value_parser = one_of("scene", steps::scenes()))]
    scene: Option<Step>,
    /// From 0 to 4294967295. The same seed gives the same game [default: a random one]
    #[arg(long, value_name = "N", value_parser = read_by(script::seed), allow_hyphen_values = true)]
    seed: Option<u32>,
    /// The window's initial size, in physical pixels
    #[arg(long, value_name = "WxH", value_parser = window_size())]
    size: Option<WindowSize>,
    /// Record the games as a script. The file must be new, or the same as --open
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Run a script, then continue playing
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    gpu: GpuArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let users_file = storage::settings_path();
    let (settings, bad_file) = args.settings.load_for_user(users_file.as_deref())?;
    let settings = args.settings.filtered(&settings, Setting::is_remembered)?;
    let options = window::Options { size: args.size, gpu: args.gpu.choice()?, shaders: args.gpu.shaders()? };
    let scene = args.scene.clone().unwrap_or(Step::Menu);
    if let Some(path) = &args.record {
        check_may_record(path, &args, users_file.as_deref())?;
    }

    let seed = args.seed.unwrap_or_else(random_seed);
    let mut ui = match &args.open {
        Some(path) => open_script(path, settings, &args, seed)?,
        None => Ui::new(Session::new(settings, seed, console())),
    };
    let event_loop = opening::connect()?;
    let saves = storage::saves_folder().map(|folder| Saves::open(folder, window::waker(&event_loop)));
    ui.session.runner = TaskRunner::for_window(window::waker(&event_loop));
    if args.open.is_none() {
        ui.apply(scene)?;
    }

    // A settings file that could not be loaded is not written to either.
    let settings_file = if bad_file.is_some() { None } else { args.settings.config.clone().or(users_file) };
    if let Some(problem) = bad_file {
        ui.messages.warn(problem);
    }
    let recording = args.record.as_deref().map(|path| begin_recording(path, &args, &ui)).transpose()?;
    let mut autosave = Autosave::new(saves, settings_file, recording);
    if let Some(path) = storage::records_path() {
        autosave.open_records(&mut ui, path);
    }
    window::run(event_loop, &mut ui, autosave, options)?;
    Ok(ui.session.console.close()?)
}

/// Runs a script from the same initial state as `replay`. It is silent, since its output was printed when first played.
fn open_script(path: &Path, settings: Settings, args: &Args, seed: u32) -> Result<Ui, Problem> {
    let settings = args.settings.filtered(&settings, Setting::applies_to_scripts)?;
    let mut replay = Ui::new(Session::new(settings, args.seed.unwrap_or(0), Console::silent()));
    storage::open_file(path, |file| replay.run_after(args.scene.clone(), file))?;

    let settings = replay.session.settings().clone();
    let ending = replay.into_ending();
    let seed = ending.game.as_ref().map_or(seed, |game| game.seed);
    let mut ui = Ui::new(Session::new(settings, seed, console()));
    ui.resume_from(ending)?;
    Ok(ui)
}

fn console() -> Console {
    Console::new(io::LineWriter::new(window::Relay::to(io::stdout())))
}

fn is_opened(path: &Path, args: &Args) -> bool {
    args.open.as_deref().is_some_and(|opened| storage::is_same_file(opened, path))
}

fn check_may_record(path: &Path, args: &Args, users_file: Option<&Path>) -> Result<(), Problem> {
    let mut settings_files = args.settings.config.as_deref().into_iter().chain(users_file);
    if settings_files.any(|file| storage::is_same_file(path, file)) {
        Err(problem!("--record names the settings file: choose another"))
    } else if storage::records_path().is_some_and(|records| storage::is_same_file(path, &records)) {
        Err(problem!("--record names the records file: choose another"))
    } else if path.is_file() && path.metadata().is_ok_and(|file| file.len() > 0) && !is_opened(path, args) {
        let advice = "--record needs a new file. To continue this one, give it to --open too";
        Err(problem!("it is not empty: {advice}").at(path.display()))
    } else {
        Ok(())
    }
}

fn begin_recording(path: &Path, args: &Args, ui: &Ui) -> Result<Recording, Failure> {
    let unwritable = |error| Failure::unwritable(path, error);
    if !is_opened(path, args) {
        return Recording::new(path).map_err(unwritable);
    }
    let mut recording = Recording::continuing(path, &ui.session).map_err(unwritable)?;
    // A second game in a save would hide the first.
    if storage::saves_folder().is_some_and(|folder| storage::is_in_folder(path, &folder)) {
        recording.sole_game = ui.session.game().map(|game| game.serial);
    }
    Ok(recording)
}

/// Picks a seed that is short enough to share. If the system has no random bits, 0 still gives a valid game.
fn random_seed() -> u32 {
    rand::rngs::SysRng.try_next_u32().unwrap_or_default() % 1_000_000
}
