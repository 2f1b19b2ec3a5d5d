//! A genetic algorithm: a population of boards, in which those with fewer attacks have more
//! children.
//!
//! Each parent is the better of two that are drawn at random. A child has its mother's columns up
//! to a random cut and its father's from there on, and half of the children then have one queen
//! moved. The best board always lives on.

use super::mover::Mover;
use super::position::Position;
use super::step::{Data, GaveUp, Generation, Step};
use crate::random::Random;

/// Few enough for the page to show them all.
const POPULATION: usize = 12;
/// It gives up after this many.
const GENERATIONS: u64 = 2000;
/// The chance that a child has one queen moved.
const MUTATION: f64 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct Genetic {
    generation: Generation,
    bred: u64,
}

impl Genetic {
    /// The position joins random boards, and becomes the fittest of them all.
    pub fn new(position: &mut Position, random: &mut Random) -> Self {
        let mut population = vec![(position.rows.clone(), position.attacks)];
        while population.len() < POPULATION {
            let other = Position::random(&vec![None; position.n()], random);
            population.push((other.rows, other.attacks));
        }
        let mut genetic = Self {
            generation: Generation::default(),
            bred: 0,
        };
        *position = genetic.replace_population(population);
        genetic
    }

    /// Returns the fittest of the new boards.
    fn replace_population(&mut self, mut population: Vec<(Vec<u32>, u64)>) -> Position {
        population.sort_by_key(|&(_, attacks)| attacks);
        let (fittest, _) = &population[0];
        let fittest = Position::of(fittest);
        self.generation.population = population;
        fittest
    }

    fn draw_parent(&self, random: &mut Random) -> Vec<u32> {
        // The population is sorted, so the better of two has the lower index.
        let better = random.below(POPULATION).min(random.below(POPULATION));
        let (rows, _) = &self.generation.population[better];
        rows.clone()
    }

    /// Makes one child, and keeps how it came about.
    fn breed(&mut self, n: usize, random: &mut Random) -> Vec<u32> {
        let mother = self.draw_parent(random);
        let father = self.draw_parent(random);
        let cut = 1 + random.below(n - 1);
        let mut child = [&mother[..cut], &father[cut..]].concat();
        let mutation = (random.fraction() < MUTATION).then(|| random.below(n));
        if let Some(column) = mutation {
            child[column] = random.below(n) as u32;
        }
        self.generation.family = vec![mother, father, child.clone()];
        self.generation.cut = cut;
        self.generation.mutation = mutation;
        child
    }
}

impl Mover for Genetic {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Result<Step, GaveUp> {
        if self.bred == GENERATIONS {
            return Err(GaveUp::OutOfGenerations(GENERATIONS));
        }
        self.bred += 1;
        let mut next = vec![self.generation.population[0].clone()];
        while next.len() < POPULATION {
            let child = self.breed(position.n(), random);
            let attacks = Position::of(&child).attacks;
            next.push((child, attacks));
        }
        *position = self.replace_population(next);
        Ok(Step::Breed)
    }

    fn data(&self) -> Data {
        Data::Generation(self.generation.clone())
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
