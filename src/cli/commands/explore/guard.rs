//! Keeps other sites out. One could reach loopback through the user's browser, directly or by
//! rebinding its own name.

use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The page may reach nothing but this server. The Code view needs the exceptions: its worker
/// starts from a `data:` address and imports Python's WebAssembly from `blob:` addresses, and its
/// editor writes a style element.
const POLICY: &str = "default-src 'self'; \
    script-src 'self' blob: 'wasm-unsafe-eval'; worker-src data:; \
    style-src 'self' 'unsafe-inline'; img-src data:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn admit(request: Request, next: Next) -> Response {
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    match check(request.headers()) {
        Ok(()) => (headers, next.run(request).await).into_response(),
        Err(refusal) => (StatusCode::FORBIDDEN, headers, refusal).into_response(),
    }
}

fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let Some(host) = host.filter(|host| is_loopback(host)) else {
        return Err("Refused: the Host must be 127.0.0.1 or localhost.\n");
    };
    let own_origin = format!("http://{host}");
    for origin in headers.get_all(ORIGIN) {
        if !origin
            .as_bytes()
            .eq_ignore_ascii_case(own_origin.as_bytes())
        {
            return Err("Refused: the Origin must be the explorer's own page.\n");
        }
    }
    Ok(())
}

/// Any port will do, so that a tunnel such as `ssh -L` works.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
}
