//! What every request must pass, and what every answer carries.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::Reach;
use super::error::refuse;
use crate::app::{Asker, Refusal, RefusalKind};

/// Only the server's own files may run or style a page, and no text can become markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Turns away requests that another web site has made a browser send.
pub(super) async fn own_site(State(reach): State<Reach>, request: Request, next: Next) -> Response {
    let mut response = match check_site(reach, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(message) => refuse(StatusCode::FORBIDDEN, message),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check_site(reach: Reach, headers: &HeaderMap) -> Result<(), &'static str> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).filter(|host| reach.is_own_host(host));
    let host = host.ok_or("this is not the server's address: use the one that it printed")?;
    match text(header::ORIGIN) {
        Some(origin) if origin.strip_prefix("http://") != Some(host) => {
            Err("requests from other web sites are refused")
        }
        _ => Ok(()),
    }
}

/// Lets only `asker` through, before any body is read. Gives a phone's name for itself.
pub(super) fn admit(asker: Asker, headers: &HeaderMap, key: &str) -> Result<String, Refusal> {
    let token = bearer(headers).unwrap_or_default();
    let names_a_phone =
        (16..=64).contains(&token.len()) && token.chars().all(|c| c.is_ascii_alphanumeric());
    let message = match asker {
        Asker::Anyone => return Ok(String::new()),
        Asker::Caller if same_secret(token, key) => return Ok(String::new()),
        Asker::Caller => {
            "this needs the caller's key: open the address that `cubingo serve` printed"
        }
        Asker::Phone if names_a_phone => return Ok(token.to_owned()),
        Asker::Phone => "a phone must name itself with 16 to 64 letters and digits",
    };
    Err(Refusal::new(RefusalKind::Stranger, message))
}

/// The token in `Authorization: Bearer TOKEN`.
fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Takes as long wherever the first difference is.
fn same_secret(given: &str, secret: &str) -> bool {
    let differences = given.bytes().zip(secret.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
    given.len() == secret.len() && std::hint::black_box(differences) == 0
}
