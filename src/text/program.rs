//! What an OpenGL program sets up and draws, as far as that can be read without running it.

mod matrices;
mod setup;
mod shapes;
mod source;

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::ops::Range;

use self::matrices::Matrices;
use self::source::{Function, Source, Statement};
use super::arithmetic::{Value, evaluate};
use super::{Problem, problem, quoted, written};
use crate::mapping::exact::{Exact, Pair};

pub const MOST_VERTICES: usize = 2000;
/// Of functions within functions, and of the statements that are looked at in all of them.
const DEEPEST: usize = 8;
const MOST_STATEMENTS: usize = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Ortho([Exact; 4]),
    Viewport([Exact; 4]),
    /// As a reshape function has it: `glViewport(0, 0, width, height)`.
    ViewportOfWindow,
    WindowSize([Exact; 2]),
    /// A point, a segment or a polygon.
    Shape(Vec<Pair>),
}

impl Call {
    pub fn is_viewport(&self) -> bool {
        matches!(self, Self::Viewport(_) | Self::ViewportOfWindow)
    }

    pub fn range(&self) -> Option<&[Exact; 4]> {
        if let Self::Ortho(bounds) = self { Some(bounds) } else { None }
    }
}

/// It reads back as the same call.
impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let list = |numbers: &[Exact]| numbers.iter().map(written).collect::<Vec<_>>().join(", ");
        match self {
            Self::Ortho(bounds) => write!(out, "gluOrtho2D({})", list(bounds)),
            Self::Viewport(place) => write!(out, "glViewport({})", list(place)),
            Self::ViewportOfWindow => write!(out, "glViewport(0, 0, width, height)"),
            Self::WindowSize(size) => write!(out, "glutInitWindowSize({})", list(size)),
            Self::Shape(corners) => {
                write!(out, "glBegin(GL_POLYGON) ")?;
                corners.iter().try_for_each(|corner| write!(out, "glVertex2d({}) ", list(corner)))?;
                write!(out, "glEnd()")
            }
        }
    }
}

#[derive(Default)]
pub struct Program {
    /// In the order in which they would run.
    pub calls: Vec<Call>,
    /// Such as "a loop".
    pub passed_over: BTreeSet<&'static str>,
    /// Why OpenGL would show less than the range suggests.
    pub warnings: BTreeSet<&'static str>,
    /// Whether C would drop the fraction of some division, which we keep.
    pub differs_in_c: bool,
}

impl Program {
    /// The last that it sets.
    pub fn window_size(&self) -> Option<&Pair> {
        self.calls
            .iter()
            .rev()
            .find_map(|call| if let Call::WindowSize(size) = call { Some(size) } else { None })
    }
}

/// `window` is the size that a reshape function gets, unless the program sets its own.
pub fn read(text: &str, window: Option<Pair>) -> Result<Program, Problem> {
    let source = Source::new(text);
    let new = |window| Reader {
        source: &source,
        window,
        names: HashMap::new(),
        program: Program::default(),
        matrices: Matrices::default(),
        begun: None,
        vertices: 0,
        statements: 0,
    };
    // The size may be set after the calls that use it.
    let mut first = new(window.clone().or(Some([Exact::ONE, Exact::ONE])));
    first.read_all().unwrap_or_default();
    let mut reader = new(first.program.window_size().cloned().or(window));
    reader.read_all()?;
    reader.program.differs_in_c &= !source.is_python && !source.is_javascript();
    if reader.program.passed_over.is_empty() && reader.matrices.hides_by_depth() {
        reader
            .program
            .warnings
            .insert("A z is beyond the near or the far plane, where OpenGL draws nothing.");
    }
    Ok(reader.program)
}

struct Reader<'a> {
    source: &'a Source,
    window: Option<Pair>,
    /// Those whose value is known.
    names: HashMap<String, Value>,
    program: Program,
    matrices: Matrices,
    /// After `glBegin`: its mode and its vertices, which are `None` once one of them is unknown.
    begun: Option<(String, Option<Vec<Pair>>)>,
    vertices: usize,
    statements: usize,
}

