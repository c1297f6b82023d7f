test("gale turns its wind after every drop", function(t)
  local self = t.start { boss = "gale" }
  t.eq(game.rules().wind, self.force)
  t.finish()
  t.eq(game.rules().wind, -self.force)
end)

test("anvil strengthens gravity", function(t)
  local self = t.start { boss = "anvil" }
  t.eq(game.rules().gravity, 900 * self.factor)
end)

test("pinhead shrinks balls", function(t)
  local self = t.start { boss = "pinhead" }
  t.eq(game.rules().ball_radius, 9 * self.factor)
end)

test("blindfold hides the guide", function(t)
  t.start { boss = "blindfold" }
  t.eq(game.rules().guide, false)
end)

test("bog softens bounces", function(t)
  local self = t.start { boss = "bog" }
  t.eq(game.rules().bounce, 1 - self.percent / 100)
end)

test("scarecrow pushes the ball from the middle", function(t)
  t.start { boss = "scarecrow" }
  local ball = t.launch(5)
  local vx = ball.vx
  t.fly(0.7)
  t.above(ball.vx, vx + 50)
end)

test("crab moves the launcher after every drop", function(t)
  local self = t.start { boss = "crab" }
  for _, stop in ipairs(self.stops) do
    t.eq(t.launch().x, stop)
    t.finish()
  end
  t.eq(t.launch().x, self.stops[1])
end)

