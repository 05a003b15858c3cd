//! A stack machine that runs a byte-code program: the length of Collatz sequences.
#![no_std]

const PUSH: u8 = 0;
const COPY: u8 = 1;
const ADD: u8 = 2;
const AND: u8 = 3;
const HALVE: u8 = 4;
const JUMP: u8 = 5;
const JUMP_IF_ZERO: u8 = 6;
const COUNT: u8 = 7;
const STOP: u8 = 8;

#[rustfmt::skip]
static PROGRAM: [u8; 25] = [
    COPY, HALVE, JUMP_IF_ZERO, 24, COUNT, COPY, PUSH, 1, AND, JUMP_IF_ZERO, 21,
    COPY, COPY, ADD, ADD, PUSH, 1, ADD, COUNT, JUMP, 21,
    HALVE, JUMP, 0, STOP,
];

fn run(program: &[u8], mut top: u16) -> u16 {
    let mut stack = [0; 8];
    let (mut depth, mut next, mut steps) = (0, 0, 0);
    loop {
        let operation = program[next];
        next += 1;
        match operation {
            PUSH => {
                stack[depth] = top;
                depth += 1;
                top = program[next].into();
                next += 1;
            }
            COPY => {
                stack[depth] = top;
                depth += 1;
            }
            ADD => {
                depth -= 1;
                top = top.wrapping_add(stack[depth]);
            }
            AND => {
                depth -= 1;
                top &= stack[depth];
            }
            HALVE => top >>= 1,
            JUMP => next = program[next].into(),
            JUMP_IF_ZERO => {
                next = if top == 0 { program[next].into() } else { next + 1 };
                depth -= 1;
                top = stack[depth];
            }
            COUNT => steps += 1,
            _ => return steps,
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let first = seed & 15;
    (first..first + 24).fold(0, |sum, n| sum.wrapping_mul(3).wrapping_add(run(&PROGRAM, n)))
}
