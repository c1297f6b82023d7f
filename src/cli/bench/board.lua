-- A board file as a mode: its pegs score at every touch, and never pop.
-- The benchmark patches in the file's numbers.

peg {
  id = "pin",
  scores = "always",
  pops = false,
  params = { points = 10 },
  on_peg_hit = function(self) game.add_points(self.points) end,
}

mode {
  id = "board_file",
  hidden = true,
  params = { gravity = 0, max_speed = 0, ball_radius = 0, wall_bounce = 0, time_limit = 0 },
  rules = function(self, rules)
    rules.gravity = self.gravity
    rules.max_speed = self.max_speed
    rules.ball_radius = self.ball_radius
    rules.wall_bounce = self.wall_bounce
    rules.time_limit = self.time_limit
  end,
  on_plan = function() game.plan_round {} end,
}
