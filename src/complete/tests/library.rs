//! The public calls, against the oracle and published counts.

use std::collections::BTreeSet;
use std::time::Duration;

use super::families::{self, empty, oracle};
use crate::complete::{Completer, Completion, Construction, Generator, Reason};
use crate::random::Random;
use crate::{Control, Error, Puzzle, Square};

fn complete(puzzle: &Puzzle) -> Completion {
    Completer::new(puzzle).complete().unwrap()
}

fn all(completer: &Completer<'_>) -> Vec<Vec<u32>> {
    completer
        .all()
        .unwrap()
        .map(|board| board.unwrap().rows().to_vec())
        .collect()
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, rows: &[u32]) {
    let queens = (0..)
        .zip(rows)
        .map(|(column, &row)| Square::new(column, row));
    let full = puzzle
        .clone()
        .with_queens(queens.chain(puzzle.queens().iter().copied()))
        .unwrap();
    assert!(
        full.check().is_valid() && full.check().is_complete(),
        "n = {}",
        puzzle.n()
    );
}

#[track_caller]
fn assert_is_solved(puzzle: &Puzzle) {
    let Completion::Solved(board) = complete(puzzle) else {
        panic!("n = {} was not solved", puzzle.n())
    };
    assert_solves(puzzle, board.rows());
}

#[track_caller]
fn assert_agrees_with_the_oracle(puzzle: &Puzzle, seed: u64) -> bool {
    let expected = oracle(puzzle);
    let completer = Completer::new(puzzle).seed(seed);
    assert_eq!(all(&completer), expected, "{puzzle:?}");
    assert_eq!(completer.count(), Ok(expected.len() as u128), "{puzzle:?}");
    match completer.complete().unwrap() {
        Completion::Solved(board) => assert!(
            expected.iter().any(|rows| rows == board.rows()),
            "{puzzle:?}"
        ),
        Completion::Impossible(_) => assert!(expected.is_empty(), "{puzzle:?}"),
        Completion::Unknown => panic!("nothing stopped {puzzle:?}"),
    }
    !expected.is_empty()
}

#[test]
fn verdicts_counts_and_lists_agree_with_the_oracle() {
    let solvable = (0..5000)
        .filter(|&seed| assert_agrees_with_the_oracle(&families::small(seed), seed))
        .count();
    assert!((1500..3500).contains(&solvable), "{solvable}");
}

#[test]
fn sizes_on_both_sides_of_a_word_agree_with_the_oracle() {
    let random = &mut Random::new(0);
    for n in [
        15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257,
    ] {
        assert!(assert_agrees_with_the_oracle(
            &families::planted(n, n - 11, random),
            0
        ));
        assert_agrees_with_the_oracle(&families::scattered(n, n - 11, random), 0);
        assert_is_solved(&empty(n));
        if n < 100 {
            let open = if n < 50 { 3 } else { 1 };
            assert!(assert_agrees_with_the_oracle(
                &families::blocked(n, open, &families::solution(n, random), random),
                0
            ));
        }
    }
}

#[test]
fn empty_boards_have_the_published_counts() {
    // OEIS A000170.
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712]) {
        let puzzle = empty(n);
        let boards = all(&Completer::new(&puzzle).threads(2));
        assert_eq!(boards.len(), count);
        assert!(boards.is_sorted_by(|a, b| a < b));
        assert_eq!(Completer::new(&puzzle).count(), Ok(count as u128));
    }
}

#[test]
fn counts_large_enough_for_the_join_agree_with_the_listing() {
    let random = &mut Random::new(0);
    for puzzle in [
        families::planted(15, 1, random),
        families::planted(18, 3, random),
        families::blocked(15, 12, &[], random),
        families::diagonals(15, 2, &[], random),
    ] {
        let completer = Completer::new(&puzzle);
        assert_eq!(
            completer.count(),
            Ok(completer.all().unwrap().count() as u128),
            "{puzzle:?}"
        );
    }
    // Every solution has one queen in the first column. OEIS A000170 gives the total.
    let with_first = |row| {
        Completer::new(&empty(16).with_queens([Square::new(0, row)]).unwrap())
            .count()
            .unwrap()
    };
    assert_eq!((0..16).map(with_first).sum::<u128>(), 14_772_512);
}

#[test]
fn the_listing_is_lazy() {
    let first: Vec<_> = Completer::new(&empty(32))
        .all()
        .unwrap()
        .take(40)
        .map(Result::unwrap)
        .collect();
    assert!(first.len() == 40 && first.is_sorted_by(|a, b| a < b));
    assert_eq!(first[0].rows()[..5], [0, 2, 4, 1, 3]);
}

#[test]
fn the_number_of_threads_never_changes_the_answer() {
    let random = &mut Random::new(5);
    let mut most_steps = 0;
    for seed in 0..6 {
        let puzzle = families::blocked(60, 7, &families::solution(60, random), random);
        let control = Control::new();
        let answer = |threads| {
            Completer::new(&puzzle)
                .seed(seed)
                .threads(threads)
                .control(&control)
                .complete()
        };
        assert_eq!(answer(1), answer(5));
        most_steps = most_steps.max(control.progress().done);
    }
    assert!(
        most_steps > 20_000_000,
        "no puzzle was hard enough for a team: {most_steps}"
    );
}

