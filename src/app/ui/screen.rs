//! The parts of the screen. Each adds its widgets and drawings to the layout. A frame draws the scene, and then
//! the layout on top.

mod card;
mod field;
mod gallery;
pub mod hud;
mod icons;
mod inspector;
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

pub use self::field::caret_position_at;
pub use self::inspector::frame::{game_canvas, shape_choices};
pub use self::overlay_panel::overlay_labels;
use self::pictures::GroundCache;
pub use self::pictures::Pictures;
pub use self::result::remark_on;
use super::controls;
use super::layout::Layout;
use super::snapshot::Snapshot;
use crate::app::session::OpenGame;
use crate::framework::draw::theme;
use crate::framework::{Framing, Layer, Look, Part, SceneKind, SheetPage, View, marks, parts};
use crate::renderer::{Canvas, Pen};

pub fn layout(snapshot: &Snapshot) -> Layout {
    let mut layout = under_sheet(snapshot);
    match snapshot.sheet {
        Some(SheetPage::Gallery(index)) => gallery::place(&mut layout, snapshot, index),
        Some(page) => sheet::place(&mut layout, snapshot, page),
        None => {}
    }
    layout
}

fn under_sheet(snapshot: &Snapshot) -> Layout {
    let mut layout = Layout { keyed: controls::view::keys(snapshot), ..Layout::new(snapshot) };
    let Some(game) = snapshot.session.game() else {
        menu::place(&mut layout, snapshot);
        return layout;
    };
    if let Some(inspector) = snapshot.inspector() {
        inspector::place(&mut layout, snapshot, inspector);
        return layout;
    }
    let mut panel = controls::panel(snapshot, game);
    if let Some(card) = parts!(&mut panel.parts, Part::Result(card) => card).next() {
        let highlighted = card.goal.as_mut().unwrap_or(&mut card.action);
        *highlighted = highlighted.clone().key(' ', "").look_if(Look::Main, true);
    }
    layout.keyed.extend(panel.widgets().filter(|widget| widget.key.is_some()).map(|widget| widget.clone()));
    if game.descriptor.kind != SceneKind::Page {
        layout.keyed.extend(controls::overlay::keys(snapshot));
    }
    let heading = parts!(&panel.parts, Part::Heading(heading) => heading.clone())
        .next()
        .and_then(|heading| hud::place_heading(&mut layout, snapshot, heading));
    let map = parts!(&panel.parts, Part::Map(button) => button.clone())
        .next()
        .and_then(|button| hud::place_minimap(&mut layout, snapshot, button));
    layout.hud_rects = heading.into_iter().chain(map).collect();
    if let Some(card) = parts!(&mut panel.parts, Part::Result(card) => card).next() {
        // While the game is not dimmed, the scores stay in the panel, unless it is narrow.
        card.scores = card.scores.take().filter(|_| card.dims_the_game || snapshot.stage.split.is_narrow);
        result::place(&mut layout, snapshot, game, card.clone());
    }
    match snapshot.overlay {
        Some(overlay) => overlay_panel::place(&mut layout, snapshot, overlay, &panel),
        None if game.scene.framing().presented_lines.is_some() => {
            panel::place_on_page(&mut layout, snapshot, &panel)
        }
        None => panel::place(&mut layout, snapshot, game, &panel),
    }
    Layout { panel, ..layout }
}

pub fn frame(canvas: &mut Canvas, snapshot: &Snapshot, pictures: &mut Pictures, blend: f64) {
    canvas.resize(snapshot.stage.window);
    canvas.clear(theme::BACKGROUND);
    let layout = layout(snapshot);
    pictures.ground_cache.needs_refinement = false;
    if let Some(inspector) = snapshot.inspector() {
        inspector::frame::draw_game(canvas, snapshot, inspector, &mut pictures.ground_cache);
    }
    let pen = &mut canvas.pen(layout.screen);
    match snapshot.session.game() {
        Some(_) if snapshot.inspector().is_some() => {
            // A mistake may have put the picture under the panel.
            pen.fill(snapshot.stage.split.panel_side(), theme::BACKGROUND);
        }
        Some(game) => draw_game(
            pen,
            snapshot,
            game,
            &layout,
            &mut pictures.ground_cache,
            View {
                blend,
                hovered_widget: layout.hovered().or(snapshot.focus.open_field()),
                ..snapshot.view()
            },
        ),
        None => {
            let menu = under_sheet(snapshot);
            widgets::draw(pen, snapshot, &menu);
            pictures.draw_cards(pen, snapshot.session, &menu);
        }
    }
    if snapshot.session.game().is_some() || snapshot.sheet.is_some() {
        widgets::draw(pen, snapshot, &layout);
    }
    if let Some(error) = &snapshot.messages.shader_error {
        widgets::draw_shader_error(pen, snapshot.stage.split.stage, &error.0);
    }
    if snapshot.messages.shows_frame_stats {
        marks::tag(pen, DVec2::ZERO, &snapshot.messages.frame_stats, 13.0, theme::TEXT);
    }
}

/// Draws back to front. The overlay and the ground effects go between the ground and the ball.
fn draw_game(
    pen: &mut Pen,
    snapshot: &Snapshot,
    game: &OpenGame,
    layout: &Layout,
    ground_cache: &mut GroundCache,
    view: View,
) {
    let (scene, stage) = (game.scene.as_ref(), snapshot.stage);
    let (area, ground) = (stage.scene_area(), scene.ground());
    overlay_marks::draw_ghost(pen, &stage, scene, view);
    if let Some(ground) = &ground {
        let may_scroll = stage.has_overlay() || stage.world != Framing::DEFAULT.world;
        ground_cache.draw(&mut pen.widened(stage.drawn, area), "stage", ground, may_scroll);
    }
    scene.draw(&mut pen.widened(stage.drawn, area), view);
    overlay_marks::draw(pen, snapshot, &layout.hud_rects);
    if let Some(ground) = &ground {
        snapshot.effects.draw_on_ground(&mut pen.widened(stage.drawn, area), ground);
    }
    scene.draw_layer(&mut pen.widened(stage.drawn, area), view, Layer::Front);
    snapshot.effects.draw_on_top(pen, stage.drawn);
    if stage.drawn != stage.intended {
        // A mistake may have put the picture under the panel.
        pen.fill(stage.split.panel_side(), theme::BACKGROUND.faded(0.88));
    }
}
