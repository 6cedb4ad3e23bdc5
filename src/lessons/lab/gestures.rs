//! Turns drags, the mouse wheel and the arrow keys into steps.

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
const PICK_RADIUS: f64 = 10.0;
const ZOOM_PER_NOTCH: f64 = 1.25;

/// Which edges move, in the order x_min, x_max, y_min, y_max.
pub type Edges = [bool; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    WorldPoint,
    WindowPosition,
    Ortho(Edges),
    Viewport(Edges),
    WindowCorner,
    /// The index counts through all the shapes in the selected viewport.
    Vertex(usize),
}

impl Handle {
    /// The symbols in the equations whose values this handle changes.
    pub fn symbols(self) -> Vec<&'static str> {
        let moved = |edges: Edges, names: [&'static str; 4]| {
            names.into_iter().zip(edges).filter(|&(_, moves)| moves).map(|(name, _)| name).collect()
        };
        match self {
            Self::WorldPoint | Self::Vertex(_) => vec!["x", "y"],
            Self::WindowPosition => vec!["xs", "ys", "mx", "my"],
            Self::Ortho(edges) => moved(edges, ORTHO_SYMBOLS),
            Self::Viewport(edges) => moved(edges, VIEWPORT_EDGE_SYMBOLS),
            Self::WindowCorner => Vec::new(),
        }
    }
}

/// The symbol that moves each edge of the viewport, in the order of [`Edges`].
pub const VIEWPORT_EDGE_SYMBOLS: [&str; 4] = ["u", "w", "v", "h"];

fn vertices(model: &Model) -> impl Iterator<Item = &Pair> {
    model.shapes.iter().flat_map(|shapes| shapes.iter().flat_map(|shape| shape.vertices.iter()))
}

/// The world point under a position on the page, rounded to short numbers.
pub fn point_under(page: &LabPage, place: DVec2) -> Pair {
    moved(Pair::default(), page.world.under(place), &snap_steps(page, true))
}

/// The resize handle is offset from the window's corner, since the viewport's corner may be there too.
pub fn resize_handle(model: &Model, page: &LabPage) -> DVec2 {
    let corner = page.window.to_page(model.window.viewport().to_rect().max);
    let handle = corner + dvec2(13.0, -13.0);
    if page.window.picture.contains(corner) {
        page.window.picture.shrunk(9.0).nearest(handle)
    } else {
        handle
    }
}

/// The probe's position on the page. A probe outside the pane is clamped to its edge.
pub fn probe_on_page(pane: &Pane, place: &Pair) -> DVec2 {
    pane.picture.shrunk(8.0).nearest(pane.to_page(all_nearest(place).into()))
}

pub fn handle_at(model: &Model, page: &LabPage, pointer: DVec2) -> Option<Handle> {
    let is_near = |place: DVec2| place.distance(pointer) <= PICK_RADIUS;
    let mapping = model.drawn();
    if page.world.picture.contains(pointer) {
        let on_page = |point: DVec2| page.world.picture.shrunk(8.0).nearest(page.world.to_page(point));
        if let Some(index) = model.points().position(|point| is_near(on_page(point))) {
            return Some(Handle::Vertex(index));
        }
        if model.clipping.is_none() && is_near(probe_on_page(&page.world, &model.point())) {
            return Some(Handle::WorldPoint);
        }
        edges_at(&page.world, mapping.ortho().to_array(), pointer).map(Handle::Ortho)
    } else if !page.window.picture.contains(pointer) {
        None
    } else if is_near(resize_handle(model, page)) {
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
        [!is_high && to_low[axis] <= PICK_RADIUS, is_high && to_high[axis] <= PICK_RADIUS]
    });
    let near = [left, right, bottom, top];
    let is_inside = Rect::between(low, high).shrunk(-PICK_RADIUS).contains(pointer);
    is_inside.then_some(if near.contains(&true) { near } else { [true; 4] })
}

/// The power of ten that a dragged number snaps to, so that it stays short: about a 300th of `length`.
fn snap_step_for(length: f64) -> Exact {
    Exact::from(10).pow((length / 150.0).log10().floor() as isize)
}

fn snapped(number: Exact, snap_step: &Exact) -> Exact {
    Exact::from((number / snap_step).round()) * snap_step
}

/// The snap steps along x and y. In the window they are one pixel, unless only a few pixels are visible.
fn snap_steps(page: &LabPage, is_in_world: bool) -> Pair {
    let size = if is_in_world { &page.world } else { &page.window }.ortho().to_rect().size();
    let is_in_pixels = !is_in_world && size.min_element() >= 3.0;
    size.to_array().map(|length| if is_in_pixels { Exact::ONE } else { snap_step_for(length) })
}

fn moved(place: Pair, offset: DVec2, snap_steps: &Pair) -> Pair {
    [0, 1].map(|axis| snapped(&place[axis] + as_typed(offset[axis]), &snap_steps[axis]))
}

