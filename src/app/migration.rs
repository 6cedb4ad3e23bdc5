//! Reads the files of earlier releases. No other module converts an older format.

use super::scenes::CATALOG;
use crate::framework::script::{VERSION, header, without_comment};
use crate::framework::settings::Settings;
use crate::framework::text::{Problem, problem, reject_ambiguous, written};
use crate::lessons::calls;
use crate::lessons::code::{self, Call};
use crate::lessons::opengl::{Frame, FrameShape, FrameView, Mode, Place, Style, split_type_suffix};

/// A line of an older script that can no longer be played.
#[derive(Clone)]
pub struct LeftOut {
    pub line: usize,
    pub notice: Problem,
}

/// The first release kept one older game of each scene as `SCENE.previous.txt`. It counts as the oldest save.
pub const PREVIOUS_SAVE: &str = "previous";

/// Version 1 showed at most this many viewports.
const MAX_VIEWS: usize = 16;

/// Version 1 played the random golf course unless a setting named another.
const COURSE: &str = "golf_course.course";
const OLD_COURSE: &str = "random";

/// Adds the default values of an older script version, for settings that have no value yet.
pub fn with_old_defaults(settings: &Settings, version: u32) -> Settings {
    let old_course = CATALOG.parse(COURSE, OLD_COURSE).ok().filter(|_| version == 1);
    Settings::default().with(old_course.iter().chain(settings.iter()))
}

/// Translates a version 1 line to version 2. Returns `None` if the line needs no change.
pub fn upgraded_line(line: &str) -> Option<String> {
    let (word, rest) = without_comment(line).trim().split_once(char::is_whitespace)?;
    let frame = word.eq_ignore_ascii_case("calls").then(|| frame_of_calls(rest).ok())??;
    Some(format!("frame {}", frame.to_json()))
}

/// Whether a line holds typed text that version 1 accepted and saved, but that may now be rejected. Examples are
/// `2^½`, `2026-03`, and a call with a variable. Steps that depend on a skipped figure may be skipped too.
pub fn may_be_skipped(line: &str, left_out: &[LeftOut]) -> bool {
    let (word, text) = without_comment(line).split_once(' ').unwrap_or_default();
    let mut numbers = text.split(|character: char| !character.is_ascii_digit() && !"-/".contains(character));
    let has_fraction_or_power =
        text.contains(|character: char| character.is_numeric() && !character.is_ascii());
    let has_variable = text.contains('=') && code::has_opengl_call(text);
    match word {
        "answer" | "figure" => {
            has_fraction_or_power || has_variable || numbers.any(|number| reject_ambiguous(number).is_err())
        }
        "corner" | "working" => !left_out.is_empty(),
        _ => false,
    }
}

/// Upgrades a whole script to the current version, so that new lines can be appended. Comments are kept, and
/// skipped lines become comments.
pub fn upgraded_script(script: &[u8], left_out: &[LeftOut]) -> Vec<u8> {
    let (mut upgraded, mut version, mut has_header) = (Vec::new(), 1, false);
    let (mut names_course, mut is_in_menu) = (false, true);
    // LF, CRLF or CR ends a line.
    let lines = script.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n'));
    for (number, bytes) in (1..).zip(lines) {
        let line = String::from_utf8_lossy(bytes);
        let lowercase = without_comment(&line).to_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().collect();
        let replacement = match words[..] {
            ["version", number] => {
                (version, has_header) = (number.parse().unwrap_or(1), true);
                (version < VERSION).then(|| format!("version {VERSION}"))
            }
            _ if version == VERSION => None,
            _ if left_out.binary_search_by_key(&number, |left_out| left_out.line).is_ok() => {
                Some(format!("# {}", without_comment(&line).trim()))
            }
            _ => upgraded_line(&line),
        };
        if !has_header && !words.is_empty() {
            upgraded.extend(header().bytes());
            has_header = true;
        }
        // The old default is written out before the first line that might need it. A key may open any scene.
        let may_open_course = match words[..] {
            ["set", setting, ..] => {
                names_course |= setting.contains(".course");
                false
            }
            ["scene", name] => {
                is_in_menu = name == "menu";
                name.contains("course")
            }
            ["click", ..] => is_in_menu,
            ["key" | "click-pixel" | "press", ..] => true,
            _ => false,
        };
        if version == 1 && may_open_course && !names_course {
            upgraded.extend(format!("set {COURSE} {OLD_COURSE}\n").bytes());
            names_course = true;
        }
        match replacement {
            Some(step) => {
                let end_of_step =
                    bytes.iter().position(|byte| b"#\r\n".contains(byte)).unwrap_or(bytes.len());
                upgraded.extend(step.bytes());
                upgraded.extend(&bytes[bytes[..end_of_step].trim_ascii_end().len()..]);
            }
            None => upgraded.extend(bytes),
        }
    }
    if !has_header {
        upgraded.extend(header().bytes());
    }
    upgraded
}

