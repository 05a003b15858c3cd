//! Made-up collections of games.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

const WORDS: &str = "Space Quest King's Dragon Rally Empire Castle Secret Island Star Legend Tennis \
    Master Desert Pirates Chess Alien Battle Dungeon Flight Golf Hunter Jungle Knight Lost Magic \
    Night Ocean Planet Racing Shadow Tower Under Voyage Wizard Zone Adventure Bridge Crystal Dark \
    Escape Fire Ghost Hero Iron Jet Kingdom Laser Maze Ninja Orbit Puzzle Return Storm Treasure \
    Ultimate Valley War the of";

/// `count` titles of two to four words, in no order. A number makes each differ from the others.
pub fn titles(count: usize) -> Vec<String> {
    let (mut random, words) =
        (fastrand::Rng::with_seed(1987), WORDS.split(' ').collect::<Vec<_>>());
    let mut title = |number| {
        let chosen: Vec<_> =
            (0..random.usize(2..=4)).map(|_| words[random.usize(..words.len())]).collect();
        format!("{} {number}", chosen.join(" "))
    };
    (0..count).map(&mut title).collect()
}

/// The year of title `number`.
pub fn year(number: usize) -> usize {
    1981 + number * 7 % 15
}

/// The genre of title `number`.
pub fn genre(number: usize) -> &'static str {
    ["Action", "Adventure", "Board", "Puzzle", "Racing", "Role-playing", "Simulation", "Sports"]
        [number * 5 % 8]
}

/// A menu of those titles, each with the lines that an import writes.
pub fn ini(count: usize, program: &str) -> String {
    let entry = |(number, title): (usize, &String)| {
        let (year, genre) = (year(number), genre(number));
        format!(
            "\n[{title}]\nrun = {program} {number}\ngroup = {genre}\nyear = {year}\nby = Studio {}\n",
            number % 97
        )
    };
    titles(count).iter().enumerate().map(entry).collect()
}

/// A zip of these files, deflated.
pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    zip_with(files, SimpleFileOptions::default())
}

/// The same with other options.
pub fn zip_with(
    files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    options: SimpleFileOptions,
) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_ref(), options).expect("a name of its own");
        writer.write_all(bytes.as_ref()).expect("room in memory");
    }
    writer.finish().expect("room in memory").into_inner()
}
