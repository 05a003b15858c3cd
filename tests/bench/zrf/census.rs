//! Sorts rules files by what they need, with a reader that shares nothing with the program's.

use std::collections::HashMap;

use pilota_tests::table;

#[derive(Clone)]
enum Node {
    Word(String),
    List(Vec<Node>),
}

impl Node {
    fn items(&self) -> &[Node] {
        if let Node::List(items) = self { items } else { &[] }
    }

    fn word(&self) -> &str {
        if let Node::Word(word) = self { word } else { "" }
    }

    fn head(&self) -> &str {
        self.items().first().map_or("", Node::word)
    }

    /// Its lists that begin with `head`.
    fn clauses<'a>(&'a self, head: &'a str) -> impl Iterator<Item = &'a Node> {
        self.items().iter().filter(move |item| item.head() == head)
    }
}

fn parse(text: &[u8]) -> Node {
    let mut open = vec![Vec::new()];
    let mut rest = text;
    while let Some((&first, after)) = rest.split_first() {
        let until = |ends: &[u8]| after.iter().take_while(|byte| !ends.contains(byte)).count() + 1;
        let length = match first {
            b';' => until(b"\n"),
            b'"' => (until(b"\"") + 1).min(rest.len()),
            b'(' | b')' | ..=b' ' => 1,
            _ => until(b"() \t\r\n\";"),
        };
        let node = match first {
            b'(' => {
                open.push(Vec::new());
                None
            }
            b')' if open.len() > 1 => open.pop().map(Node::List),
            b')' | b';' | ..=b' ' => None,
            _ => Some(Node::Word(String::from_utf8_lossy(&rest[..length]).into())),
        };
        open.last_mut().expect("the file's own list").extend(node);
        rest = &rest[length..];
    }
    Node::List(open.swap_remove(0))
}

fn expand(items: &[Node], macros: &HashMap<&str, &[Node]>, arguments: &[Node]) -> Vec<Node> {
    let mut expanded = Vec::new();
    for item in items {
        let number = item.word().strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok());
        match item {
            Node::Word(_) => match number {
                Some(number) => expanded.extend(arguments.get(number.wrapping_sub(1)).cloned()),
                None => expanded.push(item.clone()),
            },
            Node::List(items) => {
                let list = Node::List(expand(items, macros, arguments));
                match macros.get(list.head()) {
                    Some(body) => expanded.extend(expand(body, macros, &list.items()[1..])),
                    None => expanded.push(list),
                }
            }
        }
    }
    expanded
}

fn count_squares(board: &Node) -> usize {
    let listed = |head| board.clauses(head).map(|list| list.items().len() - 1).sum::<usize>();
    let dimensions = board.clauses("grid").flat_map(|grid| grid.clauses("dimensions"));
    let cells = dimensions.map(|list| {
        list.items()[1..].iter().map(|labels| labels.head().split('/').count()).product::<usize>()
    });
    (cells.sum::<usize>() + listed("positions")).saturating_sub(listed("kill-positions"))
}

/// The levels of the words of the language: 1 to 3, 4 for the rest, and 0 for presentation.
pub struct Levels(HashMap<String, u8>);

impl Levels {
    pub fn new() -> Self {
        let level = |text: &str| if text == "skip" { 0 } else { text.parse().unwrap_or(4) };
        Self(table("zrf-keywords.tsv").iter().map(|row| (row[0].clone(), level(&row[4]))).collect())
    }

    /// The level of the main game, if that is a simple one for two players: neither random, with an
    /// end condition, no engine or include, and at most 128 squares and 8 piece types.
    pub fn of_simple_game(&self, text: &[u8]) -> Option<u8> {
        let file = parse(text);
        let defines = file.clauses("define").filter_map(|list| list.items().split_at_checked(2));
        let macros = defines.map(|(head, body)| (head[1].word(), body)).collect();
        let game = std::slice::from_ref(file.clauses("game").next()?);
        let game = expand(game, &macros, &[]).pop()?;
        let players = &game.clauses("players").next()?.items()[1..];
        let is_simple = players.len() == 2
            && players.iter().all(|player| !player.word().starts_with('?'))
            && game.items().iter().any(|clause| clause.head().ends_with("-condition"))
            && file.clauses("include").chain(game.clauses("engine")).count() == 0
            && game.clauses("piece").count() <= 8
            && count_squares(game.clauses("board").next()?) <= 128;
        is_simple.then(|| self.of(&game))
    }

    fn of(&self, node: &Node) -> u8 {
        let of_word = |word: &str| *self.0.get(word.trim_start_matches("not-")).unwrap_or(&0);
        match node.items() {
            [] => of_word(node.word()),
            [_, .., value]
                if value.word() == "false"
                    && !node.head().contains("attribute")
                    && !node.head().contains("flag") =>
            {
                0
            }
            [_, name, _] if node.head() == "option" => {
                of_word(&name.word().trim_matches('"').replace(' ', "-"))
            }
            items => items.iter().map(|item| self.of(item)).max().unwrap_or(0),
        }
    }
}
