-- Trinkets that look at the other trinkets, the bag or the boss.
local items = require("items")

trinket {
  id = "parrot",
  text = "Acts as the next trinket.",
  icon = "parrot-head",
  color = "#3ddc84",
  rarity = "rare",
  rules = function(_, rules)
    local right = game.me().right
    if right then rules:copy(right) end
  end,
}

trinket {
  id = "life_ring",
  text = "If you run out of drops with {percent}% of the target, you win the round, and it is used up.",
  icon = "life-buoy",
  color = "#ff7a5c",
  params = { percent = 25 },
  on_round_lost = function(self)
    if game.round().score < game.round().target * self.percent / 100 then return end
    game.win_round()
    items.expire("Saved!")
  end,
}

trinket {
  id = "lullaby",
  text = "Bosses do nothing. ×{mult} mult in their rounds.",
  icon = "lyre",
  color = "#b8c8ff",
  rarity = "rare",
  params = { mult = 2 },
  rules = function(_, rules)
    local boss = game.boss()
    if boss then rules:disable(boss) end
  end,
  on_drop_end = function(self)
    if game.boss() then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "plaster_cast",
  text = "After {rounds} more rounds, it becomes a copy of the next trinket, growth and all.",
  icon = "stone-bust",
  color = "#efe6d8",
  rarity = "uncommon",
  tags = { "growth" },
  state = { rounds = 2 },
  on_round_end = function(self)
    local model = game.me().right
    self.rounds = math.max(self.rounds - 1, 0)
    if self.rounds > 0 or not model then return end
    items.expire("Set!")
    game.duplicate(model)
  end,
}

---The empty frame's factor.
local function emptiness(self)
  return self.mult + self.each * math.max(game.rules().slots - #game.trinkets(), 0)
end

trinket {
  id = "empty_frame",
  text = "×{mult} mult, and {each} more for each empty trinket slot. Now ×{now}.",
  icon = "wood-frame",
  color = "#d9b36b",
  rarity = "uncommon",
  params = { mult = 2, each = 0.5 },
  describe = function(self) return { now = emptiness(self) } end,
  on_drop_end = function(self) game.times_mult(emptiness(self)) end,
}

trinket {
  id = "junk_drawer",
  text = "+{mult} mult for each common trinket that you have, this one included.",
  icon = "toolbox",
  color = "#a3b18a",
  params = { mult = 2.5 },
  on_drop_end = function(self) game.add_mult(self.mult * items.count("common")) end,
}

trinket {
  id = "ball_rack",
  text = "+{points} points for every ball in your bag.",
  icon = "bowling-strike",
  color = "#8fb8ff",
  params = { points = 30 },
  on_drop_end = function(self) game.add_points(self.points * #game.items("ball")) end,
}

trinket {
  id = "old_faithful",
  text = "×{mult} mult with a Marble.",
  icon = "ball-heart",
  color = "#f2f4ff",
  rarity = "uncommon",
  params = { mult = 2 },
  on_drop_end = function(self)
    if game.hand() and game.hand().id == "marble" then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "vow_of_thrift",
  name = "Vow of Thrift",
  text = "×{mult} mult, but you cannot reroll the shop.",
  icon = "prayer-beads",
  color = "#d9a066",
  rarity = "uncommon",
  params = { mult = 1.8 },
  refuse = function(_, event) return event.action == "reroll" and "You took a vow of thrift." or nil end,
  on_drop_end = function(self) game.times_mult(self.mult) end,
}

trinket {
  id = "master_plan",
  text = "×1 mult, and {each} more for every upgrade and perk that you have.",
  icon = "pencil-ruler",
  color = "#6f9dff",
  rarity = "rare",
  tags = { "economy", "growth" },
  params = { each = 0.2 },
  on_drop_end = function(self)
    game.times_mult(1 + self.each * (#game.items("upgrade") + #game.items("perk")))
  end,
}
