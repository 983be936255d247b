//! Stores the nodes of a record's tree, in ten bytes each, since a text can hold a move in every
//! byte. A node has no position of its own: that is replayed when it is first asked for.

use std::cell::OnceCell;
use std::iter::successors;
use std::rc::Rc;

use super::annotation::Annotation;
use crate::rules::{Pit, Position, Side};

/// The index of a position in a record. The default is the record's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    /// No two nodes of a record have the same number.
    pub fn number(self) -> u32 {
        self.0
    }
}

pub const ROOT: NodeId = NodeId(0);
/// The greatest gain that a node can hold.
pub const MAX_GAIN: u8 = 127;
const BLOCK_SIZE: usize = 256;

/// The nodes lie in blocks, so that growing never copies them, and a clone shares what is unchanged.
#[derive(Clone)]
pub struct Nodes(Vec<Rc<Block>>);

#[derive(Clone, Default)]
struct Block {
    nodes: Vec<[u8; 10]>,
    /// The nodes that have an annotation, in order.
    annotated: Vec<u8>,
    /// Where each of these annotations ends in `text`.
    ends: Vec<u32>,
    text: String,
    replayed: OnceCell<Vec<OnceCell<Replayed>>>,
}

#[derive(Clone, Copy)]
pub struct Replayed {
    pub position: Position,
    pub ply: u32,
}

/// The bits of a node that hold one of its values. They lie within the four bytes from `byte` on.
#[derive(Clone, Copy)]
struct Field {
    byte: usize,
    shift: u32,
    mask: u32,
}

const PARENT: Field = Field::new(0, 23);
/// The root is nobody's child, so its index stands for none.
const LAST_CHILD: Field = Field::new(23, 23);
/// Siblings form a ring, so the first follows the last, and both are found at once.
const NEXT: Field = Field::new(46, 23);
const PIT: Field = Field::new(69, 4);
const GAIN: Field = Field::new(73, 7);

impl Nodes {
    pub fn new() -> Nodes {
        Nodes(vec![Rc::new(Block { nodes: vec![[0; _]], ..Block::default() })])
    }

    /// Returns how many nodes were ever made, including those that have left the tree.
    pub fn made(&self) -> usize {
        (self.0.len() - 1) * BLOCK_SIZE + self.0.last().map_or(0, |block| block.nodes.len())
    }

    /// Whether one is an unchanged clone of the other.
    pub fn is_shared_with(&self, other: &Nodes) -> bool {
        self.0.iter().map(Rc::as_ptr).eq(other.0.iter().map(Rc::as_ptr))
    }

    pub fn origin(&self, node: NodeId) -> Option<(NodeId, Pit)> {
        (node != ROOT).then(|| (self.link(node, PARENT), self.pit(node)))
    }

    /// Returns the move that leads to a node other than the root.
    pub fn pit(&self, node: NodeId) -> Pit {
        let index = self.get(node, PIT) as u8;
        Pit::new(Side::BOTH[usize::from(index / 6)], index % 6)
    }

    /// Returns the number written after the move's `+`.
    pub fn gain(&self, node: NodeId) -> u8 {
        self.get(node, GAIN) as u8
    }

    pub fn set_gain(&mut self, node: NodeId, gain: u8) {
        self.set(node, GAIN, gain.into());
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.last_child(node).map(|last| self.link(last, NEXT))
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        let last = self.last_child(self.origin(node)?.0)?;
        (node != last).then(|| self.link(node, NEXT))
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// Makes a node, as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, pit: Pit, gain: u8) -> NodeId {
        let node = NodeId(self.made() as u32);
        if self.made().is_multiple_of(BLOCK_SIZE) {
            self.0.push(Rc::default());
        }
        self.block_mut(node).0.nodes.push([0; _]);
        self.set(node, PIT, pit.index() as u32);
        self.set_gain(node, gain);
        self.attach(parent, node);
        node
    }