impl<'a> Reader<'a> {
    /// What stands outside any function, then `main`, and then each function that the window would call.
    fn read_all(&mut self) -> Result<(), Problem> {
        let source = self.source;
        let called: BTreeSet<&str> =
            source
                .statements
                .iter()
                .filter_map(|(_, statement)| {
                    if let Statement::Call { name, .. } = statement { Some(name.as_str()) } else { None }
                })
                .collect();
        let mut roots: Vec<&Function> =
            source.functions.iter().filter(|function| !called.contains(function.name.as_str())).collect();
        roots.sort_by_cached_key(|function| (function.name != "main", !self.is_reshape(function)));
        self.read_body(None, 0)?;
        let is_whole_program = source.code.contains("glutMainLoop");
        for function in roots {
            if is_whole_program && function.name != "main" && !source.is_handed_over(function) {
                if source.code[function.span.clone()].contains("gl") {
                    self.program.passed_over.insert("a function that is never called");
                }
                continue;
            }
            let (before, is_reshape) = (self.names.clone(), self.is_reshape(function));
            let size = self
                .window
                .clone()
                .filter(|_| is_reshape)
                .into_iter()
                .flatten()
                .map(|side| Some(whole(side)));
            self.enter(function, size.collect(), 0)?;
            // What a key or a timer changes is not in the first picture.
            if function.name != "main" && !is_reshape {
                self.names = before;
            }
        }
        Ok(())
    }

    fn is_reshape(&self, function: &Function) -> bool {
        let body = self.source.code[function.span.clone()].to_lowercase();
        let is_so_named = ["reshape", "size"].iter().any(|word| function.name.to_lowercase().contains(word));
        function.parameters.len() == 2 && (is_so_named || body.contains("viewport") || body.contains("ortho"))
    }

    fn enter(
        &mut self,
        function: &'a Function,
        arguments: Vec<Option<Value>>,
        depth: usize,
    ) -> Result<(), Problem> {
        let declared = self.source.within(&function.span).filter_map(|(_, statement)| match statement {
            Statement::Assignment { name, type_name: Some(type_name), .. }
                if type_name != "else" && !self.source.is_python =>
            {
                Some(name)
            }
            _ => None,
        });
        let own = function.parameters.iter().map(|(name, _)| name).chain(declared);
        let outer: Vec<_> = own
            .map(|name| (name, self.names.get(name).cloned()))
            .filter(|(_, value)| value.is_some() || function.name != "main")
            .collect();
        for (place, (name, type_name)) in function.parameters.iter().enumerate() {
            self.bind(name, type_name.as_deref(), arguments.get(place).cloned().flatten());
        }
        self.read_body(Some(function), depth)?;
        outer.into_iter().for_each(|(name, value)| self.bind(name, None, value));
        Ok(())
    }

    fn bind(&mut self, name: &str, type_name: Option<&str>, value: Option<Value>) {
        match value {
            Some(value) => self.names.insert(
                name.to_owned(),
                type_name.and_then(|type_name| value.clone().cast(type_name)).unwrap_or(value),
            ),
            None => self.names.remove(name),
        };
    }

