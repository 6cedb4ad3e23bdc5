//! The Practice scene asks one question at a time. It names and draws the mistake behind a wrong answer.

mod clip_picture;
mod page;
mod panel;
mod picture;
mod plan;
mod steps;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde_json::value::RawValue;

use self::page::PracticePage;
use self::plan::Plan;
use self::steps::PracticeStep;
use super::marking::Marking;
use super::{Fields, Question, QuestionId, QuestionKind};
use crate::framework::draw::Pen;
use crate::framework::rational::Exact;
use crate::framework::text::{Named, Problem};
use crate::framework::{
    AccessibleLabel, Action, EventKind, Events, Framing, Gesture, Motion, Panel, Progress, Records, Reply,
    Scene, SceneDescriptor, SceneKind, Step, TaskRunner, View, json,
};
use crate::lessons::solution::Notation;
use crate::lessons::{answers, presenting};

const ANIMATION_TICKS: u32 = 36;

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "practice",
    title: "Practice",
    tagline: "Questions with feedback",
    how_to_play: "Eight topics, from easy to hard. Get three right in a row to complete a topic.",
    kind: SceneKind::Page,
    settings: None,
    syntax: steps::SYNTAX,
    gestures: &[
        ("Digits, minus", "Start an answer"),
        ("Enter", "Submit, or continue"),
        ("Esc", "Leave the answer field"),
    ],
    records: plan::records_summary,
    goal: plan::goal,
    open: |_, seed| Box::new(Practice::new(seed)),
    showcase,
};

fn showcase() -> Box<dyn Scene> {
    let mut practice = Practice::new(5);
    let given = practice
        .question
        .kind
        .slips()
        .take(1)
        .flat_map(|slip| (slip.wrong_answer)(&practice.question.task()))
        .collect::<Vec<_>>();
    practice.attempt = Some(Attempt { verdict: practice.question.mark(&given), given });
    Box::new(practice)
}

struct Attempt {
    given: Vec<Exact>,
    verdict: Marking,
}

/// Whether the question counts towards completing its topic. The first answer, or any help before it, decides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Credit {
    Undecided,
    Unaided,
    CompletedTopic,
    Lost,
}

struct Practice {
    id: QuestionId,
    question: Question,
    /// The latest answer.
    attempt: Option<Attempt>,
    credit: Credit,
    lines_shown: usize,
    presenting: Option<usize>,
    animation_ticks_left: u32,
    plan: Plan,
    wants_next: bool,
    /// True until the first step. Until then, the records may replace the opening question.
    is_fresh: bool,
    /// How many questions the student has answered or asked for help with.
    tried: u32,
}

impl Practice {
    fn new(seed: u32) -> Self {
        let mut plan = Plan::new(seed);
        let id = plan.next();
        plan.note_asked(id.kind);
        Self {
            id,
            question: id.question(),
            attempt: None,
            credit: Credit::Undecided,
            lines_shown: 0,
            presenting: None,
            animation_ticks_left: 0,
            plan,
            wants_next: false,
            is_fresh: true,
            tried: 0,
        }
    }

    fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| matches!(attempt.verdict, Marking::Right(_)))
    }

    /// How many lines of the worked solution are visible.
    fn lines(&self) -> usize {
        self.presenting.unwrap_or(if self.is_solved() { usize::MAX } else { self.lines_shown })
    }

    /// The answer to draw, and whether it is right. While presenting, there is none until the last line.
    fn displayed_answer(&self) -> Option<(Vec<Exact>, bool)> {
        match self.presenting {
            Some(lines) => {
                (lines >= self.question.solution().line_count()).then(|| (self.question.answer(), true))
            }
            None => self.attempt.as_ref().map(|attempt| (attempt.given.clone(), self.is_solved())),
        }
    }

    fn ask(&mut self, id: QuestionId, events: &mut Events) {
        (self.id, self.question, self.attempt, self.credit) = (id, id.question(), None, Credit::Undecided);
        (self.lines_shown, self.animation_ticks_left, self.wants_next) = (0, 0, false);
        self.presenting = self.presenting.map(|_| 0);
        if self.is_fresh {
            // The opening question was never seen, so the plan starts again.
            self.plan = Plan::new(self.plan.seed);
        }
        self.plan.note_asked(id.kind);
        self.begin(events);
    }

    fn take_answer(&mut self, text: &str, events: &mut Events) -> Result<(), Problem> {
        let given = answers::read(text, self.id.kind.unknowns())?;
        let verdict = self.question.mark(&given);
        let is_right = matches!(verdict, Marking::Right(_));
        if is_right {
            events.emit_line(EventKind::Solved, "Right.");
        } else {
            events.emit_line(EventKind::Missed, verdict.feedback());
        }
        self.attempt = Some(Attempt { given, verdict });
        self.animation_ticks_left = if is_right { ANIMATION_TICKS } else { 0 };
        self.score(is_right, events);
        Ok(())
    }

    fn score(&mut self, is_unaided: bool, events: &mut Events) {
        if self.credit != Credit::Undecided {
            return;
        }
        self.tried += 1;
        self.credit = self.plan.score(self.id, is_unaided, events);
        if self.credit == Credit::CompletedTopic {
            events.emit(EventKind::Won);
        }
    }

    fn take_help(&mut self, events: &mut Events) {
        events.emit(EventKind::Changed);
        self.score(false, events);
    }
}

