// A stream says only that something changed. Its reader asks for it again by the usual route.

export const STAFF_EVENTS_PATH = '/api/staff/events'

export const HEARTBEAT_MS = 30_000

/**
 * `ready` comes first, and again after a change of role: whatever was read before it may be out of
 * date. `change` has a `topic`. `ended` says that the sign-in is over.
 */
export type StreamEvent = 'ready' | 'change' | 'heartbeat' | 'ended'
