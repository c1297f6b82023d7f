test("piggy_bank gains value, and scores it", function(t)
  local self = t.start { give = "piggy_bank" }
  local price = t.price("sell")
  t.next_round()
  t.finish()
  t.eq({ t.price("sell"), t.gave().points }, { price + self.growth, self.growth * self.points })
end)

test("abacus turns money into mult", function(t)
  local self = t.start { give = "abacus" }
  game.add_money(4 * self.per + 1)
  t.finish()
  t.eq(t.gave().mult, 4)
end)

test("bar_tab allows debt, and pays while you are short", function(t)
  local self = t.start { give = "bar_tab" }
  t.finish()
  t.eq({ t.gave().mult, game.rules().debt }, { self.mult, self.debt })
  game.add_money(self.below)
  t.finish()
  t.eq(t.gave().mult, 0)
end)

test("loyalty_card gives one free reroll and cheaper trinkets", function(t)
  local self = t.start { give = "loyalty_card" }
  t.shop()
  local def = game.offers()[1]
  t.eq(t.price("buy", def.id), t.self("bazaar").costs.trinket[def.rarity] - self.less)
  t.reroll()
  t.eq(game.money(), 0)
  t.above(t.price("reroll"), 0)
end)

test("fools_gold counts rubies as gold, and pays for gold", function(t)
  local self = t.start { give = "fools_gold" }
  t.ok(t.hit("ruby"):is("gold"))
  t.hit("gold")
  t.hit()
  t.eq(t.gave().points, 2 * self.points)
end)

test("dowsing_rod adds gold that pulls", function(t)
  local self = t.start { give = "dowsing_rod", pegs = 20 }
  t.eq({ game.count_pegs { kind = "gold" }, #t.shown().magnets }, { self.count, self.count })
end)

test("nest_egg pays capped interest of its own", function(t)
  local self = t.start { give = "nest_egg", money = 500 }
  t.win()
  t.eq(t.gave().money, self.money + self.most)
end)

test("royal_seal multiplies on gold", function(t)
  local self = t.start { give = "royal_seal" }
  t.hit("gold", 2)
  t.finish(1)
  t.eq(t.gave().times, self.mult ^ 2)
  t.hit("gold", self.most + 1)
  t.finish()
  t.eq(t.gave().times, self.mult ^ self.most)
end)

test("window_shopper grows with rerolls", function(t)
  local self = t.start { give = "window_shopper", money = 20 }
  local mult = self.mult
  t.shop()
  t.reroll()
  t.next_round()
  t.finish()
  t.eq(t.gave().mult, mult + self.growth)
end)

test("gavel grows when a trinket is sold", function(t)
  local self = t.start { give = { "gavel", "chalk" } }
  local mult = self.mult
  t.sell("chalk")
  t.sell("marble")
  t.finish()
  t.eq(t.gave().times, mult + self.growth)
end)

test("receipt_spike grows with spending", function(t)
  local self = t.start { give = "receipt_spike", money = 20 }
  local points = self.points
  t.shop { "chalk" }
  local price = t.price("buy", "chalk")
  t.buy("chalk")
  t.next_round()
  t.finish()
  t.eq(t.gave().points, points + price * self.growth)
end)

test("tip_jar pays for hits, up to a limit", function(t)
  local self = t.start { give = "tip_jar" }
  t.finish(2 * self.per + 1)
  t.eq(t.gave().money, 2)
  t.finish((self.most + 1) * self.per)
  t.eq(t.gave().money, self.most)
end)

test("wishing_well pays for a jackpot", function(t)
  local self = t.start { give = "wishing_well" }
  t.bucket("bonus")
  t.bucket("jackpot")
  t.eq({ game.money(), t.gave().points }, { self.money, self.points })
end)

test("coin_slot multiplies only when it is paid", function(t)
  local self = t.start { give = "coin_slot" }
  game.add_money(self.money)
  t.finish()
  t.eq({ t.gave().times, game.money() }, { self.mult, 0 })
  t.finish()
  t.eq({ t.gave().times, game.money() }, { 1, 0 })
end)

test("dragons_hoard multiplies by money", function(t)
  local self = t.start { give = "dragons_hoard", money = 30 }
  t.finish()
  t.eq(t.gave().times, self.mult + 30 * self.each)
end)
