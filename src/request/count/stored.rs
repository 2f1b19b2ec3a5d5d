//! A count that keeps its chunks in a checkpoint.

use std::path::{Path, PathBuf};

use super::messages;
use crate::checkpoint::Checkpoint;
use crate::count::{Plan, Shard};
use crate::request::{Engine, Listener, forecast};
use crate::{Control, Error, Result};

/// Where a count keeps its chunks.
#[derive(Clone, Debug)]
pub struct Storage {
    pub checkpoint: PathBuf,
    /// Checkpoints whose chunks are not counted again.
    pub skip: Vec<PathBuf>,
}

impl Storage {
    /// Counts what the shard still lacks, and returns its part of the total.
    pub(super) fn count(
        &self,
        engine: &Engine,
        shard: Shard,
        control: &Control,
        listener: &mut Listener<'_>,
    ) -> Result<u128> {
        let mut checkpoint = open_checkpoint(self, engine, shard, control, listener)?;
        let name = name_of(&self.checkpoint);
        let chunks = checkpoint.chunks();
        if checkpoint.recorded() > 0 {
            listener.aside(messages::resuming(&*name, checkpoint.recorded(), chunks));
        }
        let pending = checkpoint.pending().len();
        let skipped = chunks - pending - checkpoint.recorded();
        if skipped > 0 {
            listener.aside(messages::skipping(skipped, chunks));
        }
        let in_use = checkpoint.plan().engine.clone();
        if in_use.scheme() != engine.scheme() && shard != Shard::WHOLE && checkpoint.model.is_none()
        {
            listener.aside(messages::own_scheme(&*name, in_use.scheme().name()));
        }

        let share = pending as f64 / f64::from(in_use.chunks());
        let forecast = listener.forecast(|| forecast::count(&in_use, shard, share, control));
        let finished = forecast.and_then(|()| checkpoint.finish());
        if finished == Err(Error::Stopped) {
            listener.aside(messages::resumable(name, checkpoint.recorded(), chunks));
        }
        finished
    }
}

/// Opens the checkpoint, and says so if another file's scheme took the place of the usual one.
pub fn open_checkpoint(
    storage: &Storage,
    engine: &Engine,
    shard: Shard,
    control: &Control,
    listener: &mut Listener<'_>,
) -> Result<Checkpoint> {
    let plan = Plan {
        engine: engine.clone(),
        control: control.clone(),
    };
    let checkpoint = Checkpoint::open_skipping(&storage.checkpoint, &plan, shard, &storage.skip)?;
    let scheme = checkpoint.plan().scheme();
    if scheme != engine.scheme()
        && let Some(other) = &checkpoint.model
    {
        let name = name_of(&storage.checkpoint);
        listener.note(messages::scheme_of_neighbour(
            name,
            scheme.name(),
            name_of(other),
        ));
    }
    Ok(checkpoint)
}

fn name_of(path: &Path) -> String {
    path.display().to_string()
}
