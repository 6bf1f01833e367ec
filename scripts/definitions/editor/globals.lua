---@meta _

-- The globals that the sandbox has besides Lua's own. docs/mods.md lists them all.

---Makes a class. Calling that makes an instance, and passes the arguments to its `init`.
---@param base? table # Its members are copied, and it is kept as `_base`.
---@return any
function class(base) end

---Channels run from 0 to 255.
---@class color
---@field r number
---@field g number
---@field b number
---@field a number

---Makes a colour. One or two numbers give a grey and its alpha.
---@param r number
---@param g? number
---@param b? number
---@param a? number
---@return color
function color(r, g, b, a) end

---No method changes its vector.
---@class vec2
---@field x number
---@field y number
---@field len fun(self: vec2): number
---@field dist fun(self: vec2, other: vec2): number
---@field normalize fun(self: vec2): vec2
---@field rotate fun(self: vec2, radians: number): vec2 # Anticlockwise.
---@field unpack fun(self: vec2): number, number
---@operator add(vec2): vec2
---@operator sub(vec2): vec2
---@operator mul(number): vec2
---@operator div(number): vec2
---@operator unm: vec2

---Makes a vector.
---@param x? number # 0 by default.
---@param y? number # Likewise.
---@return vec2
function vec2(x, y) end

---Controls for the `--dev` panel. Each but `action` and `watch` sets the global of that name.
---@class ParameterLibrary
---@field number fun(name: string, min?: number, max?: number, start?: number, changed?: function)
---@field integer fun(name: string, min?: number, max?: number, start?: number, changed?: function)
---@field boolean fun(name: string, initial?: boolean, changed?: function)
---@field text fun(name: string, initial?: string, changed?: function)
---@field color fun(name: string, initial?: color, changed?: function)
---@field action fun(label: string, pressed: function)
---@field watch fun(expression: string)
parameter = {}
