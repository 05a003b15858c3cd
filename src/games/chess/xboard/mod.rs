//! The xboard protocol, version 2.

mod link;
mod time;

use super::game::{Chess, Mode};
use super::rules::notation::{read_move, write_coordinates};
use super::rules::{BLACK, COLOURS, Colour, Move, WHITE};
use super::sheet::{Verdict, result};
use crate::games::Reply;
use crate::games::search::{Clock, UNLIMITED, seconds};
use crate::games::shell::{Player, Rules, Shell};
use link::Link;
use pilota::base::{Random, Text, parse};
pub use time::TimeControl;

const FEATURES: &[u8] = b"feature myname=\"Pilota\" setboard=1 ping=1 playother=1 colors=0 \
    analyze=1 sigint=0 sigterm=0 variants=\"normal\" done=1";

const OFFER_DRAW: &[u8] = b"offer draw";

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
        Hard = "hard",
        Easy = "easy",
        Analyze = "analyze",
        Exit = "exit",
        Draw = "draw",
    }
}

/// The commands that need no action.
const IGNORED: &str =
    "xboard accepted rejected random otim ? . bk computer name rating ics variant";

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
    /// Whether the search in hand only fills a wait, so that any line ends it.
    is_waiting: bool,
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
        is_waiting: false,
        started: 0,
        nodes: 0,
    };
    let mut line = Text::<160>::new();
    chess.mind.tells_numbers = true;
    loop {
        session.use_wait(chess);
        if !session.link.receive(session.shell, &mut line) {
            break;
        }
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
        let turn = chess.sheet.position.side;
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
                self.seat = if chess.mind.is_analysing { 0 } else { BLACK };
                (self.is_adrift, self.time.left) = (false, self.time.period);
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
            Command::Hint => {
                if let Some(mv) = self.think(chess, seconds(2)) {
                    self.send_move("Hint: ", mv);
                }
            }
            Command::Hard | Command::Easy => chess.mind.never_ponders = command == Command::Easy,
            Command::Analyze | Command::Exit => {
                (chess.mind.is_analysing, self.seat) = (command == Command::Analyze, 0);
            }
            Command::Draw => {
                if self.seat != 0
                    && chess.engine.depth > 0
                    && chess.welcomes_draw(chess.mind.last_score)
                {
                    self.send(OFFER_DRAW);
                }
            }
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
        match read_move(&mut chess.sheet.position, text) {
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
        if self.seat != chess.sheet.position.side {
            return Ok(());
        }
        chess.limits.saves_time = self.time.per_move == 0;
        if let Some(mv) = self.think(chess, self.time.ticks_for_move(chess.sheet.plies / 2)) {
            chess.advance(mv)?;
            // A claim that came after the move could cross with the opponent's answer.
            if chess.verdict().is_claim() {
                self.send(OFFER_DRAW);
            }
            self.send_move("move ", mv);
        }
        if chess.verdict() != Verdict::InPlay {
            self.shell.line.add(result(chess.outcome())).add(" {").add(chess.verdict().text());
            self.send(b"}");
        }
        Ok(())
    }

    #[inline(never)]
    fn send_move(&mut self, label: &str, mv: Move) {
        write_coordinates(mv, self.shell.line.add(label));
        self.send(b"");
    }

    /// Starts the clock of a search, unless there is nothing to search.
    #[inline(never)]
    fn start(&mut self, chess: &mut Chess, ticks: u16, is_waiting: bool) -> bool {
        (self.started, self.nodes) = (self.shell.now(), 0);
        (self.is_interrupted, self.is_waiting) = (false, is_waiting);
        self.shell.timer(ticks);
        chess.mind.tells_line = self.is_posting || chess.mind.is_analysing;
        !self.is_adrift && chess.mode == Mode::Play && chess.verdict() == Verdict::InPlay
    }

    /// Finds a move, if the game goes on.
    #[inline(never)]
    fn think(&mut self, chess: &mut Chess, ticks: u16) -> Option<Move> {
        let mut random = Random::new(self.shell.random.word());
        self.start(chess, ticks, false)
            .then(|| chess.find_move(Chess::BEST_LEVEL, self, &mut random))
    }

    /// Analyses or ponders until a line comes. A file's next line is always there, so with one a
    /// new position is analysed for the time of a move.
    fn use_wait(&mut self, chess: &mut Chess) {
        let is_live = self.link.is_live(self.shell);
        let is_new = !chess.mind.is_ready || chess.mind.subject != *chess.sheet.position;
        let ticks = if is_live { UNLIMITED } else { self.time.ticks_for_move(0) };
        if !self.start(chess, ticks, is_live) {
        } else if chess.mind.is_analysing && (is_live || is_new) {
            let was_posting = core::mem::replace(&mut self.is_posting, true);
            chess.think_on(Move::NONE, self);
            self.is_posting = was_posting;
        } else if is_live
            && self.seat == chess.sheet.position.side ^ COLOURS
            && chess.should_ponder()
        {
            chess.think_on(chess.mind.guess, self);
        }
    }
}

impl Clock for Session<'_, '_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.nodes += u32::from(nodes);
        if self.is_waiting {
            return self.link.has_input();
        }
        self.is_interrupted |= self.link.is_urgent();
        self.shell.must_stop(nodes) || self.is_interrupted
    }

    fn ticks(&self) -> u16 {
        self.shell.ticks()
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
