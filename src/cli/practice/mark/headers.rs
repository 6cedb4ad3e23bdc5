//! Classifies a column by the words in its header.

use crate::framework::text::{Problem, first_few, problem, quoted, tidy};
use crate::lessons::answers;

const ANSWER_WORDS: &str = "answer response reply submission";
const KEY_WORDS: &str = "right correct expected solution solutions key keys model true reference official sample \
                       best ideal accepted teacher instructor tutor lecturer lösung richtige";
/// These words mark a column that describes an answer but does not contain it.
const DETAIL_WORDS: &str =
    "score points mark marks grade feedback comment comments time date id status type result count";
const COMPONENT_WORDS: &str = "x y w h a b c d xmin xmax ymin ymax x1 y1 x2 y2";
const NAME_WORDS: &str =
    "name surname forename firstname lastname vorname nachname nom prénom nombre apellido apellidos";
const ACCOUNT_WORDS: &str = "email mail username login id number matriculation matrikelnummer";
/// With one of these words, as in `Quiz name`, a name or an id does not belong to a person.
const NON_PERSON_WORDS: &str = "quiz test exam sheet assignment question item task exercise problem attempt response answer \
                         submission form file row course class section group team tutor teacher ip";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of a header, in lower case. `CorrectAnswer2` has three.
#[derive(Clone, PartialEq)]
pub struct Words(Vec<String>);

impl Words {
    pub fn of(header: &str) -> Self {
        let (mut spaced, mut last) = (String::new(), ' ');
        for character in tidy(header).chars() {
            if (last.is_lowercase() && character.is_uppercase())
                || last.is_numeric() != character.is_numeric()
            {
                spaced.push(' ');
            }
            spaced.push(if character.is_alphanumeric() { character } else { ' ' });
            last = character;
        }
        Self(spaced.to_lowercase().split_whitespace().map(String::from).collect())
    }

    fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(list, word))
    }

    /// The first number in the header, such as the 2 in `Response 2`.
    pub fn number(&self) -> Option<u32> {
        self.0.iter().find_map(|word| word.parse().ok())
    }

    pub fn without_numbers(&self) -> Self {
        Self(self.0.iter().filter(|word| !word.starts_with(char::is_numeric)).cloned().collect())
    }

    /// The words of this header that at least one of `others` lacks.
    pub fn not_shared_with(&self, others: &[&Self]) -> Self {
        let count = |header: &Self, word: &String| header.0.iter().filter(|other| *other == word).count();
        Self(
            self.0
                .iter()
                .filter(|word| others.iter().any(|other| count(other, word) < count(self, word)))
                .cloned()
                .collect(),
        )
    }

    pub fn is_just(&self, word: &str) -> bool {
        self.without_numbers().0 == [word]
    }

    /// A longer header may be the text of a question, which can contain any word.
    pub fn is_short(&self) -> bool {
        self.without_numbers().0.len() <= 3
    }

    pub fn names_question(&self) -> bool {
        (self.has("question") || self.is_just("q")) && !self.has(ANSWER_WORDS)
    }

    pub fn names_answer(&self) -> bool {
        self.has(ANSWER_WORDS) && !self.names_key() && !(self.names_detail() && self.is_short())
    }

    /// Whether the column holds the answer key. "Your answer, correct to two decimals" does not.
    pub fn names_key(&self) -> bool {
        self.starts_like_key() || (self.has(KEY_WORDS) && !self.has("your student students"))
    }

    /// Whether the header starts like `Correct answer to ...`, whatever follows.
    pub fn starts_like_key(&self) -> bool {
        let first = |count: usize| Self(self.0.iter().take(count).cloned().collect());
        first(1).has(KEY_WORDS) && first(3).has(ANSWER_WORDS)
    }

    /// Whether the column holds a person's name or account.
    pub fn names_person(&self) -> bool {
        let is_student = self.is_just("student") || (self.has("student") && self.has("no nr"));
        (self.has(NAME_WORDS) || self.names_account() || is_student) && !self.has(NON_PERSON_WORDS)
    }

    pub fn names_account(&self) -> bool {
        self.has(ACCOUNT_WORDS) && !self.is_just("number")
    }

    pub fn names_attempt(&self) -> bool {
        self.has("attempt versuch")
            && self.0.iter().all(|word| is_in("attempt versuch number no nr quiz", word))
    }

    /// Splits every header into words. If one ends in "left", then "right" means an edge and not the answer key.
    pub fn of_all(headers: &[String]) -> Vec<Self> {
        let mut all: Vec<Self> = headers.iter().map(|header| Self::of(header)).collect();
        if all.iter().any(|words| words.0.last().is_some_and(|last| last == "left")) {
            all.iter_mut()
                .filter_map(|words| words.0.last_mut())
                .filter(|last| *last == "right")
                .for_each(|last| *last = "xmax".to_owned());
        }
        all
    }

    pub fn names_detail(&self) -> bool {
        self.has(DETAIL_WORDS)
    }

    /// The component of an answer that this column holds, as in `answer x` or `Response 2 (y_min)`.
    pub fn part(&self) -> Option<String> {
        let pairs = self.0.windows(2).map(|pair| pair.concat());
        let names: Vec<String> = pairs.chain(self.0.iter().rev().cloned()).collect();
        names.into_iter().find(|name| is_in(COMPONENT_WORDS, &answers::canonical_name(name)))
    }
}

/// Normalises letter case, spaces and Unicode composition, for comparison.
pub fn plain(text: &str) -> String {
    let composed: String = unicode_normalization::UnicodeNormalization::nfc(&*tidy(text)).collect();
    composed.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// If a header is in a legacy code page, only its ASCII characters can be read, so only those are compared.
pub fn is_called(header: &str, name: &str) -> bool {
    let ascii = |text: &str| plain(text).replace(|character: char| !character.is_ascii(), "");
    plain(header) == plain(name)
        || (header.contains(char::REPLACEMENT_CHARACTER) && !name.is_ascii() && ascii(header) == ascii(name))
}

/// The column that an option names.
pub fn find(option: &str, wanted: &str, names: &[String]) -> Result<usize, Problem> {
    match (0..names.len()).filter(|&column| is_called(&names[column], wanted)).collect::<Vec<_>>()[..] {
        [column] => Ok(column),
        [] => {
            Err(problem!("{option}: no column is called {}. They are {}", quoted(wanted), list_names(names)))
        }
        _ => Err(problem!("{option}: two columns are called {}: rename one", quoted(wanted))),
    }
}

/// Lists the first few names, for a message.
pub fn list_names(names: &[String]) -> String {
    first_few(12, names.iter().map(|name| quoted(name)))
}
