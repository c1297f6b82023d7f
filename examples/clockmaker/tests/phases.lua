---Starts against the boss, and ends a drop with the round at this score out of 3,000.
local function reach(t, score)
  local self = t.start { boss = "clockmaker", pegs = 60, target = 3000 }
  game.add_score(score)
  t.finish()
  return self
end

test("the first phase has a turning hand in a clear dial", function(t)
  local self = reach(t, 999)
  t.eq(t.shown().meters.Phase, 1)
  t.ok(game.pegs({ kind = "hand" })[1].moving)
  t.eq(game.pegs { x = 0, y = 480, within = self.dial }, {})
  t.eq(game.rules().wind, 0)
end)

test("the second phase swings the wind", function(t)
  local self = reach(t, 1000)
  t.eq(game.rules().wind, self.force)
  t.wait(self.swing_seconds)
  t.eq(game.rules().wind, -self.force)
end)

test("one drop can pass two phases, and the last cuts drops short", function(t)
  local self = reach(t, 2000)
  t.eq(t.shown().banners, { "Midnight: be quick" })
  t.wait(self.last_seconds)
  t.eq(t.phase(), "aim")
end)

test("midnight brings back the popped pegs, but not those of the dial", function(t)
  reach(t, 0)
  local standing = #game.pegs()
  t.hit(1)
  game.add_score(2000)
  t.finish()
  t.eq(#game.pegs(), standing)
end)

test("the guide is exact while the hand turns", function(t)
  reach(t, 1000)
  t.fly(0.7)
  local guide = t.guide(12)
  t.drop(12)
  t.eq(game.drop().first_peg, guide.peg)
end)
