//! A question's two views. The right answer is drawn only after the student has answered, beside theirs.

use glam::{DVec2, dvec2};

use super::Practice;
use super::page::PracticePage;
use crate::framework::draw::{Color, Pen, theme};
use crate::framework::geometry::Rect;
use crate::framework::marks::{cross, ease_out};
use crate::framework::rational::{Exact, all_nearest, nearest};
use crate::lessons::diagram::{self, Figure, Label, Pane};
use crate::lessons::practice::{Question, QuestionKind};
use crate::lessons::solution::Notation;
use crate::mapping::Mapping;

/// Numbers are clamped to this, which is far out of view.
const FAR: f64 = 1e5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    World,
    Window,
}

/// The view in which the answer is drawn.
fn side_of_answer(kind: QuestionKind) -> Side {
    match kind {
        QuestionKind::Forward | QuestionKind::Matrix | QuestionKind::Letterbox => Side::Window,
        QuestionKind::Inverse
        | QuestionKind::Mouse
        | QuestionKind::Expand
        | QuestionKind::Zoom
        | QuestionKind::Clip => Side::World,
    }
}

/// An answer as a rectangle. A point is a rectangle of zero size.
fn shape_of(question: &Question, answer: &[Exact]) -> Rect {
    let numbers: Vec<f64> = answer.iter().map(|number| nearest(number).clamp(-FAR, FAR)).collect();
    let [x_min, x_max, y_min, y_max] = question.ortho.map(f64::from);
    match (question.kind, &numbers[..]) {
        (QuestionKind::Matrix, &[a, b, c, d]) => {
            Rect::between(dvec2(a * x_min + c, b * y_min + d), dvec2(a * x_max + c, b * y_max + d))
        }
        (QuestionKind::Letterbox, &[u, v, w, h]) => Rect::between(dvec2(u, v), dvec2(u + w, v + h)),
        (_, &[left, right, bottom, top]) => Rect::between(dvec2(left, bottom), dvec2(right, top)),
        _ => Rect::around(dvec2(numbers[0], numbers[1]), DVec2::ZERO),
    }
}

/// The point that the question gives in this view, if any.
fn given_point(question: &Question, side: Side) -> Option<DVec2> {
    let point = question.point.map(f64::from);
    match (question.kind, side) {
        (QuestionKind::Forward | QuestionKind::Zoom, Side::World) | (QuestionKind::Inverse, Side::Window) => {
            Some(point.into())
        }
        (QuestionKind::Mouse, Side::Window) => Some(question.window_size().from_top_left(point).into()),
        (QuestionKind::Zoom, Side::Window) => {
            Some(all_nearest(&question.mapping().to_window(question.exact_point())).into())
        }
        _ => None,
    }
}

/// The mapping that the window shows. If the question asks for a call, it uses the student's answer.
fn mapping_in_window(practice: &Practice) -> Option<Mapping> {
    let mut mapping = practice.question.mapping();
    let given = practice.displayed_answer().and_then(|(given, _)| <[Exact; 4]>::try_from(given).ok());
    match (practice.question.kind, given) {
        (QuestionKind::Letterbox | QuestionKind::Expand, None) => return None,
        (QuestionKind::Letterbox, Some(viewport)) => mapping.viewport = viewport,
        (QuestionKind::Expand | QuestionKind::Zoom, Some(ortho)) => mapping.ortho = ortho,
        _ => {}
    }
    let is_drawable = |mapping: &Mapping| {
        let rects = [mapping.ortho().to_rect(), mapping.viewport().to_rect()];
        rects
            .iter()
            .all(|rect| rect.size().min_element() > 0.01 && rect.min.abs().max(rect.max).max_element() < FAR)
    };
    mapping.nearest().ok().filter(is_drawable)
}

