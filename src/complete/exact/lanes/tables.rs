//! Lays a position out in lanes, and tabulates what each of its squares attacks.

use crate::complete::lines::Lines;

/// The lanes of one vector.
pub const LANES: usize = 64;

/// One bit for each of 8 squares of each of 64 lines. A mask is a run of planes: the first vector's, then the second's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane(pub [u8; LANES]);

/// The vectors that hold `size` columns and rows, and the planes that hold `longest` squares, if any shape does.
pub fn shape(size: usize, longest: usize) -> Option<(usize, usize)> {
    let (vectors, planes) = ((2 * size).div_ceil(LANES), longest.div_ceil(8).next_power_of_two());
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
    /// Each square's bit in its column's lane and in its row's.
    bits: Vec<[u8; 2]>,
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
    /// Fills the tables for a position of `size` columns whose lines are numbered below `lines`.
    pub fn fill(&mut self, squares: &[Lines], size: usize, lines: usize, (vectors, planes): (usize, usize)) {
        let lines = self.number(squares, size, lines);
        let len = vectors * planes;
        let homes = |lines: &[u16; 4], bits: &[u8; 2]| {
            let places = [(usize::from(lines[0]), bits[0]), (usize::from(lines[1]), bits[1])];
            places.map(|(lane, bit)| (lane / LANES * planes + usize::from(bit / 8), lane % LANES, 1u8 << (bit % 8)))
        };
        self.start.clear();
        self.start.resize(len, Plane([0; LANES]));
        // A lane without a line holds one square for good, like a line that has its queen.
        (2 * size..vectors * LANES).for_each(|lane| self.start[lane / LANES * planes].0[lane % LANES] = 1);
        self.off_line.clear();
        self.off_line.resize(lines * len, Plane([!0; LANES]));
        for (lines, bits) in self.lines.iter().zip(&self.bits) {
            for (plane, lane, bit) in homes(lines, bits) {
                self.start[plane].0[lane] |= bit;
                lines.iter().for_each(|&line| self.off_line[usize::from(line) * len + plane].0[lane] &= !bit);
            }
        }
        self.spared.resize(squares.len() * len, Plane([0; LANES]));
        for ((lines, bits), spared) in self.lines.iter().zip(&self.bits).zip(self.spared.chunks_mut(len)) {
            for (plane, spared) in spared.iter_mut().enumerate() {
                let [a, b, c, d] = lines.map(|line| &self.off_line[usize::from(line) * len + plane].0);
                *spared = Plane(std::array::from_fn(|lane| a[lane] & b[lane] & c[lane] & d[lane]));
            }
            homes(lines, bits).into_iter().for_each(|(plane, lane, bit)| spared[plane].0[lane] |= bit);
        }
    }

    /// Gives out lanes and bits, and returns the number of lines.
    fn number(&mut self, squares: &[Lines], size: usize, lines: usize) -> usize {
        self.size = size;
        self.numbers.clear();
        self.numbers.resize(lines, u16::MAX);
        self.squares.resize(2 * size, [0; 32]);
        self.lines.clear();
        self.bits.clear();
        let mut next = [0, size as u16, 2 * size as u16];
        let mut lens = [0; 2 * LANES];
        for (index, square) in squares.iter().enumerate() {
            let lines: [u16; 4] = std::array::from_fn(|family| {
                let (number, next) = (&mut self.numbers[square[family] as usize], &mut next[family.min(2)]);
                let is_new = *number == u16::MAX;
                *number = if is_new { *next } else { *number };
                *next += u16::from(is_new);
                *number
            });
            self.bits.push([lines[0], lines[1]].map(usize::from).map(|lane| {
                self.squares[lane][usize::from(lens[lane])] = index as u16;
                lens[lane] += 1;
                lens[lane] - 1
            }));
            self.lines.push(lines);
        }
        next[2].into()
    }

    #[inline(always)]
    pub fn square(&self, lane: usize, bit: usize) -> usize {
        self.squares[lane][bit % 32].into()
    }
}
