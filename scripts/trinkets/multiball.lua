-- Trinkets that add balls, and those that pay for having many.
local balls = require("balls")

trinket {
  id = "understudy",
  text = "Every launch sends a second, smaller ball at the opposite angle.",
  icon = "drama-masks",
  color = "#ff9de2",
  rarity = "rare",
  tags = { "multiball", "flight" },
  params = { size = 0.7, seconds = 0.6 },
  on_launch = function(self) game.after(self.seconds) end,
  on_timer = function(self)
    local angle, speed = math.rad(game.drop().angle), game.rules().launch_speed
    game.add_ball { vx = -math.sin(angle) * speed, vy = math.cos(angle) * speed, size = self.size }
  end,
}

trinket {
  id = "amoeba",
  text = "The ball splits in two at hit number {hit}.",
  icon = "transparent-slime",
  color = "#8ff0a4",
  tags = { "multiball", "flight" },
  params = { hit = 4 },
  on_peg_hit = function(self, event)
    if event.hits == self.hit then balls.split(event.ball) end
  end,
}

trinket {
  id = "juggling_clubs",
  text = "Every hit gives +{mult} mult for each ball in flight.",
  icon = "juggling-clubs",
  color = "#ff7ad9",
  rarity = "uncommon",
  tags = { "multiball" },
  params = { mult = 0.25 },
  on_peg_hit = function(self) game.add_mult(self.mult * #game.balls()) end,
}

trinket {
  id = "head_count",
  text = "×{mult} mult, and {each} more for each extra ball that the drop has had.",
  icon = "meeple-group",
  color = "#ffa3b8",
  rarity = "uncommon",
  tags = { "multiball" },
  params = { mult = 1.5, each = 0.5 },
  on_drop_end = function(self) game.times_mult(self.mult + self.each * (game.drop().balls - 1)) end,
}

trinket {
  id = "dumbwaiter",
  text = "Once a drop, a ball that lands in anything but a Jackpot falls again from the top.",
  icon = "elevator",
  color = "#9ad0ff",
  rarity = "rare",
  tags = { "multiball", "flight" },
  state = { used = false },
  on_launch = function(self) self.used = false end,
  on_bucket = function(self, event)
    if self.used or event.bucket.kind == "jackpot" or not event.ball.gone then return end
    self.used = true
    balls.to_top(event.ball)
  end,
}

trinket {
  id = "pinata",
  name = "Piñata",
  text = "When a ball touches a Bullseye, {count} small ball spills out.",
  icon = "pinata",
  color = "#ff6bd6",
  rarity = "uncommon",
  tags = { "multiball", "precision", "flight" },
  params = { count = 1 },
  on_peg_hit = function(self, event)
    if event.cause == "ball" and event.peg:is("bullseye") then balls.spray(event.ball, self.count, 0.6) end
  end,
}

trinket {
  id = "beehive",
  text = "+{points} points. Gains {growth} for every ball that lands.",
  icon = "beehive",
  color = "#ffc94d",
  tags = { "multiball", "growth" },
  params = { growth = 6 },
  state = { points = 50 },
  on_bucket = function(self) self.points = self.points + self.growth end,
  on_drop_end = function(self) game.add_points(self.points) end,
}

trinket {
  id = "hailstorm",
  text = "In the last {drops} drops of a round, {count} more balls fall from the sky.",
  icon = "snowing",
  color = "#c4e8ff",
  rarity = "uncommon",
  tags = { "multiball", "flight" },
  params = { drops = 2, count = 3 },
  on_launch = function(self)
    for place = 1, game.round().drops_left < self.drops and self.count or 0 do
      game.add_ball { x = (place - (self.count + 1) / 2) * 170, y = 20, vx = 15, vy = -300, size = 0.7 }
    end
  end,
}

trinket {
  id = "doorman",
  text = "+{mult} mult for every ball that lands in anything but a Tray.",
  icon = "door-ring-handle",
  color = "#e86a5f",
  tags = { "multiball", "flight" },
  params = { mult = 5 },
  on_bucket = function(self, event)
    if event.bucket.kind ~= "tray" then game.add_mult(self.mult) end
  end,
}
