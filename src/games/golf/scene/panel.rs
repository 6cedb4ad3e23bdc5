//! What all golf games add to their venue's panel: the hint, undo, and the keys.

use super::{CLOSE_OVERVIEW, GolfScene, SURVEY, Variant};
use crate::framework::script::Key;
use crate::framework::step::CANCEL;
use crate::framework::{Command, Gesture, Panel, Records, Role, Scene, Step, Tone, View, Widget};

pub fn describe<V: Variant>(scene: &GolfScene<V>, view: View, records: &Records) -> Panel {
    let mut panel = scene.variant.panel(scene.game(), records);
    panel.result = panel.result.filter(|_| scene.dropping == 0);
    if let Some(card) = panel.result.as_mut().filter(|card| card.dims_the_game && scene.had_help_earlier) {
        card.remark = Some(Tone::Plain.says("A hole was assisted, so the round sets no record"));
    }
    let is_by_pull = scene.report().is_by_pull;
    if scene.hint_search.hint().is_some() {
        let deed = if is_by_pull { "Pull back to" } else { "Click" };
        panel.status = Tone::Plain.says(format!("{deed} the blue cross, and the ball will follow the dots."));
    } else if scene.hint_search.is_searching() {
        panel.status = Tone::Plain.says("Looking for a shot.");
    }
    if is_by_pull {
        panel.unseen.push(Widget::action("Cancel", CANCEL).key(Key::Escape, ""));
        // On the grip no aim shows, so there Space must be no click.
        let is_on_grip = view.pointer.is_some_and(|pointer| scene.has_grip_at(pointer));
        let shot = scene.keyed_aim.and_then(|aim| scene.shot_of(aim));
        if shot.is_some() || is_on_grip {
            panel.unseen.push(
                Widget::button("shoot", "Shoot", Command::Steps(shot.into_iter().collect())).key(' ', ""),
            );
        }
    }
    panel.is_beginning = !scene.has_progress();
    panel.rows.push(Widget::hint(scene.hint_search.request.is_some()).with_undo_and_redo());
    let map = if scene.camera.shows_overview() {
        Widget::new("map", "To the ball", Role::Card(Command::Gesture(Gesture::Switch(CLOSE_OVERVIEW))))
    } else {
        Widget::new("map", "Whole hole", Role::Card(Step::Do(SURVEY).into()))
    };
    panel.map = scene.allows(&Step::Do(SURVEY)).then(|| map.key('v', "See all of a large hole, or the ball"));
    panel
}
