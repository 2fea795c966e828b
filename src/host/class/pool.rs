//! Does one job for each submission, on every core.

use std::{
    io,
    num::NonZero,
    panic,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

/// The results in the order of `items`. After an error no further job is begun.
pub fn map<T: Send, R: Send>(
    items: Vec<T>,
    job: impl Fn(T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let has_failed = AtomicBool::new(false);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        let mut done = Vec::new();
        while !has_failed.load(Relaxed)
            && let Some((index, item)) = next()
        {
            let result = job(item);
            has_failed.fetch_or(result.is_err(), Relaxed);
            done.push((index, result));
        }
        done
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
