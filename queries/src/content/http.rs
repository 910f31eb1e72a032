//! Requests, with their time-outs and retries.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::net::IpAddr;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{env, fmt, thread};

use salsa::Revision;
use ureq::http::{Response, StatusCode, Uri};
use ureq::{Agent, Body};

use crate::db::Db;
use crate::sync::lock;
use crate::{Code, Diagnostic, Fallible};

/// Seconds that a server may stay silent.
const TIMEOUT_VARIABLE: &str = "SRC2MCC_HTTP_TIMEOUT";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);
/// A body that comes slower than this, in bytes a second, counts as stalled.
const SLOWEST_RATE: u64 = 4096;
/// The pause before each attempt.
const PAUSES: [Duration; 3] = [Duration::ZERO, Duration::from_millis(200), Duration::from_secs(1)];

#[derive(Default)]
pub(crate) struct Client {
    agent: OnceLock<Agent>,
    /// Why each address failed, so that a round waits for a dead one once and not for every entry.
    failures: Mutex<BTreeMap<String, (Revision, Box<Diagnostic>)>>,
}

/// What to ask for.
pub(super) struct Request<'a> {
    pub url: &'a str,
    pub range: Option<Range<u64>>,
    /// The most that will be read of the body.
    pub most_bytes: u64,
}

/// A successful reply.
pub(super) struct Reply {
    /// None if the body is the whole file. Else it is a part, which may end anywhere, and this
    /// many of its bytes come before the range that was asked for.
    pub lead: Option<u64>,
    pub body: Box<dyn Read>,
}

pub(super) fn mismatch(url: &str, cause: impl fmt::Display) -> Box<Diagnostic> {
    Diagnostic::error(Code::DownloadMismatch, format!("{url} is not as declared: {cause}"))
        .in_file(url)
}

pub(super) fn failed(url: &str, cause: impl fmt::Display) -> Box<Diagnostic> {
    Diagnostic::error(Code::DownloadFailed, format!("cannot download {url}: {cause}")).in_file(url)
}

impl Request<'_> {
    /// Gives the reply to `receive`, whose inner error is the connection's and is worth a retry.
    pub(super) fn send<T>(
        &self,
        db: &dyn Db,
        mut receive: impl FnMut(Reply) -> Fallible<io::Result<T>>,
    ) -> Fallible<T> {
        let (client, now) = (&db.shared().client, salsa::plumbing::current_revision(db));
        if let Some((_, fault)) = lock(&client.failures).get(self.url).filter(|(at, _)| *at == now)
        {
            return Err(fault.clone());
        }
        let mut cause = String::new();
        for pause in PAUSES {
            thread::sleep(pause);
            db.unwind_if_revision_cancelled();
            tracing::debug!(url = self.url, range = ?self.range, "requesting");
            let received = match self.call(client.agent.get_or_init(agent)) {
                Ok(response) if is_transient(response.status()) => {
                    Err(io::Error::other(format!("the server answers {}", response.status())))
                }
                Ok(response) => receive(self.accept(response)?)?,
                Err(error) => Err(error.into_io()),
            };
            match received {
                Ok(value) => return Ok(value),
                Err(error) => cause = error.to_string(),
            }
        }
        let fault = failed(self.url, format!("{cause} (tried {} times)", PAUSES.len()));
        lock(&client.failures).insert(self.url.to_owned(), (now, fault.clone()));
        Err(fault)
    }

    fn call(&self, agent: &Agent) -> Result<Response<Body>, ureq::Error> {
        let uri = Uri::try_from(self.url.replace(' ', "%20")).map_err(ureq::http::Error::from)?;
        let proxy = agent.config().proxy().filter(|_| !uri.host().is_some_and(is_loopback));
        let mut request = agent.get(uri).header("Accept-Encoding", "identity");
        if let Some(range) = &self.range {
            request = request.header("Range", format!("bytes={}-{}", range.start, range.end - 1));
        }
        let for_body = timeout() + Duration::from_secs(self.most_bytes / SLOWEST_RATE);
        request.config().proxy(proxy.cloned()).timeout_recv_body(Some(for_body)).build().call()
    }

    fn accept(&self, response: Response<Body>) -> Fallible<Reply> {
        let lead = match (response.status(), &self.range) {
            (StatusCode::OK, _) => None,
            (StatusCode::PARTIAL_CONTENT, Some(range)) => {
                let lead = first_byte(&response).and_then(|first| range.start.checked_sub(first));
                let other =
                    || failed(self.url, "the server sends another range than was asked for");
                Some(lead.ok_or_else(other)?)
            }
            (StatusCode::RANGE_NOT_SATISFIABLE, Some(range)) => {
                return Err(mismatch(self.url, format!("it ends before byte {}", range.start)));
            }
            (status, _) => return Err(failed(self.url, format!("the server answers {status}"))),
        };
        let body = Box::new(response.into_body().into_reader().take(self.most_bytes));
        Ok(Reply { lead, body })
    }
}

/// Where a partial reply starts in its file, from `Content-Range: bytes 5-9/20`.
fn first_byte(response: &Response<Body>) -> Option<u64> {
    let (unit, range) = response.headers().get("Content-Range")?.to_str().ok()?.split_once(' ')?;
    range.split_once('-')?.0.trim().parse().ok().filter(|_| unit.eq_ignore_ascii_case("bytes"))
}

fn is_transient(status: StatusCode) -> bool {
    status.is_server_error()
        || [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS].contains(&status)
}

/// A proxy's loopback is not ours.
fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

fn timeout() -> Duration {
    let seconds = env::var(TIMEOUT_VARIABLE).ok().and_then(|text| text.parse::<f64>().ok());
    let seconds = seconds.filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map_or(DEFAULT_TIMEOUT, Duration::from_secs_f64)
}

fn agent() -> Agent {
    let timeout = Some(timeout());
    let config = Agent::config_builder()
        .user_agent(concat!("src2mcc/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .timeout_resolve(timeout)
        .timeout_connect(timeout)
        .timeout_send_request(timeout)
        .timeout_recv_response(timeout)
        .timeout_per_read(timeout);
    config.build().new_agent()
}

#[cfg(test)]
mod tests {
    use super::is_loopback;

    #[test]
    fn loopback_is_known_by_name_and_by_address() {
        assert!(["LocalHost", "127.0.0.1", "127.8.0.3", "[::1]"].into_iter().all(is_loopback));
        assert!(!["localhost.example", "127.0.0.1.example"].into_iter().any(is_loopback));
    }
}
