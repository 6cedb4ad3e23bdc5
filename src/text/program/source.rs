//! A program's text, cut into what matters here: its functions, loops, branches, assignments and calls.
//! It knows just enough of C, C++, Python and JavaScript for that.

use std::ops::Range;

use crate::text::tidy;

pub struct Source {
    /// Without comments and strings. Each `#define` has become an assignment.
    pub code: String,
    pub is_python: bool,
    pub functions: Vec<Function>,
    pub loops: Vec<Range<usize>>,
    pub statements: Vec<(usize, Statement)>,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<(String, Option<String>)>,
    /// From its name to its end.
    pub span: Range<usize>,
}

pub enum Statement {
    /// `arguments` is `None` if the bracket is not closed.
    Call {
        name: String,
        arguments: Option<Vec<String>>,
    },
    Branch {
        condition: String,
        then: Range<usize>,
        otherwise: Range<usize>,
    },
    /// `value` is `None` for a change such as `x++`.
    Assignment {
        name: String,
        type_name: Option<String>,
        value: Option<String>,
    },
}

/// How far the end of a call or an assignment is looked for.
const LONGEST_STATEMENT: usize = 2000;

impl Source {
    pub fn new(text: &str) -> Self {
        let text = tidy(text).replace("\r\n", "\n").replace('\r', "\n");
        let is_python = text.lines().any(|line| {
            ["def ", "from OpenGL", "import OpenGL"].iter().any(|start| line.trim_start().starts_with(start))
        });
        let mut source = Self {
            code: bare(&text, is_python),
            is_python,
            functions: Vec::new(),
            loops: Vec::new(),
            statements: Vec::new(),
        };
        let code = source.code.clone();
        for (place, sign) in code.char_indices() {
            match sign {
                '(' => source.note_bracket(&code, place),
                '=' | '+' | '-' => source
                    .statements
                    .extend(assignments(&code, place).into_iter().map(|statement| (place, statement))),
                _ if code[..place].ends_with(is_in_name) => {}
                _ => match first_name(&code[place..]) {
                    keyword @ ("for" | "while") => source.note_loop(place, keyword),
                    keyword @ ("if" | "elif") => source.note_branch(place, keyword),
                    _ => {}
                },
            }
        }
        source
    }

    fn note_bracket(&mut self, code: &str, place: usize) {
        let whole_name = last_name(&code[..place]);
        let name = whole_name.rsplit('.').next().unwrap_or_default().to_owned();
        let Some((arguments, length)) = split_arguments(&code[place + 1..]) else {
            return self.statements.push((place, Statement::Call { name, arguments: None }));
        };
        let (before, end) =
            (code[..place].trim_end().strip_suffix(whole_name).unwrap_or_default(), place + 1 + length);
        let is_keyword = ["if", "for", "while", "switch", "catch", "function", ""].contains(&name.as_str());
        let has_body = if self.is_python {
            last_name(before) == "def"
        } else {
            code[end..].trim_start().starts_with('{')
        };
        let is_declared = ["void", "int"].contains(&last_name(before)) && !self.is_python;
        if has_body && !is_keyword {
            let parameter = |text: &&str| {
                (
                    last_name(text).to_owned(),
                    type_before(text.strip_suffix(last_name(text)).unwrap_or_default()),
                )
            };
            let parameters = arguments
                .iter()
                .filter(|text| !["", "void", "self"].contains(*text))
                .map(parameter)
                .collect();
            self.functions.push(Function { name, parameters, span: place..self.end_of_block(place, end) });
        } else if !is_keyword && !is_declared {
            let arguments = Some(arguments.into_iter().map(String::from).collect());
            self.statements.push((place, Statement::Call { name, arguments }));
        }
    }

    /// What a keyword governs, and the condition or the like between the two.
    fn head_and_block(&self, place: usize, keyword: &str) -> (&str, Range<usize>) {
        let start = place + keyword.len();
        let rest = &self.code[start..];
        let length = if self.is_python {
            rest.find([':', '\n']).unwrap_or_default()
        } else {
            let in_brackets = rest.trim_start().strip_prefix('(').and_then(split_arguments);
            in_brackets.map_or(0, |(_, length)| rest.len() - rest.trim_start().len() + 1 + length)
        };
        (&rest[..length], start + length..self.end_of_block(place, start + length))
    }

