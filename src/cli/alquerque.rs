use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::values::{named, read_by, whole};
use super::{Failure, print};
use crate::framework::script;
use crate::framework::text::{Named, Problem, counted, problem};
use crate::games::alquerque::rules::puzzle::{self, MAX_MOVES, Prover, Puzzle};
use crate::games::alquerque::rules::{Game, Limits, Pieces, Position, Route, Rules, analyze, endings};

const MAX_PERFT_DEPTH: u32 = 20;
/// Counting this many sequences takes some minutes.
const MAX_SEQUENCES: f64 = 2e11;

#[derive(clap::Subcommand)]
pub enum AlquerqueCommand {
    /// Count the move sequences of one length, without the draw rules
    #[command(after_help = "Example:\n  ortho-arcade alquerque perft 8 --rules classic")]
    Perft {
        /// The length, up to 20
        #[arg(value_parser = whole("the depth", 0..=MAX_PERFT_DEPTH), allow_negative_numbers = true)]
        depth: u32,
        #[command(flatten)]
        start: Start,
    },
    /// Find the best move
    #[command(after_help = "Example:\n  ortho-arcade alquerque analyze --position G:G1,2,6:B25 --json")]
    Analyze {
        #[command(flatten)]
        start: Start,
        /// Think for this long, up to an hour [default: 1000, unless --nodes is given]
        #[arg(long, value_name = "N", value_parser = whole("the time", 0..=3_600_000))]
        #[arg(allow_negative_numbers = true)]
        millis: Option<u32>,
        /// Search this many positions. The result is then repeatable
        #[arg(long, value_name = "N", value_parser = whole("the number of nodes", 1..=u32::MAX))]
        #[arg(allow_negative_numbers = true)]
        nodes: Option<u32>,
        /// Print one line of JSON: best, verdict, score, line, depth and nodes
        #[arg(long)]
        json: bool,
    },
    /// Make a puzzle: a position where only one first move wins within the move limit
    #[command(after_help = "Example:\n  ortho-arcade alquerque puzzle --seed 7 --moves 3 --rules classic")]
    Puzzle {
        /// The same seed gives the same puzzle
        #[arg(long, value_name = "N", default_value = "0", value_parser = read_by(script::seed))]
        #[arg(allow_negative_numbers = true)]
        seed: u32,
        /// The number of moves that the winner needs, from 1 to 5
        #[arg(long, value_name = "N", default_value = "3")]
        #[arg(value_parser = whole("the number of moves", 1..=MAX_MOVES), allow_negative_numbers = true)]
        moves: u32,
        /// The rule set
        #[arg(long, value_parser = named::<Rules>(), default_value = "simple")]
        rules: Rules,
        /// Print one line of JSON: position, rules, moves and best
        #[arg(long)]
        json: bool,
    },
    /// Solve every endgame, and print the wins, draws and losses as CSV
    Endings {
        /// The maximum number of pieces on the board, from 2 to 6
        #[arg(value_parser = whole("the number of pieces", 2..=endings::MAX_PIECES))]
        #[arg(allow_negative_numbers = true)]
        pieces: u32,
        /// The rule set [default: both]
        #[arg(long, value_parser = named::<Rules>())]
        rules: Option<Rules>,
    },
}

#[derive(clap::Args)]
pub struct Start {
    /// The position, such as G:G1,2:B24,25 [default: the opening position]
    #[arg(long, value_name = "P", value_parser = Position::parse)]
    position: Option<Position>,
    /// The rule set
    #[arg(long, value_parser = named::<Rules>(), default_value = "simple")]
    rules: Rules,
}

impl Start {
    fn game(&self) -> Game {
        Game::new(self.position.unwrap_or(Position::START), self.rules)
    }
}