pub fn drag(model: &Model, page: &LabPage, drag: Drag) -> Option<LabStep> {
    let handle = handle_at(model, page, drag.from)?;
    if drag.to.distance(drag.from) < 1.0 {
        return None;
    }
    let is_in_world = matches!(handle, Handle::WorldPoint | Handle::Vertex(_) | Handle::Ortho(_));
    let (pane, snap_steps) =
        (if is_in_world { &page.world } else { &page.window }, snap_steps(page, is_in_world));
    let offset = pane.under(drag.to) - pane.under(drag.from);
    let dropped = |place: Pair| {
        let to = probe_on_page(pane, &place) + drag.to - drag.from;
        moved(Pair::default(), pane.under(to), &snap_steps)
    };
    let with_edges_moved = |bounds, edges| resized(bounds, edges, offset, &snap_steps, drag.is_shift_held);
    Some(match handle {
        Handle::WorldPoint => LabStep::Probe(Space::World, dropped(model.point())),
        Handle::Vertex(index) => LabStep::Vertex(index, dropped(vertices(model).nth(index)?.clone())),
        Handle::WindowPosition => in_window(model, dropped(model.position())),
        Handle::Ortho(edges) => LabStep::Reframe(with_edges_moved(model.mapping.ortho.clone(), edges)),
        Handle::Viewport(edges) => {
            let [left, right, bottom, top] = with_edges_moved(model.mapping.edges(), edges);
            // Shift keeps the aspect ratio only as closely as whole pixels allow.
            let [left, right] = [left, right].map(|edge| snapped(edge, &snap_steps[0]));
            let [bottom, top] = [bottom, top].map(|edge| snapped(edge, &snap_steps[1]));
            // Dragging an edge past the opposite one swaps the two. It does not mirror the picture.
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

/// Moves the probe to a window position. A probe in mouse coordinates stays in them.
fn in_window(model: &Model, position: Pair) -> LabStep {
    match model.space {
        Space::Mouse => LabStep::Probe(Space::Mouse, model.window.flip_exactly(position)),
        Space::World | Space::Window => LabStep::Probe(Space::Window, position),
    }
}

/// Moves some edges of a rectangle. A moved edge never lands on the opposite one.
fn resized(
    old: [Exact; 4],
    edges: Edges,
    offset: DVec2,
    snap_steps: &Pair,
    keeps_aspect_ratio: bool,
) -> [Exact; 4] {
    let length = |bounds: &[Exact; 4], axis: usize| &bounds[2 * axis + 1] - &bounds[2 * axis];
    let mut new = old.clone();
    for axis in 0..2 {
        let (low, high) = (2 * axis, 2 * axis + 1);
        let Some(edge) = [low, high].into_iter().find(|&edge| edges[edge]) else { continue };
        new[edge] = snapped(&old[edge] + as_typed(offset[axis]), &snap_steps[axis]);
        if edges[low] && edges[high] {
            new[high] = &new[low] + length(&old, axis);
        } else if new[low] == new[high] {
            new[edge] += &snap_steps[axis];
        }
    }
    if keeps_aspect_ratio && !length(&old, 0).is_zero() && !length(&old, 1).is_zero() {
        // The other axis is scaled to match the one that changed more, starting from its fixed edge.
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
    let factor = if is_inward { ZOOM_PER_NOTCH } else { 1.0 / ZOOM_PER_NOTCH };
    let [x_min, x_max, y_min, y_max] =
        model.mapping.zoomed(as_typed(factor), fixed.to_array().map(as_typed)).ortho;
    // The corner is rounded separately from the size, which keeps the aspect ratio.
    let size = model.drawn().ortho().to_rect().size();
    let corner = [(&x_min, size.x), (&y_min, size.y)]
        .map(|(min, side)| snapped(min.clone(), &snap_step_for(side / 30.0)));
    let sides = [x_max - x_min, y_max - y_min].map(|side| shortened(&side));
    let ([left, bottom], [width, height]) = (corner, sides);
    Some(LabStep::Reframe([left.clone(), left + width, bottom.clone(), bottom + height]))
}

/// Rounds to five or six digits, so that repeated zooming does not make the numbers longer.
fn shortened(number: &Exact) -> Exact {
    snapped(number.clone(), &snap_step_for(nearest(number).abs() / 100.0))
}

/// Moves the probe by a number of snap steps, in its own coordinate system.
pub fn nudge(model: &Model, page: &LabPage, steps: DVec2) -> LabStep {
    let snap_steps = snap_steps(page, model.space == Space::World);
    let offset = steps * DVec2::from(all_nearest(&snap_steps));
    match model.space {
        Space::World => LabStep::Probe(Space::World, moved(model.point(), offset, &snap_steps)),
        Space::Window | Space::Mouse => in_window(model, moved(model.position(), offset, &snap_steps)),
    }
}

/// A clipping window that contains `extent`. It has the viewport's aspect ratio, short numbers, and any mirroring.
pub fn fit_clipping_window(model: &Model, extent: Rect) -> LabStep {
    let shape = model.drawn().viewport().to_rect().size().max(DVec2::ONE);
    let least = if extent.size() == DVec2::ZERO { 1.0 } else { 0.0 };
    let size = shape * (1.2 * extent.size() / shape).max_element().max(least / shape.x);
    let mut bounds = Rect::around(extent.center(), size)
        .to_array()
        .map(|bound| snapped(as_typed(bound), &snap_step_for(size.min_element())));
    for axis in (0..2).filter(|&axis| model.drawn().scale()[axis] < 0.0) {
        bounds.swap(2 * axis, 2 * axis + 1);
    }
    LabStep::Reframe(bounds)
}
