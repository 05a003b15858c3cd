//! Browsing a file's games by players, event and result, and searching them.

use crate::games::Reply;
use crate::games::chess::game::Chess;
use crate::games::chess::pgn::{Column, Lexer, Summary};
use crate::games::shell::text::look::{BRIGHT, LABEL, PLAIN};
use crate::games::shell::type_into;
use pilota::base::{Key, List, Text, TextBuf, parse};
use pilota::ui::{self, Rect, Style};

const TOP: u8 = 3;
const ROWS: usize = 19;
/// The columns after a game's number, and where each ends.
const COLUMNS: [(Column, usize); 5] = [
    (Column::White, 27),
    (Column::Black, 46),
    (Column::Result, 54),
    (Column::Event, 75),
    (Column::Date, 80),
];
const HEADING: &str =
    " Game   White              Black              Result  Event                Year";

type Row = Text<80>;

/// The games on the screen, by their numbers.
struct Page {
    rows: List<(u16, Row), ROWS>,
    /// Whether the file may have more.
    goes_on: bool,
}

/// Whether each word of `wanted` is in one of the game's columns, in any case.
#[inline(never)]
fn is_wanted(summary: &Summary, mut wanted: &[u8]) -> bool {
    while !wanted.is_empty() {
        let word;
        (word, wanted) = parse::word(wanted);
        let has_word = |&column: &Column| {
            let value = summary.value(column);
            (0..value.len()).any(|at| {
                value[at] | 0x20 == word[0] | 0x20
                    && value[at..].get(..word.len()).is_some_and(|part| parse::same(part, word))
            })
        };
        if !word.is_empty() && !Column::ALL.iter().any(has_word) {
            return false;
        }
    }
    true
}

fn write_row(summary: &Summary, number: u16, row: &mut TextBuf) {
    row.clear().padded(number, 5, b' ').add(". ");
    if !summary.first_moves().is_empty() {
        row.add(summary.first_moves());
        return;
    }
    for (column, end) in COLUMNS {
        row.push(b' ').add(summary.value(column)).pad_to(end - 1).truncate(end - 1);
    }
}

impl Chess {
    /// Reads the games from `first` on that mention what is `wanted`, until the page is full.
    #[inline(never)]
    fn read_page(&mut self, lexer: &mut Lexer, first: u16, wanted: &[u8], page: &mut Page) {
        let (mut summary, mut row) = (Summary::BLANK, Row::new());
        page.rows.clear();
        page.goes_on = self.index.seek(lexer, first).is_ok();
        let mut number = first;
        while page.goes_on && !page.rows.is_full() {
            summary.read(lexer, &mut self.index, number);
            if is_wanted(&summary, wanted) {
                write_row(&summary, number, &mut row);
                page.rows.push((number, row));
            }
            page.goes_on = number < u16::MAX && lexer.reach_game();
            number = number.saturating_add(1);
        }
    }

    /// Lists all such games in a dialogue.
    #[inline(never)]
    pub(super) fn find_games(&mut self, lexer: &mut Lexer, wanted: &[u8]) -> Reply {
        let (mut page, mut first) = (Page { rows: List::new((0, Row::new())), goes_on: true }, 1);
        while page.goes_on {
            self.read_page(lexer, first, wanted, &mut page);
            for (number, row) in page.rows.iter() {
                lexer.source.shell.say(parse::trim(row));
                first = number.saturating_add(1);
            }
        }
        if first == 1 { Err("no game matches") } else { Ok(()) }
    }