impl Scene for Practice {
    fn begin(&self, events: &mut Events) {
        events.emit_line(EventKind::Message, format!("{}: {}", self.id, self.question.text(Notation::Paper)));
    }

    fn allows(&self, step: &Step) -> bool {
        let Some(Action::Own(step)) = step.action() else { return false };
        let has_more_lines = || self.lines_shown < self.question.solution().line_count();
        !matches!(step, &PracticeStep::Hint) || (!self.is_solved() && has_more_lines())
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        let Some(Action::Own(step)) = step.action() else { return Ok(()) };
        match step {
            PracticeStep::Ask(id) => self.ask(*id, events),
            PracticeStep::Answer(text) => self.take_answer(text, events)?,
            PracticeStep::Next => {
                self.wants_next = true;
                events.emit(EventKind::Requested);
            }
            PracticeStep::Hint => {
                self.lines_shown += 1;
                self.take_help(events);
            }
            PracticeStep::LookUp => self.take_help(events),
        }
        self.is_fresh = false;
        Ok(())
    }

    fn poll_tasks(&mut self, _: &TaskRunner, records: &Records) -> Option<Step> {
        self.plan.sync_with(records);
        if self.wants_next {
            Some(PracticeStep::Ask(self.plan.next()).into())
        } else if self.is_fresh && self.plan.first(records) != self.id {
            Some(PracticeStep::Ask(self.plan.first(records)).into())
        } else {
            None
        }
    }

    fn advance(&mut self, ticks: u32, _: &mut Events) -> Result<(), Problem> {
        self.animation_ticks_left = self.animation_ticks_left.saturating_sub(ticks);
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.animation_ticks_left > 0 { Motion::Moving } else { Motion::Resting }
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        let page = PracticePage::new(self, view);
        if !view.is_thumbnail {
            page.draw_text(pen, self, view.pointer);
        }
        let ticks_left = if view.is_still { 0.0 } else { f64::from(self.animation_ticks_left) - view.blend };
        if self.id.kind == QuestionKind::Clip {
            clip_picture::draw(pen, self, &page);
        } else {
            picture::draw(pen, self, &page, 1.0 - ticks_left / f64::from(ANIMATION_TICKS));
        }
    }

    fn framing(&self) -> Framing {
        Framing { presented_lines: self.presenting, ..Framing::DEFAULT }
    }

    fn handle_gesture(&mut self, gesture: Gesture, _: View) -> Option<Reply> {
        let Gesture::Present(lines) = gesture else { return None };
        self.presenting = lines;
        (lines? > self.lines_shown).then_some(Reply::Step(PracticeStep::Hint.into()))
    }

    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        // The label includes the answer, because a screen reader does not repeat text that is unchanged.
        let in_words = |attempt: &Attempt| {
            format!("{}: {}", Notation::Screen.list(&attempt.given), attempt.verdict.feedback())
        };
        let feedback =
            self.attempt.as_ref().filter(|_| self.presenting.is_none()).map(in_words).unwrap_or_default();
        let mut accessible_labels = vec![
            AccessibleLabel::live(self.question.text(Notation::Screen)),
            AccessibleLabel::live(feedback),
        ];
        let as_label =
            if self.lines() == usize::MAX { AccessibleLabel::plain } else { AccessibleLabel::live };
        accessible_labels
            .extend(self.question.solution().sentences().into_iter().take(self.lines()).map(as_label));
        accessible_labels
    }

    fn panel(&self, view: View, _: &Records) -> Panel {
        let page = PracticePage::new(self, view);
        match self.presenting {
            Some(lines) => presenting::panel(
                lines,
                self.question.solution().line_count(),
                page.solution_text[0],
                vec![panel::skip()],
            ),
            None => panel::describe(self, &page),
        }
    }

    fn state(&self) -> Box<RawValue> {
        #[derive(Serialize)]
        struct State {
            #[serde(flatten)]
            question: Fields,
            result: Option<&'static str>,
            slip: Option<&'static str>,
        }
        let verdict = self.attempt.as_ref().map(|attempt| &attempt.verdict);
        json(&State {
            question: Fields::new(self.id, &self.question),
            result: verdict.map(Marking::result),
            slip: verdict.and_then(Marking::slip),
        })
    }

    fn summary(&self) -> String {
        format!("{} tried, now {}", self.tried, self.id.kind.name())
    }

    fn progress(&self) -> Progress {
        Progress { is_begun: self.tried > 0, ..Progress::default() }
    }
}
