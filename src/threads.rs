//! Running one job on several threads, or on the calling thread where there is no other.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{panic, thread};

use crate::Result;
use crate::message::messages;

/// More threads than any one machine has cores.
pub(crate) const MOST: usize = 4096;

messages! {
    Argument {
        thread_count(threads, most) =
            "the number of threads must be from 1 to {most}, not {threads}",
            "线程数必须在 1 到 {most} 之间，不能是 {threads}";
    }
}

/// The number asked for, if it is sensible, or by default one for each core that this process may
/// use.
pub(crate) fn resolve(asked: Option<usize>) -> Result<usize> {
    match asked {
        None => Ok(thread::available_parallelism().map_or(1, usize::from)),
        Some(threads @ 1..=MOST) => Ok(threads),
        Some(threads) => thread_count(threads, MOST).refuse(),
    }
}

/// Runs `work` on up to `threads` threads, this one among them, and returns each one's result.
///
/// The system may refuse a thread, so `work` must draw its tasks from a shared supply until none is
/// left.
pub(crate) fn run<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        let mut results = vec![work()];
        results.extend(helpers.into_iter().map(join));
        results
    })
}

/// Calls `work` with each number below `tasks`, on up to `threads` threads. The results are in the
/// order of those numbers, so they do not depend on the threads.
pub(crate) fn map<T: Send>(
    threads: usize,
    tasks: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let tickets = Tickets::new(tasks);
    let take_turns = || -> Result<Vec<(usize, T)>> {
        tickets.draw().map(|task| Ok((task, work(task)?))).collect()
    };
    let mut results = Vec::new();
    for share in run(threads.min(tasks), take_turns) {
        results.extend(share?);
    }
    results.sort_by_key(|(task, _)| *task);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

/// Like [`run`], but `work` sends items as it goes, and `receive` gets on this thread all that came
/// since its last call.
///
/// So the work goes on while `receive` waits for a disk. The first error of either side is the
/// result.
pub(crate) fn stream<T: Send>(
    threads: usize,
    work: impl Fn(&mut dyn FnMut(T) -> Result<()>) -> Result<()> + Sync,
    mut receive: impl FnMut(Vec<T>) -> Result<()>,
) -> Result<()> {
    let (sender, items) = mpsc::channel();
    let work = &work;
    thread::scope(|scope| {
        let start_worker = |_| {
            let sender = sender.clone();
            let mut send = move |item| sender.send(item).map_err(|_| crate::Error::Stopped);
            let worker = thread::Builder::new().spawn_scoped(scope, move || work(&mut send));
            worker.ok()
        };
        let workers: Vec<_> = (0..threads).map_while(start_worker).collect();
        // The channel now closes when the last worker ends.
        drop(sender);
        if workers.is_empty() {
            return work(&mut |item| receive(vec![item]));
        }
        let received = items.iter().try_for_each(|first| {
            let mut batch = vec![first];
            batch.extend(items.try_iter());
            receive(batch)
        });
        // If receiving failed, this stops each worker at its next item.
        drop(items);
        workers.into_iter().map(join).fold(received, Result::and)
    })
}

/// The numbers below `len`, each of which goes to one of the threads that share this.
pub(crate) struct Tickets {
    next: AtomicUsize,
    len: usize,
}

impl Tickets {
    pub fn new(len: usize) -> Self {
        Self {
            next: AtomicUsize::new(0),
            len,
        }
    }

    pub fn draw(&self) -> impl Iterator<Item = usize> {
        std::iter::repeat_with(|| self.next.fetch_add(1, Relaxed))
            .take_while(|&ticket| ticket < self.len)
    }
}

fn join<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| panic::resume_unwind(panic))
}
