//! The join against plain backtracking, which shares nothing with it.

use std::time::Duration;

use super::join::{NewJoin, Share, Stride};
use super::scheme::{Scheme, Unit, Units, View};
use super::sets::Parity::{Even, Odd};
use super::tuning::Tuning;
use super::{ChunkCount, Counter, Engine, Kernel, Resources};
use crate::random::Random;
use crate::{Control, Error};

/// OEIS A000170, from n = 1.
const COUNTS: [u128; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596,
];

/// Calls `visit` with the column of each row's queen, for each solution on the open squares.
fn backtrack(open: &[u32], placed: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
    let row = placed.len();
    let Some(squares) = open.get(row) else {
        return visit(placed);
    };
    for column in (0..open.len()).filter(|column| squares >> column & 1 == 1) {
        if placed
            .iter()
            .enumerate()
            .all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
        {
            placed.push(column);
            backtrack(open, placed, visit);
            placed.pop();
        }
    }
}

/// The even and odd rows, then the even and odd columns, of a solution's black queens.
fn black_lines(solution: &[usize]) -> [[u32; 2]; 2] {
    let mut lines = [[0; 2]; 2];
    for (row, &column) in solution
        .iter()
        .enumerate()
        .filter(|&(row, column)| (row + column) % 2 == 0)
    {
        lines[0][row % 2] |= 1 << (row / 2);
        lines[1][column % 2] |= 1 << (column / 2);
    }
    lines
}

fn weight_in(unit: &Unit, solution: &[usize]) -> u128 {
    let [rows, columns] = black_lines(solution);
    let weight = |parity| {
        let is_wanted =
            |set| set == columns[parity] || unit.twin(parity, set) == Some(columns[parity]);
        unit.columns[parity]
            .iter()
            .find(|&&(set, _)| is_wanted(set))
            .map_or(0, |&(_, weight)| weight)
    };
    let by_columns = unit.combine(weight(Even), weight(Odd));
    let family = unit
        .families
        .iter()
        .find(|family| family.members.contains(&rows));
    family.map_or(0, |family| u128::from(family.weight * by_columns))
}

fn join(kernel: Kernel, open: &[u32], tuning: Tuning) -> Box<dyn super::join::Join> {
    kernel.run(NewJoin { open, tuning }).unwrap()
}

fn count_open(open: &[u32]) -> crate::Result<u128> {
    Engine::with_open_squares(open, Resources::default())?.count(&Control::new())
}

fn roomy() -> Tuning {
    Tuning::new(1 << 20, 1 << 24)
}

fn total(kernel: Kernel, units: &Units, tuning: Tuning, view: View) -> u128 {
    let mut join = join(kernel, &units.open, tuning);
    (0..units.count)
        .map(|unit| {
            join.count(&units.unit(unit).seen(view), &Control::new())
                .unwrap()
        })
        .sum()
}

#[test]
fn every_kernel_and_every_path_gives_the_published_counts() {
    let tunings = [
        roomy(),
        Tuning {
            always_searches: true,
            ..roomy()
        },
        Tuning {
            has_room_to_carry: false,
            most_probes: [0.0; 2],
            most_kept: 2.0,
            tabled_rows: 0,
            ..roomy()
        },
        Tuning {
            most_probes: [10.0; 2],
            most_kept: 0.0,
            slice_groups: [3; 2],
            compiled_bytes: 2000,
            ..roomy()
        },
        Tuning {
            most_probes: [50.0; 2],
            tabled_rows: 2,
            slice_placements: 20,
            compiled_bytes: 0,
            ..roomy()
        },
    ];
    for kernel in Kernel::available() {
        for (n, expected) in (1..).zip(COUNTS) {
            for (scheme, tuning) in Scheme::ALL
                .iter()
                .flat_map(|&scheme| tunings.map(|tuning| (scheme, tuning)))
            {
                let found = total(
                    kernel,
                    &Units::new(n, scheme, &crate::Control::new()).unwrap(),
                    tuning,
                    View::Plain,
                );
                assert_eq!(found, expected, "{kernel}, {n}, {scheme}, {tuning:?}");
            }
        }
    }
}

#[test]
fn each_unit_holds_the_solutions_that_the_scheme_gives_it_in_either_view() {
    for units in (4..=10).flat_map(|n| {
        Scheme::ALL
            .iter()
            .map(move |&scheme| Units::new(n, scheme, &crate::Control::new()).unwrap())
    }) {
        let mut join = join(Kernel::best(), &units.open, roomy());
        for unit in (0..units.count).map(|unit| units.unit(unit)) {
            let mut expected = 0;
            backtrack(&units.open, &mut vec![], &mut |solution| {
                expected += weight_in(&unit, solution)
            });
            for view in [View::Plain, View::Mirrored] {
                assert_eq!(
                    join.count(&unit.clone().seen(view), &Control::new()),
                    Ok(expected),
                    "{unit:?}"
                );
            }
        }
    }
}

