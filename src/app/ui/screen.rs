//! The parts of the screen. Each adds its widgets and its drawings to the layout, and a frame is those
//! over the scene.

mod card;
mod field;
mod gallery;
pub mod hud;
mod icons;
mod menu;
mod overlay_marks;
mod overlay_panel;
mod panel;
mod pictures;
pub mod progress;
mod result;
mod sheet;
mod widgets;

use glam::DVec2;

pub use self::field::place_in_field;
pub use self::overlay_panel::overlay_labels;
use self::pictures::Grounds;
pub use self::pictures::Pictures;
pub use self::result::remark_on;
use super::controls;
use super::layout::Layout;
use super::snapshot::Snapshot;
use crate::app::session::OpenGame;
use crate::framework::draw::theme;
use crate::framework::{Framing, Layer, Look, Part, SceneKind, SheetPage, View, parts, scenery};
use crate::renderer::{Canvas, Pen};

pub fn layout(now: &Snapshot) -> Layout {
    let mut layout = under_sheet(now);
    match now.sheet {
        Some(SheetPage::Gallery(index)) => gallery::place(&mut layout, now, index),
        Some(page) => sheet::place(&mut layout, now, page),
        None => {}
    }
    layout
}

fn under_sheet(now: &Snapshot) -> Layout {
    let mut layout = Layout { keyed: controls::view::keys(now), ..Layout::new(now) };
    let Some(game) = now.session.game() else {
        menu::place(&mut layout, now);
        return layout;
    };
    let mut panel = controls::panel(now, game);
    if let Some(card) = parts!(&mut panel.parts, Part::Result(card) => card).next() {
        card.action = card.action.clone().key(' ', "");
        card.goal.as_mut().unwrap_or(&mut card.action).look = Look::Main;
    }
    layout.keyed.extend(panel.widgets().filter(|widget| widget.key.is_some()).map(|widget| widget.clone()));
    if game.descriptor.kind != SceneKind::Page {
        layout.keyed.extend(controls::overlay::keys(now));
    }
    let heading = parts!(&panel.parts, Part::Heading(heading) => heading.clone())
        .next()
        .and_then(|heading| hud::place_heading(&mut layout, now, heading));
    let map = parts!(&panel.parts, Part::Map(button) => button.clone())
        .next()
        .and_then(|button| hud::place_map(&mut layout, now, button));
    layout.signs = heading.into_iter().chain(map).collect();
    if let Some(card) = parts!(&mut panel.parts, Part::Result(card) => card).next() {
        // While the game is still to be seen, the scores stay in the panel if that has room.
        card.scores = card.scores.take().filter(|_| card.dims_the_game || now.stage.split.is_narrow);
        result::place(&mut layout, now, game, card.clone());
    }
    match now.overlay {
        Some(overlay) => overlay_panel::place(&mut layout, now, overlay, &panel),
        None if game.scene.framing().presented_lines.is_some() => {
            panel::place_on_page(&mut layout, now, &panel)
        }
        None => panel::place(&mut layout, now, game, &panel),
    }
    Layout { panel, ..layout }
}

pub fn frame(canvas: &mut Canvas, now: &Snapshot, pictures: &mut Pictures, blend: f64) {
    canvas.resize(now.stage.window);
    canvas.clear(theme::BACKGROUND);
    let layout = layout(now);
    pictures.grounds.are_settling = false;
    let pen = &mut canvas.pen(layout.screen);
    match now.session.game() {
        Some(game) => draw_game(
            pen,
            now,
            game,
            &layout,
            &mut pictures.grounds,
            View { blend, pointed_widget: layout.hovered().or(now.focus.open_field()), ..now.view() },
        ),
        None => {
            let menu = under_sheet(now);
            widgets::draw(pen, now, &menu);
            pictures.draw_cards(pen, now.session, &menu);
        }
    }
    if now.session.game().is_some() || now.sheet.is_some() {
        widgets::draw(pen, now, &layout);
    }
    if now.messages.shows_frame_figures {
        scenery::tag(pen, DVec2::ZERO, &now.messages.frame_figures, 13.0, theme::TEXT);
    }
}

/// From the bottom up. The overlay and the effects go between the ground and the ball.
fn draw_game(
    pen: &mut Pen,
    now: &Snapshot,
    game: &OpenGame,
    layout: &Layout,
    grounds: &mut Grounds,
    view: View,
) {
    let (scene, stage) = (game.scene.as_ref(), now.stage);
    let (room, ground) = (stage.room(), scene.ground());
    overlay_marks::draw_ghost(pen, &stage, scene, view);
    if let Some(ground) = &ground {
        let may_glide = stage.has_overlay() || stage.world != Framing::USUAL.world;
        grounds.draw(&mut pen.widened(stage.drawn, room), "stage", ground, may_glide);
    }
    scene.draw(&mut pen.widened(stage.drawn, room), view);
    overlay_marks::draw(pen, now, &layout.signs);
    if let Some(ground) = &ground {
        now.effects.draw_low(&mut pen.widened(stage.drawn, room), ground);
    }
    scene.draw_layer(&mut pen.widened(stage.drawn, room), view, Layer::Front);
    now.effects.draw_high(pen, stage.drawn);
    if stage.drawn != stage.intended {
        // A mistake may have put the picture under the panel.
        pen.fill(stage.split.panels_side(), theme::BACKGROUND.faded(0.88));
    }
}
