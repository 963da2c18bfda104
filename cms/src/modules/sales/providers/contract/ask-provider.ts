import { parsePesos } from '@vitrina/shared/platform/pesos'
import { z } from 'zod'
import { PROVIDER_TIMEOUT_MS, ProviderError } from './provider'

// For the providers that are called without an SDK.

/** A decimal string, read as centavos by its digits. */
export const decimalAmount = z.string().transform(parsePesos).pipe(z.number())

export interface Api {
  title: string
  url: string
  /** Finds the provider's own code in the body of an error. */
  issue: z.ZodType<string | undefined>
}

export async function askProvider<Result>(
  { title, url, issue: issueSchema }: Api,
  path: string,
  schema: z.ZodType<Result>,
  request: RequestInit,
): Promise<Result> {
  const response = await fetch(new URL(path, url), {
    ...request,
    cache: 'no-store',
    signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new ProviderError(`${title} did not answer: ${String(error)}`)
  })
  const body: unknown = await response.json().catch(() => null)
  if (!response.ok) {
    const { status } = response
    const issue = issueSchema.safeParse(body).data
    throw new ProviderError(`${title} answered ${status} to ${path}. ${issue ?? ''}`, status, issue)
  }
  const answer = schema.safeParse(body)
  if (!answer.success) throw new ProviderError(`${title}'s answer to ${path} could not be read`)
  return answer.data
}
