//! A small model of fixed-function OpenGL. It runs a list of calls, and gives the last whole frame.
//!
//! What it models follows the OpenGL 2.1 specification. Anything else that a frame uses is reported by name.

mod frame;
mod machine;
mod primitive;
mod recorder;
mod transform;
mod unmodelled;

pub use self::frame::{Fault, Frame, FrameShape, FrameView, Place, ProjectionFault, Rgb, Style};
use self::machine::Machine;
pub use self::machine::split_type_suffix;
pub use self::primitive::Mode;
pub use self::recorder::MAX_VERTICES;
use super::code;
use crate::framework::text::{Problem, problem};

/// Runs a typed list of calls, or the output of `apitrace dump`. Gives `None` if the text has no OpenGL call.
pub fn run(text: &str) -> Result<Option<Frame>, Problem> {
    // These are the first bytes of a binary trace.
    if text.starts_with("at") && text.contains('\0') {
        return Err(problem!("this trace is not text: run \"apitrace dump program.trace > program.txt\""));
    }
    if code::is_trace(text) {
        let mut machine = Machine::new(true);
        code::read_trace(text, |call| machine.run(&call))?;
        return machine.finish().map(Some);
    }
    let list = code::without_comments(text);
    if !code::has_opengl_call(&list) {
        return Ok(None);
    }
    let mut machine = Machine::new(false);
    code::read_list(&list, |call| machine.run(&call))?;
    machine.finish().map(Some)
}
