test("marble adds nothing", function(t)
  t.start { ball = "marble" }
  t.eq(t.finish(3), 3 * t.self("plain").points)
end)

test("boulder is wide and smashes pegs", function(t)
  local self = t.start { ball = "boulder" }
  t.eq(game.rules().ball_radius, 9 * self.size)
  t.ok(t.hit("plain", 2).popped)
  t.ok(not t.hit("ruby").popped)
  t.eq(t.gave().points, 2 * self.points)
end)

test("comet gains speed at a bounce, and scores its speed", function(t)
  local function after_wall(id)
    t.start { ball = id }
    local ball = t.launch(85)
    while game.drop().wall_hits == 0 do
      t.fly(1 / 240)
    end
    return ball.speed
  end
  local usual, speed = after_wall("marble"), after_wall("comet")
  t.eq(speed, usual * 1.05)
  t.hit()
  t.eq(t.gave().points, speed // t.self().per)
end)

test("rubber_ball bounces harder", function(t)
  local self = t.start { ball = "rubber_ball" }
  t.eq(game.rules().bounce, 1 + self.percent / 100)
end)

test("auger bores through its first pegs", function(t)
  local self = t.start { ball = "auger" }
  t.eq(game.rules().pierce, self.count)
  t.finish(self.count + 2)
  t.eq(t.gave().points, self.count * self.points)
end)

test("firecracker explodes at every few hits of its own", function(t)
  local self = t.start { ball = "firecracker", pegs = { { x = 40, y = 450 } } }
  t.hit("plain", self.every - 1)
  t.ok(not game.peg(1).lit)
  t.hit()
  t.ok(game.peg(1).lit)
  t.eq(self.struck, self.every)
end)

test("cherries split at the first hit only", function(t)
  t.start { ball = "cherries" }
  t.hit("plain", 3)
  t.eq(#game.balls(), 2)
end)

test("acorn grows each time it is played", function(t)
  local self = t.start { ball = "acorn" }
  local mult = self.mult
  t.finish()
  t.eq(t.gave().mult, mult)
  t.finish()
  t.eq(t.gave().mult, mult + self.growth)
end)

test("bloodhound is pulled by rubies until they are lit", function(t)
  t.start { ball = "bloodhound", pegs = { { kind = "ruby", x = 50, y = 300 }, { x = -50, y = 300 } } }
  t.eq({ #t.shown().magnets, t.shown().magnets[1].x }, { 1, 50 })
  t.hit(game.peg(1))
  t.eq(#t.shown().magnets, 0)
end)

test("thistledown falls slowly and scores its seconds", function(t)
  local self = t.start { ball = "thistledown" }
  t.eq(game.rules().gravity, 450)
  t.wait(3.5)
  t.finish()
  t.eq(t.gave().mult, 3 * self.mult)
end)

test("boomerang comes back once a drop", function(t)
  t.start { ball = "boomerang" }
  for _ = 1, 2 do
    t.bucket()
    t.below(game.balls()[1].y, 150)
    t.bucket()
    t.eq(t.phase(), "aim")
  end
end)

test("doubloon gilds the pegs near its first hit", function(t)
  local self = t.start { ball = "doubloon", pegs = 20 }
  t.hit("plain", 2)
  t.eq(game.count_pegs { kind = "gold" }, self.count)
end)

test("storm_glass strikes on a timer, after its first hit", function(t)
  local self = t.start { ball = "storm_glass", pegs = 10 }
  t.wait(self.seconds)
  t.eq(game.drop().hits, 0)
  t.hit()
  t.wait(3 * self.seconds)
  t.eq(game.drop().hits, 4)
end)

test("dart flies straight, then scores its first hit again", function(t)
  local self = t.start { ball = "dart" }
  local ball = t.launch(45)
  t.fly(0.3)
  t.eq(ball.vx, ball.vy)
  game.pop_peg(t.hit())
  t.eq(game.drop().hits, 1 + self.times)
  t.fly(0.1)
  t.above(ball.vy, ball.vx)
end)

test("egg hatches at its hit", function(t)
  local self = t.start { ball = "egg" }
  t.hit("plain", self.hit - 1)
  t.eq(#game.balls(), 1)
  t.hit("plain", 3)
  t.eq(#game.balls(), 1 + self.count)
end)

test("bauble multiplies, and can shatter", function(t)
  local self = t.start { give = "bauble", luck = false }
  t.pick()
  t.finish(1)
  t.eq(t.gave().times, self.mult)
  t.start { give = "bauble", luck = true }
  t.pick()
  t.finish(1)
  t.ok(not t.item())
end)

test("balloon turns gravity over for a while", function(t)
  local self = t.start { ball = "balloon" }
  t.hit("plain", self.hit)
  t.eq(game.rules().gravity, -900)
  t.wait(self.seconds)
  t.eq(game.rules().gravity, 900)
end)

test("cue_ball multiplies at its first walls", function(t)
  local self = t.start { ball = "cue_ball" }
  t.wall("left", self.walls + 1)
  t.eq(t.gave().times, self.mult ^ self.walls)
end)

test("paintball leaves rubies behind", function(t)
  local self = t.start { ball = "paintball" }
  t.finish(self.count + 2)
  t.eq(game.count_pegs { kind = "ruby" }, self.count)
end)

test("knucklebone rolls its mult, and pays on the top roll", function(t)
  local self = t.start { ball = "knucklebone" }
  local seen = {}
  for _ = 1, 60 do
    t.finish()
    seen[math.tointeger(t.gave().mult)] = true
    t.eq(t.gave().money, t.gave().mult == self.sides and self.money or 0)
  end
  t.eq(#seen, self.sides)
end)

test("wisp sweeps through pegs without turning", function(t)
  local self = t.start { ball = "wisp", pegs = { { x = 30, y = 300 }, { x = -30, y = 400 } } }
  t.eq(game.rules().ball_radius, 9 * self.size)
  local ball = t.launch(0)
  t.fly(0.6)
  t.eq({ game.drop().hits, ball.vx }, { 2, 0 })
end)
