//! Stores a game and its variations as a tree. The nodes lie in one vector, so no depth of tree can
//! overflow the stack.

use std::iter::successors;

use super::{Mark, NESTING_LIMIT, Tags};
use crate::rules::{Game, Pit, Position, Setup, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub tags: Tags,
    start: Setup,
    nodes: Vec<Node>,
}

/// The index of a position in a record. The default is the record's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub position: Position,
    /// The parent node, and the move played from it.
    pub from: Option<(NodeId, Pit)>,
    pub ply: u32,
    /// The number written after the move's `+`.
    pub gain: u8,
    pub annotation: Option<Box<Annotation>>,
    /// The first and last children. The first continues this node's line.
    children: Option<[NodeId; 2]>,
    next_sibling: Option<NodeId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Annotation {
    /// The comment before the move, which only a variation's first move has.
    pub preface: String,
    /// The marks, such as `!?` and `$14`, separated by spaces.
    pub marks: String,
    pub comment: String,
}

impl Record {
    pub const START: NodeId = NodeId(0);

    pub fn new(start: Setup) -> Record {
        Record { tags: Tags::default(), start, nodes: vec![Node::new(start.into(), None, 0, 0)] }
    }

    pub fn of(game: &Game) -> Record {
        let mut record = Record::new(*game.start());
        let plies = game.moves().iter().zip(&game.positions()[1..]);
        plies.fold(Record::START, |node, (&pit, &after)| record.add(node, pit, after));
        record
    }

    pub fn start(&self) -> &Setup {
        &self.start
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.node(node).position
    }

    /// Returns the number of plies that lead to a node.
    pub fn ply(&self, node: NodeId) -> usize {
        self.node(node).ply as usize
    }

    /// Returns a node's parent and the move played from it.
    pub fn origin(&self, node: NodeId) -> Option<(NodeId, Pit)> {
        self.node(node).from
    }

    /// Returns the comments on the move that leads to a node or, at the start, on the game.
    pub fn comments(&self, node: NodeId) -> impl Iterator<Item = &str> {
        let annotation = self.node(node).annotation.iter();
        annotation.flat_map(|it| [&*it.preface, &*it.comment]).filter(|it| !it.is_empty())
    }

    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.node(node).annotation.as_ref()?.marks.split(' ').find_map(Mark::parse)
    }

    /// Returns the number of positions, including those of variations.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the nodes that follow a node, its own line first. None follows the end of a game.
    pub fn continuations(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let goes_on = self.position(node).ending().is_none();
        self.children(node).take_while(move |_| goes_on)
    }

    /// Returns the nodes from the start, through this node, to the end of its line.
    pub fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = self.ancestry(node).collect();
        line.reverse();
        line.extend(successors(Some(node), |&it| self.continuations(it).next()).skip(1));
        line
    }

    /// Returns the last node of the main line.
    pub fn end(&self) -> NodeId {
        let line = successors(Some(Record::START), |&it| self.continuations(it).next());
        line.last().unwrap_or_default()
    }

    /// Returns the node at which the path to `node` leaves the main line, if it does.
    pub fn departure(&self, node: NodeId) -> Option<NodeId> {
        let first = self.branchings(node).last()?;
        let (before, _) = self.origin(first)?;
        // A variation that begins with the main line's own move leaves it only after that move.
        let own = self.children(before).next().filter(|&it| self.origin(it) == self.origin(first));
        own.or(Some(before))
    }

    pub fn game_to(&self, node: NodeId) -> Game {
        let moves: Vec<_> = self.ancestry(node).filter_map(|it| self.origin(it)).collect();
        let mut game = Game::new(self.start);
        for &(_, pit) in moves.iter().rev() {
            let replayed = game.play(pit);
            debug_assert!(replayed.is_ok());
        }
        game
    }

    /// Follows a move, adding it if the record lacks it. Returns `None` if the move is illegal, or
    /// would nest variations deeper than can be read back.
    pub fn play(&mut self, from: NodeId, pit: Pit) -> Option<NodeId> {
        let after = self.position(from).play(pit).ok()?;
        let known = self.children(from).find(|&it| self.origin(it) == Some((from, pit)));
        let has_room = self.branchings(from).count() < NESTING_LIMIT;
        known.or_else(|| has_room.then(|| self.add(from, pit, after)))
    }

    /// Works like `play`, but never lengthens the main line: a move after its end goes in a
    /// variation that repeats its last move.
    pub fn vary(&mut self, from: NodeId, pit: Pit) -> Option<NodeId> {
        let Some((before, last)) = self.origin(from).filter(|_| from == self.end()) else {
            return self.play(from, pit);
        };
        self.position(from).check(pit).ok()?;
        let twin =
            self.children(before).skip(1).find(|&it| self.origin(it) == Some((before, last)));
        let twin = twin.unwrap_or_else(|| self.add(before, last, *self.position(from)));
        self.play(twin, pit)
    }

    /// Returns the `Result` tag, or else the final score if the game is over.
    pub fn result(&self) -> Option<String> {
        let end = self.position(self.end());
        let [south, north] = Side::BOTH.map(|side| end.board().score(side));
        let reached = end.ending().map(|_| format!("{south}-{north}"));
        self.tags.get("Result").map(String::from).or(reached)
    }

    pub(super) fn add(&mut self, from: NodeId, pit: Pit, after: Position) -> NodeId {
        let (id, before) = (NodeId(self.nodes.len() as u32), self.node(from));
        let [old, new] = [&before.position, &after].map(|it| it.board().score(pit.side()));
        let (ply, siblings) = (before.ply + 1, before.children);
        self.nodes.push(Node::new(after, Some((from, pit)), ply, new - old));
        self.node_mut(from).children = Some([siblings.map_or(id, |[first, _]| first), id]);
        if let Some([_, last]) = siblings {
            self.node_mut(last).next_sibling = Some(id);
        }
        id
    }

    /// Returns all of a node's children, including moves recorded after the end of the game.
    pub(super) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let first = self.node(node).children.map(|[first, _]| first);
        successors(first, |&child| self.node(child).next_sibling)
    }

    /// Returns the first node of each variation that contains `node`, innermost first.
    fn branchings(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_other = |&it: &NodeId| {
            self.origin(it).is_some_and(|(before, _)| self.children(before).next() != Some(it))
        };
        self.ancestry(node).filter(is_other)
    }

    /// Returns `node`, then its ancestors back to the start.
    pub(super) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&it| Some(self.origin(it)?.0))
    }

    pub(super) fn node(&self, NodeId(index): NodeId) -> &Node {
        &self.nodes[index as usize]
    }

    pub(super) fn node_mut(&mut self, NodeId(index): NodeId) -> &mut Node {
        &mut self.nodes[index as usize]
    }
}

impl Node {
    fn new(position: Position, from: Option<(NodeId, Pit)>, ply: u32, gain: u8) -> Node {
        Node { position, from, ply, gain, annotation: None, children: None, next_sibling: None }
    }
}
