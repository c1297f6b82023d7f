-- Trinkets for playing off the walls. A bank shot is a wall before the drop's first hit.
local balls = require("balls")
local pegs = require("pegs")

trinket {
  id = "chalk",
  text = "+{mult} mult for every wall hit.",
  icon = "cube",
  color = "#6fb7ff",
  tags = { "bank", "flight" },
  params = { mult = 4 },
  on_wall_hit = function(self) game.add_mult(self.mult) end,
}

trinket {
  id = "cushion",
  text = "Walls bounce {percent}% harder, and give +{points} points.",
  icon = "pillow",
  color = "#7ed957",
  tags = { "bank", "flight" },
  params = { percent = 50, points = 110 },
  rules = function(self, rules) rules.wall_bounce = rules.wall_bounce * (1 + self.percent / 100) end,
  on_wall_hit = function(self) game.add_points(self.points) end,
}

trinket {
  id = "trick_shot",
  text = "×{mult} mult if the ball meets a wall before its first hit.",
  icon = "ricochet",
  color = "#3ddcb0",
  rarity = "uncommon",
  tags = { "bank", "flight" },
  params = { mult = 3.5 },
  state = { banked = false },
  on_launch = function(self) self.banked = false end,
  on_wall_hit = function(self) self.banked = self.banked or balls.banked() end,
  on_drop_end = function(self)
    if self.banked then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "flint",
  text = "Every wall hit throws sparks that hit the {count} nearest unlit pegs.",
  icon = "flint-spark",
  color = "#ffb347",
  tags = { "bank", "blast", "flight" },
  params = { count = 5 },
  on_wall_hit = function(self, event) pegs.zap(event.ball, self.count) end,
}

trinket {
  id = "worn_handrail",
  text = "+{points} points. Gains {growth} at every wall hit.",
  icon = "stairs",
  color = "#c9a27e",
  tags = { "bank", "growth", "flight" },
  params = { growth = 6 },
  state = { points = 40 },
  on_wall_hit = function(self) self.points = self.points + self.growth end,
  on_drop_end = function(self) game.add_points(self.points) end,
}

trinket {
  id = "looking_glass",
  text = "At the drop's first wall hit, the ball's reflection comes out of the opposite wall.",
  icon = "mirror-mirror",
  color = "#b8f4ff",
  rarity = "uncommon",
  tags = { "bank", "multiball", "flight" },
  on_wall_hit = function(_, event)
    local ball = event.ball
    if game.drop().wall_hits == 1 then
      game.add_ball { x = -ball.x, y = ball.y, vx = -ball.vx, vy = ball.vy }
    end
  end,
}

trinket {
  id = "slingshot",
  text = "Launches are {percent}% faster. +{points} points.",
  icon = "slingshot",
  color = "#d9a066",
  tags = { "bank", "flight" },
  params = { percent = 50, points = 130 },
  rules = function(self, rules) rules.launch_speed = rules.launch_speed * (1 + self.percent / 100) end,
  on_launch = function(self) game.add_points(self.points) end,
}

trinket {
  id = "side_bet",
  text = "${money} if the ball meets a wall before its first hit.",
  icon = "coinflip",
  color = "#ffd76a",
  tags = { "bank", "economy", "flight" },
  params = { money = 5 },
  on_wall_hit = function(self)
    if balls.banked() then game.add_money(self.money) end
  end,
}

trinket {
  id = "echo_chamber",
  text = "After the first wall hit, each peg that a ball lights scores twice.",
  icon = "echo-ripples",
  color = "#a58cff",
  rarity = "uncommon",
  tags = { "bank", "flight" },
  on_peg_hit = function(_, event)
    if event.cause == "ball" and game.drop().wall_hits > 0 then game.retrigger() end
  end,
}

trinket {
  id = "tape_measure",
  text = "+1 mult for every {per} px between the leftmost and the rightmost lit peg.",
  icon = "measure-tape",
  color = "#f5d547",
  tags = { "bank", "flight" },
  params = { per = 75 },
  on_drop_end = function(self)
    local left, right = 400, -400
    for _, peg in ipairs(game.pegs { status = "lit" }) do
      left, right = math.min(left, peg.x), math.max(right, peg.x)
    end
    if right > left then game.add_mult((right - left) // self.per) end
  end,
}
