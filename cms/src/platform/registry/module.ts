import type { LiveTopic } from '@vitrina/shared/people/live-topics'
import type {
  CollectionConfig,
  Endpoint,
  GlobalConfig,
  JobsConfig,
  Payload,
  PayloadRequest,
  Plugin,
} from 'payload'
import type { DatabaseChange, Watched } from '../database/watch'

/** A task fails by throwing, and must be safe to run twice. retry-policy.ts decides its retries. */
export type Task = NonNullable<JobsConfig['tasks']>[number] & {
  /** Ends whatever waits for a job that will not be tried again. */
  giveUp?: (payload: Payload, input: Record<string, unknown>) => Promise<void>
  /** Such a job stays in the queue, stopped, for a person to retry or discard. */
  keepsFailed?: boolean
}

/** It runs in one process at a time. After a failure it waits for its next turn. */
export interface RecurringWork {
  name: string
  everySeconds: number
  run: (req: PayloadRequest) => Promise<void>
}

/** A MongoDB collection that a `publicEndpoint` may read. */
export interface PublicSource extends Omit<Watched, 'onlyFields'> {
  /** Reads into memory what `hear` then keeps current. */
  load?: (payload: Payload) => Promise<void>
  /** Takes in a change, and gives the cached answers that it outdates. Without this, all of them. */
  hear?(change: DatabaseChange, payload: Payload): string[]
}

/** A MongoDB collection whose changes an open page hears of. */
export interface LiveSource extends Omit<Watched, 'withDocuments'> {
  /** What /admin is told. Without one, only the CMS hears. */
  topic?: LiveTopic
}

/**
 * All that a module hands to registry.ts. One that needs something of a higher module adds a list
 * to this interface, and reads it with `registered`.
 */
export interface Module {
  collections?: CollectionConfig[]
  globals?: GlobalConfig[]
  endpoints?: Endpoint[]
  plugins?: Plugin[]
  /** What `payload.jobs.queue({ task, input, req })` can ask for. */
  tasks?: Task[]
  recurringWork?: RecurringWork[]
  publicSources?: PublicSource[]
  liveSources?: LiveSource[]
  /** They create the indexes that no Payload collection declares. */
  indexes?: ((payload: Payload) => Promise<void>)[]
}

type Items<List extends keyof Module> = NonNullable<Module[List]>[number][]

export function listedBy<List extends keyof Module>(modules: Module[], list: List): Items<List> {
  return modules.flatMap((module): Items<List> => module[list] ?? [])
}

/** What every module put in one list. It comes through the config, so nothing imports upwards. */
export function registered<List extends keyof Module>(payload: Payload, list: List): Items<List> {
  return listedBy(payload.config.custom.modules, list)
}
