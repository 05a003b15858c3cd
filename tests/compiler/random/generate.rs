//! Makes a program from a seed, by filling the holes of the grammar's forms.

use super::grammar::{
    BRANCHES, CONDITIONS, ENUM_VALUES, FLOAT_CONDITIONS, FLOAT_LEAVES, FLOAT_NAMES,
    FLOAT_STATEMENTS, FLOAT_VALUES, Forms, INDEXES, JOINED_CONDITIONS, LEAVES, LOOP_EXITS, LOOPS,
    RESULTS, STATEMENTS, VALUES,
};
use super::tree::{Int, Node, Role};
use fastrand::Rng;
use std::ops::Range;

/// How often each of the ten types is picked for a program.
const TYPE_WEIGHTS: [u32; 10] = [12, 7, 16, 12, 8, 6, 2, 2, 1, 1];

/// Of each 80 seeds, these have floats. They lie together, so that a batch shares the routines.
const FLOAT_SEEDS: Range<u64> = 20..40;

/// The items of a module that has `pub fn run()`.
pub fn program(seed: u64) -> Node {
    let mut rng = Rng::with_seed(seed);
    let types = (0..rng.u8(2..6)).map(|_| Int(weighted(&mut rng, &TYPE_WEIGHTS) as u8)).collect();
    let has_floats = FLOAT_SEEDS.contains(&(seed % 80));
    Generator { rng, types, has_floats, nodes: 0, calls: Vec::new(), scope: Scope::default() }
        .module()
}

fn weighted(rng: &mut Rng, weights: &[u32]) -> usize {
    let mut roll = rng.u32(..weights.iter().sum::<u32>());
    weights.iter().position(|&w| roll.checked_sub(w).map(|rest| roll = rest).is_none()).unwrap()
}

fn for_f64(form: &str) -> String {
    FLOAT_NAMES.iter().fold(form.into(), |form: String, [single, double]| {
        form.replace(single, "\0").replace(double, single).replace('\0', double)
    })
}

struct Generator {
    rng: Rng,
    types: Vec<Int>,
    has_floats: bool,
    nodes: usize,
    /// For each function so far, a form that calls it.
    calls: Vec<String>,
    scope: Scope,
}

#[derive(Default)]
struct Scope {
    variables: Vec<(String, Int)>,
    /// The types of the enclosing loops' counters.
    counters: Vec<Int>,
    /// A form that leaves the function.
    exit: String,
    nesting: u32,
    statements_left: u32,
    calls_left: u32,
}

/// What a form is expanded for.
#[derive(Clone, Copy)]
struct Context {
    t: Int,
    u: Int,
    /// How many more levels of operators may follow.
    depth: u32,
}

impl Context {
    fn name_types(self, form: &str) -> String {
        let wide = Int(if self.t.bits() < 128 { self.t.0 + 2 } else { self.t.0 });
        let form = form.replace("@T", &self.t.name()).replace("@U", &self.u.name());
        form.replace("@W", &wide.name()).replace("@R", &(self.t.bits() / 8).to_string())
    }
}

impl Generator {
    fn module(&mut self) -> Node {
        let [x, y, z, b, c, element] = [(); 6].map(|()| self.int());
        let (layout, length) = (self.pick(&["", "", "#[repr(C)]"]), self.rng.usize(6..12));
        let [x, y, z, b, c] = [x, y, z, b, c].map(Int::name);
        let constants = "$K, ".repeat(length);
        let mut items = Vec::new();
        for (name, form) in [
            (
                "S",
                format!(
                    "#[derive(Clone, Copy)] {layout} struct S {{ x: {x}, y: {y}, z: [{z}; 2] }}"
                ),
            ),
            ("E", format!("#[derive(Clone, Copy)] enum E {{ A, B({b}), C({c}, {x}), D }}")),
            ("TABLE", format!("static TABLE: [@T; {length}] = [{constants}];")),
            ("GLOBAL", "static mut GLOBAL: @T = 0;".into()),
            ("cast", "#[inline(always)] fn cast<N>(_: &N, n: N) -> N { n }".into()),
        ] {
            let context = self.context(element, 0);
            items.push(self.expand(Role::Declaration(name.into()), &form, context));
        }
        let helpers = self.rng.u32(0..4);
        for number in 0..helpers {
            items.extend(self.helper(&format!("f{number}"), element, length));
        }
        self.scope = Scope { exit: "return".into(), calls_left: 2 * helpers, ..Scope::default() };
        let body = self.body([false; 3], element, length, 13 - 2 * helpers);
        let body = self.sequence(body);
        items.push(self.node(Role::Fixed, "pub fn run() { unsafe { GLOBAL = 1 }; $ }", vec![body]));
        self.sequence(items)
    }

