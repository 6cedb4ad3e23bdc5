//! The mapping that a scene is drawn with, and its inverse for mouse picking.
//!
//! The overlay's zoom and mistakes are applied here, and its proof measures this same mapping.

mod split;

use glam::DVec2;

pub use self::split::Split;
use super::overlay::Overlay;
use crate::app::proof::{ProbeSet, Verdict};
use crate::app::session::Session;
use crate::framework::geometry::Rect;
use crate::framework::mistake::Mistake;
use crate::framework::{Framing, Scene, SceneKind};
use crate::mapping::{Mapping, Viewport, WindowSize};
use crate::renderer::Image;
use crate::renderer::gpu::GpuError;

/// The viewport size, in screen units, at which the heading has a scale of 1.
const USUAL_VIEWPORT: f64 = 560.0;
pub const HEADING_HEIGHT: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Stage {
    pub window: WindowSize,
    pub split: Split,
    pub framing: Framing,
    /// A game's square world, or all of a page.
    pub world: Rect,
    /// The size that a page would have at the usual text size.
    pub default_page: Rect,
    /// The correct mapping for this window, fit and zoom.
    pub intended: Mapping,
    /// The mapping used for drawing: `intended` with any mistake applied.
    pub drawn: Mapping,
    /// The viewport that a game would have, even while none is open.
    pub game_viewport: Viewport,
    pub heading_scale: f64,
    /// This is `None` unless the overlay is visible.
    mistake: Option<Mistake>,
    fills_game_side: bool,
}

/// The world point under the mouse.
#[derive(Clone, Copy)]
pub struct Pick {
    /// The point that is drawn there.
    pub shown: DVec2,
    /// Where a click lands. Only a mistake makes the two differ.
    pub clicked: DVec2,
    pub is_in_viewport: bool,
}

impl Stage {
    pub fn new(window: WindowSize, scale: f64, session: &Session, overlay: Option<&Overlay>) -> Self {
        let (kind, settings) = (session.kind(), session.view_settings());
        let framing = session.scene().map_or(Framing::DEFAULT, Scene::framing);
        let split_at = |text_size| match framing.presented_lines {
            Some(_) => Split::for_lecture(window),
            None => Split::new(window, scale, text_size, overlay.is_some() || kind == Some(SceneKind::Page)),
        };
        let usual = split_at(1.0);
        let split = split_at(if kind == Some(SceneKind::Page) {
            settings.text_size.min(usual.largest_text_size_of_page())
        } else {
            settings.text_size
        });
        let default_page = Rect::between(DVec2::ZERO, usual.stage.size());

        let mut available = split.stage.shrunk(split.frame);
        let heading_scale =
            (available.size().min_element() / USUAL_VIEWPORT * settings.text_size.min(1.6)).max(0.75);
        if framing.has_heading_strip {
            available =
                available.split_y((HEADING_HEIGHT * heading_scale).min(available.height() / 4.0), 0.0).1;
        }
        let fitted = settings.fit.mapping(framing.ortho(), split.screen.viewport_of(available));
        let (intended, world, overlay) = match kind {
            None => (split.screen, split.screen.ortho().to_rect(), None),
            Some(SceneKind::Page) => {
                let viewport = split.screen.viewport_of(split.stage).whole_pixels();
                let page = Mapping::page(split.screen.rect_of(viewport).size(), viewport);
                (page, page.ortho().to_rect(), None)
            }
            Some(SceneKind::Game | SceneKind::Show) => {
                let zoomed = overlay
                    .map_or(fitted, |overlay| overlay.zoomed(fitted, framing.clipping_window.center()));
                (zoomed, framing.world, overlay)
            }
        };
        let drawn = overlay.map_or(intended, |overlay| overlay.with_mistake(intended));
        let mistake = overlay.map(|overlay| overlay.mistake);
        Self {
            window,
            split,
            framing,
            world,
            default_page: if settings.text_size == 1.0 { world } else { default_page },
            intended,
            drawn,
            game_viewport: fitted.viewport(),
            heading_scale,
            fills_game_side: overlay.is_none() && matches!(kind, Some(SceneKind::Game | SceneKind::Show)),
            mistake,
        }
    }

    /// A mapping's viewport, in the screen's units.
    pub fn place_of(&self, mapping: Mapping) -> Rect {
        self.split.screen.rect_of(mapping.viewport())
    }

    /// The area that the scene is drawn in. A game extends past its viewport up to the panel, except when the
    /// overlay is open to show the viewport.
    pub fn scene_area(&self) -> Rect {
        if self.fills_game_side { self.split.game_side() } else { self.place_of(self.drawn) }
    }

    /// Where a world point is drawn, in the screen's units.
    pub fn on_screen(&self, point: DVec2) -> DVec2 {
        self.drawn.convert_to(point, &self.split.screen)
    }

    pub fn has_overlay(&self) -> bool {
        self.mistake.is_some()
    }

    /// Maps the mouse to the world. It also works outside the viewport, because a drag may continue there.
    pub fn pick(&self, mouse: DVec2) -> Option<Pick> {
        let in_viewport = self.drawn.pick(mouse, self.window);
        let shown = in_viewport.or_else(|| self.drawn.under(mouse, self.window))?;
        let clicked = match self.mistake {
            Some(mistake) if mistake.affects_picking() => {
                mistake.mouse_to_world(self.drawn, mouse, self.window)?
            }
            _ => shown,
        };
        Some(Pick { shown, clicked, is_in_viewport: in_viewport.is_some() })
    }

    /// Like `pick`, but only where the scene is visible. The panel may hide part of it.
    pub fn pick_visible(&self, mouse: DVec2) -> Option<Pick> {
        let is_on_panel = self.split.panel_side().contains(self.split.screen.under(mouse, self.window)?);
        let is_in_window = self.window.viewport().contains(self.window.from_top_left(mouse.into()));
        self.pick(mouse).filter(|pick| {
            // Only a large world or a grip extends far enough past the viewport for the player to aim there.
            let extends = self.world != Framing::DEFAULT.world || self.framing.is_on_grip(pick.clicked);
            (pick.is_in_viewport || (self.fills_game_side && extends && is_in_window))
                && !(is_on_panel && (self.fills_game_side || self.has_overlay()))
        })
    }

    pub fn probe_set(&self) -> ProbeSet {
        ProbeSet { window: self.window, intended: self.intended, drawn: self.drawn }
    }

    /// Measures the frame that was read back for this stage's probe set.
    pub fn judge(&self, frame: Result<Image, GpuError>) -> Verdict {
        let click = |mouse| self.pick(mouse).filter(|pick| pick.is_in_viewport).map(|pick| pick.clicked);
        match frame {
            Ok(frame) => self.probe_set().judge(&frame, click),
            Err(error) => Verdict { probe_set: self.probe_set(), marks: Err(error.to_string()) },
        }
    }
}
