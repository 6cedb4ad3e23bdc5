//! Alquerque's moves found the plain way, with an array and lists. It shares nothing with the real
//! generator, so it checks that one in the tests and is the baseline of the benchmarks.

/// For each point: 1 for the player to move, -1 for the other, 0 if empty.
pub type Board = [i8; 25];

/// Reads `G:G1,2:B24,25`.
pub fn board(position: &str) -> Board {
    let mut board = [0; 25];
    for list in position.split(':').skip(1) {
        for number in list[1..].split(',').filter(|number| !number.is_empty()) {
            board[number.parse::<usize>().unwrap() - 1] = if list[..1] == position[..1] { 1 } else { -1 };
        }
    }
    board
}

const WAYS: [(i32, i32); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn ways(point: usize) -> &'static [(i32, i32)] {
    if point.is_multiple_of(2) { &WAYS } else { &WAYS[..4] }
}

fn next(point: usize, (right, up): (i32, i32)) -> Option<usize> {
    let (column, row) = (point as i32 / 5 + right, point as i32 % 5 + up);
    ((0..5).contains(&column) && (0..5).contains(&row)).then_some((column * 5 + row) as usize)
}

/// Adds the boards after each jump from a point, and returns whether there was one.
fn add_jumps(board: &Board, from: usize, chains: bool, found: &mut Vec<Board>) -> bool {
    let mut jumped = false;
    for &way in ways(from) {
        let Some(over) = next(from, way).filter(|&over| board[over] == -1) else { continue };
        let Some(to) = next(over, way).filter(|&to| board[to] == 0) else { continue };
        let mut after = *board;
        (after[from], after[over], after[to]) = (0, 0, 1);
        if !(chains && add_jumps(&after, to, chains, found)) {
            found.push(after);
        }
        jumped = true;
    }
    jumped
}

/// The board after each move, as the other player sees it.
pub fn successors(board: &Board, is_classic: bool) -> Vec<Board> {
    let mut found = Vec::with_capacity(32);
    let friendly = || (0..25).filter(|&point| board[point] == 1);
    for from in friendly() {
        add_jumps(board, from, is_classic, &mut found);
    }
    if !is_classic || found.is_empty() {
        for from in friendly() {
            for to in ways(from).iter().filter_map(|&way| next(from, way)).filter(|&to| board[to] == 0) {
                let mut after = *board;
                after.swap(from, to);
                found.push(after);
            }
        }
    }
    for after in &mut found {
        *after = after.map(|piece| -piece);
    }
    found
}

pub fn perft(board: &Board, is_classic: bool, depth: u32) -> u64 {
    let successors = successors(board, is_classic);
    if depth == 1 {
        successors.len() as u64
    } else {
        successors.iter().map(|after| perft(after, is_classic, depth - 1)).sum()
    }
}
