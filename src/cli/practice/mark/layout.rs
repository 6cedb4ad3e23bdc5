//! Finds the columns that hold the questions and their answers. An ambiguous layout is an error.

use std::collections::{BTreeSet, HashMap};

use super::head::{Head, MOODLE_ADVICE, has_id};
use super::headers::{Words, is_called, list_names, plain};
use crate::framework::text::{Problem, is_plain_number, listed, problem, quoted};
use crate::lessons::answers;
use crate::lessons::practice::QuestionId;

type ColumnSet = BTreeSet<usize>;

/// The columns that hold one question and its answer in each row.
pub struct Slot {
    pub question: Source,
    /// One column for the whole answer, or one column for each component, with the component's name.
    pub answer: Vec<(usize, Option<String>)>,
    /// Related columns, such as the answer key and the score.
    pub others: Vec<usize>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Column(usize),
    Header(QuestionId),
}

impl Slot {
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        let question = if let Source::Column(column) = self.question { Some(column) } else { None };
        self.answer.iter().map(|&(column, _)| column).chain(question).chain(self.others.iter().copied())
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
        columns.by_headers(chosen.as_ref())
    } else {
        columns.by_cells(chosen.as_ref())
    }
}

struct Columns<'a> {
    head: &'a Head,
    words: Vec<Words>,
}

