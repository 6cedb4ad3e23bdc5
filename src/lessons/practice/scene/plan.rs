//! Which question comes next, and what the records say of each kind.

use super::Standing;
use crate::framework::random::Random;
use crate::framework::text::Named;
use crate::framework::{Events, Records, Score};
use crate::lessons::practice::{QuestionId, QuestionKind};

/// So many right in a row tick a kind off.
pub const NEEDED: u32 = 3;
/// After how many questions a kind comes back.
const USUAL_WAIT: u32 = 4;
const WAIT_AFTER_A_MISS: u32 = 2;

pub struct Plan {
    pub seed: u32,
    asked: u32,
    /// In the order of the kinds.
    topics: Vec<Topic>,
}

#[derive(Clone, Copy)]
pub struct Topic {
    /// A question of this kind that has never been counted.
    pub unseen: QuestionId,
    /// From the records: right in a row, or all that is needed once it has been ticked off.
    pub done: u32,
    /// The count of questions at which it may come again.
    due: u32,
    was_missed: bool,
}

/// It is stored, so it must never change. A score is 0 if it counts towards a tick, and else 1.
fn score_name(kind: QuestionKind) -> String {
    format!("practice.{}", kind.name())
}

fn done(records: &Records, kind: QuestionKind) -> u32 {
    let tally = records.get(&score_name(kind)).unwrap_or_default();
    if tally.best_streak >= NEEDED { NEEDED } else { tally.streak }
}

pub fn line_of_records(records: &Records) -> Option<String> {
    let ticked = QuestionKind::usual().filter(|&kind| done(records, kind) == NEEDED).count();
    let has_begun = QuestionKind::all().any(|kind| records.count(&score_name(kind)) > 0);
    has_begun.then(|| format!("{ticked} of {} kinds ticked off", QuestionKind::usual().count()))
}

pub fn goal(records: &Records) -> Option<String> {
    let kind = QuestionKind::all().find(|&kind| done(records, kind) < NEEDED)?;
    line_of_records(records).map(|_| format!("Tick off {}", kind.name()))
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
        self.in_rotation().all(|topic| topic.done == NEEDED)
    }

    pub fn follow(&mut self, records: &Records) {
        for (topic, kind) in self.topics.iter_mut().zip(QuestionKind::all()) {
            (topic.done, topic.unseen) = (done(records, kind), unseen(records, kind, self.seed, self.asked));
        }
    }

    /// What to begin with, after all that was done before.
    pub fn first(&self, records: &Records) -> QuestionId {
        let mut plan = Self::new(self.seed);
        plan.follow(records);
        plan.next()
    }

    /// A missed kind once it is due, and else the easiest that is due and not ticked off. When all
    /// are ticked off, they take turns.
    pub fn next(&self) -> QuestionId {
        let is_all_done = self.is_all_done();
        let rank = |topic: &&Topic| {
            let is_urgent = topic.was_missed && topic.due <= self.asked;
            let turn = if is_all_done { topic.due } else { topic.due.max(self.asked) };
            (!is_urgent, topic.done == NEEDED, turn)
        };
        self.in_rotation().min_by_key(rank).unwrap_or(&self.topics[0]).unseen
    }

    pub fn note_asked(&mut self, kind: QuestionKind) {
        let topic = &mut self.topics[kind as usize];
        (topic.due, topic.was_missed) = (self.asked + USUAL_WAIT, false);
        self.asked += 1;
    }

    /// For the question that was asked last.
    pub fn score(&mut self, id: QuestionId, is_clean: bool, events: &mut Events) -> Standing {
        events.score(score_name(id.kind), i32::from(!is_clean)).once_for(id);
        let topic = &mut self.topics[id.kind as usize];
        if !is_clean {
            (topic.due, topic.was_missed) = (self.asked - 1 + WAIT_AFTER_A_MISS, true);
            Standing::Spoiled
        } else if topic.done + 1 == NEEDED {
            Standing::TickedOff
        } else {
            Standing::Clean
        }
    }
}
