test("spyglass lengthens the guide, and pays for early special pegs", function(t)
  local self = t.start { give = "spyglass" }
  t.eq(game.rules().guide_pegs, self.count)
  t.hit()
  t.hit("gold", self.count + 1)
  t.eq(t.gave().mult, (self.count - 1) * self.mult)
end)

test("carbon_paper scores only the first hit again", function(t)
  local self = t.start { give = "carbon_paper" }
  t.hit("gold", 2)
  t.eq(game.drop().hits, self.times + 2)
end)

test("long_shot pays for the depth of the first hit", function(t)
  local self = t.start { give = "long_shot" }
  t.hit({ x = 0, y = 5 * self.per + 10 }, 2)
  t.eq(t.gave().mult, 5)
end)

test("wanted_poster wants another kind in every drop", function(t)
  local self = t.start { give = "wanted_poster" }
  for _, kind in ipairs { "ruby", "bullseye", "gold", "ruby" } do
    t.has(t.text(), game.def(kind).name)
    t.hit(kind)
    t.finish()
    t.eq(t.gave().times, self.mult)
  end
  t.hit("ruby")
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("hot_streak grows until a plain first hit", function(t)
  local self = t.start { give = "hot_streak" }
  for streak = 1, 2 do
    t.hit("gold")
    t.finish()
    t.eq(t.gave().times, 1 + streak * self.growth)
  end
  t.finish(1)
  t.eq(t.gave().times, 1)
end)

test("scalpel multiplies a short drop", function(t)
  local self = t.start { give = "scalpel" }
  t.finish(self.hits)
  t.eq(t.gave().times, self.mult)
  t.finish(self.hits + 1)
  t.eq(t.gave().times, 1)
end)

test("town_crier pays for the crowd round the first hit", function(t)
  local self = t.start { give = "town_crier" }
  t.place { x = self.reach, y = 450 }
  t.place { x = -self.reach - 20, y = 450 }
  t.finish(2)
  t.eq(t.gave().points, 2 * self.points)
end)

test("plumb_line pays for a steep aim", function(t)
  local self = t.start { give = "plumb_line" }
  t.drop(-self.degrees)
  t.eq(t.gave().mult, self.mult)
  t.drop(self.degrees + 1)
  t.eq(t.gave().mult, 0)
end)

test("notched_bow grows with a first hit on a bullseye", function(t)
  local self = t.start { give = "notched_bow" }
  local mult = self.mult
  t.hit("bullseye")
  t.finish()
  t.finish(1)
  t.eq(t.gave().mult, mult + self.growth)
end)

test("treasure_map multiplies a drop that lights its peg", function(t)
  local self = t.start { give = "treasure_map", pegs = 60 }
  t.finish(1)
  t.eq(t.gave().times, 1)
  t.hit(game.peg(self.spot))
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.ok(not game.peg(self.spot).popped)
end)

test("seesaw wants each side in turn", function(t)
  local self = t.start { give = "seesaw" }
  for _, shot in ipairs { { -30, self.mult }, { -30, 1 }, { 30, 1 }, { 30, self.mult } } do
    t.drop(shot[1])
    t.eq(t.gave().times, shot[2])
  end
end)

test("laser_sight hits the pegs in line with the first", function(t)
  t.start { give = "laser_sight", pegs = { { x = 150, y = 660 }, { x = 50, y = 660 } } }
  t.hit { x = 50, y = 260 }
  t.eq({ game.peg(1).lit, game.peg(2).lit }, { true, false })
end)

test("golden_arrow multiplies after a first hit on a bullseye", function(t)
  local self = t.start { give = "golden_arrow" }
  t.hit("bullseye")
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.hit()
  t.hit("bullseye")
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("bravado trades the guide for mult", function(t)
  local self = t.start { give = "bravado" }
  t.finish()
  t.eq({ t.gave().times, game.rules().guide }, { self.mult, false })
end)
