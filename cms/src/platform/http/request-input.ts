import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { isLocale } from '@vitrina/shared/i18n/locales'
import { isMessageId } from '@vitrina/shared/i18n/translate'
import { fitsShape, MAX_BODY_BYTES, MAX_NESTING } from '@vitrina/shared/platform/request-limits'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { setLanguage } from './language'
import { invalidField, Refusal } from './refusal'

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data

  const fields: Record<string, MessageId> = {}
  for (const { path, message } of result.error.issues) {
    fields[path.join('.') || 'body'] ??= isMessageId(message) ? message : 'field.invalid'
  }
  throw new Refusal('invalid', { fields })
}

export async function readBytes(
  req: Partial<Pick<Request, 'body'>>,
  limit = MAX_BODY_BYTES,
): Promise<Buffer> {
  const reader = req.body?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length
    if (size > limit) throw new Refusal('too_large')
    chunks.push(read.value)
  }
  return Buffer.concat(chunks)
}

async function readJson(req: PayloadRequest): Promise<unknown> {
  const text = (await readBytes(req)).toString()
  try {
    return JSON.parse(text || '{}')
  } catch {
    throw invalidField('body', 'field.invalid')
  }
}

/** A body that names a `locale` is answered in it. */
export async function readBody<Schema extends z.ZodType>(
  req: PayloadRequest,
  schema: Schema,
): Promise<z.output<Schema>> {
  const body = await readJson(req)
  if (!fitsShape(body, { levels: MAX_NESTING })) throw invalidField('body', 'refusal.too_large')
  if (body instanceof Object && 'locale' in body && isLocale(body.locale)) {
    await setLanguage(req, body.locale)
  }
  return parse(schema, body)
}

const querySchemas = new WeakMap<PayloadRequest, z.ZodType[]>()

/** Every value is a plain string, so none can reach a database query as an operator. */
export function readQuery<Schema extends z.ZodType>(
  req: PayloadRequest,
  schema: Schema,
): z.output<Schema> {
  querySchemas.set(req, [...(querySchemas.get(req) ?? []), schema])
  const given = [...req.searchParams].filter(([, value]) => value !== '')
  return parse(schema, Object.fromEntries(given))
}

/** The parameters that `readQuery` has looked for, if all of its schemas name theirs. */
export function queryNamesRead(req: PayloadRequest): string[] | undefined {
  const schemas = querySchemas.get(req) ?? []
  if (!schemas.every((schema) => schema instanceof z.ZodObject)) return undefined
  return schemas.flatMap(({ shape }) => Object.keys(shape))
}

export function routeParam(req: PayloadRequest, name: string): string {
  return String(req.routeParams?.[name])
}