impl Columns<'_> {
    fn all(&self, fits: impl Fn(usize) -> bool) -> ColumnSet {
        (0..self.words.len()).filter(|&column| fits(column)).collect()
    }

    fn name(&self, column: usize) -> String {
        quoted(&self.head.names[column])
    }

    /// Finds the columns with this name. `Antwort` also matches `Antwort 1` and `Antwort 2`.
    fn called(&self, name: &str) -> Result<ColumnSet, Problem> {
        let words = Words::of(name);
        if words.starts_like_key() || (words.names_key() && words.is_short()) {
            return Err(problem!(
                "--answers: {} looks like the answer key. If the students wrote it, rename it",
                quoted(name)
            ));
        }
        let mut found = self.all(|column| is_called(&self.head.names[column], name));
        if found.is_empty() {
            found = self.all(|column| self.words[column].without_numbers() == words);
        }
        if found.is_empty() {
            return Err(problem!(
                "--answers: no column is called {}. They are {}",
                quoted(name),
                list_names(&self.head.names)
            ));
        }
        Ok(found)
    }

    /// Finds the slots when the question ids are in the headers.
    fn by_headers(&self, chosen: Option<&ColumnSet>) -> Result<Vec<Slot>, Problem> {
        let mut groups: Vec<(QuestionId, Vec<usize>)> = Vec::new();
        let mut indices = HashMap::new();
        for column in self.all(|column| has_id(&self.head.names[column])) {
            let id = QuestionId::in_cell(&self.head.names[column])
                .map_err(|problem| problem.at(self.name(column)))?;
            let index = *indices.entry(id).or_insert(groups.len());
            if index == groups.len() {
                groups.push((id, Vec::new()));
            }
            groups[index].1.push(column);
        }
        let slot = |(id, group): (QuestionId, Vec<usize>)| {
            // A question's text may contain any word, so only the words that differ within the group count.
            let in_group: Vec<&Words> = group.iter().map(|&column| &self.words[column]).collect();
            let own = |column: usize| match &self.words[column] {
                words if group.len() == 1 && words.is_short() => words.clone(),
                words => words.not_shared_with(&in_group),
            };
            let is_answer = |column: &usize| match chosen {
                Some(chosen) if group.iter().any(|column| chosen.contains(column)) => chosen.contains(column),
                _ if self.words[*column].starts_like_key() => false,
                _ => !own(*column).names_key() && !own(*column).names_detail(),
            };
            let (candidates, mut others): (Vec<usize>, _) = group.iter().copied().partition(is_answer);
            // Canvas follows each question with a column whose header is the question's maximum score.
            let is_points =
                |column: &usize| self.head.names.get(*column).is_some_and(|name| is_plain_number(name));
            others.extend(group.iter().map(|column| column + 1).filter(is_points));
            Ok(Slot {
                question: Source::Header(id),
                answer: self.answer_among(&candidates, &id.to_string(), own)?,
                others,
            })
        };
        groups.into_iter().map(slot).collect()
    }

    /// Finds the slots when the ids are in the cells. Each column of ids has its answers beside it.
    fn by_cells(&self, chosen: Option<&ColumnSet>) -> Result<Vec<Slot>, Problem> {
        let mut answers =
            chosen.cloned().unwrap_or_else(|| self.all(|column| self.words[column].names_answer()));
        let with_ids = self.all(|column| self.ids(column).any(|id| id.is_some()));
        // A quiz may ask for the id in one response, and for the answer in the next.
        let questions = if !with_ids.is_empty() && with_ids.is_subset(&answers) && with_ids != answers {
            answers.retain(|column| !with_ids.contains(column));
            with_ids.into_iter().collect()
        } else {
            self.question_columns(with_ids.difference(&answers).copied().collect(), &answers)
        };
        if questions.is_empty() {
            return Err(problem!("no column holds a question's id such as forward-48213. {MOODLE_ADVICE}"));
        }

        // A column belongs to the question with the same number, or else to the question beside it.
        let by_number: HashMap<u32, usize> = questions
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(index, &column)| Some((self.words[column].number()?, index)))
            .collect();
        let are_answers_first = answers.first().is_some_and(|first| *first < questions[0]);
        let mut groups = vec![(Vec::new(), Vec::new()); questions.len()];
        for (column, words) in self.words.iter().enumerate() {
            let before = questions.partition_point(|&question| question < column);
            let beside =
                if are_answers_first { before.min(questions.len() - 1) } else { before.saturating_sub(1) };
            let numbered = words.number().and_then(|number| by_number.get(&number));
            let (candidates, others) = &mut groups[*numbered.unwrap_or(&beside)];
            if answers.contains(&column) {
                candidates.push(column);
            } else if words.names_key()
                || words.names_answer()
                || (words.number().is_some() && (words.names_detail() || numbered.is_some()))
            {
                others.push(column);
            }
        }
        let slot = |(question, (candidates, others)): (usize, (Vec<usize>, _))| {
            let answer =
                self.answer_among(&candidates, &self.name(question), |column| self.words[column].clone())?;
            Ok(Slot { question: Source::Column(question), answer, others })
        };
        questions.into_iter().zip(groups).map(slot).collect()
    }

    /// Selects the question columns from those `found` to hold ids. If there are none, it uses the header names.
    fn question_columns(&self, mut found: Vec<usize>, answers: &ColumnSet) -> Vec<usize> {
        let is_named = |column: usize| self.words[column].names_question();
        found.dedup_by(|column, earlier| self.is_repeat(*earlier, *column, answers));
        // A column of remarks may mention an id, but no answer column follows it.
        if found.iter().any(|&column| is_named(column)) {
            found.retain(|&column| is_named(column) || (answers.len() > 1 && answers.last() > Some(&column)));
        }
        // `Question 3` counts if there is a `Response 3`, even if it has no id in the sampled rows.
        let number = |column: &usize| self.words[*column].number();
        let mut unpaired: BTreeSet<u32> = answers.iter().filter_map(number).collect();
        found.iter().filter_map(number).for_each(|paired| _ = unpaired.remove(&paired));
        found.extend(
            self.all(|column| is_named(column) && number(&column).is_some_and(|own| unpaired.contains(&own))),
        );
        if found.is_empty() {
            found.extend(self.all(|column| self.words[column].is_just("question")));
        }
        if found.is_empty() {
            found.extend(self.all(is_named).first());
        }
        found.sort_unstable();
        found
    }

    /// The id that a column holds in each of the sampled rows.
    fn ids(&self, column: usize) -> impl Iterator<Item = Option<QuestionId>> {
        self.head.sample.iter().map(move |row| QuestionId::in_cell(row.get(column)?).ok())
    }

    /// Whether a column only repeats an earlier one's ids, as a question's text does.
    fn is_repeat(&self, earlier: usize, column: usize, answers: &ColumnSet) -> bool {
        self.ids(column).zip(self.ids(earlier)).all(|(id, other)| id.is_none() || id == other)
            && answers.range(earlier..column).next().is_none()
            && self.words[column].number() == self.words[earlier].number()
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
        let mut parts: Vec<String> = candidates
            .iter()
            .filter_map(|&column| Some(answers::canonical_name(&words(column).part()?)))
            .collect();
        parts.sort_unstable();
        parts.dedup();
        match (candidates, &plain[..]) {
            (&[column], _) | (_, &[column]) => Ok(vec![(column, None)]),
            ([], _) => Err(problem!(
                "no column holds the students' answers to {question}: name it with --answers. They are {}",
                list_names(&self.head.names)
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
