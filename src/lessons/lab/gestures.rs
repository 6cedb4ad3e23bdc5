//! The steps that a drag, the wheel and the arrows come to.

use glam::{DVec2, dvec2};

use super::model::Model;
use super::page::LabPage;
use super::steps::LabStep;
use crate::framework::Drag;
use crate::framework::geometry::Rect;
use crate::framework::rational::{Exact, Pair, all_nearest, nearest};
use crate::framework::script::MAX_SIDE;
use crate::framework::text::as_typed;
use crate::lessons::Space;
use crate::lessons::diagram::Pane;
use crate::lessons::solution::ORTHO_SYMBOLS;
use crate::mapping::WindowSize;

/// How near to a handle the pointer must be, in the page's units.
const REACH: f64 = 10.0;
const ZOOM_OF_A_NOTCH: f64 = 1.25;

/// Which edges move, in the order x_min, x_max, y_min, y_max.
pub type Edges = [bool; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    WorldPoint,
    WindowPosition,
    Ortho(Edges),
    Viewport(Edges),
    WindowCorner,
    /// Counted through all the shapes under study.
    Corner(usize),
}

impl Handle {
    /// Those in the equations that it changes.
    pub fn symbols(self) -> Vec<&'static str> {
        let moved = |edges: Edges, names: [&'static str; 4]| {
            names.into_iter().zip(edges).filter(|&(_, moves)| moves).map(|(name, _)| name).collect()
        };
        match self {
            Self::WorldPoint | Self::Corner(_) => vec!["x", "y"],
            Self::WindowPosition => vec!["xs", "ys", "mx", "my"],
            Self::Ortho(edges) => moved(edges, ORTHO_SYMBOLS),
            Self::Viewport(edges) => moved(edges, VIEWPORTS_EDGES),
            Self::WindowCorner => Vec::new(),
        }
    }
}

/// The number that moves each edge.
pub const VIEWPORTS_EDGES: [&str; 4] = ["u", "w", "v", "h"];

fn corners(model: &Model) -> impl Iterator<Item = &Pair> {
    model.shapes.iter().flat_map(|shapes| shapes.iter().flat_map(|shape| shape.vertices.iter()))
}

/// The world point under a place on the page, as a short number.
pub fn point_under(page: &LabPage, place: DVec2) -> Pair {
    moved(Pair::default(), page.world.under(place), &grains(page, true))
}

/// The grip for the window's size stands a little off its corner, which the viewport may share.
pub fn window_grip(model: &Model, page: &LabPage) -> DVec2 {
    let corner = page.window.to_page(model.window.viewport().to_rect().max);
    let grip = corner + dvec2(13.0, -13.0);
    if page.window.picture.contains(corner) { page.window.picture.shrunk(9.0).nearest(grip) } else { grip }
}

/// Where a probe shows on the page. One that is out of sight waits at the edge.
pub fn probe_on_page(pane: &Pane, place: &Pair) -> DVec2 {
    pane.picture.shrunk(8.0).nearest(pane.to_page(all_nearest(place).into()))
}

pub fn handle_at(model: &Model, page: &LabPage, pointer: DVec2) -> Option<Handle> {
    let is_near = |place: DVec2| place.distance(pointer) <= REACH;
    let mapping = model.drawn();
    if page.world.picture.contains(pointer) {
        let on_page = |point: DVec2| page.world.picture.shrunk(8.0).nearest(page.world.to_page(point));
        if let Some(corner) = model.points().position(|point| is_near(on_page(point))) {
            return Some(Handle::Corner(corner));
        }
        if model.clipping.is_none() && is_near(probe_on_page(&page.world, &model.point())) {
            return Some(Handle::WorldPoint);
        }
        edges_at(&page.world, mapping.ortho().to_array(), pointer).map(Handle::Ortho)
    } else if !page.window.picture.contains(pointer) {
        None
    } else if is_near(window_grip(model, page)) {
        Some(Handle::WindowCorner)
    } else if is_near(probe_on_page(&page.window, &model.position()))
        && model.mapping.require_area().is_ok()
        && model.clipping.is_none()
    {
        Some(Handle::WindowPosition)
    } else {
        edges_at(&page.window, mapping.viewport().to_rect().to_array(), pointer).map(Handle::Viewport)
    }
}

