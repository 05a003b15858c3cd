//! The simulator's clocks, its strictness, its profile and its DOS.

use crate::harness::{CLOCK_LIMIT, assemble};
use pilota_simulator::Profile;
use pilota_simulator::sim::{CLOCKS_PER_SECOND, Cause, Dos, Machine};
use pilota_toolchain::Symbol;

/// Sequences repeated back to back on MartyPC's 8088 core, with the clocks of one round.
const MEASURED: [(&str, u64); 35] = [
    ("mov ax,dx", 8),
    ("xchg ax,dx", 4),
    ("inc ax", 4),
    ("add dx,1", 12),
    ("cmp dx,1000", 16),
    ("cmp ax,1000", 12),
    ("mov ax,[bp-2]", 22),
    ("mov al,[bp-2]", 18),
    ("add [bp-2],ax", 33),
    ("mov ax,[0a000h]", 20),
    ("mov dx,[0a000h]", 26),
    ("cmp byte [bx+1000],0", 26),
    ("push si;pop si", 27),
    ("call f", 49),
    ("push bp;mov bp,sp;sub sp,4;mov sp,bp;pop bp", 54),
    ("jmp short $+2", 18),
    ("clc;jnc $+2", 22),
    ("clc;jc $+2", 12),
    ("shl ax,1", 8),
    ("mov cl,4;shl ax,cl", 28),
    ("mov cl,8;shl ax,cl", 44),
    ("mov ah,al;xor al,al", 16),
    ("mov ax,25;mov cx,80;mul cx", 139),
    ("mov al,25;mov cl,80;mul cl", 82),
    ("mov ax,12345;xor dx,dx;mov cx,10;div cx", 175),
    ("lodsb", 12),
    ("mov al,[si];inc si", 16),
    ("stosw", 16),
    ("mov [di],ax;inc di;inc di", 24),
    ("mov di,0c000h;mov cx,100;rep stosw", 1429),
    ("mov si,bx;mov di,0c000h;mov cx,100;rep movsw", 2538),
    ("mov cx,100;loop $", 1802),
    ("mov cx,100;dec cx;jnz $-1", 2202),
    ("mov [bx],di;dec ax;jmp short $+2", 38),
    ("mov di,[bx-2];cmp di,[bp-2];jc $+2;mov [bx],di;dec ax;jmp short $+2", 88),
];

fn lines(source: &str) -> Vec<u8> {
    assemble(&source.replace(';', "\n"))
}

fn run(source: &str) -> Result<u16, Cause> {
    Machine::kernel(&lines(&format!("{source};int 20h"))).run(100_000).map_err(|fault| fault.cause)
}

#[test]
fn clocks_are_near_those_measured() {
    const ROUNDS: u64 = 200;
    let mut errors = Vec::new();
    for (sequence, measured) in MEASURED {
        let start = "mov bx,8000h;mov di,0c000h;mov bp,9000h";
        let source = format!("{start};%rep {ROUNDS};{sequence};%endrep;int 20h;f: ret");
        let mut machine = Machine::kernel(&lines(&source));
        machine.run(CLOCK_LIMIT).unwrap();
        let clocks = machine.clocks() / ROUNDS;
        println!("{sequence}: {clocks}, measured {measured}");
        errors.push(clocks.abs_diff(measured) as f64 / measured as f64);
        assert!(errors[errors.len() - 1] < 0.2, "{sequence}: {clocks}, measured {measured}");
    }
    assert!(errors.iter().sum::<f64>() / (errors.len() as f64) < 0.04);
}

