//! Every solution passes the independent check before anyone sees it.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::reduced::merge;
use super::tuning::SLOW_CHECK_FROM;
use crate::{Board, Control, Puzzle, Result};

const POLL: Duration = Duration::from_millis(20);

/// The full board, from the rows found for the puzzle's empty columns.
pub(super) fn checked_board(puzzle: &Puzzle, found: Vec<u32>, control: &Control) -> Result<Board> {
    let board = Board::from_rows(merge(puzzle.queens(), found, control)?);
    let fits_the_puzzle = board.n() == puzzle.n()
        && board.rows().iter().all(|&row| (row as usize) < puzzle.n())
        && puzzle
            .queens()
            .iter()
            .all(|queen| board.rows()[queen.column as usize] == queen.row)
        && (puzzle.has_only_queens() || board.queens().all(|queen| puzzle.allows(queen)));
    let (board, is_peaceful) = match puzzle.rules().are_standard() {
        true if board.n() < SLOW_CHECK_FROM => check(board),
        true => check_aside(board, control)?,
        _ => (
            board.clone(),
            puzzle.holding(board.queens()).check().is_valid(),
        ),
    };
    assert!(
        fits_the_puzzle && is_peaceful,
        "a bug in queens: the search found a wrong board; please report the puzzle"
    );
    Ok(board)
}

fn check(board: Board) -> (Board, bool) {
    let is_valid = Puzzle::from(&board).check().is_valid();
    (board, is_valid)
}

/// The check cannot be stopped, so after a stop it is left to finish alone.
fn check_aside(board: Board, control: &Control) -> Result<(Board, bool)> {
    let board = Arc::new(board);
    let (sender, receiver) = mpsc::channel();
    let shared = board.clone();
    let _ = thread::Builder::new().spawn(move || {
        let queens = Puzzle::from(&*shared);
        drop(shared);
        sender.send(queens.check().is_valid())
    });
    loop {
        match receiver.recv_timeout(POLL) {
            Ok(is_valid) => return Ok((Arc::unwrap_or_clone(board), is_valid)),
            Err(RecvTimeoutError::Timeout) => control.check()?,
            // The system refused the thread.
            Err(RecvTimeoutError::Disconnected) => return Ok(check(Arc::unwrap_or_clone(board))),
        }
    }
}
