-- Bosses that change how the ball flies, or how it is aimed.

boss {
  id = "gale",
  text = "A wind blows, and turns after every drop.",
  icon = "whirlwind",
  color = "#8fd8ff",
  params = { force = 400 },
  state = { side = 1 },
  rules = function(self, rules)
    rules.wind = rules.wind + self.force * self.side
    rules:banner(self.side > 0 and "Wind to the right" or "Wind to the left")
  end,
  on_drop_scored = function(self) self.side = -self.side end,
}

boss {
  id = "anvil",
  text = "Gravity is {factor} times as strong.",
  icon = "anvil",
  color = "#9aa3b8",
  params = { factor = 2.5 },
  rules = function(self, rules) rules.gravity = rules.gravity * self.factor end,
}

boss {
  id = "pinhead",
  text = "Balls are tiny.",
  icon = "pin",
  color = "#ff9de2",
  params = { factor = 0.65 },
  rules = function(self, rules) rules.ball_radius = rules.ball_radius * self.factor end,
}

boss {
  id = "blindfold",
  text = "There is no aim guide.",
  icon = "blindfold",
  color = "#a58cff",
  min_ante = 2,
  rules = function(_, rules) rules.guide = false end,
}

boss {
  id = "bog",
  text = "Every bounce is {percent}% softer.",
  icon = "swamp",
  color = "#7a9a4f",
  params = { percent = 28 },
  rules = function(self, rules) rules.bounce = rules.bounce * (1 - self.percent / 100) end,
}

boss {
  id = "scarecrow",
  text = "The middle of the board pushes balls away.",
  icon = "scarecrow",
  color = "#e0b35c",
  params = { strength = 2200, reach = 300 },
  rules = function(self, rules)
    rules:magnet { x = 0, y = 500, strength = -self.strength, radius = self.reach }
  end,
}

boss {
  id = "crab",
  text = "The launcher scuttles to a new place after every drop.",
  icon = "crab",
  color = "#ff7a5c",
  params = { stops = { -300, 300, -150, 150 } },
  state = { stop = 1 },
  rules = function(self, rules) rules.launch_x = self.stops[self.stop] end,
  on_drop_scored = function(self) self.stop = self.stop % #self.stops + 1 end,
}

boss {
  id = "ouroboros",
  text = "A ball that leaves by one side comes in at the other. ×{mult} mult if none does.",
  icon = "ouroboros",
  color = "#3ddcb0",
  params = { mult = 0.5 },
  rules = function(_, rules) rules.wrap = true end,
  on_drop_end = function(self)
    if game.drop().wall_hits == 0 then game.times_mult(self.mult) end
  end,
}

boss {
  id = "eel",
  text = "The walls are live: each wall hit takes {percent}% of the points so far.",
  icon = "eel",
  color = "#fff066",
  min_ante = 2,
  params = { percent = 50 },
  on_wall_hit = function(self, event)
    game.flash { shape = "bolt", x = event.ball.x, y = 0, to_x = event.ball.x, to_y = 900 }
    game.add_points(-(game.points() * self.percent // 100))
  end,
}

boss {
  id = "stickler",
  text = "The launcher turns only {degrees}° to either side.",
  icon = "whistle",
  color = "#dfe6f5",
  params = { degrees = 20 },
  rules = function(self, rules) rules.max_angle = math.min(rules.max_angle, self.degrees) end,
}
