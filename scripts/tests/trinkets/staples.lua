test("tally_stick gives points for every hit", function(t)
  local self = t.start { give = "tally_stick" }
  t.finish(3)
  t.eq(t.gave().points, 3 * self.points)
end)

test("whetstone gives mult for every hit", function(t)
  local self = t.start { give = "whetstone" }
  t.finish(3)
  t.eq(t.gave().mult, 3 * self.mult)
end)

test("staircase gives more for each hit", function(t)
  local self = t.start { give = "staircase" }
  t.finish(4)
  t.eq(t.gave().points, 10 * self.step)
  t.finish(self.most)
  t.eq(t.effects("add_points")[self.most].n, self.most)
end)

test("odd_boot multiplies an odd drop", function(t)
  local self = t.start { give = "odd_boot" }
  t.finish(3)
  t.eq(t.gave().times, self.mult)
  t.finish(4)
  t.eq(t.gave().times, 1)
end)

test("flying_start multiplies the first drop", function(t)
  local self = t.start { give = "flying_start" }
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("crescendo swells through a round", function(t)
  local self = t.start { give = "crescendo" }
  for earlier = 0, 3 do
    t.finish()
    t.eq(t.gave().times, 1 + earlier * self.each)
  end
end)

test("spare_marbles adds drops", function(t)
  local self = t.start { give = "spare_marbles" }
  t.eq(game.round().drops_left, 5 + self.drops)
end)

test("leftovers carries points over", function(t)
  local self = t.start { give = "leftovers" }
  t.launch()
  game.add_points(100)
  t.finish()
  t.launch()
  t.eq(game.points(), self.percent)
end)

test("balance_scales turns points into mult", function(t)
  local self = t.start { give = "balance_scales" }
  t.launch()
  game.add_points(6 * self.per + 1)
  t.finish()
  t.eq(t.gave().mult, 6)
end)

test("underdog multiplies while far behind", function(t)
  local self = t.start { give = "underdog", target = 1000 }
  t.finish()
  t.eq(t.gave().times, self.mult)
  game.add_score(10 * self.percent)
  t.finish()
  t.eq(t.gave().times, 1)
end)
