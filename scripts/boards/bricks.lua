-- Still boards with bricks to slide along, walls, bumpers and portals.
local buckets = require("buckets")
local layout = require("layout")

board {
  id = "funnel",
  text = "Two ramps of bricks pour the ball into a thicket.",
  icon = "funnel",
  color = "#ffb86b",
  build = function()
    local mouth = game.random(60, 90)
    for side = -1, 1, 2 do
      layout.ramp { x = side * 395, y = 270, to_x = side * mouth, to_y = 450, count = 8 }
    end
    layout.field(215, 400, 60, function(x, y) return math.abs(x) < (440 - y) * 1.5 end)
    layout.field(500, 780, 54)
  end,
}

board {
  id = "half_pipe",
  text = "Catch the curve at its lip, and ride it all the way down.",
  icon = "skateboard",
  color = "#7ed957",
  build = function()
    local gap = game.random(9, 14)
    for side = -1, 1, 2 do
      layout.arc { x = 0, y = 330, radius = 345, from = side * 88, to = side * (180 - gap), count = 11 }
    end
    layout.field(230, 620, 56, function(x, y) return layout.near(x, y, 0, 330, 290) end)
    layout.field(725, 780, 54)
  end,
}

board {
  id = "rainbow",
  text = "Broken arches of bricks, with Gold at their feet.",
  icon = "rainbow-star",
  color = "#ff8fd0",
  build = function()
    for band = 0, 4 do
      local radius, spans = 500 - band * 78, 5 - band // 2
      local reach = math.deg(math.asin(math.min(355 / radius, 0.98)))
      local each, gap = 2 * reach / spans, math.deg(game.random(48, 62) / radius)
      for span = 0, spans - 1 do
        local from = -reach + span * each
        layout.arc {
          x = 0,
          y = 710,
          radius = radius,
          from = from + gap / 2,
          to = from + each - gap / 2,
          count = 3,
        }
      end
    end
    layout.field(600, 660, 56, function(x, y) return layout.near(x, y, 0, 710, 135) end)
    layout.rows(
      715,
      780,
      56,
      function(x, y, row) layout.peg(x, y, row == 0 and math.abs(x) > 320 and "gold" or nil) end
    )
    buckets.lay("till", "bonus", "jackpot", "bonus", "till")
  end,
}

board {
  id = "switchback",
  text = "Ramps lead the ball from side to side.",
  icon = "mountain-road",
  color = "#c9a27e",
  build = function()
    local side = layout.side()
    for level = 0, 2 do
      local y = 270 + level * 185
      layout.ramp { x = side * 395, y = y, to_x = side * game.random(20, 60), to_y = y + 110, count = 8 }
      layout.field(
        y - 45,
        y + 75,
        58,
        function(x, at) return x * side < -10 or at < y - 20 and x * side < 290 end
      )
      side = -side
    end
  end,
}

board {
  id = "chimneys",
  text = "Three shafts, each with its own bucket. Pick one.",
  icon = "chimney",
  color = "#d9795f",
  build = function()
    for side = -1, 1, 2 do
      layout.ramp {
        kind = "wall",
        x = side * 133,
        y = game.random(290, 350),
        to_x = side * 133,
        to_y = 790,
        count = 1,
      }
    end
    for shaft = -1, 1 do
      layout.rows(225, 780, 55, function(x, y)
        if math.abs(x) < 90 then layout.peg(shaft * 266 + x, y) end
      end)
    end
    local kinds = game.shuffle { "jackpot", "till", "bonus" }
    game.set_buckets { { kind = kinds[1] }, { kind = kinds[2] }, { kind = kinds[3] } }
  end,
}

board {
  id = "arcade",
  text = "Bumpers keep the ball alive, above a Free Ball cup.",
  icon = "joystick",
  color = "#ff9f43",
  build = function()
    local spread = game.random(150, 200)
    local bumpers = { { -spread, 400 }, { spread, 400 }, { 0, 560 } }
    for _, at in ipairs(bumpers) do
      game.add_peg { kind = "bumper", x = at[1], y = at[2] }
    end
    layout.field(225, 690, 56, function(x, y)
      for _, at in ipairs(bumpers) do
        if layout.near(x, y, at[1], at[2], 78) then return false end
      end
      return y < 650 or math.abs(x) < 260
    end)
    for side = -1, 1, 2 do
      layout.ramp { x = side * 395, y = 680, to_x = side * 150, to_y = 780, count = 5 }
    end
    buckets.add_cup()
  end,
}

board {
  id = "wormholes",
  text = "Portals near the bottom lead back to the top of the other side.",
  icon = "magic-portal",
  color = "#9d7bff",
  build = function()
    local inner = game.random(130, 230)
    for side = -1, 1, 2 do
      game.add_peg { kind = "portal", portal = "to " .. side, x = side * inner, y = 720 }
      game.add_peg { kind = "portal", portal = "to " .. side, x = -side * 290, y = 130 }
    end
    layout.field(240, 780, 59, function(x, y) return not layout.near(math.abs(x), y, inner, 720, 60) end)
  end,
}
