//! The explorer's server and export, through the real binary. `web/test.sh` tests the page in a
//! browser.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Child;

use base64::prelude::{BASE64_STANDARD, Engine};
use common::{command, queens, queens_with_input};
use flate2::read::GzDecoder;
use serde_json::{Value, json};

struct Server {
    process: Child,
    host: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(seconds: &str) -> Self {
        let mut process = command(&[
            "explore",
            "--port",
            "0",
            "--no-open",
            "--time-limit",
            seconds,
        ])
        .spawn()
        .unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        assert!(
            address.starts_with("http://127.0.0.1:") && address.ends_with("/\n"),
            "{address:?}"
        );
        Self {
            process,
            host: address["http://".len()..address.len() - 2].into(),
        }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> Reply {
        reply(self.send(
            &format!("GET {path}"),
            &format!("Host: {}\r\n", self.host),
            "",
        ))
    }

    fn post(&self, body: impl ToString) -> TcpStream {
        self.send(
            "POST /api",
            &format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host),
            &body.to_string(),
        )
    }

    #[track_caller]
    fn ask(&self, question: Value) -> Value {
        let Reply { status, body, .. } = reply(self.post(question));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn reply(mut stream: TcpStream) -> Reply {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: head[9..12].parse().unwrap(),
        head: head.to_lowercase(),
        body: body.into(),
    }
}

fn search(n: usize, method: &str) -> Value {
    json!({ "puzzle": { "n": n }, "method": method })
}

fn seek_to_end(n: usize) -> Value {
    json!({ "ask": "seek", "search": search(n, "backtrack"), "goal": { "step": u64::MAX } })
}

#[test]
fn it_serves_every_file_of_the_page_and_nothing_else() {
    let server = Server::start("600");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page");
    let mut paths = vec![root.clone()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if path.extension().is_some_and(|kind| {
            ["html", "css", "js", "py"]
                .iter()
                .any(|&known| kind == known)
        }) {
            let name = path
                .strip_prefix(&root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/");
            assert!(
                server.get(&format!("/{name}")).body == fs::read_to_string(&path).unwrap(),
                "{name}"
            );
        }
    }
    let index = server.get("/");
    assert!(
        index.head.contains("text/html") && index.head.contains("default-src 'self'"),
        "{}",
        index.head
    );
    assert_eq!(
        [
            server.get("/../Cargo.toml").status,
            server.get("/style").status
        ],
        [404, 404]
    );
}

#[test]
fn it_refuses_a_foreign_host_or_origin() {
    let server = Server::start("600");
    let own = &server.host;
    for (headers, status) in [
        (format!("Host: {own}\r\n"), 200),
        (
            "Host: localhost:9000\r\nOrigin: http://localhost:9000\r\n".into(),
            200,
        ),
        (String::new(), 403),
        ("Host: other.example\r\n".into(), 403),
        ("Host: localhost.other.example:8092\r\n".into(), 403),
        (
            "Host: other.example\r\nOrigin: http://other.example\r\n".into(),
            403,
        ),
        (
            format!("Host: {own}\r\nOrigin: http://other.example\r\n"),
            403,
        ),
        (
            format!("Host: {own}\r\nOrigin: http://127.0.0.1:1\r\n"),
            403,
        ),
        (format!("Host: {own}\r\nOrigin: null\r\n"), 403),
    ] {
        assert_eq!(
            reply(server.send("GET /", &headers, "")).status,
            status,
            "{headers}"
        );
        assert_eq!(
            reply(server.send("POST /api", &headers, r#"{"ask": "setup"}"#)).status,
            status,
            "{headers}"
        );
    }
}

#[test]
fn it_names_what_is_wrong_with_a_request() {
    let server = Server::start("600");
    let refused = |body: String, status, phrase: &str| {
        let reply = reply(server.post(&body));
        assert!(
            // A message comes in pieces.
            reply.status == status && reply.body.replace("\",\"", "").contains(phrase),
            "{body:.200}: {} {}",
            reply.status,
            reply.body
        );
    };
    for ask in [
        "page",
        "seek",
        "count",
        "squares",
        "hint",
        "completions",
        "generate",
        "write",
        "cost",
        "race",
        "gallery",
    ] {
        for n in [0, 33, 1_000_000_000] {
            let mut question = seek_to_end(n);
            for (name, value) in [
                ("ask", json!(ask)),
                ("n", json!(n)),
                ("page", json!(0)),
                ("from", json!(0)),
                ("puzzle", json!({ "n": n })),
                ("method", json!("backtrack")),
                ("seed", json!(0)),
            ] {
                question[name] = value;
            }
            question["format"] = "list".into();
            refused(question.to_string(), 400, "from 1 to 32");
        }
    }
    let page = |page: u64| {
        json!({ "ask": "page", "search": search(4, "matrix"), "page": page }).to_string()
    };
    refused(page(1), 400, "ends at step 78");
    refused(page(u64::MAX), 400, "at most 280000000000000 steps");
    refused(
        json!({ "ask": "count", "puzzle": { "n": 4, "queens": [[4, 0]] } }).to_string(),
        400,
        "off the 4 by 4",
    );
    refused(
        json!({ "ask": "read", "input": "{\"n\": 33}" }).to_string(),
        400,
        "from 1 to 32",
    );
    refused("[1, 3".into(), 400, "not understood");
    let long = json!({ "ask": "read", "input": " ".repeat(256 * 1024) });
    refused(long.to_string(), 400, "at most 262144 bytes");
    refused(" ".repeat((16 << 20) + 1), 413, "at most 16777216 bytes");
}

#[test]
fn a_slow_request_ends_at_the_time_limit() {
    let server = Server::start("0.2");
    assert_eq!(server.ask(seek_to_end(30))["stop"], "time");
    let far = reply(
        server.post(json!({ "ask": "page", "search": search(30, "matrix"), "page": 2_000_000 })),
    );
    assert!(
        far.status == 503 && far.body.replace("\",\"", "").contains("over 0.2 s"),
        "{}",
        far.body
    );
}

#[test]
fn a_broken_chunked_body_is_a_bad_request() {
    let server = Server::start("600");
    let mut stream = TcpStream::connect(&server.host).unwrap();
    write!(
        stream,
        "POST /api HTTP/1.1\r\nHost: {}\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        server.host
    )
    .unwrap();
    assert_eq!(reply(stream).status, 400);
}

#[test]
fn it_answers_during_many_slow_requests() {
    let server = Server::start("3600");
    let _others = Vec::from_iter((0..32).map(|_| server.post(seek_to_end(30))));
    let slow = server.post(json!({ "ask": "count", "puzzle": { "n": 30 } }));
    assert_eq!(server.get("/").status, 200);
    assert_eq!(
        server.ask(json!({ "ask": "count", "puzzle": { "n": 8 } }))["count"],
        "92"
    );
    slow.set_nonblocking(true).unwrap();
    assert_eq!(
        slow.peek(&mut [0]).unwrap_err().kind(),
        std::io::ErrorKind::WouldBlock
    );
}

#[test]
fn a_far_page_is_the_same_from_a_kept_copy_as_from_the_start() {
    let server = Server::start("600");
    let question = json!({ "ask": "page", "search": search(12, "backtrack"), "page": 600 });
    let from_the_start = server.ask(question.clone());
    assert_eq!(server.ask(seek_to_end(12))["stop"], "end");
    assert!(server.ask(question) == from_the_start);

    let mut steps = queens::classic::Search::new(queens::classic::Method::Backtrack, 12)
        .unwrap()
        .steps();
    let step = steps.nth(600 * 4096 - 1).unwrap();
    let frame = &from_the_start["frames"][0];
    assert_eq!(
        (&frame["action"], &frame["placements"]),
        (&json!(step.name()), &json!(steps.cost().placements))
    );
}

#[test]
fn a_port_in_use_is_refused() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    queens(&["explore", "--no-open", "--port", &port])
        .refused(&[&format!("port {port} is in use")]);
    queens(&["explore", "--no-open", "--port", "65536"]).refused(&["from 0 to 65535"]);
}

#[cfg(unix)]
#[test]
fn signals_end_it_even_while_it_works() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let mut server = Server::start("3600");
        let _slow = server.post(seek_to_end(30));
        assert_eq!(server.get("/").status, 200);
        let kill = format!("kill -{signal} {}", server.process.id());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(server.process.wait().unwrap().code(), Some(status));
    }
}

fn recording(html: &str) -> Value {
    let (_, rest) = html.split_once("id=\"recording\">").unwrap();
    let (packed, _) = rest.split_once("</script>").unwrap();
    let compressed = BASE64_STANDARD.decode(packed).unwrap();
    serde_json::from_reader(GzDecoder::new(&compressed[..])).unwrap()
}

#[test]
fn an_export_is_one_file_with_every_method_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lesson.html");
    let run = queens(&["explore", "--export", file.to_str().unwrap(), "4"]);
    assert_eq!((run.ok(), run.stderr.as_str()), ("", ""));
    let html = fs::read_to_string(file).unwrap();
    assert!(
        !html.contains(" src=") && !html.contains("stylesheet") && !html.contains("from \\\".")
    );
    for (method, pages) in recording(&html)["pages"].as_object().unwrap() {
        let traced = queens(&["trace", "4", "--method", method, "--json"]).json();
        let recorded = pages[0]["frames"].as_array().unwrap()[1..]
            .iter()
            .map(|frame| (&frame["action"], &frame["square"]));
        assert!(
            recorded.eq(traced.iter().map(|step| (&step["action"], &step["square"]))),
            "{method}"
        );
    }
}

