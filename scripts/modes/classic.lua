-- The roguelite: eight antes of three rounds, their targets, and their payouts.
local balls = require("balls")
local buckets = require("buckets")
local pegs = require("pegs")

---Turns plain pegs into the kinds of `self.mix`, until the board has as many of each as that asks.
---The first `high` of a kind go near the top, so that there is always something to aim at.
local function deal(self)
  local plain, split = pegs.highest(1000, "plain"), self.high_pegs
  local high, low =
    table.move(plain, 1, math.min(split, #plain), 1, {}), table.move(plain, split + 1, #plain, 1, {})
  for _, entry in ipairs(self.mix) do
    local missing = entry.count - game.count_pegs { kind = entry.kind }
    pegs.convert(pegs.draw(high, math.min(entry.high, missing)), entry.kind)
    pegs.convert(pegs.draw(low, missing - entry.high), entry.kind)
  end
end

---A round's target, to two significant figures.
---@return number
local function target(self, ante, round, share)
  local last = #self.targets
  -- In endless play each ante's step is steeper than the one before, so every build meets its end.
  local beyond = math.max(0, ante - last)
  local growth = self.endless_growth ^ beyond * self.endless_steepening ^ (beyond * (beyond - 1) / 2)
  local base = self.targets[math.min(ante, last)] * growth
  local exact = math.min(base * self.round_factors[round] * share, 1e300)
  local unit = 10 ^ (math.floor(math.log(exact, 10)) - 1)
  return math.floor(exact / unit + 0.5) * unit
end

mode {
  id = "classic",
  text = "Beat eight antes of three rounds. Build a set of trinkets on the way.",
  icon = "pinball-flipper",
  order = 0,
  antes = 8,
  rounds = { "Small Round", "Big Round", "Boss Round" },
  params = {
    targets = { 1600, 9000, 24000, 48000, 90000, 165000, 300000, 520000 },
    round_factors = { 1, 1.4, 1.8 },
    endless_growth = 2,
    endless_steepening = 1.2,
    rewards = { 3, 4, 5 },
    hard_share = 1.25,
    hard_reward = 2,
    interest_step = 5,
    interest_cap = 5,
    first_board = "lattice",
    prizes = { "purse", "parcel", "ball_pit", "good_rest", "gold_rush", "voucher" },
    mix = {
      { kind = "ruby", count = 12, high = 3 },
      { kind = "bullseye", count = 5, high = 3 },
      { kind = "gold", count = 3, high = 1 },
      { kind = "refresh", count = 2, high = 0 },
      { kind = "bomb", count = 1, high = 0 },
    },
    high_pegs = 24,
    bank_mult = 2,
    fewest_pegs = 35,
  },
  state = { met = {} },

  rules = function(self, rules) rules.interest_cap = self.interest_cap end,

  on_ante_start = function(self, event)
    local fitting, fresh = {}, {}
    for _, def in ipairs(game.pool("boss")) do
      if def.finale == (event.ante % #self.targets == 0) then
        fitting[#fitting + 1] = def.id
        if not self.met[def.id] then fresh[#fresh + 1] = def.id end
      end
    end
    local id = game.pick(fresh) or game.pick(fitting)
    if not id then return end
    self.met[id] = true
    game.set_boss(id)
  end,

  on_plan = function(self, event)
    local boards, reward = game.shuffle(game.pool("board")), self.rewards[event.round]
    local boss = event.round == #self.rewards and game.round().coming_boss or nil
    if event.ante == 1 and event.round == 1 then
      if boards[1].id ~= self.first_board then boards[2] = boards[1] end
      boards[1] = game.def(self.first_board)
    end
    game.plan_round {
      board = boards[1].id,
      target = target(self, event.ante, event.round, 1),
      reward = reward,
      boss = boss,
    }
    if event.round == #self.rewards then return end
    game.plan_round {
      board = (boards[2] or boards[1]).id,
      target = target(self, event.ante, event.round, self.hard_share),
      reward = reward + self.hard_reward,
    }
    game.offer_skip(game.pick(self.prizes))
  end,

  on_round_start = function(self)
    if #game.buckets() == 0 then buckets.lay("tray", "bonus", "jackpot", "bonus", "tray") end
    deal(self)
  end,

  on_wall_hit = function(self)
    if not balls.banked() then return end
    game.say("Bank shot!")
    game.add_mult(self.bank_mult)
  end,

  on_drop_scored = function(self)
    if game.round().drops_left == 0 or game.count_pegs() >= self.fewest_pegs then return end
    -- A board that was small to begin with is left as its author made it.
    if game.count_pegs { status = "popped" } < self.fewest_pegs then return end
    game.say("Fresh pegs!")
    pegs.restore()
  end,

  on_round_end = function(self)
    game.add_money(game.round().reward, "Round won")
    game.add_money(game.round().drops_left, "Unused drops")
    game.add_money(
      math.min(math.max(game.money(), 0) // self.interest_step, game.rules().interest_cap),
      "Interest"
    )
  end,
}
