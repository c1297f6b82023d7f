-- Each third of the target begins a phase, and the phases add up.
local CENTRE = { x = 0, y = 480 }

peg {
  id = "hand",
  name = "Clock Hand",
  text = "It turns, and scores nothing.",
  look = "metal",
  color = "#d9b45b",
  hidden = true,
  scores = "never",
}

---Clears a dial in the middle of the board, and sets a hand turning in it.
local function build_dial(self)
  for _, peg in ipairs(game.pegs { x = CENTRE.x, y = CENTRE.y, within = self.dial }) do
    game.mark_peg(peg, "in_dial", true)
    game.pop_peg(peg)
  end
  local spin = { path = "spin", period = self.turn_seconds }
  game.add_peg {
    kind = "hand",
    x = CENTRE.x,
    y = CENTRE.y,
    length = self.dial * 1.5,
    radius = 7,
    motion = spin,
  }
end

---What happens once, as each phase begins.
local PHASES = {
  { banner = "The hand turns", begin = build_dial },
  { banner = "The pendulum swings", begin = function(self) game.after(self.swing_seconds) end },
  {
    banner = "Midnight: be quick",
    begin = function()
      for _, peg in ipairs(game.pegs { status = "popped" }) do
        if not peg.marks.in_dial then game.restore_peg(peg) end
      end
    end,
  },
}

---Begins every phase that the score has reached. One great drop can pass two.
local function advance(self)
  local round = game.round()
  while self.phase < #PHASES and round.score >= round.target * self.phase / #PHASES do
    self.phase = self.phase + 1
    PHASES[self.phase].begin(self)
    game.say(PHASES[self.phase].banner)
    game.shake(0.6)
  end
end

boss {
  id = "clockmaker",
  name = "The Clockmaker",
  text = "A turning hand, then a swinging wind, then drops of {last_seconds} seconds.",
  icon = "hourglass",
  color = "#d9b45b",
  min_ante = 3,
  params = { dial = 90, turn_seconds = 5, swing_seconds = 0.9, force = 320, last_seconds = 4 },
  state = { phase = 0, side = 1 },

  on_round_start = advance,
  on_drop_scored = advance,

  on_timer = function(self)
    self.side = -self.side
    game.after(self.swing_seconds)
  end,

  rules = function(self, rules)
    if self.phase == 0 then return end
    rules:banner(PHASES[self.phase].banner)
    rules:meter("Phase", self.phase, #PHASES)
    if self.phase >= 2 then rules.wind = rules.wind + self.force * self.side end
    if self.phase >= 3 then rules.time_limit = self.last_seconds end
  end,
}