#[test]
fn an_export_says_when_it_is_cut_short() {
    let run = queens_with_input(
        &["explore", "--export", "-", "--limit", "10", "-"],
        "[-1,4,-1,-1,-1,-1,-1,0]",
    );
    let recording = recording(run.ok());
    assert_eq!(
        recording["setup"]["puzzle"]["queens"],
        json!([[1, 4], [7, 0]])
    );
    assert_eq!(
        recording["pages"]["backtrack"][0]["frames"]
            .as_array()
            .unwrap()
            .len(),
        11
    );
    assert!(run.stderr.contains("ends after 10 steps"), "{}", run.stderr);
}

#[test]
fn a_bad_export_is_refused_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let file = path("lesson.html");
    for board in ["0", "-1", "33", "2.5", "{\"n\": 33}"] {
        queens(&["explore", "--export", &file, board]).refused(&["from 1 to 32"]);
    }
    queens(&["explore", "--export", &file, "[1, 3, 0, 2]\n[2, 0, 3, 1]"])
        .refused(&["several boards"]);
    assert!(!Path::new(&file).exists());
    queens(&["explore", "--export", &path("missing/lesson.html"), "4"])
        .refused(&["cannot write", "lesson.html"]);

    fs::write(path("board.txt"), "[1, 3, 0, 2]").unwrap();
    queens(&["explore", "--export", &path("board.txt")])
        .refused(&["board.txt", "not an HTML file"]);
    assert_eq!(
        fs::read_to_string(path("board.txt")).unwrap(),
        "[1, 3, 0, 2]"
    );
}

#[test]
fn an_export_takes_no_size_for_a_name_and_overwrites_no_notes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.html"), "my notes").unwrap();
    for (name, phrase) in [("6", "name"), ("notes.html", "not an HTML file")] {
        let run = command(&["explore", "--export", name])
            .current_dir(&folder)
            .output()
            .unwrap();
        common::Run::from(run).refused(&[phrase]);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(
        fs::read_to_string(folder.path().join("notes.html")).unwrap(),
        "my notes"
    );
}
