//! What a list of calls leaves in the window. A save holds this as one line of JSON.
//!
//! Numbers are text with spaces between them, so that a fraction such as 1/3 stays exact.

use serde::{Deserialize, Serialize};

use crate::framework::text::{Problem, problem};

pub type Rgb = [u8; 3];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Frame {
    /// The width and the height, if the calls set them.
    pub window: Option<String>,
    /// The views, in drawing order.
    pub views: Vec<FrameView>,
    /// Whether the calls draw. If not, they only set rectangles.
    pub draws: bool,
    pub clear_color: Option<Rgb>,
    /// The first mistake that kept vertices from being drawn.
    pub fault: Option<Fault>,
    /// What the frame uses that is not modelled, such as `perspective`.
    pub unmodelled: Vec<String>,
}

impl Frame {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a frame is plain data")
    }

    pub fn from_json(text: &str) -> Result<Self, Problem> {
        serde_json::from_str(text).map_err(|error| problem!("the frame is damaged: {error}"))
    }
}

/// Consecutive shapes that share one clipping window and one viewport.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FrameView {
    /// x_min, x_max, y_min and y_max. `None` leaves the lab's clipping window as it is.
    pub ortho: Option<String>,
    pub viewport: Place,
    pub fault: Option<ProjectionFault>,
    pub shapes: Vec<FrameShape>,
}

/// Where a viewport is.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    #[default]
    Unchanged,
    WholeWindow,
    /// u, v, w and h.
    At(String),
}

/// A point, a segment or a polygon.
#[derive(Serialize, Deserialize)]
pub struct FrameShape {
    /// The x and y of each vertex, in world coordinates.
    pub points: String,
    #[serde(flatten)]
    pub style: Style,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    /// The colours of the vertices, without repeats. The lab's own figures have none.
    pub colors: Vec<Rgb>,
    /// The size of a point or the width of a line, in pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<f64>,
    /// Why the shape is not drawn, whatever its x and y.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    InvalidMode,
    NoBegin,
    NoEnd,
    TooFewVertices,
    Erased,
    BeyondDepth,
    NoSwap,
}

/// Why a clipping window may not be the one that the programmer meant.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProjectionFault {
    Missing,
    Invalid,
    Wiped,
    Multiplied,
}