pub fn run(command: AlquerqueCommand) -> Result<(), Failure> {
    match command {
        AlquerqueCommand::Perft { depth, start } => {
            let pieces = start.game().position.pieces;
            require_countable(pieces, start.rules, depth)?;
            print(pieces.perft(start.rules, depth))
        }
        AlquerqueCommand::Analyze { start, millis, nodes, json } => {
            let millis = millis.or(nodes.is_none().then_some(1000));
            let deadline = millis.map(|millis| Instant::now() + Duration::from_millis(millis.into()));
            report(
                &start.game(),
                &Limits { deadline, ..Limits::nodes(nodes.map_or(u64::MAX, u64::from)) },
                json,
            )
        }
        AlquerqueCommand::Puzzle { seed, moves, rules, json } => {
            puzzle::find(seed, rules, moves, &AtomicBool::new(false))
                .map_or(Ok(()), |puzzle| print_puzzle(puzzle, json))
        }
        AlquerqueCommand::Endings { pieces, rules } => solve_endings(pieces, rules),
    }
}

/// Extrapolates the count from the shallow depths, and rejects at once a depth that would take too long.
fn require_countable(pieces: Pieces, rules: Rules, depth: u32) -> Result<(), Problem> {
    let mut counts = vec![1.0];
    for reached in 1..=depth {
        counts.push(pieces.perft(rules, reached) as f64);
        if let [.., earlier, _, last @ (1e6..)] = counts[..] {
            let estimate = last * (last / earlier).sqrt().powf((depth - reached).into());
            if estimate > MAX_SEQUENCES {
                return Err(problem!(
                    "depth {depth} has about {estimate:.0e} sequences, over the limit of {MAX_SEQUENCES:e}: use a smaller depth"
                ));
            }
            break;
        }
    }
    Ok(())
}

fn report(game: &Game, limits: &Limits, as_json: bool) -> Result<(), Failure> {
    let analysis = analyze(game, limits, 0);
    let line: Vec<String> = analysis.line.iter().map(Route::to_string).collect();
    if as_json {
        return print(serde_json::json!({
            "best": line.first(),
            "verdict": analysis.verdict,
            "score": analysis.score,
            "line": line,
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        }));
    }
    let mover = game.position.turn;
    let Some(best) = line.first() else { return game.outcome().map_or(Ok(()), print) };
    print(format_args!("Best move: {best}"))?;
    match analysis.verdict {
        Some(verdict) => print(format_args!("Proven: {}", verdict.in_words(mover)))?,
        None => print(format_args!("Score: {:+} for {mover}, where a piece is about 100", analysis.score))?,
    }
    print(format_args!("Line: {}", line.join(" ")))?;
    print(format_args!("Searched {}, to depth {}", counted(analysis.nodes, "position"), analysis.depth))
}

fn print_puzzle(Puzzle { position, rules, moves }: Puzzle, as_json: bool) -> Result<(), Failure> {
    let line: Vec<String> =
        Prover::new(rules).solution(position.pieces, moves).iter().map(Route::to_string).collect();
    if as_json {
        return print(serde_json::json!({
            "position": position.to_string(),
            "rules": rules.name(),
            "moves": moves,
            "best": line.first(),
        }));
    }
    print(format_args!("{} to play and win in {moves}, under the {} rules.", position.turn, rules.name()))?;
    print(format_args!("Position: {position}"))?;
    print(format_args!("Solution: {}", line.join(" ")))
}

fn solve_endings(max_pieces: u32, wanted: Option<Rules>) -> Result<(), Failure> {
    let all_rules = Rules::all().filter(|&rules| wanted.is_none_or(|wanted| wanted == rules));
    let tables: Vec<_> = all_rules
        .flat_map(|rules| endings::materials(max_pieces).map(move |material| (rules, material)))
        .collect();
    // The progress bar is drawn on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let progress = ProgressBar::new(tables.len() as u64).with_style(style);
    print("rules,mover_pieces,other_pieces,wins,draws,losses")?;
    for (rules, (friendly, enemy)) in tables {
        progress.set_message(format!("{}, {friendly} against {enemy}", rules.name()));
        let [wins, draws, losses] = endings::census(friendly, enemy, rules);
        progress
            .suspend(|| print(format_args!("{},{friendly},{enemy},{wins},{draws},{losses}", rules.name())))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}
