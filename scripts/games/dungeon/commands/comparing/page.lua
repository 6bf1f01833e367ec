-- A comparison as one HTML file, which runs nothing and fetches nothing.
local Results = require("games.dungeon.commands.comparing.Results")
local escape = require("engine.base.escapeMarkup")
local lists = require("engine.base.lists")
local plots = require("games.dungeon.commands.comparing.plots")
local wording = require("games.dungeon.commands.comparing.wording")

local HEAD = [[
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff;
       max-width: 840px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { margin: 1.6em 0 0.2em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 0.2em 0.6em; text-align: right; border-bottom: 1px solid #ddd }
td, thead th { white-space: nowrap }
tbody th { text-align: left; font-weight: inherit }
.verdict { font-size: 1.15em; padding: 0.6em 0.9em; background: #f3f1ea }
.note { color: #555; margin: 0.3em 0 }
.found { font-weight: bold }
.pair { display: flex }
.without { color: #0868ac }
.with { color: #c85200 }
svg { width: 100%; font-size: 12px }
circle, rect, polygon { fill: currentColor }
polyline { fill: none; stroke: currentColor; stroke-width: 2; pointer-events: none }
polyline.without { stroke-dasharray: 6 4 }
.band { opacity: 0.12; pointer-events: none }
.dot { opacity: 0.6 }
.grid { stroke: #e4e4e4 }
.usual { stroke: #666; stroke-dasharray: 2 3 }
</style>]]

local KEY = '<p class="note"><b class="without">■ without</b> and <b class="with">■ with</b> '
    .. "the change. %s</p>"
local OF_INTERVALS = "Both sides played the same seeds. Changes in shares are in percentage "
    .. "points. The intervals of the causes are widened so that all of them hold together."
local OF_PICKS = "Each dot is a lesson, or a piece of gear that was worn at the end. The dotted "
    .. "line is the share of all runs that won. A run that lasts picks more, so what is found deep "
    .. "down looks better than it is, and a rare pick's place is mostly chance."

---@param tag string
---@param words string
---@param class? string
---@return string
local function element(tag, words, class)
    return ("<%s%s>%s</%s>"):format(
        tag,
        class and (' class="%s"'):format(class) or "",
        escape(words),
        tag
    )
end

---@param headings string[]
---@param rows ComparisonRow[]
---@return string
local function tableOf(headings, rows)
    local function cells(tag, list)
        return table.concat(lists.map(list, function(words)
            return element(tag, words)
        end))
    end
    local lines = lists.map(rows, function(row)
        local opening = row.noise and "<tr>" or '<tr class="found">'
        return opening .. element("th", row.label) .. cells("td", row.cells) .. "</tr>"
    end)
    local format = "<table><thead><tr><td></td>%s</tr></thead><tbody>\n%s\n</tbody></table>"
    return format:format(cells("th", headings), table.concat(lines, "\n"))
end

---@param comparison Comparison
---@return string
local function picksSection(comparison)
    local rows, byName, mostRuns = {}, {}, 1
    for index, name in ipairs(comparison:namesIn("picks")) do
        rows[index] = { label = name, cells = { "", "" }, noise = true }
        byName[name] = rows[index]
    end
    for place, side in ipairs(Results.SIDES) do
        for _, pick in ipairs(plots.picksOf(comparison, side)) do
            local row = byName[pick.name]
            row.cells[place] = ("%d won of %d"):format(pick.wins, pick.runs)
            mostRuns = math.max(mostRuns, pick.runs)
        end
    end
    return table.concat({
        element("p", OF_PICKS, "note"),
        '<div class="pair">',
        plots.picks(comparison, "without", mostRuns),
        plots.picks(comparison, "with", mostRuns),
        "</div><details><summary>Every pick</summary>",
        tableOf(Results.SIDES, rows),
        "</details>",
    }, "\n")
end

---@param comparison Comparison
---@param setup table
---@return string html
return function(comparison, setup)
    local rows, remark = wording.rows(comparison)
    return table.concat({
        HEAD,
        element("title", "Undercroft: " .. wording.title(setup)),
        element("h1", wording.title(setup)),
        element("p", wording.conditions(comparison, setup), "note"),
        element("p", wording.verdict(comparison), "verdict"),
        tableOf(wording.HEADINGS, rows),
        element("p", (remark and remark .. " " or "") .. OF_INTERVALS, "note"),
        element("h2", "Survival by depth"),
        KEY:format("The bands are 95% intervals for each side alone."),
        plots.survival(comparison),
        element("h2", "Killers"),
        KEY:format("A name in bold differs by more than noise."),
        plots.killers(comparison) or element("p", "The hero was never defeated."),
        element("h2", "What was picked against what won"),
        picksSection(comparison),
        "</html>\n",
    }, "\n")
end
