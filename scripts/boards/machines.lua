-- Boards with moving parts, where the moment of the launch is part of the aim.
local buckets = require("buckets")
local layout = require("layout")

board {
  id = "carousel",
  text = "Rings of pegs turn against each other.",
  icon = "carousel",
  color = "#ff7ad9",
  build = function()
    local side = layout.side()
    game.add_peg { kind = "bumper", x = 0, y = 480 }
    for ring = 1, 4 do
      side = -side
      layout.ring {
        x = 0,
        y = 480,
        radius = 30 + ring * 58,
        count = 3 + ring * 7,
        period = side * (10 + ring * 7),
      }
    end
    layout.field(210, 780, 57, function(x, y) return not layout.near(x, y, 0, 480, 315) end)
  end,
}

board {
  id = "windmills",
  text = "Two sets of sails bat the ball about.",
  icon = "windmill",
  color = "#e8d9a8",
  build = function()
    local y, period = game.random(430, 520), layout.side() * 6
    for side = -1, 1, 2 do
      for sail = 0, 1 do
        local motion = { path = "spin", period = side * period }
        game.add_peg {
          kind = "wall",
          x = side * 180,
          y = y,
          length = 130,
          radius = 6,
          angle = sail * 90,
          motion = motion,
        }
      end
    end
    layout.field(220, 780, 55, function(x, at) return not layout.near(math.abs(x), at, 180, y, 112) end)
  end,
}

board {
  id = "loom",
  text = "Rows slide to and fro, each against the next.",
  icon = "sewing-string",
  color = "#c8a3ff",
  build = function()
    local period = game.random(50, 70) / 10
    layout.rows(235, 770, 58, function(x, y, row)
      if math.abs(x) < 330 then
        layout.peg(x, y, nil, { path = "slide", x = row % 2 * 64 - 32, period = period })
      end
    end)
  end,
}

board {
  id = "combination",
  text = "Turning rings of bricks guard a hoard of Gold.",
  icon = "combination-lock",
  color = "#ffc53d",
  min_ante = 2,
  build = function()
    local side = layout.side()
    for ring = 1, 2 do
      local spans, turn = ring + 2, game.random(0, 119)
      for span = 1, spans do
        local from, period = turn + span * 360 / spans, side * (8 + ring * 6)
        layout.arc {
          x = 0,
          y = 480,
          radius = 40 + ring * 70,
          from = from,
          to = from + 230 / spans,
          count = 3,
          period = period,
        }
      end
      side = -side
    end
    for place = 1, 5 do
      local x, y = layout.polar(0, 480, place * 72, 48)
      layout.peg(x, y, "gold")
    end
    layout.field(205, 780, 55, function(x, y) return not layout.near(x, y, 0, 480, 228) end)
  end,
}

board {
  id = "orrery",
  text = "Five little systems, each turning about its sun.",
  icon = "orrery",
  color = "#8fd8ff",
  min_ante = 2,
  build = function()
    for _, at in ipairs { { -250, 300 }, { 250, 300 }, { 0, 400 }, { -200, 640 }, { 200, 640 } } do
      local period = layout.side() * game.random(9, 14)
      layout.peg(at[1], at[2], "ruby")
      layout.ring { x = at[1], y = at[2], radius = 52, count = 6, period = -period }
      layout.ring { x = at[1], y = at[2], radius = 104, count = 12, period = period * 1.5 }
    end
    layout.field(570, 780, 52, function(x) return math.abs(x) < 55 end)
    buckets.lay("bonus", "tray", "jackpot", "geyser", "jackpot", "tray", "bonus")
  end,
}
