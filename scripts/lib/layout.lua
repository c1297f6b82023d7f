-- Patterns of pegs for boards. Angles are degrees clockwise from straight up.
local layout = {}

---What a picture's characters stand for. Any other character is a gap.
local LEGEND = { o = "plain", R = "ruby", B = "bullseye", G = "gold", F = "refresh" }
---The distance between a picture's pegs.
local CELL = 50
---Half a brick's thickness, and the seam between two bricks.
local BRICK, SEAM = 8, 2

---Adds a peg, unless it is too near an edge for a ball to pass, or in a top corner, where it would
---block bank shots.
---@param x number
---@param y number
---@param kind? string
---@param motion? pegwright.MotionSpec
function layout.peg(x, y, kind, motion)
  local out = math.abs(x)
  if out > 362 or y < 170 or y > 785 or y < out - 5 and not motion then return end
  game.add_peg { x = x, y = y, kind = kind, motion = motion }
end

---1 or -1, at random: for mirroring a board or reversing its motion.
---@return integer
function layout.side() return game.random(0, 1) * 2 - 1 end

---Whether the point `x`, `y` is within `radius` of the point `to_x`, `to_y`.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param radius number
---@return boolean
function layout.near(x, y, to_x, to_y, radius)
  return (x - to_x) * (x - to_x) + (y - to_y) * (y - to_y) < radius * radius
end

---The point at an angle and a distance from `x`, `y`.
---@param x number
---@param y number
---@param angle number
---@param distance number
---@return number, number
function layout.polar(x, y, angle, distance)
  return x + math.sin(math.rad(angle)) * distance, y - math.cos(math.rad(angle)) * distance
end

---Calls `place` for each point of staggered rows, `gap` apart, that span the board.
---@param top number
---@param bottom number
---@param gap number
---@param place fun(x: number, y: number, row: integer)
function layout.rows(top, bottom, gap, place)
  local across = 724 // gap + 1
  for row = 0, math.floor((bottom - top) / gap) do
    local count = across - row % 2
    for column = 1, count do
      place((column - (count + 1) / 2) * gap, top + row * gap, row)
    end
  end
end

---Fills staggered rows with pegs, wherever `keep` allows.
---@param top number
---@param bottom number
---@param gap number
---@param keep? fun(x: number, y: number): boolean
function layout.field(top, bottom, gap, keep)
  layout.rows(top, bottom, gap, function(x, y)
    if not keep or keep(x, y) then layout.peg(x, y) end
  end)
end

---A circle of pegs. With a `period`, in seconds, it turns.
---@param ring { x: number, y: number, radius: number, count: integer, turn?: number, period?: number }
function layout.ring(ring)
  local motion = ring.period and { path = "orbit", x = ring.x, y = ring.y, period = ring.period } or nil
  for place = 1, ring.count do
    local x, y = layout.polar(ring.x, ring.y, (ring.turn or 0) + place * 360 / ring.count, ring.radius)
    layout.peg(x, y, nil, motion)
  end
end

---Curved bricks, end to end, between two angles of a circle. With a `period`, they turn.
---@param arc { x: number, y: number, radius: number, from: number, to: number, count: integer, period?: number }
function layout.arc(arc)
  local each, ends = (arc.to - arc.from) / arc.count, math.deg((2 * BRICK + SEAM) / arc.radius)
  for place = 1, arc.count do
    game.add_peg {
      x = arc.x,
      y = arc.y,
      radius = BRICK,
      bend = arc.radius,
      sweep = math.abs(each) - ends,
      angle = arc.from + (place - 0.5) * each,
      motion = arc.period and { path = "spin", period = arc.period } or nil,
    }
  end
end

---Straight bricks, end to end, between two points.
---@param ramp { x: number, y: number, to_x: number, to_y: number, count: integer, kind?: string }
function layout.ramp(ramp)
  local dx, dy = (ramp.to_x - ramp.x) / ramp.count, (ramp.to_y - ramp.y) / ramp.count
  for place = 1, ramp.count do
    game.add_peg {
      kind = ramp.kind,
      x = ramp.x + (place - 0.5) * dx,
      y = ramp.y + (place - 0.5) * dy,
      radius = BRICK,
      length = math.sqrt(dx * dx + dy * dy) - 2 * BRICK - SEAM,
      angle = math.deg(math.atan(dy, dx)),
    }
  end
end

---Pegs drawn as text, in staggered rows: a character is half a cell wide, so leave a space between
---pegs. `o` is a plain peg, `R` a Ruby, `B` a Bullseye, `G` Gold and `F` a Refresh. It is centred,
---then shifted and mirrored at random.
---@param rows string[] At most 13 rows, of 29 characters each.
function layout.picture(rows)
  local side, shift, top = layout.side(), game.random(-10, 10), 490 - (#rows - 1) * 23 + game.random(-15, 15)
  for row, text in ipairs(rows) do
    for column = 1, #text do
      local kind = LEGEND[text:sub(column, column)]
      local x = side * (column - 15) * CELL / 2 + shift
      if kind then game.add_peg { x = x, y = top + (row - 1) * 46, kind = kind } end
    end
  end
end

return layout
