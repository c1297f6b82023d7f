-- Trinkets that change as the run goes on: most grow, and some wear out.
local items = require("items")

trinket {
  id = "avalanche",
  text = "+{mult} mult. Gains {growth} in every drop with {need} hits or more.",
  icon = "falling-rocks",
  color = "#d6ecff",
  tags = { "growth", "blast" },
  params = { growth = 1, need = 22 },
  state = { mult = 1 },
  on_drop_end = function(self, event)
    if event.hits >= self.need then self.mult = self.mult + self.growth end
    game.add_mult(self.mult)
  end,
}

trinket {
  id = "bonsai",
  text = "+{points} points for every hit. Gains {growth} after every round.",
  icon = "bonsai-tree",
  color = "#5fcf80",
  rarity = "uncommon",
  tags = { "growth" },
  params = { growth = 2 },
  state = { points = 8 },
  on_peg_hit = function(self) game.add_points(self.points) end,
  on_round_end = function(self) self.points = self.points + self.growth end,
}

trinket {
  id = "ice_lolly",
  text = "+{mult} mult. Melts by {melt} after every drop.",
  icon = "ice-pop",
  color = "#8ff0ff",
  params = { melt = 0.5 },
  state = { mult = 12 },
  on_drop_end = function(self) game.add_mult(self.mult) end,
  on_drop_scored = function(self)
    self.mult = self.mult - self.melt
    if self.mult <= 0 then items.expire("Melted!") end
  end,
}

trinket {
  id = "heirloom_vase",
  text = "+{mult} mult. It has a {chance%} chance to break after a round, but it can be mended.",
  icon = "porcelain-vase",
  color = "#9ac4ff",
  tags = { "luck" },
  params = { mult = 6, chance = 0.15 },
  on_drop_end = function(self) game.add_mult(self.mult) end,
  on_round_end = function(self)
    if not game.chance(self.chance) then return end
    game.set_flag("vase_broke", true)
    items.expire("Smashed!")
  end,
}

trinket {
  id = "mended_vase",
  text = "×{mult} mult. It is for sale only after an Heirloom Vase has broken.",
  icon = "broken-pottery",
  color = "#ffd98a",
  needs = "vase_broke",
  params = { mult = 2.5 },
  on_drop_end = function(self) game.times_mult(self.mult) end,
}

trinket {
  id = "cuckoo",
  text = "×{mult} mult. After a boss round, it eats the next trinket, if common, and gains {growth}.",
  icon = "cuckoo-clock",
  color = "#c98d6b",
  rarity = "rare",
  tags = { "growth" },
  params = { growth = 1 },
  state = { mult = 1.5 },
  on_drop_end = function(self) game.times_mult(self.mult) end,
  on_round_end = function(self)
    local prey = game.me().right
    if not (game.boss() and prey and prey.def.rarity == "common") then return end
    self.mult = self.mult + self.growth
    game.say("Gulp!")
    game.destroy(prey)
  end,
}

trinket {
  id = "trophy_wall",
  text = "×{mult} mult. Gains {growth} for every boss that you beat.",
  icon = "stag-head",
  color = "#d9a066",
  rarity = "uncommon",
  tags = { "growth" },
  params = { growth = 0.25 },
  state = { mult = 1.5 },
  on_drop_end = function(self) game.times_mult(self.mult) end,
  on_round_end = function(self) self.mult = self.mult + (game.boss() and self.growth or 0) end,
}

trinket {
  id = "early_bird",
  text = "+{mult} mult. Gains {growth} for every drop that a round leaves unused.",
  icon = "sparrow",
  color = "#ffb38a",
  tags = { "growth" },
  params = { growth = 0.25 },
  state = { mult = 2 },
  on_drop_end = function(self) game.add_mult(self.mult) end,
  on_round_end = function(self) self.mult = self.mult + self.growth * game.round().drops_left end,
}

trinket {
  id = "bindle",
  text = "×{mult} mult. Gains {growth} whenever you skip a round.",
  icon = "bindle",
  color = "#e07a6b",
  rarity = "uncommon",
  params = { growth = 0.5 },
  state = { mult = 1.5 },
  on_skip = function(self) self.mult = self.mult + self.growth end,
  on_drop_end = function(self) game.times_mult(self.mult) end,
}

trinket {
  id = "espresso",
  text = "Each peg that a ball lights scores twice, for {drops} more drops.",
  icon = "coffee-cup",
  color = "#b5835a",
  rarity = "uncommon",
  state = { drops = 12 },
  on_peg_hit = function(_, event)
    if event.cause == "ball" then game.retrigger() end
  end,
  on_drop_scored = function(self)
    self.drops = self.drops - 1
    if self.drops <= 0 then items.expire("Empty!") end
  end,
}

trinket {
  id = "beanstalk",
  text = "×{mult} mult. Gains {growth} after every drop.",
  icon = "beanstalk",
  color = "#4fd66b",
  rarity = "legendary",
  tags = { "growth" },
  params = { growth = 0.05 },
  state = { mult = 1.5 },
  on_drop_end = function(self) game.times_mult(self.mult) end,
  on_drop_scored = function(self) self.mult = self.mult + self.growth end,
}
