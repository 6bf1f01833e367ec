-- `undercroft`: the dungeon, in a window, headless, or as text.
local Reloader = require("engine.host.Reloader")
local checkedHero = require("games.dungeon.commands.checkedHero")
local console = require("engine.base.console")
local windowing = require("engine.host.windowing")

---@param options Options
---@return boolean? opened
local function openWindow(options)
    local opened, reason = windowing.open(options)
    if not opened then
        console.note(("undercroft: %s, so this is text mode"):format(reason))
    end
    return opened
end

---Files are looked at before each command. TextMode is required afresh, because it reloads too.
---@param options Options
---@param reloader Reloader
local function playAsText(options, reloader)
    local mode = require("games.dungeon.view.TextMode").open(options)
    if not mode then
        return
    end
    for line in io.lines() do
        local faults = reloader:hasChanged()
            and reloader:reload(function()
                mode = require("games.dungeon.view.TextMode").succeed(mode)
            end)
        for _, fault in ipairs(faults or {}) do
            console.fault(fault)
        end
        if not mode:read(line) then
            break
        end
    end
    mode:close()
end

---@param options Options
return function(options)
    if options.text and (options.frames or options.screenshot or options.input) then
        console.misuse("--text cannot go with --frames, --screenshot or --input")
    end
    windowing.prepare(options)
    local reloader = Reloader.start("dungeon", options)
    options.hero = checkedHero(options)
    local hasWindow = not options.text and openWindow(options)
    if hasWindow then
        windowing.play(reloader, options)
    elseif options.screenshot then
        console.fault("undercroft: with no display, --screenshot needs --headless")
    else
        playAsText(options, reloader)
    end
end
