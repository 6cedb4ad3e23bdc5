//! The calls that draw.

use super::{Call, MOST_VERTICES, Reader};
use crate::mapping::exact::{Exact, Pair};
use crate::text::{Problem, problem};

const NOT_CONSTANT: &str = "vertices that are not constants";
/// How the name of a call begins, and what to say of it.
const NOT_FOLLOWED: [(&str, &str); 12] = [
    ("gltranslate", "glTranslate"),
    ("glrotate", "glRotate"),
    ("glscale", "glScale"),
    ("glmultmatrix", "a matrix"),
    ("glloadmatrix", "a matrix"),
    ("glulookat", "a 3D view"),
    ("gluperspective", "a 3D view"),
    ("glfrustum", "a 3D view"),
    ("glutsolid", "GLUT's solids"),
    ("glutwire", "GLUT's solids"),
    ("gldraw", "arrays of vertices"),
    ("drawarrays", "arrays of vertices"),
];

impl Reader<'_> {
    /// `name` is in lower case.
    pub(super) fn read_drawing(&mut self, name: &str, arguments: Option<&[String]>) -> Result<(), Problem> {
        self.matrices.follow(name, arguments.unwrap_or_default());
        if (name == "glbegin" || name.starts_with("glrect"))
            && std::mem::take(&mut self.matrices.is_range_wiped)
        {
            self.program.calls.push(Call::Ortho([-1, 1, -1, 1].map(Exact::from)));
            self.program
                .warnings
                .insert("glLoadIdentity wipes the range before the drawing: see to glMatrixMode.");
        }
        if name == "glbegin" {
            // OpenGL passes over a second one before glEnd.
            self.begun
                .get_or_insert((arguments.unwrap_or_default().concat().to_uppercase(), Some(Vec::new())));
        } else if name == "glend" {
            if let Some((mode, Some(vertices))) = self.begun.take() {
                let shapes = shapes(mode.rsplit("GL_").next().unwrap_or_default(), &vertices);
                self.vertices += shapes.iter().map(Vec::len).sum::<usize>();
                self.program.calls.extend(shapes.into_iter().map(Call::Shape));
            }
        } else if name.starts_with("glvertex") && !name.contains("pointer") && !name.contains("attrib") {
            let depth = arguments.and_then(|all| self.value_of(all.get(2)?).ok());
            self.matrices.depths.extend(depth.map(|z| z.value));
            match (self.numbers(name, arguments, &[2, 3]), &mut self.begun) {
                (Ok(vertex), Some((_, Some(vertices)))) => vertices.push(vertex),
                (Ok(_), _) => {}
                (Err(_), _) => self.pass_over(NOT_CONSTANT),
            }
        } else if name.starts_with("glrect") {
            match self.numbers(name, arguments, &[4]) {
                Ok([x1, y1, x2, y2]) => {
                    let corners = [[&x1, &y1], [&x2, &y1], [&x2, &y2], [&x1, &y2]];
                    self.program
                        .calls
                        .push(Call::Shape(corners.map(|corner| corner.map(Clone::clone)).into()));
                    self.vertices += 4;
                }
                Err(_) => self.pass_over(NOT_CONSTANT),
            }
        } else if let Some((_, what)) = NOT_FOLLOWED.iter().find(|(start, _)| name.starts_with(start)) {
            self.program.passed_over.insert(what);
        }
        if self.vertices > MOST_VERTICES {
            return Err(problem!("the program has more than the limit of {MOST_VERTICES} vertices"));
        }
        Ok(())
    }

    /// A shape that lacks some of its vertices would be another shape, so all of it is left out.
    pub(super) fn pass_over(&mut self, what: &'static str) {
        self.program.passed_over.insert(what);
        if let Some((_, vertices)) = &mut self.begun {
            *vertices = None;
        }
    }
}

/// As OpenGL joins the vertices of one `glBegin`.
fn shapes(mode: &str, vertices: &[Pair]) -> Vec<Vec<Pair>> {
    let each = |count: usize| vertices.chunks_exact(count).map(Vec::from).collect();
    let sliding = |vertices: &[Pair], count: usize| -> Vec<Vec<Pair>> {
        vertices.windows(count).map(Vec::from).collect()
    };
    match (mode, vertices) {
        (_, []) => Vec::new(),
        ("POINTS", _) => each(1),
        ("LINES", _) => each(2),
        ("TRIANGLES", _) => each(3),
        ("QUADS", _) => each(4),
        ("LINE_LOOP", [first, _, _, ..]) => sliding(&[vertices, std::slice::from_ref(first)].concat(), 2),
        ("LINE_STRIP" | "LINE_LOOP", _) => sliding(vertices, 2),
        ("TRIANGLE_STRIP", _) => sliding(vertices, 3),
        ("TRIANGLE_FAN", [hub, rim @ ..]) => {
            rim.windows(2).map(|side| [std::slice::from_ref(hub), side].concat()).collect()
        }
        ("QUAD_STRIP", _) => vertices
            .windows(4)
            .step_by(2)
            .map(|quad| [0, 1, 3, 2].map(|place| quad[place].clone()).into())
            .collect(),
        _ => vec![vertices.to_vec()],
    }
}
