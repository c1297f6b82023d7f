-- The bosses of the last ante. Each changes as the round's score passes a share of the target.
local pegs = require("pegs")
local phases = require("phases")

boss {
  id = "tempest",
  name = "The Tempest",
  text = "The wind turns every second. From half the target, lightning also destroys the pegs nearest the ball.",
  icon = "lightning-storm",
  color = "#7fb4ff",
  finale = true,
  params = { force = 450, strikes = 4 },
  state = { side = 1 },
  rules = function(self, rules)
    phases.show(rules, { "The wind rises", "The storm breaks" })
    rules.wind = rules.wind + self.force * self.side
  end,
  on_launch = function() game.after(1) end,
  on_timer = function(self)
    self.side = -self.side
    game.after(1)
    local ball = game.balls()[1]
    for _, peg in ipairs(ball and phases.at(2) == 2 and pegs.nearest(ball, self.strikes) or {}) do
      game.flash { shape = "bolt", x = peg.x, y = 0, to_x = peg.x, to_y = peg.y }
      game.pop_peg(peg)
    end
  end,
  on_drop_scored = function(_, event) phases.begun(2, event.score) end,
}

---Makes `count` more of the higher pegs into the hydra's heads.
local function grow_heads(self, count)
  local necks = {}
  for _, peg in ipairs(pegs.highest(35)) do
    if not peg.marks.head then necks[#necks + 1] = peg end
  end
  for _, peg in ipairs(pegs.draw(necks, count)) do
    self.heads = self.heads + 1
    game.mark_peg(peg, "head", true)
    game.coat_peg(peg, "#5fff8a")
  end
end

boss {
  id = "hydra",
  name = "The Hydra",
  text = "Each ringed head takes {percent}% of the mult until you hit it. At half the target, {count} more grow.",
  icon = "hydra",
  color = "#5fdc7a",
  finale = true,
  params = { count = 3, percent = 20 },
  state = { heads = 0 },
  rules = function(self, rules)
    phases.show(rules, { "Strike the ringed heads", "The heads grow back" })
    rules:meter("Heads", self.heads, 2 * self.count)
  end,
  on_round_start = function(self) grow_heads(self, self.count) end,
  on_peg_hit = function(self, event)
    if not event.peg.marks.head then return end
    self.heads = self.heads - 1
    game.mark_peg(event.peg, "head", false)
    game.coat_peg(event.peg)
    game.say("Severed!")
    game.shake(0.4)
  end,
  on_drop_end = function(self) game.times_mult((1 - self.percent / 100) ^ self.heads) end,
  on_drop_scored = function(self, event)
    if phases.begun(2, event.score) then grow_heads(self, self.count) end
  end,
}

boss {
  id = "usurper",
  name = "The Usurper",
  text = "Seizes one trinket for each third of the target, from the first. None may move. The target is {percent}% lower.",
  icon = "throne-king",
  color = "#ffc53d",
  finale = true,
  params = { percent = 40 },
  rules = function(self, rules)
    rules.target = rules.target * (1 - self.percent / 100)
    local phase = phases.show(
      rules,
      { "Your first trinket is seized", "Your second trinket is seized", "Your third trinket is seized" }
    )
    local item = game.trinkets()[phase]
    if item then rules:disable(item) end
  end,
  refuse = function(_, event) return event.action == "move" and "The Usurper lets nothing be moved." or nil end,
  on_drop_scored = function(_, event) phases.begun(3, event.score) end,
}

---Sets the round pegs near the middle of the board turning about it.
local function swirl(self, period)
  for _, peg in ipairs(game.pegs { status = "any", x = 0, y = 490, within = self.reach }) do
    if not peg.brick then game.set_motion(peg, { path = "orbit", x = 0, y = 490, period = period }) end
  end
end

boss {
  id = "maelstrom",
  name = "The Maelstrom",
  text = "The middle of the board turns. At a third of the target it pulls, and at two thirds it swallows balls.",
  icon = "entangled-typhoon",
  color = "#4fd6d9",
  finale = true,
  params = { reach = 230, period = 14, strength = 1100, maw = 90 },
  rules = function(self, rules)
    local phase = phases.show(rules, { "The water turns", "The water pulls", "Keep out of the eye" })
    if phase > 1 then rules:magnet { x = 0, y = 490, strength = self.strength, radius = self.reach } end
  end,
  on_round_start = function(self) swirl(self, self.period) end,
  on_peg_hit = function(self, event)
    local x, y = event.ball.x, event.ball.y - 490
    if x * x + y * y > self.maw * self.maw or phases.at(3) < 3 then return end
    game.flash { shape = "blast", x = 0, y = 490, radius = self.maw }
    game.remove_ball(event.ball)
  end,
  on_drop_scored = function(_, event) phases.begun(3, event.score) end,
}