    fn note_loop(&mut self, place: usize, keyword: &str) {
        let span = place..self.head_and_block(place, keyword).1.end;
        // A loop round the whole frame runs it just as often as a window would.
        if !(keyword == "while" && self.code[span.clone()].contains("glClear")) {
            self.loops.push(span);
        }
    }

    fn note_branch(&mut self, place: usize, keyword: &str) {
        const LONGEST_CHAIN: usize = 20;
        let (condition, then) = self.head_and_block(place, keyword);
        let indent = |place: usize| place - self.code[..place].rfind('\n').map_or(0, |end| end + 1);
        let mut end = then.end;
        for _ in 0..LONGEST_CHAIN {
            let rest = self.code[end..].strip_prefix([';', '}']).unwrap_or(&self.code[end..]).trim_start();
            let next = self.code.len() - rest.len();
            if !["else", "elif"].contains(&first_name(rest))
                || (self.is_python && indent(next) != indent(place))
            {
                break;
            }
            end = self.end_of_block(next, next + "else".len());
        }
        let branch = Statement::Branch { condition: condition.to_owned(), otherwise: then.end..end, then };
        self.statements.push((place, branch));
    }

    pub fn within(&self, span: &Range<usize>) -> impl Iterator<Item = &(usize, Statement)> + use<'_> {
        let [first, end] =
            [span.start, span.end].map(|bound| self.statements.partition_point(|(place, _)| *place < bound));
        self.statements[first..end].iter()
    }

    pub fn is_javascript(&self) -> bool {
        self.code.contains("canvas")
    }

    /// Whether its name stands anywhere without brackets, as when GLUT is given it.
    pub fn is_handed_over(&self, function: &Function) -> bool {
        self.code.match_indices(&function.name).any(|(place, name)| {
            let (before, after) = (&self.code[..place], &self.code[place + name.len()..]);
            let is_whole =
                !before.ends_with(|last| is_in_name(last) && last != '.') && !after.starts_with(is_in_name);
            is_whole && !after.trim_start().starts_with('(')
        })
    }

    /// Of what belongs to a head such as `for (...)`, which stands between these two places.
    fn end_of_block(&self, head: usize, after_head: usize) -> usize {
        let rest = &self.code[after_head..];
        let length = if self.is_python {
            let indent = |line: &str| line.len() - line.trim_start().len();
            let own = indent(&self.code[self.code[..head].rfind('\n').map_or(0, |end| end + 1)..]);
            let lines = rest.split_inclusive('\n').enumerate();
            lines
                .take_while(|(index, line)| *index == 0 || line.trim().is_empty() || indent(line) > own)
                .map(|(_, line)| line.len())
                .sum()
        } else {
            let (mut depth, mut brackets) = (0, 0);
            let is_end = |character: char| {
                depth += i32::from(character == '{') - i32::from(character == '}');
                brackets += i32::from(character == '(') - i32::from(character == ')');
                depth <= 0 && brackets <= 0 && ";}".contains(character)
            };
            rest.find(is_end).unwrap_or(rest.len())
        };
        after_head + length
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_.".contains(character)
}

fn first_name(text: &str) -> &str {
    text.split(|character| !is_in_name(character)).next().unwrap_or_default()
}

/// The name that a text ends in.
fn last_name(text: &str) -> &str {
    let text = text.trim_end();
    &text[text.trim_end_matches(is_in_name).len()..]
}

fn type_before(text: &str) -> Option<String> {
    Some(last_name(text).to_owned())
        .filter(|name| !name.is_empty() && !text.trim_end_matches([' ', '\t']).ends_with('\n'))
}

