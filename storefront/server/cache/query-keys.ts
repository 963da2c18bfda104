import { LRUCache } from 'lru-cache'
import type { Answer } from './answer'

const MAX_ROUTES = 1000

/** An address with only those of its parameters that its route is known to read. */
export interface Shortened {
  address: string
  withheld: string[]
}

/** All products are one route. */
const routeOf = (path: string): string => path.replace(/\/products\/[\w-]+/, '/products/0')

/** Whether an answer that was made without those parameters is also the answer with them. */
export function standsFor({ reads }: Answer, { withheld }: Shortened): boolean {
  return reads ? !withheld.some((name) => reads.includes(name)) : withheld.length === 0
}

/** Learns from each route's answers which parameters it reads, so that no one keeps a list. */
export class QueryKeys {
  private readonly namesRead = new LRUCache<string, Set<string>>({ max: MAX_ROUTES })

  shorten(path: string, query: URLSearchParams): Shortened {
    if (query.size === 0) return { address: path, withheld: [] }
    const read = this.namesRead.get(routeOf(path))
    const kept = new URLSearchParams()
    const withheld: string[] = []
    for (const [name, value] of query) {
      if (read?.has(name)) kept.append(name, value)
      else withheld.push(name)
    }
    kept.sort()
    return { address: kept.size > 0 ? `${path}?${kept}` : path, withheld }
  }

  learn(path: string, names: string[]): void {
    const route = routeOf(path)
    this.namesRead.set(route, new Set([...(this.namesRead.get(route) ?? []), ...names]))
  }
}

const BY_NAME: PropertyKey[] = ['get', 'getAll', 'has']

/** A query that notes what it is asked for. Whoever goes through all of it may depend on anything. */
export function noteReads(params: URLSearchParams): {
  query: URLSearchParams
  reads: () => Answer['reads']
} {
  let names: Set<string> | undefined = new Set()
  const query = new Proxy(params, {
    get(target, property) {
      const member: unknown = Reflect.get(target, property)
      if (!BY_NAME.includes(property)) names = undefined
      if (typeof member !== 'function') return member
      return (...given: unknown[]): unknown => {
        names?.add(String(given[0]))
        return Reflect.apply(member, target, given)
      }
    },
  })
  return { query, reads: () => names && [...names] }
}
