//! What all golf games add to their venue's panel: the hint, undo, and the keys.

use super::hint::Hinting;
use super::{GolfScene, KEYS, Venue, aim, picture};
use crate::geometry::Rect;
use crate::renderer::Pen;
use crate::scenes::step::CANCEL;
use crate::scenes::{Control, Panel, Request, Scene, Tone, View};
use crate::script::Key;

pub fn describe<V: Venue>(scene: &GolfScene<V>, view: View) -> Panel {
    let mut panel = scene.venue.panel(scene.game());
    let is_by_pull = scene.venue.aiming(scene.game()).is_by_pull();
    if scene.hint().is_some() {
        let deed = if is_by_pull { "Pull back to" } else { "Click" };
        panel.status = Tone::Plain.says(format!("{deed} the blue cross, and the ball will follow the dots."));
    } else if scene.hint.is_some() {
        panel.status = Tone::Plain.says("Looking for a shot.");
    }
    if is_by_pull {
        panel.unseen.push(Control::action("Cancel", CANCEL).named_key(Key::Escape));
        // On the grip no aim shows, so there Space must be no click.
        let is_on_grip = view.pointer.is_some_and(|pointer| scene.has_grip_at(pointer, view));
        let shot = scene.keyed_aim.and_then(|aim| scene.shot_of(aim));
        if shot.is_some() || is_on_grip {
            panel
                .unseen
                .push(Control::button("shoot", "Shoot", Request::Steps(shot.into_iter().collect())).key(' '));
        }
    }
    panel.is_beginning = !scene.has_progress();
    panel.rows = vec![Control::hint(scene.hinting != Hinting::Off).with_undo_and_redo()];
    panel
}

pub fn draw_detail<V: Venue>(scene: &GolfScene<V>, pen: &mut Pen, room: Rect) {
    let rest = scene.venue.draw_detail(scene.game(), pen, room);
    if !scene.has_progress() {
        let is_by_pull = scene.venue.aiming(scene.game()).is_by_pull();
        picture::keys(pen, rest, if is_by_pull { &aim::KEYS } else { &KEYS[..3] });
    }
}