/// `progress` animates a right answer, from 0 to 1.
pub fn draw(pen: &mut Pen, practice: &Practice, page: &PracticePage, progress: f64) {
    let question = &practice.question;
    let Ok(mapping) = question.mapping().nearest() else { return };
    let figure = Figure::default().placed_for(mapping.ortho().to_rect());
    let (side, right_answer) = (side_of_answer(question.kind), shape_of(question, &question.answer()));
    let answer = practice.displayed_answer();
    let student_answer = answer.as_ref().map(|(given, _)| shape_of(question, given));

    // The view includes both answers, unless the student's is far away.
    let marks_on = |wanted: Side, given: Rect| match student_answer {
        Some(student_answer) if wanted == side => {
            let is_near = given.union(student_answer).size().max_element() < 5.5 * given.size().max_element();
            if is_near { right_answer.union(student_answer) } else { right_answer }
        }
        _ => given,
    };
    let (clipping_window, viewport) = (mapping.ortho().to_rect(), mapping.viewport().to_rect());
    let world =
        Pane::of_world(page.world, page.all, mapping.ortho(), figure, marks_on(Side::World, clipping_window));
    let window = Pane::of_window(
        page.window,
        page.all,
        mapping.viewport(),
        question.window_size(),
        marks_on(Side::Window, viewport),
    );
    if !page.shows_window_only {
        world.draw_card_of_world(pen, figure, "", &question.mapping().ortho);
        diagram::draw_world(&mut world.pen(pen), figure, mapping.ortho());
    }
    draw_card_of_window(pen, question, &window, answer.is_some());
    diagram::draw_window(&mut window.pen(pen), question.window_size());
    if let Some(mapping) = mapping_in_window(practice) {
        diagram::draw_through(
            &mut window.pen(pen).clipped_to(question.window_size().viewport().to_rect()),
            figure,
            mapping,
        );
    }

    let (pane, other, other_side, start) = if side == Side::World {
        (&world, &window, Side::Window, clipping_window)
    } else {
        (&window, &world, Side::World, viewport)
    };
    let mut marks = Vec::new();
    if let Some(student_answer) = student_answer {
        let end = pane.rect_to_page(right_answer);
        if answer.is_some_and(|(_, is_right)| is_right) {
            // A point flies over from the other view, and a rectangle grows from the one that was given.
            let start = match given_point(question, other_side) {
                Some(point) if right_answer.width() == 0.0 => Rect::around(other.to_page(point), DVec2::ZERO),
                _ => pane.rect_to_page(start),
            };
            let fraction = ease_out(progress);
            marks.push(Mark::Correct(Rect::between(
                start.min.lerp(end.min, fraction),
                start.max.lerp(end.max, fraction),
            )));
        } else {
            marks.extend([Mark::True(end), Mark::Student(pane.rect_to_page(student_answer))]);
        }
    }
    if !page.shows_window_only {
        draw_marks(pen, question, other, other_side, &[]);
    }
    draw_marks(pen, question, pane, side, &marks);
}

fn draw_card_of_window(pen: &mut Pen, question: &Question, window: &Pane, is_answered: bool) {
    let title = match question.kind {
        QuestionKind::Mouse | QuestionKind::Letterbox | QuestionKind::Expand => {
            format!("Window {} × {}", question.window[0], question.window[1])
        }
        QuestionKind::Forward
        | QuestionKind::Inverse
        | QuestionKind::Matrix
        | QuestionKind::Zoom
        | QuestionKind::Clip => "Window".to_owned(),
    };
    let call = match question.kind {
        QuestionKind::Letterbox => "glViewport(u, v, w, h)".to_owned(),
        QuestionKind::Zoom => "Any viewport".to_owned(),
        _ => format!("glViewport{}", Notation::Screen.list(&question.mapping().viewport)),
    };
    let asks_for_call =
        matches!(question.kind, QuestionKind::Letterbox | QuestionKind::Expand | QuestionKind::Zoom);
    let note = if asks_for_call && is_answered { "what the answer shows" } else { "" };
    window.draw_card(pen, [&title, note, &call], theme::VIEWPORT);
}

