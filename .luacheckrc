std = "lua54"
max_line_length = 100
self = false

local codea = {
    "class", "color", "parameter", "tween", "vec2",
    "CORNER", "CORNERS", "CENTER", "RADIUS", "LEFT", "RIGHT", "BEGAN", "MOVING", "ENDED",
    "WIDTH", "HEIGHT", "DeltaTime", "ElapsedTime",
    "background", "ellipse", "ellipseMode", "fill", "font", "fontSize", "line", "noFill",
    "noStroke", "noTint", "popMatrix", "popStyle", "pushMatrix", "pushStyle", "rect", "rectMode",
    "resetMatrix", "resetStyle", "rotate", "scale", "sprite", "spriteMode", "spriteSize", "stroke",
    "strokeWidth", "text", "textAlign", "textMode", "textSize", "textWrapWidth", "tint", "translate",
    "setup", "draw", "touched", "keyboard",
}
read_globals = codea

files["scripts/engine/host/project.lua"].globals = { "setup", "draw", "touched", "keyboard" }
files["scripts/commands/run.lua"].globals = { "setup", "draw", "touched", "keyboard" }
files["scripts/engine/host/FrameLoop.lua"].globals = { "WIDTH", "HEIGHT", "DeltaTime", "ElapsedTime" }
files["scripts/games/dungeon/view/EarlyTitle.lua"].globals = { "WIDTH", "HEIGHT" }
-- Definitions declare the globals, and name arguments that they never use.
files["scripts/types"] = { globals = codea, unused_args = false, ignore = { "241" } }
files["scripts/definitions"] = files["scripts/types"]
-- LuaUnit finds its suites among the globals.
files["**/test*.lua"].ignore = { "11[123]/Test.*" }
files["tests/balance.lua"].ignore = { "11[123]/Test.*" }
files["tests/bench"] = { ignore = { "11[123]/Test.*" }, globals = { "love" }, read_globals = { "jit" } }
