-- Still boards of round pegs.
local buckets = require("buckets")
local layout = require("layout")

board {
  id = "lattice",
  order = 0,
  text = "Even rows, and no surprises.",
  icon = "hexes",
  color = "#4f9dff",
  build = function()
    local bow = game.random(-25, 25)
    layout.rows(235, 770, 58, function(x, y) layout.peg(x, y + bow * (x / 350) ^ 2) end)
  end,
}

board {
  id = "pyramid",
  text = "A narrow peak on a broad base. The Jackpots are at the edges.",
  icon = "great-pyramid",
  color = "#e8c46b",
  build = function()
    local peak = game.random(-2, 2) * 25
    layout.field(190, 785, 50, function(x, y) return math.abs(x - peak) <= (y - 130) * 0.85 end)
    buckets.lay("jackpot", "bonus", "tray", "tray", "bonus", "jackpot")
  end,
}

board {
  id = "ripples",
  text = "Rings within rings, with a Bullseye at the heart.",
  icon = "concentric-crescents",
  color = "#6fc7ff",
  build = function()
    local x = game.random(-25, 25)
    layout.peg(x, 500, "bullseye")
    for ring = 1, 6 do
      layout.ring { x = x, y = 500, radius = ring * 68 - 8, count = ring * 9 - 1, turn = game.random(0, 59) }
    end
  end,
}

board {
  id = "sunflower",
  text = "Seeds packed in spirals. The ball rattles.",
  icon = "sunflower",
  color = "#ffd24d",
  build = function()
    local side, turn = layout.side(), game.random(0, 359)
    for seed = 1, 118 do
      local x, y = layout.polar(0, 0, turn + side * seed * 137.508, 28.5 * math.sqrt(seed + 0.5))
      layout.peg(x * 1.15, 485 + y)
    end
    buckets.lay("nursery", "bonus", "jackpot", "bonus", "nursery")
  end,
}

board {
  id = "swell",
  text = "Rolling waves, with troughs that catch the ball.",
  icon = "waves",
  color = "#4fd6d9",
  build = function()
    local shift, length = game.random(0, 359), game.random(55, 75)
    for row = 0, 6 do
      for x = -350 + row % 2 * 23, 350, 46 do
        layout.peg(x, 235 + row * 85 + 30 * math.sin(x / length + math.rad(shift + row * 25)))
      end
    end
    buckets.lay("bonus", "tray", "jackpot", "tray", "bonus")
  end,
}

board {
  id = "vineyard",
  text = "Tight bunches, with open air between them.",
  icon = "grapes",
  color = "#b48cff",
  build = function()
    for row = 0, 2 do
      local count = 3 + row % 2
      for column = 1, count do
        local x, y = (column - (count + 1) / 2) * 196, 215 + row * 200 + game.random(-12, 12)
        for tier, grapes in ipairs { 3, 4, 3, 2, 1 } do
          for grape = 1, grapes do
            layout.peg(x + (grape - (grapes + 1) / 2) * 45, y + (tier - 1) * 39)
          end
        end
      end
    end
  end,
}

board {
  id = "night_sky",
  text = "Scattered stars, and a Free Ball cup below.",
  icon = "night-sky",
  color = "#8f9bff",
  build = function()
    layout.rows(200, 770, 57, function(x, y)
      if game.fraction() < 0.88 then layout.peg(x * 0.97 + game.random(-8, 8), y + game.random(-10, 10)) end
    end)
    buckets.add_cup()
  end,
}