/// An answer's shape on the page.
enum Mark {
    Correct(Rect),
    True(Rect),
    Student(Rect),
}

/// Draws what the question gives in one view, and then any answers in that view.
fn draw_marks(pen: &mut Pen, question: &Question, pane: &Pane, side: Side, marks: &[Mark]) {
    let (mut points, mut labels, mut corners) = (Vec::new(), Vec::new(), Vec::new());
    let center = pane.picture.center();
    if let Some((bounds, color)) = given_rectangle(question, side) {
        let [left, right, bottom, top] = bounds.map(f64::from);
        pen.border(pane.rect_to_page(Rect::new(left, right, bottom, top)).shrunk(-1.0), 2.0, color);
        // The viewport's far corner is not labelled, because finding it is a step of the solution.
        let count = if side == Side::World { 2 } else { 1 };
        corners.extend(Label::of_corners(pane, bounds.map(Exact::from), color).into_iter().take(count));
    }
    for mark in marks {
        match *mark {
            Mark::Correct(shape) => points.push(draw_right_answer(pen, shape)),
            Mark::True(shape) => {
                points.push(draw_right_answer(pen, shape));
                labels.push(Label::beside(shape.at(0.5, 1.0), center, "Correct".to_owned(), theme::GOOD));
            }
            Mark::Student(shape) => {
                let place = draw_students_answer(&mut pen.clipped_to(pane.picture), shape);
                let text = if pane.picture.overlaps(shape.shrunk(-0.5)) {
                    "Your answer"
                } else {
                    "Your answer (out of view)"
                };
                points.push(place);
                labels.insert(0, Label::beside(place, center, text.to_owned(), theme::BAD));
            }
        }
    }
    if let Some(point) = given_point(question, side).map(|point| pane.to_page(point)) {
        diagram::dot(pen, point, 6.0, theme::PROBE);
        points.push(point);
        if side == Side::World || question.kind != QuestionKind::Zoom {
            labels.push(Label::beside(
                point,
                center,
                Notation::Screen.list(&question.exact_point()),
                theme::PROBE,
            ));
        }
    }
    let keep_clear: Vec<Rect> = points.into_iter().map(diagram::around_dot).collect();
    diagram::draw_labels(
        &mut pen.clipped_to(pane.picture),
        pane,
        &keep_clear,
        labels.into_iter().chain(corners),
    );
}

/// The rectangle that the question gives in this view, as left, right, bottom and top.
fn given_rectangle(question: &Question, side: Side) -> Option<([i32; 4], Color)> {
    let [u, v, w, h] = question.viewport;
    match (side, question.kind) {
        (Side::World, _) => Some((question.ortho, theme::ORTHO)),
        (Side::Window, QuestionKind::Letterbox | QuestionKind::Zoom) => None,
        (Side::Window, _) => Some(([u, u + w, v, v + h], theme::VIEWPORT)),
    }
}

/// Draws the right answer. Returns the position that a label should not hide.
fn draw_right_answer(pen: &mut Pen, shape: Rect) -> DVec2 {
    if shape.size() == DVec2::ZERO {
        diagram::dot(pen, shape.center(), 7.0, theme::GOOD);
    } else {
        pen.border(shape.shrunk(-1.5), 3.0, theme::GOOD);
    }
    shape.at(0.5, 1.0)
}

/// Draws the student's answer: a cross, on the upper edge if it is a rectangle. Returns its clamped position.
fn draw_students_answer(pen: &mut Pen, shape: Rect) -> DVec2 {
    let visible = pen.visible();
    if shape.size() != DVec2::ZERO {
        let near =
            Rect::between(visible.shrunk(-9.0).nearest(shape.min), visible.shrunk(-9.0).nearest(shape.max));
        pen.border(near.shrunk(-1.0), 2.0, theme::BAD);
    }
    let center = visible.shrunk(9.0).nearest(shape.at(0.5, 0.0));
    cross(pen, center, 3.5, theme::BAD);
    center
}
