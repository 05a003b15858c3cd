//! A tokeniser and a recursive-descent parser, which run a script of assignments.
#![no_std]

const RUNS: usize = 12;

static SCRIPT: &[u8] = b"\
# The size of a board, and a place on it.
w = 8 + s % 5; h = (w * 3 + 1) / 2;
x = s % w; y = (s / w) % h;
i = y * w + x;
# Its distance from the far corner, and a score.
d = (w - 1 - x) + (h - 1 - y);
v = 1000 - 25 * d + -(i % 7) * (3 + x * (y + 2));
s = (s * 31 + v) % 30011 + 17;
";

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(u16),
    Name(u8),
    Symbol(u8),
    End,
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
    token: Token,
    variables: &'a mut [u16; 26],
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    fn advance(&mut self) {
        self.token = loop {
            let Some(letter) = self.peek() else { break Token::End };
            self.at += 1;
            match letter {
                b' ' | b'\n' => {}
                b'#' => {
                    while self.peek().is_some_and(|letter| letter != b'\n') {
                        self.at += 1;
                    }
                }
                b'0'..=b'9' => {
                    let mut number = u16::from(letter - b'0');
                    while let Some(digit @ b'0'..=b'9') = self.peek() {
                        number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
                        self.at += 1;
                    }
                    break Token::Number(number);
                }
                b'a'..=b'z' => break Token::Name(letter - b'a'),
                _ => break Token::Symbol(letter),
            }
        };
    }

    fn expect(&mut self, symbol: u8) -> Option<()> {
        (self.token == Token::Symbol(symbol)).then(|| self.advance())
    }

    fn factor(&mut self) -> Option<u16> {
        let token = self.token;
        self.advance();
        match token {
            Token::Number(number) => Some(number),
            Token::Name(name) => Some(self.variables[usize::from(name)]),
            Token::Symbol(b'-') => Some(self.factor()?.wrapping_neg()),
            Token::Symbol(b'(') => {
                let value = self.expression()?;
                self.expect(b')')?;
                Some(value)
            }
            _ => None,
        }
    }

    fn term(&mut self) -> Option<u16> {
        let mut value = self.factor()?;
        while let Token::Symbol(operator @ (b'*' | b'/' | b'%')) = self.token {
            self.advance();
            let right = self.factor()?;
            value = match operator {
                b'*' => value.wrapping_mul(right),
                b'/' => value.checked_div(right)?,
                _ => value.checked_rem(right)?,
            };
        }
        Some(value)
    }

    fn expression(&mut self) -> Option<u16> {
        let mut value = self.term()?;
        while let Token::Symbol(operator @ (b'+' | b'-')) = self.token {
            self.advance();
            let right = self.term()?;
            value = if operator == b'+' {
                value.wrapping_add(right)
            } else {
                value.wrapping_sub(right)
            };
        }
        Some(value)
    }
}

fn run(text: &[u8], variables: &mut [u16; 26]) -> Option<()> {
    let mut parser = Parser { text, at: 0, token: Token::End, variables };
    parser.advance();
    while let Token::Name(name) = parser.token {
        parser.advance();
        parser.expect(b'=')?;
        parser.variables[usize::from(name)] = parser.expression()?;
        parser.expect(b';')?;
    }
    (parser.token == Token::End).then_some(())
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut variables = [0; 26];
    variables[usize::from(b's' - b'a')] = seed;
    for _ in 0..RUNS {
        if run(SCRIPT, &mut variables).is_none() {
            return 0;
        }
    }
    variables.iter().fold(0, |sum, &value| sum.wrapping_mul(3).wrapping_add(value))
}
