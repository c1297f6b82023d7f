test("chalk pays for every wall", function(t)
  local self = t.start { give = "chalk" }
  t.wall("left", 3)
  t.eq(t.gave().mult, 3 * self.mult)
end)

test("cushion livens the walls, and pays for them", function(t)
  local self = t.start { give = "cushion" }
  t.wall("left", 2)
  t.eq({ t.gave().points, game.rules().wall_bounce }, { 2 * self.points, 0.8 * (1 + self.percent / 100) })
end)

test("trick_shot multiplies only a bank shot", function(t)
  local self = t.start { give = "trick_shot" }
  t.wall()
  t.finish(2)
  t.eq(t.gave().times, self.mult)
  t.hit()
  t.wall()
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("flint hits pegs from a wall", function(t)
  local self = t.start { give = "flint", pegs = 20 }
  t.wall()
  t.eq(game.drop().hits, self.count)
end)

test("worn_handrail grows at every wall", function(t)
  local self = t.start { give = "worn_handrail" }
  local points = self.points
  t.wall("left", 2)
  t.finish()
  t.eq(t.gave().points, points + 2 * self.growth)
end)

test("looking_glass mirrors the ball at the first wall", function(t)
  t.start { give = "looking_glass" }
  t.launch(85)
  t.fly(0.75)
  t.wall()
  t.eq(#game.balls(), 2)
  t.near(game.balls()[2].vx, -game.balls()[1].vx, 1e-9)
end)

test("slingshot launches faster, for points", function(t)
  local self = t.start { give = "slingshot" }
  t.near(t.launch().speed, 6 * (100 + self.percent), 1e-6)
  t.eq(t.gave().points, self.points)
end)

test("side_bet pays once for a bank shot", function(t)
  local self = t.start { give = "side_bet" }
  t.wall("left", 2)
  t.finish()
  t.hit()
  t.wall()
  t.eq(game.money(), self.money)
end)

test("echo_chamber doubles the hits after a wall", function(t)
  t.start { give = "echo_chamber" }
  t.hit()
  t.wall()
  t.hit("plain", 2)
  t.eq(game.drop().hits, 5)
end)

test("tape_measure pays for the width of a drop", function(t)
  local self = t.start { give = "tape_measure" }
  t.hit { x = -2 * self.per, y = 300 }
  t.hit { x = 2 * self.per + 5, y = 400 }
  t.finish(1)
  t.eq(t.gave().mult, 4)
end)
