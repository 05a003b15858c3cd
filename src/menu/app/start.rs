//! The command line.

use super::files::open_ini;
use super::leaving;
use super::painter::page;
use super::state::{Menu, explain};
use super::texts;
use crate::menu::command;
use pilota::base::{Arg, Args, parse, path};
use pilota::dos::{self, Once, Path, console};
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
    static MENU: Once<Menu> = Once::new(Menu::NEW);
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
    let succeeded = menu.locate(ini, tree.is_some())
        && if is_batch { menu.check_or_scan(check, tree) } else { menu.interact(mono) };
    if !succeeded {
        console::eprintln(&menu.status);
        return FAILED;
    }
    if is_batch {
        console::println(parse::trim(&menu.status));
    }
    if check && menu.problems > 0 { FAILED } else { 0 }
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
        let mut found = dos::absolute(&name, &mut self.ini);
        self.home.set(&self.ini);
        path::follow(&mut self.home, b"..");
        if !(named.is_empty() || may_create) {
            found = found.and(open_ini(&self.ini).map(drop));
        }
        found.map_err(|error| explain(&mut self.status, "read", &name, error)).is_ok()
    }

    fn check_or_scan(&mut self, check: bool, tree: Option<&[u8]>) -> bool {
        if !self.load(check) {
            return false;
        }
        self.index(u16::MAX, check);
        self.status.set("Entries: ").number(self.catalog.count());
        self.status.add(". Bad lines: ").number(self.problems).push(b'.');
        tree.is_none_or(|tree| self.scan(tree, false))
    }

    /// Runs until the user leaves.
    fn interact(&mut self, mono: bool) -> bool {
        // The copy of the screen comes first in memory: behind blocks that shrink and grow it
        // would leave holes.
        let _session = match Session::open(mono) {
            Ok(session) => session,
            Err(error) => {
                explain(&mut self.status, "save", b"the screen", error);
                return false;
            }
        };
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
                self.save_recent();
                return true;
            }
        }
    }

    /// Reads the menu that was [located](Self::locate), as far as its first page. Needs a
    /// [`Session`].
    pub fn open(&mut self) -> bool {
        if !self.load(false) {
            return false;
        }
        self.load_recent();
        self.index(page(), false);
        if self.catalog.settings.mono {
            ui::use_mono();
        }
        self.relist();
        true
    }
}
