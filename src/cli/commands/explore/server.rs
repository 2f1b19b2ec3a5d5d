//! Serves the page's files, and its questions at `POST /api`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use tokio::sync::Semaphore;

use super::{assets, guard};
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::request::explorer::{Explorer, MAX_REQUEST_BYTES};
use crate::{Control, Error};

/// The same port each time keeps saved addresses working.
const DEFAULT_PORT: u16 = 8092;
/// Each question has a thread, so that a slow one holds up no other. One past this many is refused, not queued.
const MOST_AT_ONCE: usize = 512;
/// How long after the time limit a request is cut off: engines stop at the limit, and then still report.
const GRACE: Duration = Duration::from_secs(3);
const SIGNAL_POLL: Duration = Duration::from_millis(50);

#[derive(Clone)]
struct Shared {
    explorer: Arc<Explorer>,
    control: Control,
    seats: Arc<Semaphore>,
}

/// Serves until a signal comes.
pub fn serve(
    explorer: Explorer,
    port: Option<u16>,
    opens_browser: bool,
    control: &Control,
    out: &mut Output,
) -> Outcome {
    let cannot_serve = |error| Failure::Usage(format!("cannot start the server: {error}"));
    let listener = listen(port)?;
    listener.set_nonblocking(true).map_err(cannot_serve)?;
    let address = format!("http://{}/", listener.local_addr().map_err(cannot_serve)?);
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder
        .enable_all()
        .max_blocking_threads(MOST_AT_ONCE)
        .build()
        .map_err(cannot_serve)?;
    let router = Router::new()
        .route("/api", post(answer))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .fallback(get(file))
        .layer(middleware::from_fn(guard::admit))
        .with_state(Shared {
            explorer: explorer.into(),
            control: control.clone(),
            seats: Semaphore::new(MOST_AT_ONCE).into(),
        });

    let outcome = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener).map_err(cannot_serve)?;
        tokio::spawn(axum::serve(listener, router).into_future());
        out.line(&address)?;
        if opens_browser && open::that_detached(&address).is_err() {
            note!("note: no browser could be started; open the address in one");
        }
        note!("the explorer is running; press Ctrl-C to stop it");
        while !control.is_stopped() {
            tokio::time::sleep(SIGNAL_POLL).await;
        }
        Err(Failure::Stopped)
    });
    runtime.shutdown_background();
    outcome
}

fn listen(port: Option<u16>) -> Outcome<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind);
    let port = port.unwrap_or(DEFAULT_PORT);
    listener.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Failure::Usage(format!(
            "port {port} is in use; give another --port, or --port 0 for any free one"
        )),
        _ => Failure::Usage(format!("cannot serve on port {port}: {error}")),
    })
}

async fn file(uri: Uri) -> Response {
    let name = uri
        .path()
        .strip_prefix('/')
        .filter(|name| !name.is_empty())
        .unwrap_or(assets::INDEX);
    match assets::find(name) {
        Some(text) => ([(CONTENT_TYPE, assets::media_type(name))], text).into_response(),
        None => (StatusCode::NOT_FOUND, "The explorer has no such page.\n").into_response(),
    }
}

/// Stops the engines when their request is dropped, as when the page has moved on.
struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

async fn answer(
    State(Shared {
        explorer,
        control,
        seats,
    }): State<Shared>,
    request: Request,
) -> Response {
    let Ok(seat) = seats.try_acquire_owned() else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let (engines, signals, control) = (
        Arc::clone(&explorer),
        control.clone(),
        control.child(Some(explorer.time_limit)),
    );
    let _stop = StopOnDrop(control.clone());
    let work = async {
        let question =
            Bytes::from_request(request, &())
                .await
                .map_err(|rejection| match rejection.status() {
                    status @ StatusCode::PAYLOAD_TOO_LARGE => (status, Explorer::too_large()),
                    status => (status, Explorer::not_understood(rejection.body_text())),
                })?;
        let answer =
            tokio::task::spawn_blocking(move || (engines.answer(&question, &control), seat).0)
                .await;
        let answer = answer.map_err(|panic| {
            (
                StatusCode::INTERNAL_SERVER_ERROR,
                Explorer::not_understood(panic.to_string()),
            )
        })?;
        answer.map_err(|error| (StatusCode::BAD_REQUEST, error))
    };
    match tokio::time::timeout(explorer.time_limit + GRACE, work).await {
        // What was cut short because the server is going is no answer, and no time-out either.
        _ if signals.is_stopped() => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Ok(Ok(answer)) => ([(CONTENT_TYPE, "application/json")], answer).into_response(),
        Ok(Err((_, Error::Stopped))) | Err(_) => (
            StatusCode::SERVICE_UNAVAILABLE,
            Json(explorer.refusal(&Error::Stopped)),
        )
            .into_response(),
        Ok(Err((status, error))) => (status, Json(explorer.refusal(&error))).into_response(),
    }
}
