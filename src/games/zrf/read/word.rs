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
    ENGINE "engine" BOARD "board" TURN_ORDER "turn-order" BOARD_SETUP "board-setup"
    WIN_CONDITION "win-condition" LOSS_CONDITION "loss-condition" DRAW_CONDITION "draw-condition"
    COUNT_CONDITION "count-condition"
    // Options and sounds, each in the order of their features.
    PASS_TURN "pass-turn" PASS_PARTIAL "pass-partial" MAXIMAL_CAPTURES "maximal-captures"
    RECYCLE_CAPTURES "recycle-captures" RECYCLE_PROMOTIONS "recycle-promotions"
    INCLUDE_OFF_PIECES "include-off-pieces"
    MOVE_SOUND "move-sound" CAPTURE_SOUND "capture-sound" DROP_SOUND "drop-sound"
    CHANGE_SOUND "change-sound" WIN_SOUND "win-sound" LOSS_SOUND "loss-sound"
    DRAW_SOUND "draw-sound"
    // Further clauses and options that do not touch the rules. After the first, none has a string
    // that is wanted.
    IMAGE "image" HISTORY "history" STRATEGY "strategy" VERSION "version" DEFAULT "default"
    MUSIC "music" SOLUTION "solution" NOTATION "notation" OPEN "open" GLYPH "glyph"
    RELEASE_SOUND "release-sound" CLICK_SOUND "click-sound" OPENING_SOUND "opening-sound"
    ANIMATE_DROPS "animate-drops" ANIMATE_CAPTURES "animate-captures"
    ALLOW_FLIPPING "allow-flipping" PREVENT_FLIPPING "prevent-flipping" SMART_MOVES "smart-moves"
    HIGHLIGHT_GOALS "highlight-goals" SHOW_MOVES_LIST "show-moves-list"
    PROGRESSIVE_LEVELS "progressive-levels" SELECTION_SCREEN "selection-screen"
    SILENT_MOVES "silent-?-moves" TRANSLATE "translate"
    // Structure.
    SPARE_CLOSE ")" DEFINE "define" INCLUDE "include" GAME "game" VARIANT "variant"
    OPTION "option" PIECE "piece"
    GRID "grid" START_RECTANGLE "start-rectangle" DIMENSIONS "dimensions" DIRECTIONS "directions"
    POSITIONS "positions" KILL_POSITIONS "kill-positions" DUMMY "dummy" LINKS "links"
    UNLINK "unlink" SYMMETRY "symmetry" ZONE "zone" NAME "name" HELP "help" ATTRIBUTE "attribute"
    DROPS "drops" MOVES "moves" MOVE_TYPE "move-type" OFF "off" REPEAT "repeat" FORCED "forced"
    TWO "2"
    // The squares that a block keeps, and its edits, each in the order of their codes.
    FROM "from" TO "to" MARK "mark" PREVIOUS_FROM "last-from" PREVIOUS_TO "last-to"
    CAPTURE "capture" FLIP "flip" CHANGE_OWNER "change-owner" CHANGE_TYPE "change-type"
    // Other instructions.
    BACK "back" GO "go" CASCADE "cascade" CREATE "create"
    ADD "add" ADD_PARTIAL "add-partial" ADD_COPY "add-copy" ADD_COPY_PARTIAL "add-copy-partial"
    VERIFY "verify" IF "if" ELSE "else" WHILE "while" OPPOSITE "opposite"
    SET_FLAG "set-flag" SET_POSITION_FLAG "set-position-flag" SET_ATTRIBUTE "set-attribute"
    // Tests in the order of the compiler's table, each followed by its negation.
    EMPTY "empty?" NOT_EMPTY "not-empty?" FRIEND "friend?" NOT_FRIEND "not-friend?"
    ENEMY "enemy?" NOT_ENEMY "not-enemy?" NEUTRAL "neutral?" NOT_NEUTRAL "not-neutral?"
    ON_BOARD "on-board?" NOT_ON_BOARD "not-on-board?"
    LAST_FROM "last-from?" NOT_LAST_FROM "not-last-from?" LAST_TO "last-to?"
    NOT_LAST_TO "not-last-to?" MARKED "marked?" NOT_MARKED "not-marked?"
    GOAL_POSITION "goal-position?" NOT_GOAL_POSITION "not-goal-position?"
    ADJACENT "adjacent-to-enemy?" NOT_ADJACENT "not-adjacent-to-enemy?"
    ATTACKED "attacked?" NOT_ATTACKED "not-attacked?" DEFENDED "defended?"
    NOT_DEFENDED "not-defended?" POSITION "position?" NOT_POSITION "not-position?"
    IN_ZONE "in-zone?" NOT_IN_ZONE "not-in-zone?" IS_PIECE "piece?" NOT_PIECE "not-piece?"
    FLAG "flag?" NOT_FLAG "not-flag?" POSITION_FLAG "position-flag?"
    NOT_POSITION_FLAG "not-position-flag?"
    TRUE "true" FALSE "false" AND "and" OR "or" NOT "not"
    // Goals.
    RELATIVE_CONFIG "relative-config" ABSOLUTE_CONFIG "absolute-config"
    PIECES_REMAINING "pieces-remaining" TOTAL_PIECE_COUNT "total-piece-count"
    CHECKMATED "checkmated" CAPTURED "captured" STALEMATED "stalemated" REPETITION "repetition"
    OPPONENT "opponent" ANY_OWNER "any-owner"
}

/// Whether a clause or option with this name leaves the rules alone.
pub fn is_cosmetic(word: u16) -> bool {
    (MOVE_SOUND..=TRANSLATE).contains(&word)
}

/// Whether the strings of a clause with this name are dropped.
pub fn is_skipped(word: u16) -> bool {
    (HISTORY..=TRANSLATE).contains(&word)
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
