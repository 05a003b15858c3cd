//! The longer texts.

use pilota::cp437;

pub const FULL: &str = "The menu is full: it holds 30000 entries.";
pub const SORTED: &str = "Entries are moved in file order: Ctrl-S chooses that.";
pub const PARTIAL: &str = "Stopped: the later entries are missing. F4 goes on.";
pub const STRAYS: &str =
    "The INI had changed, and some changes did not fit it. The .REJ file has them.";

pub const CHANGED: &str = "The INI had changed, and was read again. Nothing was saved; try again.";
pub const CLASH: &str = "Meanwhile another program has changed the same value in the INI. Back in \
    the form, Enter replaces that with yours and Esc keeps it.";
pub const GONE: &str = "Meanwhile another program has renamed or deleted this entry in the INI. \
    Back in the form, Enter adds it as a new one.";

pub const USAGE: &str = "\
Pilota, a menu for DOS programs.

PILOTA [FILE.INI] [/MONO] [/KIOSK] [/SCAN DIR] [/CHECK]

  FILE.INI   The menu to use, instead of PILOTA.INI beside the program.
  /MONO      No colours.
  /KIOSK     No exit, DOS prompt or editing without the INI's password.
  /SCAN DIR  Adds the new programs in DIR and below it to the menu, and ends.
  /CHECK     Lists the INI's bad lines, and ends.
";

const HELP: &[u8] = cp437!(
    "\
# Starting a program
↑ ↓ PgUp PgDn Home End   Select a program.
Enter                    Start it. When it ends, the menu is back.
← → or Tab               Change group.
Letters and digits       List the titles that hold them. Esc clears.
Alt with a hot key       Start that program at once.
Mouse                    Click to select, and again to start.
Ctrl-S                   Sort by title, year or last played.
Ctrl-R, Ctrl-P           Read its texts; see its picture.

# Other keys
F2  Start with other arguments    F7       Scan for programs
F3  Start the set-up program      Ins      Add a program
F4  Edit the entry                F8, Del  Delete the entry
F5  Mark a favourite              F9       DOS prompt, until EXIT
F6  Move the entry                F10      Quit
Ctrl-O  See the last program's screen again
Ctrl-A  Choose another program of its folder or zip

# Settings, at the top of PILOTA.INI
title = My games  The heading.
blank = 5         Idle minutes until the screen goes dark; 0 never.
sort = title      The order at the start; or year, played, file.
mono = yes        No colours.
.txt = LIST.COM   The program that opens such files.
password = word   Kiosk mode: no exit, DOS prompt or editing without it.
                  This is no security against someone at the machine.

The limits are 30000 entries, 50 groups and 510 characters in a line."
);

/// The help text; in kiosk mode only its first section.
pub fn help(is_kiosk: bool) -> &'static [u8] {
    const FIRST_SECTION: usize = {
        let mut end = 0;
        while HELP[end] != b'\n' || HELP[end + 1] != b'\n' {
            end += 1;
        }
        end
    };
    if is_kiosk { &HELP[..FIRST_SECTION] } else { HELP }
}
