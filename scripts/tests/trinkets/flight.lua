test("parachute slows the fall, and pays for the time", function(t)
  local self = t.start { give = "parachute" }
  t.wait(3.5)
  t.finish()
  t.eq({ game.rules().gravity, t.gave().points }, { 9 * (100 - self.percent), 3 * self.points })
end)

test("darning_needle pierces, for mult", function(t)
  local self = t.start { give = "darning_needle" }
  t.launch()
  t.eq({ game.rules().pierce, t.gave().mult }, { self.count, self.mult })
end)

test("pogo_stick kicks the ball up from a low hit, once", function(t)
  local self = t.start { give = "pogo_stick" }
  local ball = t.launch()
  t.hit()
  t.above(ball.vy, 0)
  t.hit({ x = 0, y = self.below + 50 }, 2)
  t.eq({ ball.vy, t.gave().times }, { -self.speed, self.mult })
end)

test("plughole pulls towards the jackpot, and multiplies it", function(t)
  local self = t.start { give = "plughole" }
  t.eq({ #t.shown().magnets, t.shown().magnets[1].x }, { 1, game.buckets()[3].x })
  t.bucket("jackpot")
  t.eq(t.gave().times, self.mult)
  t.bucket("tray")
  t.eq(t.gave().times, 1)
end)

test("diving_bell pays for depth", function(t)
  local self = t.start { give = "diving_bell" }
  t.hit({ x = 0, y = 10 * self.per + 5 }, 2)
  t.eq(t.gave().points, 20)
end)

test("speedometer pays for speed", function(t)
  local self = t.start { give = "speedometer" }
  game.change_ball(t.launch(), { vx = 0, vy = 7 * self.per + 1 })
  t.hit()
  t.eq(t.gave().points, 7)
end)

test("salmon pays for hits that leave the ball rising", function(t)
  local self = t.start { give = "salmon" }
  t.hit()
  game.change_ball(game.balls()[1], { vy = -100 })
  t.hit("plain", 2)
  t.eq(t.gave().mult, 2 * self.mult)
end)

test("trapeze pays for a long gap between hits", function(t)
  local self = t.start { give = "trapeze" }
  t.hit("plain", 2)
  t.wait(self.seconds + 0.01)
  t.hit("plain", 2)
  t.eq(t.gave().mult, self.mult)
end)

test("trapdoor sends the ball to the top at its hit", function(t)
  local self = t.start { give = "trapdoor" }
  t.hit("plain", self.hit - 1)
  t.above(game.balls()[1].y, 300)
  t.hit()
  t.below(game.balls()[1].y, 150)
end)

test("sourdough swells the ball to a limit, and pays for its width", function(t)
  local self = t.start { give = "sourdough" }
  t.hit("plain", 30)
  t.eq(game.balls()[1].size, self.most)
  local before = t.gave().points
  t.hit()
  t.eq(t.gave().points - before, self.points * self.most // 1)
end)

test("bellows blows once, or else gives mult", function(t)
  local self = t.start { give = "bellows" }
  local ball = t.launch()
  t.press()
  t.press()
  t.eq({ ball.vy, #t.effects("kick_ball") }, { -self.speed, 1 })
  t.finish()
  t.eq(t.gave().mult, 0)
  t.finish()
  t.eq(t.gave().mult, self.mult)
end)

test("jumping_bean hardens bounces", function(t)
  local self = t.start { give = "jumping_bean" }
  t.eq(game.rules().bounce, 1 + self.percent / 100)
end)

test("homing_pigeon multiplies a landing below the first hit", function(t)
  local self = t.start { give = "homing_pigeon" }
  for _, case in ipairs { { self.reach, self.mult }, { self.reach + 1, 1 } } do
    t.hit { x = -50, y = 300 }
    game.change_ball(game.balls()[1], { x = case[1] - 50, y = 880, vx = 0 })
    t.fly()
    t.eq(t.gave().times, case[2])
  end
end)
