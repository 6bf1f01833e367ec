---@meta luaunit

---LuaUnit's assertions, for a mod's tests. Only the commonest are named here.
---@class LuaUnitAssertions
---@field assertEquals fun(actual: any, expected: any, message?: string)
---@field assertNotEquals fun(actual: any, expected: any, message?: string)
---@field assertItemsEquals fun(actual: table, expected: table, message?: string) # In any order.
---@field assertIs fun(actual: any, expected: any, message?: string) # The very same one.
---@field assertTrue fun(value: any, message?: string)
---@field assertFalse fun(value: any, message?: string)
---@field assertNil fun(value: any, message?: string)
---@field assertNotNil fun(value: any, message?: string)
---@field assertStrContains fun(text: string, part: string, isPattern?: boolean, message?: string)
---@field assertErrorMsgContains fun(part: string, action: function, ...: any)
---@field fail fun(message: string)
---@field [string] function
local luaunit = {}

return luaunit
