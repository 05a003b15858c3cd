//! Keeping what DOS prints by itself from spoiling a full screen.

use super::call::{dos_call, dos_query};
use super::claim::{Claim, Resource, Step};
use super::hook::{self, Handler};
use super::statics::Variable;
use super::{relay, video};
use crate::dos::message::kind;

// The shim has the same value.
const NOTICE_ATTRIBUTE: u8 = 0x4F;

/// What `asm/shim/notice.asm` has put on the last row.
#[repr(C)]
struct Notice {
    rows: u8,
    is_shown: u8,
    covered: [u16; 80],
}

unsafe extern "C" {
    static mut notice: Notice;
    static video_interrupt: Handler;
    static no_interrupt: Handler;
}

const CLAIM: Claim = Claim(Resource::Console, switch);

pub struct Shield {
    is_outermost: bool,
}

impl Shield {
    pub fn raise(rows: u8) -> Self {
        // SAFETY: the handler runs only within a call to DOS or the BIOS.
        unsafe { notice.rows = rows };
        let is_outermost = !CLAIM.is_taken();
        if is_outermost {
            CLAIM.take();
        }
        Self { is_outermost }
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        if self.is_outermost {
            CLAIM.end();
        }
    }
}

/// Cells that the program has drawn over since stay as they are.
pub fn remove_notice(columns: u8) {
    // SAFETY: as in `raise`. A notice is shown only on the last row of a screen that was started.
    unsafe {
        if notice.is_shown != 0 {
            notice.is_shown = 0;
            video::move_cursor(0, notice.rows);
            if relay::is_on() {
                relay::send(kind::END_NOTICE, 0, [0; 4], &[]);
                return;
            }
            let row = u16::from(notice.rows - 1) * u16::from(columns);
            for x in 0..80 {
                let at = row + x as u16;
                if (video::read(at) >> 8) as u8 == NOTICE_ATTRIBUTE {
                    video::write(at, &[], 1, notice.covered[x]);
                }
            }
        }
    }
}

/// With BREAK off DOS prints no `^C`, and without interrupt 1Bh it keeps none for the next child.
#[inline(never)]
extern "C" fn switch(step: Step) {
    static USERS_BREAK: Variable<u8> = Variable::new(0);
    let is_ours = step == Step::Take;
    // SAFETY: the DOS calls touch no memory. Each handler suits its vector; the steps alternate.
    unsafe {
        let mut checking = USERS_BREAK.get();
        if is_ours {
            USERS_BREAK.set((dos_query(0x3300, 0, 0) >> 16) as u8);
            checking = 0;
        }
        dos_call(0x3301, checking.into(), 0, 0);
        hook::vector(is_ours, 0x10, &raw const video_interrupt);
        hook::vector(is_ours, 0x1B, &raw const no_interrupt);
    }
}
