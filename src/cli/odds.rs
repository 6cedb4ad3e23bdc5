//! `odds`: prints the probabilities of the dice game.

use super::options::SettingsArgs;
use super::{Failure, print};
use crate::app::storage;
use crate::games::dice::rules::odds::{Forecast, Odds};
use crate::games::dice::scene;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ortho-arcade odds --set dice.start=10 --set dice.goal=1000")]
pub struct Args {
    /// Print one line of JSON: win, double_six and mean_rolls
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (settings, bad_file) = args.settings.load_for_user(storage::settings_path().as_deref())?;
    if let Some(problem) = bad_file {
        log::warn!("{problem}");
    }
    let rules = scene::SETTINGS.values(&settings).rules;
    let odds = Forecast::new(rules).map_err(|error| Failure::Failed(error.to_string()))?.from_start;
    if args.json {
        return print(serde_json::json!(odds));
    }
    let Odds { win, double_six, mean_rolls } = odds;
    print(format_args!("From ${:.2} to a goal of ${:.2}:", rules.start, rules.goal))?;
    print(format_args!("Chance of reaching the goal    {win:.4}"))?;
    print(format_args!("Chance of ending on two sixes  {double_six:.4}"))?;
    print(format_args!("Mean number of rolls           {mean_rolls:.2}"))
}