    /// A function, and perhaps a second with the same signature to choose from at run time.
    fn helper(&mut self, name: &str, element: Int, length: usize) -> Vec<Node> {
        let t = self.int();
        let context = self.context(t, 2);
        let [result, value, usage] = self.pick(&RESULTS).map(|form| context.name_types(form));
        let value = value.replace("$T", &format!("${}", t.0));
        let value = value.replace("$U", &format!("${}", context.u.0));
        let variables: Vec<_> =
            (0..self.rng.u8(0..8)).map(|i| (format!("p{i}"), self.int())).collect();
        let (mut parameters, mut arguments) = (String::new(), String::new());
        for (name, int) in &variables {
            parameters += &format!("mut {name}: {}, ", int.name());
            arguments += &format!("${}, ", int.0);
        }
        if self.has_floats {
            parameters += "mut x_32: f32, mut x_64: f64, ";
            arguments += "$F, $G, ";
        }
        let passed = [(); 3].map(|()| self.rng.bool());
        let slice = format!("a: &mut [{}], ", element.name());
        let shared = [("mut e: E, ", "e, "), ("s: &mut S, ", "s, "), (&slice, "&mut a[..], ")];
        for ((parameter, argument), _) in shared.into_iter().zip(passed).filter(|pair| pair.1) {
            parameters += parameter;
            arguments += argument;
        }
        let inline = self.pick(&["#[inline(never)]", "#[inline(never)]", "#[inline(never)]", ""]);
        let (recursive, indirect) = (self.rng.u8(..5) == 0, self.rng.u8(..6) == 0);
        let call = |callee: &str, depth: &str| {
            let depth = if recursive { depth } else { "" };
            format!("({} as @T)", usage.replace('#', &format!("{callee}({depth}{arguments})")))
        };
        if recursive {
            parameters.insert_str(0, "depth: u8, ");
            self.calls
                .push(format!("(if depth == 0 {{ $V }} else {{ {} }})", call(name, "depth - 1, ")));
        }
        let names = [name.to_owned(), format!("{name}_twin")];
        let mut functions = Vec::new();
        for (name, statements) in names.iter().zip([5, 1]).take(1 + usize::from(indirect)) {
            let (variables, exit) = (variables.clone(), format!("return {value}"));
            self.scope = Scope { variables, exit, calls_left: 2, ..Scope::default() };
            let mut body = self.body(passed, element, length, statements);
            body.push(self.expand(Role::Fixed, &value, context));
            let body = self.sequence(body);
            let text = format!("{inline} fn {name}({parameters}) -> {result} {{ $ }}");
            functions.insert(0, self.node(Role::Declaration(name.clone()), &text, vec![body]));
        }
        if recursive {
            self.calls.pop();
        }
        let table = format!("[{}][$V as usize & 1]", names.join(", "));
        self.calls.push(call(if indirect { &table } else { name }, "2, "));
        functions
    }

    /// Declarations, statements, and the output of what they changed.
    /// `passed` says whether `e`, `s` and `a` are parameters.
    fn body(
        &mut self,
        passed: [bool; 3],
        element: Int,
        length: usize,
        statements: u32,
    ) -> Vec<Node> {
        let is_main = self.scope.exit == "return";
        let mut parts = Vec::new();
        let mut types = self.types.clone();
        types.retain(|int| self.scope.variables.iter().all(|variable| variable.1 != *int));
        types.extend((0..self.rng.u8(..if is_main { 6 } else { 2 })).map(|_| self.int()));
        for (i, int) in types.into_iter().enumerate() {
            let known =
                !self.scope.variables.is_empty() && self.rng.u8(..4) < 3 * u8::from(!is_main);
            let value = if known { self.pick(&["$V", "$V $O $V", "$K"]) } else { "get_@T()" };
            let context = self.context(int, 0);
            let form = format!("let mut v{i}: @T = {value};");
            parts.push(self.expand(Role::Declaration(format!("v{i}")), &form, context));
            self.scope.variables.push((format!("v{i}"), int));
        }
        for width in [32, 64].into_iter().filter(|_| is_main && self.has_floats).collect::<Vec<_>>()
        {
            let (name, form) =
                (format!("x_{width}"), format!("let mut x_{width} = get_f{width}();"));
            parts.push(self.node(Role::Declaration(name), &form, Vec::new()));
        }
        let shared = [
            ("e", "let mut e = if $V & 1 == 0 { E::B($V as _) } else { E::C($V as _, 3) };".into()),
            ("s", "let s = &mut S { x: $V as _, y: $V as _, z: [1, $V as _] };".into()),
            ("a", format!("let a = &mut {{ TABLE }}; a[$V as u8 as usize % {length}] = $V;")),
        ];
        for ((name, form), _) in shared.into_iter().zip(passed).filter(|pair| !pair.1) {
            let context = self.context(element, 0);
            parts.push(self.expand(Role::Declaration(name.into()), &form, context));
        }
        self.scope.statements_left = statements;
        while self.scope.statements_left > 0 {
            parts.push(self.statement());
        }
        let mut outputs = Vec::new();
        for (name, int) in &self.scope.variables {
            if is_main || self.rng.u8(..4) == 0 {
                outputs.push(format!("put_{}({name});", int.name()));
            }
        }
        if is_main {
            outputs.extend(
                [
                    "for &n in a.iter() { put_@T(n); }",
                    "put_u16(s.x as u16 ^ s.y as u16 ^ s.z[0] as u16 ^ s.z[1] as u16);",
                    "put_@T(unsafe { GLOBAL });",
                ]
                .map(String::from),
            );
        }
        if self.has_floats {
            outputs.extend(["put_f32(x_32);", "put_f64(x_64);"].map(String::from));
        }
        for form in outputs {
            let context = self.context(element, 0);
            parts.push(self.expand(Role::Statement, &form, context));
        }
        parts
    }

