//! Places the HUD (the minimap, the heading and the result card) where it hides none of the game's landmarks.

use glam::{DVec2, dvec2};

use super::snapshot::Snapshot;
use crate::framework::geometry::Rect;
use crate::framework::{Framing, SceneKind};

/// The gap at the edge of the scene's area, and around a landmark.
pub const MARGIN: f64 = 8.0;
/// The minimap's side, as a fraction of the shorter side of the scene's area.
const MINIMAP_SIDE: f64 = 0.19;
pub const MINIMAP_CAPTION: f64 = 20.0;

impl Snapshot<'_> {
    /// The rectangles that the HUD should not cover, in screen units. The most important comes first.
    pub fn landmarks(&self) -> Vec<Rect> {
        let discs = self.session.scene().map(|scene| scene.landmarks()).unwrap_or_default();
        let squares =
            discs.into_iter().map(|disc| Rect::around(disc.center, DVec2::splat(2.0 * disc.radius)));
        squares
            .map(|square| {
                self.stage.split.screen.rect_of(self.stage.drawn.viewport_of(square)).shrunk(-MARGIN / 2.0)
            })
            .collect()
    }

    /// Places a rectangle in the scene's area. `across` and `down` go from 0 at the top left to 1.
    pub fn anchored_rect(&self, size: DVec2, [across, down]: [f64; 2]) -> Rect {
        let area = if self.stage.has_overlay() {
            self.stage.place_of(self.stage.intended)
        } else {
            self.stage.scene_area()
        }
        .shrunk(MARGIN);
        Rect::around(area.min + size / 2.0 + (area.size() - size) * dvec2(across, down), size)
    }

    /// The rectangle of the minimap and its caption. Only a game whose world is larger than the view has one.
    pub fn minimap_rect(&self) -> Option<Rect> {
        if self.session.kind() != Some(SceneKind::Game) || self.stage.world == Framing::DEFAULT.world {
            return None;
        }
        let side = (MINIMAP_SIDE * self.stage.scene_area().size().min_element()).max(86.0);
        // The overview already shows the whole world, so only the caption is needed there, as a button.
        let is_overview = self.stage.framing.clipping_window == self.stage.world && !self.stage.has_overlay();
        let size = dvec2(side, MINIMAP_CAPTION + if is_overview { 0.0 } else { side });
        let corners = [[1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.5]];
        least_overlapping(corners.map(|corner| self.anchored_rect(size, corner)), &self.landmarks())
    }
}

/// Returns the first candidate that covers the landmarks least. Earlier landmarks have more weight.
pub fn least_overlapping(candidates: impl IntoIterator<Item = Rect>, landmarks: &[Rect]) -> Option<Rect> {
    let hidden = |place: &Rect| -> f64 {
        (1..)
            .zip(landmarks)
            .filter(|(_, landmark)| landmark.overlaps(*place))
            .fold(0.0, |sum, (rank, _)| sum + 1.0 / f64::from(rank))
    };
    candidates.into_iter().min_by(|a, b| hidden(a).total_cmp(&hidden(b)))
}
