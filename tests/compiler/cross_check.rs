//! The simulator and DOSBox-X must compute the same.

use crate::harness::{CLOCK_LIMIT, OPTS, TOOLCHAIN, assemble, root, work};
use fastrand::Rng;
use pilota_simulator::kernels;
use pilota_simulator::sim::{Dos, Machine};
use pilota_tests::{Drive, Profile, Result};
use std::fs;

const ARITHMETIC: u16 = 0x8D5;
const NO_AUXILIARY: u16 = ARITHMETIC & !0x10;
const CARRY_AND_OVERFLOW: u16 = 0x801;

/// Instructions, with the flags that are defined after them. `R` is a register, `M` a register or
/// memory and `I` a constant, all of one width; `O` is an operation, `S` a shift, `J` a condition
/// and `W` the letter of the width.
const FORMS: [(&str, u16); 33] = [
    ("O R,M", NO_AUXILIARY),
    ("O M,R", NO_AUXILIARY),
    ("O M,I", NO_AUXILIARY),
    ("adc R,M", ARITHMETIC),
    ("sbb M,I", ARITHMETIC),
    ("test M,R", NO_AUXILIARY),
    ("test M,I", NO_AUXILIARY),
    ("inc M", ARITHMETIC),
    ("dec M", ARITHMETIC),
    ("neg M", ARITHMETIC),
    ("not M;xchg R,M;mov M,I;mov R,M;mov M,R", ARITHMETIC),
    ("S M,1", NO_AUXILIARY),
    ("mov cl,1+(I&7);S M,cl", NO_AUXILIARY & 0xFF),
    ("mul M", CARRY_AND_OVERFLOW),
    ("imul M", CARRY_AND_OVERFLOW),
    ("or ch,80h;and dh,7fh;div cx", 0),
    ("or cl,80h;and ah,7fh;div cl", 0),
    ("or cx,2;and cl,0feh;cwd;idiv cx", 0),
    ("or cl,2;and cl,0feh;cbw;idiv cl", 0),
    ("cmp R,M;jJ $+3;inc ax", ARITHMETIC),
    ("jJ $+3;inc ax;cmc;lahf", ARITHMETIC),
    ("and ax,707h;add al,ah;daa;sub al,9;das", 0xD5),
    ("and ax,707h;add al,ah;aaa;sub al,9;aas", 0x11),
    ("aam;xchg al,ah;aad", 0xC4),
    ("lea ax,[bx+si-77];push word [di];pop dx;sahf", ARITHMETIC),
    ("and al,15;add bx,cells;xlatb;sub bx,cells", ARITHMETIC),
    ("and cx,7;jcxz $+5;inc ax;loop $-1", NO_AUXILIARY),
    ("and cx,7;inc cx;shr ax,1;loopne $-2", NO_AUXILIARY),
    ("and cx,7;inc cx;test ax,cx;loope $-2", NO_AUXILIARY),
    ("and cx,3;rep movsW;lodsW;stosW", NO_AUXILIARY),
    ("std;movsW;scasW;cld", ARITHMETIC),
    ("and cx,3;repe cmpsW", NO_AUXILIARY),
    ("and cx,3;repne scasW", NO_AUXILIARY),
];

/// Each case loads the registers and flags from a table, and then writes them out with the
/// memory that it could have changed.
const FRAME: &str = "
    jmp cases
    align 256, db 0
cells: times 32 db 0
state: times 8 dw 0
load: mov si,[next];mov di,cells;mov cx,16;rep movsw;mov [back],sp;cli;mov sp,si
    pop ax;pop cx;pop dx;pop bx;pop bp;pop si;pop di;popf;mov [next],sp;mov sp,[back];sti;ret
dump: mov [state],ax;pushf;pop ax;mov [state+2],cx;mov [state+4],dx;mov [state+6],bx
    mov [state+8],bp;mov [state+10],si;mov [state+12],di;and ax,[defined];mov [state+14],ax
    mov ah,40h;mov bx,1;mov cx,48;mov dx,cells;int 21h;ret
next: dw table
back: dw 0
defined: dw 0
cases:";

