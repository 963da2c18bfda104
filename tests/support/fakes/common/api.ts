import type { IncomingMessage } from 'node:http'
import { Refusal, type Answer } from './answers'
import type { Fault, Payment } from './payment'
import type { Call, Provider, Route } from './provider'

export type Outcome = Answer | 'hang' | 'lose'

function answerOf<Held>([, handle]: Route<Held>, call: Call<Held>): Answer {
  try {
    return handle(call)
  } catch (error) {
    if (error instanceof Refusal) return error.answer
    throw error
  }
}

/** Serves a provider's routes, with its credentials, its idempotency keys and the tests' faults. */
export function apiOf<Held extends Payment>(
  provider: Provider<Held>,
  payments: Map<string, Held>,
  everyone: { fault: Fault | null },
) {
  const answered = new Map<string, { request: string; answer: Answer }>()

  function mentionedIn(text: string): Held | undefined {
    return [...payments.values()].find(({ id, charge, dispute }) =>
      [id, charge, dispute?.id].some((name) => name && text.includes(name)),
    )
  }

  /** Only a success uses up its key. */
  function once(key: string, request: string, work: () => Answer): Answer {
    const earlier = answered.get(key)
    if (earlier) return earlier.request === request ? earlier.answer : provider.keyReused()
    const answer = work()
    if (answer.status < 300) answered.set(key, { request, answer })
    return answer
  }

  return function callApi({ method, headers }: IncomingMessage, url: URL, body: string): Outcome {
    const call = `${method} ${url.pathname}`
    const route = provider.api.find(([pattern]) => pattern.test(call))
    if (!route) return provider.error(404)
    const refusal = provider.checkHeaders(headers, call)
    if (refusal) return refusal

    const [pattern, , alias = ''] = route
    const payment = mentionedIn(`${url.href} ${body}`)
    const fault = payment?.fault ?? everyone.fault
    const kind = `${call} ${alias}`.includes(fault?.only ?? '') ? fault?.kind : undefined
    if (kind === 'hang') return 'hang'
    if (kind === 'error' || kind === 'refuse') return provider.error(kind === 'error' ? 500 : 400)

    const id = pattern.exec(call)?.[1] ?? ''
    const work = () => answerOf(route, { payment, id, body, headers, query: url.searchParams })
    const key = method === 'POST' && headers[provider.keyHeader]
    const answer = key ? once(String(key), `${call} ${body}`, work) : work()
    return kind === 'lose' ? 'lose' : answer
  }
}
