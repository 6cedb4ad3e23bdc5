//! `replay`: runs a script with no window.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::Failure;
use super::options::{GpuArgs, SettingsArgs};
use super::output::refuse_to_replace;
use crate::app::scenes::CATALOG;
use crate::app::session::{Console, Session};
use crate::app::storage;
use crate::app::ui::{LazyOffscreen, Ui};
use crate::framework::TaskRunner;
use crate::framework::draw::theme;
use crate::framework::text::problem;
use crate::renderer::Canvas;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cat game.txt | ortho-arcade replay -
  ortho-arcade replay game.txt --png last.png")]
pub struct Args {
    /// The script, or - for standard input
    file: PathBuf,
    /// Save the last frame as a PNG. This needs a graphics driver
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    gpu: GpuArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let given = args.settings.load()?;
    for input in args.settings.config.iter().chain([&args.file]) {
        refuse_to_replace(input, "--png", args.png.as_deref())?;
    }
    let mut ui = Ui::new(Session::new(given.clone(), 0, Console::new(BufWriter::new(io::stdout()))));
    let shaders = args.gpu.shaders()?;
    ui.offscreen = LazyOffscreen::new(args.gpu.choice(), shaders);
    let ran = if args.file == Path::new("-") {
        ui.run(io::stdin())
    } else {
        storage::open_file(&args.file, |file| ui.run(file))
    };
    ui.session.left_out.iter().for_each(|line| log::warn!("{}", line.notice));
    // A script may fix conflicting settings. If it changed none, report a conflict against the given settings.
    if *ui.session.settings() == given {
        args.settings.load_checked()?;
    }
    ran.and_then(|()| CATALOG.check(ui.session.settings()))?;
    if let Some(path) = args.png
        && !ui.session.console.has_failed()
    {
        save_frame(&mut ui, &path)?;
    }
    Ok(ui.session.console.close()?)
}

fn save_frame(ui: &mut Ui, path: &Path) -> Result<(), Failure> {
    ui.session.runner = TaskRunner::Picture;
    ui.poll_tasks()?;
    let size = ui.size();
    if size.width == 0 || size.height == 0 {
        return Err(problem!(
            "a window with no area has no picture: end the script with a size of 1x1 or more"
        )
        .into());
    }
    let mut lazy = std::mem::take(&mut ui.offscreen);
    let offscreen = lazy.get()?;
    ui.measure(&mut offscreen.renderer);
    if let Some(probes) = ui.pending_probes() {
        ui.judge(offscreen.capture(&probes.canvas()));
    }
    let mut canvas = Canvas::new(size, theme::BACKGROUND);
    ui.draw(&mut canvas, 0.0);
    let image = offscreen.capture(&canvas)?;
    // The picture may go to standard output too.
    ui.session.console.flush();
    let written = image.to_png().and_then(|bytes| storage::replace(path, &bytes[..]));
    written.map_err(|error| Failure::unwritable(path, error))
}
