-- Bosses that change the pegs and the buckets.
local buckets = require("buckets")
local pegs = require("pegs")

boss {
  id = "goalie",
  text = "A paddle guards the Jackpot. Each touch of it takes {percent}% of the mult.",
  icon = "goal-keeper",
  color = "#ff6b57",
  params = { percent = 40, swing = 70, period = 2.5 },
  on_round_start = function(self)
    local best = buckets.of("jackpot")[1]
    local x, motion = best and best.x or 0, { path = "slide", x = self.swing, period = self.period }
    game.add_peg { kind = "guard", x = x, y = 1000, bend = 200, sweep = 32, motion = motion }
  end,
  on_touch = function(self, event)
    if event.peg.kind == "guard" then game.times_mult(1 - self.percent / 100) end
  end,
}

boss {
  id = "moth",
  text = "Rubies do nothing. The target is {percent}% lower.",
  icon = "butterfly-warning",
  color = "#c9b8a3",
  min_ante = 3,
  params = { percent = 30 },
  rules = function(self, rules)
    rules:void("ruby")
    rules.target = rules.target * (1 - self.percent / 100)
  end,
}

boss {
  id = "tide",
  text = "The pegs sway from side to side.",
  icon = "big-wave",
  color = "#4f9dff",
  params = { swing = 22, period = 3 },
  on_round_start = function(self)
    for _, peg in ipairs(game.pegs()) do
      local motion = { path = "slide", x = self.swing, period = self.period, phase = peg.y / 900 }
      if not (peg.moving or peg.brick) then game.set_motion(peg, motion) end
    end
  end,
}

boss {
  id = "armorer",
  text = "{count} plain pegs wear armour, which absorbs one hit.",
  icon = "visored-helm",
  color = "#b8c2d9",
  params = { count = 45 },
  on_round_start = function(self)
    for _, peg in ipairs(pegs.draw(game.pegs { kind = "plain" }, self.count)) do
      game.armor_peg(peg, 1)
    end
  end,
}

boss {
  id = "bramble",
  text = "After every drop, {count} popped pegs grow back as Thorns.",
  icon = "thorny-vine",
  color = "#9a5f7d",
  params = { count = 8 },
  on_drop_scored = function(self)
    for _, peg in ipairs(pegs.draw(game.pegs { status = "popped" }, self.count)) do
      game.convert_peg(peg, "thorn")
      game.restore_peg(peg)
    end
  end,
}

boss {
  id = "glutton",
  text = "After every drop, it eats the {count} highest pegs that are not plain.",
  icon = "gluttonous-smile",
  color = "#ff9b6b",
  params = { count = 4 },
  on_drop_scored = function(self)
    local left = self.count
    for _, peg in ipairs(pegs.highest(1000)) do
      if left == 0 then return end
      if peg.kind ~= "plain" then
        left = left - 1
        game.flash { shape = "blast", x = peg.x, y = peg.y, radius = 24 }
        game.pop_peg(peg)
      end
    end
  end,
}

boss {
  id = "mole",
  text = "Two buckets are Pits, which halve the mult. They move one place after every drop.",
  icon = "mole",
  color = "#a5826b",
  on_round_start = function() buckets.lay("pit", "bonus", "tray", "pit", "bonus", "jackpot") end,
  on_drop_scored = function()
    local row = game.buckets()
    for place, bucket in ipairs(row) do
      game.convert_bucket(bucket, (row[place - 1] or row[#row]).kind)
    end
  end,
}
