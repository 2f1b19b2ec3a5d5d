//! Every way to count completions gives the same number.

use queens::complete::{Completer, Forced};
use queens::{Puzzle, Square};

use crate::common::queens;
use crate::oracle::Dice;

#[test]
fn the_search_and_the_join_agree_either_way_round() {
    let mut dice = Dice::new(3);
    for round in 0..24 {
        let n = 11 + round % 4;
        let [given, blocked] = [round % 3, round * n / 4].map(|count| dice.squares(n, count));
        let puzzle = Puzzle::new(n)
            .unwrap()
            .with_queens(given)
            .unwrap()
            .with_blocked(blocked)
            .unwrap();
        let count = |way| Completer::new(&puzzle).count_by(way).unwrap();
        let chosen = Completer::new(&puzzle).count().unwrap();
        assert_eq!(
            [Forced::Search, Forced::Join, Forced::Transposed]
                .map(Some)
                .map(count),
            [chosen; 3],
            "{puzzle:?}"
        );
    }
}

#[test]
fn one_colour_in_each_row_counts_as_its_black_rows_and_so_does_its_transpose() {
    let black = [0, 3, 4, 7, 9, 10, 12, 13];
    let list = black.map(|row: u32| row.to_string()).join(",");
    let expected: u128 = queens(&["count", "16", "--black-rows", &list, "--method", "tables"])
        .ok()
        .parse()
        .unwrap();
    let other_colour = (0..256)
        .map(|at| (at / 16, at % 16))
        .filter(|(column, row)| ((column + row) % 2 == 0) != black.contains(row));
    for square in [Square::new, |column, row| Square::new(row, column)] {
        let blocked = other_colour
            .clone()
            .map(|(column, row)| square(column, row));
        let puzzle = Puzzle::new(16).unwrap().with_blocked(blocked).unwrap();
        assert!(expected > 0 && Completer::new(&puzzle).count().unwrap() == expected);
    }
}

#[test]
fn maps_of_every_size_have_as_many_completions_as_are_listed() {
    let mut dice = Dice::new(4);
    // Stripes leave so many solutions that the first search gives up; blocked squares leave few
    // enough.
    for (n, blocked) in (1..=24).flat_map(|n| [0, n * n / 2].map(|blocked| (n, blocked))) {
        let stripes = (0..n).map(|row| char::from(b'A' + row as u8).to_string().repeat(n));
        let empty = Puzzle::new(n)
            .unwrap()
            .with_regions(Vec::from_iter(stripes))
            .unwrap();
        let given = (9..n).map(|column| {
            Square::new(
                column as u32,
                (if column < n / 2 {
                    2 * column + 1
                } else {
                    2 * (column - n / 2)
                }) as u32,
            )
        });
        let blocked = dice
            .squares(n, blocked)
            .into_iter()
            .filter(|square| square.column < 9);
        let puzzle = empty
            .with_queens(given)
            .unwrap()
            .with_blocked(blocked)
            .unwrap();
        let completer = Completer::new(&puzzle);
        assert_eq!(
            completer.count().unwrap(),
            completer.all().unwrap().count() as u128,
            "{puzzle:?}"
        );
    }
}
