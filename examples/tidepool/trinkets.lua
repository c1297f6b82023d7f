local wet = require("wet")

trinket {
  id = "spring_tide",
  text = "The lowest {count} pegs start wet. A wet peg gives +{points} points.",
  icon = "moon",
  params = { count = 24, points = 15 },
  on_round_start = function(self)
    wet.soak(game.pegs { x = -400, y = 900, to_x = 400, to_y = 900, limit = self.count })
  end,
  on_peg_hit = function(self, event)
    if wet.is(event.peg) then game.add_points(self.points) end
  end,
}

trinket {
  id = "sea_spray",
  text = "A wall hit wets the {count} nearest pegs. A wet peg gives +{mult} mult.",
  icon = "drop",
  rarity = "uncommon",
  params = { count = 5, mult = 1 },
  on_wall_hit = function(self, event)
    game.flash { shape = "blast", x = event.ball.x, y = event.ball.y, radius = 90, color = "#5fd4ff" }
    wet.soak(game.pegs { x = event.ball.x, y = event.ball.y, limit = self.count })
  end,
  on_peg_hit = function(self, event)
    if wet.is(event.peg) then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "torpedo_ray",
  text = "The first hit wets its peg. Hitting a wet peg shocks the wet pegs near it.",
  icon = "lightning-arc",
  sound = "zap",
  rarity = "rare",
  params = { reach = 70 },
  on_peg_hit = function(self, event)
    local from = event.peg
    if event.hits == 1 then wet.soak { from } end
    if event.hits > 1 and not wet.is(from) then return end
    for _, peg in ipairs(wet.pegs { status = "unlit", x = from.x, y = from.y, within = self.reach }) do
      game.flash { shape = "bolt", x = from.x, y = from.y, to_x = peg.x, to_y = peg.y }
      game.hit_peg(peg)
    end
  end,
}

trinket {
  id = "limpet",
  text = "+{mult} mult. Grows by {growth} each drop, and lets go if it changes slot.",
  icon = "art/limpet.svg",
  params = { growth = 0.5 },
  state = { mult = 0, slot = false },
  on_drop_end = function(self)
    local slot = game.me().slot
    self.mult = (slot == self.slot and self.mult or 0) + self.growth
    self.slot = slot
    game.add_mult(self.mult)
  end,
}

trinket {
  id = "salt_pan",
  text = "When you win a round, ${money} for every {count} wet pegs left (now ${now}).",
  icon = "sun",
  params = { money = 1, count = 4 },
  describe = function(self) return { now = #wet.pegs() // self.count * self.money } end,
  on_round_end = function(self) game.add_money(#wet.pegs() // self.count * self.money) end,
}

-- The base game's Gale brings rain.
patch("gale", {
  on_round_start = function(_, _, replaced)
    replaced()
    wet.soak(game.pegs { x = 0, y = 0, limit = 10 })
  end,
})
