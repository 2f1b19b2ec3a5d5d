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

/// The vectors that hold `size` columns and rows, and the planes that hold `longest` squares, if
/// any shape does.
pub fn shape(size: usize, longest: usize) -> Option<(usize, usize)> {
    let vectors = (2 * size).div_ceil(LANES);
    let planes = longest.div_ceil(8).next_power_of_two();
    (vectors <= 2 && vectors * planes <= 4).then_some((vectors, planes))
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
    pub homes: Vec<[(u8, u8); 3]>,
    /// The square at each bit of each lane.
    squares: Vec<[u16; 32]>,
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
        let len = vectors * planes;
        let lines = self.number(&workspace.lines, workspace.missing(), model.lines());
        if model.fills_third {
            self.add_third_lanes(lines, vectors * LANES, 8 * planes);
        }
        let homes = |square: usize| {
            let home = |(lane, bit): (u8, u8)| (usize::from(lane), usize::from(bit));
            let homes = self.homes[square][..2 + usize::from(model.fills_third)]
                .iter()
                .copied()
                .map(home);
            homes.map(|(lane, bit)| {
                (
                    lane / LANES * planes + bit / 8,
                    lane % LANES,
                    1u8 << (bit % 8),
                )
            })
        };
        self.start.clear();
        self.start.resize(len, Plane([0; LANES]));
        // A lane without a line holds one square for good, like a line that has its queen.
        (self.lanes..vectors * LANES)
            .for_each(|lane| self.start[lane / LANES * planes].0[lane % LANES] = 1);
        self.off_line.clear();
        self.off_line.resize(lines * len, Plane([!0; LANES]));
        for (square, lines) in self.lines.iter().enumerate() {
            for (plane, lane, bit) in homes(square) {
                self.start[plane].0[lane] |= bit;
                lines.iter().for_each(|&line| {
                    self.off_line[usize::from(line) * len + plane].0[lane] &= !bit
                });
            }
        }
        self.spared
            .resize(self.lines.len() * len, Plane([0; LANES]));
        for (square, (lines, spared)) in self
            .lines
            .iter()
            .zip(self.spared.chunks_mut(len))
            .enumerate()
        {
            for (plane, spared) in spared.iter_mut().enumerate() {
                let [a, b, c, d] =
                    lines.map(|line| &self.off_line[usize::from(line) * len + plane].0);
                *spared = Plane(std::array::from_fn(|lane| {
                    a[lane] & b[lane] & c[lane] & d[lane]
                }));
            }
            homes(square).for_each(|(plane, lane, bit)| spared[plane].0[lane] |= bit);
            let leaps = model
                .leaps
                .get(workspace.open[square] as usize)
                .into_iter()
                .flatten();
            for other in leaps.filter_map(|other| workspace.open.binary_search(other).ok()) {
                homes(other).for_each(|(plane, lane, bit)| spared[plane].0[lane] &= !bit);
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
            self.squares.resize(self.lanes + 1, [0; 32]);
            for (bit, &square) in squares.iter().enumerate() {
                self.squares[self.lanes][bit] = square;
                self.homes[usize::from(square)][2] = (self.lanes as u8, bit as u8);
            }
            self.lanes += 1;
        }
    }

    /// Gives out lanes and bits, and returns the number of lines.
    fn number(&mut self, squares: &[Lines], size: usize, lines: usize) -> usize {
        self.size = size;
        self.lanes = 2 * size;
        self.numbers.clear();
        self.numbers.resize(lines, u16::MAX);
        self.squares.resize(2 * size, [0; 32]);
        self.lines.clear();
        self.homes.clear();
        let mut next = [0, size as u16, 2 * size as u16];
        let mut lens = [0; 2 * LANES];
        for (index, square) in squares.iter().enumerate() {
            let lines: [u16; 4] = std::array::from_fn(|family| {
                let number = &mut self.numbers[square[family] as usize];
                let next = &mut next[family.min(2)];
                let is_new = *number == u16::MAX;
                *number = if is_new { *next } else { *number };
                *next += u16::from(is_new);
                *number
            });
            let [column, row] = [lines[0], lines[1]].map(usize::from).map(|lane| {
                self.squares[lane][usize::from(lens[lane])] = index as u16;
                lens[lane] += 1;
                (lane as u8, lens[lane] - 1)
            });
            self.homes.push([column, row, column]);
            self.lines.push(lines);
        }
        next[2].into()
    }

    #[inline(always)]
    pub fn square(&self, lane: usize, bit: usize) -> usize {
        self.squares[lane][bit % 32].into()
    }
}
