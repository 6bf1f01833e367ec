-- The pictures on a comparison's page. A shape's class is its side, which gives it its colour.
local Comparison = require("games.dungeon.commands.comparing.Comparison")
local Plot = require("games.dungeon.commands.comparing.Plot")
local Results = require("games.dungeon.commands.comparing.Results")
local intervals = require("engine.base.intervals")
local lists = require("engine.base.lists")
local printable = require("engine.base.printable")

local plots = {}

local WIDTH, MOST_TICKS = 840, 20
local MOST_KILLERS, KILLER_HEIGHT, BAR_HEIGHT, ROOM_FOR_NAMES = 14, 30, 11, 210
local MOST_LABELS, LETTER_WIDTH, LINE_HEIGHT, DOT_RADIUS = 16, 6.6, 12, 3.5

---@param name string
---@param most integer
---@return string
local function cut(name, most)
    local text = printable(name)
    local beyond = utf8.offset(text, most + 1)
    return beyond and beyond <= #text and text:sub(1, utf8.offset(text, most) - 1) .. "…" or text
end

---@param plot Plot
---@param side "without"|"with"
---@param shares Estimate[] evenly spaced
local function drawCurve(plot, side, shares)
    local line, band = {}, {}
    for index, share in ipairs(shares) do
        local x = plot:x((index - 1) / (#shares - 1))
        local function point(field)
            return ("%.1f,%.1f"):format(x, plot:y(share[field]))
        end
        table.insert(line, point("value"))
        table.insert(band, point("high"))
        table.insert(band, 1, point("low"))
        local words = ("%s: %.1f%%"):format(side, 100 * share.value)
        plot:add(
            "circle",
            { cx = x, cy = plot:y(share.value), r = DOT_RADIUS, class = side },
            words
        )
    end
    plot:add("polygon", { points = table.concat(band, " "), class = "band " .. side })
    plot:add("polyline", { points = table.concat(line, " "), class = side })
end

---@param comparison Comparison
---@return string svg
function plots.survival(comparison)
    local plot = Plot("The share of runs that reached each depth, and that won", WIDTH, 320)
    local first, count = comparison.shallowest, comparison.deepest - comparison.shallowest + 1
    plot:percentUp("runs that got so far")
    for index = 0, count - 1, math.ceil(count / MOST_TICKS) do
        plot:tickAcross(index / count, tostring(first + index))
    end
    plot:tickAcross(1, "won")
    plot:titleAcross("depth")
    for _, side in ipairs(Results.SIDES) do
        local shares = {}
        for index = 0, count do
            local reached = comparison:count(side, function(run)
                return index < count and run.depth >= first + index or Comparison.isWon(run)
            end)
            table.insert(shares, intervals.ofShare(reached, #comparison.pairs))
        end
        drawCurve(plot, side, shares)
    end
    return plot:svg()
end

---@param comparison Comparison
---@return string? svg none if she was never defeated
function plots.killers(comparison)
    local killers = lists.copy(comparison.causes)
    table.sort(killers, function(a, b)
        return math.max(a.with, a.without) > math.max(b.with, b.without)
    end)
    killers = table.move(killers, 1, MOST_KILLERS, 1, {})
    if not killers[1] then
        return nil
    end
    local height = #killers * KILLER_HEIGHT + 72
    local plot = Plot("What defeated the hero most often", WIDTH, height, ROOM_FOR_NAMES)
    local most = math.max(killers[1].with, killers[1].without)
    local scale = plot:percentAcross(most, "runs in which it defeated the hero")
    for index, killer in ipairs(killers) do
        local middle = plot.top + (index - 0.5) * KILLER_HEIGHT
        local class = not killer.noise and "found" or nil
        plot:label(cut(killer.name, 26), plot.left - 8, middle, "end", class)
        for place, side in ipairs(Results.SIDES) do
            local bar = { x = plot.left, y = middle + (place - 2) * BAR_HEIGHT, class = side }
            bar.width, bar.height = plot:x(killer[side] / scale) - plot.left, BAR_HEIGHT - 1
            plot:add("rect", bar, ("%s, %s: %.1f%%"):format(killer.name, side, 100 * killer[side]))
        end
    end
    return plot:svg()
end

---@class PickTally
---@field name string
---@field runs integer that had it
---@field wins integer among those

---@param comparison Comparison
---@param side "without"|"with"
---@return PickTally[] picks the commonest first
function plots.picksOf(comparison, side)
    local picks, byName = {}, {}
    for _, pair in ipairs(comparison.pairs) do
        for _, name in ipairs(pair[side].picks) do
            local pick = byName[name] or { name = name, runs = 0, wins = 0 }
            picks[#picks + 1], byName[name] = not byName[name] and pick or nil, pick
            pick.runs = pick.runs + 1
            pick.wins = pick.wins + (Comparison.isWon(pair[side]) and 1 or 0)
        end
    end
    table.sort(picks, function(a, b)
        return a.runs > b.runs
    end)
    return picks
end

---@param plot Plot
---@param taken number[][] boxes, as left, right and middle; it gets the label's
---@param name string
---@param x number
---@param y number of its dot
---@return boolean? placed
local function labelDot(plot, taken, name, x, y)
    local words = cut(name, 18)
    local width, gap = LETTER_WIDTH * (utf8.len(words) or #words), 2 * DOT_RADIUS
    for _, left in ipairs({ x + gap, x - gap - width }) do
        local isCovered = lists.find(taken, function(box)
            return box[1] < left + width and left < box[2] and math.abs(box[3] - y) < LINE_HEIGHT
        end)
        if not isCovered and left >= plot.left and left + width <= plot.right + 20 then
            table.insert(taken, { left, left + width, y })
            plot:label(words, left > x and left or x - gap, y, left > x and "start" or "end")
            return true
        end
    end
end

---Where there is room, it names those whose wins are furthest from the usual, for their number.
---@param comparison Comparison
---@param side "without"|"with"
---@param mostRuns integer that any pick has on either side, so that both have one scale
---@return string svg
function plots.picks(comparison, side, mostRuns)
    local plot =
        Plot(("What was picked against what won, %s the change"):format(side), WIDTH // 2, 380)
    local count, usual, picks =
        #comparison.pairs, comparison.wins[side], plots.picksOf(comparison, side)
    plot:percentUp("wins among those runs")
    local scale = plot:percentAcross(mostRuns / count, "runs that had it")
    plot:label(side .. " the change", plot:x(0.5), 8, "middle", "found")
    local line = { x1 = plot.left, x2 = plot.right, y1 = plot:y(usual), y2 = plot:y(usual) }
    line.class = "usual"
    plot:add("line", line, ("All runs: %.1f%% won"):format(100 * usual))

    local function surprise(pick)
        return math.abs(pick.wins / pick.runs - usual) * math.sqrt(pick.runs)
    end
    local function placeOf(pick)
        return plot:x(pick.runs / count / scale), plot:y(pick.wins / pick.runs)
    end
    table.sort(picks, function(a, b)
        return surprise(a) > surprise(b)
    end)
    local taken, labels = {}, 0
    for _, pick in ipairs(picks) do
        local x, y = placeOf(pick)
        local words = ("%s: %d won of %d"):format(pick.name, pick.wins, pick.runs)
        plot:add("circle", { cx = x, cy = y, r = DOT_RADIUS, class = "dot " .. side }, words)
        table.insert(taken, { x - DOT_RADIUS, x + DOT_RADIUS, y })
    end
    for _, pick in ipairs(picks) do
        if labels < MOST_LABELS and labelDot(plot, taken, pick.name, placeOf(pick)) then
            labels = labels + 1
        end
    end
    return plot:svg()
end

return plots
