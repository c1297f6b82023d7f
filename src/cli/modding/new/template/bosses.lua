boss {
  id = "undertow",
  name = "Undertow",
  text = "A current pulls sideways, and turns after every drop.",
  icon = "anchor",
  color = "#2f9fd0",
  params = { force = 300 },
  state = { side = 1 },
  rules = function(self, rules) rules.wind = rules.wind + self.force * self.side end,
  on_drop_scored = function(self) self.side = -self.side end,
}