    fn statement(&mut self) -> Node {
        self.scope.statements_left = self.scope.statements_left.saturating_sub(1);
        let (int, depth) = (self.int(), self.rng.u32(1..4));
        let context = self.context(int, depth);
        let (looping, room) = (self.scope.counters.len(), self.scope.nesting < 3);
        let form = match self.rng.u8(..40) {
            0..7 if room => self.form(BRANCHES).into(),
            7..13 if room && looping < 2 => self.form(LOOPS).into(),
            13..18 if looping > 0 => self.form(LOOP_EXITS).into(),
            18 if self.scope.nesting > 0 => format!("if $B {{ {}; }}", self.scope.exit),
            19..27 if self.may_call() => format!("$P ^= {};", self.call()),
            27..35 if self.has_floats => self.float_form(FLOAT_STATEMENTS),
            _ => self.form(STATEMENTS).to_owned(),
        };
        let is_simple = !form.contains("$L") && !form.contains("$M");
        let depth = if is_simple { depth } else { 1 };
        self.expand(Role::Statement, &form, Context { depth, ..context })
    }

    fn block(&mut self) -> Node {
        self.scope.nesting += 1;
        let count = self.rng.u32(1..4).min(self.scope.statements_left + 1);
        let statements = (0..count).map(|_| self.statement()).collect();
        self.scope.nesting -= 1;
        self.sequence(statements)
    }

    fn value(&mut self, int: Int, depth: u32) -> Node {
        let is_leaf = depth == 0 || self.rng.u8(..5) == 0;
        let context = self.context(int, depth.saturating_sub(1));
        let form = if is_leaf {
            self.form(LEAVES).to_owned()
        } else if self.rng.u8(..12) == 0 && self.may_call() {
            self.call()
        } else if self.has_floats && self.rng.u8(..8) == 0 {
            self.float_form(&[(1, "($F as @T)")])
        } else {
            format!("({})", self.form(VALUES))
        };
        self.expand(Role::Value(int), &form, context)
    }

    /// Calls are few and outside inner loops, which bounds the running time.
    fn may_call(&self) -> bool {
        !self.calls.is_empty() && self.scope.calls_left > 0 && self.scope.counters.len() < 2
    }

    fn call(&mut self) -> String {
        self.scope.calls_left -= 1;
        let latest = self.rng.usize(..self.calls.len()).max(self.rng.usize(..self.calls.len()));
        self.calls[latest].clone()
    }

    fn expand(&mut self, role: Role, form: &str, context: Context) -> Node {
        let form = context.name_types(form);
        let mut pieces = form.split('$');
        let (mut text, mut children) = (pieces.next().unwrap().to_owned(), Vec::new());
        for piece in pieces {
            let hole = piece.as_bytes()[0];
            match self.word(hole, context.t) {
                Some(word) => text += &word,
                None => {
                    text.push('$');
                    children.push(self.subtree(hole, context));
                }
            }
            text += &piece[1..];
        }
        self.node(role, &text, children)
    }

