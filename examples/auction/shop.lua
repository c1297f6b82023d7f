-- Runs use the shop that loads last, so defining one replaces the base game's.

---What a definition is worth at an ordinary price.
---@param def pegwright.Def
local function worth(self, def) return def.cost or self.worth[def.rarity] end

---Adds up to `count` different things of one kind to the lots.
local function catalogue(self, kind, count)
  for _, def in ipairs(game.shuffle(game.pool(kind))) do
    if count <= 0 then return end
    if def.owned == 0 then
      table.insert(self.lots, def.id)
      count = count - 1
    end
  end
end

shop {
  id = "dutch_auction",
  text = "Rerolling is free: prices fall by a quarter, and a rival buys one lot.",
  icon = "hammer-nails",
  params = {
    trinkets = 5,
    worth = { common = 4, uncommon = 6, rare = 9, legendary = 14 },
    opening = 1.75,
    fall = 0.75,
  },
  state = { lots = {} },

  -- Trinkets that promise more offers add to this rule, so the shop sets it and then reads it back.
  rules = function(self, rules) rules.offers = self.trinkets end,

  on_shop_open = function(self)
    self.lots = {}
    catalogue(self, "trinket", game.rules().offers)
    for _, kind in ipairs { "ball", "upgrade", "perk" } do
      catalogue(self, kind, 1)
    end
  end,

  -- The old offers are still there in `on_reroll`, and gone in `on_stock`.
  on_reroll = function(self)
    self.lots = {}
    for _, def in ipairs(game.offers()) do
      table.insert(self.lots, def.id)
    end
    if #self.lots > 0 then
      game.say("Sold: " .. game.def(table.remove(self.lots, game.random(#self.lots))).name)
    end
  end,

  on_stock = function(self, event)
    for _, id in ipairs(self.lots) do
      game.offer(id, math.ceil(worth(self, game.def(id)) * self.opening * self.fall ^ event.rerolls))
    end
  end,

  -- A reroll's price starts at 0, and is left there.
  price = function(self, event)
    if event.deal == "sell" then return worth(self, event.def) // 2 + event.item.value end
  end,

  refuse = function(_, event)
    if event.action == "reroll" and #game.offers() <= 1 then return "Going once, going twice..." end
  end,
}
