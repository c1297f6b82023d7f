-- The kinds of peg that score. Their hooks run in every preview, so they are kept short.
local balls = require("balls")
local pegs = require("pegs")

peg {
  id = "plain",
  order = 0,
  text = "+{points} points.",
  icon = "plain-circle",
  symbol = "",
  color = "#4f9dff",
  params = { points = 10 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

peg {
  id = "ruby",
  order = 1,
  text = "+{mult} mult, or +{first} mult as the first hit.",
  icon = "rupee",
  symbol = "+",
  color = "#ff4d5e",
  look = "gem",
  params = { mult = 1, first = 3 },
  on_peg_hit = function(self, event) game.add_mult(event.hits == 1 and self.first or self.mult) end,
}

peg {
  id = "bullseye",
  order = 2,
  text = "+{points} points. As the first hit, it ends the drop with +{each} points for every hit.",
  icon = "archery-target",
  color = "#c86bff",
  params = { points = 30, each = 15 },
  on_peg_hit = function(self, event)
    game.add_points(self.points)
    if event.hits == 1 then game.say("Bullseye!") end
  end,
  on_drop_end = function(self, event)
    if game.drop().first_peg == game.my_peg() then game.add_points(self.each * event.hits) end
  end,
}

peg {
  id = "gold",
  order = 3,
  text = "+{points} points and ${money}. It pays once, and comes back plain.",
  icon = "two-coins",
  symbol = "$",
  color = "#ffc53d",
  look = "metal",
  params = { points = 10, money = 1 },
  on_peg_hit = function(self, event)
    game.add_points(self.points)
    if event.cause ~= "retrigger" then game.add_money(self.money) end
  end,
}

peg {
  id = "refresh",
  order = 4,
  text = "+{points} points. Brings back every popped peg.",
  icon = "cycle",
  color = "#3ddc84",
  params = { points = 10 },
  on_peg_hit = function(self)
    game.add_points(self.points)
    pegs.restore()
  end,
}

peg {
  id = "bomb",
  text = "Explodes, hitting every peg within {reach} px.",
  icon = "unlit-bomb",
  color = "#ff8a3d",
  params = { reach = 85 },
  on_peg_hit = function(self, event) pegs.blast(event.peg, self.reach) end,
}

peg {
  id = "spark",
  text = "Throws lightning, which hits the {count} nearest unlit Rubies.",
  icon = "power-lightning",
  color = "#fff066",
  params = { count = 2 },
  on_peg_hit = function(self, event) pegs.zap(event.peg, self.count, "ruby") end,
}

peg {
  id = "prism",
  text = "Fires a beam, which hits every peg that is level with it.",
  icon = "horizontal-flip",
  color = "#5ff2ff",
  look = "gem",
  on_peg_hit = function(_, event) pegs.beam({ x = -400, y = event.peg.y }, { x = 400, y = event.peg.y }) end,
}

peg {
  id = "splitter",
  text = "+{points} points. Splits a ball that touches it in two.",
  icon = "split-arrows",
  symbol = "2",
  color = "#ff7ad9",
  params = { points = 10 },
  on_peg_hit = function(self, event)
    game.add_points(self.points)
    if event.cause == "ball" then balls.split(event.ball) end
  end,
}

peg {
  id = "spring",
  text = "+{points} points, at every touch. It throws the ball off hard, and never pops.",
  icon = "spring",
  color = "#b6f23d",
  scores = "always",
  pops = false,
  bounce = 1.3,
  params = { points = 30 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

peg {
  id = "geode",
  text = "Takes two hits. The second cracks it open for +{points} points.",
  icon = "stone-block",
  color = "#a8957d",
  look = "rock",
  scores = "always",
  pops = false,
  params = { points = 250 },
  state = { cracked = false },
  on_peg_hit = function(self, event)
    if self.cracked then
      game.add_points(self.points)
      game.pop_peg(event.peg)
    end
    self.cracked = not self.cracked
    game.coat_peg(event.peg, self.cracked and "#e0b3ff" or nil)
  end,
}

peg {
  id = "pearl",
  text = "+{points} points. Gains {growth} after each drop that leaves it standing.",
  icon = "oyster-pearl",
  color = "#f5e9ff",
  params = { growth = 50 },
  state = { points = 50 },
  on_peg_hit = function(self) game.add_points(self.points) end,
  on_drop_scored = function(self) self.points = self.points + self.growth end,
}

peg {
  id = "lodestone",
  text = "Pulls balls in, until it is hit. +{points} points.",
  icon = "magnet",
  color = "#8f9bb8",
  look = "metal",
  params = { points = 50, strength = 1500, reach = 100 },
  rules = function(self, rules) rules:attract("lodestone", self.strength, self.reach) end,
  on_peg_hit = function(self) game.add_points(self.points) end,
}

peg {
  id = "bubble",
  text = "+{points} points. Balls pass straight through it.",
  icon = "bubbles",
  color = "#a6e4ff",
  look = "ring",
  solid = false,
  params = { points = 40 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

peg {
  id = "crystal",
  text = "×{mult} mult, once a drop. It is best hit late.",
  icon = "crystal-growth",
  symbol = "×",
  color = "#7dffd6",
  look = "gem",
  params = { mult = 1.4 },
  on_peg_hit = function(self, event)
    if event.cause ~= "retrigger" then game.times_mult(self.mult) end
  end,
}

peg {
  id = "clover",
  text = "+{points} points, and a {chance%} chance of +{mult} mult.",
  icon = "shamrock",
  color = "#1fae5b",
  params = { points = 10, chance = 0.3, mult = 8 },
  on_peg_hit = function(self)
    game.add_points(self.points)
    if game.chance(self.chance) then game.add_mult(self.mult) end
  end,
}

peg {
  id = "chime",
  text = "An echo, which scores the drop's first peg {times} more times.",
  icon = "ringing-bell",
  color = "#e8b27d",
  look = "metal",
  params = { times = 2 },
  on_peg_hit = function(self) pegs.repeat_hit(game.drop().first_peg, self.times) end,
}

peg {
  id = "thorn",
  text = "Costs points. It takes {percent}% of the drop's points so far.",
  icon = "spikeball",
  color = "#b8668f",
  params = { percent = 25 },
  on_peg_hit = function(self) game.add_points(-(game.points() * self.percent // 100)) end,
}
