//! Seeded properties: what is written reads back, and no text makes the reader panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use queens::notation::{Axis, Base, Format, Notation, Reader, Writer};
use queens::{Puzzle, Rules};

use crate::properties::{puzzles, seeded};

/// Scraps of every notation, with ¬ between them.
const PIECES: &str = "[¬]¬{¬}¬(¬)¬,¬, ¬ ¬\n¬\n¬\n\n¬\t¬;¬:¬=¬\"¬'¬0¬0¬1¬1¬2¬4¬-1¬-¬3142¬0010¬99999999999¬Q¬q¬.¬...¬*¬_¬|¬+¬/¬ / ¬#¬\
    a3¬B2¬n¬\"n\"¬\"queens\"¬\"board\"¬letting ¬diags¬blocks¬num(¬block(¬array(¬excluded sums:¬♛¬é¬１¬\u{1b}¬x¬…¬O¬@¬\
    0 0 1 0\n¬..Q.\n¬,,,\n¬1 0\n¬n = 2\n";

const READABLE: [(Format, Notation); 9] = [
    (Format::List, Notation::List),
    (Format::Plain, Notation::List),
    (Format::Matrix, Notation::Matrix),
    (Format::Csv, Notation::Matrix),
    (Format::Grid, Notation::Grid),
    (Format::Board, Notation::Grid),
    (Format::Squares, Notation::Squares),
    (Format::Fen, Notation::Fen),
    (Format::Json, Notation::Json),
];

const REGION_NAMES: [&str; 3] = ["ABCDEFGHIJKLM", "0123456789abc", "QxqXoO1ZYWVUT"];

/// A map's regions are stripes, which slant for odd n.
fn under(puzzle: Puzzle, rules: Rules, names: &str) -> Puzzle {
    if rules != Rules::Regions {
        return puzzle.with_rules(rules).unwrap();
    }
    let n = puzzle.n();
    let name =
        |row: usize, column: usize| char::from(names.as_bytes()[(column + n % 2 * row / 2) % n]);
    let rows = (0..n).map(|row| String::from_iter((0..n).map(|column| name(row, column))));
    puzzle.with_regions(rows).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_format_reads_back_under_every_rule(
        puzzle in puzzles(13),
        (rules, names) in (select(Rules::ALL), select(&REGION_NAMES[..])),
        (base, by, colour) in (select(Base::ALL), select(Axis::ALL), any::<bool>()),
    ) {
        let puzzle = under(puzzle, rules, names);
        for (format, notation) in READABLE {
            let Ok(text) = Writer::new(format).base(base).by(by).colour(colour).to_string(&puzzle) else {
                prop_assert!(!matches!(format, Format::Json | Format::Board));
                continue;
            };
            let reader = Reader::new().base(Some(base).filter(|&base| base == Base::One)).by(by);
            let reader = reader.size((format == Format::Squares).then_some(puzzle.n()));
            let told = reader.notation(notation).rules(rules);
            for reader in [reader, told] {
                let read = reader.read_one(&text).map(|reading| reading.puzzle);
                prop_assert_eq!(read, Ok(puzzle.clone()), "{:?}\n{}", reader, text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60_000))]

    #[test]
    fn any_text_gives_a_board_or_an_error(
        text in prop_oneof![9 => vec(select(PIECES.split('¬').collect::<Vec<_>>()), 0..20).prop_map(|pieces| pieces.concat().into_bytes()), 1 => vec(any::<u8>(), 0..20)],
        from in proptest::option::weighted(0.3, select(Notation::ALL)),
        size in proptest::option::weighted(0.2, 1..6usize),
    ) {
        let results = Reader::new().notation(from).size(size).read(&text[..]).take(100).count();
        prop_assert!((1..100).contains(&results));
    }
}
