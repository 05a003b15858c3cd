//! `/CLASSIC`: Gianluca Amato's program of 1987, with its Italian screens.

use super::game::USUAL_COUNT;
use super::graph::{self, FIRST_HEXAPAWN};
use super::learner::Step;
use super::strategy::{self, StrategyFile};
use super::{Bout, Learner, Mover};
use crate::games::shell::{FileName, Shell, type_into};
use crate::games::{Side, Tally};
use pilota::base::{Key, Random, Text, TextBuf, parse};
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::{self, Color, Mono, Rect, Style};

const RED: Style = Style::new(Color::Red, Color::Black, Mono::Bright);
const GREEN: Style = Style::new(Color::Green, Color::Black, Mono::Normal);
const MARKED: Style = Style::new(Color::Red, Color::Black, Mono::Reverse);

const MENU: &[u8] = b"1) Caricare strategia|2) Salvare strategia|3) Iniziare partita|\
    4) Annullare strategia|5) Lista strategia|6) Immetti strategia|7) Fine";
const RULES: &[u8] = b"Ci sono 11 pedine: a turno ne prendiamo 1, 2 o 3.|\
    Alla fine vince chi ne ha un numero pari.";
const LEGEND: &[u8] = cp437!(
    "Primo numero   : pedine in campo|Secondo numero : le mie sono pari (0) o dispari (1)|\
     Terzo numero   : pedine da prendere"
);
const CELLS: u8 = 6 * USUAL_COUNT;

crate::keywords! {
    enum Answer { Yes = "s", No = "n", List = "l" }
}

/// The program, and where on the screen it writes next.
struct Classic<'a> {
    learner: &'a mut Learner,
    bout: &'a mut Bout,
    /// The cell that the last removal came to.
    marked: Option<Step>,
    games: u16,
    /// The games that MELOLE's opponent won.
    wins: u16,
    answer: Text<8>,
    x: u8,
    y: u8,
}

/// Shows the menu until the user chooses `Fine`.
pub(super) fn run(learner: &mut Learner, bout: &mut Bout, shell: &mut Shell) {
    let answer = Text::new();
    let mut classic =
        Classic { learner, bout, marked: None, games: 0, wins: 0, answer, x: 0, y: 0 };
    loop {
        classic.title(b"");
        classic.y -= 1;
        classic.line(RED, b"di Amato Gianluca");
        classic.y += 1;
        classic.lines(MENU);
        match classic.ask_number(b"Quale scegli ?", 7) {
            choice @ (1 | 2) => classic.use_file(shell, choice == 1),
            3 => classic.play_series(&mut shell.random),
            4 => {
                classic.learner.refill(0..FIRST_HEXAPAWN);
                (classic.games, classic.wins, classic.marked) = (0, 0, None);
            }
            5 => classic.list(),
            6 => classic.enter_table(),
            _ => return,
        }
    }
}

