bucket { id = "tray", color = "#6b7699", text = "No bonus." }

bucket {
  id = "bonus",
  color = "#4f9dff",
  text = "+{points} points.",
  params = { points = 30 },
  on_bucket = function(self) game.add_points(self.points) end,
}

bucket {
  id = "jackpot",
  color = "#ff4d5e",
  text = "×{mult} mult.",
  params = { mult = 1.5 },
  on_bucket = function(self) game.times_mult(self.mult) end,
}
