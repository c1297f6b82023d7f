---The price of each thing on sale, by its id.
local function prices(t)
  local found = {}
  for _, def in ipairs(game.offers()) do
    found[def.id] = t.price("buy", def.id)
  end
  return found
end

test("the auction takes the place of the shop", function(t)
  t.shop()
  t.eq(game.items("shop")[1].id, "auction:dutch_auction")
  t.eq(#game.offers(), t.self("dutch_auction").trinkets + 3)
end)

test("waiting is free, lowers every price and loses one lot", function(t)
  t.shop()
  local before, count = prices(t), #game.offers()
  t.reroll()
  t.eq({ game.money(), #game.offers() }, { 0, count - 1 })
  for id, price in pairs(prices(t)) do
    t.below(price, before[id])
  end
end)

test("what was bought does not come back", function(t)
  t.start { money = 100 }
  t.shop()
  local id = game.offers()[1].id
  t.buy(1)
  t.reroll()
  t.eq(prices(t)[id], nil)
end)

test("the last lot cannot be waited for", function(t)
  t.shop()
  for _ = 2, #game.offers() do
    t.reroll()
  end
  t.has(t.refusal("reroll"), "Going once")
end)
