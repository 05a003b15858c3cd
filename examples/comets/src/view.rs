//! Drawing the game, and only what has changed since the last frame.

use crate::game::{Comet, GROUND, Game, Phase, SHIP_TOP, SHOT_LENGTH, SIZE, SKY, WIDTH};
use pilota::base::{Random, Text};
use pilota::dos::Result;
use pilota::sprites;
use pilota::ui::pixels::{
    Area, Canvas, Cga320, Colors, Ega350, Font8, Hercules, Mode, Paint, Sprites, Vga256,
};

const BLACK: u8 = 0;
const WHITE: u8 = 15;
const YELLOW: u8 = 14;
const BLUE: u8 = 9;

/// The frames of the pictures.
const SHIP: usize = 0;
const COMET: usize = 1;
const BURST: usize = 3;

/// A mode with its pictures.
pub trait Stage: Mode + Sized {
    const PICTURES: Sprites<Self>;
}

impl Stage for Cga320 {
    const PICTURES: Sprites<Self> = sprites!(Cga320, "small.xpm", 16, 14, FOUR);
}

impl Stage for Vga256 {
    const PICTURES: Sprites<Self> = sprites!(Vga256, "small.xpm", 16, 14, SIXTEEN);
}

impl Stage for Ega350 {
    const PICTURES: Sprites<Self> = sprites!(Ega350, "large.xpm", 32, 21, SIXTEEN);
}

impl Stage for Hercules {
    const PICTURES: Sprites<Self> = sprites!(Hercules, "large.xpm", 32, 21, TWO);
}

const TWO: Colors = Colors::Keys(&[b".", b"ocm"]);
const FOUR: Colors = Colors::Nearest(Cga320::PALETTE);
const SIXTEEN: Colors = Colors::Nearest(Ega350::PALETTE);

pub struct View<S: Stage> {
    canvas: Canvas<S>,
    shown: Game,
}

impl<S: Stage> View<S> {
    pub fn open() -> Result<Self> {
        let mut view = Self { canvas: Canvas::open()?, shown: Game::new() };
        view.draw_town();
        view.write(0, 0, b"Score");
        view.write(WIDTH - 72, 0, b"Shields");
        view.draw_numbers(&Game::new());
        view.picture(view.shown.ship, SHIP_TOP, SHIP);
        view.announce(b"C O M E T S");
        Ok(view)
    }

    pub fn shows_a_running_game(&self) -> bool {
        self.shown.is_running
    }

    pub fn draw(&mut self, game: &Game) {
        let old = core::mem::replace(&mut self.shown, game.clone());
        if game.is_running && !old.is_running {
            self.fill(Area::new(0, SKY, WIDTH, SHIP_TOP - SKY), BLACK.into());
        }
        if game.shot != old.shot {
            self.draw_shot(old.shot, BLACK);
            self.draw_shot(game.shot, WHITE);
        }
        for (comet, old) in game.comets.iter().zip(&old.comets) {
            self.draw_comet(comet, old);
        }
        if game.ship != old.ship {
            let left = if game.ship > old.ship { old.ship } else { game.ship + SIZE.0 };
            let width = (game.ship - old.ship).abs();
            self.fill(Area::new(left, SHIP_TOP, width, SIZE.1), BLACK.into());
            self.picture(game.ship, SHIP_TOP, SHIP);
        }
        if (game.score, game.shields) != (old.score, old.shields) {
            self.draw_numbers(game);
        }
        if old.is_running && !game.is_running {
            self.announce(b"Game over");
        }
    }

    fn draw_comet(&mut self, comet: &Comet, old: &Comet) {
        let was = Area::new(old.x, old.y, SIZE.0, SIZE.1);
        match (old.phase, comet.phase) {
            (Phase::Bursting(_), Phase::Waiting(_)) => self.fill(was, BLACK.into()),
            (Phase::Falling(_), Phase::Falling(_) | Phase::Bursting(_)) => {
                // The new picture covers the rest of the old one, which spares time and flicker.
                self.fill(Area { height: comet.y - old.y, ..was }, BLACK.into());
                let is_whole = comet.phase == old.phase;
                let frame = if is_whole { COMET + (comet.y as usize >> 2) % 2 } else { BURST };
                self.picture(comet.x, comet.y, frame);
            }
            _ => {}
        }
    }

    fn draw_shot(&mut self, shot: Option<(i16, i16)>, color: u8) {
        if let Some((x, y)) = shot {
            self.fill(Area::new(x, y, 2, SHOT_LENGTH), color.into());
        }
    }

    fn draw_numbers(&mut self, game: &Game) {
        self.write(48, 0, Text::<5>::new().number(game.score).pad_to(4));
        self.write(WIDTH - 8, 0, &[b'0' + game.shields]);
    }

    fn draw_town(&mut self) {
        let windows = Paint::pattern(&[0, 0x66, 0x66, 0, 0, 0x60, 0x60, 0], YELLOW, BLUE);
        let mut random = Random::new(8088);
        for x in (0..WIDTH).step_by(16) {
            let top = GROUND + 2 + random.below(12) as i16;
            self.fill(Area::new(x, top, 13, 200 - top), windows);
        }
    }

    fn announce(&mut self, headline: &[u8]) {
        let lines: [&[u8]; 3] =
            [headline, b"Arrows move, and Space fires.", b"Enter starts. Esc leaves."];
        for (line, y) in lines.into_iter().zip([60, 90, 104]) {
            let (middle, y) = Self::pixel(WIDTH / 2, y);
            self.canvas.text(
                middle - 4 * line.len() as i16,
                y,
                Font8::STANDARD,
                line,
                WHITE,
                BLACK,
            );
        }
    }

    /// Where a point of the world lies on the screen.
    fn pixel(x: i16, y: i16) -> (i16, i16) {
        if S::WIDTH == WIDTH {
            return (x, y);
        }
        (2 * x + (S::WIDTH - 2 * WIDTH) / 2, y + (y >> 1) + (S::HEIGHT - 300) / 2)
    }

    fn fill(&mut self, area: Area, paint: Paint) {
        let (x, y) = Self::pixel(area.x, area.y);
        let (right, bottom) = Self::pixel(area.x + area.width, area.y + area.height);
        self.canvas.fill(Area::new(x, y, right - x, bottom - y), paint);
    }

    fn picture(&mut self, x: i16, y: i16, frame: usize) {
        let (x, y) = Self::pixel(x, y);
        self.canvas.sprite(x, y, S::PICTURES.frame(frame));
    }

    fn write(&mut self, x: i16, y: i16, text: &[u8]) {
        let (x, y) = Self::pixel(x, y);
        self.canvas.text(x, y, Font8::STANDARD, text, WHITE, BLACK);
    }
}
