//! A game with its view, natively: people play both sides by choosing spots.

#[path = "../zrf/files.rs"]
mod rules_files;

use pilota::base::Random;
use pilota_programs::games::amoeba::{Amoeba, AmoebaView};
use pilota_programs::games::chess::{Chess, ChessView};
use pilota_programs::games::connect4::{Connect4, Connect4View};
use pilota_programs::games::goat::{Goat, GoatView};
use pilota_programs::games::melole::{Melole, MeloleView};
use pilota_programs::games::shell::scene::{Marks, Scene, Spot};
use pilota_programs::games::shell::{Game, Rules, Shell, View};
use pilota_programs::games::zrf::ZrfView;
use pilota_programs::games::{Reply, Side};

use crate::dialogue::Desk;

pub struct Sitting<V: View> {
    pub game: Box<V::Game>,
    pub view: V,
    pub shell: Shell<'static>,
}

impl<V: View> Sitting<V> {
    /// Obeys `commands`, which are parted by `;`.
    fn new(mut game: Box<V::Game>, commands: &str) -> Self {
        let mut shell = Shell::new(Some(Box::leak(Box::<Desk>::default())));
        shell.random = Random::new(1);
        shell.sit_down(&mut *game).unwrap();
        let mut sitting = Self { game, view: V::NEW, shell };
        sitting.obey("force");
        commands.split_terminator(';').for_each(|command| sitting.obey(command));
        sitting
    }

    pub fn obey(&mut self, command: &str) {
        self.view.cancel_pick(&mut self.game);
        self.game.command(&mut self.shell, command.as_bytes()).expect(command);
    }

    pub fn pick(&mut self, spot: Spot) -> Reply {
        self.view.pick(&mut self.game, &mut self.shell, spot)
    }

    /// Any spot that is marked as legal.
    pub fn legal_spot(&self, random: &mut fastrand::Rng) -> Option<Spot> {
        let scene = self.scene();
        let is_legal = |spot: &Spot| scene.places[usize::from(*spot)].marks.has(Marks::LEGAL);
        random.choice((0..scene.spots).filter(is_legal).collect::<Vec<_>>())
    }

    /// Chooses at random, mostly what is legal, or takes a move back. Says whether that made a move.
    pub fn wander(&mut self, random: &mut fastrand::Rng) -> bool {
        let before = self.shell.record().count();
        if self.game.outcome().is_some() || random.u8(..25) == 0 {
            self.view.cancel_pick(&mut self.game);
            _ = self.game.command(&mut self.shell, b"undo");
        } else {
            let legal = self.legal_spot(random).filter(|_| random.u8(..4) != 0);
            let any = random.u16(..self.scene().spots);
            _ = self.pick(legal.unwrap_or(any));
        }
        self.shell.record().count() > before
    }

    pub fn scene(&self) -> Scene<'_, V::Board> {
        let mut scene = Scene::default();
        self.view.describe(&self.game, &mut scene);
        scene.sides = [Side::First, Side::Second].map(|side| self.game.side_name(side));
        scene
    }

    /// The places that have `marks`, by the labels of their column and row, in order.
    pub fn marked(&self, marks: Marks) -> String {
        let scene = self.scene();
        let mut names: Vec<_> = (scene.places.iter().filter(|place| place.marks.has(marks)))
            .map(|place| [scene.column_label(place.column), scene.row_label(place.row)].concat())
            .collect();
        names.sort();
        String::from_utf8(names.join(&b' ')).unwrap()
    }

    /// Chooses the spot that the labels of its column and row name.
    pub fn pick_named(&mut self, name: &str) -> Reply {
        let scene = self.scene();
        let spot = scene.places[..scene.spots.into()].iter().position(|place| {
            [scene.column_label(place.column), scene.row_label(place.row)].concat()
                == name.as_bytes()
        });
        self.pick(spot.expect(name) as Spot)
    }
}

pub fn connect4(commands: &str) -> Sitting<Connect4View> {
    let mut game = Box::new(Connect4::BLANK);
    game.prepare();
    Sitting::new(game, commands)
}

pub fn amoeba(commands: &str) -> Sitting<AmoebaView> {
    let mut game = Box::new(Amoeba::BLANK);
    game.prepare();
    Sitting::new(game, commands)
}

pub fn chess(commands: &str) -> Sitting<ChessView> {
    Sitting::new(Box::new(Chess::BLANK), commands)
}

pub fn goat(commands: &str) -> Sitting<GoatView> {
    Sitting::new(Box::new(Goat::NEW), commands)
}

pub fn melole(commands: &str) -> Sitting<MeloleView> {
    let mut game = Box::new(Melole::NEW);
    game.prepare();
    Sitting::new(game, commands)
}

/// The main game of a rules file on the disk.
pub fn zrf(name: &str, commands: &str) -> Sitting<ZrfView> {
    let text = rules_files::shipped(name.trim_end_matches(".ZRF"));
    Sitting::new(rules_files::game(text), commands)
}
