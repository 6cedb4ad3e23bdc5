//! Which columns hold the questions, and which the answers to each. Where that is unclear, it refuses.

use super::head::{Head, has_id};
use super::headers::{Words, plain, some_of};
use crate::lessons::practice::QuestionId;
use crate::text::{Problem, answers, listed, problem, quoted};

/// A place for one answer in each row.
pub struct Slot {
    pub question: Source,
    /// One column, or one for each number with that number's name.
    pub answer: Vec<(usize, Option<String>)>,
    /// Those of its key, its score and the like.
    pub others: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Column(usize),
    Header(QuestionId),
}

impl Slot {
    pub fn has(&self, column: usize) -> bool {
        matches!(self.question, Source::Column(own) if own == column)
            || self.answer.iter().any(|&(own, _)| own == column)
            || self.others.contains(&column)
    }

    pub fn describe(&self, names: &[String]) -> String {
        let answer =
            listed(&self.answer.iter().map(|&(column, _)| quoted(&names[column])).collect::<Vec<_>>());
        match self.question {
            Source::Column(column) => {
                format!("Read questions from {}, and their answers from {answer}.", quoted(&names[column]))
            }
            Source::Header(id) => format!("Read the answers to {id} from {answer}."),
        }
    }
}

/// `chosen` is the header that `--answers` gives.
pub fn slots(head: &Head, chosen: Option<&str>) -> Result<Vec<Slot>, Problem> {
    let columns = Columns { head, words: Words::of_all(&head.names) };
    let chosen = chosen.map(|name| columns.called(name)).transpose()?;
    if head.has_ids_in_header {
        columns.by_headers(chosen.as_deref())
    } else {
        columns.by_cells(chosen.as_deref())
    }
}

struct Columns<'a> {
    head: &'a Head,
    words: Vec<Words>,
}