test("ouroboros joins the sides, and wants a ball to cross", function(t)
  local self = t.start { boss = "ouroboros" }
  t.finish()
  t.eq(t.gave().times, self.mult)
  local ball = t.launch(85)
  t.fly(0.8)
  t.below(ball.x, 0)
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("eel takes points at every wall", function(t)
  local self = t.start { boss = "eel" }
  t.hit("plain")
  local before = game.points()
  t.wall()
  t.eq(game.points(), before - before * self.percent // 100)
end)

test("stickler narrows the aim", function(t)
  local self = t.start { boss = "stickler" }
  t.launch(80)
  t.eq(game.drop().angle, self.degrees)
end)

test("goalie guards the jackpot with a paddle that costs mult", function(t)
  local self = t.start { boss = "goalie" }
  local guard = game.pegs({ kind = "guard" })[1]
  t.ok(guard.moving)
  t.near(guard.x, game.buckets()[3].x, self.swing)
  t.eq(game.buckets()[3].kind, "jackpot")
  t.hit(guard)
  t.eq(t.gave().times, 1 - self.percent / 100)
end)

test("moth voids rubies, and lowers the target", function(t)
  local self = t.start { boss = "moth" }
  t.eq(game.rules().target, 1 - self.percent / 100)
  t.hit("ruby")
  t.eq(game.mult(), 1)
end)

test("tide moves the pegs", function(t)
  t.start { boss = "tide", pegs = 5 }
  t.ok(game.peg(1).moving and game.peg(5).moving)
end)

test("armorer armours plain pegs against one hit", function(t)
  local self = t.start { boss = "armorer", pegs = 60 }
  local armoured = {}
  for _, peg in ipairs(game.pegs()) do
    if peg.armor > 0 then table.insert(armoured, peg) end
  end
  t.eq(#armoured, self.count)
  t.ok(not t.hit(armoured[1]).lit)
  t.ok(t.hit(armoured[1]).lit)
end)

test("bramble regrows popped pegs as thorns", function(t)
  local self = t.start { boss = "bramble", pegs = 60 }
  t.finish(self.count + 3)
  t.eq(game.count_pegs { kind = "thorn" }, self.count)
end)

test("glutton eats the highest special pegs", function(t)
  local self = t.start { boss = "glutton", pegs = 60 }
  for place = 1, self.count + 1 do
    t.place { kind = "ruby", x = 380, y = 800 - place * 50 }
  end
  t.finish()
  t.eq(game.count_pegs { status = "popped" }, self.count)
  t.eq(game.pegs({ kind = "ruby" })[1].y, 750)
end)

test("mole moves its pits after every drop", function(t)
  t.start { boss = "mole" }
  t.eq({ game.buckets()[1].kind, game.buckets()[2].kind }, { "pit", "bonus" })
  t.bucket(1)
  t.eq(game.mult(), 0.5)
  t.eq({ game.buckets()[1].kind, game.buckets()[2].kind }, { "jackpot", "pit" })
end)

test("tollkeeper charges for hits, and never into debt", function(t)
  local self = t.start { boss = "tollkeeper" }
  game.add_money(2 * self.money)
  t.finish(self.every)
  t.eq(game.money(), self.money)
  t.finish(3 * self.every)
  t.eq(game.money(), 0)
end)

test("duelist allows one drop at a smaller target", function(t)
  t.start { boss = "duelist", give = "spare_marbles", target = 1000 }
  local self = t.self("duelist")
  t.eq({ game.round().drops_left, game.round().target }, { 1, 10 * self.percent })
end)

test("trickster shuffles the trinkets", function(t)
  t.start { boss = "trickster", give = { "chalk", "abacus", "loupe" } }
  local led = {}
  for _ = 1, 20 do
    t.finish()
    led[game.trinkets()[1].id] = true
  end
  t.eq(led, { chalk = true, abacus = true, loupe = true })
end)

test("jailer locks the first trinket until a first hit on a bullseye", function(t)
  t.start { boss = "jailer", give = { "chalk", "abacus" } }
  t.hit()
  t.hit("bullseye")
  t.finish()
  t.eq({ t.item("chalk").disabled, t.item("abacus").disabled }, { true, false })
  t.hit("bullseye")
  t.ok(not t.item("chalk").disabled)
end)

test("sandman drains points every second", function(t)
  local self = t.start { boss = "sandman" }
  t.launch()
  game.add_points(10000)
  t.wait(2.5)
  t.eq(game.points(), (100 - self.percent) ^ 2)
end)

test("snob scorns a plain first hit", function(t)
  local self = t.start { boss = "snob" }
  t.finish(1)
  t.eq(t.gave().times, self.mult)
  t.hit("gold")
  t.finish(1)
  t.eq(t.gave().times, 1)
end)

test("usurer raises the target after a drop that falls short", function(t)
  local self = t.start { boss = "usurer", target = 1000 }
  t.finish(1)
  t.eq(game.round().target, 1000 + 10 * self.percent)
end)

test("tempest turns its wind, and strikes in its second phase", function(t)
  local self = t.start { boss = "tempest", pegs = 60, target = 1000 }
  t.wait(1)
  t.eq({ game.rules().wind, game.count_pegs() }, { -self.force, 60 })
  t.finish(50)
  t.eq(t.shown().meters.Phase, 2)
  t.wait(1)
  t.eq({ game.rules().wind, game.count_pegs() }, { self.force, 60 - self.strikes })
end)

test("hydra takes mult for each head, and grows more at half the target", function(t)
  local self = t.start { boss = "hydra", pegs = 60, target = 1000 }
  for _, peg in ipairs(game.pegs()) do
    if peg.marks.head and self.heads == self.count then t.hit(peg) end
  end
  t.finish()
  t.eq(t.gave().times, (1 - self.percent / 100) ^ (self.count - 1))
  t.launch()
  game.add_points(600 / (1 - self.percent / 100) ^ self.heads)
  t.finish()
  t.eq(t.shown().meters, { Phase = 2, Heads = 2 * self.count - 1 })
end)

test("usurper seizes one trinket in each phase", function(t)
  t.start { boss = "usurper", give = { "chalk", "abacus", "loupe" }, target = 1500 }
  t.eq(game.round().target, 900)
  t.ok(t.refusal("move", "chalk"))
  for phase = 1, 3 do
    for slot, item in ipairs(game.trinkets()) do
      t.eq(item.disabled, slot == phase)
    end
    game.add_score(phase < 3 and 300 or 0)
  end
end)

test("maelstrom turns, then pulls, then swallows", function(t)
  t.start { boss = "maelstrom", pegs = { { x = 100, y = 490 }, { x = 350, y = 200 } }, target = 9000 }
  t.eq({ game.peg(1).moving, game.peg(2).moving, #t.shown().magnets }, { true, false, 0 })
  game.add_score(3000)
  t.hit { x = 0, y = 490 }
  t.eq({ #t.shown().magnets, t.phase() }, { 1, "flight" })
  game.add_score(3000)
  t.hit { x = 0, y = 490 }
  t.eq(t.phase(), "aim")
end)
