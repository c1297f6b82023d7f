-- Trinkets that make money, and those that turn it into score.
local pegs = require("pegs")

trinket {
  id = "piggy_bank",
  text = "Sells for ${growth} more after every round. +{points} points for each $1 that it has gained.",
  icon = "piggy-bank",
  color = "#ffa3c4",
  tags = { "economy", "growth" },
  params = { growth = 2, points = 20 },
  on_round_end = function(self) game.add_value(game.me(), self.growth) end,
  on_drop_end = function(self) game.add_points(self.points * game.me().value) end,
}

trinket {
  id = "abacus",
  text = "+1 mult for every ${per} that you have.",
  icon = "abacus",
  color = "#e0a96d",
  rarity = "uncommon",
  tags = { "economy" },
  params = { per = 3 },
  on_drop_end = function(self) game.add_mult(math.max(game.money(), 0) // self.per) end,
}

trinket {
  id = "bar_tab",
  text = "You can go ${debt} into debt. +{mult} mult while you have less than ${below}.",
  icon = "beer-stein",
  color = "#f0b35c",
  tags = { "economy" },
  params = { debt = 15, mult = 5, below = 10 },
  rules = function(self, rules) rules.debt = rules.debt + self.debt end,
  on_drop_end = function(self)
    if game.money() < self.below then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "loyalty_card",
  text = "The first reroll in every shop is free, and trinkets cost ${less} less.",
  icon = "swipe-card",
  color = "#6fe0b0",
  tags = { "economy" },
  params = { less = 2 },
  price = function(self, event)
    if event.deal == "reroll" and event.rerolls == 0 then return 0 end
    if event.deal == "buy" and event.def.kind == "trinket" then return event.price - self.less end
  end,
}

trinket {
  id = "fools_gold",
  name = "Fool's Gold",
  text = "Rubies count as Gold. Gold pegs give +{points} points.",
  icon = "gold-stack",
  color = "#e6c84f",
  tags = { "economy", "gems" },
  params = { points = 80 },
  rules = function(_, rules) rules:count_as("ruby", "gold") end,
  on_peg_hit = function(self, event)
    if event.peg:is("gold") then game.add_points(self.points) end
  end,
}

trinket {
  id = "dowsing_rod",
  text = "Unlit Gold pegs pull the ball in. Every board has {count} more.",
  icon = "water-diviner-stick",
  color = "#d9b36b",
  tags = { "economy", "flight" },
  params = { count = 4, strength = 2500, reach = 100 },
  on_round_start = function(self) pegs.sprinkle("gold", self.count) end,
  rules = function(self, rules) rules:attract("gold", self.strength, self.reach) end,
}

trinket {
  id = "nest_egg",
  text = "After every round, $1 for every ${per} that you have, up to ${most}, and ${money} besides.",
  icon = "nest-eggs",
  color = "#ffe3a3",
  tags = { "economy" },
  params = { per = 5, most = 5, money = 3 },
  on_round_end = function(self)
    game.add_money(self.money + math.min(math.max(game.money(), 0) // self.per, self.most))
  end,
}

trinket {
  id = "royal_seal",
  text = "×{mult} mult for each of the first {most} Gold pegs that are lit.",
  icon = "imperial-crown",
  color = "#ffc53d",
  rarity = "uncommon",
  tags = { "economy", "flight" },
  params = { mult = 2, most = 3 },
  on_drop_end = function(self)
    game.times_mult(self.mult ^ game.count_pegs { kind = "gold", status = "lit", limit = self.most })
  end,
}

trinket {
  id = "window_shopper",
  text = "+{mult} mult. Gains {growth} at every reroll.",
  icon = "shopping-bag",
  color = "#7ed9ff",
  tags = { "economy", "growth" },
  params = { growth = 1 },
  state = { mult = 3 },
  on_reroll = function(self) self.mult = self.mult + self.growth end,
  on_drop_end = function(self) game.add_mult(self.mult) end,
}

trinket {
  id = "gavel",
  text = "×{mult} mult. Gains {growth} whenever you sell a trinket.",
  icon = "gavel",
  color = "#b5835a",
  rarity = "rare",
  tags = { "economy", "growth" },
  params = { growth = 0.2 },
  state = { mult = 1.5 },
  on_sell = function(self, event)
    if event.item.kind == "trinket" then self.mult = self.mult + self.growth end
  end,
  on_drop_end = function(self) game.times_mult(self.mult) end,
}

trinket {
  id = "receipt_spike",
  text = "+{points} points. Gains {growth} for every $1 that you pay for something.",
  icon = "stabbed-note",
  color = "#e8e2d0",
  tags = { "economy", "growth" },
  params = { growth = 3 },
  state = { points = 60 },
  on_buy = function(self, event) self.points = self.points + self.growth * event.price end,
  on_drop_end = function(self) game.add_points(self.points) end,
}

trinket {
  id = "tip_jar",
  text = "$1 for every {per} hits in a drop, up to ${most}.",
  icon = "mason-jar",
  color = "#a8e6cf",
  tags = { "economy", "blast" },
  params = { per = 8, most = 4 },
  on_drop_end = function(self, event) game.add_money(math.min(event.hits // self.per, self.most)) end,
}

trinket {
  id = "wishing_well",
  text = "A ball that lands in a Jackpot pays ${money} and gives +{points} points.",
  icon = "well",
  color = "#7fb4d9",
  tags = { "economy", "flight" },
  params = { money = 4, points = 400 },
  on_bucket = function(self, event)
    if event.bucket.kind ~= "jackpot" then return end
    game.add_money(self.money)
    game.add_points(self.points)
  end,
}

trinket {
  id = "coin_slot",
  text = "Takes ${money} from you at the end of each drop, if you have it, for ×{mult} mult.",
  icon = "vending-machine",
  color = "#ff8f6b",
  rarity = "uncommon",
  tags = { "economy" },
  params = { money = 1, mult = 3 },
  on_drop_end = function(self)
    if game.money() < self.money then return end
    game.add_money(-self.money)
    game.times_mult(self.mult)
  end,
}

trinket {
  id = "dragons_hoard",
  name = "Dragon's Hoard",
  text = "×{mult} mult, and {each} more for every $1 that you have.",
  icon = "spiked-dragon-head",
  color = "#ff5c3d",
  rarity = "legendary",
  tags = { "economy" },
  params = { mult = 1.5, each = 0.06 },
  on_drop_end = function(self) game.times_mult(self.mult + self.each * math.max(game.money(), 0)) end,
}
