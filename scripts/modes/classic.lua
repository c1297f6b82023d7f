-- The roguelite: eight antes of three rounds, their targets, and their payouts.

---The kinds that replace plain pegs when a round starts.
local MIX = { { "ruby", 12 }, { "bullseye", 4 }, { "gold", 3 }, { "refresh", 2 } }
local BUCKETS = { { kind = "tray" }, { kind = "bonus" }, { kind = "jackpot", width = 0.6 }, { kind = "bonus" }, { kind = "tray" } }

---A round's target, to two significant figures.
---@return number
local function target(self, ante, round, share)
  local last = #self.targets
  local base = self.targets[math.min(ante, last)] * self.endless_growth ^ math.max(0, ante - last)
  local exact = math.min(base * self.round_factors[round] * share, 1e300)
  local unit = 10 ^ (math.floor(math.log(exact, 10)) - 1)
  return math.floor(exact / unit + 0.5) * unit
end

mode {
  id = "classic",
  name = "New Run",
  text = "Beat eight antes of three rounds. Build a set of trinkets on the way.",
  order = 0,
  antes = 8,
  rounds = { "Small Round", "Big Round", "Boss Round" },
  params = {
    targets = { 1200, 2200, 4000, 7000, 12000, 20000, 32000, 50000 },
    round_factors = { 1, 1.3, 1.6 },
    endless_growth = 2.5,
    rewards = { 3, 4, 5 },
    hard_share = 1.25,
    hard_reward = 2,
    interest_step = 5,
    interest_cap = 5,
  },
  state = { met = {} },

  rules = function(self, rules) rules.interest_cap = self.interest_cap end,

  on_ante_start = function(self, event)
    local fitting, fresh = {}, {}
    for _, def in ipairs(game.pool("boss")) do
      if def.finale == (event.ante % 8 == 0) then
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
    game.plan_round { board = boards[1].id, target = target(self, event.ante, event.round, 1), reward = reward, boss = boss }
    if event.round == #self.rewards then return end
    game.plan_round {
      board = (boards[2] or boards[1]).id,
      target = target(self, event.ante, event.round, self.hard_share),
      reward = reward + self.hard_reward,
    }
    local prize = game.pick(game.pool("upgrade"))
    if prize then game.offer_skip(prize.id) end
  end,

  on_round_start = function()
    if #game.buckets() == 0 then game.set_buckets(BUCKETS) end
    local plain = game.shuffle(game.pegs { kind = "plain" })
    for _, entry in ipairs(MIX) do
      for _ = 1, math.min(entry[2], #plain) do
        game.convert_peg(table.remove(plain), entry[1])
      end
    end
  end,

  on_round_end = function(self)
    game.add_money(game.round().reward, "Round won")
    game.add_money(game.round().drops_left, "Unused drops")
    game.add_money(math.min(math.max(game.money(), 0) // self.interest_step, game.rules().interest_cap), "Interest")
  end,
}
