-- Choosing, changing and striking pegs.
local pegs = {}

---Anything with a place on the board, such as a peg or a ball.
---@alias Place pegwright.Peg|pegwright.Ball|{ x: number, y: number }

---Up to `count` entries of `list`, picked at random. The list loses them, and its order.
---@param list pegwright.Peg[]
---@param count integer
---@return pegwright.Peg[]
function pegs.draw(list, count)
  local drawn, size = {}, #list
  for place = 1, math.min(count, size) do
    local pick = game.random(size)
    drawn[place], list[pick] = list[pick], list[size]
    list[size], size = nil, size - 1
  end
  return drawn
end

---The `count` highest unlit pegs of a kind: those that a player can aim at.
---@param count integer
---@param kind? string By default, every kind that scores.
---@return pegwright.Peg[]
function pegs.highest(count, kind)
  return game.pegs { kind = kind, status = "unlit", x = -400, y = 0, to_x = 400, to_y = 0, limit = count }
end

---The `count` unlit pegs nearest to a place.
---@param from Place
---@param count integer
---@param kind? string By default, every kind that scores.
---@return pegwright.Peg[]
function pegs.nearest(from, count, kind)
  return game.pegs { kind = kind, status = "unlit", x = from.x, y = from.y, limit = count }
end

---How many pegs stand within `radius` pixels of a place.
---@param at Place
---@param radius number
---@return integer
function pegs.count_near(at, radius) return game.count_pegs { x = at.x, y = at.y, within = radius } end

---Turns every peg of a list into `kind`.
---@param list pegwright.Peg[]
---@param kind string
function pegs.convert(list, kind)
  for _, peg in ipairs(list) do
    game.convert_peg(peg, kind)
  end
end

---Turns up to `count` plain pegs, picked at random, into `kind`.
---@param kind string
---@param count integer
function pegs.sprinkle(kind, count)
  pegs.convert(pegs.draw(game.pegs { kind = "plain", status = "unlit" }, count), kind)
end

---Brings back a popped peg, or puts out a lit one. Gold comes back plain, so money cannot be farmed.
---@param peg pegwright.Peg
function pegs.revive(peg)
  if peg.kind == "gold" then game.convert_peg(peg, "plain") end
  game.restore_peg(peg)
end

---Brings back popped pegs, the highest first.
---@param count? integer By default, all of them.
function pegs.restore(count)
  for _, peg in ipairs(game.pegs { status = "popped", x = -400, y = 0, to_x = 400, to_y = 0, limit = count }) do
    pegs.revive(peg)
  end
end

---Whether the drop's first hit was on a peg that is, or counts as, `kind`.
---@param kind string
---@return boolean
function pegs.first_is(kind)
  local first = game.drop().first_peg
  return first ~= nil and first:is(kind)
end

---Scores a peg, if there is one, `times` more times.
---@param peg pegwright.Peg?
---@param times integer
function pegs.repeat_hit(peg, times)
  for _ = 1, peg and times or 0 do
    game.retrigger(peg)
  end
end

---Hits every peg within `radius` pixels of a place.
---@param at Place
---@param radius number
function pegs.blast(at, radius)
  game.flash { shape = "blast", x = at.x, y = at.y, radius = radius }
  game.shake(radius / 300)
  for _, peg in ipairs(game.pegs { status = "unlit", x = at.x, y = at.y, within = radius }) do
    game.hit_peg(peg)
  end
end

---Hits the `count` unlit pegs nearest to a place.
---@param from Place
---@param count integer
---@param kind? string By default, every kind that scores.
function pegs.zap(from, count, kind)
  for _, peg in ipairs(pegs.nearest(from, count, kind)) do
    game.flash { shape = "bolt", x = from.x, y = from.y, to_x = peg.x, to_y = peg.y }
    game.hit_peg(peg)
  end
end

---Hits every peg that a beam, 24 pixels wide, touches between two places.
---@param from Place
---@param to Place
function pegs.beam(from, to)
  game.flash { shape = "beam", x = from.x, y = from.y, to_x = to.x, to_y = to.y }
  local line = { status = "unlit", x = from.x, y = from.y, to_x = to.x, to_y = to.y, within = 12 }
  for _, peg in ipairs(game.pegs(line)) do
    game.hit_peg(peg)
  end
end

return pegs
