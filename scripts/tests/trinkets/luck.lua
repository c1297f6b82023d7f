test("rabbits_foot raises the odds, in the text too, and adds clover", function(t)
  local self = t.start { give = { "rabbits_foot", "one_armed_bandit" }, pegs = 20 }
  t.eq({ game.rules().odds, game.count_pegs { kind = "clover" } }, { self.factor, self.count })
  t.has(t.text("one_armed_bandit"), ("%g%%"):format(t.self("one_armed_bandit").chance * self.factor * 100))
end)

test("scratch_card pays for lucky hits", function(t)
  local self = t.start { give = "scratch_card", luck = false }
  t.hit()
  t.luck(true)
  t.hit("plain", 2)
  t.eq(t.gave().mult, 2 * self.mult)
end)

test("horseshoe grows when a chance comes true", function(t)
  local self = t.start { give = "horseshoe", luck = true }
  local points = self.points
  t.hit("clover", 2)
  t.luck(false)
  t.hit("clover")
  t.finish()
  t.eq(t.gave().points, points + 2 * self.growth)
end)

test("one_armed_bandit multiplies with luck", function(t)
  local self = t.start { give = "one_armed_bandit", luck = false }
  t.finish()
  t.eq(t.gave().times, 1)
  t.luck(true)
  t.finish()
  t.eq(t.gave().times, self.mult)
end)

test("skipping_stone scores a lucky hit once more", function(t)
  t.start { give = "skipping_stone", luck = false }
  t.hit()
  t.luck(true)
  t.hit()
  t.eq(game.drop().hits, 3)
end)

test("magic_hat fills a free slot with a common trinket", function(t)
  t.start { give = "magic_hat" }
  t.eq(game.trinkets()[2].def.rarity, "common")
  for _ = 1, 5 do
    t.next_round()
  end
  t.eq(#game.trinkets(), 5)
end)

test("gumball_machine lends a new ball for the next drop", function(t)
  t.start { give = "gumball_machine", target = 1000 }
  t.finish(1)
  t.ok(game.hand().id ~= "marble")
end)

test("fortune_cookie pays for lucky walls and landings", function(t)
  local self = t.start { give = "fortune_cookie", luck = false }
  t.wall()
  t.luck(true)
  t.wall()
  t.bucket()
  t.eq(t.gave().points, 2 * self.points)
end)
