-- Difficulty levels. A run at one level also has all those before it.
local pegs = require("pegs")

difficulty { id = "pine", order = 1, text = "The game as it comes.", icon = "pine-tree", color = "#7ed957" }

difficulty {
  id = "oak",
  order = 2,
  text = "Every board has {count} Thorn pegs.",
  icon = "oak-leaf",
  color = "#c98d4b",
  params = { count = 4 },
  on_round_start = function(self) pegs.sprinkle("thorn", self.count) end,
}

difficulty {
  id = "copper",
  order = 3,
  text = "Everything in the shop costs ${more} more.",
  icon = "metal-disc",
  color = "#e08a5a",
  params = { more = 1 },
  price = function(self, event) return event.deal ~= "sell" and event.price + self.more or nil end,
}

difficulty {
  id = "iron",
  order = 4,
  text = "Targets grow {percent}% more with each ante.",
  icon = "metal-bar",
  color = "#9aa3c7",
  params = { percent = 9 },
  rules = function(self, rules)
    rules.target = rules.target * (1 + self.percent / 100) ^ math.min(game.round().ante - 1, 100)
  end,
}

difficulty {
  id = "silver",
  order = 5,
  text = "Winning a round pays ${less} less.",
  icon = "silver-bullet",
  color = "#dfe6f5",
  params = { less = 2 },
  on_round_end = function(self) game.add_money(-self.less, "Silver's cut") end,
}

difficulty {
  id = "diamond",
  order = 6,
  text = "One drop fewer in every round.",
  icon = "cut-diamond",
  color = "#8ff0ff",
  rules = function(_, rules) rules.drops = rules.drops - 1 end,
}
