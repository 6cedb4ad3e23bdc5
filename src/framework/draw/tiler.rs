//! Keeps the frame rate steady while the view of a ground changes.
//!
//! During a resize or a zoom, the cached tiles are shown scaled. Meanwhile the renderer prefetches exact
//! tiles, as many in a frame as it has time for, and they replace the old ones when all are ready. A GPU
//! usually has time for all of them, and then no scaled tile is ever shown.

use super::ground::{Ground, Tiling};
use crate::renderer::Pen;

/// A software renderer can light a tile of this many pixels a side in one frame.
const TILE_SIDE: f64 = 200.0;
const MAX_TILES_ACROSS: u32 = 5;
/// Tiles are dropped at once if they would be enlarged or reduced by more than this factor.
const MAX_SCALING: f64 = 2.5;

#[derive(Default)]
pub struct Tiler(Option<State>);

#[derive(Clone, Copy)]
struct State {
    ground: u64,
    shown: Tiling,
    /// The tiling that is being prefetched.
    next: Option<Tiling>,
    /// The tiling that matched the previous frame's view exactly.
    last_exact: Tiling,
    /// How many of the requested tiles the renderer has not prefetched yet.
    tiles_left: usize,
}

impl Tiler {
    /// Covers the visible area with the ground. If the view may pan, the tiles around it are prefetched too.
    /// Returns whether another frame is needed.
    pub fn draw(&mut self, pen: &mut Pen, ground: &Ground, may_pan: bool) -> bool {
        let across = (pen.clip.to_rect().size().max_element() / TILE_SIDE).ceil() as u32;
        let Some(exact) = Tiling::of(pen, across.clamp(1, MAX_TILES_ACROSS)) else { return false };
        let margin = i32::from(may_pan);
        let margin_tiles = exact.visible_cells(pen, margin).count() - exact.visible_cells(pen, 0).count();
        let fresh = State {
            ground: ground.key,
            shown: exact,
            next: None,
            last_exact: exact,
            tiles_left: margin_tiles,
        };
        let mut state = self
            .0
            .filter(|state| state.ground == ground.key && can_replace(state.shown, exact, pen))
            .unwrap_or(fresh);

        if pen.canvas.prefetch_budget >= exact.visible_cells(pen, 0).count()
            && state.shown.step.as_vec2() != exact.step.as_vec2()
        {
            state = fresh;
        }
        if let Some(next) =
            state.next.take_if(|_| state.tiles_left == 0).filter(|&next| can_replace(next, exact, pen))
        {
            (state.shown, state.tiles_left) = (next, margin_tiles);
        }
        let is_exact = state.shown.key() == exact.key();
        // While the view only pans, the old tiles are as sharp as new ones and at most half a pixel off.
        let is_panning =
            state.shown.step.as_vec2() == exact.step.as_vec2() && state.last_exact.key() != exact.key();
        if state.next.is_none() && !is_exact && !is_panning {
            (state.next, state.tiles_left) = (Some(exact), exact.visible_cells(pen, 0).count());
        }

        state.shown.show(pen, ground);
        let (upcoming, margin) = state.next.map_or((state.shown, margin), |next| (next, 0));
        let tiles = upcoming.visible_cells(pen, margin).map(|cell| upcoming.tile(ground, cell));
        pen.canvas.prefetch.extend(tiles);
        self.0 = Some(State {
            last_exact: exact,
            tiles_left: state.tiles_left.saturating_sub(pen.canvas.prefetch_budget),
            ..state
        });
        !is_exact || state.next.is_some() || state.tiles_left > 0
    }
}

/// Whether `tiling` can replace `exact`: it has the same mirroring, a similar scale and not too many tiles.
fn can_replace(tiling: Tiling, exact: Tiling, pen: &Pen) -> bool {
    let scaling = tiling.pixel() / exact.pixel();
    let is_near = scaling.min_element() > MAX_SCALING.recip() && scaling.max_element() < MAX_SCALING;
    is_near && tiling.visible_cells(pen, 0).count() <= 4 * (MAX_TILES_ACROSS * MAX_TILES_ACROSS) as usize
}
