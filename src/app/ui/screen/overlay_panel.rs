//! The overlay's panel: the verdict, the two OpenGL calls, the worked solution for the pointer, and the buttons.
//!
//! It replaces the game's panel, so it never covers the game, and opening it does not change the viewport. The
//! game's shortcuts still work.

use std::ops::RangeInclusive;

use super::overlay_marks::Example;
use super::panel;
use super::widgets::CORNER;
use crate::app::proof::{Verdict, in_hundredths};
use crate::app::ui::controls;
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::overlay::Overlay;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::text::counted;
use crate::framework::{AccessibleLabel, Panel, Widget};
use crate::lessons::round_trip;
use crate::lessons::solution::{Solution, WorkedStep};
use crate::lessons::typeset::{Formulas, Typesetter};
use crate::mapping::WindowSize;

const LEGEND: &str = "“Holds” means that the GPU drew each test point where the equations predict.";
const HELP: &str = "Resize the window. Scroll to zoom, and drag with the right button to pan.";

/// Below this width, the captions are omitted to leave space for the buttons.
const WIDTH_FOR_CAPTIONS: f64 = 290.0;
const CAPTION: f64 = 46.0;
/// The heights of the parts at full size.
const VERDICT: f64 = 58.0;
const LESSON: f64 = 54.0;
const CALLS: f64 = 46.0;
const STATUS: f64 = 36.0;
const BUTTONS: f64 = 158.0;
/// The heights of the two equations in symbols: with fractions, and flat.
const EQUATIONS: f64 = 92.0;
const FLAT_EQUATIONS: f64 = 46.0;
const FULL_HEIGHT_UNDER: f64 = 330.0;
const FULL_HEIGHT_BESIDE: f64 = 688.0;

/// Font sizes for the worked solution. If the smallest does not fit, steps are omitted.
const SIZES: RangeInclusive<f64> = 11.0..=17.0;

pub fn place(layout: &mut Layout, snapshot: &Snapshot, overlay: &Overlay, panel: &Panel) {
    let (split, mistakes) = (&snapshot.stage.split, controls::overlay::mistakes(overlay.mistake));
    let keyed = |names: &[&'static str]| -> Vec<Widget> {
        let widgets = names.iter().filter_map(|&name| layout.widget(name.into()));
        widgets.map(|widget| Widget { icon: None, ..widget.clone() }).collect()
    };
    let rows = [
        ("Fit", controls::view::fits(snapshot).widgets),
        ("View", keyed(&["zoom-out", "zoom-in", "reset-view"])),
        ("Try a bug", mistakes[..2].to_vec()),
        ("", mistakes[2..].to_vec()),
        ("Game", keyed(&["restart", "menu", "inspect", "overlay"])),
    ];

    // In a short panel all parts scale together, down to a limit. The worked solution gets the rest.
    let full_height = if split.is_tall { FULL_HEIGHT_UNDER } else { FULL_HEIGHT_BESIDE };
    let scale = (split.panel.height() / full_height).clamp(0.74, 1.05);
    let gap = 5.0 * scale;
    let mut columns: Vec<Stack> =
        split.panel.columns(if split.is_tall { 2 } else { 1 }, 16.0).map(Stack).collect();
    let (verdict, lesson) =
        (columns[0].take_top(VERDICT * scale, gap), columns[0].take_top(LESSON * scale, gap));
    let (buttons, status) =
        (columns[0].take_bottom(BUTTONS * scale, gap), columns[0].take_bottom(STATUS * scale, gap));
    let (calls, solution) = columns[columns.len() - 1].0.split_y(CALLS * scale, gap);

    for (mut line, (title, widgets)) in buttons.rows(rows.len(), 0.8 * gap).zip(rows) {
        if line.width() >= WIDTH_FOR_CAPTIONS {
            let (caption, rest) = line.split_x(CAPTION, gap);
            layout.label(caption, title, TextStyle::new(12.5, theme::MUTED));
            line = rest;
        }
        layout.place_row(line, widgets);
    }
    panel::place_status(layout, status, panel::status(snapshot, panel));
    match (overlay.mistake.lesson(), snapshot.messages.warning()) {
        (Some(text), _) => layout.paragraph(lesson, text, TextStyle::new(15.0, theme::TEXT)),
        (None, Some(warning)) => layout.paragraph(lesson, warning, TextStyle::new(12.5, theme::BAD)),
        (None, None) if scale < 0.9 => layout.paragraph(lesson, LEGEND, TextStyle::new(12.5, theme::MUTED)),
        (None, None) => {
            layout.paragraph(lesson, format!("{LEGEND} {HELP}"), TextStyle::new(12.5, theme::MUTED))
        }
    }
    layout.draw(move |pen, snapshot| {
        draw_verdict(pen, snapshot, verdict);
        draw_calls(pen, snapshot, calls);
        draw_solution(
            pen,
            Example::of(snapshot).map(|example| example.trip.solution).unwrap_or_default(),
            solution,
        );
    });
}

