-- Puts a probe at the start of each stretch of a script that runs straight through, and in each
-- `and` and `or`. No line moves. A line hook would slow the rules too; this costs only the script.

---@class Probe
---@field line integer
---@field lines integer[] those that run when it does; none, if it is within a condition

---A block that is open.
---@class OpenBlock
---@field probe Probe the one that its tokens now come after
---@field isFunction? boolean
---@field awaitsBody? boolean

local CLOSERS = { ["end"] = true, ["else"] = true, ["elseif"] = true, ["until"] = true }
local OPENERS = { ["function"] = true, ["if"] = true, ["do"] = true, ["repeat"] = true }
local STARTERS = { ["then"] = true, ["else"] = true, ["do"] = true, ["repeat"] = true }
local IN_CONDITIONS = { ["and"] = " %s(%d) and ", ["or"] = " not %s(%d) or " }

---@param blocks OpenBlock[]
---@param token Token
---@param following Token?
---@return boolean whether a new stretch starts after it
local function follow(blocks, token, following)
    local word, block = token.text, blocks[#blocks]
    if OPENERS[word] then
        local isFunction = word == "function"
        table.insert(
            blocks,
            { probe = block.probe, isFunction = isFunction, awaitsBody = isFunction }
        )
    elseif word == "elseif" then
        block.probe = blocks[#blocks - 1].probe
    elseif word == "until" then
        table.remove(blocks)
    elseif word == "end" then
        table.remove(blocks)
        return not block.isFunction and following ~= nil and not CLOSERS[following.text]
    elseif word == ")" and block.awaitsBody then
        block.awaitsBody = false
        return true
    end
    return STARTERS[word] == true
end

---@param source string
---@param tokens Token[]
---@param counter string the name of a global function that takes a probe's number and returns true
---@param probes Probe[] gets the new ones
---@return string source
return function(source, tokens, counter, probes)
    local function addProbe(line)
        probes[#probes + 1] = { line = line, lines = {} }
        return probes[#probes]
    end
    local blocks, copied = { { probe = addProbe(1) } }, 0
    local pieces = { ("local %s = %s; %s(%d); "):format(counter, counter, counter, #probes) }
    for index, token in ipairs(tokens) do
        local lines, form = blocks[#blocks].probe.lines, IN_CONDITIONS[token.text]
        if lines[#lines] ~= token.line and not CLOSERS[token.text] then
            table.insert(lines, token.line)
        end
        if form then
            addProbe(token.line)
        elseif follow(blocks, token, tokens[index + 1]) then
            form, blocks[#blocks].probe = " %s(%d); ", addProbe(token.line)
        end
        if form then
            table.insert(
                pieces,
                source:sub(copied + 1, token.last) .. form:format(counter, #probes)
            )
            copied = token.last
        end
    end
    return table.concat(pieces) .. source:sub(copied + 1)
end
