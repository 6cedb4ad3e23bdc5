//! The matrix stacks, and the calls that change them.

use glam::{DMat4, DVec3, DVec4};

use crate::framework::text::{Problem, problem};
use crate::lessons::code::Call;
use crate::lessons::opengl::ProjectionFault;
use crate::lessons::opengl::transform::Transform;

/// The specification asks for 32 modelview matrices, and drivers have as many of each kind.
const STACK_DEPTH: usize = 32;
const MODELVIEW: usize = 0;
const PROJECTION: usize = 1;
const TEXTURE: usize = 2;

#[derive(Default)]
pub struct Matrices<'a> {
    /// The stack that `glMatrixMode` has chosen.
    mode: usize,
    /// The top of each stack, and the matrices that were pushed under it.
    tops: [Transform<'a>; 3],
    pushed: [Vec<Transform<'a>>; 3],
}

impl<'a> Matrices<'a> {
    /// The transform from a vertex to normalised device coordinates.
    pub fn product(&self) -> Transform<'a> {
        self.tops[PROJECTION].times(&self.tops[MODELVIEW])
    }

    /// Returns false if the call is not about matrices. `name` has no suffix such as `f`.
    pub fn run(&mut self, call: &Call, name: &str) -> Result<bool, Problem> {
        let (top, pushed) = (&mut self.tops[self.mode], &mut self.pushed[self.mode]);
        match name {
            "glMatrixMode" => match call.constant(0)? {
                "GL_MODELVIEW" | "5888" | "0x1700" => self.mode = MODELVIEW,
                "GL_PROJECTION" | "5889" | "0x1701" => self.mode = PROJECTION,
                "GL_TEXTURE" | "GL_COLOR" => self.mode = TEXTURE,
                _ => {}
            },
            "glPushMatrix" => pushed.extend((pushed.len() + 1 < STACK_DEPTH).then_some(*top)),
            "glPopMatrix" => *top = pushed.pop().unwrap_or(*top),
            "glLoadIdentity" => top.reset(),
            _ => {
                let Some(matrix) = matrix_of(call, name)? else { return Ok(false) };
                if name == "glLoadMatrix" {
                    top.reset();
                }
                *top = top.times(&Transform::model(matrix));
            }
        }
        Ok(true)
    }

    /// Runs `glOrtho` or `gluOrtho2D`. Returns why OpenGL rejects the call, if it does.
    pub fn multiply_by_ortho(&mut self, call: &Call<'a>) -> Result<Option<Problem>, Problem> {
        let numbers = call.numbers(if call.name == "glOrtho" { &[6, 4] } else { &[4] })?;
        let mut planes = [0.0, 0.0, 0.0, 0.0, -1.0, 1.0];
        planes[..numbers.len()].copy_from_slice(&numbers);
        let top = &mut self.tops[self.mode];
        let Some(ortho) = Transform::ortho(planes, std::array::from_fn(|index| call.arguments[index])) else {
            top.lost_ortho = Some(ProjectionFault::Invalid);
            return Ok(Some(problem!(
                "OpenGL ignores an ortho call with two equal planes: the order is left, right, bottom, top, near, far"
            )));
        };
        *top = top.times(&ortho);
        Ok(None)
    }
}

/// The matrix that a call multiplies by, if it is such a call.
fn matrix_of(call: &Call, name: &str) -> Result<Option<DMat4>, Problem> {
    Ok(Some(match name {
        "glTranslate" => DMat4::from_translation(DVec3::from_slice(&call.numbers(&[3])?)),
        "glScale" => DMat4::from_scale(DVec3::from_slice(&call.numbers(&[3])?)),
        "glRotate" => {
            let numbers = call.numbers(&[4])?;
            let axis = DVec3::from_slice(&numbers[1..]).try_normalize();
            axis.map_or(DMat4::IDENTITY, |axis| DMat4::from_axis_angle(axis, numbers[0].to_radians()))
        }
        "glMultMatrix" | "glLoadMatrix" => DMat4::from_cols_slice(&call.numbers(&[16])?),
        // These are only detected, so it is enough that w depends on z.
        "glFrustum" | "gluPerspective" => DMat4::from_cols(DVec4::X, DVec4::Y, DVec4::NEG_W, DVec4::NEG_Z),
        _ => return Ok(None),
    }))
}
