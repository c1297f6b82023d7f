test("Momentum scores every hit, and grows at a wall", function(t)
  local self = t.start { give = "momentum" }
  local before = self.bonus
  t.hit()
  t.eq(t.gave().points, before)
  t.wall()
  t.eq(self.bonus, before + self.growth)
end)

test("Undertow turns after a drop", function(t)
  local self = t.start { boss = "undertow", pegs = 30 }
  t.eq(game.rules().wind, self.force)
  t.drop(15)
  t.eq(game.rules().wind, -self.force)
end)
