//! Counting all solutions, and estimating a count.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::limits::{self, Bounds};
use super::{Choice, Engine, Notes, Resources, forecast, format_duration};
use crate::checkpoint::Checkpoint;
use crate::classic::{Method, Search};
use crate::clock::Instant;
use crate::complete::{Completer, Completion, Symmetric, Turn};
use crate::count::{Estimate, Kernel, Plan, Scheme, Shard};
use crate::message::messages;
use crate::tables::TableCounter;
use crate::{Control, Error, Message, Puzzle, Result, Rules};

pub const ESTIMATE_TIME: Duration = Duration::from_secs(10);

messages! {
    Argument {
        shard_needs_checkpoint() =
            "{--shard} needs a {--checkpoint}, from which its part is merged",
            "{--shard} 需要 {--checkpoint}，它的那一部分要从检查点合并";
        shard_is_partial() =
            "{--shard} is only part of the count, so it cannot go with {--fundamental}",
            "{--shard} 只是计数的一部分，不能与 {--fundamental} 同用";
        needs_join() =
            "{--estimate} and {--checkpoint} need {--method} join or auto",
            "{--estimate} 和 {--checkpoint} 要求 {--method} 是 join 或 auto";
        scheme_needs_join() =
            "{--scheme} is only for a count of all solutions by {--method} join or auto",
            "{--scheme} 只用于统计全部解，且 {--method} 须是 join 或 auto";
        black_rows_stand_alone() =
            "{--black-rows} goes with {--method} join or tables, and not with {--fundamental}, \
             {--estimate} or {--checkpoint}",
            "{--black-rows} 要求 {--method} 是 join 或 tables，且不能与 {--fundamental}、\
             {--estimate} 或 {--checkpoint} 同用";
        symmetry_stands_alone() =
            "{--symmetry} cannot go with {--method}, {--fundamental}, {--black-rows}, \
             {--estimate} or {--checkpoint}",
            "{--symmetry} 不能与 {--method}、{--fundamental}、{--black-rows}、{--estimate} 或 \
             {--checkpoint} 同用";
    }
    Remark {
        there_is_none(reason) = "no solution exists: {reason}", "无解：{reason}";
        resuming(path, done, chunks) =
            "resuming: {path} holds {done} of {chunks} chunks",
            "继续计数：{path} 已有 {chunks} 个分块中的 {done} 个";
        own_scheme(path, scheme) =
            "{path} goes on in its own scheme; start any further shards with {--scheme $scheme}",
            "{path} 按它自己的方案继续；新的分片请用 {--scheme $scheme} 开始";
        resumable(path, done, chunks) =
            "{path} holds {done} of {chunks} chunks; the same command resumes",
            "{path} 已有 {chunks} 个分块中的 {done} 个；再次运行同一命令即可继续";
        too_little(n, time) =
            "too little of n = {n} finished in {time} to make an estimate",
            "n = {n} 在 {time} 内完成得太少，无法估计";
    }
}

/// Whatever can count: the methods that are compared, and the second counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountMethod {
    /// The join, or under other rules the exact search.
    Auto,
    Join,
    Tables,
    Classic(Method),
}

impl Choice for CountMethod {
    const WHAT: &'static str = "method";

    fn all() -> impl Iterator<Item = Self> {
        Method::all()
            .map(Self::Classic)
            .chain([Self::Join, Self::Tables])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Join => "join",
            Self::Tables => "tables",
            Self::Classic(method) => method.name(),
        }
    }

    fn auto() -> Option<Self> {
        Some(Self::Auto)
    }
}