fn instruction(form: &str, rng: &mut Rng) -> String {
    let (registers, size) = match rng.bool() {
        true => ("ax cx dx ax", "word"),
        false => ("al cl dl ah ch dh", "byte"),
    };
    let places =
        "[bx+si] [bx+di+1] [bp+si-2] [bp+di] [si] [di+3] [bp+cells] [bx+cells] [cells+9] [es:si]";
    let mut text = String::new();
    for letter in form.chars() {
        let in_memory = rng.bool();
        let mut pick =
            |list: &str| rng.choice(list.split(' ').collect::<Vec<_>>()).unwrap().to_owned();
        text += &match letter {
            'M' if in_memory => format!("{size} {}", pick(places)),
            'R' | 'M' => pick(registers),
            'I' if size == "word" => pick("0 1 -1 127 128 -128 7fffh 8000h 12345"),
            'I' => pick("0 1 -1 15 127 -128 99"),
            'O' => pick("add or adc sbb and sub xor cmp"),
            'S' => pick("rol ror rcl rcr shl shr sar"),
            'J' => pick("o no b ae e ne be a s ns p np l ge le g"),
            'W' => size[..1].into(),
            other => other.into(),
        };
    }
    text
}

#[test]
fn random_instructions_leave_the_same_registers_flags_and_memory() -> Result {
    let (mut rng, drive) = (Rng::with_seed(1), Drive::new()?);
    let mut pc = drive.start(Profile::XtCga)?;
    for _ in 0..4 {
        let (mut cases, mut code, mut table) = (Vec::new(), String::new(), String::new());
        for (form, defined) in FORMS.iter().cycle().take(FORMS.len() * 24) {
            let case = instruction(form, &mut rng);
            code += &format!("mov word [defined],{defined};call load;{case};call dump\n");
            cases.push(case);
            for _ in 0..16 + 3 {
                let [low, high] = [(); 2]
                    .map(|()| rng.u8(..))
                    .map(|any| rng.choice([0, 0x7F, 0x80, 0xFF, any, any]).unwrap());
                table += &format!("db {low},{high}\n");
            }
            let [bx, bp, si, di] = [(); 4].map(|()| rng.u8(4..12));
            table += &format!("dw {bx},{bp},cells+{si},cells+{di},{}\n", rng.u16(..) & ARITHMETIC);
        }
        let source = format!("{FRAME}\n{code}mov ax,4c00h;int 21h\ntable:\n{table}");
        let image = assemble(&source.replace(';', "\n"));
        let mut machine = Machine::program(&image, Dos::default());
        assert_eq!(machine.run(CLOCK_LIMIT), Ok(0));
        drive.write("CASES.COM", &image)?;
        let emulated = pc.pipe("CASES", "")?.bytes;
        assert_eq!([machine.dos.output.len(), emulated.len()], [48 * cases.len(); 2]);
        for (case, (ours, theirs)) in
            cases.iter().zip(machine.dos.output.chunks(48).zip(emulated.chunks(48)))
        {
            assert_eq!(ours, theirs, "{case}");
        }
    }
    Ok(())
}

/// A program that gives a kernel its own zeroed segment, and writes the result out.
const LOADER: &str = "
    mov ax,3520h;int 21h;mov [old],bx;mov [old+2],es;mov ax,2520h;mov dx,done;int 21h
    mov ax,cs;add ax,1000h;mov es,ax;xor di,di;xor ax,ax;mov cx,8000h;rep stosw
    mov di,100h;mov si,image;mov cx,end-image;rep movsb
    mov ax,es;mov ds,ax;mov ss,ax;mov sp,0fffeh;push ax;mov ax,100h;push ax;retf
done: push cs;pop ds;mov [image],ax
    mov ah,40h;mov bx,1;mov cx,2;mov dx,image;int 21h
    mov ax,2520h;lds dx,[cs:old];int 21h;mov ax,4c00h;int 21h
old: dd 0
image: incbin 'KERNEL'
end:";

#[test]
fn compiled_kernels_give_their_checksums_in_the_emulator() -> Result {
    let (work, drive) = (work("cross-check"), Drive::new()?);
    let mut pc = drive.start(Profile::XtCga)?;
    for (kernel, &opt) in kernels::all().zip(OPTS.iter().cycle()) {
        let path = work.join("kernel.bin");
        fs::write(&path, kernel.build(&TOOLCHAIN, opt, root(), &work).unwrap().com)?;
        let source = LOADER.replace(';', "\n").replace("KERNEL", &path.to_string_lossy());
        drive.write("KERNEL.COM", assemble(&source))?;
        assert_eq!(pc.pipe("KERNEL", "")?.bytes, kernel.checksum.to_le_bytes(), "{}", kernel.name);
    }
    Ok(())
}
