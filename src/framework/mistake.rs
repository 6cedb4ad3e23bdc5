//! Four classic mistakes in the window-to-viewport mapping. Two break the picture, and two break mouse picking.

use glam::DVec2;

use super::text::Named;
use crate::mapping::{Mapping, Viewport, WindowSize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mistake {
    #[default]
    None,
    StaleViewport,
    HalfSize,
    NoFlip,
    NoOffset,
}

impl Named for Mistake {
    const KIND: &str = "mistake";
    const NAMES: &[(&str, Self)] = &[
        ("none", Self::None),
        ("stale-viewport", Self::StaleViewport),
        ("half-size", Self::HalfSize),
        ("no-flip", Self::NoFlip),
        ("no-offset", Self::NoOffset),
    ];
}

impl Mistake {
    pub fn title(self) -> &'static str {
        match self {
            Self::None => "No bug",
            Self::StaleViewport => "Stale viewport",
            Self::HalfSize => "Half size",
            Self::NoFlip => "No flip",
            Self::NoOffset => "No offset",
        }
    }

    /// One sentence that explains the mistake and how to fix it.
    pub fn lesson(self) -> Option<&'static str> {
        Some(match self {
            Self::None => return None,
            Self::StaleViewport => {
                "Resize the window: the viewport does not follow. To fix it, call glViewport in the reshape callback."
            }
            Self::HalfSize => {
                "The window's logical size is used instead of its size in pixels. Give glViewport the framebuffer's size."
            }
            Self::NoFlip => {
                "The mouse's y is not flipped. glViewport counts from the bottom, so pass H − y to gluUnProject."
            }
            Self::NoOffset => {
                "The inverse mapping ignores the viewport's u and v. Subtract them first, as gluUnProject does."
            }
        })
    }

    pub fn affects_picking(self) -> bool {
        matches!(self, Self::NoFlip | Self::NoOffset)
    }

    /// The viewport that a program with this mistake sets. `before_resize` is the viewport before a resize, if any.
    pub fn viewport(self, intended: Viewport, before_resize: Option<Viewport>) -> Viewport {
        match self {
            Self::StaleViewport => before_resize.unwrap_or(intended),
            Self::HalfSize => Viewport::from_array(intended.to_array().map(|pixels| (pixels / 2.0).floor()))
                .expect("half of a viewport is one too"),
            Self::None | Self::NoFlip | Self::NoOffset => intended,
        }
    }

    /// Converts a mouse position to window coordinates, as a program with this mistake would.
    pub fn window_position(self, mouse: DVec2, window: WindowSize) -> [f64; 2] {
        if self == Self::NoFlip { mouse.into() } else { window.from_top_left(mouse.into()) }
    }

    /// Converts a mouse position to world coordinates, as a program with this mistake would.
    pub fn mouse_to_world(self, drawn: Mapping, mouse: DVec2, window: WindowSize) -> Option<DVec2> {
        let [_, _, w, h] = drawn.viewport().to_array();
        let viewport =
            if self == Self::NoOffset { Viewport::between([0.0, 0.0], [w, h]) } else { drawn.viewport() };
        Mapping::new(drawn.ortho(), viewport)
            .to_world(self.window_position(mouse, window))
            .ok()
            .map(DVec2::from)
    }
}
