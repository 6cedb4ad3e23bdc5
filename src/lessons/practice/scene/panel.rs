//! The field for the answer, the buttons, and the list of kinds.

use super::page::PracticePage;
use super::plan::NEEDED;
use super::{ANSWER, LOOK_UP, NEXT, Practice, QUESTION, Standing};
use crate::framework::step::HINT;
use crate::framework::text::{Named, capitalized, written};
use crate::framework::{ChecklistItem, Command, Id, Look, Panel, Status, Step, Tone, Widget};
use crate::lessons::exercise::Method;
use crate::lessons::lab::{self, steps};
use crate::lessons::practice::{Question, QuestionKind};
use crate::lessons::{Space, presenting};
use crate::mapping::Fit;

/// The field, and the button that takes its place and its focus.
const IN_FRONT: Id = Id("answer", 0);

pub fn skip() -> Widget {
    Widget::action("Skip", NEXT).key('n', "The next question")
}

pub fn describe(practice: &Practice, page: &PracticePage) -> Panel {
    let in_front = if practice.is_solved() {
        Widget::button(IN_FRONT, "Next question", Step::Do(NEXT)).look_if(Look::Main, true)
    } else {
        let given = practice.attempt.iter().flat_map(|attempt| &attempt.given);
        let typed = given.map(written).collect::<Vec<_>>().join(", ");
        let field = Widget::field("Answer", typed, |text| Ok(ANSWER.with(text).into()));
        Widget { id: IN_FRONT, label: format!("{} =", practice.id.kind.unknowns().join(", ")), ..field }
    };
    let mut buttons = vec![
        Widget { stays_in_sight: true, ..Widget::action("Working", HINT).key('h', "Show a line of working") },
        Widget::button("lab", "Lab", Command::Steps(way_to_lab(&practice.question)))
            .key('l', "Open the question in the lab"),
    ];
    let mut unseen = Vec::new();
    if practice.is_solved() {
        unseen.push(skip())
    } else {
        buttons.push(skip())
    }

    let checklist = practice.plan.topics().iter().map(|topic| {
        let kind = topic.unseen.kind;
        let button =
            Widget::button(Id("kind", kind as usize), capitalized(kind.name()), QUESTION.with(topic.unseen));
        ChecklistItem {
            button: Widget { is_option: true, ..button.look_if(Look::Current, kind == practice.id.kind) },
            progress: (topic.done, NEEDED),
        }
    });
    Panel {
        status: status(practice),
        checklist: checklist.collect(),
        rows: vec![vec![presenting::button()], buttons],
        on_page: vec![(page.answer, vec![in_front.key(' ', "")])],
        unseen,
        main_field: (!practice.is_solved()).then_some(IN_FRONT),
        ..Panel::default()
    }
}

fn status(practice: &Practice) -> Status {
    let is_all_done = practice.plan.is_all_done();
    match (practice.standing, practice.is_solved()) {
        (Standing::TickedOff, _) if is_all_done && practice.id.kind != QuestionKind::Clip => {
            Tone::Good.says("That was the last: all seven are ticked off.")
        }
        (Standing::TickedOff, _) => Tone::Good.says("Three in a row: this kind is ticked off."),
        (Standing::Clean, _) => Tone::Good.says("Right first time."),
        (Standing::Open, _) => Tone::Plain.says("Three right in a row, with no help, tick a kind off."),
        (Standing::Spoiled, false) => Tone::Plain.says("Try an answer, or take a line of working."),
        (Standing::Spoiled, true) => {
            Tone::Plain.says("This kind will come back soon, for you to do unaided.")
        }
    }
}

/// The steps that set the question up in the lab.
fn way_to_lab(question: &Question) -> Vec<Step> {
    let (mapping, point, [width, height]) = (question.mapping(), question.exact_point(), question.window);
    let mut way = vec![
        Step::Do(LOOK_UP),
        Step::Open(&lab::DESCRIPTOR),
        steps::ORTHO.with(steps::spaced(&mapping.ortho)),
        steps::WINDOW.with(format!("{width}x{height}")),
        steps::VIEWPORT.with(steps::spaced(&mapping.viewport)),
    ];
    let probe_at_center = steps::probe_step(Space::World, &mapping.center());
    way.extend(match question.kind {
        QuestionKind::Forward => vec![steps::probe_step(Space::World, &point)],
        QuestionKind::Inverse => vec![steps::probe_step(Space::Window, &point)],
        QuestionKind::Mouse => vec![steps::probe_step(Space::Mouse, &point)],
        QuestionKind::Matrix => vec![probe_at_center, steps::WORKING.with(Method::Matrix.name())],
        QuestionKind::Letterbox => vec![probe_at_center, steps::RESHAPE.with(Fit::Letterbox.name())],
        QuestionKind::Expand => vec![probe_at_center, steps::RESHAPE.with(Fit::Expand.name())],
        QuestionKind::Clip => {
            let ([x1, y1], [x2, y2]) = (question.point, question.end);
            vec![steps::FIGURE.with(format!("{x1},{y1} {x2},{y2}"))]
        }
        QuestionKind::Zoom => {
            vec![
                steps::probe_step(Space::World, &point),
                steps::REFRAME.with(steps::spaced(&question.answer())),
            ]
        }
    });
    way
}
