//! A genetic algorithm: a population of boards, in which those with fewer attacks have more children.
//!
//! Each parent is the better of two that are drawn at random. A child has its mother's columns up to a random cut and
//! its father's from there on, and half of the children then have one queen moved. The best board always lives on.

use super::position::Position;
use super::step::{Data, Generation, Mover, Step};
use crate::random::Random;

const POPULATION: usize = 12;
const GENERATIONS: u32 = 2000;
const MUTATION: f64 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct Genetic {
    generation: Generation,
    left: u32,
}

fn position_of(rows: &[u32]) -> Position {
    let mut position = Position::empty(rows.len());
    rows.iter()
        .enumerate()
        .for_each(|(column, &row)| position.put(column, row));
    position
}

impl Genetic {
    /// The position joins random boards, and becomes the fittest of them all.
    pub fn new(position: &mut Position, random: &mut Random) -> Self {
        let others = (1..POPULATION).map(|_| Position::random(&vec![None; position.n()], random));
        let population = [position.clone()]
            .into_iter()
            .chain(others)
            .map(|board| (board.rows, board.attacks))
            .collect();
        let mut genetic = Self {
            generation: Generation::default(),
            left: GENERATIONS,
        };
        genetic.settle(population, position);
        genetic
    }

    fn settle(&mut self, mut population: Vec<(Vec<u32>, u64)>, fittest: &mut Position) {
        population.sort_by_key(|&(_, attacks)| attacks);
        *fittest = position_of(&population[0].0);
        self.generation.population = population;
    }
}

impl Mover for Genetic {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Option<Step> {
        self.left = self.left.checked_sub(1)?;
        let (
            n,
            Generation {
                population,
                family,
                cut,
                mutation,
            },
        ) = (position.n(), &mut self.generation);
        let mut children = vec![population[0].clone()];
        while children.len() < POPULATION {
            // The population is sorted, so the better of two has the lower index.
            let [mother, father] = [(); 2]
                .map(|()| &population[random.below(POPULATION).min(random.below(POPULATION))].0);
            *cut = 1 + random.below(n - 1);
            let mut child = [&mother[..*cut], &father[*cut..]].concat();
            *mutation = (random.fraction() < MUTATION).then(|| random.below(n));
            if let Some(column) = *mutation {
                child[column] = random.below(n) as u32;
            }
            if children.len() == POPULATION - 1 {
                *family = vec![mother.clone(), father.clone(), child.clone()];
            }
            let attacks = position_of(&child).attacks;
            children.push((child, attacks));
        }
        self.settle(children, position);
        Some(Step::Breed)
    }

    fn data(&self) -> Data {
        Data::Generation(self.generation.clone())
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
