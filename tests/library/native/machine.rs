//! The clock, far memory, and what only hardware can do.

use std::time::{Duration, Instant, SystemTime};

use pilota::base::FarMemory;
use pilota::dos::held::{HeldKeys, Scan};
use pilota::dos::interrupt::{self, Next, Shared};
use pilota::dos::joystick::Joystick;
use pilota::dos::port;
use pilota::dos::serial::Serial;
use pilota::dos::spawn::Command;
use pilota::dos::speaker::{Note, Speaker};
use pilota::dos::timer::Timer;
use pilota::dos::{self, Error, FarBlock, Global, clock, keyboard, mouse, search, video};

use super::files::enter;

#[test]
fn the_clock_is_the_hosts() {
    let minute = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 60 % (24 * 60);
    let (before, (hours, minutes), after) = (minute(), clock::time_of_day(), minute());
    assert!([before, after].contains(&(u64::from(hours) * 60 + u64::from(minutes))));

    let (start, first) = (Instant::now(), clock::ticks());
    std::thread::sleep(Duration::from_millis(170));
    let (ticks, most) = (clock::ticks() - first, start.elapsed().as_millis() / 54 + 2);
    assert!((3..=most).contains(&ticks.into()), "{ticks}");
}

#[test]
fn far_blocks_are_zeroed_reach_past_64_kb_and_shrink() -> dos::Result<()> {
    let mut block = FarBlock::allocate(5000)?;
    block.write(4998, 30, &[1, 2]);
    block.set_word(32_767, 7);
    let words = [block.row_word(4999, 6), block.row_word(4999, 7), block.row_word(4095, 7)];
    assert_eq!(words, [0, 513, 7]);
    block.shrink(4096);
    assert_eq!((block.rows(), block.byte(65_534)), (4096, 7));
    assert_eq!(FarBlock::allocate(FarBlock::largest() + 1).err(), Some(Error::OUT_OF_MEMORY));
    Ok(())
}

#[test]
#[should_panic = "assertion failed"]
fn an_access_past_a_far_block_panics() {
    FarBlock::allocate(2).unwrap().read(1, 15, &mut [0; 2]);
}

#[test]
fn records_are_selected_and_marked() -> dos::Result<()> {
    let mut block = FarBlock::allocate(12)?;
    for (row, record) in [(0, b"\x04goat"), (4, b"\x02coat"), (8, b"\x04oats")] {
        block.write(row, 0, record);
    }
    let mut numbers = [0, 1, 2, u16::MAX];
    assert_eq!(search::select_records(&mut block, &mut numbers, b"oat"), 2);
    assert_eq!(numbers[..2], [0, 2]);
    assert_eq!([0, 4, 8].map(|row| block.byte_at(row, 63)), [3, 2, 3]);
    Ok(())
}

#[test]
fn each_thread_has_its_own_globals() {
    static COUNT: Global<u8> = Global::new(1);
    COUNT.set(2);
    assert_eq!((std::thread::spawn(|| COUNT.get()).join().unwrap(), COUNT.get()), (1, 2));
}

#[test]
fn a_shared_value_loses_no_change_and_is_lent_once() {
    static COUNT: Shared<u32> = Shared::new(0);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..1000).for_each(|_| COUNT.with(|count| *count += 1)));
        }
    });
    assert_eq!(interrupt::without(|| COUNT.get()), 4000);
    assert!(std::panic::catch_unwind(|| COUNT.with(|_| COUNT.set(0))).is_err());
}

#[test]
fn keys_are_named_by_their_letters() {
    let codes = b"1q0AlZm".map(|letter| Scan::of(letter).0);
    assert_eq!(codes, [0x02, 0x10, 0x0B, 0x1E, 0x26, 0x2C, 0x32]);
}

#[test]
fn devices_are_absent_and_bad_rates_are_refused() {
    assert!(Speaker::open().is_none() && Joystick::open(false).is_none());
    assert!(Timer::start(100).is_none() && HeldKeys::start().is_none());
    // SAFETY: the handler does nothing.
    assert!(unsafe { interrupt::hook(0x1C, |_| Next::PassOn) }.is_none());
    let refused: [fn(); 8] = [
        // SAFETY, for these two: the host has nothing that they could reach.
        || unsafe { interrupt::call(0x11, &mut Default::default()) },
        || _ = unsafe { port::read(0x61) },
        || _ = Timer::start(18),
        || _ = Timer::start(2001),
        || _ = Timer::with_period(595),
        || _ = Note::new(18, 100),
        || _ = Note::new(20_001, 100),
        || _ = Scan::of(b' '),
    ];
    for (number, call) in refused.into_iter().enumerate() {
        assert!(std::panic::catch_unwind(call).is_err(), "{number}");
    }
}

#[test]
fn hardware_is_absent_and_never_pretended() {
    assert!(Serial::open(false, 12).is_none() && !mouse::start());
    let _folder = enter(&[("sub/game.com", "x")]);
    assert_eq!(Command::new(b"GAME").run(), Err(Error::FILE_NOT_FOUND));
    let refusal = Command::new(b"GAME").directory(b"SUB").run().unwrap_err();
    assert_eq!(refusal.sentence(), b"DOS lacks this function");
    assert!(dos::is_directory(b"SUB"), "the directory was not put back");

    let impossible: [fn(); 3] =
        [|| _ = dos::version(), || _ = video::adapter(), || _ = keyboard::read()];
    for question in impossible {
        assert!(std::panic::catch_unwind(question).is_err());
    }
}
