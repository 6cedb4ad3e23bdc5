use std::fs;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::Failure;
use super::options::{BackendArg, SettingsArgs};
use crate::arcade::{Arcade, DEFAULT_SIZE};
use crate::draw::{Canvas, theme};
use crate::gpu::{Backend, Gpu, Offscreen};
use crate::scenes::{Console, Thinker};
use crate::storage;
use crate::text::problem;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  printf 'scene dice\\nwait 600\\nstate\\n' | ortho-arcade replay -
  ortho-arcade replay game.txt --png last.png")]
pub struct Args {
    /// The script, or - for standard input
    file: PathBuf,
    /// Save the last frame. Only this needs a graphics driver
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    backend: BackendArg,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut arcade = Arcade::new(args.settings.load(None)?, 0, Console::new(BufWriter::new(io::stdout())));
    if args.png.as_ref().is_some_and(|png| {
        png.canonicalize().is_ok_and(|png| args.file.canonicalize().is_ok_and(|file| file == png))
    }) {
        return Err(problem!("--png names the script itself: choose another file").into());
    }
    let given = arcade.settings();
    let ran = if args.file == Path::new("-") {
        arcade.run(io::stdin())
    } else {
        storage::open_file(&args.file, |file| arcade.run(file))
    };
    // A script may make conflicting settings agree. If it left them alone, the fault is not its own.
    if arcade.settings() == given {
        args.settings.load_checked(None)?;
    }
    ran.and_then(|()| arcade.settings().check())?;
    if let Some(path) = args.png.filter(|_| !arcade.console.has_failed()) {
        save_frame(&mut arcade, &path, args.backend.choice()?)?;
    }
    Ok(arcade.console.close()?)
}

fn save_frame(arcade: &mut Arcade, path: &Path, backend: Backend) -> Result<(), Failure> {
    arcade.thinker = Thinker::Picture;
    arcade.think()?;
    let mut canvas = Canvas::new(DEFAULT_SIZE, theme::BACKGROUND);
    arcade.draw(&mut canvas, 0.0);
    if canvas.size.width == 0 || canvas.size.height == 0 {
        return Err(problem!(
            "a window with no area has no picture: end the script with a size of 1x1 or more"
        )
        .into());
    }
    let image = Offscreen::new(&Gpu::headless(backend)?).capture(&canvas)?;
    let written = image.to_png().and_then(|bytes| fs::write(path, bytes));
    written.map_err(|error| Failure::Failed(storage::unwritable(path, &error).0))
}
