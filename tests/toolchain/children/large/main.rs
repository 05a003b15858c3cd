//! A program of several segments. It goes through all of them by name and then through pointers, and
//! prints a sum for each. At the deepest point of the second it does what its arguments say:
//!
//! | Arguments | Effect |
//! |---|---|
//! | `PANIC N` | Nothing, but stage N panics |
//! | `TICKS` | Calls stages over and over, while a handler of the clock's ticks calls others |
//! | `SWAP CHILD`, `KEEP CHILD` | Runs a child |
//!
//! Fast: stages.
#![no_std]

extern crate alloc;

mod stages;

use alloc::boxed::Box;
use alloc::vec::Vec;
use pilota::base::{Text, parse};
use pilota::dos::interrupt::{self, Next, Registers, Shared};
use pilota::dos::spawn::{Command, Screen, Swap};
use pilota::dos::{self, console};
use stages::{STAGES, State};

pilota::entry!(run);

/// How many ticks have been served, and how many of them got a wrong sum.
static TICKS: Shared<[u16; 2]> = Shared::new([0; 2]);
static RIGHT_SUM: Shared<u32> = Shared::new(0);

fn run() -> u8 {
    let (action, argument) = parse::word(dos::command_tail());
    let mut state = Box::new(State::START);
    if action == b"PANIC" {
        state.failing = parse::number(argument).unwrap_or(0);
    }
    stages::in_turn(&mut state);
    let sums: Vec<u32> = alloc::vec![state.sum(); 2000];
    stages::nested(STAGES, &mut state, &mut || match action {
        b"TICKS" => compete_with_a_handler(),
        b"SWAP" => run_child(argument, Swap::Yes),
        b"KEEP" => run_child(argument, Swap::No),
        _ => {}
    });
    report("named", sums.iter().copied().min().unwrap_or(0));
    report("nested", state.sum());
    0
}

fn report(name: &str, value: u32) {
    console::println(Text::<40>::new().add(name).add("=").long(value));
}

fn run_child(child: &[u8], swap: Swap) {
    let before = Registers::default().ds;
    match Command::new(child).swap(swap).screen(Screen::Keep).run() {
        Ok(exit) => report("\nexit", exit.code.into()),
        Err(error) => report("error", error.number().into()),
    }
    report("moved", (Registers::default().ds - before).into());
}

/// Of so many stages, some lie in each segment.
fn some_stages(first: usize) -> u32 {
    let mut state = State::START;
    STAGES.iter().skip(first).step_by(20).for_each(|stage| stage(&mut state, &mut |_| ()));
    state.sum()
}

fn compete_with_a_handler() {
    let (own_sum, mut wrong) = (some_stages(0), 0);
    RIGHT_SUM.set(some_stages(10));
    // SAFETY: the handler uses nothing but constants and `Shared` values.
    let _hook = unsafe {
        interrupt::hook(0x1C, |_| {
            let is_wrong = some_stages(10) != RIGHT_SUM.get();
            TICKS.with(|[all, wrong]| (*all, *wrong) = (*all + 1, *wrong + u16::from(is_wrong)));
            Next::PassOn
        })
    };
    while TICKS.get()[0] < 200 {
        wrong += u16::from(some_stages(0) != own_sum);
    }
    report("wrong", (wrong + TICKS.get()[1]).into());
}
