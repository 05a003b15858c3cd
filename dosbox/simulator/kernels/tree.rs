//! A binary search tree in a pool with a free list: insertion, removal and a walk in order.
#![no_std]

const CAPACITY: usize = 512;
const ROUNDS: u16 = 900;

/// A node's place in the pool.
type Link = Option<usize>;

#[derive(Clone, Copy, Default)]
struct Node {
    key: u16,
    value: u16,
    left: Link,
    right: Link,
}

struct Tree {
    nodes: [Node; CAPACITY],
    used: usize,
    root: Link,
    /// Removed nodes, chained through `right`.
    free: Link,
}

impl Tree {
    fn allocate(&mut self, key: u16, value: u16) -> usize {
        let index = match self.free {
            Some(index) => {
                self.free = self.nodes[index].right;
                index
            }
            None => {
                self.used += 1;
                self.used - 1
            }
        };
        self.nodes[index] = Node { key, value, left: None, right: None };
        index
    }

    /// The parent of the place where `key` belongs, and the node there.
    fn find(&self, key: u16) -> (Link, Link) {
        let (mut parent, mut link) = (None, self.root);
        while let Some(index) = link {
            let node = &self.nodes[index];
            if key == node.key {
                break;
            }
            parent = link;
            link = if key < node.key { node.left } else { node.right };
        }
        (parent, link)
    }

    fn attach(&mut self, parent: Link, key: u16, child: Link) {
        match parent {
            None => self.root = child,
            Some(index) if key < self.nodes[index].key => self.nodes[index].left = child,
            Some(index) => self.nodes[index].right = child,
        }
    }

    fn insert(&mut self, key: u16, value: u16) {
        match self.find(key) {
            (_, Some(index)) => self.nodes[index].value = value,
            (parent, None) => {
                let index = self.allocate(key, value);
                self.attach(parent, key, Some(index));
            }
        }
    }

    fn remove(&mut self, key: u16) {
        let (mut parent, Some(mut index)) = self.find(key) else { return };
        // A node with two children takes over its successor's entry, and the successor goes.
        if let Node { left: Some(_), right: Some(mut next), .. } = self.nodes[index] {
            parent = Some(index);
            while let Some(left) = self.nodes[next].left {
                parent = Some(next);
                next = left;
            }
            self.nodes[index].key = self.nodes[next].key;
            self.nodes[index].value = self.nodes[next].value;
            index = next;
        }
        let node = self.nodes[index];
        self.attach(parent, node.key, node.left.or(node.right));
        self.nodes[index].right = self.free;
        self.free = Some(index);
    }

    fn checksum(&self, link: Link, sum: u16) -> u16 {
        let Some(index) = link else { return sum };
        let node = &self.nodes[index];
        let sum = self.checksum(node.left, sum);
        self.checksum(node.right, sum.wrapping_mul(3).wrapping_add(node.key ^ node.value))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut tree = Tree { nodes: [Node::default(); CAPACITY], used: 0, root: None, free: None };
    for round in 0..ROUNDS {
        seed = seed.wrapping_mul(25173).wrapping_add(13849);
        let key = seed >> 7;
        if seed & 0x60 == 0 {
            tree.remove(key);
        } else {
            tree.insert(key, round);
        }
    }
    tree.checksum(tree.root, 0)
}
