static mut NOISE: u16 = 0;
static mut HASH: u16 = 0;

/// Runs a program on the inputs that `seed` stands for, and returns a hash of its outputs.
fn start(program: fn(), seed: u16) -> u16 {
    unsafe {
        (NOISE, HASH) = (seed, 0);
        program();
        HASH
    }
}

#[inline(never)]
fn noise() -> u8 {
    unsafe {
        NOISE = NOISE.wrapping_mul(25173).wrapping_add(13849);
        (NOISE >> 8) as u8
    }
}

/// Makes a number: as often a small one or one near a power of two as any other.
#[inline(never)]
fn fill(bytes: &mut [u8]) {
    let style = noise() >> 5;
    for (i, byte) in bytes.iter_mut().enumerate() {
        *byte = match style {
            0 if i == 0 => noise() >> 4,
            0 => 0,
            1 if i == 0 => noise() | 0xF8,
            1 => 0xFF,
            2 | 3 => [0, 0, 0, 1, 0x7F, 0x80, 0xFF, 0xFF][usize::from(noise() >> 5)],
            4 if i >= 2 => 0,
            _ => noise(),
        };
    }
}

#[inline(never)]
fn mix(bytes: &[u8]) {
    for &byte in bytes {
        unsafe { HASH = (HASH.rotate_left(1) ^ u16::from(byte)).wrapping_mul(40503) };
    }
}

macro_rules! ports {
    ($($int:ident $get:ident $put:ident,)*) => {$(
        #[inline(never)]
        fn $get() -> $int {
            let mut bytes = [0; _];
            fill(&mut bytes);
            $int::from_le_bytes(bytes)
        }

        #[inline(never)]
        fn $put(value: $int) {
            mix(&value.to_le_bytes());
        }
    )*};
}

ports! {
    u8 get_u8 put_u8, i8 get_i8 put_i8, u16 get_u16 put_u16, i16 get_i16 put_i16,
    u32 get_u32 put_u32, i32 get_i32 put_i32, u64 get_u64 put_u64, i64 get_i64 put_i64,
    u128 get_u128 put_u128, i128 get_i128 put_i128,
}

macro_rules! float_ports {
    ($($float:ident $get:ident $put:ident,)*) => {$(
        /// As often any bits as a number of everyday size.
        #[inline(never)]
        fn $get() -> $float {
            let mut bytes = [0; _];
            fill(&mut bytes);
            if noise() < 128 {
                bytes[bytes.len() - 1] = bytes[0] & 0x80 | 0x3F + (noise() >> 7);
            }
            $float::from_le_bytes(bytes)
        }

        #[inline(never)]
        fn $put(value: $float) {
            if value.is_nan() { mix(&[1]) } else { mix(&value.to_le_bytes()) }
        }
    )*};
}

float_ports! { f32 get_f32 put_f32, f64 get_f64 put_f64, }
