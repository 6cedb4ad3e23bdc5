//! The HUD: the heading and the minimap. They use screen units, so the fit never stretches or crops them.

use glam::dvec2;

use crate::app::ui::hud_placement::{MINIMAP_CAPTION, least_overlapping};
use crate::app::ui::layout::Layout;
use crate::app::ui::snapshot::Snapshot;
use crate::app::ui::stage::HEADING_HEIGHT;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{Layer, Status, Tone, Widget};
use crate::mapping::{Mapping, Ortho};

/// Returns the heading's rectangle. In a scrolling view it prefers a corner, where it rarely has to move.
pub fn place_heading(
    layout: &mut Layout,
    snapshot: &Snapshot,
    Status { text, tone }: Status,
) -> Option<Rect> {
    let viewport = snapshot.stage.place_of(snapshot.stage.intended);
    let scale = snapshot.stage.heading_scale;
    let color = if tone == Tone::Plain { theme::CREAM } else { tone.color() };
    let style = TextStyle::new(19.0 * scale, color).bold().centered().fitted(&text, 0.7 * viewport.width());
    let size = dvec2(style.width(&text) + 28.0 * scale, HEADING_HEIGHT * scale);

    let map = snapshot.minimap_rect();
    let across = if map.is_some() { [0.0, 0.5, 1.0] } else { [0.5, 0.0, 1.0] };
    // The overlay's own labels are along the top.
    let top = if snapshot.overlay.is_some() { 0.07 } else { 0.0 };
    let places = [top, 1.0]
        .into_iter()
        .flat_map(|down| across.map(|across| snapshot.anchored_rect(size, [across, down])));
    let place = if snapshot.stage.framing.has_heading_strip {
        Rect::around(dvec2(viewport.center().x, snapshot.stage.split.stage.min.y + size.y / 2.0), size)
    } else {
        least_overlapping(places, &[snapshot.landmarks(), Vec::from_iter(map)].concat())?
    };
    layout.draw(move |pen, _| {
        pen.rounded_rect(place, size.y / 2.0, theme::SCRIM.faded(0.9));
        pen.text(place.center(), &text, style);
    });
    Some(place)
}

/// The minimap maps the whole world to a small viewport, and outlines the main view's clipping window.
pub fn place_minimap(layout: &mut Layout, snapshot: &Snapshot, button: Widget) -> Option<Rect> {
    let place = snapshot.minimap_rect()?;
    let (picture, caption) = place.split_bottom(MINIMAP_CAPTION, 0.0);
    let (label, key) = (button.label.clone(), button.key.map(|key| key.cap()).unwrap_or_default());
    let has_focus = snapshot.focus.focused == Some(button.id);
    layout.place(place, button);
    layout.draw(move |pen: &mut Pen, snapshot| {
        pen.rounded_rect(place.shrunk(-3.0), 6.0, if has_focus { theme::ACCENT } else { theme::CARD });
        pen.fill(caption, theme::CARD);
        pen.label(caption.shrunk(2.0), &label, TextStyle::new(12.5, theme::TEXT));
        pen.label(caption.shrunk(2.0), &key, TextStyle::new(11.0, theme::MUTED).right());
        let (world, viewport) = (snapshot.stage.world, pen.viewport_of(picture).whole_pixels());
        if let Some(scene) =
            snapshot.session.scene().filter(|_| picture.height() > 1.0 && viewport.require_area().is_ok())
        {
            let pen = &mut pen.within(Mapping::new(Ortho::showing(world), viewport));
            scene.draw_layer(pen, snapshot.view(), Layer::Map);
            pen.border(snapshot.stage.drawn.ortho().to_rect(), 0.012 * world.width(), theme::ORTHO);
        }
    });
    Some(place)
}
