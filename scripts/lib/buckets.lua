-- Laying and finding buckets.
local buckets = {}

---Lays a row of buckets by their kinds, from left to right. A Jackpot is narrower than the rest.
---@param ... string
function buckets.lay(...)
  local row = {}
  for place, kind in ipairs { ... } do
    row[place] = { kind = kind, width = kind == "jackpot" and 0.6 or 1 }
  end
  game.set_buckets(row)
end

---The buckets of one kind, from left to right.
---@param kind string
---@return pegwright.Bucket[]
function buckets.of(kind)
  local found = {}
  for _, bucket in ipairs(game.buckets()) do
    if bucket.kind == kind then found[#found + 1] = bucket end
  end
  return found
end

---Adds the cup that slides above the buckets and gives a free drop.
function buckets.add_cup()
  game.add_peg { kind = "cup", x = 0, y = 815, length = 60, motion = { path = "slide", x = 330, period = 7 } }
end

return buckets