impl Classic<'_> {
    #[inline(never)]
    fn write(&mut self, style: Style, text: &[u8]) {
        self.x = ui::put(self.x, self.y, style, text);
    }

    #[inline(never)]
    fn line(&mut self, style: Style, text: &[u8]) {
        self.write(style, text);
        (self.x, self.y) = (0, self.y + 1);
    }

    /// Writes the lines of `table`, which are parted by `|`, and an empty one.
    #[inline(never)]
    fn lines(&mut self, mut table: &[u8]) {
        loop {
            let line = parse::take(&mut table, b'|');
            self.line(GREEN, line);
            if line.is_empty() {
                break;
            }
        }
    }

    #[inline(never)]
    fn write_number(&mut self, label: &[u8], number: u16) {
        self.write(GREEN, Text::<32>::new().add(label).push(b' ').number(number));
    }

    #[inline(never)]
    fn clear(&mut self) {
        ui::fill(&Rect::new(0, 0, 80, ui::rows()), b' ', GREEN);
        (self.x, self.y) = (0, 0);
    }

    #[inline(never)]
    fn title(&mut self, subject: &[u8]) {
        self.clear();
        self.write(RED, b"Programma MELOLE");
        self.line(RED, subject);
        self.y += 1;
    }

    #[inline(never)]
    fn key(&mut self) -> Key {
        video::show_cursor(self.x, self.y);
        ui::wait_key()
    }

    #[inline(never)]
    fn wait(&mut self) {
        (self.x, self.y) = (0, self.y + 1);
        self.write(GREEN, b"Premi un tasto per continuare");
        self.key();
    }

    /// Asks at the start of the present line, and stays on it.
    #[inline(never)]
    fn ask(&mut self, style: Style, question: &[u8]) -> &TextBuf {
        self.answer.clear();
        loop {
            ui::field(0, self.y, 80, style, question);
            self.x = ui::put(question.len() as u8 + 1, self.y, GREEN, &self.answer);
            let key = self.key();
            if key == Key::ENTER {
                return &self.answer;
            }
            type_into(&mut self.answer, key);
        }
    }

    #[inline(never)]
    fn ask_number(&mut self, question: &[u8], most: u8) -> u8 {
        loop {
            match parse::number(parse::trim(self.ask(GREEN, question))) {
                Some(number @ 1..) if number <= most.into() => return number as u8,
                _ => {}
            }
        }
    }

    /// Only the first letter of the answer counts.
    #[inline(never)]
    fn ask_letter(&mut self, style: Style, question: &[u8]) -> Option<Answer> {
        let answer = parse::trim(self.ask(style, question));
        Answer::find(answer.get(..1)?)
    }

    #[inline(never)]
    fn ask_yes(&mut self, question: &[u8]) -> bool {
        let is_yes = self.ask_letter(GREEN, question) == Some(Answer::Yes);
        self.y += 1;
        is_yes
    }

    fn use_file(&mut self, shell: &mut Shell, is_load: bool) {
        self.title(if is_load { b" - Caricamento" } else { b" - Salvataggio" });
        self.ask(GREEN, b"Nome del file ?");
        let (typed, mut name, mut file) = (self.answer, FileName::NONE, StrategyFile::new());
        let Ok(()) = name.read(parse::trim(&typed), ".STR") else { return };
        let failure: &[u8] = if !is_load {
            let is_taken = shell.is_taken(&name);
            if is_taken == Ok(true) && !shell.was_last_saved(&name) {
                self.y += 1;
                if !self.ask_yes(cp437!("Esiste già. Lo sostituisco ?")) {
                    return;
                }
            }
            strategy::write_evens(self.learner, USUAL_COUNT, &mut file);
            if is_taken.is_ok() && shell.write_file(&name.path, &file).is_ok() {
                shell.note_saved(&name, false);
                b""
            } else {
                b"Non riesco a scrivere "
            }
        } else if shell.read_file(&name.path, &mut file).is_err() {
            b"Non riesco a leggere "
        } else if strategy::read_evens(self.learner, &file).is_err() {
            cp437!("Non è una strategia: ")
        } else {
            b""
        };
        (self.x, self.y) = (0, self.y + 2);
        if !failure.is_empty() {
            self.write(RED, failure);
            // After a disk error the shell has put the name and the cause in its line.
            self.line(RED, if shell.line.is_empty() { &name.path } else { &shell.line });
            shell.line.clear();
        }
        self.wait();
    }

    fn play_series(&mut self, random: &mut Random) {
        const SUBJECT: &[u8] = b" - Gioco del pari";
        self.title(SUBJECT);
        self.lines(RULES);
        let opponent = if self.ask_yes(b"Giochi per primo ?") { Side::First } else { Side::Second };
        let may_learn = self.ask_yes(b"Modifica automatica strategia ?");
        let is_self_play = self.ask_yes(b"Computer contro computer ?");
        loop {
            self.title(SUBJECT);
            let has_lost = self.play(opponent, is_self_play, random) == opponent;
            self.marked = self.learner.learn(self.bout, may_learn);
            if self.games < u16::MAX {
                self.games += 1;
                self.wins += u16::from(has_lost);
            }
            self.y += 1;
            self.line(
                RED,
                if has_lost { cp437!("Hai vinto tu, ma mi vendicherò") } else { b"Ho vinto io" },
            );
            self.y += 1;
            loop {
                match self.ask_letter(RED, b"Nuova partita ?") {
                    Some(Answer::Yes) => break,
                    Some(Answer::No) => return,
                    Some(Answer::List) => self.list(),
                    None => {}
                }
            }
        }
    }

    /// Plays one game, and returns its winner.
    fn play(&mut self, opponent: Side, is_self_play: bool, random: &mut Random) -> Side {
        self.bout.begin(graph::evens(USUAL_COUNT, 0));
        let mut left = USUAL_COUNT;
        loop {
            let is_opponent = self.bout.turn() == opponent;
            let take;
            if is_opponent && !is_self_play {
                take = self.ask_number(cp437!("Qual'è la tua mossa ?"), left.min(3));
                self.bout.play(take - 1);
            } else {
                let mover = if is_opponent { Mover::Random } else { Mover::Learner };
                take = self.learner.take_turn(mover, self.bout, random) + 1;
                let label =
                    if is_opponent { cp437!("La tua mossa è") } else { cp437!("La mia mossa è") };
                self.write_number(label, take.into());
            }
            left -= take;
            self.x = 32;
            self.write_number(b"Pedine in campo", left.into());
            self.x = 54;
            self.write_number(b"Pedine tue", self.bout.pile(opponent).into());
            self.line(GREEN, b"");
            if let Some(winner) = self.bout.winner() {
                return winner;
            }
        }
    }

    fn list(&mut self) {
        self.clear();
        self.line(RED, b"Lista regole & percentuali vittorie");
        self.y += 1;
        self.lines(LEGEND);
        self.write_table(false);
        self.y += 1;
        self.write_number(b"Partite giocate", self.games);
        self.write_number(b"   Partite vinte", self.wins);
        if self.games > 0 {
            self.write_number(b"   Percentuale vittorie", Tally::percent(self.wins, self.games));
            self.write(GREEN, b"%");
        }
        self.y += 1;
        self.wait();
    }

    fn enter_table(&mut self) {
        self.title(b" - Immissione strategia");
        self.lines(LEGEND);
        self.lines(b"Premi F o T per FALSE e TRUE");
        self.write_table(true);
    }

    /// Writes the 66 cells; if `is_entry`, after asking for the value of each.
    #[inline(never)]
    fn write_table(&mut self, is_entry: bool) {
        for cell in 0..CELLS {
            let (node, edge) = (cell / 3, cell % 3);
            let is_marked = self.marked.is_some_and(|step| (step.node, step.edge) == (node, edge));
            let style = if is_marked && !is_entry { MARKED } else { GREEN };
            let code =
                u16::from(graph::counters_left(node)) * 100 + u16::from(node % 2 * 10 + edge + 1);
            self.write(style, Text::<5>::new().padded(code, 4, b' ').push(b'-'));
            let (at, bit) = (usize::from(node), 1 << edge);
            if is_entry {
                self.learner.boxes[at] = loop {
                    match self.key().character().map(|letter| letter | 0x20) {
                        Some(b't') => break (self.learner.boxes[at] | bit) & graph::fresh(node),
                        Some(b'f') => break self.learner.boxes[at] & !bit,
                        _ => {}
                    }
                };
            }
            self.write(style, if self.learner.boxes[at] & bit != 0 { b" TRUE" } else { b"FALSE" });
            self.x += 1;
            if cell % 6 == 5 {
                self.line(GREEN, b"");
            }
        }
    }
}
