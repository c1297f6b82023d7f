-- Prizes for skipping a round: perks that no shop sells, and that use themselves up.
local items = require("items")
local pegs = require("pegs")

perk {
  id = "purse",
  text = "${money}, at once.",
  icon = "shiny-purse",
  color = "#ffc53d",
  hidden = true,
  params = { money = 10 },
  on_gain = function(self)
    game.add_money(self.money)
    game.destroy()
  end,
}

perk {
  id = "parcel",
  text = "A random rare trinket, as soon as a round starts with a slot free.",
  icon = "cardboard-box-closed",
  color = "#c86bff",
  hidden = true,
  on_round_start = function()
    if #game.trinkets() >= game.rules().slots then return end
    items.give_new("trinket", "rare")
    game.destroy()
  end,
}

perk {
  id = "ball_pit",
  text = "A random ball and a random upgrade, at once.",
  icon = "ball-pyramid",
  color = "#ff9de2",
  hidden = true,
  on_gain = function()
    items.give_new("ball")
    items.give_new("upgrade")
    game.destroy()
  end,
}

perk {
  id = "good_rest",
  text = "+{drops} drops in the next boss round.",
  icon = "night-sleep",
  color = "#7fb4ff",
  hidden = true,
  params = { drops = 3 },
  on_round_start = function(self)
    if not game.boss() then return end
    game.add_drops(self.drops)
    game.destroy()
  end,
}

perk {
  id = "gold_rush",
  text = "The next board has {count} more Gold pegs.",
  icon = "gold-nuggets",
  color = "#ffd76a",
  hidden = true,
  params = { count = 30 },
  on_round_start = function(self)
    pegs.sprinkle("gold", self.count)
    game.destroy()
  end,
}

perk {
  id = "voucher",
  text = "The next thing that you buy is free.",
  icon = "ticket",
  color = "#6fe0b0",
  hidden = true,
  price = function(_, event) return event.deal == "buy" and 0 or nil end,
  on_buy = function() game.destroy() end,
}
