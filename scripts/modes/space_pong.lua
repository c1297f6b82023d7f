-- A second game on the same engine: keep a ball in play while every bounce makes it faster.

peg {
  id = "paddle",
  text = "Steer it. The further from its middle the ball lands, the wider it leaves.",
  color = "#5ef2ff",
  look = "metal",
  hidden = true,
  scores = "never",
  bounce = 1,
  carries = false,
}

peg {
  id = "asteroid",
  text = "Drifts across the field and turns the ball.",
  color = "#a99bc4",
  look = "rock",
  hidden = true,
  scores = "never",
  bounce = 1,
  carries = false,
}

---Sets an asteroid adrift in a lane of its own, in the upper half of the field.
---@param lane integer
local function add_asteroid(lane)
  game.add_peg {
    kind = "asteroid",
    x = game.random(-300, 300),
    y = 50 + lane * 70,
    radius = game.random(16, 28),
    motion = { path = "drift", x = game.pick { -1, 1 } * game.random(30, 80) },
  }
end

mode {
  id = "space_pong",
  text = "Keep the ball in play. Every bounce makes it faster.",
  icon = "asteroid",
  color = "#5ef2ff",
  look = "space",
  order = 10,
  arcade = true,
  params = {
    start_speed = 500,
    side_speed = 250,
    gain = 1.05,
    top_speed = 24000,
    paddle_speed = 1600,
    returns_per_asteroid = 4,
    most_asteroids = 6,
  },
  state = { rally = 0, returning = false },

  rules = function(self, rules)
    rules.gravity = 0
    rules.wall_bounce = 1
    rules.speed_gain = self.gain
    rules.max_speed = self.top_speed
    rules.launch_y = 790
    rules.guide = false
    rules.drops = 1
    rules.time_limit = 3600
    local ball = game.balls()[1]
    rules:meter("Rally", self.rally)
    rules:meter("Speed", ball and math.floor(ball.speed) or 0)
  end,

  on_plan = function() game.plan_round {} end,

  on_round_start = function(self)
    local steered = { path = "steer", x = 350, speed = self.paddle_speed }
    game.add_peg { kind = "paddle", x = 0, y = 1170, bend = 320, sweep = 30, radius = 8, motion = steered }
  end,

  on_launch = function(self, event)
    game.change_ball(event.ball, { vx = game.pick { -1, 1 } * self.side_speed, vy = -self.start_speed })
  end,

  on_wall_hit = function(self) self.returning = true end,

  on_touch = function(self, event)
    if not event.peg:is("paddle") then
      self.returning = true
    elseif self.returning and event.ball.vy < 0 then
      self.returning = false
      self.rally = self.rally + 1
      game.add_points(1)
      local lane, left = self.rally // self.returns_per_asteroid, self.rally % self.returns_per_asteroid
      if left == 0 and lane <= self.most_asteroids then add_asteroid(lane) end
    end
  end,
}
