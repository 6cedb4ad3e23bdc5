//! Draws the overlay's words: the verdict, the two calls, and the working for the pointer.

use super::Overlay;
use super::stage::Example;
use crate::draw::theme;
use crate::geometry::Rect;
use crate::lessons::Space;
use crate::lessons::round_trip::{self, Leg};
use crate::mapping::WindowSize;
use crate::proof::{Verdict, in_hundredths};
use crate::renderer::{Color, Pen, TextStyle};
use crate::scenes::Passage;
use crate::shell::Shell;
use crate::shell::layout::{Layout, OverlayPlaces};
use crate::shell::widgets::CORNER;
use crate::text::counted;

const HELP: &str = "Resize the window. The wheel zooms; the right button or Ctrl+arrows pan. \
                    OpenGL's own name for the first call below is gluOrtho2D.";

/// The heights of a leg's lines, at their usual size.
const HEAD: f64 = 26.0;
const FORMULA: f64 = 15.0;
const LINE: f64 = 20.0;
const BETWEEN_LEGS: f64 = 4.0;
const USUAL_WIDTH: f64 = 290.0;

pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout, legs: &[Leg]) {
    let (Some(overlay), Some(places)) = (shell.overlay(), &layout.places.overlay) else { return };
    draw_verdict(pen, shell, places.verdict);
    draw_lesson(pen, shell, overlay, places.lesson);
    draw_calls(pen, layout, places);
    draw_working(pen, legs, places.working);
    for &(place, caption) in &places.captions {
        pen.label(place, caption, TextStyle::new(12.5, theme::MUTED));
    }
}

/// The same for a screen reader, but for the verdict and a mistake's lesson.
pub fn passages(shell: &Shell, layout: &Layout) -> Vec<Passage> {
    let mut passages = vec![Passage::plain(HELP)];
    passages.extend(round_trip::calls(layout.stage).map(Passage::plain));
    for leg in Example::of(shell, layout).map(|example| example.trip.legs).unwrap_or_default() {
        passages.push(Passage::plain(format!("{}: {}", leg.title, leg.result)));
        passages.extend(leg.formula.map(Passage::plain));
        passages.extend(leg.lines.iter().map(Passage::plain));
    }
    passages
}

fn draw_verdict(pen: &mut Pen, shell: &Shell, card: Rect) {
    let WindowSize { width, height } = shell.size;
    let (word, rest, color) = shell.verdict().map_or(("Measuring", String::new(), theme::MUTED), in_words);
    pen.rect(card, CORNER, theme::CARD.mixed(color, 0.12));
    pen.outline(card, CORNER, 1.5, color.faded(0.7));
    let (upper, lower) = card.shrunk(5.0).split_y(0.58 * (card.height() - 10.0), 0.0);
    let headline = format!("{word} at {width}×{height}{}", if rest.is_empty() { "" } else { "," });
    pen.label(upper, &headline, TextStyle::new(0.43 * card.height(), color).bold().centered());
    pen.label(lower, &rest, TextStyle::new(0.3 * card.height(), theme::TEXT).centered());
}

fn in_words(verdict: &Verdict) -> (&'static str, String, Color) {
    match (verdict.largest_error(), verdict.holds(), verdict.lost_marks()) {
        (Err(cause), ..) => ("Not measured", cause.to_owned(), theme::MUTED),
        (Ok(error), true, _) => ("Holds", format!("within {} px", in_hundredths(error)), theme::GOOD),
        (Ok(error), false, 0) => ("Fails", format!("off by {} px", in_hundredths(error)), theme::BAD),
        (Ok(_), false, lost) => ("Fails", format!("with {} lost", counted(lost as u64, "mark")), theme::BAD),
    }
}

