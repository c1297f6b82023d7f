-- Perks: bought once, kept for the run, and they take no slot.
local buckets = require("buckets")
local pegs = require("pegs")

perk {
  id = "top_shelf",
  text = "+{slots} trinket slot.",
  icon = "bookshelf",
  color = "#c98d4b",
  rarity = "rare",
  cost = 16,
  min_ante = 2,
  params = { slots = 1 },
  rules = function(self, rules) rules.slots = rules.slots + self.slots end,
}

perk {
  id = "deep_pockets",
  text = "+{drops} drop in every round.",
  icon = "pouch-with-beads",
  color = "#7fb4ff",
  rarity = "uncommon",
  cost = 12,
  params = { drops = 1 },
  rules = function(self, rules) rules.drops = rules.drops + self.drops end,
}

perk {
  id = "savings_bond",
  text = "Interest can be ${more} higher.",
  icon = "bank",
  color = "#ffd76a",
  cost = 6,
  params = { more = 5 },
  rules = function(self, rules) rules.interest_cap = rules.interest_cap + self.more end,
}

perk {
  id = "back_room",
  text = "The shop offers {offers} more trinket.",
  icon = "secret-door",
  color = "#b48cff",
  cost = 6,
  params = { offers = 1 },
  rules = function(self, rules) rules.offers = rules.offers + self.offers end,
}

perk {
  id = "regular",
  text = "Rerolls cost ${less} less.",
  icon = "shaking-hands",
  color = "#6fe0b0",
  cost = 5,
  params = { less = 2 },
  price = function(self, event) return event.deal == "reroll" and event.price - self.less or nil end,
}

perk {
  id = "wholesale",
  text = "Balls and upgrades cost half as much.",
  icon = "wooden-crate",
  color = "#e0a96d",
  cost = 7,
  price = function(_, event)
    local kind = event.deal == "buy" and event.def.kind
    if kind == "ball" or kind == "upgrade" then return (event.price + 1) // 2 end
  end,
}

perk {
  id = "surveyor",
  text = "The guide reaches {pegs} peg further.",
  icon = "sextant",
  color = "#8fd8ff",
  cost = 6,
  params = { pegs = 1 },
  rules = function(self, rules) rules.guide_pegs = rules.guide_pegs + self.pegs end,
}

perk {
  id = "catcher",
  text = "Every board has a Free Ball cup.",
  icon = "baseball-glove",
  color = "#3ddc84",
  cost = 6,
  on_round_start = function()
    if game.count_pegs { kind = "cup" } == 0 then buckets.add_cup() end
  end,
}

perk {
  id = "high_roller",
  text = "Every Tray is a Jackpot.",
  icon = "jewel-crown",
  color = "#ff6b7a",
  rarity = "uncommon",
  cost = 9,
  on_round_start = function()
    for _, bucket in ipairs(buckets.of("tray")) do
      game.convert_bucket(bucket, "jackpot")
    end
  end,
}

perk {
  id = "groundskeeper",
  text = "After each drop, the {count} highest popped pegs come back.",
  icon = "watering-can",
  color = "#7ed957",
  rarity = "uncommon",
  cost = 9,
  params = { count = 4 },
  on_drop_scored = function(self) pegs.restore(self.count) end,
}

perk {
  id = "inside_word",
  text = "Boss rounds need {percent}% less score.",
  icon = "spy",
  color = "#9aa3c7",
  cost = 8,
  params = { percent = 20 },
  rules = function(self, rules)
    if game.round().boss then rules.target = rules.target * (1 - self.percent / 100) end
  end,
}

perk {
  id = "warranty",
  text = "Trinkets sell for ${more} more.",
  icon = "wax-seal",
  color = "#e86a5f",
  cost = 4,
  params = { more = 2 },
  price = function(self, event)
    if event.deal == "sell" and event.def.kind == "trinket" then return event.price + self.more end
  end,
}
