test("understudy follows with a small ball at the opposite angle", function(t)
  local self = t.start { give = "understudy" }
  local ball = t.launch(30)
  t.wait(self.seconds)
  t.near(game.balls()[2].vx, -ball.vx, 1e-6)
  t.eq(game.balls()[2].size, self.size)
end)

test("amoeba splits the ball once", function(t)
  local self = t.start { give = "amoeba" }
  t.hit("plain", self.hit - 1)
  t.eq(#game.balls(), 1)
  t.hit("plain", 2 * self.hit)
  t.eq(#game.balls(), 2)
end)

test("juggling_clubs pays for each ball in flight", function(t)
  local self = t.start { give = "juggling_clubs" }
  t.hit()
  game.add_ball {}
  t.hit()
  t.eq(t.gave().mult, 3 * self.mult)
end)

test("head_count multiplies by the balls of a drop", function(t)
  local self = t.start { give = "head_count" }
  t.launch()
  game.add_ball {}
  game.add_ball {}
  t.finish()
  t.eq(t.gave().times, self.mult + 2 * self.each)
end)

test("dumbwaiter returns one ball that missed the jackpot", function(t)
  t.start { give = "dumbwaiter" }
  t.bucket("jackpot")
  t.eq(t.phase(), "aim")
  t.bucket("tray")
  t.below(game.balls()[1].y, 150)
  t.bucket("tray")
  t.eq(t.phase(), "aim")
end)

test("pinata spills balls from a bullseye", function(t)
  local self = t.start { give = "pinata" }
  t.hit()
  t.hit("bullseye")
  t.eq(#game.balls(), 1 + self.count)
end)

test("beehive grows with every landing", function(t)
  local self = t.start { give = "beehive" }
  local points = self.points
  t.launch()
  game.add_ball {}
  t.fly()
  t.eq(t.gave().points, points + 2 * self.growth)
end)

test("hailstorm adds balls to the last drops", function(t)
  local self = t.start { give = "hailstorm" }
  for left = 5, 1, -1 do
    t.drop(10)
    t.eq(game.drop().balls, left <= self.drops and 1 + self.count or 1)
  end
end)

test("doorman pays for any bucket but a tray", function(t)
  local self = t.start { give = "doorman" }
  t.bucket("bonus")
  t.eq(t.gave().mult, self.mult)
  t.bucket("tray")
  t.eq(t.gave().mult, 0)
end)
