//! A question with arbitrary exact numbers. A student's own exercise is also marked as a `Task`.

use super::QuestionKind;
use crate::framework::rational::{Exact, Pair};
use crate::lessons::clipping::{ClipMethod, shape_solution};
use crate::lessons::exact::{ExactMapping, ExactOrtho};
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::fitting::{fit_solution, zoom_solution};
use crate::lessons::solution::Solution;
use crate::mapping::{Fit, WindowSize};

#[derive(Clone)]
pub struct Task {
    pub kind: QuestionKind,
    pub mapping: ExactMapping,
    pub window: WindowSize,
    pub point: Pair,
    pub end: Pair,
    pub factor: Exact,
}

impl Task {
    pub(super) fn exercise(&self) -> Exercise {
        Exercise {
            is_inverse: matches!(self.kind, QuestionKind::Inverse | QuestionKind::Mouse),
            is_from_top: self.kind == QuestionKind::Mouse,
            ..Exercise::forward(self.mapping.clone(), Some(self.window))
        }
    }

    pub fn segment(&self) -> [Pair; 2] {
        [self.point.clone(), self.end.clone()]
    }

    /// The answer is empty if a segment is completely clipped, or if a mistake causes a division by zero.
    pub fn answer(&self) -> Vec<Exact> {
        let (mapping, point) = (&self.mapping, self.point.clone());
        let [x_min, x_max, y_min, y_max] = &mapping.ortho;
        match self.kind {
            _ if x_min == x_max || y_min == y_max => Vec::new(),
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse => {
                self.exercise().answer(point).map(Vec::from).unwrap_or_default()
            }
            QuestionKind::Matrix => self.exercise().matrix().map(Vec::from).unwrap_or_default(),
            QuestionKind::Letterbox => mapping.fitted_exactly(Fit::Letterbox).viewport.into(),
            QuestionKind::Expand => mapping.fitted_exactly(Fit::Expand).ortho.into(),
            QuestionKind::Zoom => mapping.zoomed(self.factor.clone(), point).ortho.into(),
            QuestionKind::Clip => ExactOrtho(&mapping.ortho).visible(&self.segment()).into_flattened(),
        }
    }

    /// Most mistakes are equivalent to the right method with a wrong rectangle.
    pub(super) fn with_ortho(&self, ortho: [Exact; 4]) -> Self {
        Self { mapping: ExactMapping { ortho, viewport: self.mapping.viewport.clone() }, ..self.clone() }
    }

    pub(super) fn with_viewport(&self, viewport: [Exact; 4]) -> Self {
        Self { mapping: ExactMapping { ortho: self.mapping.ortho.clone(), viewport }, ..self.clone() }
    }

    pub fn solution(&self) -> Solution {
        const HAS_AREA: &str = "a question's viewport has some area";
        let (mapping, point) = (&self.mapping, self.point.clone());
        match self.kind {
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse => {
                self.exercise().solution(point, Method::Direct).expect(HAS_AREA)
            }
            QuestionKind::Matrix => self.exercise().matrix_solution().expect(HAS_AREA),
            QuestionKind::Letterbox => fit_solution(mapping, Fit::Letterbox),
            QuestionKind::Expand => fit_solution(mapping, Fit::Expand),
            QuestionKind::Zoom => zoom_solution(mapping, self.factor.clone(), Some(point)),
            QuestionKind::Clip => {
                shape_solution(&ExactOrtho(&mapping.ortho), &self.segment(), ClipMethod::default())
            }
        }
    }
}
