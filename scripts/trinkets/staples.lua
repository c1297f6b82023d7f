-- Trinkets that suit any build: plain sums, and the timing of a round.

trinket {
  id = "tally_stick",
  text = "+{points} points for every hit.",
  icon = "tally-mark-5",
  color = "#7fb4ff",
  tags = { "bench" },
  params = { points = 15 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

trinket {
  id = "whetstone",
  text = "+{mult} mult for every hit.",
  icon = "stone-wheel",
  color = "#ff8a8a",
  tags = { "blast", "bench" },
  params = { mult = 0.25 },
  on_peg_hit = function(self) game.add_mult(self.mult) end,
}

trinket {
  id = "staircase",
  text = "Each hit gives {step} points more than the last, from +{step} up to +{most}.",
  icon = "3d-stairs",
  color = "#9ad0c2",
  tags = { "blast", "multiball", "bench" },
  params = { step = 2, most = 40 },
  on_peg_hit = function(self, event) game.add_points(math.min(self.step * event.hits, self.most)) end,
}

trinket {
  id = "odd_boot",
  text = "×{mult} mult if the drop has an odd number of hits.",
  icon = "rubber-boot",
  color = "#f5d547",
  params = { mult = 2.5 },
  on_drop_end = function(self, event)
    if event.hits % 2 == 1 then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "flying_start",
  text = "×{mult} mult in the first drop of a round.",
  icon = "checkered-flag",
  color = "#c9c2b8",
  rarity = "uncommon",
  params = { mult = 4 },
  on_drop_end = function(self)
    if game.round().drops_used == 1 then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "crescendo",
  text = "×1 mult, and {each} more for every earlier drop in the round.",
  icon = "musical-notes",
  color = "#ff9de2",
  rarity = "uncommon",
  params = { each = 0.5 },
  on_drop_end = function(self) game.times_mult(1 + self.each * (game.round().drops_used - 1)) end,
}

trinket {
  id = "spare_marbles",
  text = "+{drops} drops in every round.",
  icon = "swap-bag",
  color = "#d6c8ff",
  rarity = "uncommon",
  params = { drops = 2 },
  rules = function(self, rules) rules.drops = rules.drops + self.drops end,
}

trinket {
  id = "leftovers",
  text = "A drop starts with {percent}% of the points of the one before it. Now {points}.",
  icon = "opened-food-can",
  color = "#c9b37e",
  params = { percent = 50 },
  state = { points = 0 },
  on_launch = function(self) game.add_points(self.points) end,
  on_drop_scored = function(self) self.points = game.points() * self.percent // 100 end,
}

trinket {
  id = "balance_scales",
  text = "+1 mult for every {per} points.",
  icon = "scales",
  color = "#e6cf8a",
  rarity = "uncommon",
  params = { per = 100 },
  on_drop_end = function(self) game.add_mult(math.max(game.points(), 0) // self.per) end,
}

trinket {
  id = "underdog",
  text = "×{mult} mult while the round's score is under {percent}% of its target.",
  icon = "sitting-dog",
  color = "#d9b38c",
  params = { mult = 2, percent = 30 },
  on_drop_end = function(self)
    if game.round().score < game.round().target * self.percent / 100 then game.times_mult(self.mult) end
  end,
}
