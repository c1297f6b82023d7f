-- The shop: what is on sale, and for how much.

---Offers up to `count` different things of one kind, picked by rarity.
local function offer(self, kind, count)
  local pool, total = {}, 0
  for _, def in ipairs(game.pool(kind)) do
    if def.owned == 0 or kind == "ball" or kind == "upgrade" then
      pool[#pool + 1] = def
      total = total + self.weights[def.rarity]
    end
  end
  for _ = 1, math.min(count, #pool) do
    local roll = game.random(1, total)
    for place, def in ipairs(pool) do
      roll = roll - self.weights[def.rarity]
      if roll <= 0 then
        total = total - self.weights[def.rarity]
        table.remove(pool, place)
        game.offer(def.id, def.cost or self.costs[def.rarity])
        break
      end
    end
  end
end

shop {
  id = "bazaar",
  params = {
    trinkets = 3,
    weights = { common = 12, uncommon = 7, rare = 3, legendary = 1 },
    costs = { common = 4, uncommon = 6, rare = 8, legendary = 12 },
    reroll = 3,
    reroll_step = 1,
  },

  rules = function(self, rules) rules.offers = self.trinkets end,

  on_stock = function(self)
    offer(self, "trinket", game.rules().offers)
    offer(self, "ball", 1)
    offer(self, "upgrade", 1)
    offer(self, "perk", 1)
  end,

  price = function(self, event)
    if event.deal == "reroll" then return self.reroll + self.reroll_step * event.rerolls end
    if event.deal == "sell" then return (event.def.cost or self.costs[event.def.rarity]) // 2 + event.item.value end
  end,
}
