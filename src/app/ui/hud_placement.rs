//! Finds room over a game for its map, its heading and its result card, where they hide no landmark.

use glam::{DVec2, dvec2};

use super::snapshot::Snapshot;
use crate::framework::geometry::Rect;
use crate::framework::{Framing, SceneKind};

/// From the room's edge, and round a landmark.
pub const MARGIN: f64 = 8.0;
/// As a share of the room's shorter side.
const MAP_SIDE: f64 = 0.19;
pub const MAP_CAPTION: f64 = 20.0;

impl Snapshot<'_> {
    /// In the screen's units, the most important first.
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

    /// Where something of this size stands, at shares of the way across and down the room.
    pub fn place_in_room(&self, size: DVec2, [across, down]: [f64; 2]) -> Rect {
        let room = if self.stage.has_overlay() {
            self.stage.place_of(self.stage.intended)
        } else {
            self.stage.room()
        }
        .shrunk(MARGIN);
        Rect::around(room.min + size / 2.0 + (room.size() - size) * dvec2(across, down), size)
    }

    /// With its caption, for a game whose world is larger than the view.
    pub fn map_place(&self) -> Option<Rect> {
        if self.session.kind() != Some(SceneKind::Game) || self.stage.world == Framing::USUAL.world {
            return None;
        }
        let side = (MAP_SIDE * self.stage.room().size().min_element()).max(86.0);
        let corners = [[1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.5]];
        clearest(
            corners.map(|corner| self.place_in_room(dvec2(side, side + MAP_CAPTION), corner)),
            &self.landmarks(),
        )
    }
}

/// The first of the places that hide least. Each landmark counts for more than those after it.
pub fn clearest(places: impl IntoIterator<Item = Rect>, landmarks: &[Rect]) -> Option<Rect> {
    let hidden = |place: &Rect| -> f64 {
        (1..)
            .zip(landmarks)
            .filter(|(_, landmark)| landmark.overlaps(*place))
            .fold(0.0, |sum, (rank, _)| sum + 1.0 / f64::from(rank))
    };
    places.into_iter().min_by(|a, b| hidden(a).total_cmp(&hidden(b)))
}
