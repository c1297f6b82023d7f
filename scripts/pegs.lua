peg {
  id = "plain",
  order = 0,
  color = "#4f9dff",
  text = "+{points} points.",
  params = { points = 10 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

peg {
  id = "ruby",
  color = "#ff4d5e",
  symbol = "health-normal",
  text = "+{mult} mult, or +{first} mult as the first hit.",
  params = { mult = 1, first = 3 },
  on_peg_hit = function(self, event) game.add_mult(event.hits == 1 and self.first or self.mult) end,
}

peg {
  id = "bullseye",
  color = "#c86bff",
  symbol = "archery-target",
  text = "+{points} points. ×{mult} mult as the first hit.",
  params = { points = 40, mult = 3 },
  on_peg_hit = function(self, event)
    game.add_points(self.points)
    if event.hits == 1 then game.times_mult(self.mult) end
  end,
}

peg {
  id = "gold",
  color = "#ffc53d",
  symbol = "round-star",
  text = "+{points} points and ${money}.",
  params = { points = 10, money = 1 },
  on_peg_hit = function(self)
    game.add_points(self.points)
    game.add_money(self.money)
  end,
}

peg {
  id = "refresh",
  color = "#3ddc84",
  symbol = "cycle",
  text = "Brings back every popped peg.",
  on_peg_hit = function()
    for _, peg in ipairs(game.pegs { status = "popped" }) do
      game.restore_peg(peg)
    end
  end,
}
