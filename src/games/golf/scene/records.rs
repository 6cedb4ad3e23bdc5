//! The golf games' records: the best and the latest score, and the holes in one.

use super::is_ace;
use crate::framework::records::in_one_line;
use crate::framework::text::counted;
use crate::framework::{Events, Records};
use crate::games::golf::rules::Lie;

/// For a game of one hole.
pub fn tell_hole(scene: &str, lie: Lie, events: &mut Events) {
    tell_any_ace(scene, lie, events);
    tell_strokes(format!("{scene}.strokes"), lie, events);
}

pub fn tell_strokes(name: String, lie: Lie, events: &mut Events) {
    events.score(name, lie.strokes as i32).compared_as(|strokes| counted(strokes as u32, "stroke"));
}

pub fn tell_any_ace(scene: &str, lie: Lie, events: &mut Events) {
    if is_ace(lie) {
        // No two holes have their cup in just the same place.
        events.score(format!("{scene}.ace"), 1).once_for(lie.hole.center);
    }
}

/// Such as `Best 2 · last 4 · 1 ace`.
pub fn line(records: &Records, scene: &str, score: &str, in_figures: fn(i32) -> String) -> Option<String> {
    let tally = records.get(&format!("{scene}.{score}"));
    let scores =
        tally.map(|tally| format!("Best {} · last {}", in_figures(tally.best), in_figures(tally.latest)));
    let aces = records.get(&format!("{scene}.ace")).map(|tally| counted(tally.count, "ace"));
    in_one_line([scores, aces])
}

/// For a game of one hole.
pub fn goal(records: &Records, scene: &str) -> String {
    match records.get(&format!("{scene}.strokes")).map(|tally| tally.best) {
        None => "Sink your first ball".to_owned(),
        Some(..=1) => "Get another ace".to_owned(),
        Some(2) => "Get a hole in one".to_owned(),
        Some(best) => format!("Sink one in {}", best - 1),
    }
}