/// The panel's text for a screen reader, except for the verdict and a mistake's lesson.
pub fn overlay_labels(snapshot: &Snapshot) -> Vec<AccessibleLabel> {
    let mut labels = Vec::from([LEGEND, HELP].map(AccessibleLabel::plain));
    labels.extend(round_trip::equations(false).sentences().into_iter().map(AccessibleLabel::plain));
    labels.extend(round_trip::calls(snapshot.stage.drawn).map(AccessibleLabel::plain));
    labels.extend(
        Example::of(snapshot)
            .iter()
            .flat_map(|example| example.trip.solution.sentences())
            .map(AccessibleLabel::plain),
    );
    labels
}

fn draw_verdict(pen: &mut Pen, snapshot: &Snapshot, card: Rect) {
    let WindowSize { width, height } = snapshot.stage.window;
    let (word, rest, color) = snapshot.verdict().map_or(("Measuring", String::new(), theme::MUTED), describe);
    pen.rounded_rect(card, CORNER, theme::CARD.mixed(color, 0.12));
    pen.rounded_border(card, CORNER, 1.5, color.faded(0.7));
    let (upper, lower) = card.shrunk(5.0).split_y(0.58 * (card.height() - 10.0), 0.0);
    let headline = format!("{word} at {width}×{height}{}", if rest.is_empty() { "" } else { "," });
    pen.label(upper, &headline, TextStyle::new(0.43 * card.height(), color).bold().centered());
    pen.label(lower, &rest, TextStyle::new(0.3 * card.height(), theme::TEXT).centered());
}

fn describe(verdict: &Verdict) -> (&'static str, String, Color) {
    match (verdict.largest_error(), verdict.holds(), verdict.lost_marks()) {
        (Err(cause), ..) => ("Not measured", cause.to_owned(), theme::MUTED),
        (Ok(error), true, _) => ("Holds", format!("within {} px", in_hundredths(error)), theme::GOOD),
        (Ok(error), false, 0) => ("Fails", format!("off by {} px", in_hundredths(error)), theme::BAD),
        (Ok(_), false, lost) => {
            ("Fails", format!("with {} missing", counted(lost as u64, "mark")), theme::BAD)
        }
    }
}

fn draw_calls(pen: &mut Pen, snapshot: &Snapshot, area: Rect) {
    let is_misplaced = snapshot.stage.drawn != snapshot.stage.intended;
    let colors = [theme::ORTHO, if is_misplaced { theme::BAD } else { theme::VIEWPORT }];
    let calls = round_trip::calls(snapshot.stage.drawn);
    for ((row, call), color) in area.rows(2, 0.0).zip(&calls).zip(colors) {
        let style = TextStyle::new(0.84 * row.height(), color).bold();
        pen.label(row, call, style.fitted(&calls[0], row.width()).fitted(&calls[1], row.width()));
    }
}

fn draw_solution(pen: &mut Pen, mut solution: Solution, card: Rect) {
    pen.card(card, CORNER, theme::WELL);
    let inside = card.shrunk(5.0);
    let is_flat = inside.height() < 2.2 * EQUATIONS || solution.steps.iter().any(|step| step.is_wrong);
    let (top, area) = inside.split_y(if is_flat { FLAT_EQUATIONS } else { EQUATIONS }, 3.0);
    let equations = round_trip::equations(is_flat);
    let typesetter = Typesetter::new(&equations, Formulas::All);
    let page = typesetter.whole(top, SIZES).unwrap_or_else(|| typesetter.around(0, top, *SIZES.start()));
    page.draw(pen, usize::MAX, &[]);

    if Typesetter::new(&solution, Formulas::LeftOut).whole(area, SIZES).is_none() {
        solution.steps.retain(|step| !step.is_optional);
    }
    let in_numbers = Typesetter::new(&solution, Formulas::LeftOut);
    let whole = Typesetter::new(&solution, Formulas::WrongOnly)
        .whole(area, SIZES)
        .or_else(|| in_numbers.whole(area, SIZES));
    // If only part fits, show the wrong step, or else the step that rounds to a pixel.
    let main = solution
        .steps
        .iter()
        .position(|step| step.is_wrong)
        .or(solution.steps.iter().position(|step| step.is_rounded));
    let line = solution.steps[..main.unwrap_or_default()].iter().map(WorkedStep::line_count).sum();
    whole.unwrap_or_else(|| in_numbers.around(line, area, *SIZES.start())).draw(pen, usize::MAX, &[]);
}