fn bare(text: &str, is_python: bool) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(place) = rest.find(['/', '#', '"', '\'']) {
        kept += &rest[..place];
        rest = &rest[place..];
        let line = rest.split('\n').next().unwrap_or_default();
        let up_to = |start: usize, end: &str| {
            rest[start..].find(end).map_or(rest.len(), |place| start + place + end.len())
        };
        let (length, in_its_place) = match rest.as_bytes() {
            [b'/', b'/', ..] if is_python => (2, "/".to_owned()),
            [b'/', b'/', ..] => (line.len(), String::new()),
            [b'/', b'*', ..] => (up_to(2, "*/"), " ".to_owned()),
            [b'#', ..] => {
                let words = line[1..].trim_start().strip_prefix("define").filter(|_| !is_python);
                let defined = words.and_then(|words| words.trim_start().split_once(char::is_whitespace));
                match defined.filter(|(name, _)| name.chars().all(is_in_name)) {
                    Some((name, value)) => (line.len() - value.len(), format!(";{name} = ")),
                    None => (line.len(), String::new()),
                }
            }
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (up_to(3, &rest[..3]), String::new()),
            // Of a string only a number is kept, as in a canvas's width="640".
            [b'"' | b'\'', ..] if line[1..].contains(&rest[..1]) => {
                let length = up_to(1, &rest[..1]);
                (
                    length,
                    rest[1..length - 1]
                        .parse::<u32>()
                        .map_or("text".to_owned(), |number| format!("{number};")),
                )
            }
            _ => (1, rest[..1].to_owned()),
        };
        kept += &in_its_place;
        rest = &rest[length..];
    }
    kept + rest
}

/// From the text after an opening bracket: the parts between its commas, and the length with the closing one.
fn split_arguments(rest: &str) -> Option<(Vec<&str>, usize)> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (place, sign) in rest.char_indices().take(LONGEST_STATEMENT) {
        match sign {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ')' | ',' if depth == 0 => {
                arguments.push(rest[start..place].trim());
                start = place + 1;
                if sign == ')' {
                    return Some((arguments, start));
                }
            }
            _ => {}
        }
    }
    None
}

/// Those that the sign at this place makes: `int w = 640`, `w, h = 640, 480`, or `x++`.
fn assignments(code: &str, place: usize) -> Vec<Statement> {
    let (before, sign, after) = (&code[..place], &code[place..=place], &code[place + 1..]);
    let change = |before: &str| {
        vec![Statement::Assignment { name: last_name(before).to_owned(), type_name: None, value: None }]
    };
    if sign != "=" {
        return if after.starts_with([sign.as_bytes()[0].into(), '=']) { change(before) } else { Vec::new() };
    }
    if before.ends_with(['*', '/']) {
        return change(&before[..place - 1]);
    }
    if after.starts_with(['=', '>']) || last_name(before).is_empty() {
        return Vec::new();
    }
    let line: String = after
        .trim_start_matches(' ')
        .chars()
        .take(LONGEST_STATEMENT)
        .take_while(|sign| !";\n>}".contains(*sign))
        .collect();
    let line = line + ")";
    let values = split_arguments(&line).map(|(values, _)| values).unwrap_or_default();
    let start = before
        .bytes()
        .rev()
        .take(LONGEST_STATEMENT)
        .position(|byte| b";\n{}(".contains(&byte))
        .map_or(0, |back| place - back);
    let targets: Vec<&str> = before[start..].split(',').collect();
    let is_unpacked =
        targets.len() == values.len() && targets.iter().all(|target| last_name(target) == target.trim());
    let own = if is_unpacked { &targets[..] } else { &targets[targets.len() - 1..] };
    // In `float a = 1, b = 2` the first one's type is that of all.
    let first = targets[0].split('=').next().unwrap_or_default().trim_end();
    let type_name = type_before(first.strip_suffix(last_name(first)).unwrap_or_default());
    let assignment = |(target, value): (&&str, &str)| Statement::Assignment {
        name: last_name(target).to_owned(),
        type_name: type_name.clone(),
        value: Some(value.to_owned()),
    };
    own.iter().zip(values).map(assignment).collect()
}