#[test]
fn boards_with_closed_squares_match_backtracking() {
    let mut random = Random::new(1);
    for round in 0..300 {
        let n = 1 + round % 11;
        let mut row = || {
            (random.next() | random.next() | if round % 3 == 0 { random.next() } else { 0 }) as u32
                % (1 << n)
        };
        let open: Vec<u32> = (0..n).map(|_| row()).collect();
        let mut expected = 0;
        backtrack(&open, &mut vec![], &mut |_| expected += 1);
        assert_eq!(count_open(&open), Ok(expected), "{open:?}");
    }
    assert_eq!(count_open(&[0; 6]), Ok(0));
}

/// A random solution, by restarts of a random search.
fn planted(n: usize, random: &mut Random) -> Vec<usize> {
    loop {
        let mut placed: Vec<usize> = vec![];
        for row in 0..n {
            let safe = |&column: &usize| {
                placed
                    .iter()
                    .enumerate()
                    .all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
            };
            let free: Vec<usize> = (0..n).filter(safe).collect();
            let Some(&column) = free.get(random.below(free.len())) else {
                break;
            };
            placed.push(column);
        }
        if placed.len() == n {
            return placed;
        }
    }
}

#[test]
fn units_of_the_largest_boards_with_most_squares_closed_match_backtracking() {
    let mut random = Random::new(2);
    for n in 24..=30 {
        // Each row keeps a solution's square, and a few more of that colour: all solutions then lie
        // in one unit.
        let solution = planted(n, &mut random);
        let mut row = |column: usize| {
            (0..4).fold(1 << column, |open, _| {
                open | 1 << (random.below(n / 2) * 2 + column % 2)
            })
        };
        let open: Vec<u32> = solution
            .iter()
            .map(|&column| row(column) % (1 << n))
            .collect();
        let mut expected = 0;
        backtrack(&open, &mut vec![], &mut |_| expected += 1);
        let units = Units::with_open_squares(&open);
        assert!(units.count == 1 && expected > 0);
        let kernels = Kernel::available();
        for always_searches in [false, true] {
            let tuning = Tuning {
                most_probes: [100.0; 2],
                always_searches,
                ..roomy()
            };
            let found = total(kernels[n % kernels.len()], &units, tuning, View::Plain);
            assert_eq!(found, expected, "n = {n}, {tuning:?}");
        }
    }
}

#[test]
fn every_kernel_agrees_with_the_portable_one_where_sums_outgrow_a_byte() {
    // At n = 26, some sets of columns have hundreds of placements on white. A few such sets keep
    // the test quick.
    let units = Units::new(26, Scheme::Colours1, &crate::Control::new()).unwrap();
    let mut unit = units.unit(units.count / 20);
    assert_eq!(unit.odd_rows.count_ones(), 7);
    unit.columns
        .iter_mut()
        .for_each(|sets| *sets = sets.iter().copied().step_by(12).collect());
    let count = |kernel, most_probes| {
        join(
            kernel,
            &units.open,
            Tuning {
                most_probes: [most_probes; 2],
                ..roomy()
            },
        )
        .count(&unit, &Control::new())
    };
    let expected = count(Kernel::Portable, 2000.0).unwrap();
    assert!(expected > 0);
    for kernel in Kernel::available() {
        assert_eq!(count(kernel, f64::MAX), Ok(expected), "{kernel}");
    }
}

#[test]
fn the_shares_of_a_unit_add_up_to_it() {
    let strides = |every| {
        (0..every * every).map(move |both| Stride {
            every,
            offsets: [both / every, both % every],
        })
    };
    let shares = Vec::from_iter(strides(3).flat_map(|sets| {
        strides(2).map(move |squares| Share {
            sets,
            squares,
            is_timed: true,
        })
    }));
    for (n, scheme) in [(13, Scheme::Shapes1), (14, Scheme::Rings1)] {
        let units = Units::new(n, scheme, &Control::new()).unwrap();
        for always_searches in [false, true] {
            let tuning = Tuning {
                always_searches,
                ..roomy()
            };
            let mut join = join(Kernel::best(), &units.open, tuning);
            let mut sum = 0;
            for unit in (0..units.count).map(|unit| units.unit(unit)) {
                for &share in &shares {
                    let counted = join.count_share(&unit, share, &Control::new());
                    sum += counted.unwrap().count();
                }
            }
            assert_eq!(sum, COUNTS[n - 1], "{scheme}, {tuning:?}");
        }
    }
}

#[test]
fn a_ring_needs_only_one_table_for_each_of_its_sets_of_rows() {
    let units = Units::new(18, Scheme::Rings1, &Control::new()).unwrap();
    let mut rings_without_symmetry = 0;
    for unit in (0..units.count).map(|unit| units.unit(unit)) {
        let families = &unit.families;
        let members: usize = families.iter().map(|family| family.members.len()).sum();
        if members == 18 {
            let carried = families.iter().filter_map(|family| family.follows).count();
            // The lighter colour's first table is found again at the end.
            assert_eq!(families.len() + members - carried, 18 + 1, "{families:?}");
            rings_without_symmetry += 1;
        }
    }
    assert!(rings_without_symmetry > units.count / 2);
}

