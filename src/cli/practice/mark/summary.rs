//! How the class did, by kind and by slip.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use crate::lessons::practice::marking::Marking;
use crate::lessons::practice::{QuestionId, QuestionKind};
use crate::text::{Named, counted, listed};

const IDS_IN_SUMMARY: usize = 5;
const SLIPS_IN_SUMMARY: usize = 5;

#[derive(Clone, Copy, Default)]
struct Counts {
    all: u64,
    right: u64,
    unreadable: u64,
}

#[derive(Default)]
pub struct Summary {
    /// These come last.
    pub notes: Vec<String>,
    total: Counts,
    /// Of wrong answers, and on no sheet.
    doubtful_ids: BTreeSet<String>,
    kinds: BTreeMap<QuestionKind, Counts>,
    /// By the kind, the slip's name and its advice.
    slips: BTreeMap<(QuestionKind, &'static str, &'static str), u64>,
}

impl Summary {
    pub fn count(&mut self, id: Option<QuestionId>, verdict: Option<&Marking>) {
        if matches!(verdict, Some(Marking::Wrong { .. })) && self.doubtful_ids.len() < IDS_IN_SUMMARY {
            self.doubtful_ids.extend(id.filter(|id| !id.could_be_on_a_sheet()).map(|id| id.to_string()));
        }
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
            writeln!(out, "The commonest slips:")?;
        }
        for ((kind, name, advice), count) in slips.into_iter().take(SLIPS_IN_SUMMARY) {
            writeln!(out, "  {count:>width$} {name}, in {}. {advice}", kind.name())?;
        }
        if !self.doubtful_ids.is_empty() {
            writeln!(
                out,
                "Was each id copied rightly? No sheet has {}.",
                listed(&Vec::from_iter(self.doubtful_ids.iter().cloned()))
            )?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{note}"))
    }
}
