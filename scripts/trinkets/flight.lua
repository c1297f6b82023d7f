-- Trinkets that change how the ball flies, or pay for how it does.
local balls = require("balls")
local buckets = require("buckets")

trinket {
  id = "parachute",
  text = "Gravity is {percent}% weaker. +{points} points for each whole second in flight.",
  icon = "parachute",
  color = "#ffd1a3",
  tags = { "flight" },
  params = { percent = 30, points = 30 },
  rules = function(self, rules) rules.gravity = rules.gravity * (1 - self.percent / 100) end,
  on_drop_end = function(self) game.add_points(game.drop().seconds // 1 * self.points) end,
}

trinket {
  id = "darning_needle",
  text = "Balls pass through their first {count} pegs. +{mult} mult.",
  icon = "sewing-needle",
  color = "#c9d2e3",
  tags = { "precision", "flight" },
  params = { count = 2, mult = 4 },
  rules = function(self, rules) rules.pierce = rules.pierce + self.count end,
  on_launch = function(self) game.add_mult(self.mult) end,
}

trinket {
  id = "pogo_stick",
  text = "Once a drop, a hit near the bottom kicks the ball high into the air, for ×{mult} mult.",
  icon = "kangaroo",
  color = "#ffb86b",
  tags = { "flight" },
  params = { mult = 1.6, below = 660, speed = 1000 },
  state = { used = false },
  on_launch = function(self) self.used = false end,
  on_peg_hit = function(self, event)
    if self.used or event.cause ~= "ball" or event.ball.y < self.below then return end
    self.used = true
    game.times_mult(self.mult)
    game.change_ball(event.ball, { vy = -self.speed })
  end,
}

trinket {
  id = "plughole",
  text = "Jackpots pull balls in. ×{mult} mult if any lands in one.",
  icon = "sink",
  color = "#6fc7ff",
  rarity = "uncommon",
  tags = { "multiball", "flight" },
  params = { mult = 3.5, strength = 2200, reach = 300 },
  state = { sunk = false },
  rules = function(self, rules)
    for _, bucket in ipairs(buckets.of("jackpot")) do
      rules:magnet { x = bucket.x, y = 900, strength = self.strength, radius = self.reach }
    end
  end,
  on_bucket = function(self, event) self.sunk = self.sunk or event.bucket.kind == "jackpot" end,
  on_drop_end = function(self)
    if self.sunk then game.times_mult(self.mult) end
    self.sunk = false
  end,
}

trinket {
  id = "diving_bell",
  text = "Every hit gives +1 point for every {per} px of its depth.",
  icon = "diving-helmet",
  color = "#4fb8c9",
  tags = { "flight", "bench" },
  params = { per = 30 },
  on_peg_hit = function(self, event) game.add_points(event.peg.y // self.per) end,
}

trinket {
  id = "speedometer",
  text = "Every hit gives +1 point for every {per} px/s of the ball's speed.",
  icon = "speedometer",
  color = "#ff7a5c",
  tags = { "bank", "flight", "bench" },
  params = { per = 22 },
  on_peg_hit = function(self, event) game.add_points(event.ball.speed // self.per) end,
}

trinket {
  id = "salmon",
  text = "+{mult} mult for every hit that sends the ball upward.",
  icon = "salmon",
  color = "#ff9b85",
  tags = { "flight" },
  params = { mult = 0.5 },
  on_peg_hit = function(self, event)
    if event.cause == "ball" and event.ball.vy < 0 then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "trapeze",
  text = "+{mult} mult for every peg that is touched {seconds} s or more after the last.",
  icon = "acrobatic",
  color = "#d98cff",
  tags = { "flight" },
  params = { mult = 1, seconds = 0.5 },
  state = { last = 0 },
  on_launch = function(self) self.last = 0 end,
  on_peg_hit = function(self, event)
    if event.cause ~= "ball" then return end
    if game.drop().seconds - self.last >= self.seconds then game.add_mult(self.mult) end
    self.last = game.drop().seconds
  end,
}

trinket {
  id = "trapdoor",
  text = "At hit number {hit}, the ball falls again from the top.",
  icon = "floor-hatch",
  color = "#a58c6b",
  rarity = "uncommon",
  tags = { "flight" },
  params = { hit = 10 },
  on_peg_hit = function(self, event)
    if event.hits == self.hit then balls.to_top(event.ball) end
  end,
}

trinket {
  id = "sourdough",
  text = "A ball swells at every hit, up to {most} times its width. Hits give +{points} points times its width.",
  icon = "bread",
  color = "#e8c48a",
  tags = { "flight" },
  params = { growth = 0.06, most = 1.4, points = 9 },
  on_peg_hit = function(self, event)
    game.add_points(self.points * event.ball.size // 1)
    game.change_ball(event.ball, { size = math.min(event.ball.size + self.growth, self.most) })
  end,
}

trinket {
  id = "bellows",
  text = "Once a drop, press launch to blow every ball upward. +{mult} mult if you do not.",
  icon = "bellows",
  color = "#d9a88a",
  tags = { "flight" },
  params = { mult = 4, speed = 800 },
  state = { used = false },
  on_launch = function(self) self.used = false end,
  on_press = function(self)
    for _, ball in ipairs(self.used and {} or game.balls()) do
      game.kick_ball(ball, 0, -self.speed - ball.vy)
    end
    self.used = true
  end,
  on_drop_end = function(self)
    if not self.used then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "jumping_bean",
  text = "Every bounce is {percent}% harder.",
  icon = "jelly",
  color = "#b6f23d",
  rarity = "uncommon",
  tags = { "bank", "flight" },
  params = { percent = 25 },
  rules = function(self, rules) rules.bounce = rules.bounce * (1 + self.percent / 100) end,
}

trinket {
  id = "homing_pigeon",
  text = "×{mult} mult if the launched ball lands within {reach} px of straight below its first hit.",
  icon = "dove",
  color = "#c9d6f0",
  rarity = "uncommon",
  tags = { "precision", "flight" },
  params = { mult = 3.5, reach = 150 },
  on_bucket = function(self, event)
    local first = event.ball.id == 1 and game.drop().first_peg
    if first and math.abs(first.x - event.ball.x) <= self.reach then game.times_mult(self.mult) end
  end,
}
