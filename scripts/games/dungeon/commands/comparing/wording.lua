-- A comparison in words and figures, for the terminal and the page alike.
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

local wording = {}

wording.HEADINGS = { "without", "with", "change", "95% interval", "verdict" }

local LEAST_CAUSES_SHOWN = 8

---@param setup table
---@return string
function wording.title(setup)
    local against = (setup.against or "") == "" and "no mod" or setup.against
    return ("%s against %s"):format(setup.mods or "a change", against)
end

---@param comparison Comparison
---@param setup table
---@return string
function wording.conditions(comparison, setup)
    local pairs = comparison.pairs
    local count = texts.counted(#pairs, "seed")
    local parts = { ("%s from %d to %d"):format(count, pairs[1].seed, pairs[#pairs].seed) }
    for _, name in ipairs({ "campaign", "mode", "hero", "challenge", "style", "depth" }) do
        parts[#parts + 1] = setup[name] and ("%s %s"):format(name, setup[name])
    end
    local leftOut = "; %d more left out, as a run was stuck, failed or is missing"
    return table.concat(parts, ", ")
        .. (comparison.leftOut > 0 and leftOut:format(comparison.leftOut) or "")
end

---@param difference Difference
---@param isShare boolean
---@return string[] cells under the headings
local function cellsOf(difference, isShare)
    local scale = isShare and 100 or 1
    local plain, signed = isShare and "%.1f%%" or "%.2f", isShare and "%+.1f" or "%+.2f"
    return {
        plain:format(scale * difference.without),
        plain:format(scale * difference.with),
        signed:format(scale * difference.change),
        (signed .. " to " .. signed):format(scale * difference.low, scale * difference.high),
        difference.noise and "noise" or difference.change > 0 and "higher" or "lower",
    }
end

---@class ComparisonRow
---@field label string
---@field cells string[]
---@field noise boolean

---@param comparison Comparison
---@return ComparisonRow[] rows
---@return string? remark on those that are not shown
function wording.rows(comparison)
    local rows, hidden = {}, 0
    local function add(label, difference, isShare)
        local cells = cellsOf(difference, isShare)
        table.insert(rows, { label = label, cells = cells, noise = difference.noise })
    end
    add("Wins", comparison.wins, true)
    add("Depth reached", comparison.depth, false)
    for index, cause in ipairs(comparison.causes) do
        if index <= LEAST_CAUSES_SHOWN or not cause.noise then
            add("Defeated by " .. cause.name, cause, true)
        else
            hidden = hidden + 1
        end
    end
    return rows,
        hidden > 0 and ("And %s, all noise."):format(texts.counted(hidden, "more cause")) or nil
end

---@param comparison Comparison
---@return string[] findings such as "fewer wins"
function wording.findings(comparison)
    local findings = {}
    local function add(difference, up, down)
        findings[#findings + 1] = not difference.noise and (difference.change > 0 and up or down)
            or nil
    end
    add(comparison.wins, "more wins", "fewer wins")
    add(comparison.depth, "deeper runs", "shallower runs")
    for _, cause in ipairs(comparison.causes) do
        add(cause, "more defeats by " .. cause.name, "fewer defeats by " .. cause.name)
    end
    return findings
end

---@param comparison Comparison
---@return string
function wording.verdict(comparison)
    local findings, wins = wording.findings(comparison), comparison.wins
    if findings[1] then
        return ("The change makes a difference: %s."):format(table.concat(findings, "; "))
    elseif comparison.alike == #comparison.pairs then
        return "No difference: every seed ended in the same way, on the same turn."
    end
    local words = "No difference beyond noise. These seeds cannot rule out a change in wins of "
        .. "%+.0f to %+.0f points; four times as many would halve that."
    return words:format(100 * wins.low, 100 * wins.high)
end

---@param comparison Comparison
---@param setup table
---@return string text for the terminal
function wording.report(comparison, setup)
    local rows, remark = wording.rows(comparison)
    local function lineOf(row)
        local without, with, change, interval, verdict = table.unpack(row.cells)
        local format = "%7s  %7s  %7s  %16s  %-7s  %s"
        return (format:format(without, with, change, interval, verdict, row.label):gsub(" +$", ""))
    end
    local lines = { ("%s: %s"):format(wording.title(setup), wording.conditions(comparison, setup)) }
    lists.extend(lines, { "", lineOf({ cells = wording.HEADINGS, label = "" }) })
    lists.extend(lines, lists.map(rows, lineOf))
    lists.extend(lines, { remark })
    lists.extend(lines, { "", wording.verdict(comparison), "" })
    return table.concat(lines, "\n")
end

return wording
