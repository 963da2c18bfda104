import { createHmac, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import type { PayloadRequest, SanitizedConfig } from 'payload'
import { findAttempt, forgetAttempt, keepAnswer, type Attempt } from '../database/attempts'
import { inTurn } from '../process/in-turn'
import { invalidField, Refusal } from './refusal'
import { refusalResponse } from './refusal-response'
import { readBytes } from './request-input'
import { seal, unseal } from './sealed-response'

const KEY_HEADER = 'Idempotency-Key'

const MAX_KEY_LENGTH = 200
const LARGEST_BODY = MAX_FILE_MEGABYTES * 2 ** 20
/** How long another server may take to store the answer to what it has just done. */
const ANSWER_DUE_MS = 10_000
const POLL_MS = 100

type Handle = () => Promise<Response>

export function requireKey(req: PayloadRequest): string {
  const key = req.headers.get(KEY_HEADER)?.trim()
  if (!key || key.length > MAX_KEY_LENGTH) throw invalidField(KEY_HEADER, 'field.idempotencyKey')
  return key
}

/**
 * A key counts for one person and one route. It is not stored, and the answer is sealed with it,
 * so the database and its backups hold nothing that anyone could read or would need to erase.
 */
async function describe(req: PayloadRequest): Promise<{ attempt: Attempt; lock: Buffer }> {
  const scope = [req.user?.id, req.method, req.pathname, requireKey(req)]
  const digest = (purpose: string, bytes: Buffer | string = ''): Buffer =>
    createHmac('sha256', req.payload.secret)
      .update(JSON.stringify([purpose, ...scope]))
      .update(bytes)
      .digest()
  const body = await readBytes(req.clone?.() ?? req, LARGEST_BODY)
  const attempt = {
    _id: digest('id').toString('hex'),
    fingerprint: digest(`request ${req.search}`, body).toString('hex'),
    run: randomUUID(),
    at: new Date(),
  }
  return { attempt, lock: digest('lock') }
}

/** Null if nothing was done under this key. It refuses when something was, and can't be repeated. */
async function firstAnswer(req: PayloadRequest, attempt: Attempt): Promise<string | null> {
  for (;;) {
    const first = await findAttempt(req, attempt)
    if (!first) return null
    if (first.fingerprint !== attempt.fingerprint) throw new Refusal('key_reused')
    if (first.answer) return first.answer
    const isOverdue = first.run === attempt.run || Date.now() - first.at.getTime() > ANSWER_DUE_MS
    if (isOverdue) throw new Refusal('key_reused')
    await sleep(POLL_MS)
  }
}

/**
 * Does a write once for each `Idempotency-Key`, and gives a repeat the first answer.
 * `inTransaction` marks the key as used along with the work, so no crash can come between them.
 */
export async function once(req: PayloadRequest, handle: Handle): Promise<Response> {
  if (req.method === 'GET' || !req.headers.has(KEY_HEADER)) return handle()
  const { attempt, lock } = await describe(req)

  return inTurn([attempt._id], async () => {
    const earlier = await firstAnswer(req, attempt)
    if (earlier) return unseal(earlier, lock)

    req.context.attempt = attempt
    let response: Response
    try {
      response = await handle()
    } catch (error) {
      if (error instanceof Refusal) await forgetAttempt(req.payload, attempt)
      // A twin at another server may be what made it fail.
      const twin = await firstAnswer(req, attempt)
      if (twin) return unseal(twin, lock)
      throw error
    }

    if (response.ok) {
      // Or a visitor could fill the database through a route that changes nothing.
      const evenUnmarked = Boolean(req.user)
      await keepAnswer(req.payload, attempt, await seal(response, lock), { evenUnmarked }).catch(
        (err: unknown) => req.payload.logger.warn({ err, msg: 'An answer could not be kept' }),
      )
    }
    return response
  })
}

/** Payload's own `POST /api/{collection}` takes a key too. */
export function createOnce(config: SanitizedConfig): SanitizedConfig {
  for (const collection of config.collections) {
    if (!collection.endpoints) continue
    collection.endpoints = collection.endpoints.map((route) => {
      if (route.method !== 'post' || route.path !== '/') return route
      return {
        ...route,
        handler: (req) =>
          once(req, async () => route.handler(req)).catch((error: unknown) => {
            if (error instanceof Refusal && req.headers.has(KEY_HEADER))
              return refusalResponse(req, error)
            throw error
          }),
      }
    })
  }
  return config
}
