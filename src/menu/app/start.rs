//! The command line.

use super::bar::Patience;
use super::files::open_ini;
use super::leaving;
use super::state::{Menu, explain};
use super::texts;
use crate::menu::catalog::Trust;
use crate::menu::command;
use pilota::base::{Arg, Args, parse, path};
use pilota::dos::{self, Once, Path, console, video};
use pilota::ui::{self, Session};

const FAILED: u8 = 1;
const MISUSED: u8 = 2;

crate::keywords! {
    enum Switch {
        Mono = "mono", Kiosk = "kiosk", Check = "check", Scan = "scan",
        Help = "help", H = "h", QuestionMark = "?",
    }
}

/// Runs PILOTA.COM and returns its exit code.
pub fn run() -> u8 {
    static MENU: Once<Menu> = Once::new(Menu::new());
    let menu = MENU.take();
    dos::catch_errors();

    let (mut ini, mut tree) = (&[][..], None);
    let (mut mono, mut check) = (false, false);
    let mut arguments = Args::new(leaving::users_arguments());
    while let Some(argument) = arguments.next() {
        let (Arg::Word(text) | Arg::Switch(text)) = argument;
        match (argument, Switch::find(text)) {
            (Arg::Word(_), _) if ini.is_empty() => ini = text,
            (Arg::Switch(_), Some(Switch::Mono)) => mono = true,
            (Arg::Switch(_), Some(Switch::Kiosk)) => menu.kiosk = true,
            (Arg::Switch(_), Some(Switch::Check)) => check = true,
            (Arg::Switch(_), Some(Switch::Scan)) => tree = Some(scanned_tree(&mut arguments)),
            (Arg::Switch(_), Some(Switch::Help | Switch::H | Switch::QuestionMark)) => {
                console::print(texts::USAGE);
                return 0;
            }
            _ => {
                menu.status.set("Unknown argument ").add(text).add(". PILOTA /? lists them.");
                console::eprintln(&menu.status);
                return MISUSED;
            }
        }
    }

    let is_batch = check || tree.is_some();
    let mut bad_lines = 0;
    let succeeded = menu.locate(ini, tree.is_some())
        && (!check || menu.check(&mut bad_lines))
        && tree.is_none_or(|tree| menu.load(Trust::Use) && menu.scan(tree, false))
        && (is_batch || menu.interact(mono));
    if !succeeded {
        console::eprintln(&menu.status);
        return FAILED;
    }
    if is_batch {
        console::println(parse::trim(&menu.status));
    }
    if bad_lines > 0 { FAILED } else { 0 }
}

/// The word after /SCAN, in which a slash parts directories; without one, the current directory.
fn scanned_tree(arguments: &mut Args<'static>) -> &'static [u8] {
    let (tree, rest) = command::split(arguments.rest());
    if matches!(tree, [] | [b'/', ..]) {
        return b".";
    }
    *arguments = Args::new(rest);
    tree
}

impl Menu {
    /// Settles which INI is meant. One that is named must exist, unless a scan will write it.
    pub fn locate(&mut self, named: &[u8], may_create: bool) -> bool {
        let mut name = Path::new();
        if named.is_empty() {
            dos::beside_program(b"PILOTA.COM", &mut name);
            let folder = path::folder(&name).len();
            name.truncate(folder).add("PILOTA.INI");
        } else {
            name.set(named);
        }
        let mut found = dos::absolute(&name, &mut self.catalog.ini);
        self.home.set(&self.catalog.ini);
        path::follow(&mut self.home, b"..");
        if !(named.is_empty() || may_create) {
            found = found.and(open_ini(&self.catalog.ini).map(drop));
        }
        found.map_err(|error| explain(&mut self.status, "read", &name, error)).is_ok()
    }

    /// Runs until the user leaves.
    fn interact(&mut self, mono: bool) -> bool {
        // The copy of the screen comes first in memory: behind blocks that shrink and grow it
        // would leave holes.
        video::allow_40_columns();
        let _session = match Session::open(mono) {
            Ok(session) => session,
            Err(error) => {
                explain(&mut self.status, "save", b"the screen", error);
                return false;
            }
        };
        ui::use_joystick();
        if !self.open() {
            return false;
        }
        if let Some(report) = leaving::report() {
            self.come_back(&report);
        }
        loop {
            self.show();
            let key = self.wait();
            if !self.press(key) {
                self.finish();
                return true;
            }
        }
    }

    /// Reads the menu that was [located](Self::locate). Needs a [`Session`].
    pub fn open(&mut self) -> bool {
        if !self.load(Trust::Use) {
            return false;
        }
        self.load_recent();
        if self.catalog.settings.mono {
            ui::use_mono();
        }
        self.sort_by(self.catalog.settings.sort);
        if self.catalog.journal.has_strays || !self.catalog.index.is_file() {
            self.catch_up(Patience::UntilEscape);
        }
        true
    }
}
