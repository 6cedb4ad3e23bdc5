//! What a golf scene draws over its ground: the hint, the aim, the ball and the map.

use glam::DVec2;

use super::{DROP_TICKS, GolfScene, Report, Venue, aim, picture};
use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::golf::{Contact, Golf};
use crate::scenes::View;

pub fn draw<V: Venue>(scene: &GolfScene<V>, pen: &mut Pen, view: View) {
    let (game, mut next) = (scene.game(), scene.game().clone());
    let mut lie = game.lie();
    // Between ticks the ball is drawn on its way to where the next one will put it. A view that
    // follows it moves by whole ticks, and then so does the ball.
    next.tick();
    let is_jump = matches!(next.contact(game.velocity()), Some(Contact::Tunnel | Contact::Water(_)));
    if !is_jump && game.world() == WORLD {
        lie.ball.center = lie.ball.center.lerp(next.lie().ball.center, view.blend);
    }

    let Report { pull, is_by_pull, golfer, .. } = scene.report();
    if let Some(hint) = scene.hint() {
        let mark = match (pull, scene.grip()) {
            (Some(physics), Some(grip)) if is_by_pull => grip.pull_for(hint.velocity, physics, view),
            _ => hint.target,
        };
        picture::hint(pen, &hint.path, mark, lie.ball.radius);
    }
    let preview = if game.can_shoot() { draw_aim(scene, pen, view) } else { Vec::new() };
    if game.is_rolling() && !view.is_still {
        picture::trail(pen, scene.trail.iter().copied().chain([lie.ball.center]).collect(), lie.ball.radius);
    }
    let left_to_drop = if view.is_still { 0.0 } else { f64::from(scene.dropping) - view.blend };
    picture::ball(pen, lie, 1.0 - left_to_drop / f64::from(DROP_TICKS), golfer);

    let Some(place) = scene.map_place(view) else { return };
    scene.camera.draw_map(pen, place, |pen| {
        pen.ground(&scene.venue.ground(game));
        picture::mark_on_map(pen, lie.hole.center, theme::FLAG);
        for &point in scene.hint().iter().flat_map(|hint| &hint.path).step_by(3) {
            pen.disc(point, 7.0, theme::HINT);
        }
        picture::dots(pen, &preview, 6.0, theme::ACCENT);
        picture::mark_on_map(pen, lie.ball.center, theme::BALL);
    });
}

/// A pull, or else the aim of the keys, or else the pointer's. Returns the path, if it shows one.
fn draw_aim<V: Venue>(scene: &GolfScene<V>, pen: &mut Pen, view: View) -> Vec<DVec2> {
    let (game, unit) = (scene.game(), scene.camera.unit());
    let (ball, Report { pull, is_by_pull, .. }) = (game.lie().ball, scene.report());
    let mut aim = scene.keyed_aim;
    let is_on_map = |point: &DVec2| scene.map_place(view).is_some_and(|map| map.contains(*point));
    let hovered = if aim.is_some() { None } else { view.pointer };
    let pointer = view.drag.map(|drag| drag.from).or(hovered).filter(|point| !is_on_map(point));
    match (pointer, scene.grip(), pull) {
        (None, ..) => {}
        (Some(pointer), Some(grip), _) if grip.holds(pointer) => {
            aim = grip.pulled(view);
            grip.draw(pen, aim.and(view.drag).map(|drag| drag.to));
        }
        (Some(pointer), _, Some(physics)) if is_by_pull => {
            let path = aim::preview(game.clone(), physics.velocity_of_click(pointer - ball.center));
            aim::draw_preview(pen, ball, &path, unit);
            return path;
        }
        (Some(_), ..) => {
            if let Some(pointer) = view.pointer.filter(|&pointer| !ball.contains(pointer)) {
                scene.venue.draw_aim(game, pen, pointer);
            }
        }
    }
    let (Some(aim), Some(physics)) = (aim, pull) else { return Vec::new() };
    let path = aim::preview(game.clone(), aim.velocity(physics));
    aim.draw(pen, ball, &path, unit);
    path
}
