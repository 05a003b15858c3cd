//! Into a graphics mode, and back to the text mode that was there.

use super::adapters::is_ega_or_vga;
use super::memory::Memory;
use super::shapes::{Rows, Switch};
use crate::dos::statics::Global;
use crate::dos::sys::display::{bios, bios_byte, port_write, set_bios_byte};
pub use crate::dos::sys::display::{claim, release};

const BIOS_MODE: u8 = 0x49;
const BIOS_LAST_ROW: u8 = 0x84;
const BIOS_FONT_HEIGHT: u8 = 0x85;

static OLD_MODE: Global<u8> = Global::new(0);
/// The BIOS function that gave the old mode more than 25 rows, or 0.
static OLD_FONT: Global<u16> = Global::new(0);

/// The mode that the BIOS has by this number.
pub struct ByBios<const MODE: u8>;

impl<const MODE: u8> Switch for ByBios<MODE> {
    fn enter() {
        enter_by_bios(MODE);
    }

    fn leave() {
        leave_by_bios();
    }
}

#[inline(never)]
fn enter_by_bios(mode: u8) {
    let old_mode = bios_byte(BIOS_MODE) & 0x7F;
    let is_tall = matches!(old_mode, 0..=3 | 7) && is_ega_or_vga() && bios_byte(BIOS_LAST_ROW) > 24;
    let font = if bios_byte(BIOS_FONT_HEIGHT) == 14 { 0x1111 } else { 0x1112 };
    OLD_MODE.set(old_mode);
    OLD_FONT.set(if is_tall { font } else { 0 });
    bios(mode.into(), 0);
}

#[inline(never)]
fn leave_by_bios() {
    bios(OLD_MODE.get().into(), 0);
    if OLD_FONT.get() != 0 {
        bios(OLD_FONT.get(), 0);
    }
}

/// The first page of a Hercules card's graphics, of which the BIOS knows nothing.
pub struct HerculesPage;

impl Switch for HerculesPage {
    fn enter() {
        const CONTROLLER: u16 = 0x3B4;
        const CONTROL: u16 = 0x3B8;
        const CONFIGURATION: u16 = 0x3BF;
        const GRAPHICS: u8 = 0x02;
        const DISPLAY_ON: u8 = 0x08;
        const TIMING: [u8; 14] = [53, 45, 46, 7, 91, 2, 87, 87, 2, 3, 0, 0, 0, 0];
        const BANKS: Rows = Rows { at: 0, step: 0x2000, count: 4 };

        // The second page stays off, since a CGA may have its memory there.
        port_write(CONFIGURATION, 1);
        port_write(CONTROL, GRAPHICS);
        for (register, &value) in (0..).zip(&TIMING) {
            port_write(CONTROLLER, register);
            port_write(CONTROLLER + 1, value);
        }
        Memory::HERCULES.fill(BANKS, 90 * 348 / 4, 0);
        port_write(CONTROL, GRAPHICS | DISPLAY_ON);
        // By this a mouse driver knows of the graphics, and counts pixels instead of cells.
        set_bios_byte(BIOS_MODE, 6);
    }

    fn leave() {
        bios(7, 0);
    }
}
