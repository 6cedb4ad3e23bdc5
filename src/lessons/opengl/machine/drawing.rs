//! The calls that draw, clear and present.

use glam::{DVec3, DVec4};

use super::Machine;
use crate::framework::text::Problem;
use crate::lessons::code::Call;
use crate::lessons::opengl::primitive::clip_depth;
use crate::lessons::opengl::{Fault, MAX_VERTICES, Mode, Rgb, Style};

impl Machine<'_> {
    pub(super) fn clear(&mut self, call: &Call) -> Result<(), Problem> {
        call.constant(0)?;
        let bits = || call.arguments[0].split('|').map(str::trim);
        let is_valid = bits().all(|bit| bit.ends_with("_BUFFER_BIT"));
        if !is_valid || self.enabled.contains("GL_SCISSOR_TEST") {
            self.recorder.current.unmodelled.insert(if is_valid {
                "GL_SCISSOR_TEST"
            } else {
                "this mask of glClear"
            });
        } else if bits().any(|bit| bit.ends_with("GL_COLOR_BUFFER_BIT")) {
            self.recorder.clear(self.clear_color);
        }
        Ok(())
    }

    /// Handles a swap, a flush or a finish. `shows` is whether it brings the drawing to the screen.
    pub(super) fn present(&mut self, shows: bool) {
        if self.primitive.is_some() {
            self.recorder.current.fault = Some(Fault::NoEnd);
        }
        if shows {
            self.recorder.present();
        }
    }

    fn note_fault(&mut self, fault: Fault) {
        self.recorder.current.fault.get_or_insert(fault);
    }

    pub(super) fn begin(&mut self, mode: &str) {
        self.primitive = Mode::from_constant(mode).map(|mode| (mode, Vec::new()));
        if self.primitive.is_none() {
            self.note_fault(Fault::InvalidMode);
        }
    }

    pub(super) fn add_vertex(&mut self, numbers: &[f64], form: &str) {
        let mut vertex = DVec4::W;
        for (axis, number) in numbers.iter().enumerate() {
            vertex[axis] = if ["i", "s"].contains(&form) { number.trunc() } else { *number };
        }
        // A w of 0 or less is not modelled. The NaN makes `add_shape` skip the shape.
        let point = if vertex.w > 0.0 { vertex.truncate() / vertex.w } else { DVec3::NAN };
        match &mut self.primitive {
            Some((_, vertices)) => vertices.push((point, self.color)),
            None => self.note_fault(Fault::NoBegin),
        }
    }

    pub(super) fn draw_rect(&mut self, numbers: &[f64], form: &str) {
        self.begin("GL_POLYGON");
        for [x, y] in [[0, 1], [2, 1], [2, 3], [0, 3]] {
            self.add_vertex(&[numbers[x], numbers[y]], form);
        }
        self.end();
    }

    pub(super) fn end(&mut self) {
        let Some((mode, mut vertices)) = self.primitive.take() else { return };
        let (transform, drawing) = (self.matrices.product(), &mut self.recorder.current);
        drawing.fault.take_if(|fault| *fault == Fault::NoEnd);
        drawing.unmodelled.extend(&self.enabled);
        if transform.has_perspective() {
            drawing.unmodelled.insert("perspective");
            return;
        }
        drawing.vertices += vertices.len();
        if drawing.vertices > MAX_VERTICES {
            return;
        }
        vertices.iter_mut().for_each(|(point, _)| *point = transform.apply(*point));
        let shapes = mode.assemble(&vertices);
        if shapes.is_empty() && !vertices.is_empty() {
            self.note_fault(Fault::TooFewVertices);
        }
        for shape in shapes {
            match self.polygon_mode.filter(|_| shape.len() > 2) {
                Some(mode) => mode.assemble(&shape).into_iter().for_each(|part| self.add_shape(part)),
                None => self.add_shape(shape),
            }
        }
    }

    fn add_shape(&mut self, vertices: Vec<(DVec3, Rgb)>) {
        let rectangles = self.rectangles();
        let drawing = &mut self.recorder.current;
        let (points, mut colors): (Vec<DVec3>, Vec<Rgb>) = vertices.into_iter().unzip();
        if !points.iter().all(|point| point.is_finite() && point.truncate().abs().max_element() <= 1e9) {
            drawing.unmodelled.insert("vertices that are infinite or beyond 1e9");
            return;
        }
        colors.dedup();
        if self.is_flat_shaded && colors.len() > 1 {
            drawing.unmodelled.insert("flat shading");
        }
        let width = match points.len() {
            1 => self.point_size,
            2 => self.line_width,
            _ => None,
        };
        let shown = clip_depth(&points);
        let hidden = shown.is_empty().then_some(Fault::BeyondDepth);
        let style = Style { colors, width, hidden };
        drawing.shapes.push((rectangles, if hidden.is_some() { points } else { shown }, style));
    }
}

/// The colour of a `glColor` call. An integer is a fraction of the largest one of its type.
pub(super) fn color(numbers: &[f64], form: &str) -> Rgb {
    std::array::from_fn(|channel| {
        let number = numbers[channel];
        let fraction = match form {
            "ub" => f64::from(number as i64 as u8) / f64::from(u8::MAX),
            "b" => f64::from(number as i64 as i8) / f64::from(i8::MAX),
            "us" => number / f64::from(u16::MAX),
            "s" => number / f64::from(i16::MAX),
            "ui" => number / f64::from(u32::MAX),
            "i" => number / f64::from(i32::MAX),
            _ => number,
        };
        (fraction.clamp(0.0, 1.0) * 255.0).round() as u8
    })
}
