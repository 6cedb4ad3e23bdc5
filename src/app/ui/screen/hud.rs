//! The heading and the map over a game. They are in the screen's units, so no fit stretches or crops them.

use glam::dvec2;

use crate::app::ui::hud_placement::{MAP_CAPTION, clearest};
use crate::app::ui::layout::Layout;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{Layer, Status, Tone, Widget};
use crate::mapping::{Mapping, Ortho};

/// The heading's size at a viewport of so many units.
const USUAL_VIEWPORT: f64 = 560.0;

/// Returns its place. Over a view that glides it prefers a corner, where it must seldom make way.
pub fn place_heading(layout: &mut Layout, now: &Snapshot, Status { text, tone }: Status) -> Option<Rect> {
    let viewport = now.stage.place_of(now.stage.intended);
    let scale = (viewport.size().min_element() / USUAL_VIEWPORT
        * now.session.view_settings().text_size.min(1.6))
    .max(0.75);
    let color = if tone == Tone::Plain { theme::CREAM } else { tone.color() };
    let style = TextStyle::new(19.0 * scale, color).bold().centered().fitted(&text, 0.55 * viewport.width());
    let size = dvec2(style.width(&text) + 28.0 * scale, 30.0 * scale);

    let map = now.map_place();
    let across = if map.is_some() { [0.0, 0.5, 1.0] } else { [0.5, 0.0, 1.0] };
    // The overlay's own labels stand along the top.
    let top = if now.overlay.is_some() { 0.07 } else { 0.0 };
    let places =
        [top, 1.0].into_iter().flat_map(|down| across.map(|across| now.place_in_room(size, [across, down])));
    let place = clearest(places, &[now.landmarks(), Vec::from_iter(map)].concat())?;
    layout.draw(move |pen, _| {
        pen.rect(place, size.y / 2.0, theme::SCRIM.faded(0.9));
        pen.text(place.center(), &text, style);
    });
    Some(place)
}

/// A second mapping, of the whole world into a small viewport. The first one's clipping rectangle goes on top.
pub fn place_map(layout: &mut Layout, now: &Snapshot, button: Widget) -> Option<Rect> {
    let place = now.map_place()?;
    let (picture, caption) = place.split_bottom(MAP_CAPTION, 0.0);
    let (label, key) = (button.label.clone(), button.key.map(|key| key.cap()).unwrap_or_default());
    let has_focus = now.focus.focused == Some(button.id);
    layout.place(place, button);
    layout.draw(move |pen: &mut Pen, now| {
        pen.rect(place.shrunk(-3.0), 6.0, if has_focus { theme::ACCENT } else { theme::CARD });
        pen.fill(caption, theme::CARD);
        pen.label(caption.shrunk(2.0), &label, TextStyle::new(12.5, theme::TEXT));
        pen.label(caption.shrunk(2.0), &key, TextStyle::new(11.0, theme::MUTED).right());
        let (world, viewport) = (now.stage.world, pen.viewport_of(picture).whole_pixels());
        if let (Some(scene), Ok(())) = (now.session.scene(), viewport.require_area()) {
            let pen = &mut pen.within(Mapping::new(Ortho::showing(world), viewport));
            scene.draw_layer(pen, now.view(), Layer::Map);
            pen.frame(now.stage.drawn.ortho().to_rect(), 0.012 * world.width(), theme::ORTHO);
        }
    });
    Some(place)
}