/// Version 1 had no matrices. A later ortho call replaced an earlier one, and a polygon could be a
/// point or a segment. Any line with a call that is not named here runs as in version 2.
fn frame_of_calls(text: &str) -> Result<Frame, Problem> {
    let list = code::without_comments(text);
    let mut all = Vec::new();
    code::read_list(&list, |call| {
        all.push(call);
        Ok(())
    })?;
    let has_one_viewport = all.iter().filter(|call| call.name == "glViewport").count() == 1;
    let (mut frame, mut view) = (Frame::default(), FrameView::default());
    let (mut orthos, mut mode, mut vertices) = (Vec::new(), Mode::Polygon, Vec::new());
    for call in &all {
        let mut shapes = Vec::new();
        match split_type_suffix(call.name).0 {
            "gluOrtho2D" | "glOrtho" => orthos.push(first_numbers(call, 4)?.join(" ")),
            "glutInitWindowSize" => frame.window = Some(first_numbers(call, 2)?.join(" ")),
            "glViewport" => {
                if view.viewport != Place::Unchanged || !(view.shapes.is_empty() || has_one_viewport) {
                    frame.views.push(std::mem::take(&mut view));
                }
                view.viewport = match first_numbers(call, 4) {
                    Err(_) if call.arguments == ["0", "0", "width", "height"] => Place::WholeWindow,
                    numbers => Place::At(numbers?.join(" ")),
                };
            }
            "glBegin" => mode = Mode::from_constant(call.constant(0)?).ok_or_else(|| problem!("no mode"))?,
            "glVertex" => vertices.push(first_numbers(call, 2)?.join(" ")),
            "glEnd" if mode == Mode::Polygon && !vertices.is_empty() => {
                shapes.push(std::mem::take(&mut vertices))
            }
            "glEnd" => shapes = mode.assemble(&std::mem::take(&mut vertices)),
            "glRect" => {
                let numbers = first_numbers(call, 4)?;
                let corners = [[0, 1], [2, 1], [2, 3], [0, 3]];
                shapes.push(corners.map(|[x, y]| format!("{} {}", numbers[x], numbers[y])).into());
            }
            other => return Err(problem!("version 1 never wrote {other}")),
        }
        for shape in shapes {
            if !view.shapes.is_empty() && view.ortho.is_some() && view.ortho.as_ref() != orthos.last() {
                let next = FrameView { viewport: view.viewport.clone(), ..FrameView::default() };
                frame.views.push(std::mem::replace(&mut view, next));
            }
            view.ortho = orthos.last().cloned();
            view.shapes.push(FrameShape { points: shape.join(" "), style: Style::default() });
        }
        if view.shapes.is_empty() {
            view.ortho = orthos.last().cloned();
        }
    }
    frame.views.push(view);
    assign_orthos(&mut frame.views, &orthos);
    frame.views.drain(..frame.views.len().saturating_sub(MAX_VIEWS));
    if all.is_empty() { Err(problem!("no calls")) } else { Ok(frame) }
}

/// Pairs ortho calls with viewports by the rules of version 1.
fn assign_orthos(views: &mut Vec<FrameView>, orthos: &[String]) {
    let has_shapes = views.iter().any(|view| !view.shapes.is_empty());
    if has_shapes {
        views.retain(|view| !view.shapes.is_empty() || matches!(view.viewport, Place::At(_)));
    } else if orthos.len() == views.len() {
        views.iter_mut().zip(orthos).for_each(|(view, ortho)| view.ortho = Some(ortho.clone()));
    }
    let is_alone = views.len() == 1;
    for view in views {
        if is_alone || view.ortho.is_none() {
            view.ortho = orthos.last().cloned().or(has_shapes.then(|| "-1 1 -1 1".to_owned()));
        }
        if has_shapes && view.viewport == Place::Unchanged {
            view.viewport = Place::WholeWindow;
        }
    }
}

/// Evaluates a call's first `count` arguments. Version 1 wrote fractions such as `1/3`.
fn first_numbers(call: &Call, count: usize) -> Result<Vec<String>, Problem> {
    let arguments = call.arguments.get(..count).ok_or_else(|| problem!("too few numbers"))?;
    arguments.iter().map(|argument| Ok(written(&calls::argument(argument)?.value))).collect()
}