/// The edges near the pointer, or all four if it is well inside.
fn edges_at(pane: &Pane, [x_min, x_max, y_min, y_max]: [f64; 4], pointer: DVec2) -> Option<Edges> {
    let (low, high) = (pane.to_page(dvec2(x_min, y_min)), pane.to_page(dvec2(x_max, y_max)));
    let (to_low, to_high) = ((pointer - low).abs(), (pointer - high).abs());
    let [[left, right], [bottom, top]] = [0, 1].map(|axis| {
        let is_high = to_high[axis] <= to_low[axis];
        [!is_high && to_low[axis] <= REACH, is_high && to_high[axis] <= REACH]
    });
    let near = [left, right, bottom, top];
    let is_inside = Rect::between(low, high).shrunk(-REACH).contains(pointer);
    is_inside.then_some(if near.contains(&true) { near } else { [true; 4] })
}

/// The power of ten that a dragged number is rounded to, so that it is short: about a 300th of a length.
fn grain_for(length: f64) -> Exact {
    Exact::from(10).pow((length / 150.0).log10().floor() as isize)
}

fn snapped(number: Exact, grain: &Exact) -> Exact {
    Exact::from((number / grain).round()) * grain
}

/// Along x and y. In the window it is one pixel, unless the view holds just a few.
fn grains(page: &LabPage, is_in_world: bool) -> Pair {
    let size = if is_in_world { &page.world } else { &page.window }.ortho().to_rect().size();
    let is_in_pixels = !is_in_world && size.min_element() >= 3.0;
    size.to_array().map(|length| if is_in_pixels { Exact::ONE } else { grain_for(length) })
}

fn moved(place: Pair, shift: DVec2, grains: &Pair) -> Pair {
    [0, 1].map(|axis| snapped(&place[axis] + as_typed(shift[axis]), &grains[axis]))
}

pub fn drag(model: &Model, page: &LabPage, drag: Drag) -> Option<LabStep> {
    let handle = handle_at(model, page, drag.from)?;
    if drag.to.distance(drag.from) < 1.0 {
        return None;
    }
    let is_in_world = matches!(handle, Handle::WorldPoint | Handle::Corner(_) | Handle::Ortho(_));
    let (pane, grains) = (if is_in_world { &page.world } else { &page.window }, grains(page, is_in_world));
    let shift = pane.under(drag.to) - pane.under(drag.from);
    let dropped = |place: Pair| {
        let to = probe_on_page(pane, &place) + drag.to - drag.from;
        moved(Pair::default(), pane.under(to), &grains)
    };
    let with_edges_moved = |bounds, edges| resized(bounds, edges, shift, &grains, drag.is_with_shift);
    Some(match handle {
        Handle::WorldPoint => LabStep::Probe(Space::World, dropped(model.point())),
        Handle::Corner(corner) => LabStep::Vertex(corner, dropped(corners(model).nth(corner)?.clone())),
        Handle::WindowPosition => in_window(model, dropped(model.position())),
        Handle::Ortho(edges) => LabStep::Reframe(with_edges_moved(model.mapping.ortho.clone(), edges)),
        Handle::Viewport(edges) => {
            let [left, right, bottom, top] = with_edges_moved(model.mapping.edges(), edges);
            // Shift keeps the shape only as nearly as whole pixels can.
            let [left, right] = [left, right].map(|edge| snapped(edge, &grains[0]));
            let [bottom, top] = [bottom, top].map(|edge| snapped(edge, &grains[1]));
            // An edge that is dragged past the other turns the rectangle over, and mirrors nothing.
            let ([u, right], [v, top]) = (in_order(left, right), in_order(bottom, top));
            LabStep::Viewport([u.clone(), v.clone(), right - u, top - v])
        }
        Handle::WindowCorner => {
            let [_, _, width, height] = model.window.exact_viewport();
            let [_, width, _, height] =
                with_edges_moved([Exact::ZERO, width, Exact::ZERO, height], [false, true, false, true]);
            let [width, height] =
                [width, height].map(|side| (nearest(&side).round() as u32).clamp(1, MAX_SIDE));
            LabStep::Resize(WindowSize::new(width, height))
        }
    })
}

fn in_order(a: Exact, b: Exact) -> Pair {
    if a <= b { [a, b] } else { [b, a] }
}

/// A probe that was a mouse position stays one.
fn in_window(model: &Model, position: Pair) -> LabStep {
    match model.space {
        Space::Mouse => LabStep::Probe(Space::Mouse, model.window.flip_exactly(position)),
        Space::World | Space::Window => LabStep::Probe(Space::Window, position),
    }
}