    /// Fills a hole that takes plain text.
    fn word(&mut self, hole: u8, int: Int) -> Option<String> {
        Some(match hole {
            b'V' => self.variable(int),
            b'P' => self.variable_of(int)?,
            b'K' => self.constant(int, false),
            b'D' => self.constant(int, true),
            b'S' => {
                let any = self.rng.u32(..int.bits());
                self.pick(&[any, any, any & !7, any & 3, 1, int.bits() - 1]).to_string()
            }
            b'C' => self.pick(&["==", "!=", "<", "<=", ">", ">="]).into(),
            b'O' => self.pick(&["+", "+", "-", "-", "^", "^", "&", "|"]).into(),
            b'A' => self.pick(&["add", "add", "sub", "sub", "mul"]).into(),
            _ => return None,
        })
    }

    fn subtree(&mut self, hole: u8, context: Context) -> Node {
        let Context { t, u, depth } = context;
        let (role, forms, t) = match hole {
            b'T' => return self.value(t, depth),
            b'U' => return self.value(u, depth),
            b'0'..=b'9' => return self.value(Int(hole - b'0'), depth.min(1)),
            b'L' => return self.block(),
            b'M' => {
                self.scope.counters.push(t);
                let block = self.block();
                self.scope.counters.pop();
                return block;
            }
            b'F' | b'G' => {
                let is_leaf = depth == 0 || self.rng.u8(..5) == 0;
                let form = self.form(if is_leaf { FLOAT_LEAVES } else { FLOAT_VALUES });
                let form = if hole == b'G' { for_f64(form) } else { form.into() };
                let context = self.context(t, depth.saturating_sub(1));
                return self.expand(Role::Fixed, &form, context);
            }
            b'B' if self.has_floats && self.rng.u8(..4) == 0 => {
                let (form, context) =
                    (self.float_form(FLOAT_CONDITIONS), self.context(t, depth.min(1)));
                return self.expand(Role::Condition, &form, context);
            }
            b'B' if self.rng.u8(..5) == 0 => (Role::Condition, JOINED_CONDITIONS, t),
            b'B' => (Role::Condition, CONDITIONS, self.int()),
            b'E' => (Role::Fixed, ENUM_VALUES, t),
            b'I' => (Role::Fixed, INDEXES, u),
            _ => panic!("no hole ${}", char::from(hole)),
        };
        let (form, context) = (self.form(forms), self.context(t, depth.min(1)));
        self.expand(role, form, context)
    }

    fn variable_of(&mut self, int: Int) -> Option<String> {
        let alike: Vec<_> = self.scope.variables.iter().filter(|it| it.1 == int).collect();
        self.rng.choice(alike).map(|variable| variable.0.clone())
    }

    fn variable(&mut self, int: Int) -> String {
        let name = match self.rng.u8(..6) {
            0 if !self.scope.counters.is_empty() => "i".into(),
            0..4 if let Some(name) = self.variable_of(int) => return name,
            _ => self.rng.choice(&self.scope.variables).unwrap().0.clone(),
        };
        format!("({name} as {})", int.name())
    }

    fn constant(&mut self, int: Int, divisor: bool) -> String {
        let (any, power) = (self.rng.u128(..), 1u128 << self.rng.u32(..int.bits()));
        let (small, byte) = (any % 17, (any & 0xFF) << (power.trailing_zeros() & !7));
        let edges = [power, power - 1, power + 1, !power, power.wrapping_neg(), !small];
        let edge = self.pick(&edges);
        let bits = self.pick(&[small, small, any % 300, any & (power - 1), any, byte, edge, edge]);
        let spare = 128 - int.bits();
        let text = match int.signed() {
            true => ((bits << spare) as i128 >> spare).to_string(),
            false => (bits << spare >> spare).to_string(),
        };
        let text = if divisor && (text == "0" || text == "-1") { "10" } else { &text };
        format!("({text}{})", int.name())
    }

    fn int(&mut self) -> Int {
        self.types[self.rng.usize(..self.types.len())]
    }

    fn context(&mut self, t: Int, depth: u32) -> Context {
        Context { t, u: self.int(), depth }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn form(&mut self, forms: Forms) -> &'static str {
        let weights: Vec<u32> = forms.iter().map(|form| form.0).collect();
        forms[weighted(&mut self.rng, &weights)].1
    }

    /// For either width.
    fn float_form(&mut self, forms: Forms) -> String {
        let form = self.form(forms);
        if self.rng.bool() { for_f64(form) } else { form.into() }
    }

    fn node(&mut self, role: Role, text: &str, children: Vec<Node>) -> Node {
        self.nodes += 1;
        Node { id: self.nodes, role, text: text.into(), children }
    }

    fn sequence(&mut self, nodes: Vec<Node>) -> Node {
        self.node(Role::Fixed, &"$\n".repeat(nodes.len()), nodes)
    }
}
