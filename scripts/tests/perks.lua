test("top_shelf adds a slot", function(t)
  local self = t.start { give = "top_shelf" }
  t.eq(game.rules().slots, 5 + self.slots)
end)

test("deep_pockets adds a drop", function(t)
  local self = t.start { give = "deep_pockets" }
  t.eq(game.round().drops_left, 5 + self.drops)
end)

test("savings_bond raises the interest", function(t)
  local self = t.start { give = "savings_bond", money = 500 }
  t.win()
  t.eq(t.payout().Interest, t.self("classic").interest_cap + self.more)
end)

test("back_room adds an offer", function(t)
  t.start {}
  t.shop()
  local usual = #game.offers()
  local self = t.start { give = "back_room" }
  t.shop()
  t.eq(#game.offers(), usual + self.offers)
end)

test("regular makes rerolls cheaper", function(t)
  local self = t.start { give = "regular" }
  t.shop()
  t.eq(t.price("reroll"), t.self("bazaar").reroll - self.less)
end)

test("wholesale halves the price of balls and upgrades only", function(t)
  local function prices(give)
    t.start { give = give }
    t.shop { "comet", "ruby_vein", "chalk" }
    return { t.price("buy", "comet"), t.price("buy", "ruby_vein"), t.price("buy", "chalk") }
  end
  local usual = prices {}
  t.eq(prices { "wholesale" }, { math.ceil(usual[1] / 2), math.ceil(usual[2] / 2), usual[3] })
end)

test("surveyor lengthens the guide", function(t)
  local self = t.start { give = "surveyor" }
  t.eq(game.rules().guide_pegs, 1 + self.pegs)
end)

test("catcher adds a cup to a board that has none", function(t)
  for _, board in ipairs { "lattice", "arcade" } do
    t.start { give = "catcher", board = board }
    t.eq(game.count_pegs { kind = "cup" }, 1)
  end
end)

test("high_roller turns trays into jackpots", function(t)
  t.start { give = "high_roller" }
  t.eq({ game.buckets()[1].kind, game.buckets()[2].kind }, { "jackpot", "bonus" })
end)

test("groundskeeper brings some pegs back", function(t)
  local self = t.start { give = "groundskeeper", pegs = 60 }
  t.finish(10)
  t.eq(game.count_pegs { status = "popped" }, 10 - self.count)
end)

test("inside_word lowers only a boss's target", function(t)
  local self = t.start { give = "inside_word", boss = "anvil", target = 1000 }
  t.eq(game.round().target, 1000 - 10 * self.percent)
  t.start { give = "inside_word", target = 1000 }
  t.eq(game.round().target, 1000)
end)

test("warranty raises what a trinket sells for", function(t)
  t.start { give = "chalk" }
  local usual = t.price("sell", "chalk")
  local self = t.give("warranty")
  t.eq(t.price("sell", "chalk"), usual + self.more)
end)

test("purse pays at once", function(t)
  t.start {}
  game.give("purse")
  t.eq({ game.money(), #game.items("perk") }, { game.def("purse").params.money, 0 })
end)

test("parcel waits for a free slot, then holds a rare trinket", function(t)
  t.start { give = { "parcel", "chalk", "chalk", "chalk", "chalk", "chalk" } }
  t.ok(t.item("parcel"))
  t.sell("chalk")
  t.next_round()
  t.eq({ game.trinkets()[5].def.rarity, #game.items("perk") }, { "rare", 0 })
end)

test("ball_pit gives a ball and an upgrade", function(t)
  t.start {}
  local bag = #game.items("ball")
  game.give("ball_pit")
  t.eq({ #game.items("ball"), #game.items("upgrade"), #game.items("perk") }, { bag + 1, 1, 0 })
end)

test("good_rest keeps its drops for a boss", function(t)
  t.start { give = "good_rest" }
  t.eq({ game.round().drops_left, #game.items("perk") }, { 5, 1 })
  t.start { give = "good_rest", boss = "anvil" }
  t.eq({ game.round().drops_left, #game.items("perk") }, { 5 + game.def("good_rest").params.drops, 0 })
end)

test("gold_rush gilds one board", function(t)
  t.start { give = "gold_rush", pegs = 60 }
  t.eq({ game.count_pegs { kind = "gold" }, #game.items("perk") }, { game.def("gold_rush").params.count, 0 })
end)

test("voucher makes one purchase free", function(t)
  t.start { give = "voucher" }
  t.shop { "chalk", "abacus" }
  t.buy("chalk")
  t.eq(game.money(), 0)
  t.above(t.price("buy", "abacus"), 0)
end)

test("every upgrade adds its pegs, and every bonus kind has an upgrade", function(t)
  t.start {}
  local ids, added = {}, { plain = true, thorn = true }
  for place, def in ipairs(game.pool("upgrade")) do
    ids[place] = def.id
  end
  for _, id in ipairs(ids) do
    local self = t.start { give = { id, id }, pegs = 40 }
    t.eq(game.count_pegs { kind = self.kind }, 2 * self.count)
    added[self.kind] = true
  end
  for _, def in ipairs(game.pool("peg")) do
    t.place { kind = def.id, x = 0, y = 700 }
  end
  for _, peg in ipairs(game.pegs()) do
    t.ok(added[peg.kind])
  end
end)
