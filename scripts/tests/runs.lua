-- The mode, the shop, the kits and the difficulty levels.

local function ids(kind)
  local list = {}
  for place, item in ipairs(game.items(kind)) do
    list[place] = item.id
  end
  return list
end

test("classic pays for a bank shot, once, and not after a hit", function(t)
  local self = t.start { mode = "classic" }
  t.wall("left", 2)
  t.finish()
  t.eq(t.gave().mult, self.bank_mult)
  t.hit()
  t.wall()
  t.eq(t.gave().mult, 0)
end)

test("classic refills a board that is running dry", function(t)
  t.start { board = "lattice" }
  local self = t.self("classic")
  local all = game.count_pegs()
  for id = 1, all - self.fewest_pegs do
    game.pop_peg(id)
  end
  t.finish()
  t.eq(game.count_pegs(), self.fewest_pegs)
  game.pop_peg(all)
  t.finish()
  t.eq(game.count_pegs(), all)
end)

test("classic deals its mix onto every board", function(t)
  t.start {}
  local boards = {}
  for place, def in ipairs(game.pool("board")) do
    boards[place] = def.id
  end
  for _, board in ipairs(boards) do
    t.start { board = board }
    for _, entry in ipairs(t.self("classic").mix) do
      t.above(game.count_pegs { kind = entry.kind }, entry.count - 1)
    end
  end
end)

test("classic pays for unused drops, and capped interest", function(t)
  local self = t.start { mode = "classic", money = 500 }
  t.finish(1)
  t.win()
  t.eq({ t.payout()["Unused drops"], t.payout().Interest }, { 4, self.interest_cap })
end)

test("bazaar raises the price of rerolls, and buys back at half", function(t)
  t.start { money = 100 }
  local self = t.self("bazaar")
  t.shop { "abacus" }
  t.buy("abacus")
  t.eq(t.price("sell", "abacus"), self.costs.trinket[game.def("abacus").rarity] // 2)
  t.reroll()
  t.eq(t.price("reroll"), self.reroll + self.reroll_step)
end)

test("bazaar charges more for an upgrade for each one that is owned", function(t)
  t.start { give = { "ruby_vein", "meadow" } }
  local self = t.self("bazaar")
  t.shop()
  local def = game.offers()[self.trinkets + 2]
  t.eq(t.price("buy", def.id), self.costs.upgrade[def.rarity] + 2 * self.upgrade_step)
end)

test("bazaar never offers a marble, a prize, a repeat or a trinket that is held", function(t)
  t.start { give = "chalk", money = 100000 }
  t.shop()
  for _ = 1, 100 do
    local seen = { marble = true, purse = true, chalk = true }
    for _, def in ipairs(game.offers()) do
      t.ok(not seen[def.id])
      seen[def.id] = true
    end
    t.reroll()
  end
end)

test("apprentice has marbles and no trinket", function(t)
  local self = t.start { kit = "apprentice" }
  t.eq({ game.def("marble").owned, #game.trinkets() }, { self.marbles, 0 })
end)

test("hustler has chalk, a cue ball and a faster launch", function(t)
  local self = t.start { kit = "hustler" }
  t.eq({ ids("trinket"), ids("ball")[1] }, { { "chalk" }, "cue_ball" })
  t.eq(game.rules().launch_speed, 6 * (100 + self.percent))
end)

test("sapper has explosives and a smaller shop", function(t)
  t.start { kit = "sapper" }
  t.eq({ ids("upgrade"), ids("ball")[1] }, { { "minefield" }, "firecracker" })
  t.eq(game.rules().offers, t.self("bazaar").trinkets - 1)
end)

test("heir has a bond and higher targets", function(t)
  local self = t.start { kit = "heir", target = 100 }
  t.eq({ ids("perk"), game.round().target }, { { "savings_bond" }, 100 + self.percent })
end)

test("ringmaster has many balls and fewer slots", function(t)
  t.start { kit = "ringmaster" }
  t.eq({ ids("upgrade"), ids("ball")[1], ids("ball")[2] }, { { "fork_in_the_road" }, "cherries", "egg" })
  t.eq(game.rules().slots, 4)
end)

test("collector trades a drop for a slot", function(t)
  t.start { kit = "collector" }
  t.eq({ game.rules().slots, game.rules().drops }, { 6, 4 })
end)

test("pine changes nothing", function(t)
  t.start { difficulty = "pine", board = "lattice", target = 100 }
  t.eq({ game.count_pegs { kind = "thorn" }, game.round().target, game.rules().drops }, { 0, 100, 5 })
end)

test("oak adds thorns", function(t)
  local self = t.start { difficulty = "oak", board = "lattice" }
  t.eq(game.count_pegs { kind = "thorn" }, self.count)
end)

test("copper raises prices", function(t)
  local self = t.start { difficulty = "copper" }
  t.shop()
  t.eq(t.price("reroll"), t.self("bazaar").reroll + self.more)
end)

test("iron raises targets with each ante", function(t)
  local self = t.start { difficulty = "iron", ante = 3, target = 10000 }
  t.near(game.round().target, (100 + self.percent) ^ 2, 1)
end)

test("silver takes a cut of the payout", function(t)
  local self = t.start { difficulty = "silver" }
  t.win()
  t.eq(t.gave().money, -self.less)
end)

test("diamond takes a drop, on top of the levels before it", function(t)
  t.start { difficulty = "diamond", board = "lattice" }
  t.eq(game.round().drops_left, 4)
  t.above(game.count_pegs { kind = "thorn" }, 0)
end)
