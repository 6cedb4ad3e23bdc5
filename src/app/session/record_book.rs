use crate::framework::{Records, Score, Status, Tone};

/// The records, and the scores that are not yet written to disk.
#[derive(Default)]
pub struct RecordBook {
    pub records: Records,
    pub unwritten: Vec<Score>,
}

impl RecordBook {
    pub(super) fn enter(&mut self, score: Score) {
        if !self.records.has_counted(&score) {
            self.records.add(score.clone());
            self.unwritten.push(score);
        }
    }

    pub(super) fn is_beaten_by(&self, score: &Score) -> bool {
        self.records.get(&score.name).is_some_and(|tally| score.value < tally.best)
    }

    /// Describes how a score compares with earlier ones.
    pub(super) fn remark_on(&self, score: &Score, in_words: fn(i32) -> String) -> Status {
        if self.records.has_counted(score) {
            return Tone::Plain.says("This game is already in your records");
        }
        let Some(tally) = self.records.get(&score.name) else {
            return Tone::Plain.says("First record set!");
        };
        match score.value.cmp(&tally.best) {
            std::cmp::Ordering::Less => {
                Tone::Good.says(format!("New best! The old one was {}", in_words(tally.best)))
            }
            std::cmp::Ordering::Equal => Tone::Plain.says("Equal to your best"),
            std::cmp::Ordering::Greater => Tone::Plain.says(format!("Your best is {}", in_words(tally.best))),
        }
    }

    /// Replaces the records with those on disk, which another window may have added to. Unwritten scores are kept.
    pub fn replace(&mut self, stored: Records) {
        self.records = stored;
        for score in &self.unwritten {
            self.records.add(score.clone());
        }
    }
}
