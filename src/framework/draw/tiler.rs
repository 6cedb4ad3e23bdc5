//! Keeps a ground smooth while its view changes.
//!
//! A resize or a zoom goes on showing the tiles that there are, scaled. Meanwhile the renderer draws
//! exact ones, one in each frame, and those take over once they are all there.

use super::ground::{Ground, Tiling};
use crate::renderer::Pen;

/// The pixels that one frame has time to light on a software renderer, and the most tiles across.
const TILE_SIDE: f64 = 200.0;
const MAX_ACROSS: u32 = 5;
/// Tiles that would be scaled by more than this, either way, are given up at once.
const MAX_SCALING: f64 = 2.5;

#[derive(Default)]
pub struct Tiler(Option<State>);

#[derive(Clone, Copy)]
struct State {
    ground: u64,
    shown: Tiling,
    /// The tiling that is being got ready.
    next: Option<Tiling>,
    /// The one that would have been exact in the last frame.
    last_exact: Tiling,
    /// Frames until the renderer has all that it was asked to get ready.
    frames_left: usize,
}

impl Tiler {
    /// Covers all that shows. For a view that may glide, the tiles round it are kept ready too.
    /// Returns whether it wants another frame.
    pub fn draw(&mut self, pen: &mut Pen, ground: &Ground, may_glide: bool) -> bool {
        let across = (pen.clip.to_rect().size().max_element() / TILE_SIDE).ceil() as u32;
        let Some(exact) = Tiling::of(pen, across.clamp(1, MAX_ACROSS)) else { return false };
        let margin = i32::from(may_glide);
        let around = exact.places(pen, margin).count() - exact.places(pen, 0).count();
        let afresh =
            State { ground: ground.key, shown: exact, next: None, last_exact: exact, frames_left: around };
        let mut state = self
            .0
            .filter(|state| state.ground == ground.key && can_stand_for(state.shown, exact, pen))
            .unwrap_or(afresh);

        if let Some(next) =
            state.next.take_if(|_| state.frames_left == 0).filter(|&next| can_stand_for(next, exact, pen))
        {
            (state.shown, state.frames_left) = (next, around);
        }
        let is_exact = state.shown.key() == exact.key();
        // In a mere glide the tiles are as sharp as new ones, and within half a pixel of their place.
        let is_gliding =
            state.shown.step.as_vec2() == exact.step.as_vec2() && state.last_exact.key() != exact.key();
        if state.next.is_none() && !is_exact && !is_gliding {
            (state.next, state.frames_left) = (Some(exact), exact.places(pen, 0).count());
        }

        state.shown.show(pen, ground);
        let (coming, margin) = state.next.map_or((state.shown, margin), |next| (next, 0));
        let tiles = coming.places(pen, margin).map(|place| coming.tile(ground, place));
        pen.canvas.ahead.extend(tiles);
        self.0 = Some(State { last_exact: exact, frames_left: state.frames_left.saturating_sub(1), ..state });
        !is_exact || state.next.is_some() || state.frames_left > 0
    }
}

/// Whether a tiling is mirrored alike, near enough in scale, and not cut too small.
fn can_stand_for(tiling: Tiling, exact: Tiling, pen: &Pen) -> bool {
    let scaling = tiling.pixel() / exact.pixel();
    let is_near = scaling.min_element() > MAX_SCALING.recip() && scaling.max_element() < MAX_SCALING;
    is_near && tiling.places(pen, 0).count() <= 4 * (MAX_ACROSS * MAX_ACROSS) as usize
}
