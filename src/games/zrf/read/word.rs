//! The words of the language. They are the first symbols, so a token is compared with a constant.

macro_rules! words {
    ($($name:ident $text:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { _None, $($name),* }
        $(#[allow(dead_code)] pub const $name: u16 = Number::$name as u16;)*

        /// Every word in order, with nothing between.
        pub const ALL: &str = concat!($($text),*);
        /// The length and hash of each.
        pub const KEYS: &[[u8; 2]] = &[$([$text.len() as u8, hash($text.as_bytes())]),*];
    };
}

words! {
    // Clauses that a variant replaces.
    TITLE "title" DESCRIPTION "description" PLAYERS "players" MOVE_PRIORITIES "move-priorities"
    BOARD "board" TURN_ORDER "turn-order" BOARD_SETUP "board-setup"
    WIN_CONDITION "win-condition" LOSS_CONDITION "loss-condition" DRAW_CONDITION "draw-condition"
    // Options that change the rules; those from `RECYCLE_CAPTURES` on can only be false.
    PASS_TURN "pass-turn" PASS_PARTIAL "pass-partial" MAXIMAL_CAPTURES "maximal-captures"
    RECYCLE_CAPTURES "recycle-captures" RECYCLE_PROMOTIONS "recycle-promotions"
    INCLUDE_OFF_PIECES "include-off-pieces"
    // Clauses and options that do not touch the rules.
    IMAGE "image" HISTORY "history" STRATEGY "strategy" VERSION "version" DEFAULT "default"
    MUSIC "music" SOLUTION "solution" NOTATION "notation" OPEN "open" GLYPH "glyph"
    MOVE_SOUND "move-sound" CAPTURE_SOUND "capture-sound" RELEASE_SOUND "release-sound"
    DROP_SOUND "drop-sound" CLICK_SOUND "click-sound" CHANGE_SOUND "change-sound"
    WIN_SOUND "win-sound" LOSS_SOUND "loss-sound" DRAW_SOUND "draw-sound"
    OPENING_SOUND "opening-sound" ANIMATE_DROPS "animate-drops" ANIMATE_CAPTURES "animate-captures"
    ALLOW_FLIPPING "allow-flipping" PREVENT_FLIPPING "prevent-flipping" SMART_MOVES "smart-moves"
    HIGHLIGHT_GOALS "highlight-goals" SHOW_MOVES_LIST "show-moves-list" TRANSLATE "translate"
    // Structure.
    SPARE_CLOSE ")" DEFINE "define" GAME "game" VARIANT "variant" OPTION "option" PIECE "piece"
    GRID "grid" START_RECTANGLE "start-rectangle" DIMENSIONS "dimensions" DIRECTIONS "directions"
    POSITIONS "positions" KILL_POSITIONS "kill-positions" DUMMY "dummy" LINKS "links"
    UNLINK "unlink" SYMMETRY "symmetry" ZONE "zone" NAME "name" HELP "help" DROPS "drops"
    MOVES "moves" MOVE_TYPE "move-type" OFF "off" REPEAT "repeat" FORCED "forced" TWO "2"
    // Instructions; the first three are in the order of their numbers in `STORE`.
    FROM "from" TO "to" MARK "mark" CAPTURE "capture" BACK "back" GO "go" CASCADE "cascade"
    CREATE "create" ADD "add" ADD_PARTIAL "add-partial" VERIFY "verify" IF "if" ELSE "else"
    WHILE "while" OPPOSITE "opposite" SET_FLAG "set-flag"
    // Tests in the order of the compiler's table, each followed by its negation.
    EMPTY "empty?" NOT_EMPTY "not-empty?" FRIEND "friend?" NOT_FRIEND "not-friend?"
    ENEMY "enemy?" NOT_ENEMY "not-enemy?" ON_BOARD "on-board?" NOT_ON_BOARD "not-on-board?"
    LAST_FROM "last-from?" NOT_LAST_FROM "not-last-from?" LAST_TO "last-to?"
    NOT_LAST_TO "not-last-to?" POSITION "position?" NOT_POSITION "not-position?"
    IN_ZONE "in-zone?" NOT_IN_ZONE "not-in-zone?" IS_PIECE "piece?" NOT_PIECE "not-piece?"
    FLAG "flag?" NOT_FLAG "not-flag?"
    TRUE "true" FALSE "false" AND "and" OR "or" NOT "not"
    // Goals.
    RELATIVE_CONFIG "relative-config" ABSOLUTE_CONFIG "absolute-config"
    PIECES_REMAINING "pieces-remaining" STALEMATED "stalemated" CAPTURED "captured"
    REPETITION "repetition" OPPONENT "opponent" ANY_OWNER "any-owner"
}

/// Whether a clause or option with this name is skipped.
pub fn is_cosmetic(word: u16) -> bool {
    (IMAGE..=TRANSLATE).contains(&word)
}

/// Four letters and the length tell names apart well enough, and cost an XT no loop.
pub const fn hash(word: &[u8]) -> u8 {
    match *word {
        [] => 0,
        [only] => only,
        [first, last] => first.rotate_left(4) ^ last,
        [first, .., before_last, last] => {
            let middle = word[word.len() / 2];
            let ends = first.rotate_left(4).wrapping_add(last).wrapping_add(word.len() as u8);
            ends.wrapping_add((before_last.rotate_left(1) ^ middle).rotate_left(2))
        }
    }
}
