-- Feeds everything in Lua that differs between machines into the score and the saved state.

local WORDS = { "peg", "Peg", "éclair", "Zed", "ball", "10", "9", "", "a b" }

local function mangle(x, y)
  local waves = math.sin(x) * math.cos(y) + math.tan(x / 1000) + math.atan(y, x)
  local arcs = math.asin(math.sin(y)) + math.acos(math.cos(x))
  local powers = math.exp(y / 900) + math.log(math.abs(y) + 2) + math.log(x * x + 3, 10) + math.abs(x) ^ 0.37
  return waves + arcs + powers + x % 0.7 + math.fmod(y, 1.3) + y // 0.9 + math.sqrt(x * x + y * y)
end

local function stir(self, x, y)
  local bag = {}
  for i, word in ipairs(WORDS) do
    bag[word] = mangle(x + i, y - i)
    bag[i * 7919] = i
  end
  local rows, order = {}, 0
  for key, value in pairs(bag) do
    order = (order * 31 + #tostring(key)) % 1000003
    rows[#rows + 1] = { name = tostring(key), rank = math.floor(value) % 3, value = value }
  end
  table.sort(rows, function(a, b) return a.rank < b.rank end)
  local weighed = 0
  for place, row in ipairs(rows) do
    weighed = weighed + row.value / place
  end
  table.sort(rows, function(a, b) return a.name < b.name end)
  self.sum = (self.sum + weighed + order + math.random()) % 1e6
  self.wide = self.wide * 6364136223846793005 + math.random(1 << 40)
  self.note = ("%s %s %.17g %a %s %s"):format(rows[2].name, rows[#rows].name, weighed, x, 0 / 0, self.sum)
end

trinket {
  id = "strain",
  state = { sum = 0.0, wide = 1, note = "" },
  rules = function(self, rules) rules.wind = rules.wind + 20 * math.sin(self.sum) end,
  on_peg_hit = function(self, event)
    game.add_points(1 + math.abs(event.ball.vx) ^ 0.41 + math.sin(event.ball.x))
    if event.hits == 1 then stir(self, event.ball.x, event.ball.y) end
  end,
  on_drop_end = function(self) game.times_mult(1.5 ^ (1 + self.sum % 1)) end,
}

-- Space Pong holds no trinkets, so there the same sums pick the physics.
patch("base:space_pong", { params = { gain = 1.05 + mangle(12.5, 345.25) % 0.001 } })
