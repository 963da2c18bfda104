import type { PayloadRequest } from 'payload'

const noted = new WeakMap<PayloadRequest, string[]>()

/** For what a `publicEndpoint`'s answer depends on and doesn't show, such as a hidden product. */
export function tagAnswer(req: PayloadRequest, ...tags: string[]): void {
  noted.set(req, [...answerTags(req), ...tags])
}

export function answerTags(req: PayloadRequest): string[] {
  return noted.get(req) ?? []
}
