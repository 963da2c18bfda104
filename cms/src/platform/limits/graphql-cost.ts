import { isRecord } from '@vitrina/shared/platform/is-record'
import { fitsShape, MAX_NESTING } from '@vitrina/shared/platform/request-limits'
import { Kind, parse, type DocumentNode, type SelectionSetNode } from 'graphql'

export const GRAPHQL_LIMITS = { tokens: 2000, rootFields: 10, depth: 15, cost: 1000 }

/** Gives the limit that the document passes, as soon as it does, with its fragments written out. */
function passedLimit({ definitions }: DocumentNode): string | undefined {
  const { rootFields, depth, cost } = GRAPHQL_LIMITS
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
  const spent = { rootFields: 0, cost: 0 }

  function walk(set: SelectionSetNode | undefined, level: number): string | undefined {
    for (const selection of set?.selections ?? []) {
      const isField = selection.kind === Kind.FIELD
      if (++spent.cost > cost) return `${cost} fields`
      if (isField && level > depth) return `${depth} levels`
      if (isField && level === 1 && ++spent.rootFields > rootFields)
        return `${rootFields} fields at its root`

      const inside =
        selection.kind === Kind.FRAGMENT_SPREAD
          ? fragments.filter(({ name }) => name.value === selection.name.value)
          : [selection]
      for (const { selectionSet } of inside) {
        const passed = walk(selectionSet, isField ? level + 1 : level)
        if (passed) return passed
      }
    }
    return undefined
  }

  return definitions
    .filter((each) => each.kind === Kind.OPERATION_DEFINITION)
    .map(({ selectionSet }) => walk(selectionSet, 1))
    .find(Boolean)
}

/**
 * Why a query won't be run, if it won't. Payload's own cost rule comes too late: it expands every
 * fragment before it compares, which a few dozen that repeat each other make last for hours.
 */
export function queryProblem(query: string): string | undefined {
  try {
    const passed = passedLimit(parse(query, { maxTokens: GRAPHQL_LIMITS.tokens }))
    return passed && `A query may have at most ${passed}.`
  } catch (error) {
    return error instanceof Error ? error.message : String(error)
  }
}

type Handler = (request: Request) => Promise<Response>

function bodyProblem(body: unknown): string | undefined {
  if (!isRecord(body) || typeof body.query !== 'string') return 'Send JSON with a "query".'
  if (!fitsShape(body, { levels: MAX_NESTING }))
    return `Variables may have at most ${MAX_NESTING} levels.`
  return queryProblem(body.query)
}

/** Refuses in English and in GraphQL's own form, as its other errors of syntax are. */
export function limitingCost(handler: Handler): Handler {
  return async (request) => {
    const body: unknown = await request
      .clone()
      .json()
      .catch(() => null)
    const message = bodyProblem(body)
    return message ? Response.json({ errors: [{ message }] }, { status: 400 }) : handler(request)
  }
}
