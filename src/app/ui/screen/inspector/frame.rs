//! The frame that is inspected: the game alone, as a list of draw calls.

use crate::app::ui::inspector::Inspector;
use crate::app::ui::inspector::instance::points_in;
use crate::app::ui::inspector::measurement::Selected;
use crate::app::ui::screen::pictures::GroundCache;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::theme;
use crate::framework::{InspectorChange, InspectorView, Layer, View};
use crate::renderer::Canvas;
use crate::renderer::batches::{Batch, BatchKey};
use crate::renderer::gpu::probe::ShapeId;

/// Draws the game alone, with no pointer and no effects. The canvas must be empty.
fn draw_scene(canvas: &mut Canvas, snapshot: &Snapshot, ground_cache: &mut GroundCache) {
    let (Some(scene), stage) = (snapshot.session.scene(), &snapshot.stage) else { return };
    let view = View { pointer: None, drag: None, ..snapshot.view() };
    let mut on_screen = canvas.pen(stage.split.screen);
    let pen = &mut on_screen.widened(stage.drawn, stage.scene_area());
    if let Some(ground) = scene.ground() {
        ground_cache.draw(pen, "stage", &ground, true);
    }
    scene.draw(pen, view);
    scene.draw_layer(pen, view, Layer::Front);
    canvas.batches.all.retain(|batch| batch.count > 0);
}

/// The game's draw calls.
pub fn game_canvas(snapshot: &Snapshot) -> Canvas {
    let mut canvas = Canvas::new(snapshot.stage.window, theme::BACKGROUND);
    draw_scene(&mut canvas, snapshot, &mut GroundCache::default());
    canvas
}

/// Draws the draw calls that are shown, and then any outlines. The canvas must be empty.
pub fn draw_game(
    canvas: &mut Canvas,
    snapshot: &Snapshot,
    inspector: &Inspector,
    ground_cache: &mut GroundCache,
) {
    draw_scene(canvas, snapshot, ground_cache);
    // Text in the game may be under the card, so the layout tests ignore it.
    #[cfg(test)]
    canvas.written.clear();
    let mut calls = std::mem::take(&mut canvas.batches.all);
    calls.truncate(inspector.shown_of(calls.len()));
    let outline = |call: &Batch| Batch { key: BatchKey { is_outline: true, ..call.key }, ..call.clone() };
    let is_current = snapshot.pending_query().is_none();
    let outlines: Vec<Batch> = match (inspector.view, snapshot.selected().filter(|_| is_current)) {
        (InspectorView::DrawCalls, _) if inspector.shows_outlines => calls.iter().map(outline).collect(),
        (InspectorView::Shape, Some(Selected { shape, .. })) => calls
            .get(shape.call)
            .map(|call| only(outline(call), shape.instance as usize))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    };
    canvas.batches.replace([calls, outlines].concat());
}

/// A batch with just one of its instances.
fn only(batch: Batch, index: usize) -> Batch {
    let instances = batch.instances.chunks(batch.key.kind.stride()).nth(index).unwrap_or_default().to_vec();
    let letters = Vec::from_iter(batch.letters.get(index).copied());
    Batch { count: u32::from(index < batch.count as usize), instances, letters, ..batch }
}

/// The shapes that the keys step through, each with the change that selects it. Text and the ground are left out.
pub fn shape_choices(snapshot: &Snapshot) -> Vec<(ShapeId, InspectorChange)> {
    let (canvas, mut choices) = (game_canvas(snapshot), Vec::new());
    let shown = snapshot.inspector().map_or(0, |inspector| inspector.shown_of(canvas.batches.all.len()));
    for (call, Batch { key, instances, .. }) in canvas.batches.all[..shown].iter().enumerate() {
        let mapping = canvas.layers[key.layer];
        for (instance, bytes) in
            (0..).zip(instances.chunks(key.kind.stride())).filter(|_| key.source.is_none())
        {
            let point = mapping.local_to_world(points_in(bytes, key.kind)[0]);
            if key.clip.contains(mapping.to_window(point.into())) {
                let pixel = Some(mapping.to_mouse(point, canvas.size));
                let shape = ShapeId { call, instance };
                choices.push((shape, InspectorChange::Shape(shape, pixel)));
            }
        }
    }
    choices
}
