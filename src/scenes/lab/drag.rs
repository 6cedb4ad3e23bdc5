//! Dragging the probe and the two rectangles.

use glam::DVec2;

use super::sheet::{Framing, Pane, Sheet};
use super::{Lab, ORTHO, PROBE, VIEWPORT};
use crate::geometry::Rect;
use crate::mapping::Mapping;
use crate::scenes::Step;
use crate::script::spaced;

/// How near to a handle the pointer must be, in the page's units.
const REACH: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    Probe,
    /// Which edges move, in the order x_min, x_max, y_min, y_max.
    Edges([bool; 4]),
}

pub struct Drag {
    pub is_in_world: bool,
    pub handle: Handle,
    pub framing: Framing,
    /// How things stood when it began.
    mapping: Mapping,
    probe: DVec2,
    start: DVec2,
}

/// A side's rectangle, as x_min, x_max, y_min and y_max, which may be mirrored.
pub fn edges(mapping: &Mapping, is_in_world: bool) -> [f64; 4] {
    if is_in_world { mapping.ortho().to_array() } else { mapping.viewport().to_rect().to_array() }
}

/// The power of ten that dragged numbers are rounded to: about one unit of the page.
pub fn grain(shown: Rect) -> f64 {
    10f64.powf((shown.size().max_element() / 150.0).log10().floor())
}

pub fn snapped(point: DVec2, grain: f64) -> DVec2 {
    // Dividing by a whole number gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
    let steps = (point / grain).round() + 0.0;
    if grain < 1.0 { steps / (1.0 / grain).round() } else { steps * grain }
}

impl Drag {
    /// The drag that a press here would begin.
    pub fn begin(lab: &Lab, sheet: &Sheet, pointer: DVec2) -> Option<Self> {
        let is_in_world = sheet.world.picture.contains(pointer);
        let (pane, probe) =
            if is_in_world { (&sheet.world, lab.probe) } else { (&sheet.window, lab.mapped()) };
        if !pane.picture.contains(pointer) {
            return None;
        }
        let handle = if pane.to_page(probe).distance(pointer) <= REACH {
            Handle::Probe
        } else {
            edges_at(pane, edges(&lab.mapping, is_in_world), pointer)?
        };
        Some(Self {
            is_in_world,
            handle,
            framing: sheet.framing,
            mapping: lab.mapping,
            probe,
            start: pane.under(pointer),
        })
    }

    /// What the drag has come to, with the pointer here. A viewport with no area has no probe to drag.
    pub fn step(&self, sheet: &Sheet, pointer: DVec2) -> Option<Step> {
        let (pane, shown) = if self.is_in_world {
            (&sheet.world, self.framing.world)
        } else {
            (&sheet.window, self.framing.window)
        };
        let shift = pane.under(pane.picture.nearest(pointer)) - self.start;
        let moved = |point: DVec2| snapped(point + shift, grain(shown));
        let Handle::Edges(moves) = self.handle else {
            let mut probe = moved(self.probe);
            if !self.is_in_world {
                probe = snapped(
                    self.mapping.to_world(probe.into()).ok()?.into(),
                    grain(self.framing.world) / 100.0,
                );
            }
            return Some(PROBE.with(spaced(&probe.to_array())));
        };
        let old @ [x_min, x_max, y_min, y_max] = edges(&self.mapping, self.is_in_world);
        let (low, high) = (moved(DVec2::new(x_min, y_min)), moved(DVec2::new(x_max, y_max)));
        let new = [low.x, high.x, low.y, high.y];
        let bounds @ [left, right, bottom, top] =
            std::array::from_fn(|edge| if moves[edge] { new[edge] } else { old[edge] });
        if self.is_in_world {
            return Some(ORTHO.with(spaced(&bounds)));
        }
        let size = snapped(DVec2::new(right - left, top - bottom), grain(shown) / 1000.0);
        Some(VIEWPORT.with(spaced(&[left, bottom, size.x, size.y])))
    }
}

/// The edges near the pointer, or all four if it is well inside.
fn edges_at(pane: &Pane, [x_min, x_max, y_min, y_max]: [f64; 4], pointer: DVec2) -> Option<Handle> {
    let (low, high) = (pane.to_page(DVec2::new(x_min, y_min)), pane.to_page(DVec2::new(x_max, y_max)));
    let (to_low, to_high) = ((pointer - low).abs(), (pointer - high).abs());
    let [[left, right], [bottom, top]] = [0, 1].map(|axis| {
        let is_high = to_high[axis] <= to_low[axis];
        [!is_high && to_low[axis] <= REACH, is_high && to_high[axis] <= REACH]
    });
    let near = [left, right, bottom, top];
    let is_inside = Rect::between(low, high).shrunk(-REACH).contains(pointer);
    is_inside.then_some(Handle::Edges(if near.contains(&true) { near } else { [true; 4] }))
}
