-- Trinkets that pay for the one part of a drop that is all the player's: the aim and the first hit.
local pegs = require("pegs")

trinket {
  id = "spyglass",
  text = "The guide reaches {count} pegs. +{mult} mult for each of the first {count} hits that is not plain.",
  icon = "spyglass",
  color = "#8fd8ff",
  tags = { "precision", "flight" },
  params = { count = 3, mult = 2.5 },
  rules = function(self, rules) rules.guide_pegs = rules.guide_pegs + self.count - 1 end,
  on_peg_hit = function(self, event)
    if event.hits <= self.count and not event.peg:is("plain") then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "carbon_paper",
  text = "The first hit scores {times} more times.",
  icon = "papers",
  color = "#9aa3ff",
  tags = { "precision", "flight" },
  params = { times = 4 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then pegs.repeat_hit(event.peg, self.times) end
  end,
}

trinket {
  id = "long_shot",
  text = "The first hit gives +1 mult for every {per} px that it is below the top.",
  icon = "lob-arrow",
  color = "#6fe0b0",
  tags = { "precision", "flight" },
  params = { per = 70 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then game.add_mult(event.peg.y // self.per) end
  end,
}

trinket {
  id = "wanted_poster",
  text = "×{mult} mult if the first hit is a {kind} peg. The kind changes after every drop.",
  icon = "wanted-reward",
  color = "#e0c08a",
  rarity = "uncommon",
  tags = { "precision", "flight" },
  params = { mult = 3, after = { ruby = "bullseye", bullseye = "gold", gold = "ruby" } },
  state = { kind = "ruby" },
  on_drop_end = function(self)
    if pegs.first_is(self.kind) then game.times_mult(self.mult) end
  end,
  on_drop_scored = function(self) self.kind = self.after[self.kind] end,
}

trinket {
  id = "hot_streak",
  text = "×{mult} mult. Gains {growth} when the first hit is not plain, and goes back to ×1 when it is.",
  icon = "flame",
  color = "#ff8a3d",
  rarity = "rare",
  tags = { "precision", "growth", "flight" },
  params = { growth = 0.3 },
  state = { mult = 1 },
  on_drop_end = function(self, event)
    if event.hits > 0 then self.mult = pegs.first_is("plain") and 1 or self.mult + self.growth end
    game.times_mult(self.mult)
  end,
}

trinket {
  id = "scalpel",
  text = "×{mult} mult if the drop has at most {hits} hits.",
  icon = "scalpel",
  color = "#dfe6f5",
  rarity = "uncommon",
  tags = { "precision", "flight" },
  params = { mult = 4, hits = 14 },
  on_drop_end = function(self, event)
    if event.hits <= self.hits then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "town_crier",
  text = "The first hit gives +{points} points for every peg within {reach} px of it.",
  icon = "megaphone",
  color = "#ffb86b",
  tags = { "precision", "flight" },
  params = { points = 28, reach = 100 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then game.add_points(self.points * pegs.count_near(event.peg, self.reach)) end
  end,
}

trinket {
  id = "plumb_line",
  text = "+{mult} mult if you aim within {degrees}° of straight down.",
  icon = "pendulum-swing",
  color = "#c9b37e",
  tags = { "precision", "flight" },
  params = { mult = 6, degrees = 20 },
  on_launch = function(self, event)
    if math.abs(event.angle) <= self.degrees then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "notched_bow",
  text = "+{mult} mult. Gains {growth} when the first hit is a Bullseye.",
  icon = "pocket-bow",
  color = "#c86bff",
  rarity = "uncommon",
  tags = { "precision", "growth", "flight" },
  params = { growth = 1 },
  state = { mult = 1 },
  on_drop_end = function(self)
    if pegs.first_is("bullseye") then self.mult = self.mult + self.growth end
    game.add_mult(self.mult)
  end,
}

---Moves the treasure map's cross to another peg near the top.
local function bury(self)
  if self.spot and game.peg(self.spot) then game.coat_peg(self.spot) end
  local peg = game.pick(pegs.highest(20))
  self.spot = peg and peg.id or false
  if peg then game.coat_peg(peg, "#ffe08a") end
end

trinket {
  id = "treasure_map",
  text = "One peg is ringed before each drop. ×{mult} mult if the drop lights it.",
  icon = "treasure-map",
  color = "#ffe08a",
  rarity = "uncommon",
  tags = { "precision", "flight" },
  params = { mult = 4 },
  state = { spot = false },
  on_round_start = bury,
  on_drop_scored = bury,
  on_drop_end = function(self)
    local peg = self.spot and game.peg(self.spot)
    if peg and peg.lit then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "seesaw",
  text = "×{mult} mult if you aim to the {side}. The side changes after every drop.",
  icon = "unbalanced",
  color = "#7ed9c4",
  tags = { "precision", "flight" },
  params = { mult = 1.8 },
  state = { side = "left" },
  on_drop_end = function(self)
    if (game.drop().angle < 0) == (self.side == "left") then game.times_mult(self.mult) end
  end,
  on_drop_scored = function(self) self.side = self.side == "left" and "right" or "left" end,
}

trinket {
  id = "laser_sight",
  text = "A beam runs from the launcher through the first hit, and hits every peg on its way.",
  icon = "laser-precision",
  color = "#ff4d8d",
  tags = { "precision", "blast", "flight" },
  on_peg_hit = function(_, event)
    if event.hits > 1 then return end
    local x, y = game.rules().launch_x, game.rules().launch_y
    pegs.beam({ x = x, y = y }, { x = x + (event.peg.x - x) * 8, y = y + (event.peg.y - y) * 8 })
  end,
}

trinket {
  id = "golden_arrow",
  text = "×{mult} mult if the first hit is a Bullseye.",
  icon = "william-tell",
  color = "#ffd24d",
  rarity = "rare",
  tags = { "precision", "flight" },
  params = { mult = 4 },
  on_drop_end = function(self)
    if pegs.first_is("bullseye") then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "bravado",
  text = "×{mult} mult, but there is no aim guide.",
  icon = "sunglasses",
  color = "#ffcf70",
  rarity = "uncommon",
  params = { mult = 4 },
  rules = function(_, rules) rules.guide = false end,
  on_drop_end = function(self) game.times_mult(self.mult) end,
}
