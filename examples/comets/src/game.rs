//! The rules, in a world of 320 by 200 that knows nothing of screens.

use pilota::base::Random;

pub const WIDTH: i16 = 320;
pub const SKY: i16 = 12;
pub const GROUND: i16 = 180;
/// Of the ship and of a comet.
pub const SIZE: (i16, i16) = (16, 14);
pub const SHIP_TOP: i16 = GROUND - SIZE.1;
pub const SHOT_LENGTH: i16 = 6;
pub const COMETS: usize = 5;

const SHIP_SPEED: i16 = 8;
const SHOT_SPEED: i16 = 12;
/// Each comet falls in its own part of the sky, so that two never overlap.
const LANES_OF_EACH: u16 = (WIDTH / SIZE.0) as u16 / COMETS as u16;
const BURST_FRAMES: u8 = 5;

/// The keys that are down.
#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub left: bool,
    pub right: bool,
    pub fire: bool,
    pub start: bool,
}

/// What can be heard. Of several in a frame, the greatest is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Shot,
    Hit,
    Landing,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// For so many more frames.
    Waiting(u8),
    /// So far in each frame.
    Falling(u8),
    Bursting(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Comet {
    pub x: i16,
    pub y: i16,
    pub phase: Phase,
}

#[derive(Clone)]
pub struct Game {
    pub is_running: bool,
    pub ship: i16,
    pub shot: Option<(i16, i16)>,
    pub comets: [Comet; COMETS],
    pub score: u16,
    pub shields: u8,
    random: Random,
}

impl Game {
    pub fn new() -> Self {
        Self {
            is_running: false,
            ship: (WIDTH - SIZE.0) / 2,
            shot: None,
            comets: [Comet { x: 0, y: SKY, phase: Phase::Waiting(0) }; COMETS],
            score: 0,
            shields: 5,
            random: Random::new(1987),
        }
    }

    /// Plays one frame.
    pub fn step(&mut self, controls: Controls) -> Option<Event> {
        let way = i16::from(controls.right) - i16::from(controls.left);
        self.ship = (self.ship + way * SHIP_SPEED).clamp(0, WIDTH - SIZE.0);
        if !self.is_running {
            if controls.start {
                self.start();
            }
            return None;
        }
        self.shot = self.shot.map(|(x, y)| (x, y - SHOT_SPEED)).filter(|&(_, y)| y >= SKY);
        let mut event = None;
        if controls.fire && self.shot.is_none() {
            self.shot = Some((self.ship + SIZE.0 / 2 - 1, SHIP_TOP - SHOT_LENGTH));
            event = Some(Event::Shot);
        }
        for index in 0..COMETS {
            event = event.max(self.move_comet(index));
        }
        self.is_running = self.shields > 0;
        if self.is_running { event } else { Some(Event::End) }
    }

    fn start(&mut self) {
        let (ship, random) = (self.ship, self.random.clone());
        *self = Self { is_running: true, ship, random, ..Self::new() };
        for comet in &mut self.comets {
            comet.phase = Phase::Waiting(self.random.below(240) as u8);
        }
    }

    fn move_comet(&mut self, index: usize) -> Option<Event> {
        let comet = &mut self.comets[index];
        match comet.phase {
            Phase::Waiting(0) => {
                let lane = index as u16 * LANES_OF_EACH + self.random.below(LANES_OF_EACH);
                let speed = 1 + self.random.below(1 + (self.score / 15).min(3)) as u8;
                *comet = Comet { x: lane as i16 * SIZE.0, y: SKY, phase: Phase::Falling(speed) };
            }
            Phase::Waiting(frames) => comet.phase = Phase::Waiting(frames - 1),
            Phase::Bursting(0) => {
                let longest = 200 - 3 * self.score.min(60);
                comet.phase = Phase::Waiting(self.random.below(longest) as u8);
            }
            Phase::Bursting(frames) => comet.phase = Phase::Bursting(frames - 1),
            Phase::Falling(speed) => {
                comet.y = (comet.y + i16::from(speed)).min(SHIP_TOP - SIZE.1);
                let reaches = |(x, y): (i16, i16)| {
                    (comet.x - 1..comet.x + SIZE.0).contains(&x)
                        && y < comet.y + SIZE.1
                        && y + SHOT_LENGTH > comet.y
                };
                let event = if self.shot.is_some_and(reaches) {
                    (self.shot, self.score) = (None, self.score.saturating_add(1));
                    Event::Hit
                } else if comet.y == SHIP_TOP - SIZE.1 {
                    self.shields = self.shields.saturating_sub(1);
                    Event::Landing
                } else {
                    return None;
                };
                comet.phase = Phase::Bursting(BURST_FRAMES);
                return Some(event);
            }
        }
        None
    }
}
