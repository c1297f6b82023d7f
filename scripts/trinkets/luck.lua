-- Trinkets that roll, and those that bend the odds.
local items = require("items")
local pegs = require("pegs")

trinket {
  id = "rabbits_foot",
  name = "Rabbit's Foot",
  text = "Every chance is {factor} times as likely. Every board has {count} more Clover pegs.",
  icon = "rabbit",
  color = "#f5e9dc",
  rarity = "uncommon",
  tags = { "luck" },
  params = { factor = 2, count = 5 },
  rules = function(self, rules) rules.odds = rules.odds * self.factor end,
  on_round_start = function(self) pegs.sprinkle("clover", self.count) end,
}

trinket {
  id = "scratch_card",
  text = "Every hit has a {chance%} chance of +{mult} mult.",
  icon = "card-random",
  color = "#c4f06b",
  tags = { "luck" },
  params = { chance = 0.15, mult = 2 },
  on_peg_hit = function(self)
    if game.chance(self.chance) then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "horseshoe",
  text = "+{points} points. Gains {growth} whenever any chance comes true.",
  icon = "horseshoe",
  color = "#b8c2d9",
  tags = { "luck", "growth" },
  params = { growth = 6 },
  state = { points = 180 },
  on_luck = function(self) self.points = self.points + self.growth end,
  on_drop_end = function(self) game.add_points(self.points) end,
}

trinket {
  id = "one_armed_bandit",
  name = "One-Armed Bandit",
  text = "A {chance%} chance of ×{mult} mult.",
  icon = "slot-machine",
  color = "#ff5c7a",
  rarity = "uncommon",
  tags = { "luck" },
  params = { chance = 0.25, mult = 7 },
  on_drop_end = function(self)
    if game.chance(self.chance) then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "skipping_stone",
  text = "Each peg that a ball lights has a {chance%} chance to score again.",
  icon = "stone-stack",
  color = "#9ab8c9",
  tags = { "luck" },
  params = { chance = 0.4 },
  on_peg_hit = function(self, event)
    if event.cause == "ball" and game.chance(self.chance) then game.retrigger() end
  end,
}

trinket {
  id = "magic_hat",
  text = "When a round starts, it makes a random common trinket, if a slot is free.",
  icon = "magic-hat",
  color = "#a58cff",
  rarity = "uncommon",
  tags = { "luck", "economy" },
  on_round_start = function() items.give_new("trinket", "common") end,
}

trinket {
  id = "gumball_machine",
  text = "Lends you a random ball, of a kind that you do not own, after every drop.",
  icon = "jelly-beans",
  color = "#ff8fd0",
  rarity = "uncommon",
  tags = { "luck", "flight" },
  on_drop_scored = function()
    local kind = items.pick_new("ball")
    if kind and game.round().score < game.round().target then game.set_next_ball(kind) end
  end,
}

trinket {
  id = "fortune_cookie",
  text = "Every wall hit and landing has a {chance%} chance of +{points} points.",
  icon = "cookie",
  color = "#f0c98a",
  tags = { "luck", "bank", "flight" },
  params = { chance = 0.3, points = 350 },
  on_wall_hit = function(self)
    if game.chance(self.chance) then game.add_points(self.points) end
  end,
  on_bucket = function(self)
    if game.chance(self.chance) then game.add_points(self.points) end
  end,
}
