//! Adds the shared golf controls to a variant's panel: the hint, undo and the keyboard shortcuts.

use super::steps::GolfStep;
use super::{CLOSE_OVERVIEW, GolfScene, HOW_TO_PULL, Variant};
use crate::framework::script::Key;
use crate::framework::{Command, Gesture, Panel, Part, Records, Role, Scene, Step, Tone, Widget, parts};

pub fn describe<V: Variant>(scene: &GolfScene<V>, records: &Records) -> Panel {
    let mut panel = scene.variant.panel(scene.game(), records);
    // The result card waits until the ball has dropped.
    panel.parts.retain(|part| !matches!(part, Part::Result(_)) || scene.drop_ticks_left == 0);
    let card = parts!(&mut panel.parts, Part::Result(card) => card).next();
    if let Some(card) = card.filter(|card| card.dims_the_game && scene.had_help_earlier) {
        card.remark = Some(Tone::Plain.says("You used a hint or undo, so the round sets no record"));
    }
    let is_pull_only = scene.info().is_pull_only;
    if scene.hint_search.hint().is_some() {
        panel.status = Tone::Plain.says(if is_pull_only {
            "Drag from the ball to the blue cross, and release."
        } else {
            "Click the blue cross. The ball will follow the dots."
        });
    } else if scene.hint_search.is_searching() {
        panel.status = Tone::Plain.says("Looking for a shot.");
    } else if scene.shows_pull_help {
        panel.status = Tone::Plain.says(HOW_TO_PULL);
    }
    if is_pull_only {
        panel.parts.push(Part::Shortcut(
            Widget::button("cancel", "Cancel", GolfStep::CancelHint).key(Key::Escape, ""),
        ));
        // Space shoots along the keyboard's aim. Without an aim it does nothing, and must not act as a click.
        let shot = scene.keyboard_aim.and_then(|aim| scene.shot_of(aim));
        let shoot = Widget::button("shoot", "Shoot", Command::Steps(shot.into_iter().collect()));
        panel.parts.push(Part::Shortcut(shoot.key(' ', "").enabled_if(scene.grip().is_some())));
    }
    let hint = Widget::hint(
        scene.hint_search.request.is_some(),
        [GolfStep::Hint, GolfStep::PlayHint].map(Step::from),
    );
    let map = if scene.camera.shows_overview() {
        Widget::new("map", "Zoom in", Role::Card(Command::Gesture(Gesture::Switch(CLOSE_OVERVIEW))))
    } else {
        Widget::new("map", "Whole hole", Role::Card(GolfStep::Overview.into()))
    };
    let map = map.key('v', "Show the whole hole, or the ball");
    panel
        .with([Part::Row(hint.with_undo_and_redo())])
        .with((!scene.progress().is_begun).then_some(Part::Beginning))
        .with(scene.allows(&GolfStep::Overview.into()).then_some(Part::Map(map)))
}