fn draw_lesson(pen: &mut Pen, shell: &Shell, overlay: &Overlay, place: Rect) {
    if let Some(lesson) = overlay.mistake.lesson() {
        pen.paragraph(place, lesson, TextStyle::new(15.0, theme::TEXT));
    } else if let Some(warning) = shell.messages.warning() {
        pen.paragraph(place, &warning, TextStyle::new(12.5, theme::BAD));
    } else {
        pen.paragraph(place, HELP, TextStyle::new(12.5, theme::MUTED));
    }
}

fn draw_calls(pen: &mut Pen, layout: &Layout, places: &OverlayPlaces) {
    let is_misplaced = layout.stage != layout.intended_stage;
    let colors = [theme::ORTHO, if is_misplaced { theme::BAD } else { theme::VIEWPORT }];
    let calls = round_trip::calls(layout.stage);
    for ((row, call), color) in places.calls.rows(2, 0.0).zip(&calls).zip(colors) {
        let style = TextStyle::new(0.84 * row.height(), color).bold();
        pen.label(row, call, style.fitted(&calls[0], row.width()).fitted(&calls[1], row.width()));
    }
}

/// How much of the working there is room for.
#[derive(Clone, Copy)]
enum Detail {
    All,
    NoFormulas,
    ResultsAlone,
}

impl Detail {
    fn of(self, leg: &Leg) -> (Option<&str>, &[String]) {
        match self {
            Self::All => (leg.formula, &leg.lines),
            Self::NoFormulas => (None, &leg.lines),
            Self::ResultsAlone => (None, &[]),
        }
    }

    fn height(self, legs: &[Leg]) -> f64 {
        let height = |(formula, lines): (Option<&str>, &[String])| {
            HEAD + formula.map_or(0.0, |_| FORMULA) + LINE * lines.len() as f64 + BETWEEN_LEGS
        };
        legs.iter().map(|leg| height(self.of(leg))).sum()
    }
}

fn draw_working(pen: &mut Pen, legs: &[Leg], card: Rect) {
    /// Lines are left out, before all get smaller than this.
    const SMALLEST_SCALE: f64 = 0.66;
    pen.card(card, CORNER, theme::WELL);
    let mut room = card.shrunk(6.0);
    let scale_for = |detail: Detail| (room.height() / detail.height(legs)).min(1.1);
    let fitting =
        [Detail::All, Detail::NoFormulas].into_iter().find(|&detail| scale_for(detail) >= SMALLEST_SCALE);
    let detail = fitting.unwrap_or(Detail::ResultsAlone);
    let scale = scale_for(detail).min(room.width() / USUAL_WIDTH);
    let mut next_row = |height: f64| {
        let (row, rest) = room.split_y(height * scale, 0.0);
        room = rest;
        row
    };

    for (index, leg) in legs.iter().enumerate() {
        let gap = next_row(BETWEEN_LEGS);
        if index > 0 {
            pen.line(gap.at(0.0, 0.7), gap.at(1.0, 0.7), 1.0, theme::EDGE.faded(0.6));
        }
        let or_bad = |color: Color| if leg.is_wrong { theme::BAD } else { color };
        let result_style = TextStyle::new(22.0 * scale, color_of(leg.space)).bold().counter().right();
        let head = next_row(HEAD);
        let title_width = (head.width() - result_style.width(&leg.result) - 8.0).max(0.4 * head.width());
        let (title, result) = head.split_x(title_width, 8.0);
        pen.label(title, leg.title, TextStyle::new(14.0 * scale, or_bad(theme::TEXT)).bold());
        pen.label(result, &leg.result, result_style);
        let (formula, lines) = detail.of(leg);
        if let Some(formula) = formula {
            pen.label(next_row(FORMULA), formula, TextStyle::new(14.0 * scale, or_bad(theme::MUTED)));
        }
        for line in lines {
            pen.label(next_row(LINE), line, TextStyle::new(18.0 * scale, or_bad(theme::TEXT)).counter());
        }
    }
}

fn color_of(space: Space) -> Color {
    match space {
        Space::Mouse => theme::PROBE,
        Space::Window => theme::VIEWPORT,
        Space::World => theme::ORTHO,
    }
}
