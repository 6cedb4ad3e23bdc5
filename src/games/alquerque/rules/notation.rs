//! Lists of moves, and whole games, as draughts players write them: `1. 7-13! 19x7 {forced} 2. 1x13`.

use super::{Position, Route, Side};
use crate::framework::text::{Problem, problem, quoted};

pub(super) const DASHES: [char; 3] = ['-', '\u{2013}', '\u{2212}'];
pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}'];
/// A placeholder for a removed tag value. It is white space, so only `count_games` notices it.
const TAG_PLACEHOLDER: char = '\u{c}';
const RESULTS: [&str; 8] = ["1-0", "0-1", "2-0", "0-2", "0-0", "1-1", "1/2-1/2", "½-½"];

pub(super) fn joins_points(character: char) -> bool {
    DASHES.contains(&character) || ['x', 'X', '×', ':'].contains(&character)
}

/// Parses a list of moves. Move numbers, marks such as `!?`, comments, variations and a result are ignored.
pub fn read_moves(text: &str) -> Result<Vec<Route>, Problem> {
    // On its own, `1-1` is a move and not a result: in free play it removes a piece.
    if let Ok(route) = Route::parse(text) {
        return Ok(vec![route]);
    }
    let is_annotation =
        |word: &str| word.starts_with('$') || (word != "-" && word.chars().all(|c| "+-=/".contains(c)));
    let plain = without_brackets(text)?.replace(DASHES, "-");
    let plain = plain.split_whitespace().filter(|word| !is_annotation(word)).collect::<Vec<_>>().join(" ");
    let mut words: Vec<String> = Vec::new();
    let is_separator = |character: char| {
        character.is_whitespace() || QUOTES.contains(&character) || ",;!?+*…".contains(character)
    };
    for word in plain.split(is_separator).filter(|word| !word.is_empty()) {
        match words.last_mut() {
            // Rejoin a move that was written with spaces, as in `7 - 13`.
            Some(last) if last.ends_with(joins_points) || word.starts_with(joins_points) => *last += word,
            _ => words.push(word.to_owned()),
        }
    }
    let moves = words
        .iter()
        .map(|word| without_number(word))
        .filter(|word| !word.is_empty() && !RESULTS.contains(word));
    moves.map(Route::parse).collect()
}

fn without_number(word: &str) -> &str {
    match word.split_once('.') {
        Some((number, rest)) if number.bytes().all(|byte| byte.is_ascii_digit()) => rest.trim_matches('.'),
        _ => word.trim_end_matches('.'),
    }
}

/// Replaces everything in brackets of any kind (comments, variations and tags) with white space.
fn without_brackets(text: &str) -> Result<String, Problem> {
    let (mut kept, mut closers) = (String::new(), Vec::new());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (closers.last(), character) {
            (Some(&closer), _) if character == closer => {
                closers.pop();
                kept.push(if closer == '"' { TAG_PLACEHOLDER } else { ' ' });
            }
            (None | Some(')'), '(') => closers.push(')'),
            (None | Some(')'), '{') => closers.push('}'),
            (None, '[') => closers.push(']'),
            // A tag's value may hold a bracket.
            (Some(']'), '"') => closers.push('"'),
            (Some('"'), '\\') => drop(characters.next()),
            (None, _) => kept.push(character),
            (Some(_), _) => {}
        }
    }
    closers.last().map_or(Ok(kept), |closer| Err(problem!("{} has no closing {closer}", quoted(text.trim()))))
}

/// A game with moves ends at a result, at the next game's tags, or where the move numbers restart from 1.
fn count_games(plain: &str) -> usize {
    let (mut games, mut is_open) = (0, false);
    for between_tags in plain.replace(DASHES, "-").split(TAG_PLACEHOLDER) {
        for word in between_tags.split_whitespace() {
            is_open &= !word.starts_with("1.") || word.starts_with("1..");
            if word == "*" || RESULTS.contains(&word) {
                is_open = false;
            } else if without_number(word).contains(|character: char| character.is_ascii_digit())
                && !word.starts_with('$')
            {
                games += usize::from(!is_open);
                is_open = true;
            }
        }
        is_open = false;
    }
    games
}

/// A position, some moves, or both.
pub struct ParsedGame {
    pub start: Option<Position>,
    pub moves: Vec<Route>,
    pub is_numbered_from_one: bool,
}

impl ParsedGame {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let lines = text.trim_start_matches('\u{feff}').split_inclusive(['\n', '\r']);
        let text: String = lines.filter(|line| !line.trim_start().starts_with('%')).collect();
        let text = text.trim();
        let mut tags = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
        let tag = tags.find(|tag| tag.trim_start().to_ascii_uppercase().starts_with("FEN"));
        let (first_line, rest) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
        let is_position = |line: String| {
            line.to_ascii_uppercase()
                .replace(' ', "")
                .split(':')
                .skip(1)
                .any(|part| part.starts_with(['G', 'B']))
        };
        let (start, moves) = match tag {
            Some(tag) => (Some(Position::parse(tag)?), text),
            None if without_brackets(first_line).is_ok_and(is_position) => {
                (Some(Position::parse(first_line)?), rest)
            }
            None => (None, text),
        };
        let games =
            count_games(&without_brackets(moves)?).max(text.to_ascii_uppercase().matches("[FEN").count());
        if games > 1 {
            return Err(problem!(
                "there are {} games in it: paste one at a time",
                if games == 2 { "two".to_owned() } else { games.to_string() }
            ));
        }
        let is_numbered_from_one =
            without_brackets(moves)?.trim_start().trim_start_matches(QUOTES).starts_with("1.");
        Ok(Self { start, moves: read_moves(moves)?, is_numbered_from_one })
    }
}

/// Writes numbered moves, after a FEN tag. The tag is omitted if there are moves from the standard start.
pub fn write_game(start: Position, moves: impl Iterator<Item = Route>) -> String {
    let mut words = Vec::new();
    for (turn, route) in (usize::from(start.turn == Side::Blue)..).zip(moves) {
        if turn % 2 == 0 {
            words.push(format!("{}.", turn / 2 + 1));
        } else if words.is_empty() {
            words.push("1...".to_owned());
        }
        words.push(route.to_string());
    }
    let tag = if start == Position::START && !words.is_empty() {
        String::new()
    } else {
        format!("[FEN \"{start}\"]\n")
    };
    tag + &words.join(" ")
}
