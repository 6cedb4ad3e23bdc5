//! The text of each kind of question.

use super::{Question, QuestionKind};
use crate::framework::rational::Exact;
use crate::lessons::solution::{Notation, named};

impl Question {
    pub fn text(&self, notation: Notation) -> String {
        let range = format!("gluOrtho2D{}", notation.list(&self.ortho.map(Exact::from)));
        let viewport = format!("glViewport{}", notation.list(&self.viewport.map(Exact::from)));
        let window = format!("a window {} pixels wide and {} high", self.window[0], self.window[1]);
        let point = notation.list(&self.exact_point());
        match self.kind {
            QuestionKind::Forward => format!(
                "A program calls {range} and {viewport}. \
                 Where in the window does the world point {point} appear? Count from the lower left."
            ),
            QuestionKind::Inverse => format!(
                "A program calls {range} and {viewport}. \
                 Which world point appears at the window position {point}, counted from the lower left?"
            ),
            QuestionKind::Mouse => format!(
                "A program calls {range} and {viewport} in {window}. \
                 The mouse is at {point}, counted from the top left. Which world point is under it?"
            ),
            QuestionKind::Matrix => format!(
                "A program calls {range} and {viewport}. \
                 Write its mapping as xs = a x + c and ys = b y + d. What are a, b, c and d?"
            ),
            QuestionKind::Letterbox => format!(
                "A program calls {range} in {window}. \
                 What is the largest centred viewport that does not distort the picture?"
            ),
            QuestionKind::Expand => format!(
                "The picture of {range} must fill {window}, with nothing cut off or distorted. \
                 Extend the clipping window about its centre. What are its new bounds?"
            ),
            QuestionKind::Zoom => format!(
                "A program calls {range}. It zooms in by a factor of {}, \
                 and the world point {point} stays in place. What is the new clipping window?",
                self.factor
            ),
            QuestionKind::Clip => format!(
                "A program calls {range}, and draws a line from {point} to {}. What are the endpoints of the visible part?",
                notation.list(&self.end.map(Exact::from))
            ),
        }
    }

    /// The lines for an answer key: the given values, and then the worked solution.
    pub fn worked_lines(&self) -> Vec<String> {
        [self.givens(), self.solution().lines()].concat()
    }

    /// The question's numbers, by the names that the formulas use.
    pub fn givens(&self) -> Vec<String> {
        let (mapping, point) = (self.mapping(), self.exact_point());
        let exercise = self.task().exercise();
        let mut lines = exercise.describe();
        match self.kind {
            QuestionKind::Mouse => {}
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Matrix => lines.truncate(2),
            QuestionKind::Letterbox | QuestionKind::Expand | QuestionKind::Zoom | QuestionKind::Clip => {
                lines.truncate(1)
            }
        }
        lines.extend(match self.kind {
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse => {
                Some(exercise.describe_given(&point))
            }
            QuestionKind::Matrix => None,
            QuestionKind::Clip => Some(format!(
                "Endpoints: {}",
                named(["x_1", "y_1", "x_2", "y_2"], &self.task().segment().concat())
            )),
            QuestionKind::Letterbox | QuestionKind::Expand => Some(format!(
                "Target area (the whole window): {}",
                named(["u", "v", "w", "h"], &mapping.viewport)
            )),
            QuestionKind::Zoom => Some(format!("Zoom: k = {}, {}", self.factor, named(["x", "y"], &point))),
        });
        lines
    }
}
