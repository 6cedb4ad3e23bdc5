//! The answer field, the buttons, and the list of topics.

use super::page::PracticePage;
use super::plan::STREAK_NEEDED;
use super::steps::PracticeStep;
use super::{Credit, Practice};
use crate::framework::text::{Named, capitalized, written};
use crate::framework::{ChecklistItem, Command, Id, Look, Panel, Part, Status, Step, Tone, Widget};
use crate::lessons::exercise::Method;
use crate::lessons::lab::steps::LabStep;
use crate::lessons::practice::{Question, QuestionKind};
use crate::lessons::{Space, lab, presenting};
use crate::mapping::{Fit, WindowSize};

/// The answer field shares this id with the button that replaces it, so the focus carries over.
const ANSWER_ID: Id = Id("answer", 0);

pub fn skip() -> Widget {
    Widget::button("next", "Skip", PracticeStep::Next).key('n', "Next question")
}

pub fn describe(practice: &Practice, page: &PracticePage) -> Panel {
    let answer_widget = if practice.is_solved() {
        Widget::button(ANSWER_ID, "Next question", PracticeStep::Next).look_if(Look::Main, true)
    } else {
        let given = practice.attempt.iter().flat_map(|attempt| &attempt.given);
        let typed = given.map(written).collect::<Vec<_>>().join(", ");
        let field = Widget::field("Answer", typed, |text| Ok(PracticeStep::Answer(text.to_owned()).into()));
        Widget { id: ANSWER_ID, label: format!("{} =", practice.id.kind.unknowns().join(", ")), ..field }
    };
    let mut buttons = vec![
        Widget {
            is_shown_when_disabled: true,
            ..Widget::button("hint", "Hint", PracticeStep::Hint).key('h', "Show one line of the solution")
        },
        Widget::button("lab", "Lab", Command::Steps(steps_to_open_lab(&practice.question)))
            .key('l', "Open the question in the lab"),
    ];
    buttons.extend((!practice.is_solved()).then(skip));

    let checklist = practice.plan.topics().iter().map(|topic| {
        let kind = topic.unseen.kind;
        let button = Widget::button(
            Id("kind", kind as usize),
            capitalized(kind.name()),
            PracticeStep::Ask(topic.unseen),
        );
        ChecklistItem {
            button: Widget { is_option: true, ..button.look_if(Look::Current, kind == practice.id.kind) },
            progress: (topic.done, STREAK_NEEDED),
        }
    });
    Panel::new(status(practice))
        .with([
            Part::Checklist(checklist.collect()),
            Part::Row(vec![presenting::button()]),
            Part::Row(buttons),
        ])
        .with([Part::OnPage(page.answer, vec![answer_widget.key(' ', "")])])
        .with([if practice.is_solved() { Part::Shortcut(skip()) } else { Part::MainField(ANSWER_ID) }])
}

fn status(practice: &Practice) -> Status {
    let is_done = |kind: QuestionKind| practice.plan.topics()[kind as usize].done == STREAK_NEEDED;
    match (practice.credit, practice.is_solved()) {
        (Credit::CompletedTopic, _) if QuestionKind::all().all(is_done) => {
            Tone::Good.says("Every topic is complete.")
        }
        // Clip questions are asked only on request.
        (Credit::CompletedTopic, _) if practice.plan.is_all_done() => {
            Tone::Good.says("Only Clip is left. Choose it in the list.")
        }
        (Credit::CompletedTopic, _) => Tone::Good.says("Three in a row: this topic is complete."),
        (Credit::Unaided, _) => Tone::Good.says("Right on the first try."),
        (Credit::Undecided, _) => {
            Tone::Plain.says("Get three right in a row, without hints, to complete a topic.")
        }
        (Credit::Lost, false) if practice.attempt.is_some() => {
            Tone::Plain.says("Try again, or ask for a hint.")
        }
        (Credit::Lost, false) => Tone::Plain.says("Try an answer, or ask for another hint."),
        (Credit::Lost, true) => {
            Tone::Plain.says("This topic will come back soon, so you can try it without help.")
        }
    }
}

/// The steps that set the question up in the lab.
fn steps_to_open_lab(question: &Question) -> Vec<Step> {
    let (mapping, point, [width, height]) = (question.mapping(), question.exact_point(), question.window);
    let probe_at_center = LabStep::Probe(Space::World, mapping.center());
    let mut setup = vec![
        LabStep::Ortho(mapping.ortho),
        LabStep::Window(WindowSize::new(width, height)),
        LabStep::Viewport(mapping.viewport),
    ];
    setup.extend(match question.kind {
        QuestionKind::Forward => vec![LabStep::Probe(Space::World, point)],
        QuestionKind::Inverse => vec![LabStep::Probe(Space::Window, point)],
        QuestionKind::Mouse => vec![LabStep::Probe(Space::Mouse, point)],
        QuestionKind::Matrix => vec![probe_at_center, LabStep::Solve(Method::Matrix)],
        QuestionKind::Letterbox => vec![probe_at_center, LabStep::Reshape(Some(Fit::Letterbox))],
        QuestionKind::Expand => vec![probe_at_center, LabStep::Reshape(Some(Fit::Expand))],
        QuestionKind::Clip => vec![LabStep::Figure(vec![point, question.end.map(Into::into)])],
        QuestionKind::Zoom => {
            let answer = question.answer();
            vec![
                LabStep::Probe(Space::World, point),
                LabStep::Reframe(std::array::from_fn(|index| answer[index].clone())),
            ]
        }
    });
    [PracticeStep::LookUp.into(), Step::Open(&lab::DESCRIPTOR)]
        .into_iter()
        .chain(setup.into_iter().map(Step::from))
        .collect()
}
