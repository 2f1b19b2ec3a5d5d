//! The explorer's questions and answers, across the WebAssembly boundary.
//!
//! The page writes a question into the one buffer, calls [`answer`], and reads the reply from the
//! same buffer. `web/page/engines/worker.js` is the other side.
#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::time::Duration;

use queens::Control;
use queens::request::explorer::Explorer;

#[link(wasm_import_module = "host")]
// SAFETY: each worker supplies these, as functions of numbers.
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    /// Reads a request of `len` bytes, and returns the length of its reply.
    unsafe fn ask_python(request: *const u8, len: usize) -> usize;
    /// Writes that reply.
    unsafe fn take_reply(reply: *mut u8);
}

/// Only `web/page/code/worker.js` has a Python to answer this.
fn python(request: &str) -> String {
    // SAFETY: the worker reads only the bytes that it is told of.
    let len = unsafe { ask_python(request.as_ptr(), request.len()) };
    let mut reply = vec![0; len];
    // SAFETY: the worker writes as many bytes as it has just announced.
    unsafe { take_reply(reply.as_mut_ptr()) };
    String::from_utf8_lossy(&reply).into_owned()
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static EXPLORER: Explorer = Explorer::with_python(python);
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

/// Replaces the question in the buffer with its reply, working for at most `seconds`.
///
/// It returns the reply's length, negated if the reply is a refusal.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn answer(seconds: f64) -> isize {
    queens::lend_clock(|| Duration::from_secs_f64(milliseconds() / 1e3));
    let control = Control::with_timeout(Duration::from_secs_f64(seconds));
    let question = BUFFER.take();
    EXPLORER.with(|explorer| match explorer.answer(&question, &control) {
        Ok(answer) => put(answer),
        Err(error) => {
            let refusal = serde_json::to_string(&explorer.refusal(&error));
            -put(refusal.expect("a refusal is plain data"))
        }
    })
}

/// Leaves a reply in the buffer, and returns its length.
fn put(reply: String) -> isize {
    let len = reply.len().cast_signed();
    BUFFER.set(reply.into_bytes());
    len
}
