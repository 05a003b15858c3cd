//! The xboard protocol, version 2.

mod link;
mod time;

use super::board::{BLACK, COLOURS, Colour, WHITE};
use super::game::Mode;
use super::notation::{read_move, write_coordinates};
use super::{Chess, Verdict};
use crate::games::Reply;
use crate::games::search::{Clock, seconds};
use crate::games::shell::{Player, Rules, Shell};
use link::Link;
use pilota::base::{Random, Text, parse};
pub use time::TimeControl;

const FEATURES: &[u8] = b"feature myname=\"Pilota\" setboard=1 ping=1 playother=1 colors=0 \
    analyze=0 sigint=0 sigterm=0 variants=\"normal\" done=1";

crate::keywords! {
    enum Command {
        White = "white",
        Black = "black",
        Undo = "undo",
        Remove = "remove",
        Post = "post",
        NoPost = "nopost",
        ProtocolVersion = "protover",
        New = "new",
        Force = "force",
        Result = "result",
        Go = "go",
        PlayOther = "playother",
        Level = "level",
        TimePerMove = "st",
        Depth = "sd",
        Time = "time",
        Ping = "ping",
        SetBoard = "setboard",
        Edit = "edit",
        Hint = "hint",
        UserMove = "usermove",
    }
}

/// The commands that need no action.
const IGNORED: &str =
    "xboard accepted rejected random otim ? draw hard easy computer name rating ics variant";

/// The line, the engine's clock and seat; and, while it thinks, the search's [`Clock`].
struct Session<'a, 'b> {
    shell: &'a mut Shell<'b>,
    link: Link,
    time: TimeControl,
    /// The side that the engine plays, or 0.
    seat: Colour,
    /// Whether the last set-up was refused, so that there is no position to move in.
    is_adrift: bool,
    is_posting: bool,
    is_interrupted: bool,
    started: u16,
    nodes: u32,
}

/// Speaks the protocol until `quit` or the end of input.
#[inline(never)]
pub(super) fn serve(chess: &mut Chess, shell: &mut Shell) -> Reply {
    let mut session = Session {
        link: Link::open(shell, &chess.launch)?,
        shell,
        time: TimeControl { per_move: seconds(5), ..TimeControl::default() },
        seat: BLACK,
        is_adrift: false,
        is_posting: false,
        is_interrupted: false,
        started: 0,
        nodes: 0,
    };
    let mut line = Text::<160>::new();
    while session.link.receive(session.shell, &mut line) {
        let line = parse::trim(&line);
        if parse::same(line, b"quit") {
            break;
        }
        if let Err(reason) = session.obey(chess, line) {
            session.shell.line.set("Error (").add(reason).add("): ");
            session.send(line);
        }
    }
    Ok(())
}

impl Session<'_, '_> {
    fn send(&mut self, text: &[u8]) {
        self.link.send(self.shell, text);
    }

