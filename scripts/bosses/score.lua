-- Bosses that go for the score, the money or the trinkets.
local pegs = require("pegs")

boss {
  id = "tollkeeper",
  text = "Every {every}th hit costs ${money}, while you have any.",
  icon = "pay-money",
  color = "#ffc53d",
  params = { every = 8, money = 1 },
  on_peg_hit = function(self, event)
    if event.hits % self.every == 0 and game.money() >= self.money then game.add_money(-self.money) end
  end,
}

boss {
  id = "duelist",
  text = "You get one drop, and the target is {percent}% of the usual.",
  icon = "fencer",
  color = "#e8e2f5",
  min_ante = 2,
  params = { percent = 10 },
  rules = function(self, rules) rules.target = rules.target * self.percent / 100 end,
  on_round_start = function() game.add_drops(1 - game.round().drops_left) end,
}

boss {
  id = "trickster",
  text = "Your trinkets are shuffled at every launch.",
  icon = "jester-hat",
  color = "#ff7ad9",
  min_ante = 2,
  on_launch = function()
    for slot, item in ipairs(game.shuffle(game.trinkets())) do
      game.move_trinket(item, slot)
    end
  end,
}

boss {
  id = "jailer",
  text = "Your first trinket is locked away until a first hit on a Bullseye frees it.",
  icon = "keyring",
  color = "#8f9bb8",
  min_ante = 3,
  state = { prisoner = false },
  on_round_start = function(self) self.prisoner = game.trinkets()[1] and game.trinkets()[1].uid or false end,
  rules = function(self, rules)
    local item = self.prisoner and game.item(self.prisoner)
    if item then rules:disable(item) end
  end,
  on_peg_hit = function(self, event)
    if not (self.prisoner and event.hits == 1 and event.peg:is("bullseye")) then return end
    self.prisoner = false
    game.say("Freed!")
  end,
}

boss {
  id = "sandman",
  text = "Every second of flight drains {percent}% of the drop's points.",
  icon = "sands-of-time",
  color = "#e8cf9a",
  params = { percent = 10 },
  on_launch = function() game.after(1) end,
  on_timer = function(self)
    game.add_points(-(game.points() * self.percent // 100))
    game.after(1)
  end,
}

boss {
  id = "snob",
  text = "×{mult} mult if the first hit is a plain peg.",
  icon = "mustache",
  color = "#c8a3ff",
  params = { mult = 0.25 },
  on_drop_end = function(self)
    if pegs.first_is("plain") then game.times_mult(self.mult) end
  end,
}

boss {
  id = "usurer",
  text = "The target grows by {percent}% after every drop that does not reach it.",
  icon = "profit",
  color = "#7ed957",
  params = { percent = 8 },
  state = { factor = 1 },
  rules = function(self, rules) rules.target = rules.target * self.factor end,
  on_drop_scored = function(self)
    if game.round().score < game.round().target then self.factor = self.factor * (1 + self.percent / 100) end
  end,
}