#[test]
fn a_ring_counts_the_same_on_any_number_of_threads() {
    let counts = |threads| {
        let counter = Counter::new(16).scheme(Scheme::Rings1).threads(threads);
        let plan = counter.plan().unwrap();
        let chunks = 0..plan.chunks();
        Vec::from_iter(chunks.map(|chunk| plan.count_chunk(chunk).unwrap().count))
    };
    let expected = counts(1);
    assert_eq!(expected.iter().sum::<u128>(), 14_772_512);
    assert_eq!([counts(5), counts(40)], [expected.clone(), expected]);
}

#[test]
fn moves_and_carrying_agree_with_a_plain_join_on_a_large_board() {
    let units = Units::new(26, Scheme::Rings1, &Control::new()).unwrap();
    let mut ring = units.unit(units.count / 3).piece(0, 4);
    assert_eq!(ring.lead(), 2);
    // A few bracelets of columns keep the test quick.
    let share = Share {
        sets: Stride {
            every: 12,
            offsets: [0, 3],
        },
        ..Share::WHOLE
    };
    ring.columns = [Even, Odd].map(|parity| share.sets_of(26, &ring, parity));
    let plain = {
        let mut plain = ring.clone();
        plain.is_ring = false;
        plain
    };
    let mut join = join(Kernel::best(), &units.open, roomy());
    let expected = join.count(&plain, &Control::new()).unwrap();
    assert!(expected > 0);
    assert_eq!(join.count(&ring, &Control::new()), Ok(expected));
}

#[test]
fn merging_takes_each_chunk_once_and_refuses_gaps_and_conflicts() {
    let plan = Counter::new(11).plan().unwrap();
    let all: Vec<_> = (0..plan.chunks())
        .map(|chunk| plan.count_chunk(chunk).unwrap())
        .collect();
    let with = |extra: ChunkCount| {
        plan.merge(all.iter().copied().chain([extra]))
            .map_err(|error| error.to_string())
    };
    assert_eq!(with(all[3]), Ok(2680));
    assert!(
        with(ChunkCount::new(11, plan.scheme(), 3, all[3].count + 1))
            .unwrap_err()
            .contains("chunk 3 has conflicting counts")
    );
    assert!(
        with(ChunkCount::new(12, plan.scheme(), 3, all[3].count))
            .unwrap_err()
            .contains("n = 12")
    );
    assert!(
        with(ChunkCount::new(11, plan.scheme(), 99, 0))
            .unwrap_err()
            .contains("no chunk 99")
    );
    assert!(
        plan.merge(all[2..].iter().copied())
            .unwrap_err()
            .to_string()
            .ends_with("missing: 0, 1")
    );
    assert!(plan.count_chunk(plan.chunks()).is_err());
    assert!(
        plan.fundamental(2681)
            .unwrap_err()
            .to_string()
            .contains("multiple of 8")
    );
}

#[test]
fn an_estimate_that_sees_every_unit_is_exact() {
    let estimate = Counter::new(13)
        .plan()
        .unwrap()
        .estimate(Duration::MAX, 5)
        .unwrap();
    assert_eq!((estimate.count, estimate.count_error), (73_712.0, 0.0));
    assert_eq!(
        Counter::new(28).plan().unwrap().estimate(Duration::ZERO, 5),
        Err(Error::Stopped)
    );
}

#[test]
fn the_schemes_of_stored_checkpoints_do_not_change() {
    const COLOURS: [u64; 30] = [
        1, 1, 2, 2, 3, 4, 6, 8, 10, 16, 20, 32, 55, 67, 141, 174, 442, 518, 1611, 1715, 5987,
        22561, 86939, 85533, 329972, 2602198, 10159080, 10034104, 39027412, 38787572,
    ];
    const SHAPES: [u64; 30] = [
        1, 1, 2, 2, 5, 4, 10, 8, 41, 16, 95, 32, 465, 65, 1205, 143, 6194, 390, 17031, 1125, 87071,
        13646, 279076, 47806, 1343331, 1518030, 8223174, 5493075, 31697984, 22352991,
    ];
    const RINGS: [u64; 15] = [
        1, 2, 3, 8, 13, 45, 88, 329, 793, 3014, 8514, 32521, 102096, 385472, 1301267,
    ];
    // An odd board is cut as in `shapes-1`.
    let mut rings = SHAPES;
    for (half, units) in (1..).zip(RINGS) {
        rings[2 * half - 1] = units;
    }
    let schemes = [
        (Scheme::Colours1, COLOURS),
        (Scheme::Shapes1, SHAPES),
        (Scheme::Rings1, rings),
    ];
    for (scheme, expected) in schemes {
        let all = Vec::from_iter(
            (1..=30).map(|n| Units::new(n, scheme, &crate::Control::new()).unwrap()),
        );
        assert_eq!(
            Vec::from_iter(all.iter().map(|units| units.count)),
            expected
        );
        for units in all {
            assert_eq!(
                u64::from(units.chunks()),
                units.count.min((1 << (units.n().max(15) - 11)) - 1)
            );
        }
    }
}
