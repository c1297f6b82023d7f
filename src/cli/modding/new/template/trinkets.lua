trinket {
  id = "momentum",
  name = "Momentum",
  text = "+{bonus} points for every hit. Grows by {growth} when a ball meets a wall.",
  icon = "whirlwind",
  rarity = "common",
  params = { growth = 1 }, -- constants, which the Workshop can tune
  state = { bonus = 2 }, -- saved, one for each copy
  on_peg_hit = function(self) game.add_points(self.bonus) end,
  on_wall_hit = function(self) self.bonus = self.bonus + self.growth end,
}
