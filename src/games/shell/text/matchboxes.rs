//! The matchboxes, with the table above them and the learning curve below.

use super::look::{BOARD_WIDTH, LABEL, PLAIN};
use super::{Art, HasArt, pause, table};
use crate::games::Tally;
use crate::games::shell::scene::{Counters, Event, Matchbox, Matchboxes, Place, Scene};
use pilota::base::Text;
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const MATCH_HEAD: Style = Style::new(Color::LightRed, Color::Black, Mono::Bright);
const MATCH: Style = Style::new(Color::Yellow, Color::Black, Mono::Normal);
const DRAWN: Style = Style::new(Color::Black, Color::Cyan, Mono::Reverse);
const THROWN: Style = Style::new(Color::White, Color::Red, Mono::Reverse);
const LID: Style = Style::new(Color::LightGray, Color::Blue, Mono::Normal);
const TRAY: Style = Style::new(Color::Brown, Color::Black, Mono::Normal);
const BAR: Style = Style::new(Color::Cyan, Color::Black, Mono::Normal);

const BOXES_TOP: u8 = 10;
const CURVE_TOP: u8 = 19;
/// The frames in which the learner fingers the matches before it draws one.
const DRAWING_FRAMES: u8 = 5;

/// What is on the screen beside the places, so that only changes are drawn again.
pub struct MatchboxArt {
    has_counters: bool,
    /// A count of 0 stands for none yet.
    counters: Counters,
    boxes: [Matchbox; 24],
    /// One more than the games in the curve, or 0 while there is no curve.
    curve: u16,
}

impl HasArt for Matchboxes {
    type Art = MatchboxArt;
}

impl MatchboxArt {
    #[inline(never)]
    fn draw_box(&mut self, index: u8, matchbox: &Matchbox) {
        let shown = &mut self.boxes[usize::from(index)];
        if shown == matchbox {
            return;
        }
        let is_another = core::mem::replace(shown, *matchbox).left != matchbox.left;
        if self.has_counters {
            let (x, y) = (5 + index / 2 * 4, BOXES_TOP + 1 + index % 2 * 3);
            draw_matches(x, y, matchbox, false);
            if is_another {
                let mut left = Text::<2>::new();
                ui::put(x, BOXES_TOP, LABEL, left.padded(matchbox.left.into(), 2, b' '));
                ui::put(x, y + 2, TRAY, cp437!("▀▀▀"));
            }
        } else {
            let (x, y) = (2 + index % 10 * 5, BOXES_TOP + index / 10 * 4);
            draw_matches(x, y + 3, matchbox, true);
            draw_lid(x, y, matchbox);
        }
    }

    #[inline(never)]
    fn draw_boxes(&mut self, boxes: &[Matchbox]) {
        for index in 0..self.boxes.len() {
            self.draw_box(index as u8, boxes.get(index).unwrap_or(&Matchbox::NONE));
        }
    }
}

/// Draws each match as a numbered head over a stick, or if the box `is_small` as one cell.
fn draw_matches(x: u8, y: u8, matchbox: &Matchbox, is_small: bool) {
    for edge in 0..3 + u8::from(is_small) {
        let bit = 1 << edge;
        let head = if is_small { cp437!("¡")[0] } else { b'1' + edge };
        let (head, head_style, stick, stick_style) = if matchbox.thrown & bit != 0 {
            (b'x', THROWN, b'x', THROWN)
        } else if matchbox.held & bit == 0 {
            (b' ', PLAIN, b' ', PLAIN)
        } else if matchbox.drawn & bit != 0 {
            (head, DRAWN, cp437!("│")[0], DRAWN)
        } else {
            (head, MATCH_HEAD, cp437!("│")[0], MATCH)
        };
        ui::cell(x + edge, y, head, head_style);
        if !is_small {
            ui::cell(x + edge, y + 1, stick, stick_style);
        }
    }
}

/// Draws the position of a box of pawns, or blanks where there is no box.
fn draw_lid(x: u8, top: u8, matchbox: &Matchbox) {
    let [mut white, mut black] = matchbox.pawns;
    let (style, empty) = match matchbox.drawn {
        _ if white == 0 => (PLAIN, b' '),
        0 => (LID, b'.'),
        _ => (DRAWN, b'.'),
    };
    for y in (top..top + 3).rev() {
        let mut rank = [0; 4];
        for square in &mut rank {
            *square = [empty, b'W', b'B', empty][usize::from(white & 1 | (black & 1) << 1)];
            (white, black) = (white >> 1, black >> 1);
        }
        ui::put(x, y, style, &rank[..3]);
    }
}

fn draw_curve(tally: &Tally) {
    let mut text = Text::<{ BOARD_WIDTH as usize }>::new();
    tally.write_summary(&mut text);
    ui::field(5, CURVE_TOP, 48, LABEL, &text);
    // In half rows. A bar that has games always shows.
    let mut heights = [0; Tally::BARS];
    for (bar, height) in (0..).zip(&mut heights) {
        *height = tally.share(bar, 7).map_or(0, |share| share + 1);
    }
    for row in 0..4 {
        text.clear();
        for height in &heights {
            text.push(cp437!("·▄█")[usize::from(height.saturating_sub(6 - 2 * row).min(2))]);
        }
        ui::put(5, CURVE_TOP + 1 + row, BAR, &text);
    }
}

impl Art<Matchboxes> for MatchboxArt {
    const NEW: Self = Self {
        has_counters: false,
        counters: Counters::NONE,
        boxes: [Matchbox::NONE; _],
        curve: 0,
    };

    fn lay_out(&mut self, scene: &Scene<Matchboxes>) {
        *self = Self::NEW;
        self.has_counters = scene.board.counters.is_some();
        if self.has_counters {
            ui::paragraph(&Rect::new(0, BOXES_TOP, 4, 6), LABEL, b"left\n\neven\n\n\nodd");
        }
        ui::put(0, CURVE_TOP + 1, LABEL, "100%");
        ui::put(0, CURVE_TOP + 4, LABEL, "  0%");
    }

    #[inline(never)]
    fn area(&self, spot: &Place) -> Rect {
        if self.has_counters { table::button_area(spot) } else { table::square_area(spot) }
    }

    fn draw_place(&self, scene: &Scene<Matchboxes>, _index: usize, place: &Place) {
        let area = self.area(place);
        if self.has_counters {
            table::draw_button(&area, place);
        } else {
            table::draw_square(scene, &area, place);
        }
    }

    /// The move stays off the table until its match is drawn.
    fn animate(&mut self, scene: &Scene<Matchboxes>, _spoil: impl FnMut(usize)) {
        let Event::Draw { matchbox: index } = scene.event else { return };
        self.draw_boxes(&scene.board.boxes);
        let mut fingered = scene.board.boxes[usize::from(index)];
        for frames_left in (1..DRAWING_FRAMES + 1).rev() {
            fingered.drawn = 1 << (frames_left % 3);
            self.draw_box(index, &fingered);
            pause(1);
        }
    }

    fn finish(&mut self, scene: &Scene<Matchboxes>) {
        let Matchboxes { counters, boxes, tally } = &scene.board;
        if let Some(counters) = counters
            && self.counters != *counters
        {
            self.counters = *counters;
            table::draw_counters(counters, &scene.sides);
        }
        self.draw_boxes(boxes);
        let curve = tally.games.wrapping_add(1);
        if core::mem::replace(&mut self.curve, curve) != curve {
            draw_curve(tally);
        }
    }
}
