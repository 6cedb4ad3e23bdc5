use std::io;
use std::path::PathBuf;

use rand::TryRng;

use super::Failure;
use super::options::{BackendArg, SettingsArgs, by_name};
use crate::arcade::Arcade;
use crate::mapping::WindowSize;
use crate::scenes::Console;
use crate::script::{self, SceneId, Step};
use crate::storage::{self, Keeper};
use crate::window;

#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  ortho-arcade play alquerque --set alquerque.computer=blue --set alquerque.level=3
  ortho-arcade play golf-course --seed 2024 --record round.txt
  ortho-arcade play --open round.txt --size 640x1000 --backend gl")]
pub struct Args {
    /// The scene [default: menu]
    #[arg(value_parser = by_name::<SceneId>())]
    scene: Option<SceneId>,
    /// From 0 to 4294967295. The same seed gives the same game [default: a random one]
    #[arg(long, value_name = "N", value_parser = script::seed, allow_hyphen_values = true)]
    seed: Option<u32>,
    /// The window's first size, in physical pixels
    #[arg(long, value_name = "WxH", value_parser = |text: &str| script::window_size(text, 1))]
    size: Option<WindowSize>,
    /// Write a script of all that is played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Start from where a script ends
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    backend: BackendArg,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let own_settings = storage::settings_path();
    let settings = args.settings.load_checked(own_settings.as_deref())?;
    let options = window::Options { size: args.size, backend: args.backend.choice()? };
    let scene = Step::Scene(args.scene.unwrap_or(SceneId::Menu));

    // A script begins as it would in a replay. Its lines were printed when it was first played.
    let mut opened = None;
    if let Some(path) = &args.open {
        let mut replay = Arcade::new(settings, args.seed.unwrap_or(0), Console::silent());
        replay.apply(scene.clone())?;
        storage::open_file(path, |file| replay.run(file))?;
        opened = Some(replay);
    }
    let event_loop = window::connect()?;

    let settings = opened.as_ref().map_or(settings, Arcade::settings);
    let mut arcade = Arcade::new(settings, args.seed.unwrap_or_else(random_seed), Console::new(io::stdout()));
    arcade.events = Some(Vec::new());
    match opened.map(Arcade::into_game) {
        Some(Some(game)) => arcade.resume(game),
        Some(None) => arcade.apply(Step::Scene(SceneId::Menu))?,
        None => arcade.apply(scene)?,
    }
    let mut keeper = Keeper::new(storage::saves_folder(), args.settings.config.or(own_settings), &mut arcade);
    if let Some(path) = &args.record {
        keeper.record_to(path).map_err(|error| Failure::Failed(storage::unwritable(path, &error).0))?;
    }
    window::run(event_loop, &mut arcade, keeper, options)?;
    Ok(arcade.console.close()?)
}

/// Short enough to tell a friend. Should the system give no random bits, any seed is still a game.
fn random_seed() -> u32 {
    rand::rngs::SysRng.try_next_u32().unwrap_or_default() % 1_000_000
}
