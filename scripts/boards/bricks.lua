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
  text = "Arches of pegs and bricks, with a Jackpot at either foot.",
  icon = "rainbow-star",
  color = "#ff8fd0",
  build = function()
    for band = 0, 7 do
      local radius = 575 - band * 56
      local reach = math.deg(math.asin(math.min(350 / radius, 0.99)))
      local count = math.floor(math.rad(reach) * radius / 24)
      if band % 4 == 3 then
        local each, gap = 2 * reach / 5, math.deg(game.random(60, 75) / radius)
        for span = 0, 4 do
          local from = span * each - reach + gap / 2
          layout.arc { x = 0, y = 770, radius = radius, from = from, to = from + each - gap, count = 2 }
        end
      else
        for place = 0, count do
          layout.peg(layout.polar(0, 770, (2 * place / count - 1) * reach, radius))
        end
      end
    end
    layout.field(665, 780, 52, function(x, y) return layout.near(x, y, 0, 770, 135) end)
    buckets.lay("jackpot", "till", "bonus", "till", "jackpot")
  end,
}

board {
  id = "grin",
  text = "A winking face. Roll the ball round its smile.",
  icon = "sharp-smile",
  color = "#ffd24d",
  build = function()
    local wink = layout.side()
    game.add_peg { kind = "bumper", x = wink * 115, y = 390, radius = 32 }
    layout.arc { x = -wink * 115, y = 425, radius = 55, from = -70, to = 70, count = 3 }
    for side = -1, 1, 2 do
      layout.arc { x = 0, y = 470, radius = 195, from = side * 100, to = side * 171, count = 6 }
      layout.peg(side * 335, 740, "gold")
    end
    layout.ring { x = 0, y = 480, radius = 250, count = 33, turn = game.random(0, 10) }
    layout.ring { x = 0, y = 480, radius = 298, count = 40, turn = game.random(0, 10) }
    layout.field(
      300,
      600,
      50,
      function(x, y) return layout.near(x, y, 0, 470, 150) and y > 470 or math.abs(x) < 30 end
    )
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
      layout.rows(200, 785, 52, function(x, y)
        if math.abs(x) < 90 then layout.peg(shaft * 266 + x * 1.08, y) end
      end)
    end
    local kinds = game.shuffle { "jackpot", "nursery", "bonus" }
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
    layout.field(240, 780, 62, function(x, y) return not layout.near(math.abs(x), y, inner, 720, 60) end)
  end,
}
