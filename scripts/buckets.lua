-- The kinds of bucket. Each acts for every ball that lands in it.
local balls = require("balls")
local pegs = require("pegs")

bucket { id = "tray", text = "No bonus.", icon = "paper-tray", symbol = "", color = "#6b7699" }

bucket {
  id = "bonus",
  text = "+{points} points.",
  icon = "present",
  color = "#4f9dff",
  params = { points = 30 },
  on_bucket = function(self) game.add_points(self.points) end,
}

bucket {
  id = "jackpot",
  text = "×{mult} mult.",
  icon = "crown",
  color = "#ff4d5e",
  params = { mult = 1.5 },
  on_bucket = function(self) game.times_mult(self.mult) end,
}

bucket {
  id = "till",
  text = "${money}.",
  icon = "cash",
  symbol = "$",
  color = "#ffc53d",
  params = { money = 1 },
  on_bucket = function(self) game.add_money(self.money) end,
}

bucket {
  id = "geyser",
  text = "Sends the ball back to the top, then becomes a Tray.",
  icon = "water-fountain",
  color = "#5ff2ff",
  on_bucket = function(_, event)
    balls.to_top(event.ball)
    game.convert_bucket(event.bucket, "tray")
  end,
}

bucket {
  id = "nursery",
  text = "Brings back the {count} highest popped pegs.",
  icon = "sprout",
  color = "#3ddc84",
  params = { count = 15 },
  on_bucket = function(self) pegs.restore(self.count) end,
}

bucket {
  id = "pit",
  text = "×{mult} mult.",
  icon = "spiky-pit",
  color = "#7a4a63",
  params = { mult = 0.5 },
  on_bucket = function(self) game.times_mult(self.mult) end,
}
