test("avalanche grows in a long drop", function(t)
  local self = t.start { give = "avalanche" }
  local mult = self.mult
  t.finish(self.need - 1)
  t.finish(self.need)
  t.eq(t.gave().mult, mult + self.growth)
end)

test("bonsai pays more for each hit after a round", function(t)
  local self = t.start { give = "bonsai" }
  local points = self.points
  t.next_round()
  t.finish(3)
  t.eq(t.gave().points, 3 * (points + self.growth))
end)

test("ice_lolly melts away", function(t)
  local self = t.start { give = "ice_lolly" }
  self.mult = 2 * self.melt
  t.finish()
  t.eq({ t.gave().mult, self.mult }, { 2 * self.melt, self.melt })
  t.finish()
  t.ok(not t.item())
end)

test("heirloom_vase gives mult until it breaks", function(t)
  local self = t.start { give = "heirloom_vase", luck = false }
  t.next_round()
  t.finish()
  t.eq(t.gave().mult, self.mult)
  t.luck(true)
  t.win()
  t.ok(not t.item())
end)

test("mended_vase multiplies, and is offered only after a break", function(t)
  local self = t.start { give = "mended_vase", luck = true }
  local offered = #game.pool("trinket")
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.give("heirloom_vase")
  t.win()
  t.eq(#game.pool("trinket"), offered + 1)
end)

test("cuckoo eats a common neighbour after a boss only", function(t)
  local self = t.start { give = { "cuckoo", "chalk", "loupe" }, boss = "anvil" }
  local mult = self.mult
  t.next_round()
  t.ok(not t.item("chalk"))
  t.next_round()
  t.finish()
  t.eq({ t.gave().times, #game.trinkets() }, { mult + self.growth, 2 })
end)

test("trophy_wall grows after a boss only", function(t)
  local self = t.start { give = "trophy_wall", boss = "anvil" }
  local mult = self.mult
  t.next_round()
  t.next_round()
  t.finish()
  t.eq(t.gave().times, mult + self.growth)
end)

test("early_bird grows with unused drops", function(t)
  local self = t.start { give = "early_bird" }
  local mult = self.mult
  t.finish(1)
  t.next_round()
  t.finish()
  t.eq(t.gave().mult, mult + 4 * self.growth)
end)

test("bindle grows with a skip", function(t)
  local self = t.start { give = "bindle" }
  local mult = self.mult
  t.skip()
  t.next_round()
  t.finish()
  t.eq(t.gave().times, mult + self.growth)
end)

test("espresso doubles every hit until it runs out", function(t)
  local self = t.start { give = "espresso" }
  for _ = 1, self.drops do
    t.finish(3)
    t.eq(game.drop().hits, 6)
  end
  t.ok(not t.item())
end)

test("beanstalk grows after every drop", function(t)
  local self = t.start { give = "beanstalk" }
  local mult = self.mult
  t.finish()
  t.finish()
  t.eq(t.gave().times, mult + self.growth)
end)
