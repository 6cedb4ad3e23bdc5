//! Where things lie on the page, and its words: the question, what is said of the answer, and the working.

use super::Practice;
use crate::draw::{Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::practice::marking::Marking;
use crate::lessons::working::Notation;
use crate::scenes::View;
use crate::scenes::diagram::working::{self, line_count};

const GAP: f64 = 8.0;

pub struct PracticePage {
    pub all: Rect,
    /// The menu's card has room for the window alone.
    pub is_window_alone: bool,
    /// The card at the top, and its three parts.
    card: Rect,
    question: Rect,
    pub answer: Rect,
    feedback: Rect,
    pub world: Rect,
    pub window: Rect,
    /// Once there is any to show.
    working: Option<Rect>,
}

impl PracticePage {
    pub fn new(practice: &Practice, view: View) -> Self {
        let all = view.world;
        let (card, rest) = all.split_y((0.26 * all.height()).clamp(164.0, 190.0), GAP);
        let inside = card.shrunk(if all.width() < 500.0 { 8.0 } else { 14.0 });
        // In a narrow page the feedback has a row of its own.
        let (question, answer, feedback) = if all.width() < 700.0 {
            let (question, below) = inside.split_y(inside.height() - 82.0, 4.0);
            let (answer, feedback) = below.split_y(36.0, 4.0);
            (question, answer, feedback)
        } else {
            let (question, below) = inside.split_y(inside.height() - 66.0, 6.0);
            let share = if practice.id.kind.unknowns().len() > 2 { 0.56 } else { 0.42 };
            let (answer, feedback) = below.split_x(share * below.width(), 18.0);
            (question, Rect::around(answer.center(), answer.size().with_y(46.0)), feedback)
        };
        let has_working = practice.lines_shown > 0 || practice.is_solved();
        let (views, working) = rest.split_y(if has_working { 0.6 } else { 1.0 } * rest.height(), GAP);
        let (world, window) =
            if view.is_copy { (all, all) } else { views.split_x((views.width() - GAP) / 2.0, GAP) };
        Self {
            all,
            is_window_alone: view.is_copy,
            card,
            question,
            answer,
            feedback,
            world,
            window,
            working: has_working.then_some(working),
        }
    }

    pub fn draw_words(&self, pen: &mut Pen, practice: &Practice) {
        pen.card(self.card, 10.0, theme::CARD);
        pen.paragraph(
            self.question,
            &practice.question.text(Notation::Screen),
            TextStyle::new(23.0, theme::TEXT),
        );
        let (feedback, style) = match practice.attempt.as_ref().map(|attempt| &attempt.verdict) {
            None => {
                let text = "Type numbers or fractions, with commas between them, and press Enter.";
                (text.to_owned(), TextStyle::new(15.0, theme::MUTED))
            }
            Some(Marking::Right(_)) => {
                let answer = Notation::Screen.list(&practice.question.answer());
                (format!("Right: {answer}"), TextStyle::new(24.0, theme::GOOD).bold())
            }
            Some(verdict) => (verdict.feedback(), TextStyle::new(18.0, theme::BAD)),
        };
        pen.paragraph(self.feedback, &feedback, style);

        if let Some(card) = self.working {
            let mut stages = &practice.question.working(Notation::Screen).stages[..];
            let mut shown = if practice.is_solved() { line_count(stages) } else { practice.lines_shown };
            // A low card has room for the present stage alone.
            while card.height() < 150.0 && shown > line_count(&stages[..1]) {
                (shown, stages) = (shown - line_count(&stages[..1]), &stages[1..]);
            }
            let stages = if card.height() < 150.0 { &stages[..1] } else { stages };
            pen.card(card, 10.0, theme::CARD);
            working::draw(pen, stages, card.shrunk(8.0), shown);
        }
    }
}
