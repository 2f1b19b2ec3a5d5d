//! How much memory this process may take.
//!
//! Running out would end the whole process, which may be a user's Python. So work that is large
//! asks first, and is refused with a message.

mod system;

pub(crate) use self::system::container_limit;
use crate::Message;
use crate::message::{Value, messages};

const KILOBYTE: u64 = 1 << 10;
pub(crate) const MEGABYTE: u64 = 1 << 20;
/// Less than this is taken without asking, since asking the system costs several calls.
const WORTH_ASKING: u64 = 16 * MEGABYTE;

messages! {
    Memory {
        needs_memory(what, least, free) =
            "{what} needs about {least} more memory, and only {free} is free",
            "{what} 还需要约 {least} 内存，但只有 {free} 可用";
    }
}

/// Refuses work that would take more memory than is free. `what` names the work in the message.
pub(crate) fn require(what: impl Into<Value>, bytes: u64) -> Result<(), Message> {
    if bytes < WORTH_ASKING {
        return Ok(());
    }
    match free_for_one_allocation() {
        Some(free) if free < bytes => {
            Err(needs_memory(what, format_bytes(bytes), format_bytes(free)))
        }
        _ => Ok(()),
    }
}

/// Makes room for `more` items, if there is memory for them.
#[inline]
pub(crate) fn reserve<T>(
    what: impl Into<Value>,
    items: &mut Vec<T>,
    more: usize,
) -> Result<(), Message> {
    if items.capacity() - items.len() < more {
        // A vector at least doubles when it grows.
        let more = more.max(items.len());
        require(what, (more * size_of::<T>()) as u64)?;
        items.reserve(more);
    }
    Ok(())
}

/// An amount of memory as `--memory` takes it, rounded down.
pub(crate) fn format_bytes(bytes: u64) -> String {
    match bytes {
        MEGABYTE.. => format!("{}M", bytes / MEGABYTE),
        KILOBYTE.. => format!("{}K", bytes / KILOBYTE),
        _ => format!("{bytes}B"),
    }
}

/// What many threads may plan to take, or `None` where the system does not tell.
pub(crate) fn free() -> Option<u64> {
    // Growing vectors and the allocator's arenas reserve more addresses than they touch.
    let addresses = system::address_limit().map(|bytes| bytes / 2);
    [system::free_on_machine(), addresses, container_limit()]
        .into_iter()
        .flatten()
        .min()
}

fn free_for_one_allocation() -> Option<u64> {
    let used = system::used_by_this_process().unwrap_or_default();
    // The small allocations that never ask need some room too.
    let left = |limit: u64, used: u64| limit.saturating_sub(used + WORTH_ASKING);
    let addresses = system::address_limit().map(|limit| left(limit, used.addresses));
    let in_container = container_limit().map(|limit| left(limit, used.resident));
    [system::free_on_machine(), addresses, in_container]
        .into_iter()
        .flatten()
        .min()
}
