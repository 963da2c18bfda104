import type { Collection, WithId } from 'mongodb'
import { createLocalReq, type Payload } from 'payload'
import { database } from '../../lib/stored'
import { claim, fromNow, holding, type Leased } from './lease'
import { DEADLY_AFTER, DEADLY_PAUSE_MS } from './retry-policy'
import type { RecurringWork } from './tasks'

/** A row for each kind of recurring work, which says when it is next due. */
function turns(payload: Payload): Collection<Leased> {
  return database(payload).collection('recurring-work')
}

export async function registerRecurringWork(payload: Payload, all: RecurringWork[]): Promise<void> {
  await turns(payload).createIndex({ taskSlug: 1 }, { unique: true })
  for (const { name } of all) {
    await turns(payload).updateOne(
      { taskSlug: name },
      { $setOnInsert: { waitUntil: null } },
      { upsert: true },
    )
  }
}

async function takeTurn(
  payload: Payload,
  work: RecurringWork,
  turn: WithId<Leased>,
): Promise<void> {
  const isDeadly = (turn.unfinishedRuns ?? 0) >= DEADLY_AFTER
  try {
    if (isDeadly) throw new Error(`It was cut short ${DEADLY_AFTER} times, and is put off`)
    await holding(turns(payload), turn, async () => work.run(await createLocalReq({}, payload)))
  } finally {
    const waitUntil = fromNow(Math.max(work.everySeconds * 1000, isDeadly ? DEADLY_PAUSE_MS : 0))
    await turns(payload).updateOne({ _id: turn._id }, { $set: { waitUntil, unfinishedRuns: 0 } })
  }
}

export async function runRecurringWork(payload: Payload, all: RecurringWork[]): Promise<void> {
  for (const work of all) {
    const turn = await claim(turns(payload), { taskSlug: work.name })
    if (!turn) continue
    takeTurn(payload, work, turn).catch((err: unknown) =>
      payload.logger.error({ err, msg: `Recurring work ${work.name} failed` }),
    )
  }
}
