test("parrot acts as the next trinket without growing it", function(t)
  t.start { give = { "parrot", "worn_handrail" } }
  local points, growth = t.self("worn_handrail").points, t.self("worn_handrail").growth
  t.wall()
  t.finish()
  t.eq({ game.points(), t.self("worn_handrail").points }, { 2 * (points + growth), points + growth })
end)

test("life_ring saves one near loss", function(t)
  local self = t.start { give = "life_ring", target = 1000 }
  game.add_score(10 * self.percent)
  t.lose()
  t.eq({ t.phase(), #game.trinkets() }, { "payout", 0 })
  t.start { give = "life_ring", target = 1000 }
  t.lose()
  t.eq(t.phase(), "lost")
end)

test("lullaby silences a boss, and multiplies in its round", function(t)
  local self = t.start { give = "lullaby", boss = "anvil" }
  t.finish()
  t.eq({ game.rules().gravity, t.gave().times }, { 900, self.mult })
  t.next_round()
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("plaster_cast becomes the next trinket, with its growth", function(t)
  t.start { give = { "plaster_cast", "avalanche" } }
  t.self("avalanche").mult = 9
  for _ = 1, t.self("plaster_cast").rounds do
    t.eq(game.trinkets()[1].id, "plaster_cast")
    t.next_round()
  end
  t.eq({ #game.trinkets(), game.trinkets()[2].values.mult }, { 2, 9 })
end)

test("empty_frame multiplies by empty slots, and says by how much", function(t)
  local self = t.start { give = { "empty_frame", "chalk" } }
  t.finish()
  t.eq(t.gave().times, self.mult + 3 * self.each)
  t.has(t.text(), ("Now ×%g."):format(self.mult + 3 * self.each))
end)

test("junk_drawer pays for common trinkets", function(t)
  local self = t.start { give = { "junk_drawer", "chalk", "abacus" } }
  t.finish()
  t.eq(t.gave().mult, 2 * self.mult)
end)

test("ball_rack pays for the bag", function(t)
  local self = t.start { give = "ball_rack" }
  t.finish()
  t.eq(t.gave().points, 5 * self.points)
end)

test("old_faithful multiplies only with a marble", function(t)
  local self = t.start { give = "old_faithful" }
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.start { give = "old_faithful", ball = "comet" }
  t.finish()
  t.eq(t.gave().times, 1)
end)

test("vow_of_thrift multiplies, and refuses rerolls", function(t)
  local self = t.start { give = "vow_of_thrift", money = 20 }
  t.finish()
  t.eq(t.gave().times, self.mult)
  t.shop()
  t.has(t.refusal("reroll"), "vow")
end)

test("master_plan multiplies by upgrades and perks", function(t)
  local self = t.start { give = { "master_plan", "ruby_vein", "regular" } }
  t.finish()
  t.eq(t.gave().times, 1 + 2 * self.each)
end)