#[test]
fn refuses_what_an_8086_lacks() {
    let later = (0x60..=0x6F).chain([0x0F, 0xC0, 0xC1, 0xC8, 0xC9, 0xD6, 0xF1]).chain(0xD8..=0xDF);
    let undefined = [
        [0x8C, 0xE0], // mov ax,fs
        [0x8E, 0xC8], // mov cs,ax
        [0x8D, 0xC0], // lea ax,ax
        [0x8F, 0xC8],
        [0xC4, 0xC0],
        [0xC6, 0xC8],
        [0xD1, 0xF0],
        [0xD4, 0x10], // aam 16
        [0xF3, 0x90], // rep nop
        [0xF7, 0xC8],
        [0xFE, 0xD0],
        [0xFF, 0xD8],
        [0xFF, 0xF8],
    ];
    for bytes in later.map(|opcode| [opcode, 0xC0]).chain(undefined) {
        let fault = Machine::kernel(&bytes).run(100).unwrap_err();
        assert_eq!((fault.cause, fault.address), (Cause::Opcode, 0x100), "{bytes:02X?}");
    }
}

#[test]
fn keeps_the_8086s_oddities() {
    assert_eq!(run("push sp;pop ax"), Ok(0xFFFC));
    assert_eq!(run("mov ax,1;mov cl,33;shl ax,cl"), Ok(0));
    assert_eq!(run("mov ax,8000h;cwd;mov cx,1;idiv cx"), Err(Cause::Divide));
    assert_eq!(run("mov ax,8001h;cwd;mov cx,1;idiv cx"), Ok(0x8001));
    assert_eq!(run("mov word [0ffffh],1234h;mov al,[0]"), Ok(0x12));
    assert_eq!(run("es rep movsb"), Err(Cause::TwoPrefixes));
    assert_eq!(run("cli;es rep movsb"), Ok(0));
}

#[test]
fn says_why_a_run_stopped() {
    assert_eq!(run("div cx"), Err(Cause::Divide));
    assert_eq!(run("hlt"), Err(Cause::Halt));
    assert_eq!(run("jmp $"), Err(Cause::Timeout));
    assert_eq!(run("mov ah,9;int 21h"), Err(Cause::Service(0x21, 0x900)));
    assert_eq!(Machine::kernel(&[0x90; 0x10000]).run(9).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn undefined_flags_cannot_be_relied_on() {
    let zeros = run("mov cx,64;again: mul bx;jnz skip;inc si;skip: loop again;xchg ax,si").unwrap();
    assert!((1..64).contains(&zeros));
}

#[test]
fn profiles_by_function_and_measures_the_stack() {
    let image = lines("mov cx,3;again: call f;loop again;int 20h;f: push ax;mul ax;pop ax;ret");
    let mut machine = Machine::kernel(&image).profiled();
    machine.run(CLOCK_LIMIT).unwrap();
    let symbol = |name: &str, address, size| Symbol { name: name.into(), address, size };
    let symbols = [symbol("start", 0x100, 10), symbol("f", 0x10A, 5)];
    let profile = Profile::new(machine.costs(), &symbols);
    let (names, clocks): (Vec<_>, Vec<_>) = profile.functions().unzip();
    assert_eq!(names, ["f", "start"]);
    assert_eq!(clocks.iter().sum::<u64>(), machine.clocks());
    assert_eq!(machine.costs()[0x10A].count, 3);
    assert_eq!(machine.stack_bytes(), 4);
}

#[test]
fn a_program_has_files_input_and_a_clock() {
    let image = lines(
        "mov ax,3d00h;mov dx,name;int 21h;xchg bx,ax;call relay;xor bx,bx;call relay
        idle: mov ah,0;int 1ah;cmp dx,18;jb idle;mov ax,4c07h;int 21h
        relay: mov ah,3fh;mov cx,99;mov dx,buffer;int 21h;xchg cx,ax;mov ah,40h;mov bx,1;int 21h;ret
        name: db 'C:\\note.txt',0;buffer:",
    );
    let dos = Dos::new("", "input\r\n").file("NOTE.TXT", b"file, ".into());
    let mut machine = Machine::program(&image, dos);
    assert_eq!(machine.run(CLOCK_LIMIT), Ok(7));
    assert_eq!(machine.dos.text(), "file, input\n");
    assert_eq!(machine.clocks() * 100 / CLOCKS_PER_SECOND, 98);
}
