test("loupe scores rubies twice", function(t)
  t.start { give = "loupe" }
  t.hit()
  t.hit("ruby")
  t.eq({ game.drop().hits, game.mult() }, { 3, 1 + 2 * t.self("ruby").mult })
end)

test("rose_glasses makes rubies round the first hit", function(t)
  local self = t.start { give = "rose_glasses", pegs = 20 }
  t.hit("plain", 2)
  t.eq(game.count_pegs { kind = "ruby" }, self.count)
end)

test("tiara multiplies with enough rubies", function(t)
  local self = t.start { give = "tiara" }
  for count = self.count - 1, self.count do
    t.hit("ruby", count)
    t.finish()
    t.eq(t.gave().times, count == self.count and self.mult or 1)
  end
end)

test("vault pays for rubies left unlit", function(t)
  local self = t.start { give = "vault" }
  t.place { kind = "ruby", x = 100, y = 300 }
  t.place { kind = "ruby", x = 200, y = 300 }
  t.hit("ruby")
  t.finish()
  t.eq(t.gave().points, 2 * self.points)
end)

test("stamp_album pays for each kind once", function(t)
  local self = t.start { give = "stamp_album" }
  t.hit("gold", 2)
  t.hit("ruby")
  t.finish(3)
  t.eq(t.gave().mult, 3 * self.mult)
end)

test("honey_pot coats pegs that score again", function(t)
  local self = t.start { give = "honey_pot", pegs = 60 }
  for _, peg in ipairs(game.pegs()) do
    t.hit(peg)
  end
  t.eq(game.drop().hits, 60 + self.count)
end)

test("bubble_wand leaves bubbles below the first hit", function(t)
  local self = t.start { give = "bubble_wand" }
  local first = t.hit("plain", 2)
  t.eq(game.count_pegs { kind = "bubble" }, self.count)
  t.above(game.pegs({ kind = "bubble" })[1].y, first.y)
end)

test("philosophers_stone multiplies on rubies", function(t)
  local self = t.start { give = "philosophers_stone" }
  t.hit("ruby", 2)
  t.finish(1)
  t.eq(t.gave().times, self.mult ^ 2)
end)