/// Bounds with some edges moved. No range comes out empty.
fn resized(old: [Exact; 4], edges: Edges, shift: DVec2, grains: &Pair, keeps_shape: bool) -> [Exact; 4] {
    let length = |bounds: &[Exact; 4], axis: usize| &bounds[2 * axis + 1] - &bounds[2 * axis];
    let mut new = old.clone();
    for axis in 0..2 {
        let (low, high) = (2 * axis, 2 * axis + 1);
        let Some(edge) = [low, high].into_iter().find(|&edge| edges[edge]) else { continue };
        new[edge] = snapped(&old[edge] + as_typed(shift[axis]), &grains[axis]);
        if edges[low] && edges[high] {
            new[high] = &new[low] + length(&old, axis);
        } else if new[low] == new[high] {
            new[edge] += &grains[axis];
        }
    }
    if keeps_shape && !length(&old, 0).is_zero() && !length(&old, 1).is_zero() {
        // The other axis follows the one that has changed more, from the edge that stays.
        let growth = [0, 1].map(|axis| length(&new, axis) / length(&old, axis));
        let [across, up] = all_nearest(&growth).map(|growth| (growth - 1.0).abs());
        let (leader, axis) = if across >= up { (0, 1) } else { (1, 0) };
        let wanted = length(&old, axis) * &growth[leader];
        if edges[2 * axis] && !edges[2 * axis + 1] {
            new[2 * axis] = &new[2 * axis + 1] - wanted;
        } else {
            new[2 * axis + 1] = &new[2 * axis] + wanted;
        }
    }
    new
}

/// The world point under the pointer keeps its place in the window, to well within a pixel.
pub fn zoom(model: &Model, page: &LabPage, pointer: DVec2, is_inward: bool) -> Option<LabStep> {
    let fixed = if page.world.picture.contains(pointer) {
        page.world.under(pointer)
    } else if page.window.picture.contains(pointer) {
        model.drawn().to_world(page.window.under(pointer).into()).ok()?.into()
    } else {
        return None;
    };
    let factor = if is_inward { ZOOM_OF_A_NOTCH } else { 1.0 / ZOOM_OF_A_NOTCH };
    let [x_min, x_max, y_min, y_max] =
        model.mapping.zoomed(as_typed(factor), fixed.to_array().map(as_typed)).ortho;
    // The corner alone is rounded, which keeps the shape.
    let size = model.drawn().ortho().to_rect().size();
    let corner =
        [(&x_min, size.x), (&y_min, size.y)].map(|(min, side)| snapped(min.clone(), &grain_for(side / 30.0)));
    let sides = [x_max - x_min, y_max - y_min].map(|side| shortened(&side));
    let ([left, bottom], [width, height]) = (corner, sides);
    Some(LabStep::Reframe([left.clone(), left + width, bottom.clone(), bottom + height]))
}

/// To five or six digits, so that zooming on and on makes no longer numbers.
fn shortened(number: &Exact) -> Exact {
    snapped(number.clone(), &grain_for(nearest(number).abs() / 100.0))
}

/// Moves the probe by so many grains, in the space that it was given in.
pub fn nudge(model: &Model, page: &LabPage, steps: DVec2) -> LabStep {
    let grains = grains(page, model.space == Space::World);
    let shift = steps * DVec2::from(all_nearest(&grains));
    match model.space {
        Space::World => LabStep::Probe(Space::World, moved(model.point(), shift, &grains)),
        Space::Window | Space::Mouse => in_window(model, moved(model.position(), shift, &grains)),
    }
}

/// A range of the same shape and direction, in short numbers, that shows all of some extent.
pub fn fitting(model: &Model, extent: Rect) -> LabStep {
    let shape = model.drawn().viewport().to_rect().size().max(DVec2::ONE);
    let least = if extent.size() == DVec2::ZERO { 1.0 } else { 0.0 };
    let size = shape * (1.2 * extent.size() / shape).max_element().max(least / shape.x);
    let mut bounds = Rect::around(extent.center(), size)
        .to_array()
        .map(|bound| snapped(as_typed(bound), &grain_for(size.min_element())));
    for axis in (0..2).filter(|&axis| model.drawn().scale()[axis] < 0.0) {
        bounds.swap(2 * axis, 2 * axis + 1);
    }
    LabStep::Reframe(bounds)
}
