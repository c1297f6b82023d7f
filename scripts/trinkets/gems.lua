-- Trinkets that work on the kinds of peg, Rubies above all.
local pegs = require("pegs")

trinket {
  id = "loupe",
  text = "Rubies score twice.",
  icon = "magnifying-glass",
  color = "#ff7a8a",
  tags = { "gems" },
  on_peg_hit = function(_, event)
    if event.peg:is("ruby") then game.retrigger() end
  end,
}

trinket {
  id = "rose_glasses",
  text = "The first hit turns the {count} nearest plain pegs into Rubies.",
  icon = "spectacles",
  color = "#ff9db1",
  tags = { "gems", "flight" },
  params = { count = 5 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then pegs.convert(pegs.nearest(event.peg, self.count, "plain"), "ruby") end
  end,
}

trinket {
  id = "tiara",
  text = "×{mult} mult if {count} or more Rubies are lit.",
  icon = "tiara",
  color = "#ff5c9d",
  rarity = "uncommon",
  tags = { "gems" },
  params = { mult = 4, count = 3 },
  on_drop_end = function(self)
    if game.count_pegs { kind = "ruby", status = "lit" } >= self.count then game.times_mult(self.mult) end
  end,
}

trinket {
  id = "vault",
  text = "+{points} points for every Ruby that the drop leaves unlit.",
  icon = "strongbox",
  color = "#c95f6f",
  tags = { "gems" },
  params = { points = 22 },
  on_drop_end = function(self)
    game.add_points(self.points * game.count_pegs { kind = "ruby", status = "unlit" })
  end,
}

trinket {
  id = "stamp_album",
  text = "+{mult} mult for each different kind of peg that is lit.",
  icon = "post-stamp",
  color = "#7ec8e3",
  tags = { "gems" },
  params = { mult = 1.5 },
  on_drop_end = function(self)
    local seen = {}
    for _, peg in ipairs(game.pegs { status = "lit" }) do
      if not seen[peg.kind] then game.add_mult(self.mult) end
      seen[peg.kind] = true
    end
  end,
}

trinket {
  id = "honey_pot",
  text = "{count} pegs on every board are coated in honey, and score twice.",
  icon = "honeypot",
  color = "#ffb52e",
  rarity = "uncommon",
  tags = { "gems" },
  params = { count = 45 },
  on_round_start = function(self)
    for _, peg in ipairs(pegs.draw(game.pegs(), self.count)) do
      game.mark_peg(peg, "honey", true)
      game.coat_peg(peg, "#ffb52e")
    end
  end,
  on_peg_hit = function(self, event)
    if event.peg.marks.honey then game.retrigger() end
  end,
}

trinket {
  id = "bubble_wand",
  text = "The first hit leaves a trail of {count} Bubble pegs below it.",
  icon = "soap-experiment",
  color = "#a6e4ff",
  tags = { "gems", "flight" },
  params = { count = 6 },
  on_peg_hit = function(self, event)
    for place = 1, event.hits == 1 and self.count or 0 do
      game.add_peg {
        kind = "bubble",
        x = event.peg.x * 0.9 + (place % 2 - 0.5) * 50,
        y = math.min(event.peg.y + place * 60, 790),
      }
    end
  end,
}

trinket {
  id = "philosophers_stone",
  name = "Philosopher's Stone",
  text = "×{mult} mult for each Ruby that a ball lights.",
  icon = "floating-crystal",
  color = "#ff2e55",
  rarity = "legendary",
  tags = { "gems" },
  params = { mult = 1.5 },
  on_peg_hit = function(self, event)
    if event.cause == "ball" and event.peg:is("ruby") then game.times_mult(self.mult) end
  end,
}
