//! A whole game between Fairy-Max and CHESS.COM, which speaks xboard on an emulated serial port.

use cozy_chess::{Board, GameStatus, util};
use pilota_tests::{Profile, Result, disk, tool};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(300);

/// The far end of the PC's cable.
struct Cable(BufReader<TcpStream>);

impl Cable {
    fn send(&mut self, text: &str) -> Result {
        Ok(self.0.get_mut().write_all(format!("{text}\n").as_bytes())?)
    }

    fn receive(&mut self) -> Result<String> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        Ok(line.trim().into())
    }
}

#[test]
fn a_whole_game_against_fairy_max() -> Result {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    let modem = format!("nullmodem server:127.0.0.1 port:{port} transparent:1");
    let drive = disk()?;
    // A PC that is stopped between steps would drop the bytes that arrive meanwhile.
    let machine = drive.machine(Profile::XtCga).memory(256).cycles(4000);
    let mut pc =
        machine.setting("serial", "serial1", &modem).start_live(&["CHESS /COM1 /SEED 1"])?;
    let started = Instant::now();
    while !pc.refresh().is_some_and(|screen| screen.contains("Listening")) {
        assert!(pc.is_running()? && started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(20));
    }
    listener.set_nonblocking(true)?;
    let stream = listener.accept()?.0;
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut xt = Cable(BufReader::new(stream));
    xt.send("xboard\nprotover 2\nnew\nsd 3\nping 1")?;
    assert!(xt.receive()?.ends_with("done=1"));
    assert_eq!(xt.receive()?, "pong 1");

    let mut fairy = tool("fairymax").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut to_fairy = fairy.stdin.take().unwrap();
    let mut from_fairy =
        BufReader::new(fairy.stdout.take().unwrap()).lines().map_while(|line| line.ok());
    writeln!(to_fairy, "xboard\nnew\nsd 1\ngo")?;

    let (mut referee, mut history) = (Board::default(), Vec::new());
    let verdict = loop {
        let is_over = referee.status() != GameStatus::Ongoing
            || history.iter().filter(|past| referee.same_position(past)).count() >= 2;
        let line = if history.len() % 2 == 1 || is_over {
            xt.receive()?
        } else {
            // A result in braces is Fairy-Max's claim of a draw.
            from_fairy.find(|line| line.starts_with("move ") || line.contains(['{'])).unwrap()
        };
        if line == "offer draw" {
            continue;
        }
        let Some(text) = line.strip_prefix("move ") else { break line };
        history.push(referee.clone());
        referee.play(util::parse_uci_move(&referee, text).unwrap());
        if history.len() % 2 == 1 { xt.send(text)? } else { writeln!(to_fairy, "{text}")? }
    };
    fairy.kill()?;
    fairy.wait()?;
    let expected = match (referee.status(), history.len() % 2) {
        (GameStatus::Won, 0) => "0-1 {Checkmate}",
        (GameStatus::Won, _) => "1-0 {Checkmate}",
        _ => "1/2-1/2",
    };
    println!("{verdict} after {} plies", history.len());
    assert!(verdict.starts_with(expected) && history.len() > 10, "{verdict} in {referee}");

    // `?` ends a long search at once.
    xt.send("new\nst 3000\na2a3\n?")?;
    assert!(xt.receive()?.starts_with("move "));

    // Pondering and analysis go on until a line comes.
    xt.send("new\nforce\nsetboard 4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1\nst 1\nhard\npost\ngo")?;
    while !xt.receive()?.starts_with("move ") {}
    xt.send("easy\nnopost\nforce\nanalyze")?;
    while !xt.receive()?.starts_with("6 ") {}
    xt.send("exit\nping 2")?;
    while xt.receive()? != "pong 2" {}
    xt.send("quit")?;
    assert_eq!(xt.receive().unwrap_or_default(), "", "the PC switches off after the program");
    Ok(())
}
