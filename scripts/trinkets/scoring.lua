trinket {
  id = "tally_stick",
  text = "+{points} points for every hit.",
  params = { points = 5 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

trinket {
  id = "snowball",
  text = "+{bonus} mult. Grows by {growth} after a drop with {need} hits.",
  params = { growth = 1, need = 15 },
  state = { bonus = 0 },
  on_drop_end = function(self, event)
    if event.hits >= self.need then self.bonus = self.bonus + self.growth end
    game.add_mult(self.bonus)
  end,
}
