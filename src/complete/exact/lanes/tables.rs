//! Lays a position out in lanes, and tabulates what each of its squares attacks.

use crate::complete::exact::node::Workspace;
use crate::complete::lines::Lines;

/// The lanes of one vector.
pub const LANES: usize = 64;

/// One bit for each of 8 squares of each of 64 lines. A mask is a run of planes: the first
/// vector's, then the second's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane(pub [u8; LANES]);

/// The squares of a line that one plane holds: the bits of a byte.
const SQUARES_PER_PLANE: usize = 8;
/// A set of lanes must fit a `u128`.
const MOST_VECTORS: usize = 2;
/// The planes of all vectors together. The bits of one lane must fit a `u32`.
const MOST_PLANES: usize = 4;
const LONGEST_LINE: usize = MOST_PLANES * SQUARES_PER_PLANE;
/// Stands for a line of the model on which the position has met no square yet.
const UNNUMBERED: u16 = u16::MAX;

/// The vectors that hold `size` columns and rows, and the planes that hold `longest` squares, if
/// any shape does.
pub fn shape(size: usize, longest: usize) -> Option<(usize, usize)> {
    let vectors = (2 * size).div_ceil(LANES);
    let planes = longest.div_ceil(SQUARES_PER_PLANE).next_power_of_two();
    let fits = vectors <= MOST_VECTORS && vectors * planes <= MOST_PLANES;
    fits.then_some((vectors, planes))
}

/// Where a square stands in one of its lines.
#[derive(Clone, Copy)]
pub struct Home {
    pub lane: u8,
    bit: u8,
}

/// Where a home lies in a mask.
struct Address {
    plane: usize,
    byte: usize,
    /// The byte with only the home's bit set.
    flag: u8,
}

impl Home {
    /// For masks with so many planes to a vector.
    #[inline(always)]
    fn address(self, planes: usize) -> Address {
        let lane = usize::from(self.lane);
        let bit = usize::from(self.bit);
        let vector = lane / LANES;
        Address {
            plane: vector * planes + bit / SQUARES_PER_PLANE,
            byte: lane % LANES,
            flag: 1 << (bit % SQUARES_PER_PLANE),
        }
    }
}

/// The tables for one position, kept between positions for their memory.
#[derive(Default)]
pub struct Tables {
    /// The number of columns, whose lanes come before the rows'.
    pub size: usize,
    /// The position's own numbers for the model's lines: for a column or row, its lane.
    numbers: Vec<u16>,
    /// Each square's lines, by those numbers.
    pub lines: Vec<[u16; 4]>,
    /// The lanes that have a line.
    pub lanes: usize,
    /// Each square's lane and bit: for its column, its row, and its third line or else its column
    /// again.
    pub homes: Vec<[Home; 3]>,
    /// The square at each bit of each lane.
    squares: Vec<[u16; LONGEST_LINE]>,
    /// The mask of all the squares.
    pub start: Vec<Plane>,
    /// For each line, the mask of the squares off it.
    off_line: Vec<Plane>,
    /// For each square, the mask of itself and the squares that it does not attack.
    pub spared: Vec<Plane>,
}

