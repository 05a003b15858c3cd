//! Statics that hold pointers: to text, into other statics, to functions and to themselves.
#![no_std]

include!("../digest.rs");

struct Room {
    name: &'static str,
    exits: &'static [&'static Room],
    bonus: Option<fn(u16) -> u16>,
}

static HALL: Room = Room { name: "hall", exits: &[&CELLAR, &TOWER, &HALL], bonus: None };
static CELLAR: Room = Room { name: "cellar", exits: &[&HALL], bonus: Some(u16::swap_bytes) };
static TOWER: Room = Room { name: "tower", exits: &[&CELLAR, &HALL], bonus: Some(|n| n / 3) };

static LONGS: [i64; 4] = [-1, i64::MIN, 0x0123_4567_89AB_CDEF, 5];
static INSIDE: [&i64; 2] = [&LONGS[2], &LONGS[1]];
static OBJECTS: [&(dyn AsRef<[u8]> + Sync); 2] = [&"a \"quoted\\ text\0\n; é", &[0u8, 255, 39]];
static PADDED: [(u8, Option<u32>); 3] = [(1, None), (2, Some(0x8000_0001)), (3, Some(0))];

static mut ZEROED: [u16; 700] = [0; _];
static mut CURSOR: *mut u16 = unsafe { (&raw mut ZEROED).cast::<u16>().add(350) };
static mut VISITS: u32 = 0xFFFA;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let mut room = &HALL;
    for _ in 0..30 {
        let n = digest.next();
        let pick = usize::from(n);
        room = room.exits[pick % room.exits.len()];
        digest.bytes(room.name.as_bytes());
        digest.word(room.bonus.map_or(0, |bonus| bonus(n)));
        digest.flag(core::ptr::eq(room, &TOWER));
        digest.bytes(&INSIDE[pick & 1].to_le_bytes());
        digest.bytes(OBJECTS[pick >> 1 & 1].as_ref());
        digest.bytes(&PADDED[pick % 3].1.unwrap_or(PADDED[pick % 3].0.into()).to_le_bytes());
        unsafe {
            CURSOR = CURSOR.offset(isize::from(n as i8 % 4));
            *CURSOR ^= n;
            VISITS += 1;
        }
    }
    unsafe {
        (0..700).for_each(|i| digest.word(ZEROED[i]));
        digest.bytes(&VISITS.to_le_bytes());
    }
    digest.0
}
