//! Keeps other sites out. One could reach loopback through the user's browser, directly or by rebinding its own name.

use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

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
    let host = headers
        .get(HOST)
        .and_then(|host| host.to_str().ok())
        .filter(|host| is_loopback(host));
    let host = host.ok_or("Refused: the Host must be 127.0.0.1 or localhost.\n")?;
    let own = format!("http://{host}");
    match headers
        .get_all(ORIGIN)
        .iter()
        .all(|origin| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    {
        true => Ok(()),
        false => Err("Refused: the Origin must be the explorer's own page.\n"),
    }
}

/// Any port will do, so that a tunnel such as `ssh -L` works.
fn is_loopback(host: &str) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
}
