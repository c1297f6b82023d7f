-- The shop: what is on sale, and for how much.

---What a definition costs, if it does not say.
---@return integer
local function cost(self, def) return def.cost or self.costs[def.kind][def.rarity] end

---Offers up to `count` different things of one kind, picked by rarity. Nothing is offered to a player
---who has as many as `self.most` allows.
local function offer(self, kind, count)
  local weights, most = self.weights, self.most[kind]
  local pool, shares, total = {}, {}, 0
  for _, def in ipairs(game.pool(kind)) do
    if def.owned < most and def.id ~= self.never then
      local share = weights[def.rarity]
      pool[#pool + 1], shares[#pool + 1], total = def, share, total + share
    end
  end
  for _ = 1, count do
    if total <= 0 then return end
    local roll, place = game.fraction() * total, 1
    while place < #pool and roll >= shares[place] do
      roll, place = roll - shares[place], place + 1
    end
    local def = table.remove(pool, place)
    total = #pool > 0 and total - table.remove(shares, place) or 0
    game.offer(def.id, cost(self, def) + (kind == "upgrade" and self.upgrade_step * #game.items(kind) or 0))
  end
end

shop {
  id = "bazaar",
  text = "Things sell back for half. Each upgrade that you own makes the next ${upgrade_step} dearer.",
  icon = "shop",
  params = {
    trinkets = 3,
    weights = { common = 12, uncommon = 7, rare = 3, legendary = 1 },
    costs = {
      trinket = { common = 5, uncommon = 7, rare = 9, legendary = 14 },
      ball = { common = 4, uncommon = 6, rare = 8, legendary = 12 },
      upgrade = { common = 5, uncommon = 7, rare = 9, legendary = 12 },
      perk = { common = 6, uncommon = 9, rare = 12, legendary = 16 },
    },
    most = { trinket = 1, ball = 2, upgrade = 2, perk = 1 },
    never = "marble",
    upgrade_step = 1,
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
    if event.deal == "sell" then return cost(self, event.def) // 2 + event.item.value end
  end,
}
