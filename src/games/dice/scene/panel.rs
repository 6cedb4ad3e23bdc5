//! The Dice panel: the status line, the chance of winning, the result and the records.

use super::{DiceScene, LOST, SETTINGS, WON, dollars, in_rolls, payout};
use crate::framework::draw::theme;
use crate::framework::settings::AnyTable;
use crate::framework::tasks::Task;
use crate::framework::text::{Shortest, number};
use crate::framework::{
    Choice, Command, Panel, Part, Records, ResultCard, Scene, Scoreboard, Status, Tone, Widget,
};
use crate::games::dice::rules::odds::TooSlowToCompute;
use crate::games::dice::rules::{Outcome, Streak};

pub fn describe(scene: &DiceScene, records: &Records) -> Panel {
    let goal = scene.game.settings.goal;
    let last_roll = last_roll(scene)
        .unwrap_or_else(|| format!("Roll to turn {} into {}.", dollars(scene.game.money()), dollars(goal)));
    let status = match scene.ending() {
        Some((Outcome::Won, ending)) => Tone::Good.says(format!("{last_roll} {ending}")),
        Some((Outcome::Lost, ending)) => Tone::Bad.says(format!("{last_roll} {ending}")),
        None => Tone::Plain.says(last_roll),
    };
    let chance = match (scene.chance, scene.forecast.as_ref().and_then(Task::result)) {
        (Some((_, chance)), _) => format!("{:.1}%", 100.0 * chance),
        (None, Some(Err(TooSlowToCompute))) => "unknown".to_owned(),
        (None, _) => "…".to_owned(),
    };
    let amounts = vec![
        amount_field("Start $", "dice.start", scene.game.settings.start),
        amount_field("Goal $", "dice.goal", goal),
    ];
    let mut figures = vec![("Money".to_owned(), dollars(scene.game.money()))];
    if !scene.progress().is_over {
        figures.push(("Chance to win".to_owned(), chance));
    }
    Panel::new(status)
        .with([Part::Scoreboard(Scoreboard::of_figures(figures)), Part::StartLabel("Roll")])
        .with([Part::Option(Choice::of("Money", "Only $40 to $400 sets a record", amounts))])
        .with(warning(scene).map(Part::Heading))
        .with(result_card(scene, records).map(Part::Result))
        .with(scene.game.rolls().is_empty().then_some(Part::Beginning))
}

fn last_roll(scene: &DiceScene) -> Option<String> {
    let (last, earlier) = scene.game.rolls().split_last()?;
    let streak = earlier.last().map_or(Streak::None, |roll| Streak::after(roll.face));
    let again = if streak != Streak::None && streak == Streak::after(last.face) { " again" } else { "" };
    Some(format!(
        "Rolled {}{again}: ×{}.",
        last.face,
        Shortest(scene.game.settings.multiplier(streak, last.face))
    ))
}

/// After a 4 or a 6, warns what the same face would pay again.
pub fn warning(scene: &DiceScene) -> Option<Status> {
    let streak = scene.game.streak();
    let face = scene.game.rolls().last()?.face;
    if streak == Streak::None || scene.progress().is_over {
        return None;
    }
    let factor = scene.game.settings.multiplier(streak, face);
    let Status { text, tone } = payout(factor);
    let stake = if factor == 0.0 { "loses all your money".to_owned() } else { format!("pays {text}") };
    Some(tone.says(format!("Another {face} {stake}!")))
}

fn result_card(scene: &DiceScene, records: &Records) -> Option<ResultCard> {
    let (outcome, ending) = scene.ending()?;
    let line = match scene.game.rolls() {
        [.., before, last] if before.face == last.face && Streak::after(last.face) != Streak::None => {
            format!("Two {} in a row. {ending}", if last.face == 6 { "sixes" } else { "fours" })
        }
        _ => ending,
    };
    let (headline, color) =
        if outcome == Outcome::Won { ("You win", theme::GOOD) } else { ("You lose", theme::BAD) };
    Some(ResultCard::new(headline, line, color).with_goal_text(goal(records)))
}

fn amount_field(label: &'static str, key: &'static str, amount: f64) -> Widget {
    Widget::field(label, Shortest(amount), move |text| {
        let amount = number(text.trim_start_matches('$'))?;
        SETTINGS.parse(key, &Shortest(amount).to_string()).map(Command::Choose)
    })
}

pub fn records_line(records: &Records) -> Option<String> {
    let (won, played) = (records.count(WON), records.count(WON) + records.count(LOST));
    let quickest =
        records.get(WON).map(|tally| format!(" · best {}", in_rolls(tally.best))).unwrap_or_default();
    (played > 0).then(|| format!("Won {won} of {played}{quickest}"))
}

pub fn goal(records: &Records) -> String {
    records
        .get(WON)
        .map_or("Set your first record".to_owned(), |tally| format!("Win in under {}", in_rolls(tally.best)))
}