#[test]
fn large_boards_are_completed() {
    let random = &mut Random::new(0);
    for given in [0, 10_000, 50_000, 90_000, 99_000, 99_900, 99_990, 100_000] {
        assert_is_solved(&families::planted(100_000, given, random));
    }
    assert_is_solved(&families::central(100, 20, random));
    assert_is_solved(&families::central(3000, 500, random));
    assert_is_solved(&families::diagonals(3000, 300, &[], random));
    assert_is_solved(&families::blocked(300, 150, &[], random));
}

#[test]
fn crowded_boards_are_refuted_by_the_bound() {
    let random = &mut Random::new(0);
    for (n, given) in [(40, 10), (40, 9), (100, 22), (100_000, 26_000)] {
        let puzzle = families::central(n, given, random);
        let control = Control::with_timeout(Duration::from_secs(60));
        assert_eq!(
            Completer::new(&puzzle).control(&control).complete(),
            Ok(Completion::Impossible(Reason::Crowded)),
            "{n}"
        );
    }
}

#[test]
fn a_closed_line_is_named_on_small_and_large_boards() {
    for n in [8, 50_000] {
        let column = empty(n)
            .with_blocked((0..n as u32).map(|row| Square::new(5, row)))
            .unwrap();
        assert_eq!(complete(&column), Completion::Impossible(Reason::Column(5)));
        let row = empty(n)
            .with_blocked((0..n as u32).map(|column| Square::new(column, 3)))
            .unwrap();
        assert_eq!(complete(&row), Completion::Impossible(Reason::Row(3)));
    }
}

#[test]
fn a_stop_is_never_taken_for_an_answer() {
    let puzzle = empty(40);
    let soon = || Control::with_timeout(Duration::from_millis(30));
    assert_eq!(
        Completer::new(&puzzle).control(&soon()).count(),
        Err(Error::Stopped)
    );
    assert_eq!(
        Completer::new(&empty(50_000_000))
            .control(&soon())
            .complete(),
        Ok(Completion::Unknown)
    );
    assert_eq!(
        Generator::new(10_000).control(&soon()).puzzle(),
        Err(Error::Stopped)
    );

    let control = Control::new();
    let mut completions = Completer::new(&empty(8)).control(&control).all().unwrap();
    assert!(completions.next().unwrap().is_ok());
    control.stop();
    let rest =
        std::thread::spawn(move || (completions.next(), completions.next(), completions.reason()));
    assert_eq!(
        rest.join().unwrap(),
        (Some(Err(Error::Stopped)), None, None)
    );
}

#[test]
fn what_cannot_be_done_is_refused() {
    assert!(matches!(
        Completer::new(&empty(8)).threads(0).complete(),
        Err(Error::Refused(_))
    ));
    assert!(
        matches!(Completer::new(&empty(40_000)).count(), Err(error) if error.topic() == crate::Topic::Limit)
    );
    assert!(matches!(Construction::new(0), Err(Error::Size { .. })));
    assert!(matches!(
        Generator::new(Generator::MAX_PUZZLE_N + 1).puzzle(),
        Err(Error::Size { .. })
    ));
}

#[test]
fn the_construction_solves_every_size_but_two_and_three() {
    for n in (1..500).chain(100_000..100_006) {
        match Construction::new(n).unwrap() {
            Some(rows) => assert_solves(&empty(n), &rows.collect::<Vec<_>>()),
            None => assert!(n == 2 || n == 3),
        }
    }
    let mut largest = Construction::new(Construction::MAX_N).unwrap().unwrap();
    assert_eq!(largest.nth(Construction::MAX_N - 1), Some(999_999_998));
}

#[test]
fn random_solutions_are_valid_and_varied() {
    for n in (1..=70).filter(|n| ![2, 3].contains(n)) {
        let boards: BTreeSet<_> = (0..100)
            .map(|seed| Generator::new(n).seed(seed).solution().unwrap().unwrap())
            .collect();
        boards
            .iter()
            .for_each(|board| assert_solves(&empty(n), board.rows()));
        assert!(
            boards.len() >= *[0, 1, 0, 0, 2, 10, 4, 25].get(n).unwrap_or(&40),
            "{n}: {}",
            boards.len()
        );
    }
    assert_eq!(Generator::new(3).solution(), Ok(None));
}

#[test]
fn a_generated_puzzle_has_one_completion_and_no_queen_to_spare() {
    for n in (4..=20).chain([1, 30]) {
        for seed in 0..if n <= 12 { 10 } else { 1 } {
            let puzzle = Generator::new(n).seed(seed).puzzle().unwrap().unwrap();
            assert_eq!(oracle(&puzzle).len(), 1, "{puzzle:?}");
            for &spare in puzzle.queens() {
                let others = puzzle
                    .queens()
                    .iter()
                    .copied()
                    .filter(|&queen| queen != spare);
                assert!(
                    oracle(&empty(n).with_queens(others).unwrap()).len() > 1,
                    "{puzzle:?}"
                );
            }
        }
    }
    assert_eq!(Generator::new(2).puzzle(), Ok(None));
}
