//! Connect Four on the screen.

use super::board::{Board, Cell, cell_at, column_of};
use super::game::Connect4;
use crate::games::discs::{self, LARGE, Look, Palette, Shape};
use crate::games::search::Tree;
use crate::games::shell::view::{BOARD_HEIGHT, BOARD_WIDTH, BRIGHT, Shortcut};
use crate::games::shell::{Reply, Rules, Shell, Side, View};
use pilota::base::{Key, Text};
use pilota::ui::{self, Color, Mono, Rect, Style};

const fn on_blue(color: Color, mono: Mono) -> Style {
    Style::new(color, Color::Blue, mono)
}

const PALETTE: Palette = Palette {
    stones: [
        on_blue(Color::Black, Mono::Normal),
        on_blue(Color::LightRed, Mono::Normal),
        on_blue(Color::Yellow, Mono::Bright),
    ],
    marks: [
        Style::new(Color::White, Color::Black, Mono::Bright),
        Style::new(Color::White, Color::Red, Mono::Bright),
        Style::new(Color::White, Color::Brown, Mono::Bright),
    ],
    last: on_blue(Color::White, Mono::Bright),
    has_holes: true,
};

/// Its shading shows only without colour.
const FRAME: Style = on_blue(Color::Blue, Mono::Normal);

/// Stones for boards of up to 7, 8, 10 and 12 rows.
static SHAPES: [Shape; 4] = [
    LARGE,
    Shape { width: 4, height: 4, dots: [[6, 15, 15, 6, 0], [6, 9, 9, 6, 0]] },
    Shape { width: 3, height: 3, dots: [[7, 7, 7, 0, 0], [7, 5, 7, 0, 0]] },
    Shape { width: 3, height: 2, dots: [[7, 7, 0, 0, 0], [5, 5, 0, 0, 0]] },
];

/// What is on the screen.
pub struct Picture {
    shown: [Look; 256],
    /// Where the last stone is while it falls.
    falling: Option<Cell>,
}

impl Picture {
    pub const BLANK: Self = Self { shown: [Look::NOT_DRAWN; 256], falling: None };

    /// Starts the last stone at the top of its column.
    pub fn drop_stone(&mut self, board: &Board) {
        self.falling = board.played().last().map(|&cell| cell & 0xF0 | (board.height() - 1));
    }
}

/// Where the board lies.
struct Layout {
    shape: &'static Shape,
    /// Columns from one stone to the next.
    pitch: u8,
    /// The inside of the frame.
    area: Rect,
}

impl Layout {
    #[inline(never)]
    fn of(board: &Board) -> Self {
        let (columns, rows) = (board.width(), board.height());
        let by_height = u8::from(rows > 7) + u8::from(rows > 8) + u8::from(rows > 10);
        let by_width = u8::from(columns > 8) + u8::from(columns > 10);
        let shape = &SHAPES[usize::from(by_height.max(by_width))];
        let pitch = ((BOARD_WIDTH - 3) / columns).min(shape.width + 2);
        let width = (columns - 1) * pitch + shape.width + 2;
        let height = (rows * (shape.height + 1)).div_ceil(2);
        let (x, y) = ((BOARD_WIDTH - width) / 2, (BOARD_HEIGHT + 1 - height) / 2);
        Self { shape, pitch, area: Rect::new(x, y, width, height) }
    }

    /// The place above a column, for its number and the cursor.
    fn heading(&self, column: u8) -> Rect {
        let width = self.shape.width.max(4);
        Rect::new(self.area.x + 1 + column * self.pitch, self.area.y - 2, width, 1)
    }
}

impl Connect4 {
    fn look(&self, cell: Cell) -> Look {
        let board = &self.board;
        let is_last = board.played().last() == Some(&cell);
        match self.picture.falling {
            Some(falling) if falling == cell => Look::new(Some(board.side().other()), 0),
            Some(_) if is_last => Look::new(None, 0),
            falling => {
                let is_marked = match board.winner() {
                    Some(_) => falling.is_none() && board.is_in_line(cell),
                    None => board.column(cell).top == cell,
                };
                let marks = (u8::from(is_last) * Look::LAST) | (u8::from(is_marked) * Look::MARKED);
                Look::new(board.owner(cell), marks)
            }
        }
    }

    #[inline(never)]
    fn draw_cell(&mut self, layout: &Layout, cell: Cell, is_forced: bool) {
        let look = self.look(cell);
        if core::mem::replace(&mut self.picture.shown[usize::from(cell)], look) != look || is_forced
        {
            let Layout { shape, pitch, area } = layout;
            let x = area.x + 1 + column_of(cell) * pitch;
            let top = 2 * area.y + (self.board.height() - 1 - cell % 16) * (shape.height + 1);
            discs::draw(shape, &PALETTE, look, x, top, area);
        }
    }
}

impl View for Connect4 {
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut { key: Key::TAB, label: "Tab 7 x 6", command: "size 7 6" },
        Shortcut { key: Key::HOME, label: "Home 8 x 8", command: "size 8 8" },
        Shortcut { key: Key::INSERT, label: "Ins Size", command: "size " },
        Shortcut { key: Key::END, label: "End Solve", command: "solve 60" },
    ];
    const PANEL_ROWS: u8 = 1;

    fn title(&self) -> &[u8] {
        b"Connect Four"
    }

    fn draw(&mut self, is_blank: bool) {
        let layout = Layout::of(&self.board);
        let Rect { x, y, width, height } = layout.area;
        if is_blank {
            self.picture.shown.fill(Look::NOT_DRAWN);
            ui::fill(&Rect::new(x - 1, y - 1, width + 2, height + 2), 0xB1, FRAME);
        }
        discs::draw_legend(&PALETTE, [self.side_name(Side::First), self.side_name(Side::Second)]);
        let last = self.board.played().last().copied();
        for column in 0..self.board.width() {
            // While a stone falls, nothing changes outside its column.
            if self.picture.falling.is_some_and(|cell| column_of(cell) != column) {
                continue;
            }
            let (mut number, heading) = (Text::<2>::new(), layout.heading(column));
            if self.board.landing(column).is_some() {
                Board::write_move(cell_at(column, 0), &mut number);
            }
            ui::centred(heading.x + 1, heading.y, heading.width - 2, BRIGHT, &number);
            for row in 0..self.board.height() {
                self.draw_cell(&layout, cell_at(column, row), false);
            }
        }
        // Its marks lie in columns that it shares with its neighbours.
        if let Some(cell) = last {
            self.draw_cell(&layout, cell, true);
        }
    }

    fn next_frame(&mut self) -> Option<u8> {
        let cell = self.picture.falling?;
        self.picture.falling =
            self.board.played().last().filter(|&&end| end < cell).map(|_| cell - 1);
        Some(1)
    }

    fn spot_count(&self) -> u8 {
        self.board.width()
    }

    fn spot(&self, index: u8) -> Rect {
        Layout::of(&self.board).heading(index)
    }

    fn spot_at(&self, x: u8, y: u8) -> Option<u8> {
        let Layout { pitch, area, .. } = Layout::of(&self.board);
        let column = x.checked_sub(area.x + 1)? / pitch;
        (column < self.board.width() && y < BOARD_HEIGHT).then_some(column)
    }

    fn first_spot(&self) -> u8 {
        (self.board.width() - 1) / 2
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        let mut number = Text::<2>::new();
        shell.submit(self, number.number(u16::from(spot) + 1))
    }
}