    /// Makes a detached node the last child of `parent`, which must have the position and the ply of
    /// its former parent.
    pub fn attach(&mut self, parent: NodeId, node: NodeId) {
        self.set(node, NEXT, self.first_child(parent).unwrap_or(node).0);
        if let Some(last) = self.last_child(parent) {
            self.set(last, NEXT, node.0);
        }
        self.set(node, PARENT, parent.0);
        self.set(parent, LAST_CHILD, node.0);
    }

    /// Detaches a node's children, and returns them in order. They keep their origin.
    pub fn detach_children(&mut self, node: NodeId) -> Vec<NodeId> {
        let children = self.children(node).collect();
        self.set(node, LAST_CHILD, ROOT.0);
        children
    }

    pub fn annotation(&self, node: NodeId) -> Annotation<&str> {
        let (block, index) = self.block(node);
        let text = |rank| &block.text[block.start_of(rank)..block.start_of(rank + 1)];
        block
            .annotated
            .binary_search(&(index as u8))
            .map(text)
            .map(Annotation::unpack)
            .unwrap_or_default()
    }

    /// Replaces a node's annotation. A node that has never had one takes no room for it.
    pub fn annotate(&mut self, node: NodeId, annotation: &Annotation<String>) {
        let (block, index) = self.block(node);
        if annotation.is_empty() && block.annotated.binary_search(&(index as u8)).is_err() {
            return;
        }
        let (packed, (block, index)) = (annotation.pack(), self.block_mut(node));
        let rank = block.annotated.binary_search(&(index as u8)).unwrap_or_else(|rank| {
            block.annotated.insert(rank, index as u8);
            block.ends.insert(rank, block.start_of(rank) as u32);
            rank
        });
        let old = block.start_of(rank)..block.start_of(rank + 1);
        for end in &mut block.ends[rank..] {
            *end = *end - old.len() as u32 + packed.len() as u32;
        }
        block.text.replace_range(old, &packed);
    }

    /// Returns the cell that remembers a node's position.
    pub fn replayed(&self, node: NodeId) -> &OnceCell<Replayed> {
        let (block, index) = self.block(node);
        &block.replayed.get_or_init(|| vec![OnceCell::new(); BLOCK_SIZE])[index]
    }

    fn last_child(&self, node: NodeId) -> Option<NodeId> {
        Some(self.link(node, LAST_CHILD)).filter(|&it| it != ROOT)
    }

    #[inline]
    fn link(&self, node: NodeId, field: Field) -> NodeId {
        NodeId(self.get(node, field))
    }

    #[inline]
    fn get(&self, node: NodeId, field: Field) -> u32 {
        let (block, index) = self.block(node);
        field.word(&block.nodes[index]) >> field.shift & field.mask
    }

    #[inline]
    fn set(&mut self, node: NodeId, field: Field, value: u32) {
        debug_assert!(value <= field.mask);
        let (block, index) = self.block_mut(node);
        let (bytes, at) = (&mut block.nodes[index], field.byte);
        let word = field.word(bytes) & !(field.mask << field.shift) | value << field.shift;
        [bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]] = word.to_le_bytes();
    }

    fn block(&self, NodeId(index): NodeId) -> (&Block, usize) {
        (&self.0[index as usize / BLOCK_SIZE], index as usize % BLOCK_SIZE)
    }

    fn block_mut(&mut self, NodeId(index): NodeId) -> (&mut Block, usize) {
        (Rc::make_mut(&mut self.0[index as usize / BLOCK_SIZE]), index as usize % BLOCK_SIZE)
    }
}

impl Block {
    fn start_of(&self, rank: usize) -> usize {
        rank.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }
}

impl Field {
    const fn new(first_bit: u32, width: u32) -> Field {
        let byte = if first_bit < 48 { first_bit / 8 } else { 6 };
        Field { byte: byte as usize, shift: first_bit - 8 * byte, mask: (1 << width) - 1 }
    }

    fn word(self, bytes: &[u8; 10]) -> u32 {
        let at = self.byte;
        u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
    }
}
