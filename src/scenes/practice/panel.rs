//! The field for the answer, the buttons, and the list of kinds.

use super::page::Page;
use super::plan::NEEDED;
use super::{ANSWER, LOOK_UP, NEXT, Practice, QUESTION, Standing};
use crate::lessons::Space;
use crate::lessons::exercise::Method;
use crate::lessons::practice::{Kind, Question};
use crate::mapping::Fit;
use crate::scenes::lab::{self, model};
use crate::scenes::step::HINT;
use crate::scenes::{Control, Goal, Id, Look, Panel, Request, Status, Step, Tone};
use crate::text::{Named, capitalized, written};

/// The field, and the button that takes its place and its focus.
const IN_FRONT: Id = Id("answer", 0);

pub fn describe(practice: &Practice, page: &Page) -> Panel {
    let in_front = if practice.is_solved() {
        Control::step(IN_FRONT, "Next question", Step::Do(NEXT)).look_if(Look::Main, true)
    } else {
        let given = practice.attempt.iter().flat_map(|attempt| &attempt.given);
        let typed = given.map(written).collect::<Vec<_>>().join(", ");
        let field = Control::field("Answer", typed, |text| Ok(Request::Steps(vec![ANSWER.with(text)])));
        Control { id: IN_FRONT, label: format!("{} =", practice.id.kind.unknowns().join(", ")), ..field }
    };
    let skip = Control::action("Skip", NEXT).key('n');
    let mut buttons = vec![
        Control { stays_in_sight: true, ..Control::action("Working", HINT).key('h') },
        Control::button("lab", "Lab", Request::Steps(way_to_lab(&practice.question))).key('l'),
    ];
    let mut unseen = Vec::new();
    if practice.is_solved() {
        unseen.push(skip)
    } else {
        buttons.push(skip)
    }

    let goals = practice.plan.topics().iter().map(|topic| {
        let kind = topic.unseen.kind;
        let button =
            Control::step(Id("kind", kind as usize), capitalized(kind.name()), QUESTION.with(topic.unseen));
        Goal {
            button: Control { is_option: true, ..button.look_if(Look::Current, kind == practice.id.kind) },
            progress: (topic.done, NEEDED),
        }
    });
    Panel {
        status: status(practice),
        goals: goals.collect(),
        rows: vec![buttons],
        on_page: vec![(page.answer, vec![in_front.key(' ')])],
        unseen,
        main_field: (!practice.is_solved()).then_some(IN_FRONT),
        ..Panel::default()
    }
}

fn status(practice: &Practice) -> Status {
    let is_all_done = practice.plan.topics().iter().all(|topic| topic.done == NEEDED);
    match (practice.standing, practice.is_solved()) {
        (Standing::TickedOff, _) if is_all_done => {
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
    let mut steps = vec![
        Step::Do(LOOK_UP),
        Step::Open(&lab::LISTING),
        model::ORTHO.with(model::spaced(&mapping.ortho)),
        model::WINDOW.with(format!("{width}x{height}")),
        model::VIEWPORT.with(model::spaced(&mapping.viewport)),
    ];
    let probe_at_center = model::probe_step(Space::World, &mapping.center());
    steps.extend(match question.kind {
        Kind::Forward => vec![model::probe_step(Space::World, &point)],
        Kind::Inverse => vec![model::probe_step(Space::Window, &point)],
        Kind::Mouse => vec![model::probe_step(Space::Mouse, &point)],
        Kind::Matrix => vec![probe_at_center, model::WORKING.with(Method::Matrix.name())],
        Kind::Letterbox => vec![probe_at_center, model::RESHAPE.with(Fit::Letterbox.name())],
        Kind::Expand => vec![probe_at_center, model::RESHAPE.with(Fit::Expand.name())],
        Kind::Zoom => {
            vec![
                model::probe_step(Space::World, &point),
                model::REFRAME.with(model::spaced(&question.answer())),
            ]
        }
    });
    steps
}
