//! Summarises the class's results by kind of question and by mistake.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::framework::text::{Named, counted};
use crate::lessons::practice::marking::Marking;
use crate::lessons::practice::{QuestionId, QuestionKind};

const IDS_IN_SUMMARY: usize = 100;
const SLIPS_IN_SUMMARY: usize = 5;

#[derive(Clone, Copy, Default)]
struct Counts {
    all: u64,
    right: u64,
    unreadable: u64,
}

#[derive(Default)]
pub struct Summary {
    /// These notes are printed last.
    pub notes: Vec<String>,
    total: Counts,
    mistyped_ids: Vec<String>,
    kinds: BTreeMap<QuestionKind, Counts>,
    /// Counts of mistakes, keyed by the kind of question, the mistake's name and its advice.
    slips: BTreeMap<(QuestionKind, &'static str, &'static str), u64>,
}

impl Summary {
    pub fn count(&mut self, id: Option<QuestionId>, verdict: Option<&Marking>) {
        let kind = id.map(|id| id.kind);
        let of_kind = kind.map(|kind| self.kinds.entry(kind).or_default());
        for counts in of_kind.into_iter().chain([&mut self.total]) {
            counts.all += 1;
            counts.right += u64::from(matches!(verdict, Some(Marking::Right(_))));
            counts.unreadable += u64::from(verdict.is_none());
        }
        if let (Some(kind), Some(Marking::Slipped(slip))) = (kind, verdict) {
            *self.slips.entry((kind, slip.name, slip.advice)).or_default() += 1;
        }
    }

    pub fn note_mistyped_id(&mut self, line: impl FnOnce() -> String) {
        match self.mistyped_ids.len() {
            ..IDS_IN_SUMMARY => self.mistyped_ids.push(line()),
            IDS_IN_SUMMARY => self.mistyped_ids.push("There are more unknown ids.".to_owned()),
            _ => {}
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Counts { all, right, unreadable } = self.total;
        let wrong = all - right - unreadable;
        writeln!(out, "{}: {right} right, {wrong} wrong, {unreadable} unreadable.", counted(all, "row"))?;
        let width = all.to_string().len();
        for (kind, Counts { all, right, .. }) in &self.kinds {
            let percent = (100 * right + all / 2) / all;
            writeln!(out, "  {:<9} {right:>width$} of {all:<width$} right, {percent:>3}%", kind.name())?;
        }
        let mut slips: Vec<_> = self.slips.iter().collect();
        slips.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        if !slips.is_empty() {
            writeln!(out, "The most common mistakes:")?;
        }
        for ((kind, name, advice), count) in slips.into_iter().take(SLIPS_IN_SUMMARY) {
            writeln!(out, "  {count:>width$} {name}, in {}. {advice}", kind.name())?;
        }
        self.mistyped_ids.iter().chain(&self.notes).try_for_each(|note| writeln!(out, "{note}"))
    }
}
