//! The explorer's questions and answers, across the WebAssembly boundary. `web/page/engines/worker.js` is the other side.
//!
//! The page writes a question into the one buffer, calls [`answer`], and reads the reply from the same buffer.
#![cfg(target_family = "wasm")]

use std::cell::{LazyCell, RefCell};
use std::time::Duration;

use queens::Control;
use queens::request::explorer::Explorer;

#[link(wasm_import_module = "host")]
// SAFETY: the worker supplies this, as a function from nothing to a number.
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static EXPLORER: LazyCell<Explorer> = const { LazyCell::new(start) };
}

fn start() -> Explorer {
    queens::lend_clock(|| Duration::from_secs_f64(milliseconds() / 1e3));
    Explorer::default()
}

/// Gives the buffer this length, keeping what it holds, and returns its address.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the question in the buffer with its answer, and returns that one's length: negative for a refusal.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn answer(seconds: f64) -> isize {
    EXPLORER.with(|explorer| {
        let (explorer, question) = (&**explorer, BUFFER.take());
        let (sign, reply) = match explorer.answer(
            &question,
            &Control::with_timeout(Duration::from_secs_f64(seconds)),
        ) {
            Ok(answer) => (1, answer),
            Err(error) => (-1, explorer.refusal(&error).to_string()),
        };
        let len = reply.len() as isize;
        BUFFER.set(reply.into_bytes());
        sign * len
    })
}