impl CountMethod {
    pub fn summary(self) -> String {
        match self {
            Self::Auto => "The fastest, which under the standard rules is the join".into(),
            Self::Join => "Join the black and the white half of the board".into(),
            Self::Tables => {
                "Visit each half's placements and multiply two tables, to check the join".into()
            }
            Self::Classic(method) => format!("{}, on one thread", method.description().summary),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Count {
    pub n: usize,
    pub method: CountMethod,
    pub black_rows: Option<Vec<usize>>,
    pub rules: Rules,
    pub symmetry: Option<Turn>,
    pub fundamental: bool,
    pub resources: Resources,
    pub checkpoint: Option<PathBuf>,
    pub shard: Option<Shard>,
    /// By default the checkpoint's own, or else the fastest.
    pub scheme: Option<Scheme>,
}

pub struct Counted {
    pub count: u128,
    pub seconds: f64,
    pub kernel: Option<Kernel>,
    pub threads: usize,
}

impl Count {
    /// The plainest count of n.
    pub fn of(n: usize) -> Self {
        let resources = Resources::default();
        Self {
            n,
            method: CountMethod::Auto,
            rules: Rules::Standard,
            symmetry: None,
            black_rows: None,
            fundamental: false,
            resources,
            checkpoint: None,
            shard: None,
            scheme: None,
        }
    }

    /// The sizes that can be asked for. Most tori need no counting.
    pub fn sizes(rules: Rules) -> Bounds<usize> {
        if rules == Rules::Torus {
            limits::PUZZLE_N
        } else {
            limits::COUNT_N
        }
    }

    /// Refuses options that do not go together, and a kernel that the CPU lacks.
    pub fn check(&self) -> Result<()> {
        self.check_rules()?;
        let is_plain = !self.fundamental
            && self.checkpoint.is_none()
            && !matches!(self.method, CountMethod::Classic(_));
        match (self.shard, &self.checkpoint) {
            _ if self.symmetry.is_some()
                && !(is_plain && self.method == CountMethod::Auto && self.black_rows.is_none()) =>
            {
                symmetry_stands_alone().refuse()
            }
            _ if self.black_rows.is_some() && !is_plain => black_rows_stand_alone().refuse(),
            _ if self.scheme.is_some()
                && (!self.may_join() || self.black_rows.is_some() || self.symmetry.is_some()) =>
            {
                scheme_needs_join().refuse()
            }
            (Some(_), None) => shard_needs_checkpoint().refuse(),
            (Some(_), _) if self.fundamental => shard_is_partial().refuse(),
            (_, Some(_)) if !self.may_join() => needs_join().refuse(),
            _ => self
                .resources
                .kernel
                .map(Kernel::check)
                .transpose()
                .map(drop),
        }
    }

    pub fn may_join(&self) -> bool {
        matches!(self.method, CountMethod::Auto | CountMethod::Join)
    }

    fn check_rules(&self) -> Result<()> {
        let empty = Puzzle::new(self.n)?.with_rules(self.rules)?;
        let unable = [
            (
                self.method != CountMethod::Auto,
                format!("the method {}", self.method.name()),
            ),
            (self.checkpoint.is_some(), "a checkpoint".into()),
            (self.scheme.is_some(), "a scheme".into()),
            (self.black_rows.is_some(), "a count by black rows".into()),
            (
                self.resources.kernel.is_some(),
                "a kernel of the join".into(),
            ),
            (
                self.fundamental && self.rules == Rules::Torus,
                "a count up to rotation and reflection".into(),
            ),
        ];
        unable
            .into_iter()
            .filter(|(is_asked, _)| *is_asked)
            .try_for_each(|(_, what)| empty.require_standard(what))
    }

    /// Under other rules, or of the symmetric solutions alone.
    fn by_search(&self, control: &Control, mut notes: Option<Notes<'_>>) -> Result<u128> {
        let (empty, threads) = (
            Puzzle::new(self.n)?.with_rules(self.rules)?,
            self.resources.threads,
        );
        let completer = threads
            .into_iter()
            .fold(Completer::new(&empty).control(control), Completer::threads);
        let unchanged = |turn| Symmetric::new(self.n, self.rules, turn, control)?.total(threads);
        if empty.is_a_torus_without_solutions()
            && let Completion::Impossible(reason) = completer.complete()?
        {
            return tell(&mut notes, || Ok(Some(there_is_none(reason.to_string())))).map(|()| 0);
        }
        match self.symmetry {
            Some(turn) if self.rules == Rules::Standard => Engine::new(
                self.n,
                Resources {
                    memory: Some(u64::MAX),
                    ..self.resources
                },
            )?
            .unchanged_by_turn(if turn == Turn::Half { 2 } else { 1 }, control),
            Some(turn) => unchanged(turn),
            // By Burnside's lemma. No reflection leaves a solution of n > 1 unchanged.
            None if self.fundamental && self.n > 1 => Ok((completer.count()?
                + unchanged(Turn::Half)?
                + 2 * unchanged(Turn::Quarter)?)
                / 8),
            None => completer.count(),
        }
    }

    /// `notes` hears how long the count will take and what a checkpoint holds; without, no time goes to a forecast.
    pub fn run(&self, control: &Control, mut notes: Option<Notes<'_>>) -> Result<Counted> {
        self.check()?;
        let started = Instant::now();
        let (count, kernel, threads) = match (self.method, &self.black_rows) {
            _ if self.rules != Rules::Standard || self.symmetry.is_some() => (
                self.by_search(control, notes)?,
                None,
                crate::threads::resolve(self.resources.threads)?,
            ),
            (CountMethod::Classic(method), _) => {
                (self.classically(method, control, notes)?, None, 1)
            }
            (CountMethod::Tables, rows) => {
                let tables =
                    TableCounter::new(self.n, self.resources.threads, self.resources.memory)?;
                match rows {
                    Some(rows) => (tables.black_rows(rows, control)?, None, 1),
                    None if self.fundamental => {
                        let all = tables.count(control)?;
                        (
                            Engine::new(self.n, self.resources)?.fundamental(all, control)?,
                            None,
                            tables.threads,
                        )
                    }
                    None => (tables.count(control)?, None, tables.threads),
                }
            }
            (_, Some(rows)) => {
                let engine = Engine::with_black_rows(self.n, rows, self.resources)?;
                (engine.count(control)?, Some(engine.kernel()), 1)
            }
            (_, None) => {
                let engine = self.engine()?;
                let mut count = match &self.checkpoint {
                    Some(path) => self.with_checkpoint(path, &engine, control, notes)?,
                    None => {
                        tell(&mut notes, || {
                            forecast::join(&engine, Shard::WHOLE, 1.0, control)
                        })?;
                        engine.count(control)?
                    }
                };
                if self.fundamental {
                    count = engine.fundamental(count, control)?;
                }
                (count, Some(engine.kernel()), engine.threads())
            }
        };
        Ok(Counted {
            count,
            seconds: started.elapsed().as_secs_f64(),
            kernel,
            threads,
        })
    }

    /// The estimate and what made it, or else why there is none.
    pub fn estimate(
        &self,
        time: Duration,
        seed: u64,
        control: &Control,
    ) -> Result<Result<(Estimate, Engine), Message>> {
        if self.black_rows.is_some() {
            return black_rows_stand_alone().refuse();
        } else if self.symmetry.is_some() {
            return symmetry_stands_alone().refuse();
        } else if !self.may_join() {
            return needs_join().refuse();
        }
        Puzzle::new(self.n)?
            .with_rules(self.rules)?
            .require_standard("an estimate")?;
        let engine = self.engine()?;
        match engine.estimate(time, seed, control) {
            Err(Error::Stopped) if !control.is_stopped() => {
                Ok(Err(too_little(self.n, format_duration(time.as_secs_f64()))))
            }
            estimate => Ok(Ok((estimate?, engine))),
        }
    }

    fn engine(&self) -> Result<Engine> {
        Engine::in_scheme(self.n, self.scheme, Scheme::fastest(self.n), self.resources)
    }

    fn classically(
        &self,
        method: Method,
        control: &Control,
        mut notes: Option<Notes<'_>>,
    ) -> Result<u128> {
        tell(&mut notes, || {
            forecast::classic(
                method,
                self.n,
                if self.fundamental { 0.5 } else { 1.0 },
                control,
            )
        })?;
        let search = Search::new(method, self.n)?.control(control);
        if self.fundamental {
            search
                .fundamental_solutions()
                .map(|board| board.map(|_| 1))
                .sum()
        } else {
            search.count()
        }
    }

    fn with_checkpoint(
        &self,
        path: &Path,
        engine: &Engine,
        control: &Control,
        mut notes: Option<Notes<'_>>,
    ) -> Result<u128> {
        let (shard, name) = (
            self.shard.unwrap_or(Shard::WHOLE),
            path.display().to_string(),
        );
        let mut checkpoint = open_checkpoint(path, engine, shard, control)?;
        let (all, pending) = (checkpoint.chunks(), checkpoint.pending().len());
        tell(&mut notes, || {
            Ok((pending < all).then(|| resuming(name.clone(), all - pending, all)))
        })?;
        let (asked, engine) = (engine.scheme(), &checkpoint.plan().engine.clone());
        let differs = engine.scheme() != asked && shard != Shard::WHOLE;
        tell(&mut notes, || {
            Ok(differs.then(|| own_scheme(name.clone(), engine.scheme().name())))
        })?;
        let share = pending as f64 / f64::from(engine.chunks());
        let finished = tell(&mut notes, || forecast::join(engine, shard, share, control))
            .and_then(|()| checkpoint.finish());
        tell(&mut notes, || {
            Ok((finished == Err(Error::Stopped))
                .then(|| resumable(name, all - checkpoint.pending().len(), all)))
        })?;
        finished
    }
}

pub fn open_checkpoint(
    path: &Path,
    engine: &Engine,
    shard: Shard,
    control: &Control,
) -> Result<Checkpoint> {
    Checkpoint::open(
        path,
        &Plan {
            engine: engine.clone(),
            control: control.clone(),
        },
        shard,
    )
}

fn tell(
    notes: &mut Option<Notes<'_>>,
    note: impl FnOnce() -> Result<Option<Message>>,
) -> Result<()> {
    notes.as_mut().map_or(Ok(()), |notes| {
        note().map(|note| note.into_iter().for_each(notes))
    })
}
