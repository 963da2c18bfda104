export interface Answer {
  status: number
  headers?: Record<string, string>
  body: string
}

/** Thrown from anywhere in a route, to end it with the provider's error. */
export class Refusal extends Error {
  constructor(readonly answer: Answer) {
    super(answer.body)
  }
}

export function json<Body>(body: Body, status = 200): Answer {
  return { status, body: JSON.stringify(body) }
}

export function redirect(location: string): Answer {
  return { status: 303, headers: { location }, body: '' }
}

export function page(title: string, buttons: [value: string, label: string][] = []): Answer {
  const form = buttons.map(
    ([value, label]) => `<button name="action" value="${value}">${label}</button>`,
  )
  return {
    status: 200,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: `<!doctype html><html lang="en"><title>${title}</title><h1>${title}</h1><form method="post">${form.join(' ')}</form>`,
  }
}
