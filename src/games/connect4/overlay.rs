//! Loading `CONNECT4.OVL`, which has the solver for 7 x 6, the Perfect player and the verdicts.

use super::perfect::Perfect;
use crate::games::Lack;
use crate::games::search::{Entry, Table};
use pilota::dos::{Error, FarBlock, overlay};

pub(super) const NAME: &str = "CONNECT4.OVL";

/// Room for the file, and for the table of a proof.
const ROWS: u16 = 40 * 1024 / 16;

/// Loads it, and takes the memory for the tables of `perfect`. Strong's `table` gives up its own
/// for that, if it must.
#[inline(never)]
pub(super) fn load(perfect: &mut Perfect, table: &mut Table) -> Result<(), Lack> {
    let is_tight = FarBlock::largest() < ROWS;
    if is_tight {
        *table = Table::NONE;
    }
    let loaded = overlay::load(NAME.as_bytes())
        .and_then(|()| if perfect.take_tables() { Ok(()) } else { Err(Error::OUT_OF_MEMORY) });
    if is_tight {
        table.reset(Entry::TABLE_ROWS);
    }
    loaded.map_err(|error| Lack::new(NAME, error))
}