impl Columns<'_> {
    fn all(&self, fits: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.words.len()).filter(|&column| fits(column)).collect()
    }

    fn name(&self, column: usize) -> String {
        quoted(&self.head.names[column])
    }

    /// `Antwort` also serves for `Antwort 1` and `Antwort 2`.
    fn called(&self, name: &str) -> Result<Vec<usize>, Problem> {
        let words = Words::of(name);
        if words.begins_as_key() || (words.names_key() && words.is_short()) {
            return Err(problem!(
                "--answers: {} is a column of keys. If the students wrote it, rename it",
                quoted(name)
            ));
        }
        let mut found = self.all(|column| plain(&self.head.names[column]) == plain(name));
        if found.is_empty() {
            found = self.all(|column| self.words[column].without_numbers() == words);
        }
        if found.is_empty() {
            return Err(problem!(
                "--answers: no column is called {}. They are {}",
                quoted(name),
                some_of(&self.head.names)
            ));
        }
        Ok(found)
    }

    /// Ids stand among the words of the headers.
    fn by_headers(&self, chosen: Option<&[usize]>) -> Result<Vec<Slot>, Problem> {
        let mut groups: Vec<(QuestionId, Vec<usize>)> = Vec::new();
        for column in self.all(|column| has_id(&self.head.names[column])) {
            let id = QuestionId::in_cell(&self.head.names[column])
                .map_err(|problem| problem.at(self.name(column)))?;
            match groups.iter_mut().find(|(other, _)| *other == id) {
                Some((_, group)) => group.push(column),
                None => groups.push((id, vec![column])),
            }
        }
        let slot = |(id, group): (QuestionId, Vec<usize>)| {
            // The question's own text may have any word in it, so only what sets a column apart counts.
            let in_group: Vec<&Words> = group.iter().map(|&column| &self.words[column]).collect();
            let own = |column: usize| match &self.words[column] {
                words if group.len() == 1 && words.is_short() => words.clone(),
                words => words.beyond(&in_group),
            };
            let is_answer = |column: &usize| match chosen {
                Some(chosen) if group.iter().any(|column| chosen.contains(column)) => chosen.contains(column),
                _ if self.words[*column].begins_as_key() => false,
                _ => !own(*column).names_key() && !own(*column).names_detail(),
            };
            let (candidates, others): (Vec<usize>, _) = group.iter().copied().partition(is_answer);
            Ok(Slot {
                question: Source::Header(id),
                answer: self.answer_among(&candidates, &id.to_string(), own)?,
                others,
            })
        };
        groups.into_iter().map(slot).collect()
    }

    /// Ids stand in the cells, and each column of them has its answers beside it.
    fn by_cells(&self, chosen: Option<&[usize]>) -> Result<Vec<Slot>, Problem> {
        let candidates =
            chosen.map_or_else(|| self.all(|column| self.words[column].names_answer()), Vec::from);
        let questions = self.question_columns(&candidates);
        let is_detail = |column: usize| {
            let words = &self.words[column];
            words.names_key() || words.names_answer() || (words.names_detail() && words.number().is_some())
        };
        let mut slots = Vec::new();
        for &question in &questions {
            let is_own = |column: usize| self.owner(column, &questions, &candidates) == question;
            let own = self.all(|column| candidates.contains(&column) && is_own(column));
            let answer =
                self.answer_among(&own, &self.name(question), |column| self.words[column].clone())?;
            slots.push(Slot {
                question: Source::Column(question),
                answer,
                others: self.all(|column| is_detail(column) && is_own(column)),
            });
        }
        if slots.is_empty() {
            return Err(problem!("no column holds questions' ids, such as forward-48213"));
        }
        Ok(slots)
    }

    /// Those with ids in them, and failing that the one that is called a question.
    fn question_columns(&self, answers: &[usize]) -> Vec<usize> {
        let is_named = |column: usize| self.words[column].names_question();
        let mut found =
            self.all(|column| !answers.contains(&column) && self.ids(column).any(|id| id.is_some()));
        for place in (1..found.len()).rev() {
            if self.is_repeat(found[place - 1], found[place], answers) {
                found.remove(place);
            }
        }
        // A remark may mention a question, but has no answer after it.
        if found.iter().any(|&column| is_named(column)) {
            found.retain(|&column| {
                is_named(column) || (answers.len() > 1 && answers.iter().any(|&answer| answer > column))
            });
        }
        // `Question 3` may have no id in the first rows, and yet have its `Response 3`.
        let is_unpaired =
            |column: usize| self.shares_number(column, answers) && !self.shares_number(column, &found);
        let unpaired = self.all(|column| is_named(column) && is_unpaired(column));
        found.extend(unpaired);
        if found.is_empty() {
            found = self.all(|column| self.words[column].is_just("question"));
        }
        if found.is_empty() {
            found.extend(self.all(is_named).first());
        }
        found.sort_unstable();
        found
    }

    /// What a column holds in each of the first rows.
    fn ids(&self, column: usize) -> impl Iterator<Item = Option<QuestionId>> {
        self.head.sample.iter().map(move |row| QuestionId::in_cell(row.get(column)?).ok())
    }

    /// Whether a column only repeats an earlier one's ids, as a question's text does.
    fn is_repeat(&self, earlier: usize, column: usize, answers: &[usize]) -> bool {
        self.ids(column).zip(self.ids(earlier)).all(|(id, other)| id.is_none() || id == other)
            && !answers.iter().any(|answer| (earlier..column).contains(answer))
            && self.words[column].number() == self.words[earlier].number()
    }

    /// Whether its header has a number, which one of the others has too.
    fn shares_number(&self, column: usize, others: &[usize]) -> bool {
        let number = self.words[column].number();
        number.is_some() && others.iter().any(|&other| self.words[other].number() == number)
    }

    /// The question that a column goes with: the one with its number, or else the one beside it.
    fn owner(&self, column: usize, questions: &[usize], answers: &[usize]) -> usize {
        let by_number = questions.iter().find(|&&question| self.shares_number(column, &[question]));
        let beside = if answers.first().is_some_and(|first| *first < questions[0]) {
            questions.iter().find(|&&question| question > column).or(questions.last())
        } else {
            questions.iter().rfind(|&&question| question < column)
        };
        *by_number.or(beside).unwrap_or(&questions[0])
    }

    fn answer_among(
        &self,
        candidates: &[usize],
        question: &str,
        words: impl Fn(usize) -> Words,
    ) -> Result<Vec<(usize, Option<String>)>, Problem> {
        let plain: Vec<usize> = candidates
            .iter()
            .copied()
            .filter(|&column| plain(&self.head.names[column]) == "answer")
            .collect();
        let mut parts: Vec<String> =
            candidates.iter().filter_map(|&column| Some(answers::meaning(&words(column).part()?))).collect();
        parts.sort_unstable();
        parts.dedup();
        match (candidates, &plain[..]) {
            (&[column], _) | (_, &[column]) => Ok(vec![(column, None)]),
            ([], _) => Err(problem!(
                "no column holds the students' answers to {question}: name it with --answers. They are {}",
                some_of(&self.head.names)
            )),
            _ if parts.len() == candidates.len() => {
                Ok(candidates.iter().map(|&column| (column, words(column).part())).collect())
            }
            _ => Err(problem!(
                "the answer to {question} could be in {} or {}: name one with --answers",
                self.name(candidates[0]),
                self.name(candidates[1])
            )),
        }
    }
}
