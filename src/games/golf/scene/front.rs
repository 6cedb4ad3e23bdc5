//! Draws the golf foreground (the hint, the aim and the ball) and the minimap.

use glam::DVec2;

use super::aim::Aim;
use super::preview::Preview;
use super::{DROP_TICKS, GameInfo, GolfScene, Variant, picture};
use crate::framework::View;
use crate::framework::draw::{Pen, theme};
use crate::framework::geometry::WORLD;
use crate::games::golf::rules::{Contact, Golf};

pub fn draw<V: Variant>(scene: &GolfScene<V>, pen: &mut Pen, view: View) {
    let (game, mut next) = (scene.game(), scene.game().clone());
    let mut lie = game.lie();
    // The ball's position is interpolated between this tick and the next. A following camera moves
    // only once per tick, so on a large hole the ball is not interpolated.
    next.tick();
    let is_jump = matches!(next.contact(game.velocity()), Some(Contact::Tunnel | Contact::Water(_)));
    if !is_jump && game.world() == WORLD {
        lie.ball.center = lie.ball.center.lerp(next.lie().ball.center, view.blend);
    }

    let GameInfo { pull_physics, is_pull_only, golfer, .. } = scene.info();
    if let Some(hint) = scene.hint_search.hint() {
        let mark = match (pull_physics, scene.grip()) {
            (Some(physics), Some(grip)) if is_pull_only => grip.pull_for(hint.velocity, physics, view),
            _ => hint.target,
        };
        picture::hint(pen, &hint.path, mark, lie.ball.radius);
    }
    if game.can_shoot() {
        draw_aim(scene, pen, view);
    }
    if game.is_rolling() && !view.is_still {
        picture::trail(pen, scene.trail.iter().copied().chain([lie.ball.center]).collect(), lie.ball.radius);
    }
    let left_to_drop = if view.is_still { 0.0 } else { f64::from(scene.drop_ticks_left) - view.blend };
    picture::ball(pen, lie, 1.0 - left_to_drop / f64::from(DROP_TICKS), golfer);

    if !lie.sunk && game.world() != WORLD {
        picture::pointer_to_cup(pen, lie, view.map);
    }
}

pub fn draw_map<V: Variant>(scene: &GolfScene<V>, pen: &mut Pen, view: View) {
    let lie = scene.game().lie();
    pen.ground(&scene.variant.ground(scene.game()));
    for &point in scene.hint_search.hint().iter().flat_map(|hint| &hint.path).step_by(3) {
        pen.disc(point, 7.0, theme::HINT);
    }
    if let Some(preview) = preview(scene, view) {
        picture::dots(pen, &preview.path, 6.0, theme::ACCENT);
    }
    picture::marks_on_map(pen, lie.ball.center, lie.hole.center);
}

/// Returns the start of the drag. Without a drag it returns the pointer, unless the keyboard is aiming.
fn aiming_point<V: Variant>(scene: &GolfScene<V>, view: View) -> Option<DVec2> {
    view.drag.map(|drag| drag.from).or(view.pointer.filter(|_| scene.keyboard_aim.is_none()))
}

/// Returns the aim of the current pull, or else the keyboard's aim.
fn aim<V: Variant>(scene: &GolfScene<V>, view: View) -> Option<Aim> {
    match aiming_point(scene, view) {
        Some(_) => scene.grip()?.pulled(view),
        None => scene.keyboard_aim,
    }
}

fn preview<V: Variant>(scene: &GolfScene<V>, view: View) -> Option<Preview> {
    let velocity = aim(scene, view)?.velocity(scene.info().pull_physics?);
    scene.game().can_shoot().then(|| Preview::of(scene.game().clone(), velocity))
}

fn draw_aim<V: Variant>(scene: &GolfScene<V>, pen: &mut Pen, view: View) {
    let (ball, unit, aim) = (scene.game().lie().ball, scene.camera.unit(), aim(scene, view));
    if let Some(preview) = preview(scene, view) {
        preview.draw(pen, ball.radius, unit);
    }
    if let Some(point) = aiming_point(scene, view) {
        match (scene.grip().filter(|grip| grip.disc().contains(point)), view.pointer) {
            (Some(grip), _) => grip.draw(pen, aim.and(view.drag)),
            (None, Some(pointer)) if !ball.contains(pointer) => {
                scene.variant.draw_aim(scene.game(), pen, pointer)
            }
            (None, _) => {}
        }
    }
    if let Some(aim) = aim {
        aim.draw(pen, ball, unit);
    }
}
