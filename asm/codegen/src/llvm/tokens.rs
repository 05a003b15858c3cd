//! Splits one statement of LLVM's text form into tokens, and steps over what does not matter here.

/// Why a statement cannot be translated.
pub type Parsed<T> = Result<T, String>;

/// Words that start a type or a value, and so end a run of attributes.
const NOT_ATTRIBUTES: [&str; 24] = [
    "void",
    "ptr",
    "label",
    "metadata",
    "half",
    "bfloat",
    "float",
    "double",
    "fp128",
    "true",
    "false",
    "null",
    "undef",
    "poison",
    "zeroinitializer",
    "getelementptr",
    "ptrtoint",
    "ptrtoaddr",
    "inttoptr",
    "add",
    "sub",
    "xor",
    "trunc",
    "asm",
];

pub struct Tokens<'a> {
    tokens: Vec<&'a str>,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let is_word = |byte: u8| byte.is_ascii_alphanumeric() || b"%@!#$._-+".contains(&byte);
        let (mut tokens, mut at) = (Vec::new(), 0);
        while at < bytes.len() && bytes[at] != b';' {
            let start = at;
            at += bytes[at..].iter().take_while(|&&byte| is_word(byte)).count();
            if bytes.get(at) == Some(&b'"') {
                at = text[at + 1..].find('"').map_or(bytes.len(), |length| at + length + 2);
            }
            at = at.max(text.ceil_char_boundary(start + 1));
            if !bytes[start].is_ascii_whitespace() {
                tokens.push(&text[start..at]);
            }
        }
        Self { tokens, at: 0 }
    }

    /// The next token, or nothing at the end.
    pub fn peek(&self) -> &'a str {
        self.peek_ahead(0)
    }

    /// The statement's first token, which names its result.
    pub fn first(&self) -> &'a str {
        self.tokens.first().copied().unwrap_or("")
    }

    pub fn peek_ahead(&self, distance: usize) -> &'a str {
        self.tokens.get(self.at + distance).copied().unwrap_or("")
    }

    pub fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.at += 1;
        token
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(format!("expected `{token}` but found `{}`", self.peek()))
        }
    }

    pub fn number(&mut self) -> Parsed<usize> {
        let token = self.next();
        token.parse().map_err(|_| format!("expected a number but found `{token}`"))
    }

    /// Steps over a comma, unless only alignment or metadata follows it.
    pub fn more_operands(&mut self) -> bool {
        !self.peek_ahead(1).starts_with('!') && self.peek_ahead(1) != "align" && self.eat(",")
    }

    /// Reads items with commas between them, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            self.eat(",");
        }
        Ok(items)
    }

    /// Steps over flags and attributes, and returns their names.
    pub fn attributes(&mut self) -> Vec<&'a str> {
        let mut names = Vec::new();
        loop {
            let word = self.peek();
            let is_integer_type =
                word.strip_prefix('i').is_some_and(|bits| bits.parse::<u32>().is_ok());
            let is_name =
                word.starts_with(|first: char| first.is_ascii_alphabetic()) && !word.ends_with('"');
            if !is_name || is_integer_type || NOT_ATTRIBUTES.contains(&word) {
                return names;
            }
            names.push(self.next());
            if word == "align" {
                self.next();
            }
            let mut depth = usize::from(self.eat("("));
            while depth > 0 {
                match self.next() {
                    "(" => depth += 1,
                    ")" | "" => depth -= 1,
                    _ => {}
                }
            }
        }
    }

    /// The alignment that the rest of the statement asks for.
    pub fn alignment(&mut self) -> Parsed<usize> {
        while !self.peek().is_empty() {
            if self.next() == "align" {
                return self.number();
            }
        }
        Ok(1)
    }
}