    fn read_body(&mut self, function: Option<&Function>, depth: usize) -> Result<(), Problem> {
        let source = self.source;
        let span = function.map_or(0..usize::MAX, |function| function.span.clone());
        let mut skipped: Vec<&Range<usize>> = Vec::new();
        for (place, statement) in source.within(&span) {
            self.statements += 1;
            if self.statements > MOST_STATEMENTS {
                return Err(problem!("the program's functions call each other too often to be followed"));
            }
            if function.is_none() && source.functions.iter().any(|function| function.span.contains(place)) {
                continue;
            }
            if skipped.iter().any(|span| span.contains(place)) {
                continue;
            }
            let is_in_loop = source.loops.iter().any(|span| span.contains(place));
            match statement {
                Statement::Branch { condition, then, otherwise } => {
                    skipped.retain(|span| span.end > *place);
                    skipped.extend(
                        self.holds(condition)
                            .filter(|_| !is_in_loop)
                            .map(|holds| if holds { otherwise } else { then }),
                    );
                }
                Statement::Assignment { name, type_name, value } => {
                    let value =
                        value.as_ref().filter(|_| !is_in_loop).and_then(|text| self.value_of(text).ok());
                    self.bind(name, type_name.as_deref(), value);
                    self.note_any_canvas(name);
                }
                Statement::Call { name, arguments } => {
                    self.read_call(name, arguments.as_deref(), is_in_loop, depth)?
                }
            }
        }
        Ok(())
    }

    /// `None` unless it compares two numbers that are known.
    fn holds(&self, condition: &str) -> Option<bool> {
        let condition = condition.trim();
        let bare = condition.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(condition);
        let (sign, (left, right)) = ["===", "==", "!=", "<=", ">=", "<", ">"]
            .into_iter()
            .find_map(|sign| Some((sign, bare.split_once(sign)?)))?;
        let order = self.value_of(left).ok()?.value.cmp(&self.value_of(right).ok()?.value);
        Some(match sign {
            "!=" => order.is_ne(),
            "<=" => order.is_le(),
            ">=" => order.is_ge(),
            "<" => order.is_lt(),
            ">" => order.is_gt(),
            _ => order.is_eq(),
        })
    }

    fn value_of(&self, text: &str) -> Result<Value, Problem> {
        let side_of_window = |name: &str| {
            let is_windows = name.contains('.') || name.starts_with("GLUT_WINDOW");
            let side = ["width", "height"]
                .iter()
                .position(|side| name.to_lowercase().ends_with(side))
                .filter(|_| is_windows)?;
            Some(whole(self.window.as_ref()?[side].clone()))
        };
        let text = text.replace("glutGet(", "(").replace("float(", "(float)(");
        evaluate(&text, &|name| self.names.get(name).cloned().or_else(|| side_of_window(name)))
    }

    /// The first `N` arguments.
    fn numbers<const N: usize>(
        &mut self,
        name: &str,
        arguments: Option<&[String]>,
        counts: &[usize],
    ) -> Result<[Exact; N], Problem> {
        let all = arguments.ok_or_else(|| problem!("{name}( is not closed"))?;
        if !counts.contains(&all.len()) {
            return Err(problem!("{name} takes {} numbers, but has {}", counts[0], quoted(&all.join(", "))));
        }
        let values: Result<Vec<Value>, Problem> = all[..N].iter().map(|text| self.value_of(text)).collect();
        let values = values.map_err(|problem| problem!("{problem}: put its value in its place").at(name))?;
        self.program.differs_in_c |= values.iter().any(|value| value.differs_in_c);
        Ok(std::array::from_fn(|index| values[index].value.clone()))
    }

    fn read_call(
        &mut self,
        name: &str,
        arguments: Option<&[String]>,
        is_in_loop: bool,
        depth: usize,
    ) -> Result<(), Problem> {
        let lower = name.to_lowercase();
        let function = self.source.functions.iter().find(|function| function.name == name);
        if is_in_loop
            && (lower.starts_with("glvertex")
                || lower.starts_with("glrect")
                || lower == "glviewport"
                || function.is_some())
        {
            self.pass_over("a loop");
            return Ok(());
        }
        if let Some(function) = function {
            let values = arguments.unwrap_or_default().iter().map(|text| self.value_of(text).ok()).collect();
            return if depth < DEEPEST { self.enter(function, values, depth + 1) } else { Ok(()) };
        }
        self.read_setup(name, arguments)
    }
}

fn whole(value: Exact) -> Value {
    Value { is_integer: true, ..value.into() }
}
