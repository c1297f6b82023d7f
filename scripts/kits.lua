-- What a run starts with.

---Gives the ids in `self.items`, marbles to fill the bag, and the money.
local function unpack_kit(self)
  for _, id in ipairs(self.items) do
    game.give(id)
  end
  for _ = 1, self.marbles do
    game.give("marble")
  end
  game.add_money(self.money)
end

kit {
  id = "apprentice",
  order = 0,
  text = "{marbles} Marbles and ${money}.",
  icon = "marbles",
  color = "#7fb4ff",
  params = { items = {}, marbles = 5, money = 4 },
  on_run_start = unpack_kit,
}

kit {
  id = "hustler",
  order = 1,
  text = "Chalk, a Cue Ball and {marbles} Marbles, but no money. Launches are {percent}% faster.",
  icon = "pool-triangle",
  color = "#3ddc84",
  unlock_ante = 3,
  params = { items = { "chalk", "cue_ball" }, marbles = 4, money = 0, percent = 15 },
  on_run_start = unpack_kit,
  rules = function(self, rules) rules.launch_speed = rules.launch_speed * (1 + self.percent / 100) end,
}

kit {
  id = "sapper",
  order = 2,
  text = "A Minefield, a Firecracker, {marbles} Marbles and ${money}. The shop offers one trinket fewer.",
  icon = "dynamite",
  color = "#ff8a3d",
  unlock_ante = 5,
  params = { items = { "minefield", "firecracker" }, marbles = 4, money = 2 },
  on_run_start = unpack_kit,
  rules = function(_, rules) rules.offers = rules.offers - 1 end,
}

kit {
  id = "heir",
  order = 3,
  text = "{marbles} Marbles, ${money} and a Savings Bond, but targets are {percent}% higher.",
  icon = "top-hat",
  color = "#ffc53d",
  unlock_ante = 7,
  params = { items = { "savings_bond" }, marbles = 5, money = 20, percent = 25 },
  on_run_start = unpack_kit,
  rules = function(self, rules) rules.target = rules.target * (1 + self.percent / 100) end,
}

kit {
  id = "ringmaster",
  order = 4,
  text = "Cherries, an Egg, {marbles} Marbles and a Fork in the Road, but one trinket slot fewer.",
  icon = "ringmaster",
  color = "#ff7ad9",
  unlock_wins = 1,
  params = { items = { "cherries", "egg", "fork_in_the_road" }, marbles = 3, money = 0 },
  on_run_start = unpack_kit,
  rules = function(_, rules) rules.slots = rules.slots - 1 end,
}

kit {
  id = "collector",
  order = 5,
  text = "{marbles} Marbles, ${money} and one more trinket slot, but one drop fewer in every round.",
  icon = "open-treasure-chest",
  color = "#c86bff",
  unlock_wins = 2,
  params = { items = {}, marbles = 4, money = 6 },
  on_run_start = unpack_kit,
  rules = function(_, rules)
    rules.slots = rules.slots + 1
    rules.drops = rules.drops - 1
  end,
}
