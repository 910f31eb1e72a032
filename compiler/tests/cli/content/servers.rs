//! Servers on loopback: a real nginx, and a small one that misbehaves on demand.

use std::io::{self, BufRead as _, BufReader, Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, thread};

use super::Files;
use crate::harness::Scratch;

const LOOPBACK: &str = "127.0.0.1";

/// An nginx that serves `www` in a scratch folder, until it is dropped.
pub(super) struct Nginx {
    process: Child,
    pub url: String,
}

impl Nginx {
    /// None if nginx is not installed, which is a failure in CI.
    pub(super) fn start(scratch: &Scratch) -> Option<Self> {
        let runs = |program: &&str| Command::new(program).arg("-v").output().is_ok();
        let Some(program) = ["nginx", "/usr/sbin/nginx"].into_iter().find(runs) else {
            assert!(env::var_os("CI").is_none(), "CI must install nginx");
            let test = thread::current().name().unwrap_or_default().to_owned();
            // Not `eprintln!`, whose output the test harness hides.
            let _ = writeln!(io::stderr(), "SKIPPED: {test}: no nginx");
            return None;
        };
        // Another test may take the port between our look and nginx's.
        let started = (0..5).find_map(|_| Self::try_start(program, scratch));
        Some(started.expect("nginx does not start"))
    }

    fn try_start(program: &str, scratch: &Scratch) -> Option<Self> {
        let address = TcpListener::bind((LOOPBACK, 0)).unwrap().local_addr().unwrap();
        let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let temporary = kinds.map(|kind| format!("{kind}_temp_path temporary;")).concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{ {temporary} log_format short '$uri $status $body_bytes_sent';
                access_log access.log short; server {{ listen {address}; root www; }} }}"
        );
        scratch.write("nginx.conf", config);
        let mut command = Command::new(program);
        command.arg("-p").arg(scratch.path("")).args(["-c", "nginx.conf", "-e", "stderr"]);
        let process = command.stdin(Stdio::null()).spawn().unwrap();
        let mut nginx = Self { process, url: format!("http://{address}") };
        // The file is written once the port is held.
        while !scratch.path("nginx.pid").exists() {
            if nginx.process.try_wait().unwrap().is_some() {
                return None;
            }
            thread::sleep(Duration::from_millis(10));
        }
        Some(nginx)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// How [`Server`] answers one request.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// Half of the body, then it closes the connection.
    Drop,
    /// Half of the body, then nothing until the client gives up.
    Stall,
    Status(u16),
    /// The bytes whose first and last this gives for those asked for, as a partial reply.
    Range(fn([usize; 2]) -> [usize; 2]),
}

/// A server that ignores ranges, unless it is told how to treat them.
pub(super) struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    faults: Vec<Fault>,
    requests: Vec<String>,
}

impl Server {
    pub(super) fn start(files: Files) -> Self {
        let listener = TcpListener::bind((LOOPBACK, 0)).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            listener.incoming().flatten().for_each(|stream| drop(answer(stream, &files, &shared)));
        });
        Self { url, state }
    }

    /// Makes the next requests meet these faults.
    pub(super) fn fail_with(&self, faults: &[Fault]) {
        self.state.lock().unwrap().faults = faults.iter().rev().copied().collect();
    }

    /// The paths asked for since the last call.
    pub(super) fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

fn range_in(head: &str) -> Option<[usize; 2]> {
    let (first, last) = head.split_once("bytes=")?.1.lines().next()?.split_once('-')?;
    Some([first.parse().ok()?, last.parse().ok()?])
}

fn write_head(mut stream: &TcpStream, status: u16, length: usize, more: &str) -> io::Result<()> {
    write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n{more}")?;
    stream.write_all(b"Connection: close\r\n\r\n")
}

fn answer(mut stream: TcpStream, files: &Files, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    let path = head.split([' ', '?']).nth(1).unwrap_or_default().trim_start_matches('/');
    let fault = {
        let mut state = state.lock().unwrap();
        state.requests.push(path.to_owned());
        state.faults.pop()
    };
    let (status, body) = match (fault, files.iter().find(|(name, _)| name == path)) {
        (Some(Fault::Status(status)), _) => (status, &[][..]),
        (_, Some((_, bytes))) => (200, &bytes[..]),
        (_, None) => (404, &[][..]),
    };
    let length = body.len();
    if let (Some(Fault::Range(choose)), Some(asked)) = (fault, range_in(&head)) {
        let [first, last] = choose(asked);
        let range = format!("Content-Range: bytes {first}-{last}/{length}\r\n");
        write_head(&stream, 206, last + 1 - first, &range)?;
        return stream.write_all(&body[first..=last]);
    }
    write_head(&stream, status, length, "")?;
    let is_cut = matches!(fault, Some(Fault::Drop | Fault::Stall));
    stream.write_all(&body[..if is_cut { length / 2 } else { length }])?;
    if let Some(Fault::Stall) = fault {
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}
