//! Adding checkpoints up.

use std::path::PathBuf;

use super::{Engine, Resources};
use crate::checkpoint::Records;
use crate::{Control, Result};

pub struct Merge {
    pub files: Vec<PathBuf>,
    pub fundamental: bool,
    pub resources: Resources,
}

impl Merge {
    /// The board's size, and its count.
    pub fn run(&self, control: &Control) -> Result<(usize, u128)> {
        let records = Records::read(&self.files)?;
        let (n, all) = (records.n(), records.try_total()?);
        Ok((n, if self.fundamental { Engine::new(n, self.resources)?.fundamental(all, control)? } else { all }))
    }
}
