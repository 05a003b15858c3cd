//! A generated program: text in a tree whose nodes know how they can be made simpler.

use std::collections::BTreeMap;

/// An integer type, by its place among `u8`, `i8`, `u16` ... `i128`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Int(pub u8);

impl Int {
    pub fn bits(self) -> u32 {
        8 << (self.0 / 2)
    }

    pub fn signed(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn name(self) -> String {
        format!("{}{}", if self.signed() { 'i' } else { 'u' }, self.bits())
    }
}

#[derive(Clone, PartialEq)]
pub enum Role {
    /// Can only be simplified inside.
    Fixed,
    /// Can be left out.
    Statement,
    /// Can be replaced by an input, or by one of its operands.
    Value(Int),
    /// Can be replaced by a constant.
    Condition,
    /// Is left out unless later text has this word.
    Declaration(String),
}

#[derive(Clone)]
pub struct Node {
    /// Unique in the program.
    pub id: usize,
    pub role: Role,
    /// Each `$` stands for a child.
    pub text: String,
    pub children: Vec<Node>,
}

#[derive(Clone)]
pub enum Edit {
    Text(String),
    Child(usize),
}

/// Simplifications, by the node that they apply to.
pub type Edits = BTreeMap<usize, Edit>;

impl Node {
    pub fn render(&self, edits: &Edits) -> String {
        match edits.get(&self.id) {
            Some(Edit::Text(text)) => return text.clone(),
            Some(&Edit::Child(i)) => return self.children[i].render(edits),
            None => {}
        }
        // Backwards, so that a declaration sees whether it is used.
        let mut pieces = self.text.rsplit('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (child, before) in self.children.iter().rev().zip(pieces) {
            if !matches!(&child.role, Role::Declaration(name) if !has_word(&text, name)) {
                text.insert_str(0, &child.render(edits));
            }
            text.insert_str(0, before);
        }
        text
    }

    /// The edits that this node allows.
    fn simplifications(&self) -> Vec<Edit> {
        match self.role {
            Role::Statement => vec![Edit::Text(String::new())],
            Role::Condition => ["true", "false"].map(|text| Edit::Text(text.into())).into(),
            Role::Value(int) if !self.children.is_empty() => {
                // The operand's names are in scope here, as only statements bind names for them.
                let alike = |&i: &usize| self.children[i].role == self.role;
                let operands = (0..self.children.len()).filter(alike).map(Edit::Child);
                operands.chain([Edit::Text(format!("get_{}()", int.name()))]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Every further edit, those nearest the root first.
    pub fn candidates(&self, edits: &Edits) -> Vec<(usize, Edit)> {
        let (mut candidates, mut queue) = (Vec::new(), std::collections::VecDeque::from([self]));
        while let Some(node) = queue.pop_front() {
            match edits.get(&node.id) {
                Some(Edit::Text(_)) => {}
                Some(&Edit::Child(i)) => queue.push_back(&node.children[i]),
                None => {
                    candidates.extend(node.simplifications().into_iter().map(|it| (node.id, it)));
                    queue.extend(node.children.iter().rev());
                }
            }
        }
        candidates
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
}
