//! The standard streams belong to the process, so each test runs itself again as a child.

use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use pilota::base::Text;
use pilota::dos::{self, console};

const START: &str = "<start>";

/// Runs `program` in a process of its own. The test that calls this must be the current thread.
pub fn as_child(folder: &Path, input: &[u8], program: fn() -> u8) -> Output {
    if dos::environment(b"PILOTA_TEST_CHILD", &mut Text::<4>::new()) {
        console::print(START);
        dos::exit(program());
    }
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--nocapture"])
        .env("PILOTA_TEST_CHILD", "1")
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let mut output = child.wait_with_output().unwrap();
    let start = output.stdout.windows(START.len()).position(|text| text == START.as_bytes());
    output.stdout.drain(..start.expect("the child ran") + START.len());
    output
}

#[test]
fn lines_go_in_and_out_as_on_dos() {
    let output = as_child(Path::new("."), "più\r\ntwo\n\x1Aunseen".as_bytes(), || {
        let mut line = Text::<8>::new();
        while console::read_line(&mut line) {
            console::println(line.push(b'.'));
        }
        console::eprint("a\nb");
        40 + u8::from(console::input_redirected()) + u8::from(console::output_redirected())
    });
    assert_eq!(output.stdout, b"pi\x97.\r\ntwo.\r\n");
    assert_eq!((&output.stderr[..], output.status.code()), (&b"a\r\nb"[..], Some(42)));
}
