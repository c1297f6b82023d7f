boss {
  id = "gale",
  text = "A wind blows, and turns after every drop.",
  params = { force = 260 },
  state = { side = 1 },
  rules = function(self, rules) rules.wind = rules.wind + self.force * self.side end,
  on_drop_scored = function(self) self.side = -self.side end,
}

boss {
  id = "anvil",
  text = "Gravity is {factor} times as strong.",
  params = { factor = 2 },
  rules = function(self, rules) rules.gravity = rules.gravity * self.factor end,
}

boss {
  id = "pinhead",
  text = "Balls are tiny.",
  params = { factor = 0.45 },
  rules = function(self, rules) rules.ball_radius = rules.ball_radius * self.factor end,
}

boss { id = "blindfold", text = "No aim guide.", rules = function(_, rules) rules.guide = false end }
