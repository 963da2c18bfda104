import { z } from 'zod'

/** For `satisfies`: a schema may name only fields that the maker's type has, with their types. */
export type Shape<Type> = {
  [Name in keyof NonNullable<Type>]?: z.ZodType<NonNullable<Type>[Name] | undefined>
}

export const text = (longest: number) => z.string().min(1).max(longest)
export const email = z.string().regex(/^\S+@\S+$/)

export interface Problem {
  kind: 'malformed' | 'unknown' | 'missing' | 'type' | 'length' | 'value'
  path: string[]
}

function problemOf(issue: z.core.$ZodIssue): Problem {
  const path = issue.path.map(String)
  if (issue.code === 'unrecognized_keys')
    return { kind: 'unknown', path: [...path, ...issue.keys.slice(0, 1)] }
  if (issue.input === undefined) return { kind: path.length > 0 ? 'missing' : 'malformed', path }
  if (issue.code === 'invalid_type') return { kind: 'type', path }
  return { kind: issue.code === 'too_big' && issue.origin === 'string' ? 'length' : 'value', path }
}

/** Makes a parser that throws a provider's own error for the first problem. */
export function parser(refusal: (problem: Problem) => Error) {
  return <Value>(schema: z.ZodType<Value>, input: unknown): Value => {
    const result = schema.safeParse(input, { reportInput: true })
    if (result.success) return result.data
    throw refusal(problemOf(result.error.issues[0]!))
  }
}

/** An empty body is an empty object, and a malformed one is `undefined`. */
export function readJson(body: string): unknown {
  try {
    return JSON.parse(body || '{}')
  } catch {
    return undefined
  }
}
