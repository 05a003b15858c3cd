//! Every kind of drawing against the model. The native adapter panics at an access outside the
//! picture, so these also show that clipping holds.

use pilota::base::Random;
use pilota::dos::FarBlock;
use pilota::dos::host::{self, Card};
use pilota::dos::mouse::Button;
use pilota::ui::pixels::*;

use crate::model::Model;
use crate::scene::{self, Shape, Stage, Stroke};

fn assert_shows<M: Mode>(model: &Model, cause: impl std::fmt::Debug) {
    let picture = host::picture().unwrap();
    assert_eq!((picture.width, picture.height), (M::WIDTH as usize, M::HEIGHT as usize));
    let mut pixels = picture.pixels.iter().zip(&model.pixels);
    let wrong = pixels.position(|(&rgb, &color)| rgb != M::PALETTE[usize::from(color)].0);
    assert_eq!(wrong.map(|at| (at % picture.width, at / picture.width)), None, "{cause:#?}");
}

fn follows_the_model<M: Stage>() {
    let (mut canvas, mut model) = (Canvas::<M>::open().unwrap(), Model::new::<M>());
    let mut random = Random::new(M::HEIGHT as u16 + M::COLORS);
    for _ in 0..20 {
        let strokes: Vec<_> = (0..150).map(|_| Stroke::random::<M>(&mut random)).collect();
        for &stroke in &strokes {
            stroke.draw(&mut canvas);
            model.draw(stroke);
            // Looks at once, near the stroke, so that a failure can name it.
            for _ in 0..40 {
                let x = stroke.area.x.wrapping_add(random.below(60) as i16 - 10);
                let y = stroke.area.y.wrapping_add(random.below(20) as i16 - 2);
                let at = || y as usize * M::WIDTH as usize + x as usize;
                let expected = M::SCREEN.contains(x, y).then(|| model.pixels[at()]);
                assert_eq!(canvas.pixel(x, y), expected, "{x} {y} after {stroke:?}");
            }
        }
        assert_shows::<M>(&model, &strokes);
    }
    assert!(model.pixels.iter().filter(|&&color| color != 0).count() > model.pixels.len() / 20);
}

/// Narrow clips at every offset cut through pictures at every offset.
fn clips_at_any_bit<M: Stage>() {
    let (mut canvas, mut model) = (Canvas::<M>::open().unwrap(), Model::new::<M>());
    let mut random = Random::new(5);
    let shapes =
        [Shape::Stencil(1, 4), Shape::Sprite(0, 7), Shape::Sprite(1, 2), Shape::Sprite(2, 0)];
    for shape in shapes.into_iter().chain([Shape::SmallText(4), Shape::Fill]) {
        for cell in 0..64 {
            let (x, y) = (cell % 8 * 40, cell / 8 * 24);
            let clip = Area::new(x + cell % 8, y + cell % 3, random.below(30) as i16, 5 + cell % 5);
            let area = Area::new(x + cell / 8 - 8 * (cell % 2), y, 24, 9);
            for (shape, area) in [(Shape::Clip, clip), (shape, area)] {
                let ink = random.below(16) as u8;
                let stroke = Stroke { shape, area, ink, paper: 15 - ink, is_patterned: true };
                stroke.draw(&mut canvas);
                model.draw(stroke);
            }
        }
        assert_shows::<M>(&model, shape);
    }
}

fn keeps_the_whole_screen_and_more<M: Stage>() {
    let mut canvas = Canvas::<M>::open().unwrap();
    scene::draw(&mut canvas);
    let (before, area) = (host::picture(), Area::new(-1, -1, M::WIDTH + 2, M::HEIGHT + 2));
    let mut block = FarBlock::allocate(Canvas::<M>::saved_rows(area.width, area.height)).unwrap();
    canvas.save_far(area, &mut block);
    canvas.fill(M::SCREEN, 1);
    assert!(host::picture() != before);
    canvas.restore_far(area, &block);
    assert!(host::picture() == before);
}

fn the_pointer_leaves_no_trace<M: Stage>() {
    let mut canvas = Canvas::<M>::open().unwrap();
    assert!(Pointer::start(&canvas).is_none());
    scene::draw(&mut canvas);
    let (before, clip) = (host::picture(), Area::new(1, 2, 3, 4));
    canvas.set_clip(clip);
    host::move_mouse(0, 0);
    let mut pointer = Pointer::start(&canvas).unwrap();
    for (x, y) in [(0, 0), (M::WIDTH - 1, M::HEIGHT - 1), (M::WIDTH - 5, 9), (103, 77), (104, 78)] {
        host::move_mouse(x, y);
        pointer.show(&mut canvas);
        assert_eq!((pointer.position(), canvas.pixel(x, y)), ((x, y), Some(0)));
    }
    assert_eq!(canvas.pixel(106, 82), Some((M::COLORS.min(16) - 1) as u8));
    host::click(Button::Right);
    let presses =
        [Button::Left, Button::Right, Button::Right].map(|button| pointer.pressed(button));
    assert_eq!(presses, [None, Some((104, 78)), None]);
    pointer.hide(&mut canvas);
    assert!(host::picture() == before && canvas.clip() == clip);
}

macro_rules! in_each_mode {
    ($($module:ident: $mode:ident on $card:ident),+) => {$(
        mod $module {
            in_each_mode!($mode, $card: follows_the_model, clips_at_any_bit,
                keeps_the_whole_screen_and_more, the_pointer_leaves_no_trace);
        }
    )+};
    ($mode:ident, $card:ident: $($test:ident),+) => {$(
        #[test]
        fn $test() {
            super::host::install(super::Card::$card);
            super::$test::<super::$mode>();
        }
    )+};
}

in_each_mode!(cga320: Cga320 on Cga, cga640: Cga640 on Cga, hercules: Hercules on Hercules,
    ega200: Ega200 on Ega64K, ega350: Ega350 on Ega, vga480: Vga480 on Vga, vga256: Vga256 on Mcga);

#[test]
fn discs_of_every_small_size_and_the_largest_are_exact() {
    let (mut canvas, mut model) = (Canvas::<Vga480>::open().unwrap(), Model::new::<Vga480>());
    let large = [(720, 720), (719, 720), (720, 1), (1, 720), (720, 2), (3, 719)];
    let large =
        large.map(|(width, height)| Area::new(320 - width / 2, 9 - height / 9, width, height));
    let small = (0..400).map(|n| Area::new(n % 20 * 21, n / 20 * 21, n % 20 + 1, n / 20 + 1));
    for areas in large.map(|area| vec![area]).into_iter().chain([small.collect()]) {
        let ink = model.pixels[0] + 1 + areas[0].width as u8 % 7 + areas[0].height as u8 % 5;
        for &area in &areas {
            let stroke = Stroke { shape: Shape::Disc, area, ink, paper: 0, is_patterned: false };
            stroke.draw(&mut canvas);
            model.draw(stroke);
        }
        assert_shows::<Vga480>(&model, areas[0]);
    }
}

#[test]
#[should_panic(expected = "at most 720")]
fn a_larger_disc_is_refused() {
    Canvas::<Vga480>::open().unwrap().disc(Area::new(0, 0, 721, 5), 1);
}

#[test]
#[should_panic(expected = "out of range")]
fn a_buffer_that_is_too_small_is_refused() {
    Canvas::<Cga320>::open().unwrap().save(Area::new(0, 0, 8, 8), &mut [0; 15]);
}
