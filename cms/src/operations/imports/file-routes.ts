import { isLocale } from '@vitrina/shared/i18n/locales'
import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import { WHOLE_FILE, type Problem } from '@vitrina/shared/operations/problems'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { REFUSAL_STATUSES, type RefusalCode } from '@vitrina/shared/platform/refusal'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../platform/http/endpoint'
import { languageOf, say, setLanguage } from '../../platform/http/language'
import { Refusal } from '../../platform/http/refusal'
import { readBytes, readQuery } from '../../platform/http/request-input'
import { firstProblems } from './show-problems'

type Route = Parameters<typeof endpoint>[0]

interface FileRoute<Schema extends z.ZodType> extends Pick<Route, 'path' | 'access'> {
  query: Schema
  handle: (req: PayloadRequest, bytes: Buffer, query: z.output<Schema>) => Promise<unknown>
}

const TOO_LARGE: Problem = {
  ...WHOLE_FILE,
  level: 'error',
  code: 'tooLarge',
  values: { limit: MAX_FILE_MEGABYTES },
}

/** Text that is no JSON stays text, which its schema then refuses. */
export function fromJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text
  } catch {
    return text
  }
}

export const flag = z.stringbool(invalid('choice')).default(false)
export const itemLimit = z.coerce.number(invalid('invalid')).int().min(0).optional()

export function refuse(req: PayloadRequest, code: RefusalCode, found: Problem[]): Response {
  const problems = firstProblems(found, languageOf(req))
  const message = problems[0]?.message ?? say(req, `refusal.${code}`)
  return Response.json({ error: { code, message }, problems }, { status: REFUSAL_STATUSES[code] })
}

/** Here `locale` is the file's language, so `language` may ask for messages in another. */
export function importRoute({ handle, ...route }: Route): Endpoint {
  return endpoint({
    ...route,
    handle: async (req) => {
      const language = req.searchParams.get('language')
      if (isLocale(language)) await setLanguage(req, language)
      return handle(req)
    },
  })
}

/** Null as soon as it is known to be too large. */
async function readFile(req: PayloadRequest): Promise<Buffer | null> {
  const limit = MAX_FILE_MEGABYTES * 1024 * 1024
  if (Number(req.headers.get('Content-Length')) > limit) return null
  return readBytes(req, limit).catch((error: unknown) => {
    if (error instanceof Refusal) return null
    throw error
  })
}

/** Takes a file as its body, and what the owner says of it as its query. */
export function fileRoute<Schema extends z.ZodType>({
  query: schema,
  handle,
  ...route
}: FileRoute<Schema>): Endpoint {
  return importRoute({
    ...route,
    method: 'post',
    handle: async (req) => {
      const query = readQuery(req, schema)
      const bytes = await readFile(req)
      return bytes ? handle(req, bytes, query) : refuse(req, 'too_large', [TOO_LARGE])
    },
  })
}