    /// Lets the user choose one of a file's games on the screen, and returns its number.
    #[inline(never)]
    pub(super) fn browse_games(
        &mut self,
        lexer: &mut Lexer,
        path: &[u8],
        wanted: &[u8],
    ) -> Result<u16, &'static str> {
        let mut page = Page { rows: List::new((0, Row::new())), goes_on: true };
        let (mut search, mut typed) = (Text::<40>::new(), Text::<40>::new());
        // Where the pages before this one began. A search cannot be run backwards.
        let (mut earlier, mut first) = (List::<u16, 200>::new(0), 1);
        typed.add(search.add(wanted));
        lexer.source.shell.repaint();
        ui::fill(&Rect::new(0, 0, 80, ui::rows()), b' ', PLAIN);
        ui::put(1, 0, BRIGHT, path);
        ui::put(0, TOP - 1, BRIGHT, HEADING);
        ui::put(
            1,
            23,
            LABEL,
            "Enter loads. PgUp PgDn Home End. Type a search or a number, then Enter.",
        );
        let mut is_at_bottom = false;
        loop {
            lexer.source.begin_work();
            self.read_page(lexer, first, &search, &mut page);
            // Esc has only ended the search.
            page.goes_on &= lexer.source.resume()?;
            let Some(key) = choose_row(&page, is_at_bottom, &mut typed, &search) else {
                return Err("");
            };
            is_at_bottom = key == Err(Key::UP);
            match key {
                Ok(number) => {
                    lexer.source.begin_work();
                    return Ok(number);
                }
                Err(Key::PAGE_DOWN | Key::DOWN) => {
                    earlier.push(first);
                    first = page.rows.last().map_or(first, |row| row.0 + 1);
                }
                Err(Key::PAGE_UP | Key::UP) => {
                    first = earlier.pop().unwrap_or(first.saturating_sub(ROWS as u16).max(1));
                }
                Err(key) => {
                    let number = parse::number(parse::trim(&typed)).filter(|_| key == Key::ENTER);
                    earlier.clear();
                    first = 1;
                    if key == Key::END || number.is_some_and(|number| number < FIRST_YEAR) {
                        lexer.source.begin_work();
                        let number = number.unwrap_or(u16::MAX).max(1);
                        let last_page = |games: u16| games.saturating_sub(ROWS as u16) + 1;
                        first = self.index.seek(lexer, number).map_or_else(last_page, |()| number);
                        lexer.source.resume()?;
                        typed.clear();
                    }
                    search.set(&typed);
                }
            }
        }
    }
}

/// A smaller number that is typed is that of a game, and no search for a date.
const FIRST_YEAR: u16 = 1500;

/// Shows a page, and waits for a game's number or for a key that asks for another page.
/// `None` is for Esc.
fn choose_row(
    page: &Page,
    is_at_bottom: bool,
    typed: &mut TextBuf,
    search: &[u8],
) -> Option<Result<u16, Key>> {
    let count = page.rows.len();
    let mut selected = if is_at_bottom { count.saturating_sub(1) } else { 0 };
    let draw = |index: usize, style| {
        let row = page.rows.get(index).map_or(&b""[..], |row| &row.1);
        ui::field(0, TOP + index as u8, 80, style, row);
    };
    (0..ROWS).for_each(|index| draw(index, PLAIN));
    if count == 0 {
        ui::put(8, TOP, PLAIN, "No game matches.");
    }
    loop {
        if count > 0 {
            draw(selected, Style::SELECTED);
        }
        ui::field(0, 24, 80, BRIGHT, Text::<60>::new().add(" Search: ").add(typed));
        let (key, left) = (ui::wait_key(), selected);
        let clicked = usize::from(ui::pointer().1.wrapping_sub(TOP));
        match key {
            Key::ESCAPE | Key::CTRL_C => return None,
            Key::ENTER if typed.as_bytes() != search => return Some(Err(key)),
            Key::ENTER if count > 0 => return Some(Ok(page.rows[selected].0)),
            Key::CLICK if clicked < count => return Some(Ok(page.rows[clicked].0)),
            Key::CLICK if page.goes_on && ui::pointer().1 > TOP => {
                return Some(Err(Key::PAGE_DOWN));
            }
            Key::CLICK => return Some(Err(Key::PAGE_UP)),
            Key::UP if selected > 0 => selected -= 1,
            Key::DOWN if selected + 1 < count => selected += 1,
            Key::DOWN | Key::PAGE_DOWN if page.goes_on => return Some(Err(key)),
            Key::UP if page.rows.first().is_some_and(|row| row.0 == 1) => {}
            Key::UP | Key::PAGE_UP | Key::HOME | Key::END => return Some(Err(key)),
            _ => _ = type_into(typed, key),
        }
        if left != selected {
            draw(left, PLAIN);
        }
    }
}
