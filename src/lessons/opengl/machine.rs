//! OpenGL's state, and what each call does to it. A call that OpenGL rejects changes nothing.

mod drawing;
mod matrices;

use std::collections::BTreeSet;

use glam::DVec3;

use self::matrices::Matrices;
use super::recorder::{Recorder, Rectangles, exactly};
use super::{Fault, Frame, FrameView, Mode, Place, Rgb, unmodelled};
use crate::framework::text::{Problem, first_few, problem};
use crate::lessons::calls;
use crate::lessons::code::Call;

/// The calls that have many forms, such as `glVertex2f` and `glVertex3iv`.
const FAMILIES: [&str; 8] =
    ["glVertex", "glColor", "glRect", "glTranslate", "glRotate", "glScale", "glMultMatrix", "glLoadMatrix"];

#[derive(Default)]
pub struct Machine<'a> {
    is_trace: bool,
    matrices: Matrices<'a>,
    /// The viewport's arguments as typed, and in whole pixels. `None` means the whole window.
    viewport: Option<([&'a str; 4], [f64; 4])>,
    window: Option<String>,
    /// The size of a trace's first viewport, which is that of its window.
    traced_size: Option<[f64; 2]>,
    /// Why OpenGL rejected the last call that was meant to set a rectangle.
    rejected: Option<Problem>,

    color: Rgb,
    clear_color: Rgb,
    point_size: Option<f64>,
    line_width: Option<f64>,
    /// What `glPolygonMode` draws in place of a filled polygon.
    polygon_mode: Option<Mode>,
    is_flat_shaded: bool,
    /// Between `glBegin` and `glEnd`: the mode and the vertices so far.
    primitive: Option<(Mode, Vec<(DVec3, Rgb)>)>,
    recorder: Recorder<'a>,

    /// The enabled capabilities, none of which is modelled.
    enabled: BTreeSet<&'a str>,
    /// The unmodelled calls and features that may have changed the state permanently.
    unmodelled: BTreeSet<&'a str>,
    is_compiling_list: bool,
    /// The drawable and the context of the first window.
    first_window: Option<[&'a str; 2]>,
    is_in_other_window: bool,
    is_double_buffered: bool,
    has_swapped: bool,
}

impl<'a> Machine<'a> {
    pub fn new(is_trace: bool) -> Self {
        Self { is_trace, color: [255; 3], ..Self::default() }
    }

    pub fn run(&mut self, call: &Call<'a>) -> Result<(), Problem> {
        let (name, form) = split_type_suffix(call.name);
        match name {
            "glXMakeCurrent" | "glXMakeContextCurrent" | "wglMakeCurrent" | "eglMakeCurrent" => {
                self.make_current(call)
            }
            "glXChooseFBConfig" | "glXChooseVisual" if self.first_window.is_none() => {
                let is_asked =
                    |pair: &[&str]| pair[0] == "GLX_DOUBLEBUFFER" && ["1", "True"].contains(&pair[1]);
                self.is_double_buffered = call.arguments.windows(2).any(is_asked);
            }
            "glutInitDisplayMode" => self.is_double_buffered = call.arguments[0].contains("GLUT_DOUBLE"),
            "glutCreateWindow" | "glutCreateSubWindow" if self.first_window.is_some() => {
                self.is_in_other_window = true
            }
            "glutCreateWindow" => self.open_first_window([""; 2]),
            _ if self.is_in_other_window => {
                if ["glClear", "glBegin", "glRect"].contains(&name) || unmodelled::drawn_by(name).is_some() {
                    self.unmodelled.insert("a second window");
                }
            }
            _ if self.is_compiling_list => self.is_compiling_list = name != "glEndList",

            "glVertex" => self.add_vertex(&call.numbers(&[2, 3, 4])?, form),
            "glColor" => self.color = drawing::color(&call.numbers(&[3, 4])?, form),
            "glEnd" => self.end(),
            "glFlush" | "glFinish" => self.present(!self.is_double_buffered),
            _ if name.ends_with("SwapBuffers") || name == "CGLFlushDrawable" => {
                self.has_swapped = true;
                self.present(true);
            }
            // Between glBegin and glEnd, OpenGL rejects the calls that change its state.
            _ if self.primitive.is_some() && !unmodelled::makes_vertices(name) => {}
            _ => {
                if !self.change_state(call, name, form)? {
                    self.note_unmodelled(call.name);
                }
            }
        }
        Ok(())
    }

    /// Returns false for a call that is not modelled.
    fn change_state(&mut self, call: &Call<'a>, name: &str, form: &str) -> Result<bool, Problem> {
        match name {
            "glBegin" => self.begin(call.constant(0)?),
            "glRect" => self.draw_rect(&call.numbers(&[4])?, form),
            "glClear" => self.clear(call)?,
            "glClearColor" => self.clear_color = drawing::color(&call.numbers(&[4])?, "f"),
            "glPointSize" => self.point_size = width(call)?.or(self.point_size),
            "glLineWidth" => self.line_width = width(call)?.or(self.line_width),
            "glShadeModel" => self.is_flat_shaded = call.constant(0)? == "GL_FLAT",
            "glPolygonMode" => match [call.constant(0)?, call.constant(1)?] {
                ["GL_FRONT_AND_BACK", "GL_POINT"] => self.polygon_mode = Some(Mode::Points),
                ["GL_FRONT_AND_BACK", "GL_LINE"] => self.polygon_mode = Some(Mode::LineLoop),
                ["GL_FRONT_AND_BACK", "GL_FILL"] => self.polygon_mode = None,
                [_, mode] => return Ok(mode == "GL_FILL" && self.polygon_mode.is_none()),
            },
            "glEnable" if unmodelled::is_harmless_capability(call.constant(0)?) => {}
            "glEnable" => _ = self.enabled.insert(call.constant(0)?),
            "glDisable" => _ = self.enabled.remove(call.constant(0)?),
            "glDrawBuffer" => match call.constant(0)? {
                "GL_FRONT" => self.is_double_buffered = false,
                other => return Ok(other == "GL_BACK"),
            },
            "glNewList" if call.constant(1)? == "GL_COMPILE" => self.is_compiling_list = true,
            "glViewport" => self.set_viewport(call)?,
            "glutInitWindowSize" => self.window = Some(exactly(call.expect(&[2])?)?),
            "glfwCreateWindow" => self.window = Some(exactly(&call.expect(&[5])?[..2])?),
            "gluOrtho2D" | "glOrtho" => self.rejected = self.matrices.multiply_by_ortho(call)?,
            _ => return self.matrices.run(call, name),
        }
        Ok(true)
    }

    fn set_viewport(&mut self, call: &Call<'a>) -> Result<(), Problem> {
        let numbers = call.numbers(&[4])?;
        let typed = std::array::from_fn(|index| call.arguments[index]);
        if numbers[2] < 0.0 || numbers[3] < 0.0 {
            self.rejected = calls::viewport(&exactly(&typed)?).err();
            return Ok(());
        }
        self.viewport = Some((typed, std::array::from_fn(|index| numbers[index].trunc())));
        if self.is_trace {
            if self.traced_size.is_none() && numbers[..2] != [0.0, 0.0] {
                self.unmodelled.insert("a trace without its first lines");
            }
            let [width, height] = *self.traced_size.get_or_insert([numbers[2], numbers[3]]);
            self.window = Some(format!("{width} {height}"));
            // A trace does not record a resize, which looks just like this.
            if numbers[..2] == [0.0, 0.0] && (numbers[2] > width || numbers[3] > height) {
                self.unmodelled.insert("a window that has grown");
            }
        }
        Ok(())
    }

    fn make_current(&mut self, call: &Call<'a>) {
        let (Some(&drawable), Some(&context)) = (call.arguments.get(1), call.arguments.last()) else {
            return;
        };
        if self.first_window.is_none() && context != "NULL" {
            self.open_first_window([drawable, context]);
        }
        self.is_in_other_window = self.first_window != Some([drawable, context]) && context != "NULL";
    }

    /// Resets the state, because OpenGL calls have no effect before there is a window.
    fn open_first_window(&mut self, handles: [&'a str; 2]) {
        let (window, is_double_buffered) = (self.window.take(), self.is_double_buffered);
        *self = Self { first_window: Some(handles), window, is_double_buffered, ..Self::new(self.is_trace) };
    }

    fn note_unmodelled(&mut self, name: &'a str) {
        if let Some(what) = unmodelled::drawn_by(name) {
            self.recorder.current.unmodelled.insert(what);
        } else if !unmodelled::is_harmless_call(name) {
            self.unmodelled.insert(if name.contains("List") { "display lists" } else { name });
        }
    }

    fn rectangles(&self) -> Rectangles<'a> {
        Rectangles::new(&self.matrices.product(), self.viewport.map(|(_, pixels)| pixels))
    }

    pub fn finish(mut self) -> Result<Frame, Problem> {
        // A typed list ends its frame, unless it only clears the back buffer after a swap.
        if !(self.is_trace || self.has_swapped && self.recorder.current.is_empty()) {
            self.present(!self.is_double_buffered || self.has_swapped);
        }
        let mut drawing = std::mem::take(&mut self.recorder).last_frame();
        let is_presented = drawing.presented.is_some();
        drawing.unmodelled.append(&mut self.unmodelled);
        if drawing.is_empty() && self.matrices.product().has_perspective() {
            drawing.unmodelled.insert("perspective");
        }
        if drawing.is_empty() {
            return self.rectangles_alone();
        }
        if drawing.shapes.is_empty() && !drawing.unmodelled.is_empty() {
            let names = first_few(3, drawing.unmodelled.iter().map(|name| name.to_string()));
            return Err(problem!("the lab does not model {names}, so it cannot show this frame"));
        }
        if !is_presented && self.is_double_buffered {
            drawing.shapes.iter_mut().for_each(|(_, _, style)| style.hidden = Some(Fault::NoSwap));
        } else if !is_presented {
            drawing.unmodelled.insert("a frame with no glFlush or swap");
        } else if drawing.fault == Some(Fault::NoEnd) && !drawing.shapes.is_empty() {
            // Whether the earlier shapes show depends on the driver.
            drawing.unmodelled.insert("a glBegin with no glEnd");
        }
        let frame = drawing.into_frame(self.rectangles())?;
        Ok(Frame { window: self.window, ..frame })
    }

    /// The frame for a list of calls that draws nothing, and only sets rectangles.
    fn rectangles_alone(self) -> Result<Frame, Problem> {
        if self.is_trace {
            return Err(problem!("the trace draws nothing in its last whole frame"));
        }
        if let Some(problem) = self.rejected {
            return Err(problem);
        }
        let transform = self.matrices.product();
        let sets_ortho = transform.ortho_calls > 0 || transform.lost_ortho.is_some();
        let ortho = sets_ortho.then(|| self.rectangles().ortho()).transpose()?;
        let viewport = match self.viewport {
            Some((typed, _)) => Place::At(exactly(&typed)?),
            None if sets_ortho || self.window.is_some() => Place::Unchanged,
            None => {
                return Err(problem!(
                    "these calls draw nothing, and set neither a clipping window nor a viewport"
                ));
            }
        };
        let views = vec![FrameView { ortho, viewport, ..FrameView::default() }];
        Ok(Frame { window: self.window, views, ..Frame::default() })
    }
}

/// The size of a point or a line in pixels. `None` if OpenGL rejects it.
fn width(call: &Call) -> Result<Option<f64>, Problem> {
    Ok(call.numbers(&[1])?.pop().filter(|&width| width > 0.0).map(|width| width.clamp(1.0, 255.0)))
}

/// Splits `glVertex2fv` into `glVertex` and the type of its numbers, `f`.
pub fn split_type_suffix(name: &str) -> (&str, &str) {
    for family in FAMILIES {
        if let Some(form) =
            name.strip_prefix(family).filter(|form| form.bytes().all(|byte| b"234bsifduv".contains(&byte)))
        {
            return (family, form.trim_matches(['2', '3', '4', 'v']));
        }
    }
    (name, "")
}
