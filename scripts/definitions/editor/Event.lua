---@meta _

---What has happened. docs/reference.md lists the further fields of each type.
---@class Event
---@field type string # A type of your own has a colon in it.
---@field [string] any