    fn obey(&mut self, chess: &mut Chess, mut line: &[u8]) -> Reply {
        if chess.mode == Mode::Edit {
            line = chess.edit(line);
            if line == b"." {
                let reply = chess.finish_edit(self.shell);
                chess.mode = Mode::Play;
                self.set_up(reply);
                return Ok(());
            }
        }
        let (verb, value) = parse::word(line);
        let turn = chess.engine.board.state.side;
        let Some(command) = Command::find(verb) else {
            return match line {
                [] => Ok(()),
                _ if parse::keyword(verb, IGNORED).is_some() => Ok(()),
                [_, b'1'..=b'8', ..] | [.., b'1'..=b'8' | b'O' | b'+'] if value.is_empty() => {
                    self.take_move(chess, line)
                }
                _ => Err("unknown command"),
            };
        };
        match command {
            Command::White | Command::Black => {
                let side = if command == Command::White { WHITE } else { BLACK };
                chess.give_turn(self.shell, side)?;
                self.seat = side ^ COLOURS;
            }
            Command::Undo | Command::Remove => {
                chess.take_back();
                if command == Command::Remove {
                    chess.take_back();
                }
            }
            Command::Post | Command::NoPost => self.is_posting = command == Command::Post,
            Command::ProtocolVersion => self.send(FEATURES),
            Command::New => {
                chess.new_game();
                (self.seat, self.is_adrift, self.time.left) = (BLACK, false, self.time.period);
                chess.limits.depth = 0;
            }
            Command::Force | Command::Result => self.seat = 0,
            Command::Go => {
                self.seat = turn;
                self.answer(chess)?;
            }
            Command::PlayOther => self.seat = turn ^ COLOURS,
            Command::Level => self.time.set_level(value)?,
            Command::TimePerMove => self.time.set_per_move(value)?,
            Command::Depth => chess.set_depth(value)?,
            Command::Time => self.time.set_left(value)?,
            Command::Ping => {
                self.shell.line.add("pong ");
                self.send(value);
            }
            Command::SetBoard => self.set_up(chess.read_start(value)),
            Command::Edit => chess.begin_edit(self.shell),
            Command::Hint => _ = self.think(chess, seconds(2), "Hint: "),
            Command::UserMove => self.take_move(chess, value)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn set_up(&mut self, reply: Reply) {
        self.is_adrift = reply.is_err();
        if let Err(reason) = reply {
            self.shell.line.add("tellusererror Illegal position: ");
            self.send(reason.as_bytes());
        }
    }

    #[inline(never)]
    fn take_move(&mut self, chess: &mut Chess, text: &[u8]) -> Reply {
        match read_move(&mut chess.engine.board, text) {
            Ok(mv) if !self.is_adrift => {
                chess.advance(mv)?;
                self.answer(chess)
            }
            _ => {
                self.shell.line.add("Illegal move: ");
                self.send(text);
                Ok(())
            }
        }
    }

    /// Moves if it is the engine's turn, and tells of the game's end.
    #[inline(never)]
    fn answer(&mut self, chess: &mut Chess) -> Reply {
        if self.seat != chess.engine.board.state.side {
            return Ok(());
        }
        let ticks = self.time.ticks_for_move(chess.moves.len() as u16 / 2);
        chess.limits.saves_time = self.time.per_move == 0;
        if let Some(mv) = self.think(chess, ticks, "move ") {
            chess.advance(mv)?;
        }
        if chess.verdict != Verdict::InPlay {
            self.shell
                .line
                .add(super::game::result(chess.outcome()))
                .add(" {")
                .add(chess.verdict.text());
            self.send(b"}");
        }
        Ok(())
    }

    /// Finds a move, if the game goes on, and sends it after `label`.
    #[inline(never)]
    fn think(&mut self, chess: &mut Chess, ticks: u16, label: &str) -> Option<super::board::Move> {
        if self.is_adrift || chess.verdict != Verdict::InPlay {
            return None;
        }
        (self.started, self.nodes, self.is_interrupted) = (self.shell.now(), 0, false);
        self.shell.timer(ticks);
        let mut random = Random::new(self.shell.random.word());
        let mv = chess.find_move(Chess::BEST_LEVEL, self, &mut random, true);
        write_coordinates(mv, self.shell.line.add(label));
        self.send(b"");
        Some(mv)
    }
}

impl Clock for Session<'_, '_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.nodes += u32::from(nodes);
        self.is_interrupted |= self.link.is_urgent();
        self.shell.must_stop(nodes) || self.is_interrupted
    }

    fn percent_used(&mut self) -> u8 {
        self.shell.percent_used()
    }

    fn report(&mut self, depth: u8, best: &[u8], score: &[u8]) {
        if self.is_posting {
            let centiseconds = u32::from(self.shell.now().wrapping_sub(self.started)) * 11 / 2;
            let line = self.shell.line.number(depth.into()).push(b' ').add(score).push(b' ');
            line.long(centiseconds).push(b' ').long(self.nodes).push(b' ');
            self.send(best);
        }
    }
}
