//! The golf games' records: the best and the latest score, and the holes in one.

use super::is_ace;
use crate::framework::records::in_one_line;
use crate::framework::text::counted;
use crate::framework::{Events, Records};
use crate::games::golf::rules::Lie;

/// Emits the scores of a single-hole game.
pub fn emit_hole_scores(scene: &str, lie: Lie, events: &mut Events) {
    emit_if_ace(scene, lie, events);
    emit_strokes(format!("{scene}.strokes"), lie, events);
}

pub fn emit_strokes(name: String, lie: Lie, events: &mut Events) {
    events.score(name, lie.strokes as i32).compare_with_best(|strokes| counted(strokes as u32, "stroke"));
}

pub fn emit_if_ace(scene: &str, lie: Lie, events: &mut Events) {
    if is_ace(lie) {
        // The cup's position identifies the hole, so each hole counts only once.
        events.score(format!("{scene}.ace"), 1).once_for(lie.hole.center);
    }
}

/// Summarises the records, for example `Best 2 · last 4 · 1 ace`.
pub fn line(records: &Records, scene: &str, score: &str, format_score: fn(i32) -> String) -> Option<String> {
    let tally = records.get(&format!("{scene}.{score}"));
    let scores =
        tally.map(|tally| format!("Best {} · last {}", format_score(tally.best), format_score(tally.latest)));
    let aces = records.get(&format!("{scene}.ace")).map(|tally| counted(tally.count, "ace"));
    in_one_line([scores, aces])
}

/// The next goal in a single-hole game.
pub fn goal(records: &Records, scene: &str) -> String {
    match records.get(&format!("{scene}.strokes")).map(|tally| tally.best) {
        None => "Set your first record".to_owned(),
        Some(..=1) => "Get another hole in one".to_owned(),
        Some(2) => "Get a hole in one".to_owned(),
        Some(best) => format!("Finish in {} strokes", best - 1),
    }
}
