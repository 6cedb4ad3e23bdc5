//! As much of OpenGL's matrices as it takes to see two more ways to an empty window.

use crate::mapping::exact::{Exact, Pair};

#[derive(Default)]
pub struct Matrices {
    is_projection: bool,
    /// Whether the range went into the projection matrix, or else the modelview. `None` before any.
    range_is_projection: Option<bool>,
    pushed: usize,
    /// Whether the matrix with the range has been loaded with the identity since.
    pub is_range_wiped: bool,
    /// The near and the far one, if they are not those of `gluOrtho2D`.
    pub planes: Option<Pair>,
    /// Of the vertices.
    pub depths: Vec<Exact>,
}

impl Matrices {
    pub fn set_range(&mut self) {
        (self.range_is_projection, self.is_range_wiped) = (Some(self.is_projection), false);
    }

    /// `name` is in lower case.
    pub fn follow(&mut self, name: &str, arguments: &[String]) {
        match name {
            "glmatrixmode" => self.is_projection = arguments.concat().contains("PROJECTION"),
            "glpushmatrix" => self.pushed += 1,
            "glpopmatrix" => self.pushed = self.pushed.saturating_sub(1),
            "glloadidentity" => {
                self.is_range_wiped |=
                    self.pushed == 0 && self.range_is_projection == Some(self.is_projection)
            }
            _ => {}
        }
    }

    /// The eye looks along −z.
    pub fn hides_by_depth(&self) -> bool {
        let mut planes = self.planes.clone().unwrap_or([-1, 1].map(Exact::from));
        planes.sort();
        self.depths.iter().any(|z| !(&planes[0]..=&planes[1]).contains(&&-z.clone()))
    }
}
