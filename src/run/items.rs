//! Items: every source of hooks that is not on the board, from the mode to the trinkets.

use super::{Run, limits};
use crate::hook::{Def, Id, ItemRef, Kind, Object, Table, is_default};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// One copy of a definition, with its own state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub uid: ItemRef,
    pub id: Id,
    pub kind: Kind,
    /// The state fields that it has written. The others have their declared values.
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    pub state: Table,
    /// What scripts have added to its selling price.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: i64,
    /// For a ball: whether it has been launched since the bag was last full.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: bool,
    /// For a ball: whether it goes after one drop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lent: bool,
}

impl Run {
    /// The items of one kind, in call order.
    pub fn items_of(&self, kind: Kind) -> &[Item] {
        &self.items[self.span(kind)]
    }

    /// From left to right.
    pub fn trinkets(&self) -> &[Item] {
        self.items_of(Kind::Trinket)
    }

    /// In the order in which they come to hand.
    pub fn bag(&self) -> &[Item] {
        self.items_of(Kind::Ball)
    }

    pub fn item(&self, uid: ItemRef) -> Option<&Item> {
        self.items.iter().find(|item| item.uid == uid)
    }

    pub(super) fn item_mut(&mut self, uid: ItemRef) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.uid == uid)
    }

    /// An item's place among its kind, from 0.
    pub fn slot(&self, uid: ItemRef) -> Option<usize> {
        self.items_of(self.item(uid)?.kind).iter().position(|item| item.uid == uid)
    }

    pub fn has_room_for(&self, kind: Kind) -> bool {
        self.items.len() < limits::ITEMS
            && (kind != Kind::Trinket || (self.trinkets().len() as i64) < self.rules.slots)
    }

    fn span(&self, kind: Kind) -> Range<usize> {
        self.items.partition_point(|item| item.kind < kind)
            ..self.items.partition_point(|item| item.kind <= kind)
    }

    /// Adds an item after the others of its kind.
    pub(super) fn add_item(&mut self, def: &Def) -> &mut Item {
        let (uid, place) = (ItemRef(self.next_item), self.span(def.kind).end);
        self.next_item = (self.next_item + 1).min(Object::MAX_INDEX);
        let (id, kind) = (def.id, def.kind);
        self.items
            .insert(place, Item { uid, id, kind, state: Table::EMPTY, value: 0, spent: false, lent: false });
        &mut self.items[place]
    }

    /// Moves an item to a place among its kind, or as near as there is.
    pub(super) fn move_item(&mut self, uid: ItemRef, slot: usize) {
        if let Some(from) = self.items.iter().position(|item| item.uid == uid) {
            let item = self.items.remove(from);
            let span = self.span(item.kind);
            self.items.insert(span.start + slot.min(span.len()), item);
        }
    }

    /// Between drops: keeps the ball in hand if it is still there, or takes the first unspent one.
    /// A bag with none left is filled again.
    pub(super) fn fill_hand(&mut self) {
        if self.hand.and_then(|uid| self.item(uid)).is_some_and(|ball| !ball.spent) {
            return;
        }
        self.items.retain(|item| !(item.lent && item.spent));
        if self.bag().iter().all(|ball| ball.spent) {
            self.items.iter_mut().for_each(|item| item.spent = false);
        }
        self.hand = self.bag().iter().find(|ball| !ball.spent).map(|ball| ball.uid);
    }
}
