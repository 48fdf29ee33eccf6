-- Usage: luajit game.lua PREPROCESSED_HEADER
local ffi = require("ffi")
ffi.cdef(assert(io.open(arg[1])):read("*a"))
local C = ffi.load("battleship")

local function check(status)
  assert(status == C.BSHIP_OK, ffi.string(C.bship_status_text(status)))
end

-- Calls a constructor, and leaves the handle to the garbage collector.
local function new(kind, construct)
  local handle = ffi.new("bship_" .. kind .. " *[1]")
  check(construct(handle))
  return ffi.gc(handle[0], C["bship_" .. kind .. "_free"])
end

local line = "size=5x1 fleet=5"
local rules = new("rules", function(out) return C.bship_rules_read(line, #line, out, nil) end)
local expert = new("strategy", function(out) return C.bship_strategy_new(rules, "expert", 6, out) end)

local schedule = ffi.new("bship_schedule", { struct_size = ffi.sizeof("bship_schedule"), games = 1 })
local result = ffi.new("bship_result", { struct_size = ffi.sizeof("bship_result") })
check(C.bship_arena_shoot(expert, nil, nil, 0, schedule, result))
print(("sunk in %d shots"):format(result.shots[0]))
