//! `POST /api`: one question of the page, answered by the engines on a thread of its own.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::request::explorer::{Explorer, MAX_REQUEST_BYTES};
use crate::{Control, Error};

/// Each question has a thread, so that a slow one holds up no other. One past this many is refused.
pub const MOST_AT_ONCE: usize = 512;
/// How long after the time limit a request is cut off. Engines stop at the limit, and then still
/// report how far they got.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone)]
struct Api {
    explorer: Arc<Explorer>,
    /// Stopped when the server ends.
    server: Control,
    threads: Arc<Semaphore>,
}

struct Refusal {
    status: StatusCode,
    error: Error,
}

impl Refusal {
    fn out_of_time() -> Self {
        Self {
            status: StatusCode::SERVICE_UNAVAILABLE,
            error: Error::Stopped,
        }
    }
}

/// Stops the engines when their request is dropped, as when the page has moved on.
struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

pub fn route(explorer: Explorer, control: &Control) -> MethodRouter {
    let api = Api {
        explorer: Arc::new(explorer),
        server: control.clone(),
        threads: Arc::new(Semaphore::new(MOST_AT_ONCE)),
    };
    post(respond)
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(api)
}

async fn respond(State(api): State<Api>, request: Request) -> Response {
    let Ok(thread) = Arc::clone(&api.threads).try_acquire_owned() else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let patience = api.explorer.time_limit + GRACE;
    let reply = tokio::time::timeout(patience, answer(&api, request, thread)).await;
    // What was cut short because the server is ending is no answer, and no time-out either.
    if api.server.is_stopped() {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    match reply.unwrap_or_else(|_| Err(Refusal::out_of_time())) {
        Ok(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Err(Refusal { status, error }) => {
            (status, Json(api.explorer.refusal(&error))).into_response()
        }
    }
}

async fn answer(
    api: &Api,
    request: Request,
    thread: OwnedSemaphorePermit,
) -> Result<String, Refusal> {
    let control = api.server.child(Some(api.explorer.time_limit));
    let _stop = StopOnDrop(control.clone());
    let question = read_body(request).await?;

    let explorer = Arc::clone(&api.explorer);
    let work = tokio::task::spawn_blocking(move || {
        // The thread counts as taken until the engines return, even if the request is long gone.
        let _thread = thread;
        explorer.answer(&question, &control)
    });
    match work.await {
        Ok(Ok(json)) => Ok(json),
        Ok(Err(Error::Stopped)) => Err(Refusal::out_of_time()),
        Ok(Err(error)) => Err(Refusal {
            status: StatusCode::BAD_REQUEST,
            error,
        }),
        Err(panic) => Err(Refusal {
            status: StatusCode::INTERNAL_SERVER_ERROR,
            error: Explorer::not_understood(panic.to_string()),
        }),
    }
}

async fn read_body(request: Request) -> Result<Bytes, Refusal> {
    let body = Bytes::from_request(request, &()).await;
    body.map_err(|rejection| {
        let status = rejection.status();
        let error = match status {
            StatusCode::PAYLOAD_TOO_LARGE => Explorer::too_large(),
            _ => Explorer::not_understood(rejection.body_text()),
        };
        Refusal { status, error }
    })
}
