//! Places on the DOS disk: each game has a name of its own, in one of the numbered folders.

use std::collections::HashSet;
use std::path::Path;

use pilota::base::Text;
use pilota_programs::unpack::names::short_name;
use walkdir::WalkDir;

const ROOT: &str = "GAMES";
/// DOS reads a directory from its start for every file. Each game may have a picture too.
const GAMES_IN_A_FOLDER: usize = 150;

pub struct Shelves {
    /// The names that are taken, in any folder, without their extensions.
    names: HashSet<String>,
    /// How many places are used or passed over.
    used: usize,
}

impl Shelves {
    /// Goes on after what the collection at `to` has.
    pub fn of(to: &Path) -> Self {
        let (mut names, mut last, mut in_last) = (HashSet::new(), 1, HashSet::new());
        for entry in WalkDir::new(to.join(ROOT))
            .min_depth(2)
            .max_depth(2)
            .sort_by_file_name()
            .into_iter()
            .flatten()
        {
            let name =
                entry.path().file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
            let folder = entry
                .path()
                .parent()
                .and_then(|folder| folder.file_name()?.to_str()?.parse().ok())
                .unwrap_or(0);
            if folder > last {
                (last, in_last) = (folder, HashSet::new());
            }
            in_last.extend((folder == last).then(|| name.clone()));
            names.insert(name);
        }
        Self { names, used: (last - 1) * GAMES_IN_A_FOLDER + in_last.len().min(GAMES_IN_A_FOLDER) }
    }

    /// A new place for a game of this title, such as `GAMES\001\ALLEYCAT`.
    pub fn place(&mut self, title: &[u8]) -> String {
        let title = title.strip_prefix(b"The ").unwrap_or(title);
        let letters = title
            .iter()
            .filter(|byte| byte.is_ascii_alphanumeric())
            .map(|byte| char::from(byte.to_ascii_uppercase()));
        let stem = Some(letters.take(8).collect::<String>())
            .filter(|stem| !stem.is_empty())
            .unwrap_or("GAME".into());
        let numbered =
            |number: usize| format!("{:.1$}{number}", stem, 8 - number.to_string().len());
        // Counting from one would take long for the last of many that begin alike.
        let numbers = (2..10).chain(self.names.len() + 10..);
        let is_free = |name: &String| {
            !self.names.contains(name) && short_name(name.as_bytes(), 0, &mut Text::<12>::new())
        };
        let name = [stem.clone()]
            .into_iter()
            .chain(numbers.map(numbered))
            .find(is_free)
            .unwrap_or_default();
        self.names.insert(name.clone());
        self.used += 1;
        format!("{ROOT}\\{:03}\\{name}", self.used.div_ceil(GAMES_IN_A_FOLDER))
    }
}
