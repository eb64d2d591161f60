/*
 * What Redis holds, and the scripts that change it. A room is a hash with its first entry and its
 * counts, and a stream of the later entries, whose ids are their places in the log. One sorted set
 * has the time at which each room would be idle.
 */

export const PREFIX = 'mine-sweeper:2:';
export const DUE = `${PREFIX}due`;
export const SKEW = `${PREFIX}skew`;

/** The stream's name is also that of the channel on which its entries are published. */
export const streamKey = (room: string) => `${PREFIX}room:${room}`;
export const processKey = (name: string) => `${PREFIX}process:${name}`;

/** The keys of each script about a room. Its first argument is the room's id. */
export const roomKeys = (room: string) => [streamKey(room), `${PREFIX}about:${room}`, DUE];

/**
 * A process deletes a room when that closes. Keys expire only in case none runs, and so long after
 * the room's idle time that a jump of Redis's clock takes no live room.
 */
const SPARE_MS = 2 * 3_600_000;

/** Keeps the keys for the room's own idle time from the moment `at`. */
const KEEP = `
local function keep(idle, at)
  redis.call('ZADD', KEYS[3], at + idle, ARGV[1])
  local ms = idle + ${SPARE_MS}
  redis.call('PEXPIRE', KEYS[1], ms)
  redis.call('PEXPIRE', KEYS[2], ms)
  if redis.call('PTTL', KEYS[3]) < ms then redis.call('PEXPIRE', KEYS[3], ms) end
end`;

/**
 * A full Redis refuses a script only at its first write, and never refuses a PEXPIRE. A script that
 * begins with this therefore runs to its end: a full Redis takes no new room, but the others go on.
 */
const EXISTING = `
local idle, length, reported, from = unpack(redis.call('HMGET', KEYS[2], 'idle', 'length', 'reported', 'from'))
if idle then redis.call('PEXPIRE', KEYS[2], idle + ${SPARE_MS}) end`;

/** Takes the entry, its time, the name of Redis's run, and the idle time. */
export const CREATE = `${KEEP}
redis.call('HSET', KEYS[2], 'first', ARGV[2], 'at', ARGV[3], 'run', ARGV[4], 'idle', ARGV[5], 'length', 1, 'from', 1, 'reported', 0)
keep(ARGV[5], ARGV[3])`;

/** Takes the entry, its time, and the name of Redis's run. */
export const APPEND = `${KEEP}${EXISTING}
if not idle then return redis.call('PUBLISH', KEYS[1], '["gone"]') end
length = length + 1
redis.call('XADD', KEYS[1], length .. '-0', 'entry', ARGV[2], 'at', ARGV[3])
redis.call('HSET', KEYS[2], 'length', length, 'run', ARGV[4])
keep(idle, ARGV[3])
redis.call('PUBLISH', KEYS[1], '["entry",' .. length .. ',' .. ARGV[3] .. ',' .. ARGV[2] .. ']')`;

/** Takes the size of a page. Gives the hash's fields and the first page of the stream, as of one moment. */
export const OPEN = `
return { redis.call('HMGET', KEYS[2], 'first', 'at', 'from', 'length', 'run'),
  redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', ARGV[2]) }`;

/** Takes a checkpoint, its time, and the length of the log that it stands for. */
export const SHORTEN = `${EXISTING}
if not idle or tonumber(ARGV[4]) <= tonumber(from) then return end
redis.call('HSET', KEYS[2], 'first', ARGV[2], 'at', ARGV[3], 'from', ARGV[4])
redis.call('XTRIM', KEYS[1], 'MINID', ARGV[4] .. '-1')`;

/** Takes the number of a round. Gives 1 to the first caller. */
export const CLAIM = `${EXISTING}
if not idle or tonumber(ARGV[2]) <= tonumber(reported) then return 0 end
redis.call('HSET', KEYS[2], 'reported', ARGV[2])
return 1`;

/** Takes the length that the log must still have, or nothing. */
export const REMOVE = `
if ARGV[2] ~= '' and redis.call('HMGET', KEYS[2], 'length')[1] ~= ARGV[2] then return end
redis.call('DEL', KEYS[1], KEYS[2])
redis.call('ZREM', KEYS[3], ARGV[1])
redis.call('PUBLISH', KEYS[1], '["gone"]')`;

/** Its keys are the process's and the skew's. It takes how long the first lasts, and any new skew. */
export const BEAT = `
redis.call('PEXPIRE', KEYS[1], ARGV[1])
redis.call('SET', KEYS[1], '', 'PX', ARGV[1])
if ARGV[2] ~= '' then redis.call('SET', KEYS[2], ARGV[2]) end
local time = redis.call('TIME')
return { time[1], time[2], redis.call('GET', KEYS[2]) or '0' }`;
