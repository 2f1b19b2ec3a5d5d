//! Listens on loopback, and serves the page's files until a signal comes.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};

use super::{api, assets, guard, workbench};
use crate::Control;
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::request::explorer::Explorer;

/// The same port each time keeps saved addresses, and the programs typed into the page.
const DEFAULT_PORT: u16 = 8092;
/// The system takes this for any free port.
const ANY_PORT: u16 = 0;
/// How often it looks for a signal, which is how long Ctrl-C may take.
const SIGNAL_POLL: Duration = Duration::from_millis(50);

pub struct Server {
    pub explorer: Explorer,
    pub port: Option<u16>,
    pub opens_browser: bool,
    /// The page's second file, if there is one.
    pub workbench: Option<Vec<u8>>,
}

impl Server {
    pub fn serve(self, control: &Control, out: &mut Output) -> Outcome {
        let listener = listen(self.port)?;
        listener.set_nonblocking(true).map_err(cannot_start)?;
        let address = format!("http://{}/", listener.local_addr().map_err(cannot_start)?);
        let router = router(self.explorer, self.workbench, control);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(api::MOST_AT_ONCE)
            .build()
            .map_err(cannot_start)?;

        let outcome = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener).map_err(cannot_start)?;
            tokio::spawn(axum::serve(listener, router).into_future());
            out.line(&address)?;
            if self.opens_browser && open::that_detached(&address).is_err() {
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
}

fn cannot_start(error: io::Error) -> Failure {
    Failure::Usage(format!("cannot start the server: {error}"))
}

fn listen(port: Option<u16>) -> Outcome<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let Some(port) = port else {
        let listener = bind(DEFAULT_PORT).or_else(|_| bind(ANY_PORT));
        return listener.map_err(cannot_start);
    };
    bind(port).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Failure::Usage(format!(
            "port {port} is in use; give another --port, or --port 0 for any free one"
        )),
        _ => Failure::Usage(format!("cannot serve on port {port}: {error}")),
    })
}

fn router(explorer: Explorer, second_file: Option<Vec<u8>>, control: &Control) -> Router {
    // An empty script tells the page that the file is missing, without a failed request.
    let second_file = Bytes::from(second_file.unwrap_or_default());
    let script = (
        [(CONTENT_TYPE, assets::media_type(workbench::NAME))],
        second_file,
    );
    Router::new()
        .route("/api", api::route(explorer, control))
        .route(&format!("/{}", workbench::NAME), get(script))
        .fallback(get(file))
        .layer(middleware::from_fn(guard::admit))
}

async fn file(uri: Uri) -> Response {
    let name = match uri.path().strip_prefix('/') {
        None | Some("") => assets::INDEX,
        Some(name) => name,
    };
    match assets::find(name) {
        Some(text) => ([(CONTENT_TYPE, assets::media_type(name))], text).into_response(),
        None => (StatusCode::NOT_FOUND, "The explorer has no such page.\n").into_response(),
    }
}
