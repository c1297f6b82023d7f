local wet = require("wet")

test("Spring Tide wets the lowest pegs, and only they pay", function(t)
  local self = t.start { give = "spring_tide", pegs = 60 }
  t.eq(#wet.pegs(), self.count)
  t.hit(1)
  t.hit(60)
  t.eq(t.gave().points, self.points)
end)

test("Sea Spray wets the pegs near a wall hit", function(t)
  local self = t.start { give = "sea_spray", pegs = 60 }
  t.wall("left")
  t.eq(#wet.pegs(), self.count)
  t.hit(1)
  t.hit(10)
  t.eq(t.gave().mult, self.mult)
end)

test("Torpedo Ray's shock runs along wet pegs and stops at a dry one", function(t)
  t.start { give = "torpedo_ray", pegs = 10 }
  wet.soak { game.peg(2), game.peg(3), game.peg(5) }
  t.hit(1)
  t.eq(game.drop().hits, 3)
end)

test("Limpet grows while it keeps its slot", function(t)
  local self = t.start { give = { "limpet", "salt_pan" } }
  t.finish()
  t.finish()
  t.eq(t.gave().mult, 2 * self.growth)
  game.move_trinket(t.item(), 2)
  t.finish()
  t.eq(t.gave().mult, self.growth)
end)

test("Salt Pan pays what its card says", function(t)
  t.start { give = { "salt_pan", "spring_tide" }, pegs = 9 }
  t.has(t.text(), "now $2")
  t.win()
  t.eq(t.payout()["Salt Pan"], 2)
end)

test("the Gale brings rain", function(t)
  t.start { boss = "gale", pegs = 30 }
  t.eq(#wet.pegs(), 10)
end)
