-- The balls for the player's bag. A ball acts only in its own drop.
local balls = require("balls")
local items = require("items")
local pegs = require("pegs")

ball {
  id = "marble",
  order = 0,
  text = "An honest ball.",
  icon = "glass-ball",
  symbol = "",
  color = "#f2f4ff",
  cost = 1,
}

ball {
  id = "boulder",
  text = "{size} times as wide. It smashes plain pegs, for +{points} points each.",
  icon = "stone-sphere",
  color = "#b7a58f",
  params = { size = 2, points = 5 },
  rules = function(self, rules) rules.ball_radius = rules.ball_radius * self.size end,
  on_peg_hit = function(self, event)
    if event.peg.kind ~= "plain" then return end
    game.add_points(self.points)
    game.pop_peg(event.peg)
  end,
}

ball {
  id = "comet",
  text = "Gains {percent}% speed at every bounce. Each hit gives +1 point for every {per} px/s.",
  icon = "comet-spark",
  color = "#8fd8ff",
  params = { percent = 5, per = 40 },
  rules = function(self, rules) rules.speed_gain = rules.speed_gain * (1 + self.percent / 100) end,
  on_peg_hit = function(self, event) game.add_points(event.ball.speed // self.per) end,
}

ball {
  id = "rubber_ball",
  text = "Bounces {percent}% harder.",
  icon = "beach-ball",
  color = "#ff7a9c",
  params = { percent = 28 },
  rules = function(self, rules) rules.bounce = rules.bounce * (1 + self.percent / 100) end,
}

ball {
  id = "auger",
  text = "Bores through its first {count} pegs, for +{points} points each.",
  icon = "corkscrew",
  color = "#c9d2e3",
  params = { count = 4, points = 70 },
  rules = function(self, rules) rules.pierce = rules.pierce + self.count end,
  on_peg_hit = function(self, event)
    if event.hits <= self.count then game.add_points(self.points) end
  end,
}

ball {
  id = "firecracker",
  text = "Explodes at every {every}th hit that it makes itself, hitting every peg within {reach} px.",
  icon = "sparky-bomb",
  color = "#ff6a3d",
  tags = { "blast" },
  params = { every = 4, reach = 70 },
  state = { struck = 0 },
  on_launch = function(self) self.struck = 0 end,
  on_peg_hit = function(self, event)
    if event.cause ~= "ball" then return end
    self.struck = self.struck + 1
    if self.struck % self.every == 0 then pegs.blast(event.ball, self.reach) end
  end,
}

ball {
  id = "cherries",
  text = "Splits in two at its first hit.",
  icon = "cherry",
  color = "#e8344e",
  rarity = "uncommon",
  tags = { "multiball" },
  on_peg_hit = function(_, event)
    if event.hits == 1 then balls.split(event.ball) end
  end,
}

ball {
  id = "acorn",
  text = "+{mult} mult. Grows by {growth} each time that it is played.",
  icon = "acorn",
  color = "#c98d4b",
  rarity = "uncommon",
  tags = { "growth" },
  params = { growth = 1 },
  state = { mult = 1 },
  on_launch = function(self) game.add_mult(self.mult) end,
  on_drop_scored = function(self) self.mult = self.mult + self.growth end,
}

ball {
  id = "bloodhound",
  text = "Unlit Rubies pull it in.",
  icon = "sniffing-dog",
  color = "#d9695f",
  tags = { "gems" },
  params = { strength = 3000, reach = 110 },
  rules = function(self, rules) rules:attract("ruby", self.strength, self.reach) end,
}

ball {
  id = "thistledown",
  text = "Falls at half gravity. +{mult} mult for each whole second in flight.",
  icon = "dandelion-flower",
  color = "#e9f7d0",
  params = { mult = 0.5 },
  rules = function(_, rules) rules.gravity = rules.gravity / 2 end,
  on_drop_end = function(self) game.add_mult(game.drop().seconds // 1 * self.mult) end,
}

ball {
  id = "boomerang",
  text = "When it first lands, it falls again from the top.",
  icon = "boomerang",
  color = "#f0b35c",
  rarity = "rare",
  state = { returned = false },
  on_launch = function(self) self.returned = false end,
  on_bucket = function(self, event)
    if not self.returned then balls.to_top(event.ball) end
    self.returned = true
  end,
}

ball {
  id = "doubloon",
  text = "Its first hit turns the {count} nearest plain pegs to Gold.",
  icon = "crown-coin",
  color = "#ffd24d",
  tags = { "economy" },
  params = { count = 3 },
  on_peg_hit = function(self, event)
    if event.hits == 1 then pegs.convert(pegs.nearest(event.peg, self.count, "plain"), "gold") end
  end,
}

ball {
  id = "storm_glass",
  text = "After its first hit, lightning from it hits the nearest unlit peg every {seconds} s.",
  icon = "thunderball",
  color = "#ffef7a",
  rarity = "uncommon",
  tags = { "blast" },
  params = { seconds = 0.4 },
  on_launch = function(self) game.after(self.seconds) end,
  on_timer = function(self)
    local ball = game.balls()[1]
    if ball and game.drop().hits > 0 then pegs.zap(ball, 1) end
    game.after(self.seconds)
  end,
}

ball {
  id = "dart",
  text = "Flies dead straight until its first hit, which scores {times} more times.",
  icon = "dart",
  color = "#6fe0b0",
  tags = { "precision" },
  params = { times = 3 },
  on_launch = function(_, event) game.change_ball(event.ball, { weight = 0 }) end,
  on_wall_hit = function(_, event)
    if game.drop().wall_hits > 1 then game.change_ball(event.ball, { weight = 1 }) end
  end,
  on_peg_hit = function(self, event)
    if event.hits > 1 then return end
    game.change_ball(event.ball, { weight = 1 })
    pegs.repeat_hit(event.peg, self.times)
  end,
}

ball {
  id = "egg",
  text = "Hatches {count} small balls at hit number {hit}.",
  icon = "big-egg",
  color = "#fff1cf",
  rarity = "rare",
  tags = { "multiball" },
  params = { count = 2, hit = 5 },
  on_peg_hit = function(self, event)
    if event.hits == self.hit then balls.spray(event.ball, self.count, 0.6) end
  end,
}

ball {
  id = "bauble",
  text = "×{mult} mult. It has a {chance%} chance to shatter after its drop.",
  icon = "crystal-ball",
  color = "#b8f4ff",
  rarity = "uncommon",
  tags = { "luck" },
  params = { mult = 2.5, chance = 0.15 },
  on_drop_end = function(self) game.times_mult(self.mult) end,
  on_drop_scored = function(self)
    if game.chance(self.chance) then items.expire("Shattered!") end
  end,
}

ball {
  id = "balloon",
  text = "At hit number {hit}, gravity turns upside down for {seconds} s.",
  icon = "air-balloon",
  color = "#ff9de2",
  params = { hit = 6, seconds = 2 },
  state = { rising = false },
  rules = function(self, rules) rules.gravity = self.rising and -rules.gravity or rules.gravity end,
  on_peg_hit = function(self, event)
    if event.hits ~= self.hit then return end
    self.rising = true
    game.after(self.seconds)
  end,
  on_timer = function(self) self.rising = false end,
  on_drop_end = function(self) self.rising = false end,
}

ball {
  id = "cue_ball",
  text = "×{mult} mult at each of its first {walls} wall hits.",
  icon = "eight-ball",
  color = "#8a93b8",
  tags = { "bank" },
  params = { mult = 2, walls = 3 },
  on_wall_hit = function(self)
    if game.drop().wall_hits <= self.walls then game.times_mult(self.mult) end
  end,
}

ball {
  id = "paintball",
  text = "The first {count} plain pegs that it hits grow back as Rubies.",
  icon = "paint-bucket",
  color = "#ff5577",
  tags = { "gems" },
  params = { count = 6 },
  state = { painted = {} },
  on_peg_hit = function(self, event)
    if #self.painted < self.count and event.peg.kind == "plain" then
      table.insert(self.painted, event.peg.id)
    end
  end,
  on_drop_scored = function(self)
    for _, id in ipairs(self.painted) do
      game.convert_peg(id, "ruby")
      game.restore_peg(id)
    end
    self.painted = {}
  end,
}

ball {
  id = "knucklebone",
  text = "Rolls a die at launch, for +1 to +{sides} mult. The top roll also pays ${money}.",
  icon = "perspective-dice-six-faces-five",
  color = "#efe6d8",
  tags = { "luck" },
  params = { sides = 6, money = 3 },
  on_launch = function(self)
    local roll = game.random(self.sides)
    game.add_mult(roll)
    if roll == self.sides then game.add_money(self.money) end
  end,
}

ball {
  id = "wisp",
  text = "Passes through every peg, and is {size} times as wide.",
  icon = "ghost",
  color = "#c7b8ff",
  rarity = "uncommon",
  tags = { "precision" },
  params = { size = 5 },
  rules = function(self, rules)
    rules.ball_radius = rules.ball_radius * self.size
    rules.pierce = rules.pierce + 1000
  end,
}
