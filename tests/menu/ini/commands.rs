use pilota::base::Text;
use pilota_programs::menu::command::{is_direct, is_inert, split, substitute};

#[test]
fn run_may_hold_arguments() {
    for (run, program, arguments) in [
        ("GAME", "GAME", ""),
        ("games/go.exe  /fast a/b", "games/go.exe", "/fast a/b"),
        ("GO.EXE/FAST", "GO.EXE", "/FAST"),
        ("\"C:\\A\\GO.EXE\" \"a b\"", "C:\\A\\GO.EXE", "\"a b\""),
    ] {
        assert_eq!(split(run.as_bytes()), (program.as_bytes(), arguments.as_bytes()));
    }
}

#[test]
fn an_answer_replaces_its_mark_or_is_appended() {
    for (template, answer, expected) in [
        ("/F:%1 %1.BAK", "A", "/F:A A.BAK"),
        ("/X", "A B", "/X A B"),
        ("", "A", "A"),
        ("/X", "", "/X"),
        ("%1 %2", "%1", "%1 %2"),
    ] {
        let mut result = Text::<40>::new();
        substitute(template.as_bytes(), answer.as_bytes(), &mut result);
        assert_eq!(result.as_bytes(), expected.as_bytes());
    }
}

#[test]
fn what_a_shell_would_act_on_is_kept_from_it() {
    assert!(is_inert(b"C:\\MY FILE.TXT /x \x82"));
    for answer in ["a>b", "a<b", "a|b", "a&b", "a^b", "%PATH%", "a\rb", "a\x14b"] {
        assert!(!is_inert(answer.as_bytes()), "{answer}");
    }
    assert!(is_direct(b"C:\\EDIT.EXE", b"/X %1"));
    for (program, arguments) in
        [("C:\\GO.BAT", ""), ("ECHO", ""), ("C:\\COMMAND.COM", "/C X"), ("X.COM", "%1 >LOG")]
    {
        assert!(!is_direct(program.as_bytes(), arguments.as_bytes()), "{program}");
    }
}
