-- Trinkets that hit pegs from afar, and those that pay for the wreckage.
local pegs = require("pegs")

trinket {
  id = "short_fuse",
  text = "The first hit explodes, hitting every peg within {reach} px.",
  icon = "match-head",
  color = "#ff7a3d",
  tags = { "blast", "flight" },
  params = { reach = 95 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then pegs.blast(event.peg, self.reach) end
  end,
}

trinket {
  id = "nitro",
  text = "Rubies explode, hitting every peg within {reach} px. They can set each other off.",
  icon = "fire-gem",
  color = "#ff3d4f",
  rarity = "rare",
  tags = { "blast", "gems" },
  params = { reach = 80 },
  on_peg_hit = function(self, event)
    if event.peg:is("ruby") then pegs.blast(event.peg, self.reach) end
  end,
}

trinket {
  id = "shrapnel",
  text = "+{mult} mult for every peg hit from afar. Every board has {bombs} more Bomb pegs.",
  icon = "spiky-explosion",
  color = "#ffa05c",
  rarity = "uncommon",
  tags = { "blast" },
  params = { mult = 1, bombs = 2 },
  on_round_start = function(self) pegs.sprinkle("bomb", self.bombs) end,
  on_peg_hit = function(self, event)
    if event.cause == "effect" then game.add_mult(self.mult) end
  end,
}

trinket {
  id = "lightning_rod",
  text = "At every {every}th hit, lightning hits the {count} nearest unlit pegs.",
  icon = "lightning-tree",
  color = "#fff066",
  rarity = "uncommon",
  tags = { "blast" },
  params = { every = 5, count = 2 },
  on_peg_hit = function(self, event)
    if event.hits % self.every == 0 then pegs.zap(event.peg, self.count) end
  end,
}

trinket {
  id = "roman_candle",
  text = "A ball that lands fires a beam straight up, which hits every peg above it.",
  icon = "firework-rocket",
  color = "#ff8fb1",
  tags = { "blast", "multiball", "flight" },
  on_bucket = function(_, event) pegs.beam(event.ball, { x = event.ball.x, y = 0 }) end,
}

trinket {
  id = "egg_timer",
  text = "{seconds} s after launch, every ball explodes, hitting every peg within {reach} px.",
  icon = "time-bomb",
  color = "#ffb066",
  tags = { "blast", "multiball", "flight" },
  params = { seconds = 1.5, reach = 135 },
  on_launch = function(self) game.after(self.seconds) end,
  on_timer = function(self)
    for _, ball in ipairs(game.balls()) do
      pegs.blast(ball, self.reach)
    end
  end,
}

trinket {
  id = "rubble",
  text = "+1 mult for every {per} pegs that are popped or lit.",
  icon = "brick-pile",
  color = "#b5836b",
  tags = { "blast" },
  params = { per = 6 },
  on_drop_end = function(self)
    game.add_mult((game.count_pegs { status = "any" } - game.count_pegs { status = "unlit" }) // self.per)
  end,
}

trinket {
  id = "dominoes",
  text = "Each peg that lights has a {chance%} chance to hit the nearest unlit peg too.",
  icon = "domino-tiles",
  color = "#efe6d8",
  rarity = "uncommon",
  tags = { "blast", "luck" },
  params = { chance = 0.4 },
  on_peg_hit = function(self, event)
    if event.cause ~= "retrigger" and game.chance(self.chance) then pegs.zap(event.peg, 1) end
  end,
}

trinket {
  id = "wrecking_ball",
  text = "×{mult} mult, and {each} more for every {per} hits, up to ×{most}.",
  icon = "wrecking-ball",
  color = "#9aa3b8",
  rarity = "rare",
  tags = { "blast", "multiball" },
  params = { mult = 1.5, each = 0.25, per = 6, most = 4 },
  on_drop_end = function(self, event)
    game.times_mult(math.min(self.mult + event.hits // self.per * self.each, self.most))
  end,
}

trinket {
  id = "wool_socks",
  text = "When a ball touches a lit peg, a spark hits the {count} nearest unlit ones.",
  icon = "socks",
  color = "#ffe9a8",
  rarity = "rare",
  tags = { "blast", "flight" },
  params = { count = 1 },
  on_touch = function(self, event)
    if event.peg.lit then pegs.zap(event.peg, self.count) end
  end,
}

trinket {
  id = "phoenix",
  text = "At hit number {hit}, every lit and popped peg comes back, ready to score again.",
  icon = "fire-tail",
  color = "#ff6a2b",
  tags = { "blast", "multiball" },
  params = { hit = 6 },
  on_peg_hit = function(self, event)
    if event.hits ~= self.hit then return end
    game.say("Reborn!")
    for _, peg in ipairs(game.pegs { status = "any" }) do
      if peg.lit or peg.popped then pegs.revive(peg) end
    end
  end,
}
