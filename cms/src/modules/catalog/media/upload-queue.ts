import { AsyncLocalStorage } from 'node:async_hooks'
import PQueue from 'p-queue'
import { Refusal } from '../../../platform/http/refusal'

// An upload waits twice: for room, before its bytes are read, and for its turn, once they have all
// come. So a phone on a slow line takes up some room, and holds up no one's turn.

/** Two of the largest files and a few usual ones. Each is in memory about twice. */
export const ROOM_BYTES = 64 * 2 ** 20
export const MAX_WAITING = 64

interface Upload {
  isOver: boolean
  turn?: Promise<() => void>
}

const current = new AsyncLocalStorage<Upload>()
const turns = new PQueue({ concurrency: 1 })
const waitingForRoom = new Set<{ bytes: number; enter: () => void }>()
let freeBytes = ROOM_BYTES

function refuseWhenFull(queue: { size: number }): void {
  if (queue.size >= MAX_WAITING) throw new Refusal('unavailable')
}

/** In order, except that a file which fits doesn't wait behind one which doesn't. */
function letIn(): void {
  for (const upload of waitingForRoom) {
    if (upload.bytes > freeBytes) continue
    freeBytes -= upload.bytes
    waitingForRoom.delete(upload)
    upload.enter()
  }
}

async function takeRoom(bytes: number): Promise<void> {
  if (bytes === 0) return
  refuseWhenFull(waitingForRoom)
  await new Promise<void>((enter) => {
    waitingForRoom.add({ bytes, enter })
    letIn()
  })
}

/** Gives the function that ends it. */
function takeTurn(): Promise<() => void> {
  refuseWhenFull(turns)
  return new Promise((begin) => void turns.add(() => new Promise<void>((end) => begin(end))))
}

/** Runs a request that reads a file of up to so many bytes, once there is room for them. */
export async function asUpload<Result>(
  bytes: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const room = Math.min(bytes, ROOM_BYTES)
  const upload: Upload = { isOver: false }
  await takeRoom(room)
  try {
    return await current.run(upload, work)
  } finally {
    upload.isOver = true
    void upload.turn?.then((end) => end())
    freeBytes += room
    letIn()
  }
}

/**
 * One photo at a time. Inside `asUpload` the turn lasts until the request's end, so that it covers
 * the copies that Payload makes next. Imports and the demo send one photo after another anyway.
 */
export async function inPhotoTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const upload = current.getStore()
  if (!upload || upload.isOver) return turns.add(work)
  await (upload.turn ??= takeTurn())
  return work()
}
