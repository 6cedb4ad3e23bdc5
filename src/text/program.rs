//! What an OpenGL program sets up and draws, as far as that can be read without running it.

mod shapes;
mod source;

use std::collections::{BTreeSet, HashMap};
use std::fmt;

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
    /// Whether C would drop the fraction of some division, which we keep.
    pub differs_in_c: bool,
}

/// `window` is the size that a reshape function gets, unless the program sets its own.
pub fn read(text: &str, window: Option<Pair>) -> Result<Program, Problem> {
    let source = Source::new(text);
    let new = |window| Reader {
        source: &source,
        window,
        names: HashMap::new(),
        program: Program::default(),
        begun: None,
        vertices: 0,
        statements: 0,
    };
    // The size may be set after the calls that use it.
    let mut first = new(window.clone().or(Some([Exact::ONE, Exact::ONE])));
    first.read_all().unwrap_or_default();
    let own_size = first
        .program
        .calls
        .iter()
        .rev()
        .find_map(|call| if let Call::WindowSize(size) = call { Some(size.clone()) } else { None });
    let mut reader = new(own_size.or(window));
    reader.read_all()?;
    reader.program.differs_in_c &= !source.is_python && !source.code.contains("canvas");
    Ok(reader.program)
}

struct Reader<'a> {
    source: &'a Source,
    window: Option<Pair>,
    /// Those whose value is known.
    names: HashMap<String, Value>,
    program: Program,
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
        for function in roots {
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
        let outer: Vec<Option<Value>> =
            function.parameters.iter().map(|(name, _)| self.names.get(name).cloned()).collect();
        for (place, (name, type_name)) in function.parameters.iter().enumerate() {
            self.bind(name, type_name.as_deref(), arguments.get(place).cloned().flatten());
        }
        self.read_body(Some(function), depth)?;
        function.parameters.iter().zip(outer).for_each(|((name, _), value)| self.bind(name, None, value));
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
        let first = source.statements.partition_point(|(place, _)| *place < span.start);
        for (place, statement) in
            source.statements[first..].iter().take_while(|(place, _)| span.contains(place))
        {
            self.statements += 1;
            if self.statements > MOST_STATEMENTS {
                return Err(problem!("the program's functions call each other too often to be followed"));
            }
            if function.is_none() && source.functions.iter().any(|function| function.span.contains(place)) {
                continue;
            }
            // A loop round the whole frame runs it just as often as a window would.
            let is_frames = |span: &std::ops::Range<usize>| {
                source.code[span.clone()].starts_with('w') && source.code[span.clone()].contains("glClear")
            };
            let is_in_loop = source.loops.iter().any(|span| span.contains(place) && !is_frames(span));
            match statement {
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

    /// A canvas gets its size from its tag, or from two assignments.
    fn note_any_canvas(&mut self, name: &str) {
        let Some(owner) = name.strip_suffix("height").filter(|_| self.source.code.contains("canvas")) else {
            return;
        };
        if let [Some(width), Some(height)] =
            ["width", "height"].map(|side| self.names.get(&format!("{owner}{side}")))
        {
            self.program.calls.push(Call::WindowSize([width.value.clone(), height.value.clone()]));
        }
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
        let call = match lower.as_str() {
            "gluortho2d" | "glortho2d" => Call::Ortho(self.numbers(name, arguments, &[4])?),
            // The last two are the near and the far plane.
            "glortho" | "glorthof" | "ortho" => Call::Ortho(self.numbers(name, arguments, &[6, 4])?),
            "glviewport" | "viewport" if self.is_whole_window(arguments) => Call::ViewportOfWindow,
            "glviewport" | "viewport" => Call::Viewport(self.numbers(name, arguments, &[4])?),
            "glutinitwindowsize" => Call::WindowSize(self.numbers(name, arguments, &[2])?),
            "glfwcreatewindow" | "create_window" => Call::WindowSize(self.numbers(name, arguments, &[5])?),
            _ => return self.read_drawing(&lower, arguments),
        };
        self.program.calls.push(call);
        Ok(())
    }

    /// Two names that stand for nothing else are then the window's size.
    fn is_whole_window(&mut self, arguments: Option<&[String]>) -> bool {
        let Some([u, v, width, height]) = arguments else { return false };
        let names = [width, height].map(|text| text.rsplit(')').next().unwrap_or_default().trim());
        let is_side = |axis: usize| {
            let is_name = names[axis].starts_with(char::is_alphabetic)
                && !names[axis].contains([' ', '/', '*', '-', '+']);
            let side = self.window.as_ref().map(|size| &size[axis]);
            is_name && self.value_of(names[axis]).ok().is_none_or(|known| Some(&known.value) == side)
        };
        let is_whole = [u, v] == ["0", "0"] && names[0] != names[1] && is_side(0) && is_side(1);
        for (name, side) in
            names.into_iter().zip(self.window.clone().filter(|_| is_whole).into_iter().flatten())
        {
            self.bind(name, None, Some(whole(side)));
        }
        is_whole
    }
}

fn whole(value: Exact) -> Value {
    Value { is_integer: true, ..value.into() }
}
