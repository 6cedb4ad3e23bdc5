//! Chooses the next question, and reads each topic's progress from the records.

use super::steps::PracticeStep;
use super::{Credit, DESCRIPTOR};
use crate::framework::random::Random;
use crate::framework::text::{Named, capitalized};
use crate::framework::{Command, Events, Records, Score, Step, Widget};
use crate::lessons::practice::{QuestionId, QuestionKind};

/// This many right answers in a row complete a topic.
pub const STREAK_NEEDED: u32 = 3;
/// A topic is due again after this many questions.
const DEFAULT_WAIT: u32 = 4;
const WAIT_AFTER_A_MISS: u32 = 2;

pub struct Plan {
    pub seed: u32,
    asked: u32,
    /// One topic for each [`QuestionKind`], in the same order.
    topics: Vec<Topic>,
}

#[derive(Clone, Copy)]
pub struct Topic {
    /// A question of this kind that has never been counted.
    pub unseen: QuestionId,
    /// The current streak of right answers in the records. It stays at its maximum once the topic is complete.
    pub done: u32,
    /// The topic is due again when this many questions have been asked.
    due: u32,
    was_missed: bool,
}

/// This name is stored, so it must never change. A score is 0 for an unaided right answer, and 1 otherwise.
fn score_name(kind: QuestionKind) -> String {
    format!("practice.{}", kind.name())
}

fn done(records: &Records, kind: QuestionKind) -> u32 {
    let tally = records.get(&score_name(kind)).unwrap_or_default();
    if tally.best_streak >= STREAK_NEEDED { STREAK_NEEDED } else { tally.streak }
}

pub fn records_summary(records: &Records) -> Option<String> {
    let completed = QuestionKind::all().filter(|&kind| done(records, kind) == STREAK_NEEDED).count();
    let has_begun = QuestionKind::all().any(|kind| records.count(&score_name(kind)) > 0);
    has_begun.then(|| format!("{completed} of {} topics complete", QuestionKind::all().count()))
}

/// A button that asks a question on the first incomplete topic.
pub fn goal(records: &Records) -> Option<Widget> {
    let kind = QuestionKind::all().find(|&kind| done(records, kind) < STREAK_NEEDED)?;
    let steps = vec![Step::Open(&DESCRIPTOR), PracticeStep::Ask(unseen(records, kind, 0, 0)).into()];
    records_summary(records)
        .map(|_| Widget::goal(format!("Practise {}", capitalized(kind.name())), Command::Steps(steps)))
}

fn unseen(records: &Records, kind: QuestionKind, seed: u32, asked: u32) -> QuestionId {
    let mut random = Random::new(u64::from(asked) << 35 | (kind as u64) << 32 | u64::from(seed));
    loop {
        let id = QuestionId { kind, number: random.whole(100_000, 9_999_999) as u32 };
        if !records.has_counted(&Score { name: score_name(kind), value: 0, game: Some(id.to_string()) }) {
            return id;
        }
    }
}

impl Plan {
    pub fn new(seed: u32) -> Self {
        let topic = |kind| Topic {
            unseen: unseen(&Records::default(), kind, seed, 0),
            done: 0,
            due: 0,
            was_missed: false,
        };
        Self { seed, asked: 0, topics: QuestionKind::all().map(topic).collect() }
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    fn in_rotation(&self) -> impl Iterator<Item = &Topic> {
        QuestionKind::usual().map(|kind| &self.topics[kind as usize])
    }

    pub fn is_all_done(&self) -> bool {
        self.in_rotation().all(|topic| topic.done == STREAK_NEEDED)
    }

    pub fn sync_with(&mut self, records: &Records) {
        for (topic, kind) in self.topics.iter_mut().zip(QuestionKind::all()) {
            (topic.done, topic.unseen) = (done(records, kind), unseen(records, kind, self.seed, self.asked));
        }
    }

    /// The opening question, given the records of earlier practice.
    pub fn first(&self, records: &Records) -> QuestionId {
        let mut plan = Self::new(self.seed);
        plan.sync_with(records);
        plan.next()
    }

    /// Chooses a missed topic once it is due, or else the easiest incomplete topic that is due. When all
    /// are complete, they take turns.
    pub fn next(&self) -> QuestionId {
        let is_all_done = self.is_all_done();
        let rank = |topic: &&Topic| {
            let is_urgent = topic.was_missed && topic.due <= self.asked;
            let turn = if is_all_done { topic.due } else { topic.due.max(self.asked) };
            (!is_urgent, topic.done == STREAK_NEEDED, turn)
        };
        self.in_rotation().min_by_key(rank).unwrap_or(&self.topics[0]).unseen
    }

    pub fn note_asked(&mut self, kind: QuestionKind) {
        let topic = &mut self.topics[kind as usize];
        (topic.due, topic.was_missed) = (self.asked + DEFAULT_WAIT, false);
        self.asked += 1;
    }

    /// Scores the question that was asked last.
    pub fn score(&mut self, id: QuestionId, is_unaided: bool, events: &mut Events) -> Credit {
        events.score(score_name(id.kind), i32::from(!is_unaided)).once_for(id);
        let topic = &mut self.topics[id.kind as usize];
        if !is_unaided {
            (topic.due, topic.was_missed) = (self.asked - 1 + WAIT_AFTER_A_MISS, true);
            Credit::Lost
        } else if topic.done + 1 == STREAK_NEEDED {
            Credit::CompletedTopic
        } else {
            Credit::Unaided
        }
    }
}