impl Tables {
    /// Fills the tables for the workspace's position.
    pub fn fill(&mut self, workspace: &Workspace<'_>, (vectors, planes): (usize, usize)) {
        let model = workspace.model;
        let mask_len = vectors * planes;
        debug_assert!(
            workspace.open.is_sorted(),
            "leaps are looked up by bisection"
        );
        let lines = self.number(&workspace.lines, workspace.missing(), model.lines());
        if model.fills_third {
            self.add_third_lanes(lines, vectors * LANES, SQUARES_PER_PLANE * planes);
        }
        let homes_per_square = 2 + usize::from(model.fills_third);
        let addresses = |square: usize| {
            let homes = &self.homes[square][..homes_per_square];
            homes.iter().map(move |home| home.address(planes))
        };

        self.start.clear();
        self.start.resize(mask_len, Plane([0; LANES]));
        // A lane without a line holds one square for good, like a line that has its queen.
        for lane in self.lanes..vectors * LANES {
            self.start[lane / LANES * planes].0[lane % LANES] = 1;
        }
        self.off_line.clear();
        self.off_line.resize(lines * mask_len, Plane([!0; LANES]));
        for (square, lines) in self.lines.iter().enumerate() {
            for Address { plane, byte, flag } in addresses(square) {
                self.start[plane].0[byte] |= flag;
                for &line in lines {
                    self.off_line[usize::from(line) * mask_len + plane].0[byte] &= !flag;
                }
            }
        }

        // A queen spares what is off all four of her lines, and her own square, but not the squares
        // that she leaps to.
        self.spared
            .resize(self.lines.len() * mask_len, Plane([0; LANES]));
        let masks = self.spared.chunks_mut(mask_len);
        for (square, (lines, spared)) in self.lines.iter().zip(masks).enumerate() {
            for (plane, spared) in spared.iter_mut().enumerate() {
                let [column, row, sum, difference] =
                    lines.map(|line| &self.off_line[usize::from(line) * mask_len + plane].0);
                *spared = Plane(std::array::from_fn(|lane| {
                    column[lane] & row[lane] & sum[lane] & difference[lane]
                }));
            }
            for Address { plane, byte, flag } in addresses(square) {
                spared[plane].0[byte] |= flag;
            }
            let Some(leaps) = model.leaps.get(workspace.open[square] as usize) else {
                continue;
            };
            for target in leaps {
                let Ok(target) = workspace.open.binary_search(target) else {
                    continue;
                };
                for Address { plane, byte, flag } in addresses(target) {
                    spared[plane].0[byte] &= !flag;
                }
            }
        }
    }

    /// Where each line of the third family needs a queen, those that fit get lanes too.
    fn add_third_lanes(&mut self, lines: usize, most_lanes: usize, longest: usize) {
        let mut members = vec![Vec::new(); lines];
        self.lines
            .iter()
            .zip(0..)
            .for_each(|(lines, square)| members[usize::from(lines[2])].push(square));
        members.retain(|squares| !squares.is_empty());
        // With too few of them left there is no solution, which a lane without squares shows.
        members.resize(members.len().max(self.size), Vec::new());
        members.sort_by_key(Vec::len);
        for squares in members
            .iter()
            .filter(|squares| squares.len() <= longest)
            .take(most_lanes - self.lanes)
        {
            self.squares.resize(self.lanes + 1, [0; LONGEST_LINE]);
            for (bit, &square) in squares.iter().enumerate() {
                self.squares[self.lanes][bit] = square;
                self.homes[usize::from(square)][2] = Home {
                    lane: self.lanes as u8,
                    bit: bit as u8,
                };
            }
            self.lanes += 1;
        }
    }

    /// Gives out lanes and bits, and returns the number of lines.
    fn number(&mut self, squares: &[Lines], size: usize, lines: usize) -> usize {
        self.size = size;
        self.lanes = 2 * size;
        self.numbers.clear();
        self.numbers.resize(lines, UNNUMBERED);
        self.squares.resize(2 * size, [0; LONGEST_LINE]);
        self.lines.clear();
        self.homes.clear();
        // The next free number for a column, for a row, and for a line of either other family.
        let mut next = [0, size as u16, 2 * size as u16];
        let mut lens = [0; MOST_VECTORS * LANES];
        for (index, square) in squares.iter().enumerate() {
            let lines: [u16; 4] = std::array::from_fn(|family| {
                let number = &mut self.numbers[square[family] as usize];
                let next = &mut next[family.min(2)];
                let is_new = *number == UNNUMBERED;
                *number = if is_new { *next } else { *number };
                *next += u16::from(is_new);
                *number
            });
            let [column, row] = [lines[0], lines[1]].map(usize::from).map(|lane| {
                let bit = lens[lane];
                self.squares[lane][usize::from(bit)] = index as u16;
                lens[lane] += 1;
                Home {
                    lane: lane as u8,
                    bit,
                }
            });
            self.homes.push([column, row, column]);
            self.lines.push(lines);
        }
        debug_assert!(
            next[..2] == [size as u16, 2 * size as u16],
            "every empty column and row has an open square"
        );
        next[2].into()
    }

    #[inline(always)]
    pub fn square(&self, lane: usize, bit: usize) -> usize {
        self.squares[lane][bit % LONGEST_LINE].into()
    }
}
