test("short_fuse explodes at the first hit", function(t)
  local self = t.start { give = "short_fuse" }
  local near, far = t.place { x = self.reach, y = 450 }, t.place { x = -self.reach - 25, y = 450 }
  t.hit()
  t.eq({ near.lit, far.lit }, { true, false })
end)

test("nitro makes rubies explode in a chain", function(t)
  local self = t.start { give = "nitro" }
  t.place { kind = "ruby", x = self.reach, y = 450 }
  local far = t.place { x = 2 * self.reach, y = 450 }
  t.hit()
  t.ok(not far.lit)
  t.hit("ruby")
  t.ok(far.lit)
end)

test("shrapnel adds bombs, and pays for hits from afar", function(t)
  local self = t.start { give = "shrapnel", pegs = 20 }
  t.eq(game.count_pegs { kind = "bomb" }, self.bombs)
  t.hit { x = 0, y = 800 }
  game.hit_peg(t.place { x = 50, y = 800 })
  t.eq(t.gave().mult, self.mult)
end)

test("lightning_rod strikes at every few hits", function(t)
  local self = t.start { give = "lightning_rod", pegs = 20 }
  t.hit("plain", self.every)
  t.eq(game.drop().hits, self.every + self.count)
end)

test("roman_candle hits the pegs above a landing", function(t)
  t.start { give = "roman_candle" }
  t.launch(0)
  t.place { x = 22, y = 300 }
  t.place { x = 60, y = 300 }
  t.fly()
  t.eq(game.drop().hits, 1)
end)

test("egg_timer explodes on time", function(t)
  local self = t.start { give = "egg_timer" }
  local ball = t.launch()
  local peg = t.place { x = ball.x + self.reach, y = ball.y }
  t.wait(self.seconds - 0.1)
  t.ok(not peg.lit)
  t.wait(0.2)
  t.ok(peg.lit)
end)

test("rubble pays for popped and lit pegs", function(t)
  local self = t.start { give = "rubble", pegs = 60 }
  t.finish(2 * self.per)
  t.finish(self.per + 1)
  t.eq(t.gave().mult, 3)
end)

test("dominoes knocks on only with luck", function(t)
  t.start { give = "dominoes", pegs = 5, luck = false }
  t.hit()
  t.eq(game.drop().hits, 1)
  t.luck(true)
  t.hit()
  t.eq(game.drop().hits, 7)
end)

test("wrecking_ball multiplies by the hits", function(t)
  local self = t.start { give = "wrecking_ball" }
  t.finish(3 * self.per + 1)
  t.eq(t.gave().times, self.mult + 3 * self.each)
  t.finish(200)
  t.eq(t.gave().times, self.most)
end)

test("wool_socks sparks from a lit peg", function(t)
  local self = t.start { give = "wool_socks", pegs = 20 }
  t.hit(t.hit())
  t.eq(game.drop().hits, 1 + self.count)
end)

test("phoenix brings back lit and popped pegs", function(t)
  local self = t.start { give = "phoenix", pegs = 5 }
  game.pop_peg(1)
  t.hit("plain", self.hit)
  t.eq(game.count_pegs { status = "unlit" }, 5 + self.hit)
end)
