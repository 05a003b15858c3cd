//! `tool.rs` does the same on DOS and natively.

use std::fs;
use std::path::Path;

use pilota::base::DateTime;
use pilota::dos::{File, clock};
use pilota_tests::{Drive, Profile, Result, add_child};

use crate::native::{console::as_child, files::enter};
use crate::tool;

fn input() -> Vec<u8> {
    (0..=255).chain(*b"\r\n\x1A\n").collect()
}

fn check(output: &[u8], folder: &Path) -> Result {
    let report = format!(
        "Some(2)\nErr(5)\n0 70010 70006\n1988-02-29 13:45:58 1988-02-29 13:45:58 70006\ntrue\n\
         a line that is long enough to be scanned by rows: già ?\n1{}{}\n\n",
        "─".repeat(129),
        "x".repeat(130)
    );
    let (copy, rest) = output.split_at(input().len());
    assert_eq!(copy, input());
    assert_eq!(rest, pilota_tests::cp437::encode(&report)?, "{}", rest.escape_ascii());
    assert_eq!(fs::read(folder.join("LOG.TXT"))?, b"pi\x97 1\r\npi\x97 2\r\n");
    assert_eq!(fs::read(folder.join("DATA.BIN"))?[70_000..], *b"012323");
    assert_eq!(fs::read(folder.join("NEW.TXT"))?, b"   \x82\r\n");
    Ok(())
}

#[test]
fn a_file_tool_works_on_dos() -> Result {
    let drive = Drive::new()?;
    add_child(&drive, "library/tool.rs")?;
    let mut pc = drive.start(Profile::XtCga)?;
    let output = pc.pipe_bytes("TOOL", &input())?;
    assert!(output.exit_code == 0 && pc.screen().contains("8°"), "{}{}", output.text, pc.screen());
    check(&output.bytes, drive.path())
}

#[test]
fn a_file_tool_works_natively() -> Result {
    let folder = tempfile::Builder::new().prefix("p").tempdir()?;
    let output = as_child(folder.path(), &input(), tool::run);
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b"8\xF8\r\n"[..]));
    check(&output.stdout, folder.path())
}

#[test]
fn only_real_dates_and_times_are_made() {
    let days = |year| {
        let dates = (0..=13).flat_map(|month| (0..=32).map(move |day| (month, day)));
        dates.filter_map(|(month, day)| DateTime::new(year, month, day, 23, 59, 59)).count()
    };
    assert_eq!([1979, 1980, 1987, 2000, 2099, 2100].map(days), [0, 366, 365, 366, 365, 0]);
    for (hour, minute, second) in [(24, 0, 0), (0, 60, 0), (0, 0, 60)] {
        assert_eq!(DateTime::new(1987, 1, 1, hour, minute, second), None);
    }
    assert!(DateTime::new(1987, 12, 31, 23, 0, 0) < DateTime::new(1988, 1, 1, 0, 0, 0));
}

#[test]
fn any_time_that_a_file_is_given_natively_comes_back() -> pilota::dos::Result<()> {
    let folder = enter(&[("a", "")]);
    let (mut file, mut random) = (File::open_read_write(b"a")?, fastrand::Rng::with_seed(4));
    for _ in 0..300 {
        let (year, month, day) = (random.u16(1980..2038), random.u8(1..13), random.u8(1..29));
        let (hour, minute, second) = (random.u8(..24), random.u8(..60), random.u8(..30) * 2);
        let time = DateTime::new(year, month, day, hour, minute, second).unwrap();
        file.set_modified(time)?;
        assert_eq!(file.modified()?, time);
    }
    file.set_modified(DateTime::new(2001, 9, 9, 1, 46, 40).unwrap())?;
    let stored = folder.path().join("a").metadata().unwrap().modified().unwrap();
    assert_eq!(stored.duration_since(std::time::UNIX_EPOCH).unwrap().as_secs(), 1_000_000_000);
    assert!(clock::now() > file.modified()?);
    Ok(())
}
