//! The layout of the page, and its text: the question, the feedback and the worked solution.

use glam::DVec2;

use super::Practice;
use crate::framework::View;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::lessons::practice::marking::Marking;
use crate::lessons::presenting::SolutionCard;
use crate::lessons::solution::Notation;

const GAP: f64 = 8.0;
const MIN_SOLUTION_HEIGHT: f64 = 190.0;

pub struct PracticePage {
    pub all: Rect,
    /// The thumbnail in the menu has space only for the window.
    pub shows_window_only: bool,
    /// The card at the top, and its three parts.
    card: Rect,
    question: Rect,
    pub answer: Rect,
    feedback: Rect,
    pub world: Rect,
    pub window: Rect,
    /// The card for the worked solution, once any of it is visible.
    solution: Option<Rect>,
    /// The area for the solution's text, at the current and at the default text size.
    pub solution_text: [Rect; 2],
}

impl PracticePage {
    pub fn new(practice: &Practice, view: View) -> Self {
        let (all, is_presented) = (view.world, practice.presenting.is_some());
        let has_solution = is_presented || practice.lines() > 0;
        let split_page = |all: Rect| {
            let (card, rest) =
                all.split_y(if is_presented { 70.0 } else { (0.24 * all.height()).clamp(164.0, 190.0) }, GAP);
            // With a large text size the views shrink, so that the worked solution does not have to.
            let above_solution =
                (rest.height() - MIN_SOLUTION_HEIGHT).min(0.48 * rest.height()).max(0.3 * rest.height());
            let (views, solution) =
                rest.split_y(if has_solution { above_solution } else { rest.height() }, GAP);
            [card, views, solution]
        };
        let [card, views, solution] = split_page(all);
        let inside = card.shrunk(if all.width() < 500.0 { 8.0 } else { 14.0 });
        // In a narrow page the feedback has a row of its own.
        let (question, answer, feedback) = if is_presented {
            (card.shrunk(8.0), Rect::default(), Rect::default())
        } else if all.width() < 700.0 {
            let (question, below) = inside.split_bottom(78.0, 4.0);
            let (answer, feedback) = below.split_y(36.0, 4.0);
            (question, answer, feedback)
        } else {
            let (question, below) = inside.split_bottom(60.0, 6.0);
            let fraction = if practice.id.kind.unknowns().len() > 2 { 0.56 } else { 0.42 };
            let (answer, feedback) = below.split_x(fraction * below.width(), 18.0);
            (question, Rect::around(answer.center(), answer.size().with_y(46.0)), feedback)
        };
        let (world, window) =
            if view.is_thumbnail { (all, all) } else { views.split_x((views.width() - GAP) / 2.0, GAP) };
        Self {
            all,
            shows_window_only: view.is_thumbnail,
            card,
            question,
            answer,
            feedback,
            world,
            window,
            solution: has_solution.then_some(solution),
            solution_text: [solution, split_page(view.default_page)[2]].map(|card| card.shrunk(10.0)),
        }
    }

    pub fn draw_text(&self, pen: &mut Pen, practice: &Practice, pointer: Option<DVec2>) {
        pen.card(self.card, 10.0, theme::CARD);
        let question = with_unbroken_brackets(&practice.question.text(Notation::Screen));
        pen.paragraph(self.question, &question, TextStyle::new(23.0, theme::TEXT));
        let (feedback, style) = match practice.attempt.as_ref().map(|attempt| &attempt.verdict) {
            None => {
                let text = "Type numbers or fractions, with commas between them, and press Enter.";
                (text.to_owned(), TextStyle::new(15.0, theme::MUTED))
            }
            Some(Marking::Right(feedback)) if *feedback != "Right." => {
                ((*feedback).to_owned(), TextStyle::new(18.0, theme::GOOD).bold())
            }
            Some(Marking::Right(_)) => {
                let answer = Notation::Screen.list(&practice.question.answer());
                (format!("Right: {answer}"), TextStyle::new(24.0, theme::GOOD).bold())
            }
            Some(verdict) => (verdict.feedback(), TextStyle::new(18.0, theme::BAD)),
        };
        if practice.presenting.is_none() {
            pen.paragraph(self.feedback, &feedback, style);
        }

        if let Some(card) = self.solution {
            let solution = practice.question.solution();
            let words = SolutionCard::new(
                &solution,
                practice.lines(),
                self.solution_text,
                practice.presenting.is_some(),
            );
            let highlighted = pointer.and_then(|pointer| words.page.symbol_at(pointer, words.lines));
            pen.card(card, 10.0, theme::CARD);
            words.draw_givens(pen, &practice.question.givens());
            words.draw(pen, highlighted.as_slice());
        }
    }
}

/// Uses no-break spaces inside brackets, so that a point or a call stays on one line.
fn with_unbroken_brackets(text: &str) -> String {
    let unbroken =
        |part: &str| if part.ends_with(')') { part.replace(' ', "\u{a0}") } else { part.to_owned() };
    text.split_inclusive(['(', ')']).map(unbroken).collect()
}
